// Starts the `chromium` on the PATH, and talks to it by the DevTools protocol over a pipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** @import { Readable, Writable } from 'node:stream' */
/** @typedef {ReturnType<typeof JSON.parse>} Json */
/** @typedef {Awaited<ReturnType<typeof startChromium>>} Chromium */
/** @typedef {Awaited<ReturnType<Chromium['open']>>} Tab */

const flags = [
  '--remote-debugging-pipe',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--window-position=0,0',
  // Chromium refuses to start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** @param {string} [display] An X display. Without one, it is headless. */
export async function startChromium(display) {
  const profile = await mkdtemp(join(tmpdir(), 'orbitlab-chromium-'));
  // The probe `aspect` needs a wide window, and a smaller one is drawn sooner.
  const screen = display
    ? ['--ozone-platform=x11', '--no-startup-window', '--window-size=900,800']
    : ['--headless', '--window-size=1700,900'];
  const child = spawn('chromium', [...flags, ...screen, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    env: { ...process.env, DISPLAY: display },
  });
  await once(child, 'spawn');
  const ended = once(child, 'exit');

  /** @type {Map<number, (answer: Json) => void>} */
  const unanswered = new Map();
  let lastId = 0;
  let unread = '';
  /** @type {Readable} */ (child.stdio[4]).setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop() ?? '';
    for (const message of messages) {
      const answer = JSON.parse(message);
      unanswered.get(answer.id)?.(answer);
      unanswered.delete(answer.id);
    }
  });
  ended.then(() => {
    for (const answer of unanswered.values()) answer({ error: { message: 'Chromium ended' } });
  });

  /** @type {(method: string, params?: object, sessionId?: string) => Promise<Json>} */
  const send = async (method, params, sessionId) => {
    const message = JSON.stringify({ id: ++lastId, method, params, sessionId });
    /** @type {Writable} */ (child.stdio[3]).write(`${message}\0`);
    const { result, error } = await new Promise((resolve) => unanswered.set(lastId, resolve));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };

  return {
    version: /** @type {string} */ ((await send('Browser.getVersion')).product),
    /**
     * Opens a window, and in it a module of site/ with one library.
     * @param {string} url
     * @param {string} module
     * @param {string} bridge
     */
    async open(url, module, bridge) {
      const { targetId } = await send('Target.createTarget', { url, newWindow: true });
      const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
      /** @param {string} expression */
      const evaluate = async (expression) => {
        const params = { expression, awaitPromise: true, returnByValue: true };
        const { result, exceptionDetails } = await send('Runtime.evaluate', params, sessionId);
        if (exceptionDetails) throw new Error(`in the page: ${result.description}`);
        return result.value;
      };
      for (let tries = 0; !(await evaluate('!!document.querySelector("canvas")')); ++tries) {
        if (tries === 600) throw new Error('the page did not load');
        await sleep(50);
      }
      await evaluate(
        `import('./${module}').then(async (m) => { window.page = await m.open('${bridge}'); })`,
      );
      return {
        /** @type {(method: string, params?: object) => Promise<Json>} */
        send: (method, params) => send(method, params, sessionId),
        /** @type {(name: string, ...values: unknown[]) => Promise<Json>} */
        call: (name, ...values) => evaluate(`page.${name}(...${JSON.stringify(values)})`),
        close: () => send('Target.closeTarget', { targetId }),
      };
    },
    async close() {
      await send('Browser.close').catch(() => {});
      await ended;
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
