// Plays the input that a page has logged through a bridge, and compares the two frame by frame.
import { execFileSync } from 'node:child_process';
import { EventLoop } from '../../cameras/bridges/support/event_loop.mjs';
import { notchPx } from '../../cameras/bridges/support/page.mjs';
import { fileOf } from './cameras.mjs';

/** @import { Input, Pose, Vector } from '../../cameras/bridges/support/plugin.mjs' */
/** @import { Camera } from './cameras.mjs' */
/** @import { Entry } from './site/logged.mjs' */

const startDistance = 5;
/** @type {Pose} */
export const startPose = {
  eye: [0, 0, startDistance],
  target: [0, 0, 0],
  up: [0, 1, 0],
  fov_deg: 45,
};

const linuxNotchPx = 120;
/** @type {Record<string, [axis: number, sign: number]>} */
const travelKeys = { KeyD: [0, 1], KeyF: [1, -1], KeyW: [2, 1] };

/**
 * What the page got, as events of the protocol, each with the inputs that had been merged into it.
 * @param {Camera} camera
 * @param {Entry[]} log
 */
function eventsOf(camera, log) {
  /** @type {Vector} */
  const direction = [0, 0, 0];
  return log.map(({ type, nowS, x = 0, y = 0, button, deltaY = 0, code = '', moves = [] }, i) => {
    /** @type {Input} */
    const got = { event: type, time: nowS, x, y, amount: -deltaY / notchPx + 0 };
    let parts = [got];
    if (type === 'pointerdown') {
      got.event = ['rotate', 'zoom', 'pan'][button ?? 0];
    } else if (type === 'pointerup') {
      got.event = 'release';
    } else if (type === 'pointermove') {
      got.event = 'move';
      parts = moves.map((move) => ({ ...got, ...move }));
    } else if (type === 'wheel') {
      const notches = Math.abs(deltaY) / linuxNotchPx;
      parts = Array(notches).fill({ ...got, amount: got.amount / notches });
    } else if (type === 'keydown' || type === 'keyup') {
      const [axis, sign] = travelKeys[code];
      direction[axis] = type === 'keydown' ? sign : 0;
      Object.assign(got, { event: 'travel', direction: [...direction], factor: 1 });
    }
    if (camera.bridge === 'real-three-arcball' && type !== 'pointermove') {
      // In a bridge, a move and the frame or release that delivers it are one instant. These
      // controls read the time of the move in a drag, and that of the frame's callbacks in a spin.
      got.time = log[i - 1]?.type === 'pointermove' ? log[i - 1].nowS : (log[i].animationS ?? nowS);
    }
    return { got, parts };
  });
}

/** @param {Input} input */
const textOf = ({ event, x, y, amount }) => `${event} ${x} ${y} ${amount.toFixed(6)}`;

/** @param {Input[]} inputs */
function deliveredOf(inputs) {
  /** @type {string[]} */
  const delivered = [];
  const loop = new EventLoop({
    deliver: (input) => delivered.push(textOf(input)),
    draw: () => delivered.push(textOf({ event: 'frame', x: 0, y: 0, amount: 0 })),
  });
  for (const input of inputs) loop.handle(input);
  return delivered;
}

/**
 * The pose after each frame.
 * @param {Camera} camera
 * @param {Input[]} inputs
 * @returns {Pose[]}
 */
function bridgePoses(camera, inputs) {
  const sets = Object.entries(camera.settings).map(([key, value]) => ({
    event: 'set',
    key,
    value,
  }));
  const lines = [...sets, { event: 'pose', ...startPose }, ...inputs];
  const input = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  const output = execFileSync(process.execPath, [fileOf(camera)], { input, encoding: 'utf8' });
  const answers = output.split('\n').slice(1);
  return lines.flatMap(({ event }, i) => (event === 'frame' ? [JSON.parse(answers[i])] : []));
}

/** @type {(a: Vector, b: Vector) => number} */
const distance = (a, b) => Math.hypot(...a.map((part, i) => part - b[i]));

/** @type {(a: Pose, b: Pose) => number} */
const gapBetween = (a, b) =>
  Math.max(
    distance(a.eye, b.eye) / startDistance,
    distance(a.target, b.target) / startDistance,
    distance(a.up, b.up),
  );

/**
 * How far the line of sight has turned, whole turns included.
 * @param {Pose[]} poses
 */
function turnDegOf(poses) {
  const sights = poses.map(
    ({ eye, target }) =>
      /** @type {Vector} */ (eye.map((part, i) => (part - target[i]) / distance(eye, target))),
  );
  const steps = sights.slice(1).map((sight, i) => 2 * Math.asin(distance(sight, sights[i]) / 2));
  return (steps.reduce((sum, step) => sum + step, 0) * 180) / Math.PI;
}

/**
 * @param {Camera} camera
 * @param {Entry[]} log It ends in a frame.
 */
export function compareWithBridge(camera, log) {
  const events = eventsOf(camera, log);
  const inputs = events.flatMap(({ parts }) => parts);
  const real = log.flatMap(({ pose }) => pose ?? []);
  const bridged = bridgePoses(camera, inputs);
  return {
    inputs: inputs.length - real.length,
    events: events.length - real.length,
    hasSameEvents: `${deliveredOf(inputs)}` === `${events.map(({ got }) => textOf(got))}`,
    travel: Math.max(...real.map((pose) => gapBetween(pose, real[0]))),
    gap: Math.max(...real.map((pose, i) => gapBetween(pose, bridged[i]))),
    turnDeg: turnDegOf(real),
    bridgeTurnDeg: turnDegOf(bridged),
  };
}
