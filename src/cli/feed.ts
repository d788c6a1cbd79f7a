import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { type Folders, readFolders, versionOf } from './folder.ts';
import type { Middleware } from './static-files.ts';

/** The address of a stream of events, which sends a designer's content folder to the page whenever it changes. */
const FEED = '/switchback-folder';
/** Takes the place of a worker left by a visit to the plain game, whose cached page has no feed. */
const RETIRING_WORKER = `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const page of await clients.matchAll()) page.postMessage('retired');
}));`;
/** Milliseconds between looks at the folders. Unlike a watcher, looking survives a folder being removed and put back. */
const PERIOD = 150;

/** Tells a page that there is a feed. */
export function withFeedTag(html: string): string {
  return html.replace('</head>', `<meta name="switchback-folder" content="${FEED}"></head>`);
}

async function keepSending(folders: Folders, page: ServerResponse): Promise<void> {
  let sent: string | undefined;
  while (!page.destroyed) {
    const version = await versionOf(folders);
    if (version !== sent && !page.writableNeedDrain) {
      const message = await readFolders(folders).then(
        (files) => ({ files }),
        (error: Error) => ({ files: {}, problem: error.message }),
      );
      page.write(`data: ${JSON.stringify(message)}\n\n`);
      sent = version;
    }
    await pause(PERIOD, undefined, { ref: false });
  }
}

/** Sends the folders to each page that asks, and again whenever they change. */
export function feedOf(folders: Folders): Middleware {
  return (request, response, next) => {
    if (request.url === '/sw.js')
      return void response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(RETIRING_WORKER);
    if (request.url !== FEED || request.method !== 'GET') return next();
    // Compression would hold each message back, and `no-transform` forbids it.
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store, no-transform',
    });
    keepSending(folders, response).catch(next);
  };
}

/** The feed, and a built page that knows of it. */
export function pageWithFeed(page: string, folders: Folders): Middleware {
  const feed = feedOf(folders);
  return (request, response, next) => {
    if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) return feed(request, response, next);
    readFile(page, 'utf8').then(
      (html) => response.setHeader('Content-Type', 'text/html; charset=utf-8').end(withFeedTag(html)),
      () => next({ status: 404 }),
    );
  };
}
