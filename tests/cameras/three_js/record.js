// Records what the real three.js controls do with seeded input, as a browser would give it to them.
// The tests read the recordings, and need no Node.js. To make them again, in this folder:
//
//   npm install --no-package-lock && npm run record
//
// A line is a word and its values. `case` gives our spec, the viewport, the field of view, the eye,
// the target and up. `pose` gives three.js's eye, target and screen-up after the lines before it.
import { writeFileSync } from 'node:fs';
import { PerspectiveCamera, REVISION, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { TrackballControls } from 'three/addons/controls/TrackballControls.js';

/** @typedef {[number, number, number]} Vector */
/** @typedef {{size: [number, number], eye: Vector, target: Vector, up: Vector}} Start */
/** @typedef {Start & {spec: string, settings?: object, fov?: number}} Case */
/** @typedef {typeof OrbitControls | typeof TrackballControls} ControlsClass */
/** @typedef {keyof typeof buttons} Drag */

const buttons = { rotate: 0, zoom: 1, pan: 2 };

/**
 * A canvas that is also its own document and window, so that every listener hears every event.
 * @param {number} width
 * @param {number} height
 */
function makeCanvas(width, height) {
  const canvas = Object.assign(new EventTarget(), {
    style: {},
    clientWidth: width,
    clientHeight: height,
    pageXOffset: 0,
    pageYOffset: 0,
    documentElement: { clientLeft: 0, clientTop: 0 },
    getBoundingClientRect: () => ({ left: 0, top: 0, width, height }),
    getRootNode: () => canvas,
    setPointerCapture() {},
    releasePointerCapture() {},
    /** @type {(type: string, x: number, y: number, fields: object) => void} */
    send(type, x, y, fields) {
      canvas.dispatchEvent(
        Object.assign(new Event(type), {
          pageX: x,
          pageY: y,
          clientX: x,
          clientY: y,
          pointerId: 1,
          pointerType: 'mouse',
          ...fields,
        }),
      );
    },
  });
  Object.assign(globalThis, { window: canvas });
  Object.assign(canvas, { ownerDocument: canvas });
  return /** @type {typeof canvas & HTMLElement} */ (canvas);
}

/**
 * @param {ControlsClass} Controls
 * @param {Drag[]} drags
 * @param {number} seed
 * @param {Case} recorded
 */
function record(Controls, drags, seed, { spec, settings = {}, size, fov = 45, eye, target, up }) {
  // Park and Miller's generator.
  let state = seed * 7919;
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };

  const canvas = makeCanvas(...size);
  const camera = new PerspectiveCamera(fov, size[0] / size[1]);
  camera.up.set(...up);
  const controls = Object.assign(new Controls(camera.translateZ(1), canvas), settings);
  camera.position.set(...eye);
  controls.target.set(...target);

  const lines = [['case', spec, ...size, fov, ...eye, ...target, ...up]];
  /** @param {number} count */
  const frames = (count) => {
    for (let i = 0; i < count; ++i) controls.update();
    if (count > 0) lines.push(['frames', count]);
  };
  const pose = () => {
    const screenUp = new Vector3(0, 1, 0).applyQuaternion(camera.quaternion);
    const numbers = [...camera.position, ...controls.target, ...screenUp];
    lines.push(['pose', ...numbers.map((number) => Number(number.toFixed(12)))]);
  };
  /** @type {(x: number, y: number) => void} */
  const wheel = (x, y) => {
    const notches = between(-6, 6) / 2;
    canvas.send('wheel', x, y, { deltaMode: 0, deltaY: -100 * notches });
    lines.push(['wheel', x, y, notches]);
  };

  frames(1);
  for (let drag = 0; drag < 16; ++drag) {
    const kind = drags[between(0, drags.length - 1)];
    let [x, y] = size.map((length) => between(0, length));
    canvas.send('pointerdown', x, y, { button: buttons[kind] });
    lines.push([kind, x, y]);
    const reach = kind === 'rotate' ? 90 : 20;
    for (let moves = between(1, 6); moves > 0; --moves) {
      x += between(-reach, reach);
      y += between(-reach, reach);
      canvas.send('pointermove', x, y, { button: -1 });
      lines.push(['move', x, y]);
      frames(Math.max(0, between(-1, 3)));
    }
    canvas.send('pointerup', x, y, { button: buttons[kind] });
    lines.push(['release']);
    frames(Math.max(0, between(-2, 4)));
    if (between(0, 1) === 1) wheel(x, y);
    if (between(0, 3) > 0) {
      frames(between(1, 8));
      pose();
    }
  }
  frames(60);
  pose();
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}

/** @type {(name: string, Controls: ControlsClass, drags: Drag[], cases: Case[]) => void} */
function save(name, Controls, drags, cases) {
  const text = cases.map((each, index) => record(Controls, drags, index + 1, each)).join('');
  writeFileSync(new URL(name, import.meta.url), `revision ${REVISION}\n${text}`);
}

/** @type {Start} */
const plain = { size: [800, 600], eye: [0, 0, 5], target: [0, 0, 0], up: [0, 1, 0] };
/** @type {Start} */
const askew = { size: [500, 900], eye: [3, 2, -4], target: [1, 0.5, 1], up: [0.4, 1.7, 0.6] };

/** @type {[string, object][]} */
const variants = [
  ['', {}],
  [',static_moving=true', { staticMoving: true }],
  [
    ',rotate_speed=2.5,pan_speed=0.8,zoom_speed=0.7,damping=0.05',
    { rotateSpeed: 2.5, panSpeed: 0.8, zoomSpeed: 0.7, dynamicDampingFactor: 0.05 },
  ],
  [',min_distance=4.5,max_distance=5.8', { minDistance: 4.5, maxDistance: 5.8 }],
];
const trackballs = variants.flatMap(([keys, settings]) =>
  [plain, askew].map((start) => ({
    ...start,
    spec: `three-trackball:precision=f64${keys}`,
    settings,
  })),
);
for (const [key, setting] of [
  ['no_rotate', 'noRotate'],
  ['no_zoom', 'noZoom'],
  ['no_pan', 'noPan'],
]) {
  trackballs.push({
    ...askew,
    spec: `three-trackball:precision=f64,${key}=true`,
    settings: { [setting]: true },
  });
}
save('trackball.txt', TrackballControls, ['rotate', 'rotate', 'pan', 'zoom'], trackballs);

// For OrbitControls `up` is the world's.
const spec = 'three-orbit:precision=f64';
save(
  'orbit.txt',
  OrbitControls,
  ['rotate', 'rotate', 'pan'],
  [
    { ...plain, spec },
    { ...askew, spec, up: [0, 1, 0], fov: 70 },
    // Slow, to stay off the poles. With Z up, three.js's own azimuth is good to only about 1e-9
    // there. The Y-up cases do run into the clamp.
    {
      ...askew,
      spec: `${spec},rotate_speed=0.3`,
      settings: { rotateSpeed: 0.3 },
      up: [0, 0, 1],
      eye: [3, 5, 2],
    },
    { ...plain, spec, size: [1600, 400] },
    {
      ...plain,
      spec: `${spec},rotate_speed=0.4,pan_speed=2,min_distance=4.5,max_distance=5.8`,
      settings: { rotateSpeed: 0.4, panSpeed: 2, minDistance: 4.5, maxDistance: 5.8 },
    },
  ],
);
