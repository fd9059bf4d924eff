// A turntable about +y, as a program plug-in. Try it with: orbitlab --plugin camera.mjs
import { createInterface } from 'node:readline';

const { atan2, cos, exp, hypot, max, min, PI, sin, tan } = Math;
/** @type {Record<string, number>} */
const settings = { speed: 0.3 };
const sliders = [{ key: 'speed', default: settings.speed, min: 0, max: 2, unit: '°/px' }];
console.log(JSON.stringify({ orbitlab: 1, name: 'my-js-orbit', parameters: sliders }));

let [yaw, pitch, distance, target, fovDeg, heightPx] = [0, 0, 5, [0, 0, 0], 45, 600];
let [drag, x, y] = ['', 0, 0];
for await (const line of createInterface({ input: process.stdin })) {
  const e = JSON.parse(line);
  if (e.event === 'set') settings[e.key] = e.value;
  if (e.event === 'resize') heightPx = max(e.y, 1);
  if (e.event === 'wheel') distance = min(max(distance * exp(-0.1 * e.amount), 0.01), 1e4);
  if (['rotate', 'pan', 'zoom', 'release', 'cancel'].includes(e.event)) drag = e.event;
  if (e.event === 'pose') {
    const [bx, by, bz] = [0, 1, 2].map((i) => e.eye[i] - e.target[i]);
    [yaw, pitch, distance] = [atan2(bx, bz), atan2(by, hypot(bx, bz)), hypot(bx, by, bz)];
    [target, fovDeg, drag] = [e.target, e.fov_deg, ''];
  }
  if (e.event === 'move' && drag === 'rotate') {
    const radPerPx = (settings.speed * PI) / 180;
    yaw -= radPerPx * (e.x - x);
    pitch = min(max(pitch + radPerPx * (e.y - y), -PI / 2), PI / 2);
  }
  const right = [cos(yaw), 0, -sin(yaw)];
  const up = [-sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch)];
  const back = [sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)];
  if (e.event === 'move' && drag === 'pan') {
    const unitsPerPx = (2 * distance * tan((fovDeg * PI) / 360)) / heightPx;
    target = target.map((at, i) => at + (up[i] * (e.y - y) - right[i] * (e.x - x)) * unitsPerPx);
  }
  if (['rotate', 'pan', 'move'].includes(e.event)) [x, y] = [e.x, e.y];
  console.log(JSON.stringify({ eye: target.map((at, i) => at + back[i] * distance), target, up }));
}
