import type { World } from '../state/world.ts';

/** 64 bits over the whole world. Keys are taken in sorted order, so only values count. */
export function hashOf(world: World): string {
  let a = 0x811c9dc5;
  let b = 0x1b873593;
  const mix = (word: number): void => {
    a = Math.imul(a ^ word, 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + word, 0x85ebca6b);
    b ^= b >>> 13;
  };
  const visit = (value: unknown): void => {
    if (value instanceof Int32Array || value instanceof Uint8Array) {
      for (let n = 0; n < value.length; n++) mix(value[n]);
    } else if (typeof value === 'object' && value !== null) {
      for (const key of Object.keys(value).sort()) {
        visit(key);
        visit((value as Record<string, unknown>)[key]);
      }
    } else {
      const text = String(value);
      for (let n = 0; n < text.length; n++) mix(text.charCodeAt(n));
    }
    mix(-1);
  };
  visit(world);
  return [a, b].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
