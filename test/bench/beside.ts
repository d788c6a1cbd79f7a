import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export type Row = Record<string, string>;

export interface Build {
  name: string;
  /** Its `dist` folder. */
  dist: string;
}

/** The checkout that `BENCH_BESIDE=../other/.bench/main.js` names, if any, and then this one. */
export function builds(): Build[] {
  const other = process.env.BENCH_BESIDE;
  const own = { name: 'This', dist: resolve('dist') };
  return other ? [{ name: 'Beside', dist: resolve(other, '../../dist') }, own] : [own];
}

/** Runs a part of a built benchmark in a process of its own, and returns the first rows of its first table, by column. */
export async function firstTableOf(main: string, part: string, count: number): Promise<Row[]> {
  const { BENCH_BESIDE: _, ...env } = process.env;
  const child = spawn(process.execPath, ['--expose-gc', main, part], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const lines: string[][] = [];
  for await (const line of createInterface({ input: child.stdout })) {
    // Only a table has two spaces together.
    const cells = line.trim().split(/ {2,}/);
    if (cells.length > 1 && lines.push(cells) > count) break;
  }
  child.kill();
  if (lines.length <= count) throw new Error(`${main} printed no table for "${part}".`);
  const [head, ...rows] = lines;
  return rows.map((row) => Object.fromEntries(head.map((name, n) => [name, row[n]])));
}
