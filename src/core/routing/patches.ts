import { CHUNK } from '../base/limits.ts';
import { rectAt } from '../geometry/plane.ts';
import { usesDecks } from './body.ts';
import { enlarged } from './buffers.ts';
import { Flag } from './graph.ts';
import { LINK } from './links.ts';
import { directionsInside, type Moves } from './moves.ts';

interface Block {
  /** Fixed by its place: the ground of each chunk in reading order, then the storeys from the lowest. */
  key: number;
  /** The area of each patch, in sub-cells. */
  areas: number[];
  /** Steps out of a patch, four numbers each: the patch, the block and patch entered, and 1 if two-way. */
  exits: number[];
}

/** Millimetres of height in a block of decks, and how many such lie under the datum. */
const STOREY = { height: 2000, below: 16_384 };
/** The area of a whole cell. */
export const SUB_CELLS = 4;
/** So that no amount of deck outweighs the ground, and all such areas add exactly. */
const DECK_WEIGHT = 1 / 1_048_576;

/** By place in a chunk, row by row: the directions that stay inside it. */
const INSIDE = Uint8Array.from({ length: CHUNK * CHUNK }, (_, n) =>
  directionsInside(rectAt([0, 0], CHUNK), n % CHUNK, Math.floor(n / CHUNK)),
);

/** The ground of each chunk, and each storey of decks over it, as a block of patches: sets of nodes that reach each other without leaving it. */
export class Patches {
  readonly blocks: Block[] = [];
  readonly moves: Moves;
  readonly columns: number;
  readonly chunks: number;
  /** The blocks of decks, by key. */
  private readonly storeys = new Map<number, number>();
  /** By node: its patch within its block, from 1; 0 where the body cannot stand. */
  labels = new Uint16Array(0);
  private list: readonly number[] = [];
  private listed = -1;
  /** By cell: the entry of `INSIDE` for it. */
  private readonly inside: Uint8Array;

  constructor(moves: Moves) {
    const { width, cellCount } = moves.graph;
    this.moves = moves;
    this.columns = width / CHUNK;
    this.chunks = cellCount / CHUNK / CHUNK;
    for (let key = 0; key < this.chunks; key++) this.blocks.push({ key, areas: [], exits: [] });
    this.inside = new Uint8Array(cellCount);
    for (let cell = 0; cell < width * CHUNK; cell++) {
      this.inside[cell] = INSIDE[Math.floor(cell / width) * CHUNK + (cell % CHUNK)];
    }
    for (let band = width * CHUNK; band < cellCount; band += width * CHUNK)
      this.inside.copyWithin(band, 0, width * CHUNK);
  }

  patchOf(node: number): number {
    return this.labels[node] - 1;
  }

  blockOf(node: number): number {
    const { graph } = this.moves;
    const cell = graph.cellOfNode(node);
    const row = (cell / graph.width) | 0;
    const chunk = ((row / CHUNK) | 0) * this.columns + (((cell - row * graph.width) / CHUNK) | 0);
    const storey = this.storeyOf(node);
    if (storey === 0) return chunk;
    const key = storey * this.chunks + chunk;
    const known = this.storeys.get(key);
    if (known !== undefined) return known;
    this.storeys.set(key, this.blocks.length);
    return this.blocks.push({ key, areas: [], exits: [] }) - 1;
  }

  /** Every block that has a node. */
  all(): number[] {
    const { graph, rule } = this.moves;
    for (let node = graph.cellCount; usesDecks(rule.body) && node < graph.nodeCount; node++)
      this.blockOf(node);
    return this.blocks.map((_, block) => block);
  }

  /** The other blocks from which a step can enter this one. */
  around(block: number): number[] {
    const { moves } = this;
    const near = new Set<number>();
    for (const row of block < this.chunks ? [-this.columns, 0, this.columns] : []) {
      for (const other of [block + row - 1, block + row, block + row + 1])
        if (other >= 0 && other < this.chunks) near.add(other);
    }
    for (const node of moves.links.count > 0 ? this.nodesOf(block) : []) {
      if (moves.hasLinks(node)) moves.links.each(node, LINK.other, (other) => near.add(this.blockOf(other)));
    }
    return [...near];
  }

  cornerOf(chunk: number): number {
    return Math.floor(chunk / this.columns) * CHUNK * this.moves.graph.width + (chunk % this.columns) * CHUNK;
  }

  /** 0 for the ground. */
  private storeyOf(node: number): number {
    const { graph } = this.moves;
    if (node < graph.cellCount) return 0;
    const { deck, z } = graph.fineNode(node);
    return deck ? Math.floor(z / STOREY.height) + STOREY.below : 0;
  }

