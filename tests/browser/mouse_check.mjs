// Moves the X server's own pointer over a page that runs freely, and gives the bridge the same moves,
// unmerged, with the same frames. The events that it delivers and its poses must be Chromium's.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { librarySettingsOf, specOf } from './cameras.mjs';
import { startChromium } from './chromium.mjs';
import { compareWithBridge, startPose } from './log_comparison.mjs';

/** @import { Readable } from 'node:stream' */
/** @import { Camera } from './cameras.mjs' */
/** @import { Tab } from './chromium.mjs' */
/** @import { Entry } from './site/logged.mjs' */

/** @type {(count: number, x: number, y: number, gapS?: number) => string} */
const moves = (count, x, y, gapS) =>
  `mousemove_relative -- ${x} ${y} ${gapS ? `sleep ${gapS} ` : ''}`.repeat(count);

/** Commands of xdotool, from the middle of the canvas. */
const drags = {
  burst: `mousedown 1 sleep 0.1 ${moves(100, 1, -1)}sleep 0.5 mouseup 1`,
  flick: `mousedown 1 sleep 0.1 ${moves(24, 4, 0, 0.008)}${moves(1, 4, 0)}mouseup 1`,
};
const orbiting = {
  twitch: `mousedown 1 sleep 0.3 ${moves(3, 1, 0)}mouseup 1`,
  ...drags,
  pan: `mousedown 3 sleep 0.1 ${moves(50, 2, 1, 0.002)}mouseup 3`,
  wheel: 'click --repeat 3 --delay 3 4 sleep 0.3 click --repeat 6 --delay 3 5',
};
const flying = {
  ...drags,
  keys: 'keydown w sleep 0.2 keydown d sleep 0.2 keyup w keyup d keydown f sleep 0.1 keyup f',
};

const coastingMs = 1500;
/** A browser that stalls for longer has skipped frames which the bridge would draw. */
const longestFrameS = 0.1;
const mostTakes = 5;
/** As a share of the start's distance. */
const mostGap = 1e-6;

/** @typedef {(commands: string) => Promise<unknown>} Xdotool */

/**
 * @param {Tab} tab
 * @param {Xdotool} xdotool
 */
async function pointAtTheMiddle(tab, xdotool) {
  await xdotool('mousemove 500 500 sleep 0.1 mousemove 501 501 sleep 0.2');
  /** @type {Entry[]} */
  const log = await tab.call('log');
  const { x, y } = log.findLast(({ type }) => type === 'pointermove') ?? {};
  if (x === undefined || y === undefined) throw new Error('the page does not hear the pointer');
  await xdotool(`mousemove ${501 - x + 400} ${501 - y + 300} sleep 0.2`);
}

/**
 * @param {Tab} tab
 * @param {Xdotool} xdotool
 * @param {Camera} camera
 * @param {string} commands
 */
async function logOf(tab, xdotool, camera, commands) {
  for (let take = 0; take < mostTakes; ++take) {
    await pointAtTheMiddle(tab, xdotool);
    await tab.call('restart', startPose, librarySettingsOf(camera));
    await xdotool(`sleep 0.1 ${commands}`);
    await sleep(coastingMs);
    /** @type {Entry[]} */
    const log = await tab.call('log');
    const framesS = log.filter(({ type }) => type === 'frame').map(({ nowS }) => nowS);
    if (framesS.every((nowS, i) => !i || nowS - framesS[i - 1] < longestFrameS)) return log;
  }
  throw new Error('Chromium keeps stalling: the machine is too busy');
}

async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1000x900x24'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  await once(server, 'spawn');
  const [number] = await once(/** @type {Readable} */ (server.stdio[3]), 'data');
  return { name: `:${`${number}`.trim()}`, close: () => server.kill() };
}

/**
 * Prints a line to a gesture, and gives the number that disagree.
 * @param {string} url
 * @param {Camera[]} cameras
 */
export async function checkMouse(url, cameras) {
  const display = await startDisplay();
  const env = { ...process.env, DISPLAY: display.name };
  /** @type {Xdotool} */
  const xdotool = (commands) => promisify(execFile)('xdotool', commands.split(' '), { env });
  let chromium;
  let failures = 0;
  try {
    chromium = await startChromium(display.name);
    console.log(`Input from xdotool in ${chromium.version}, and through the bridge`);
    for (const camera of cameras) {
      const tab = await chromium.open(url, 'logged.mjs', camera.bridge);
      const gestures = camera.bridge === 'real-three-fly' ? flying : orbiting;
      for (const [name, commands] of Object.entries(gestures)) {
        const found = compareWithBridge(camera, await logOf(tab, xdotool, camera, commands));
        const agrees = found.hasSameEvents && found.travel > 0 && found.gap < mostGap;
        console.log(
          `${agrees ? 'ok  ' : 'FAIL'} ${specOf(camera)} ${name}:`,
          `${found.inputs} inputs came as ${found.events} events`,
          `(${found.hasSameEvents ? 'the same' : 'others'} in the bridge);`,
          `it turned ${found.turnDeg.toFixed(2)}° | ${found.bridgeTurnDeg.toFixed(2)}°;`,
          `widest gap ${found.gap.toPrecision(2)}`,
        );
        if (!agrees) ++failures;
      }
      await tab.close();
    }
  } finally {
    await chromium?.close();
    display.close();
  }
  return failures;
}
