import { existsSync, watch } from 'node:fs';
import { readdir } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { Refusal } from '../core/state/refusal.ts';
import { readText } from './disk.ts';

/** Where a designer's content files are, and their levels. */
interface Folders {
  content: string;
  levels: string;
}

const FEED = '/switchback-folder';
/** Tells the page that there is a feed. */
export const FEED_TAG = `<meta name="switchback-folder" content="${FEED}">`;
/** Takes the place of a worker left by a visit to the plain game, whose cached page has no feed. */
const RETIRING_WORKER = `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const page of await clients.matchAll()) page.postMessage('retired');
}));`;
/** Milliseconds. An editor writes a file in several goes. */
const SETTLING = 40;

export function foldersIn(folder: string): Folders {
  return { content: folder, levels: join(folder, 'levels') };
}

export async function readFolders({ content, levels }: Folders): Promise<Record<string, string>> {
  const listed = await readdir(content).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(
      'cannot_read',
      `Cannot read the content folder ${content}: ${code === 'ENOENT' ? 'there is none' : code}.`,
    );
  });
  const files = [
    ...listed.map((name) => [name, join(content, name)]),
    ...(await readdir(levels).catch(() => [])).map((name) => [`levels/${name}`, join(levels, name)]),
  ].filter(([name]) => /(^|\/)[^.][^/]*\.json$/.test(name));
  return Object.fromEntries(
    await Promise.all(files.map(async ([name, path]) => [name, await readText(path)])),
  );
}

/** Middleware that sends the folders to each page that asks, and again whenever they change. */
export function feedOf(
  folders: Folders,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  const pages = new Set<ServerResponse>();
  const send = async (to: Iterable<ServerResponse>): Promise<void> => {
    const message = await readFolders(folders).then(
      (files) => ({ files }),
      (error: Error) => ({ files: {}, problem: error.message }),
    );
    for (const page of to) page.write(`data: ${JSON.stringify(message)}\n\n`);
  };
  let timer: NodeJS.Timeout | undefined;
  // A recursive watch loses a file that is saved by renaming another over it, so each folder has its own.
  const follow = (folder: string): void => {
    watch(folder, { persistent: false }, (_, name) => {
      if (join(folder, name ?? '') === folders.levels && existsSync(folders.levels)) follow(folders.levels);
      clearTimeout(timer);
      timer = setTimeout(() => send(pages), SETTLING);
    });
  };
  for (const folder of [folders.content, folders.levels]) if (existsSync(folder)) follow(folder);
  return (request, response, next) => {
    if (request.url === '/sw.js')
      return void response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(RETIRING_WORKER);
    if (request.url !== FEED) return next();
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    pages.add(response);
    response.on('close', () => pages.delete(response));
    void send([response]);
  };
}
