import { readFileSync } from 'node:fs';
import { countGlObjects, heldAfter } from '../browser/memory.ts';
import { withBrowser } from './browser.ts';
import { table } from './measure.ts';

const CHANGES = 50;

export async function heap() {
  const lines = readFileSync('assets/scenarios/first-pit.sb', 'utf8').split('\n');
  const rows = [];
  await withBrowser(async (open) => {
    const { page, cdp } = await open(countGlObjects);
    for (let change = 0; change <= CHANGES; change++) {
      const { heapMb, buffersMb, glObjects, listeners } = await heldAfter(page, cdp, lines);
      if (change < 2 || change % 10 === 0)
        rows.push([change, heapMb.toFixed(1), buffersMb.toFixed(1), glObjects, listeners]);
    }
  });
  table(
    'Held after each new game of first-pit.sb, in Chromium',
    ['Level changes', 'Heap MB', 'Buffers MB', 'WebGL objects', 'Listeners'],
    rows,
  );
}
