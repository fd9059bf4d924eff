// A page that runs freely, and logs each event and each frame that the browser gives it.
import { openViewer } from './viewer.mjs';

/** @import { Pose, Settings } from '../../../cameras/bridges/support/plugin.mjs' */

/**
 * @typedef {object} Entry
 * @property {string} type An event's, or `frame`.
 * @property {number} nowS When the library read the clock for it, or else when the page got it.
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [button]
 * @property {number} [deltaY]
 * @property {string} [code]
 * @property {{x: number, y: number, time: number}[]} [moves] Those that were merged into this one.
 * @property {Pose} [pose] After a frame.
 * @property {number} [animationS] The time that a frame gives to its callbacks.
 */

const now = performance.now.bind(performance);

/** @param {Event} event */
function entryOf(event) {
  /** @type {Entry} */
  const entry = { type: event.type, nowS: now() / 1000 };
  if (event instanceof KeyboardEvent) entry.code = event.code;
  if (event instanceof WheelEvent) entry.deltaY = event.deltaY;
  if (event instanceof MouseEvent) {
    Object.assign(entry, { x: event.clientX, y: event.clientY, button: event.button });
  }
  if (event instanceof PointerEvent) {
    entry.moves = event
      .getCoalescedEvents()
      .map((move) => ({ x: move.clientX, y: move.clientY, time: move.timeStamp / 1000 }));
  }
  return entry;
}

/** @param {string} bridge */
export async function open(bridge) {
  /** @type {Entry[]} */
  let log = [];
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'wheel', 'keydown', 'keyup']) {
    addEventListener(type, (event) => log.push(entryOf(event)), { capture: true });
  }
  performance.now = () => {
    const nowMs = now();
    const last = log.at(-1);
    if (last && last.type === window.event?.type) last.nowS = nowMs / 1000;
    return nowMs;
  };
  addEventListener('contextmenu', (event) => event.preventDefault());
  const viewer = await openViewer(bridge, (nowS) => {
    log.push({ type: 'frame', nowS, pose: viewer.pose() });
  });
  // ArcballControls spin in a callback of their own, after the page's. Their pages then draw again.
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((timeMs) => {
      callback(timeMs);
      const last = log.at(-1);
      if (last?.pose) Object.assign(last, { pose: viewer.pose(), animationS: timeMs / 1000 });
    });
  return {
    /** @type {(pose: Pose, settings: Settings) => void} */
    restart(pose, settings) {
      viewer.restart(pose, settings);
      log = [];
    },
    log: () => log,
  };
}
