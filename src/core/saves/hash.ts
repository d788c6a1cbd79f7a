import type { Terrain } from '../state/terrain.ts';
import type { World } from '../state/world.ts';

/** The two halves of a hash. In an array, since an engine boxes a captured number that has all 32 bits in use. */
type Halves = Int32Array;

function mixAll(halves: Halves, words: Int32Array | Uint8Array, count: number): void {
  let [a, b] = [halves[0], halves[1]];
  for (let n = 0; n < count; n++) {
    a = Math.imul(a ^ words[n], 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + words[n], 0x85ebca6b);
    b ^= b >>> 13;
  }
  halves[0] = a;
  halves[1] = b;
}

/** Words that are gathered before they are mixed. */
const BATCH = 4096;

/** 64 bits over a whole world, or its terrain. Keys are taken in sorted order, so only values count. */
export function hashOf(world: World | Terrain): string {
  const halves = Int32Array.of(0x811c9dc5, 0x1b873593);
  const batch = new Int32Array(BATCH);
  let count = 0;
  const flush = (): void => {
    mixAll(halves, batch, count);
    count = 0;
  };
  const add = (word: number): void => {
    batch[count++] = word;
    if (count === BATCH) flush();
  };
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) {
      const text = String(value);
      for (let n = 0; n < text.length; n++) add(text.charCodeAt(n));
    } else if (value instanceof Int32Array || value instanceof Uint8Array) {
      flush();
      mixAll(halves, value, value.length);
    } else {
      for (const key of Object.keys(value).sort()) {
        visit(key);
        visit((value as Record<string, unknown>)[key]);
      }
    }
    add(-1);
  };
  visit(world);
  flush();
  return Array.from(halves, (word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