  /** Divides a block into patches. Returns whether any node has gone from one patch to another. */
  label(block: number): boolean {
    const { moves, inside } = this;
    const { out, into, offsets, linked, graph, links } = moves;
    const { data } = links;
    const weight = block < this.chunks ? 1 : DECK_WEIGHT;
    this.labels = enlarged(this.labels, graph.cost.length);
    const { labels } = this;
    this.listed = -1;
    const nodes = this.nodesOf(block);
    this.markLinked(nodes);
    const before = nodes.map((node) => labels[node]);
    const areas: number[] = [];
    const stack: number[] = [];
    for (const node of nodes) labels[node] = 0;
    for (const seed of nodes) {
      if (labels[seed] !== 0 || !moves.canStand(seed)) continue;
      const label = areas.length + 1;
      let area = 0;
      labels[seed] = label;
      for (let node: number | undefined = seed; node !== undefined; node = stack.pop()) {
        const whole = node < graph.cellCount;
        area += whole ? SUB_CELLS : weight;
        for (let mask = whole ? out[node] & into[node] & inside[node] : 0; mask !== 0; mask &= mask - 1) {
          const other = node + offsets[31 - Math.clz32(mask & -mask)];
          if (labels[other] !== 0) continue;
          labels[other] = label;
          stack.push(other);
        }
        if (whole && !linked[node]) continue;
        for (let at = links.startOf(node); at < links.endOf(node); at += LINK.size) {
          const other = data[at];
          const twoWay = data[at + LINK.out] > 0 && data[at + LINK.back] > 0;
          if (labels[other] !== 0 || !twoWay || !graph.marks.get(other)) continue;
          labels[other] = label;
          stack.push(other);
        }
      }
      areas.push(area);
    }
    const old = this.blocks[block].areas;
    this.blocks[block].areas = areas;
    return (
      old.length !== areas.length ||
      nodes.some((node, n) => labels[node] !== before[n] && labels[node] * before[n] > 0)
    );
  }

  /** Lists the steps out of a block's patches. Returns whether the list changed. */
  findExits(block: number): boolean {
    const { moves, labels, inside } = this;
    const { out, into, offsets, linked, graph, links } = moves;
    const { data } = links;
    const exits: number[] = [];
    const add = (node: number, other: number, twoWay: number): void => {
      const from = labels[node] - 1;
      const entered = this.blockOf(other);
      const to = labels[other] - 1;
      // A two-way step is listed by the earlier of its two blocks.
      if (twoWay ? entered <= block : entered === block && from === to) return;
      for (let n = exits.length - 4; n >= 0; n -= 4) {
        if (exits[n] === from && exits[n + 1] === entered && exits[n + 2] === to && exits[n + 3] === twoWay)
          return;
      }
      exits.push(from, entered, to, twoWay);
    };
    const nodes = this.nodesOf(block);
    this.markLinked(nodes);
    for (const node of nodes) {
      const whole = node < graph.cellCount;
      for (let mask = whole ? out[node] & ~(into[node] & inside[node]) : 0; mask !== 0; mask &= mask - 1) {
        const dir = 31 - Math.clz32(mask & -mask);
        add(node, node + offsets[dir], (into[node] >> dir) & 1);
      }
      if (whole && !linked[node]) continue;
      for (let at = links.startOf(node); at < links.endOf(node); at += LINK.size) {
        const twoWay = Math.sign(data[at + LINK.back]);
        if (data[at + LINK.out] > 0 && !(twoWay && graph.marks.get(data[at]))) add(node, data[at], twoWay);
      }
    }
    const old = this.blocks[block].exits;
    this.blocks[block].exits = exits;
    return old.length !== exits.length || exits.some((value, n) => value !== old[n]);
  }

  /** Marks those of a block's nodes that have links, so that a link which stays inside it is quickly told. */
  private markLinked(nodes: readonly number[]): void {
    const { moves } = this;
    const { marks, cost } = moves.graph;
    marks.reset(cost.length);
    for (const node of nodes) if (moves.hasLinks(node)) marks.set(node, 1);
  }

  /** A block is labelled and then has its exits found, so the last list is kept until the next is labelled. */
  private nodesOf(block: number): readonly number[] {
    if (this.listed !== block) this.list = this.gather(block);
    this.listed = block;
    return this.list;
  }

  private gather(block: number): number[] {
    const { graph, rule } = this.moves;
    const { key } = this.blocks[block];
    const [storey, chunk] = [Math.floor(key / this.chunks), key % this.chunks];
    const corner = this.cornerOf(chunk);
    const climbs = usesDecks(rule.body);
    const nodes: number[] = [];
    for (let row = corner; row < corner + CHUNK * graph.width; row += graph.width) {
      for (let cell = row; cell < row + CHUNK; cell++) {
        if (storey === 0) nodes.push(cell);
        if (!climbs || (graph.flags[cell] & Flag.NearPiece) === 0) continue;
        const bottom = storey === 0 ? graph.heights[cell] : (storey - STOREY.below) * STOREY.height;
        if (storey > 0) graph.fine.between(cell, bottom, bottom + STOREY.height - 1, nodes, true);
        else graph.fine.between(cell, bottom, bottom, nodes, false);
      }
    }
    return nodes;
  }
}
