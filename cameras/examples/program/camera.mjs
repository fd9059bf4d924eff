// A turntable, as a program plug-in. Try it with: orbitlab --plugin camera.mjs
import { createInterface } from 'node:readline';

const { atan2, cos, exp, hypot, max, min, PI, sin, tan } = Math;
/** @type {Record<string, number>} */
const settings = { speed: 0.3 };
const sliders = [{ key: 'speed', default: settings.speed, min: 0, max: 2, unit: '°/px' }];
console.log(JSON.stringify({ orbitlab: 1, name: 'my-js-orbit', parameters: sliders }));

/** @type {(a: number[], b: number[]) => number[]} */
const cross = (a, b) => [1, 2, 3].map((i) => a[i % 3] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i % 3]);
/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @param {number[]} parts */
const inWorld = (parts) => [0, 1, 2].map((i) => dot(parts, [side[i], sky[i], front[i]]));

// The angles are measured in these axes. The second is the world's up.
let side = [1, 0, 0];
let sky = [0, 1, 0];
let front = [0, 0, 1];
let eye = [0, 0, 5];
let [yaw, pitch, distance, target, fovDeg, heightPx] = [0, 0, 5, [0, 0, 0], 45, 600];
let [drag, x, y] = ['', 0, 0];
for await (const line of createInterface({ input: process.stdin })) {
  const e = JSON.parse(line);
  if (e.event === 'set') settings[e.key] = e.value;
  if (e.event === 'resize') heightPx = max(e.y, 1);
  if (e.event === 'wheel') distance = min(max(distance * exp(-0.1 * e.amount), 0.01), 1e4);
  if (['rotate', 'pan', 'zoom', 'release', 'cancel'].includes(e.event)) drag = e.event;
  if (e.event === 'world') {
    const across = cross(e.up, Math.abs(e.up[2]) < 0.9 ? [0, 0, 1] : [0, 1, 0]);
    side = across.map((part) => part / hypot(...across));
    [sky, front] = [e.up, cross(side, e.up)];
  }
  if (e.event === 'pose') [eye, target, fovDeg, drag] = [e.eye, e.target, e.fov_deg, ''];
  if (e.event === 'world' || e.event === 'pose') {
    const toEye = eye.map((at, i) => at - target[i]);
    const [bx, by, bz] = [side, sky, front].map((axis) => dot(axis, toEye));
    [yaw, pitch, distance] = [atan2(bx, bz), atan2(by, hypot(bx, bz)), hypot(bx, by, bz)];
  }
  if (e.event === 'move' && drag === 'rotate') {
    const radPerPx = (settings.speed * PI) / 180;
    yaw -= radPerPx * (e.x - x);
    pitch = min(max(pitch + radPerPx * (e.y - y), -PI / 2), PI / 2);
  }
  const right = inWorld([cos(yaw), 0, -sin(yaw)]);
  const back = inWorld([sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)]);
  const up = cross(back, right);
  if (e.event === 'move' && drag === 'pan') {
    const unitsPerPx = (2 * distance * tan((fovDeg * PI) / 360)) / heightPx;
    target = target.map((at, i) => at + (up[i] * (e.y - y) - right[i] * (e.x - x)) * unitsPerPx);
  }
  if (['rotate', 'pan', 'move'].includes(e.event)) [x, y] = [e.x, e.y];
  eye = target.map((at, i) => at + back[i] * distance);
  console.log(JSON.stringify({ eye, target, up }));
}
