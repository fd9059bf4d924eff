// When a page gets its input and its frames, as in Chromium. Moves and turns of the wheel wait for
// the next frame, merged to one of each. Any other input comes at once, after those that waited.
// orbitlab sends no frames while nothing moves, but a page's frames never stop.

/** @import { Input } from './plugin.mjs' */

/**
 * @typedef {object} Listener
 * @property {(input: Input, nowS: number) => void} deliver
 * @property {(nowS: number, frameS: number) => void} draw `frameS` is the time since the last one.
 */

/** A longer time with no frame is a pause, and not a slow display. */
const longestFrameS = 0.1;
const pauseFrameHz = 60;
/** The rest of a longer pause is skipped, since a line must be answered in time. */
const longestPauseS = 60;

/**
 * One input of each kind, in the order in which the kinds first came.
 * @param {Input[]} inputs
 */
function merged(inputs) {
  /** @type {Map<string, Input>} */
  const byKind = new Map();
  for (const input of inputs) {
    const amount = (byKind.get(input.event)?.amount ?? 0) + (input.amount ?? 0);
    byKind.set(input.event, { ...input, amount });
  }
  return byKind.values();
}

export class EventLoop {
  mergesInput = true;

  #listener;
  /** @type {Input[]} */
  #waiting = [];
  #nowS = 0;
  /** @type {number | undefined} */
  #lastFrameS;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Input} input */
  handle(input) {
    const { event, time } = input;
    if (time === undefined) {
      this.#listener.deliver(input, this.#nowS);
      return;
    }
    this.#drawThroughPause(time, event === 'frame');
    if (this.mergesInput && (event === 'move' || event === 'wheel')) {
      this.#waiting.push(input);
      return;
    }
    this.#nowS = time;
    this.#deliverWaiting(Infinity);
    if (event === 'frame') this.#draw(time);
    else this.#listener.deliver(input, time);
  }

  /**
   * @param {number} endS
   * @param {boolean} endsInFrame Then the last frame is left to the caller.
   */
  #drawThroughPause(endS, endsInFrame) {
    this.#lastFrameS ??= endS;
    const startS = this.#lastFrameS;
    if (endS - startS <= longestFrameS) return;
    const drawnS = Math.min(endS - startS, longestPauseS);
    const frames = Math.round(drawnS * pauseFrameHz);
    const frameS = drawnS / frames;
    for (let frame = 1; frame < frames; ++frame) this.#drawUnasked(startS + frame * frameS);
    this.#lastFrameS = endS - frameS;
    if (!endsInFrame) this.#drawUnasked(endS);
  }

  /** @param {number} timeS */
  #drawUnasked(timeS) {
    // Input may have been delivered since, before the pause was long enough to be known as one.
    this.#nowS = Math.max(this.#nowS, timeS);
    this.#deliverWaiting(timeS);
    this.#draw(timeS);
  }

  /** @param {number} untilS */
  #deliverWaiting(untilS) {
    const firstLater = this.#waiting.findIndex(({ time = 0 }) => time > untilS);
    const due = this.#waiting.splice(0, firstLater < 0 ? Infinity : firstLater);
    for (const input of merged(due)) this.#listener.deliver(input, this.#nowS);
  }

  /** @param {number} timeS */
  #draw(timeS) {
    const frameS = Math.max(timeS - (this.#lastFrameS ?? timeS), 0);
    this.#lastFrameS = timeS;
    this.#listener.draw(this.#nowS, frameS);
  }
}
