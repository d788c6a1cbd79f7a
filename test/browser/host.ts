import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';

const SUB_PATH = '/some/games/pit/';

/** The built game on a static host that knows nothing outside one sub-path. `changed` holds text that replaces files, by name. */
export async function hostGame(path = SUB_PATH, folder = 'dist/web') {
  const changed = new Map();
  const files = serveStatic(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    const name = request.url.slice(1) || 'index.html';
    const type = name.endsWith('.js') ? 'text/javascript' : 'text/html';
    if (changed.has(name)) return response.writeHead(200, { 'Content-Type': type }).end(changed.get(name));
    files(request, response, () => response.writeHead(404).end());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${path}`, port, changed, close };
}

export async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('canvas', 'drop', { dataTransfer });
}
