import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/some/games/pit/';

/** The built game on a static host that knows nothing outside one sub-path. */
export async function hostGame() {
  const files = sirv('dist/web');
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close: () => server.close() };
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
