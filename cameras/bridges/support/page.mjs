// As much of a browser as camera controls ask for. One object is the canvas, its document and the
// window, so every listener hears every event. Its clock and its frames are orbitlab's.
import { EventLoop } from './event_loop.mjs';

/** @import { Input } from './plugin.mjs' */

/**
 * The left button rotates, the middle one zooms and the right one pans, in all these libraries.
 * @type {Record<string, {button: number, buttons: number}>}
 */
const mouseButtons = {
  rotate: { button: 0, buttons: 1 },
  zoom: { button: 1, buttons: 4 },
  pan: { button: 2, buttons: 2 },
};

/** What Chrome on Windows reports for one notch of the wheel. On Linux it is 120. */
export const notchPx = 100;

const noModifiers = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };

/** Each frame sends `frame`, for the controls' update, and then `render`. */
export class Page extends EventTarget {
  style = {};
  ownerDocument = this;
  documentElement = { clientLeft: 0, clientTop: 0 };
  offsetLeft = 0;
  offsetTop = 0;
  pageXOffset = 0;
  pageYOffset = 0;
  devicePixelRatio = 1;
  nowMs = 0;
  /** The length of the frame that is being drawn. */
  frameS = 0;
  loop = new EventLoop({
    deliver: (input, nowS) => this.#deliver(input, nowS),
    draw: (nowS, frameS) => this.#draw(nowS, frameS),
  });

  #pointer = { x: 0, y: 0 };
  /** @type {{button: number, buttons: number} | undefined} */
  #held;
  /** @type {string[]} */
  #heldKeys = [];
  /** @type {Map<number, (timeMs: number) => void>} */
  #animations = new Map();
  #lastAnimation = 0;

  /** @param {{x: number, y: number}} size */
  constructor(size) {
    super();
    this.clientWidth = size.x;
    this.clientHeight = size.y;
  }

  /** Makes this the page that libraries find in the globals, and gives it as their canvas. */
  open() {
    performance.now = () => this.nowMs;
    Object.assign(globalThis, {
      window: this,
      // FlyControls only ask whether their canvas is the document.
      document: {},
      requestAnimationFrame: this.requestAnimationFrame,
      cancelAnimationFrame: this.cancelAnimationFrame,
    });
    return /** @type {HTMLElement} */ (/** @type {unknown} */ (this));
  }

  get offsetWidth() {
    return this.clientWidth;
  }

  get offsetHeight() {
    return this.clientHeight;
  }

  /** @param {(timeMs: number) => void} callback */
  requestAnimationFrame = (callback) => {
    this.#animations.set(++this.#lastAnimation, callback);
    return this.#lastAnimation;
  };

  /** @param {number} id */
  cancelAnimationFrame = (id) => this.#animations.delete(id);

  getBoundingClientRect() {
    const [width, height] = [this.clientWidth, this.clientHeight];
    return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
  }

  setAttribute() {}
  setPointerCapture() {}
  releasePointerCapture() {}

  /**
   * @param {Input} input
   * @param {number} nowS
   */
  #deliver({ event, x, y, amount, keys = [] }, nowS) {
    this.nowMs = 1000 * nowS;
    if (event === 'resize') {
      [this.clientWidth, this.clientHeight] = [x, y];
      this.dispatchEvent(new Event('resize'));
    } else if (event === 'keys') {
      this.#holdKeys(keys);
    } else if (event === 'move') {
      this.#send('pointermove', { x, y }, { button: -1 });
    } else if (event === 'wheel') {
      this.#send('wheel', { x, y }, { deltaX: 0, deltaY: -notchPx * amount, deltaMode: 0 });
    } else if (event === 'release' || event === 'cancel') {
      this.#letGo(event === 'release' ? 'pointerup' : 'pointercancel');
    } else if (Object.hasOwn(mouseButtons, event)) {
      this.#letGo('pointerup');
      this.#held = mouseButtons[event];
      this.#send('pointerdown', { x, y }, {});
    }
  }

  /**
   * @param {number} nowS
   * @param {number} frameS
   */
  #draw(nowS, frameS) {
    this.nowMs = 1000 * nowS;
    this.frameS = frameS;
    const due = [...this.#animations.values()];
    this.#animations.clear();
    for (const callback of due) callback(this.nowMs);
    this.dispatchEvent(new Event('frame'));
    this.dispatchEvent(new Event('render'));
  }

  /** @param {string[]} codes */
  #holdKeys(codes) {
    /** @type {(type: string, code: string) => boolean} */
    const send = (type, code) =>
      this.dispatchEvent(Object.assign(new Event(type), noModifiers, { code }));
    for (const code of this.#heldKeys) if (!codes.includes(code)) send('keyup', code);
    for (const code of codes) if (!this.#heldKeys.includes(code)) send('keydown', code);
    this.#heldKeys = codes;
  }

  /** @param {string} type */
  #letGo(type) {
    if (this.#held) this.#send(type, this.#pointer, { buttons: 0 });
    this.#held = undefined;
  }

  /**
   * @param {string} type
   * @param {{x: number, y: number}} pointer
   * @param {object} fields
   */
  #send(type, { x, y }, fields) {
    this.#pointer = { x, y };
    const event = Object.defineProperty(new Event(type), 'timeStamp', { value: this.nowMs });
    const mouse = { pointerId: 1, pointerType: 'mouse', isPrimary: true, button: 0, buttons: 0 };
    const place = { clientX: x, clientY: y, pageX: x, pageY: y };
    this.dispatchEvent(Object.assign(event, mouse, noModifiers, place, this.#held, fields));
  }
}
