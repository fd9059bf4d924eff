// The page's canvas and its library. It shares no code with the bridges, which it is to check.

/** @import { Pose, Settings } from '../../../cameras/bridges/support/plugin.mjs' */

/**
 * @typedef {object} Viewer
 * @property {(pose: Pose, settings: Settings) => void} restart With new controls. The world's up is y.
 * @property {() => void} fit After the canvas has changed its size.
 * @property {() => Pose} pose
 */

/** The picture is drawn this many times smaller than the canvas, so that software keeps up. */
export const pixelSizePx = 100;

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));

/** @type {(widthPx: number, heightPx: number) => void} */
export const setCanvasSize = (widthPx, heightPx) => {
  Object.assign(canvas.style, { width: `${widthPx}px`, height: `${heightPx}px` });
};

/**
 * @param {string} bridge The name of the bridge whose library is wanted.
 * @param {(nowS: number) => void} onFrame Called after each picture, with the time of its start.
 * @returns {Promise<Viewer>}
 */
export async function openViewer(bridge, onFrame) {
  setCanvasSize(800, 600);
  if (bridge === 'real-babylon') return (await import('./babylon.mjs')).babylonViewer(onFrame);
  return (await import('./three.mjs')).threeViewer(bridge, onFrame);
}
