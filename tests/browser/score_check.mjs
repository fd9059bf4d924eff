// Scores each library twice, through its bridge and in Chromium, and compares the two columns.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { fileOf, specOf } from './cameras.mjs';
import { startChromium } from './chromium.mjs';
import { answerFrom } from './stepped_camera.mjs';

/** @import { Camera } from './cameras.mjs' */
/** @import { Chromium } from './chromium.mjs' */
/** @typedef {{value: number | null, unit: string, holds: boolean | null, note: string}} Cell */

/** In the probe's unit. Chromium rounds a pointer's position to a float. */
const tolerance = 1e-3;

const relay = fileURLToPath(new URL('relay.mjs', import.meta.url));
const socketPath = join(tmpdir(), `orbitlab-relay-${process.pid}`);

/**
 * @param {string} program
 * @param {string} plugin
 * @param {string} spec
 * @returns {Promise<Record<string, Cell>>}
 */
async function score(program, plugin, spec) {
  const words = ['score', '--json', '--plugin', plugin, '--camera', spec];
  const env = { ...process.env, ORBITLAB_RELAY_SOCKET: socketPath };
  const { stdout } = await promisify(execFile)(program, words, { env });
  return JSON.parse(stdout).cameras[0].probes;
}

/**
 * @param {string} program
 * @param {Chromium} chromium
 * @param {string} url
 * @param {Camera} camera
 */
async function scoreInChromium(program, chromium, url, camera) {
  /** @type {Promise<void>[]} */
  const windows = [];
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    // orbitlab may end a plug-in that it has not read to the end.
    socket.on('error', () => {});
    const answer = async () => {
      const tab = await chromium.open(url, 'stepped.mjs', camera.bridge);
      await answerFrom(socket, tab, camera).finally(tab.close);
    };
    windows.push(
      answer()
        .catch((error) => console.error(`${error}`))
        .finally(() => socket.destroy()),
    );
  });
  await once(server.listen(socketPath), 'listening');
  try {
    return await score(program, relay, 'chromium');
  } finally {
    server.close();
    await Promise.all(windows);
  }
}

/** @type {(a: Cell, b: Cell) => boolean} */
const agree = (a, b) =>
  a.holds === b.holds &&
  (a.value === null || b.value === null
    ? a.value === b.value
    : Math.abs(a.value - b.value) < tolerance);

/** @param {Cell} cell */
const textOf = ({ value, unit, holds }) => `${value?.toPrecision(4)} ${unit}, holds: ${holds}`;

/**
 * Prints a line to a probe, and gives the number that disagree.
 * @param {string} program
 * @param {string} url
 * @param {Camera[]} cameras
 */
export async function checkScores(program, url, cameras) {
  const chromium = await startChromium();
  let failures = 0;
  try {
    console.log(`The scorecard in ${chromium.version}, and through the bridge`);
    for (const camera of cameras) {
      const bridged = await score(program, fileOf(camera), specOf(camera));
      const real = await scoreInChromium(program, chromium, url, camera);
      for (const [probe, cell] of Object.entries(real)) {
        if (cell.holds === null && bridged[probe].holds === null) continue;
        const agrees = agree(cell, bridged[probe]);
        const both = `${textOf(cell)} | ${textOf(bridged[probe])}`;
        console.log(`${agrees ? 'ok  ' : 'FAIL'} ${specOf(camera)} ${probe}: ${both}`);
        if (agrees) continue;
        console.log(`     ${cell.note} | ${bridged[probe].note}`);
        ++failures;
      }
    }
  } finally {
    await chromium.close();
  }
  return failures;
}
