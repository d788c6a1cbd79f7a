import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Refusal } from '../core/state/refusal.ts';
import { readText } from './disk.ts';
import { FEED_TAG, feedOf, foldersIn } from './folder.ts';

/** Serves the built game, which lies beside the built CLI, until the process is stopped. */
export async function serve(port: number, lan: boolean, content?: string): Promise<void> {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  const files = sirv(folder, { etag: true });
  const feed = content && feedOf(foldersIn(content));
  const page = feed && (await readText(join(folder, 'index.html'))).replace('</head>', `${FEED_TAG}</head>`);
  const server = createServer((request, response) => {
    if (!feed) return files(request, response);
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? ''))
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
    feed(request, response, () => files(request, response));
  }).listen(port, lan ? '0.0.0.0' : '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'it is in use. Choose another with --port' : error.message;
    throw new Refusal('cannot_serve', `Cannot serve on port ${port}: ${cause}.`);
  });
  const others = Object.values(lan ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  for (const host of ['127.0.0.1', ...others.map(({ address }) => address)]) {
    console.log(`Switchback is at http://${host}:${(server.address() as AddressInfo).port}/`);
  }
}
