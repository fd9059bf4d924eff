// The side of a bridge that talks to orbitlab: one JSON line in, and one pose out.
import { createInterface } from 'node:readline';

/** @typedef {[number, number, number]} Vector */
/** @typedef {{eye: Vector, target: Vector, up: Vector, fov_deg: number}} Pose */
/** @typedef {{event: string, time?: number, x: number, y: number, amount: number}} Input */
/** @typedef {Record<string, number | boolean>} Settings By the library's own names. */
/** @typedef {{pose: Pose, worldUp: Vector, size: {x: number, y: number}}} Start */

/**
 * A library's camera. Each pose gets a new one, so nothing that went before can show.
 * @typedef {object} Driver
 * @property {(settings: Settings) => void} configure
 * @property {(input: Input) => void} handle
 * @property {() => Pose} pose
 */

/**
 * A setting of the library, by its name in snake case. A switch has no range.
 * @typedef {{key: string, help: string, min?: number, max?: number}} Parameter
 */

/** @param {string} key */
function camelCase(key) {
  return key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * Runs until the input ends. `controls` is the library's own object, which gives the defaults.
 * @param {{name: string, summary: string, left_handed?: boolean, parameters: Parameter[]}} about
 * @param {(start: Start) => Driver & {controls: object}} make
 */
export function serve(about, make) {
  /** @type {Start} */
  const start = {
    pose: { eye: [0, 0, 5], target: [0, 0, 0], up: [0, 1, 0], fov_deg: 45 },
    worldUp: [0, 1, 0],
    size: { x: 800, y: 600 },
  };
  /** @type {Settings} */
  const settings = {};
  let driver = make(start);

  const parameters = about.parameters.map((parameter) => {
    const usual = Reflect.get(driver.controls, camelCase(parameter.key)) ?? 0;
    const kind = typeof usual === 'boolean' ? 'toggle' : 'number';
    return { ...parameter, kind, default: usual };
  });
  console.log(JSON.stringify({ orbitlab: 1, ...about, parameters }));

  /** @param {Partial<Start>} change */
  const restart = (change) => {
    driver = make(Object.assign(start, change));
    driver.configure(settings);
  };
  createInterface({ input: process.stdin }).on('line', (line) => {
    const input = JSON.parse(line);
    if (input.event === 'pose') {
      restart({ pose: { fov_deg: start.pose.fov_deg, ...input } });
    } else if (input.event === 'world') {
      if (`${input.up}` !== `${start.worldUp}`) restart({ pose: driver.pose(), worldUp: input.up });
    } else if (input.event === 'set') {
      settings[camelCase(input.key)] = input.value;
      driver.configure(settings);
    } else {
      if (input.event === 'resize') start.size = input;
      driver.handle(input);
    }
    process.stdout.write(`${JSON.stringify(driver.pose())}\n`);
  });
}
