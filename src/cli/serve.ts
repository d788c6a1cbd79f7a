import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../core/base/refusal.ts';
import { pageWithFeed } from './feed.ts';
import { foldersIn } from './folder.ts';
import { staticFilesIn } from './static-files.ts';

/** Serves the built game, which lies beside the built CLI, until the process is stopped. */
export async function serve(port: number, lan: boolean, content?: string): Promise<void> {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  const live = content ? pageWithFeed(join(folder, 'index.html'), foldersIn(content)) : undefined;
  const server = createServer(staticFilesIn(folder, live)).listen(port, lan ? '0.0.0.0' : '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'it is in use. Choose another with --port' : error.message;
    throw new Refusal('cannot_serve', `Cannot serve on port ${port}: ${cause}.`);
  });
  // A connection that cannot be accepted, for want of file handles, is reported here.
  server.on('error', (error) => console.error(error.message));
  const others = Object.values(lan ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  for (const host of ['127.0.0.1', ...others.map(({ address }) => address)]) {
    console.log(`Switchback is at http://${host}:${(server.address() as AddressInfo).port}/`);
  }
}
