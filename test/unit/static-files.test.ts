import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request, type Server } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { pageWithFeed } from '../../src/cli/feed.ts';
import { foldersIn } from '../../src/cli/folder.ts';
import { staticFilesIn } from '../../src/cli/static-files.ts';

const SCRIPT = 'console.log("a line of the game");\n'.repeat(200);
const ASSET = '/assets/index-Ab12Cd34.js';
let root: string;
let server: Server;

function put(name, text) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}

async function start(hasFeed) {
  // Packages are often installed under a folder whose name begins with a dot.
  root = mkdtempSync(join(tmpdir(), '.switchback-'));
  put('web/index.html', '<head></head>first');
  put('web/sw.js', SCRIPT);
  put('web/manifest.webmanifest', '{}');
  put(`web${ASSET}`, SCRIPT);
  put('own/objects.json', '{}');
  const feed = hasFeed ? pageWithFeed(join(root, 'web/index.html'), foldersIn(join(root, 'own'))) : undefined;
  server = createServer(staticFilesIn(join(root, 'web'), feed)).listen(0, '127.0.0.1');
  await once(server, 'listening');
}

afterEach(() => {
  server.close().closeAllConnections();
  rmSync(root, { recursive: true, maxRetries: 5 });
});

async function open(path, headers = {}, method = 'GET') {
  const { port } = server.address();
  const sent = request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end();
  return (await once(sent, 'response'))[0];
}

async function get(...args) {
  const response = await open(...args);
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: String(body) };
}

describe.each([
  ['the plain game', false],
  ['the game with a content folder', true],
])('%s', (_, hasFeed) => {
  beforeEach(() => start(hasFeed));

  test.each([
    ['bytes=20-10', 416, undefined],
    ['bytes=999999-', 416, undefined],
    ['bytes=0-1,5-9', 200, SCRIPT],
    ['lines=1-2', 200, SCRIPT],
    ['bytes=-5', 206, SCRIPT.slice(-5)],
    ['bytes=10-999999', 206, SCRIPT.slice(10)],
  ])('answers the range %s, and goes on', async (range, status, text) => {
    const reply = await get(ASSET, { range });
    expect(reply.status).toBe(status);
    if (text) expect(reply.text).toBe(text);
    expect((await get(ASSET)).text).toBe(SCRIPT);
  });

  test.each([
    ['/%', 400],
    ['/%E0%A4%A', 400],
    ['/a%00b', 400],
    ['/../own/objects.json', 403],
    ['/%2e%2e/own/objects.json', 403],
    ['/assets', 404],
    ['/assets/', 404],
    ['/index.html/more', 404],
    [`/${'long'.repeat(500)}`, 404],
  ])('refuses the address %#, and names no folder', async (path, status) => {
    const reply = await get(path);
    expect(reply).toMatchObject({ status, headers: { 'cache-control': 'no-store' } });
    expect(reply.text).not.toContain('.switchback-');
  });

  test.each(['GET http://[ HTTP/1.1', 'OPTIONS * HTTP/1.1', 'nonsense'])(
    'refuses the request line %s',
    async (line) => {
      const socket = connect(server.address().port, '127.0.0.1');
      socket.write(`${line}\r\nHost: localhost\r\nConnection: close\r\n\r\n`);
      expect(String(await buffer(socket))).toMatch(/^HTTP\/1.1 4\d\d/);
    },
  );

  test('follows a rebuild, which removes, replaces and adds files', async () => {
    const { headers } = await get('/');
    rmSync(join(root, 'web'), { recursive: true });
    expect([(await get('/')).status, (await get(ASSET)).status]).toEqual([404, 404]);
    put('web/index.html', '<head></head>the second');
    put('web/assets/index-Ef56Gh78.js', 'new');
    const page = await get('/', { 'if-none-match': headers.etag ?? '"none"' });
    expect(page.text).toMatch(/the second$/);
    expect(page.text.includes('switchback-folder')).toBe(hasFeed);
    expect((await get('/assets/index-Ef56Gh78.js')).text).toBe('new');
  });

  test('goes on after downloads that are given up', async () => {
    put('web/assets/large-Ab12Cd34.js', randomBytes(2 << 20).toString('hex'));
    for (const encoding of ['identity', 'gzip', 'br']) {
      const response = await open('/assets/large-Ab12Cd34.js', { 'accept-encoding': encoding });
      await once(response, 'readable');
      response.destroy();
    }
    expect((await get(ASSET)).text).toBe(SCRIPT);
  });

  test('compresses a whole file for those who ask, and never a range', async () => {
    for (const [encoding, expand] of Object.entries({ gzip: gunzipSync, br: brotliDecompressSync })) {
      const { headers, body } = await get(ASSET, { 'accept-encoding': encoding });
      expect(headers).toMatchObject({ 'content-encoding': encoding, vary: 'Accept-Encoding' });
      expect(String(expand(body))).toBe(SCRIPT);
    }
    expect((await get(ASSET, { 'accept-encoding': ';;q=,gzip;q=0' })).text).toBe(SCRIPT);
    expect((await get(ASSET, { 'accept-encoding': 'gzip', range: 'bytes=5-' })).text).toBe(SCRIPT.slice(5));
  });

  test('lets hashed files be cached for ever, and has all others checked', async () => {
    expect((await get(ASSET)).headers['cache-control']).toBe('public, max-age=31536000, immutable');
    for (const path of ['/', '/index.html?a=1', '/sw.js', '/manifest.webmanifest'])
      expect(await get(path)).toMatchObject({ status: 200, headers: { 'cache-control': 'no-cache' } });
    const { etag } = (await get('/manifest.webmanifest')).headers;
    expect(await get('/manifest.webmanifest', { 'if-none-match': etag })).toMatchObject({
      status: 304,
      headers: { vary: 'Accept-Encoding', 'cache-control': 'no-cache' },
    });
  });

  test('only reads', async () => {
    expect((await get(ASSET, {}, 'PUT')).status).toBe(405);
    expect(await get(ASSET, {}, 'HEAD')).toMatchObject({ status: 200, text: '' });
  });
});

test('the feed follows a content folder that is changed, removed and put back', async () => {
  await start(true);
  (await open('/switchback-folder')).destroy();
  const feed = await open('/switchback-folder', { 'accept-encoding': 'gzip' });
  let last: unknown;
  const lines = createInterface(feed).on('line', (line) => {
    if (line) last = JSON.parse(line.slice('data: '.length));
  });
  const news = expect.poll(() => last, { timeout: 30_000 });
  await news.toEqual({ files: { 'objects.json': '{}' } });
  put('own/draft', '[]');
  renameSync(join(root, 'own/draft'), join(root, 'own/objects.json'));
  await news.toEqual({ files: { 'objects.json': '[]' } });
  rmSync(join(root, 'own'), { recursive: true });
  await news.toEqual({ files: {}, problem: expect.stringContaining('there is none') });
  put('own/levels/mine.json', '1');
  await news.toEqual({ files: { 'levels/mine.json': '1' } });
  lines.close();
  feed.destroy();
});
