// A page whose clock and frames are stepped from outside, so that the probes can run at any rate.
import { openViewer, setCanvasSize } from './viewer.mjs';

/** @param {string} bridge */
export async function open(bridge) {
  let nowMs = 0;
  let lastId = 0;
  /** @type {Map<number, FrameRequestCallback>} */
  const callbacks = new Map();
  performance.now = () => nowMs;
  Date.now = () => nowMs;
  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);

  const viewer = await openViewer(bridge, () => {});
  return {
    restart: viewer.restart,
    pose: viewer.pose,
    /** @type {(widthPx: number, heightPx: number) => void} */
    resize(widthPx, heightPx) {
      setCanvasSize(widthPx, heightPx);
      viewer.fit();
    },
    /** @param {number} nowS */
    setClock(nowS) {
      nowMs = 1000 * nowS;
    },
    /** @param {number[]} timesS */
    draw(timesS) {
      for (const timeS of timesS) {
        nowMs = 1000 * timeS;
        for (const [id, callback] of [...callbacks]) if (callbacks.delete(id)) callback(nowMs);
      }
      return viewer.pose();
    },
  };
}
