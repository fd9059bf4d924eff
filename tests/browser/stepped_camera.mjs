// Answers the plug-in protocol from a library in Chromium. The events are the browser's own, made
// through the DevTools protocol. That does not merge them as a mouse's are merged, so the bridges'
// event loop says when each is due; mouse_check.mjs checks that loop.
import { createInterface } from 'node:readline';
import { EventLoop } from '../../cameras/bridges/support/event_loop.mjs';
import { notchPx } from '../../cameras/bridges/support/page.mjs';
import { librarySettingsOf } from './cameras.mjs';

/** @import { Socket } from 'node:net' */
/** @import { Input } from '../../cameras/bridges/support/plugin.mjs' */
/** @import { Camera } from './cameras.mjs' */
/** @import { Tab } from './chromium.mjs' */

/** @type {Record<string, {button: string, buttons: number}>} */
const buttons = {
  rotate: { button: 'left', buttons: 1 },
  pan: { button: 'right', buttons: 2 },
  zoom: { button: 'middle', buttons: 4 },
};

class Mouse {
  #tab;
  #state = { x: 0, y: 0, button: 'none', buttons: 0 };

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  /** @param {Input} input */
  async handle({ event, x, y, amount }) {
    if (event === 'move') {
      await this.#send('mouseMoved', { x, y });
    } else if (event === 'wheel') {
      await this.#send('mouseWheel', { x, y }, { deltaX: 0, deltaY: -notchPx * amount });
    } else {
      await this.letGo();
      if (event in buttons) await this.#send('mousePressed', { x, y, ...buttons[event] });
    }
  }

  async letGo() {
    if (this.#state.buttons) await this.#send('mouseReleased', { buttons: 0 });
    this.#state.button = 'none';
  }

  /** @type {(type: string, change: object, more?: object) => Promise<void>} */
  #send = (type, change, more) => {
    Object.assign(this.#state, change);
    const clickCount = type === 'mousePressed' || type === 'mouseReleased' ? 1 : 0;
    return this.#tab.send('Input.dispatchMouseEvent', {
      type,
      clickCount,
      ...this.#state,
      ...more,
    });
  };
}

/**
 * Runs until the input ends.
 * @param {Socket} socket
 * @param {Tab} tab With site/stepped.mjs.
 * @param {Camera} camera
 */
export async function answerFrom(socket, tab, camera) {
  // With the overlay on, Chromium delivers an event without waiting for a frame of its own.
  await tab.send('DOM.enable');
  await tab.send('Overlay.enable');
  const mouse = new Mouse(tab);
  const settings = librarySettingsOf(camera);
  let pose = { eye: [0, 0, 5], target: [0, 0, 0], up: [0, 1, 0], fov_deg: 45 };
  await tab.call('restart', pose, settings);

  /** @type {({input: Input, nowS: number} | {framesS: number[]})[]} */
  const due = [];
  /** @param {number} nowS */
  const draw = (nowS) => {
    const last = due.at(-1);
    if (last && 'framesS' in last) last.framesS.push(nowS);
    else due.push({ framesS: [nowS] });
  };
  const newLoop = () =>
    new EventLoop({ deliver: (input, nowS) => due.push({ input, nowS }), draw });
  let loop = newLoop();
  let hasDrawn = false;

  const left_handed = camera.bridge === 'real-babylon';
  socket.write(`${JSON.stringify({ orbitlab: 1, name: 'chromium', left_handed })}\n`);
  for await (const line of createInterface({ input: socket })) {
    const input = JSON.parse(line);
    if (input.event === 'pose') {
      await mouse.letGo();
      await tab.call('restart', input, settings);
      pose = await tab.call('pose');
      loop = newLoop();
    } else if (input.event !== 'world') {
      // A page has been drawing before anyone touches it.
      if (!hasDrawn && input.time !== undefined) draw(input.time);
      hasDrawn ||= input.time !== undefined;
      loop.handle(input);
    }
    for (const step of due.splice(0)) {
      if ('framesS' in step) {
        pose = await tab.call('draw', step.framesS);
      } else if (step.input.event === 'resize') {
        await tab.call('resize', step.input.x, step.input.y);
      } else {
        await tab.call('setClock', step.nowS);
        await mouse.handle(step.input);
        pose = await tab.call('pose');
      }
    }
    socket.write(`${JSON.stringify(pose)}\n`);
  }
}
