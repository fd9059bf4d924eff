// The cameras that are checked: the JavaScript columns of the league table, and FlyControls.
import { fileURLToPath } from 'node:url';

/** @typedef {{bridge: string, settings: Record<string, number | boolean>}} Camera */

/** @type {Camera[]} */
export const cameras = [
  { bridge: 'real-three-orbit', settings: {} },
  { bridge: 'real-three-orbit', settings: { enable_damping: true } },
  { bridge: 'real-camera-controls', settings: {} },
  { bridge: 'real-babylon', settings: {} },
  { bridge: 'real-three-trackball', settings: {} },
  { bridge: 'real-three-arcball', settings: {} },
  { bridge: 'real-three-fly', settings: { roll_speed: 0.5 } },
];

/** @param {Camera} camera */
export function specOf({ bridge, settings }) {
  const pairs = Object.entries(settings).map((pair) => pair.join('='));
  return pairs.length ? `${bridge}:${pairs}` : bridge;
}

/** @param {Camera} camera */
export function fileOf({ bridge }) {
  return fileURLToPath(new URL(`../../cameras/bridges/${bridge}.mjs`, import.meta.url));
}

/**
 * By the library's own names.
 * @param {Camera} camera
 */
export function librarySettingsOf({ settings }) {
  /** @param {string} key */
  const camelCase = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(settings).map(([key, to]) => [camelCase(key), to]));
}
