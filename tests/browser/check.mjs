// Checks the JavaScript bridges against the same libraries in a real Chromium; see docs/peers.md.
//
//   node check.mjs PROGRAM [mouse | score] [BRIDGE…]      as ./run peers check does
import { cameras } from './cameras.mjs';
import { checkMouse } from './mouse_check.mjs';
import { checkScores } from './score_check.mjs';
import { servePage } from './server.mjs';

const [program, ...words] = process.argv.slice(2);
const parts = ['mouse', 'score'];
const bridges = [...new Set(cameras.map(({ bridge }) => bridge))];
const unknown = words.find((word) => !parts.includes(word) && !bridges.includes(word));
if (unknown !== undefined) {
  console.error(`orbitlab: "${unknown}" is none of ${[...parts, ...bridges].join(', ')}`);
  process.exit(2);
}

/** @type {(word: string, all: string[]) => boolean} */
const isWanted = (word, all) => words.includes(word) || !all.some((one) => words.includes(one));
const wanted = cameras.filter(({ bridge }) => isWanted(bridge, bridges));

const url = await servePage();
let failures = 0;
if (isWanted('mouse', parts)) failures += await checkMouse(url, wanted);
if (isWanted('score', parts)) {
  // FlyControls turn for as long as a drag is held, so the probes of drags cannot measure them.
  const orbiting = wanted.filter(({ bridge }) => bridge !== 'real-three-fly');
  failures += await checkScores(program, url, orbiting);
}
console.log(failures ? `${failures} disagree` : 'All agree');
process.exitCode = failures ? 1 : 0;
