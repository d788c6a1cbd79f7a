import { clip, cover, eachCell, type Rect, rectAt } from '../geometry/plane.ts';
import { CHUNK } from '../state/limits.ts';
import type { Moves } from './moves.ts';

/** One chunk of the site, divided into patches whose nodes reach each other without leaving it. */
interface Block {
  /** The area of each patch, in sub-cells. */
  areas: number[];
  /** Steps out of a patch, four numbers each: the patch, the block and patch entered, and 1 if two-way. */
  exits: number[];
}

/**
 * The connected regions of one body's graph, which answer "can it get there?" without a search.
 * A change relabels only its own chunks; the few patches of all chunks are then joined up again.
 */
export class Regions {
  private readonly moves: Moves;
  private readonly columns: number;
  private readonly blocks: Block[] = [];
  /** By node: its patch within its block, from 1; 0 where the body cannot stand. */
  private patches: Uint16Array;
  private readonly dirty = new Set<number>();
  /** By block: the number of its first patch among all patches. */
  private firsts: number[] = [];
  private roots = new Int32Array(0);
  /** By region: the regions that a one-way step leads to. */
  private onward = new Map<number, Set<number>>();
  private readonly downstream = new Map<number, Set<number>>();
  private largest = -1;

  constructor(moves: Moves) {
    this.moves = moves;
    this.columns = moves.graph.width / CHUNK;
    this.patches = new Uint16Array(moves.graph.nodeCount);
    this.touch(moves.graph.box);
  }

  /** Notes that the steps out of the cells in `rect` may have changed. */
  touch(rect: Rect): void {
    const { box } = this.moves.graph;
    const { x0, y0, x1, y1 } = clip(cover(rect, CHUNK), box);
    for (let y = y0; y < y1; y += CHUNK) {
      for (let x = x0; x < x1; x += CHUNK) {
        this.dirty.add(((y - box.y0) / CHUNK) * this.columns + (x - box.x0) / CHUNK);
      }
    }
  }

  /** A number shared by the nodes that two-way steps join; -1 where the body cannot stand. */
  regionOf(node: number): number {
    if (this.dirty.size > 0) this.refresh();
    if (node < 0 || !this.moves.canStand(node)) return -1;
    return this.roots[this.firsts[this.blockOf(node)] + this.patches[node] - 1];
  }

  /** The region with the most ground: the first in reading order, if there is a tie. */
  get main(): number {
    if (this.dirty.size > 0) this.refresh();
    return this.largest;
  }

  reaches(from: number, to: number): boolean {
    const start = this.regionOf(from);
    const goal = this.regionOf(to);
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

  private blockOf(node: number): number {
    const { graph } = this.moves;
    const cell = graph.cellOfNode(node);
    return Math.floor(cell / graph.width / CHUNK) * this.columns + Math.floor((cell % graph.width) / CHUNK);
  }

  private nodesOf(block: number): number[] {
    const { graph } = this.moves;
    const x = graph.box.x0 + (block % this.columns) * CHUNK;
    const y = graph.box.y0 + Math.floor(block / this.columns) * CHUNK;
    const nodes: number[] = [];
    eachCell(rectAt([x, y], CHUNK), (cellX, cellY) => {
      const cell = graph.cellAt(cellX, cellY);
      nodes.push(cell);
      for (const node of graph.fineIn(cell)) nodes.push(node);
    });
    return nodes;
  }

  private refresh(): void {
    const { graph } = this.moves;
    if (this.patches.length < graph.nodeCount) {
      const grown = new Uint16Array(graph.cost.length);
      grown.set(this.patches);
      this.patches = grown;
    }
    const affected = new Set(this.dirty);
    for (const block of this.dirty) {
      this.label(block);
      for (const row of [-this.columns, 0, this.columns]) {
        for (const near of [block + row - 1, block + row, block + row + 1]) {
          if (this.blocks[near]) affected.add(near);
        }
      }
    }
    this.dirty.clear();
    for (const block of affected) this.findExits(block);
    this.join();
  }

  private label(block: number): void {
    const { moves, patches } = this;
    const nodes = this.nodesOf(block);
    const areas: number[] = [];
    for (const node of nodes) patches[node] = 0;
    for (const seed of nodes) {
      if (patches[seed] !== 0 || !moves.canStand(seed)) continue;
      const found = [seed];
      let area = 0;
      patches[seed] = areas.length + 1;
      for (const node of found) {
        area += node < moves.graph.cellCount ? 4 : 1;
        moves.eachOut(node, (other) => {
          if (patches[other] !== 0 || this.blockOf(other) !== block || !moves.stepCost(other, node)) return;
          patches[other] = patches[seed];
          found.push(other);
        });
      }
      areas.push(area);
    }
    this.blocks[block] = { areas, exits: [] };
  }

  private findExits(block: number): void {
    const { moves, patches } = this;
    const exits: number[] = [];
    const seen = new Set<string>();
    for (const node of this.nodesOf(block)) {
      moves.eachOut(node, (other) => {
        const entered = this.blockOf(other);
        if (entered === block && patches[other] === patches[node]) return;
        const exit = [patches[node] - 1, entered, patches[other] - 1, moves.stepCost(other, node) ? 1 : 0];
        if (!seen.has(exit.join())) exits.push(...exit);
        seen.add(exit.join());
      });
    }
    this.blocks[block].exits = exits;
  }

  private join(): void {
    let total = 0;
    this.firsts = this.blocks.map(({ areas }) => {
      total += areas.length;
      return total - areas.length;
    });
    const { firsts } = this;
    const roots = Int32Array.from({ length: total }, (_, patch) => patch);
    const find = (start: number): number => {
      let patch = start;
      while (roots[patch] !== patch) {
        roots[patch] = roots[roots[patch]];
        patch = roots[patch];
      }
      return patch;
    };
    const oneWay: [number, number][] = [];
    this.blocks.forEach(({ exits }, block) => {
      for (let n = 0; n < exits.length; n += 4) {
        const from = find(firsts[block] + exits[n]);
        const to = find(firsts[exits[n + 1]] + exits[n + 2]);
        if (exits[n + 3]) roots[Math.max(from, to)] = Math.min(from, to);
        else oneWay.push([from, to]);
      }
    });
    const areas = new Int32Array(total);
    this.blocks.forEach((each, block) => {
      each.areas.forEach((area, patch) => {
        roots[firsts[block] + patch] = find(firsts[block] + patch);
        areas[roots[firsts[block] + patch]] += area;
      });
    });
    this.roots = roots;
    this.largest = areas.indexOf(areas.reduce((a, b) => Math.max(a, b), 0));
    this.onward = new Map();
    this.downstream.clear();
    for (const [from, to] of oneWay) {
      this.onward.set(roots[from], (this.onward.get(roots[from]) ?? new Set<number>()).add(roots[to]));
    }
  }
}
