// Records the logs in this folder from the real three.js, through its public interface alone:
//
//   npm install --no-save --no-package-lock --prefix . three@0.187.0 && node record.mjs
import { writeFileSync } from 'node:fs';
import { PerspectiveCamera, REVISION } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { TrackballControls } from 'three/addons/controls/TrackballControls.js';

/** @typedef {[number, number, number]} Vector */
/** @typedef {{size: [number, number], eye: Vector, up?: Vector, dive?: number}} Start */

const window = Object.assign(new EventTarget(), { pageXOffset: 0, pageYOffset: 0 });
Object.assign(globalThis, { window });

/**
 * As much of a canvas as the controls ask for. It is its own document.
 * @param {number} width
 * @param {number} height
 */
function fakeCanvas(width, height) {
  const canvas = new EventTarget();
  Object.assign(canvas, {
    style: {},
    clientWidth: width,
    clientHeight: height,
    ownerDocument: canvas,
    documentElement: { clientLeft: 0, clientTop: 0 },
    getRootNode: () => canvas,
    getBoundingClientRect: () => ({ left: 0, top: 0, width, height }),
    setPointerCapture() {},
    releasePointerCapture() {},
  });
  return /** @type {HTMLElement} */ (canvas);
}

/**
 * @param {string} name
 * @param {typeof OrbitControls | typeof TrackballControls} Controls
 * @param {object} settings
 * @param {Start} start
 */
function record(name, Controls, settings, { size, eye, up = [0, 1, 0], dive = 0 }) {
  const [width, height] = size;
  const canvas = fakeCanvas(width, height);
  const camera = new PerspectiveCamera(45, width / height);
  camera.position.set(...eye);
  camera.up.set(...up);
  const controls = Object.assign(new Controls(camera, canvas), settings);
  const rows = [
    `# three.js r${REVISION}, ${Controls.name} ${JSON.stringify(settings)}`,
    'event,x,y,amount,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z',
  ];
  /** @type {(event: string, x?: number, y?: number, amount?: number) => void} */
  const log = (event, x, y, amount) => {
    const pose = [...camera.position, ...controls.target, ...camera.up];
    rows.push([event, x, y, amount, ...pose.map((value) => +value.toFixed(6))].join());
  };
  /** @type {(type: string, x: number, y: number, more?: object) => void} */
  const send = (type, x, y, more) => {
    const place = {
      clientX: x,
      clientY: y,
      pageX: x,
      pageY: y,
      pointerId: 1,
      pointerType: 'mouse',
    };
    canvas.dispatchEvent(Object.assign(new Event(type), place, more));
  };
  /** @param {number} count */
  const frames = (count) => {
    for (let i = 0; i < count; ++i) {
      controls.update();
      log('frame');
    }
  };
  /**
   * `offset` gives a point of the path, from the centre, for 0 to 1. Some moves share a frame.
   * @type {(kind: string, steps: number, offset: (t: number) => [number, number]) => void}
   */
  const drag = (kind, steps, offset) => {
    /** @type {(k: number) => [number, number]} */
    const at = (k) => {
      const [x, y] = offset(k / steps);
      return [Math.round(width / 2 + x), Math.round(height / 2 + y)];
    };
    const button = kind === 'pan' ? 2 : 0;
    send('pointerdown', ...at(0), { button });
    log(kind, ...at(0));
    for (let k = 1; k <= steps; ++k) {
      send('pointermove', ...at(k));
      log('move', ...at(k));
      frames(k % 5 === 2 ? 0 : 1);
    }
    send('pointerup', ...at(steps), { button });
    log('release');
    frames(6);
  };
  const turn = 2 * Math.PI;
  log('resize', width, height);
  drag('rotate', 50, (t) => [110 * Math.cos(turn * t), 90 * Math.sin(turn * t)]);
  drag('pan', 5, (t) => [60 * t, -35 * t]);
  for (const notches of [1, 1, -1]) {
    send('wheel', width / 2, height / 2, { deltaY: -100 * notches, deltaMode: 0 });
    log('wheel', width / 2, height / 2, notches);
    frames(2);
  }
  drag('rotate', 35, (t) => [140 * Math.sin(turn * t), (50 + dive) * Math.sin(turn * t * 0.75)]);
  writeFileSync(new URL(`${name}.csv`, import.meta.url), `${rows.join('\n')}\n`);
}

/** @type {Start} */
const front = { size: [800, 600], eye: [0, 0, 5] };
/** @type {Start} */
const above = { size: [1280, 720], eye: [3, 2, 4] };
record('trackball_static', TrackballControls, { rotateSpeed: 2.5, staticMoving: true }, front);
record(
  'trackball_slanted_up',
  TrackballControls,
  { rotateSpeed: 0.8, zoomSpeed: 2, panSpeed: 0.8, staticMoving: true },
  above,
);
record('trackball_damped', TrackballControls, { rotateSpeed: 3, dynamicDampingFactor: 0.3 }, above);
record('orbit', OrbitControls, { rotateSpeed: 0.7, panSpeed: 1.5 }, front);
record('orbit_to_the_pole', OrbitControls, { rotateSpeed: 1.3 }, { ...above, dive: 150 });
record(
  'orbit_z_up_limited',
  OrbitControls,
  { rotateSpeed: 0.5, maxPolarAngle: Math.PI / 2 },
  { size: [1000, 500], eye: [2, -6, 3], up: [0, 0, 1], dive: 100 },
);
record('orbit_damped', OrbitControls, { rotateSpeed: 0.6, enableDamping: true }, above);
