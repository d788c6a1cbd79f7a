import { CHUNK } from '../base/limits.ts';
import type { Moves } from './moves.ts';
import { Patches } from './patches.ts';
import { rootIn, separateSets } from './union-find.ts';

/**
 * The connected regions of one body's graph, which answer "can it get there?" without a search.
 * A change relabels only its own blocks; the few patches of all blocks are then joined up again.
 */
export class Regions {
  private readonly moves: Moves;
  readonly patches: Patches;
  private readonly unlabelled = new Set<number>();
  private readonly unlinked = new Set<number>();
  private joined = false;
  private current = false;
  /** By block: the number of its first patch among all patches. */
  private firsts = new Int32Array(0);
  /** The blocks by place. None is ever taken away. */
  private order: number[] = [];
  begun = false;
  private roots = new Int32Array(0);
  /** By region: the regions that a one-way step leads to. */
  private readonly onward = new Map<number, Set<number>>();
  private readonly downstream = new Map<number, Set<number>>();
  private largest?: number;

  constructor(moves: Moves) {
    this.moves = moves;
    this.patches = new Patches(moves);
  }

  /** Notes that steps to or from these nodes came or went. */
  touch(nodes: readonly number[]): void {
    if (nodes.length === 0) return;
    for (const node of nodes) this.unlabelled.add(this.patches.blockOf(node));
    this.current = false;
    this.largest = undefined;
  }

  /** Begins with these blocks left to label: all, unless the patches have been carried over. */
  beginWith(unlabelled: readonly number[]): void {
    for (const block of unlabelled) this.unlabelled.add(block);
    this.begun = true;
  }

  /** Brings about `budget` nodes up to date, and returns how many. Any question does all that is left. */
  work(budget: number): number {
    if (this.current) return 0;
    const { patches } = this;
    let spent = 0;
    if (!this.begun) this.beginWith(patches.all());
    for (const block of this.unlabelled) {
      if (spent >= budget) return spent;
      this.unlabelled.delete(block);
      const count = patches.blocks[block].areas.length;
      if (patches.label(block)) for (const near of patches.around(block)) this.unlinked.add(near);
      // Joining goes by the number of patches and their exits alone.
      if (patches.blocks[block].areas.length !== count || block >= this.firsts.length) this.joined = false;
      this.unlinked.add(block);
      spent += CHUNK * CHUNK;
    }
    for (const block of this.unlinked) {
      if (spent >= budget) return spent;
      this.unlinked.delete(block);
      if (patches.findExits(block)) this.joined = false;
      spent += (CHUNK * CHUNK) / 2;
    }
    if (!this.joined) this.join();
    this.current = true;
    return spent;
  }

  /** Whether a question would find nothing left to do. */
  get isCurrent(): boolean {
    return this.current;
  }

  /** A number shared by the nodes that two-way steps join; -1 where the body cannot stand. */
  regionOf(node: number): number {
    if (!this.current) this.work(Number.POSITIVE_INFINITY);
    if (node < 0 || !this.moves.canStand(node)) return -1;
    return this.roots[this.firsts[this.patches.blockOf(node)] + this.patches.patchOf(node)];
  }

  /** The region with the most ground: the first in reading order, if there is a tie. NaN if there is none. */
  get main(): number {
    if (!this.current) this.work(Number.POSITIVE_INFINITY);
    if (this.largest !== undefined) return this.largest;
    const totals = new Float64Array(this.roots.length);
    this.patches.blocks.forEach(({ areas }, block) => {
      for (let patch = 0; patch < areas.length; patch++)
        totals[this.roots[this.firsts[block] + patch]] += areas[patch];
    });
    let largest = totals.length > 0 ? 0 : Number.NaN;
    for (let region = 1; region < totals.length; region++)
      if (totals[region] > totals[largest]) largest = region;
    this.largest = largest;
    return largest;
  }

  reaches(from: number, to: number): boolean {
    return this.joins(this.regionOf(from), this.regionOf(to));
  }

  reachesBothWays(a: number, b: number): boolean {
    return this.reaches(a, b) && this.reaches(b, a);
  }

  /** Whether there is a way from one region to another. */
  joins(start: number, goal: number): boolean {
    if (start < 0 || goal < 0) return false;
    return start === goal || (this.onward.has(start) && this.beyond(start).has(goal));
  }

  private beyond(start: number): Set<number> {
    const seen = this.downstream.get(start) ?? new Set([start]);
    if (!this.downstream.has(start)) {
      for (const region of seen) for (const next of this.onward.get(region) ?? []) seen.add(next);
      this.downstream.set(start, seen);
    }
    return seen;
  }

  private join(): void {
    const { blocks } = this.patches;
    const firsts = new Int32Array(blocks.length);
    let total = 0;
    if (this.order.length !== blocks.length)
      this.order = [...blocks.keys()].sort((a, b) => blocks[a].key - blocks[b].key);
    for (const block of this.order) {
      firsts[block] = total;
      total += blocks[block].areas.length;
    }
    const roots = separateSets(total);
    const oneWay: [number, number][] = [];
    blocks.forEach(({ exits }, block) => {
      for (let n = 0; n < exits.length; n += 4) {
        const from = rootIn(roots, firsts[block] + exits[n]);
        const to = rootIn(roots, firsts[exits[n + 1]] + exits[n + 2]);
        if (exits[n + 3]) roots[Math.max(from, to)] = Math.min(from, to);
        else oneWay.push([from, to]);
      }
    });
    for (let patch = 0; patch < total; patch++) roots[patch] = rootIn(roots, patch);
    this.firsts = firsts;
    this.roots = roots;
    this.joined = true;
    this.onward.clear();
    this.downstream.clear();
    for (const [from, to] of oneWay) {
      this.onward.set(roots[from], (this.onward.get(roots[from]) ?? new Set<number>()).add(roots[to]));
    }
  }
}
