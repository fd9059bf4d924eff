// Serves the pages and the libraries to this machine alone. A page from file: can import no module.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

/** @import { AddressInfo } from 'node:net' */

const root = new URL('../..', import.meta.url);
const folders = ['/tests/browser/site/', '/cameras/bridges/node_modules/'];

/** Gives the address of the page. The server does not keep the program from ending. */
export async function servePage() {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? '', 'http://127.0.0.1');
      if (!folders.some((folder) => pathname.startsWith(folder))) throw new Error('not served');
      const body = await readFile(new URL(`.${pathname}`, root));
      const type = pathname.endsWith('.html') ? 'text/html' : 'text/javascript';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = /** @type {AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}${folders[0]}index.html`;
}
