import { readFileSync } from 'node:fs';
import type { CDPSession } from '@playwright/test';
import { countGlObjects, heldAfter } from '../browser/memory.ts';
import { withBrowser } from './browser.ts';
import { table } from './measure.ts';

/** The numbers of level changes after which the page is looked at. */
const LOOKS = [1, 10, 30, 50];

/** Runs in the page. Levels change here faster than their games can be stored, and a read waits for the writes before it. */
async function finishWrites(): Promise<void> {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await result(indexedDB.open('switchback'));
  for (let [before, count] = [-1, 0]; count !== before; )
    [before, count] = [count, await result(database.transaction('saves').objectStore('saves').count())];
  database.close();
}

/** Megabytes of the heap that are the engine's compiled code, which grows as more of the game gets hot. */
async function codeMb(cdp: CDPSession): Promise<number> {
  let text = '';
  const take = ({ chunk }): void => {
    text += chunk;
  };
  cdp.on('HeapProfiler.addHeapSnapshotChunk', take);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', take);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size];
  return bytes / 1e6;
}

export async function heap() {
  const lines = readFileSync('assets/scenarios/first-pit.sb', 'utf8').split('\n');
  const rows = [];
  await withBrowser(async (open) => {
    const { page, cdp } = await open(countGlObjects);
    for (let change = 0; change <= Math.max(...LOOKS); change++) {
      await heldAfter(page, cdp, lines);
      if (!LOOKS.includes(change)) continue;
      await page.evaluate(finishWrites);
      const { heapMb, buffersMb, glObjects, listeners } = await heldAfter(page, cdp, []);
      const code = await codeMb(cdp);
      rows.push([
        change,
        ...[heapMb - code, code, buffersMb].map((mb) => mb.toFixed(1)),
        glObjects,
        listeners,
      ]);
    }
  });
  table(
    'Held after so many new games of first-pit.sb, in Chromium',
    ['Level changes', 'Heap data, MB', 'Compiled code', 'Buffers', 'WebGL objects', 'Listeners'],
    rows,
  );
}
