import { CHUNK } from '../state/limits.ts';
import { enlarged } from './buffers.ts';
import type { Moves } from './moves.ts';

interface Block {
  /** The area of each patch, in sub-cells. */
  areas: number[];
  /** Steps out of a patch, four numbers each: the patch, the block and patch entered, and 1 if two-way. */
  exits: number[];
}

const LAST = CHUNK - 1;

/** By place in a chunk, row by row: the directions that stay inside it. */
const INSIDE = Uint8Array.from({ length: CHUNK * CHUNK }, (_, n) => {
  const [x, y] = [n % CHUNK, Math.floor(n / CHUNK)];
  return (
    (y === 0 ? 0x1f : 0xff) &
    (y === LAST ? 0xf1 : 0xff) &
    (x === 0 ? 0xc7 : 0xff) &
    (x === LAST ? 0x7c : 0xff)
  );
});

/** Each chunk of the site as a block of patches: sets of nodes that reach each other without leaving it. */
export class Patches {
  readonly blocks: Block[] = [];
  private readonly moves: Moves;
  private readonly columns: number;
  /** By node: its patch within its block, from 1; 0 where the body cannot stand. */
  private labels = new Uint16Array(0);
  /** By cell: the entry of `INSIDE` for it. */
  private readonly inside: Uint8Array;

  constructor(moves: Moves) {
    const { width, cellCount } = moves.graph;
    this.moves = moves;
    this.columns = width / CHUNK;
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
    return ((row / CHUNK) | 0) * this.columns + (((cell - row * graph.width) / CHUNK) | 0);
  }

  /** The blocks from which a step can enter this one. No flight of stairs is longer than a chunk. */
  around(block: number): number[] {
    const count = this.moves.graph.cellCount / CHUNK / CHUNK;
    return [-this.columns, 0, this.columns]
      .flatMap((row) => [block + row - 1, block + row, block + row + 1])
      .filter((near) => near >= 0 && near < count);
  }

  /** Divides a block into patches. Returns whether any node's label changed. */
  label(block: number): boolean {
    const { moves, inside } = this;
    const { out, into, offsets, linked, graph } = moves;
    this.labels = enlarged(this.labels, graph.cost.length);
    const { labels } = this;
    const nodes = this.nodesOf(block);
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
        area += whole ? 4 : 1;
        for (let mask = whole ? out[node] & into[node] & inside[node] : 0; mask !== 0; mask &= mask - 1) {
          const other = node + offsets[31 - Math.clz32(mask & -mask)];
          if (labels[other] !== 0) continue;
          labels[other] = label;
          stack.push(other);
        }
        if (whole && !linked[node]) continue;
        for (const { node: other } of moves.linksOf(node)?.out ?? []) {
          if (labels[other] !== 0 || this.blockOf(other) !== block || !moves.stepCost(other, node)) continue;
          labels[other] = label;
          stack.push(other);
        }
      }
      areas.push(area);
    }
    const old = this.blocks[block];
    this.blocks[block] = { areas, exits: old?.exits ?? [] };
    return old?.areas.length !== areas.length || nodes.some((node, n) => labels[node] !== before[n]);
  }

  /** Lists the steps out of a block's patches. Returns whether the list changed. */
  findExits(block: number): boolean {
    const { moves, labels, inside } = this;
    const { out, into, offsets, linked, graph } = moves;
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
    for (const node of this.nodesOf(block)) {
      const whole = node < graph.cellCount;
      for (let mask = whole ? out[node] & ~(into[node] & inside[node]) : 0; mask !== 0; mask &= mask - 1) {
        const dir = 31 - Math.clz32(mask & -mask);
        add(node, node + offsets[dir], (into[node] >> dir) & 1);
      }
      if (whole && !linked[node]) continue;
      for (const link of moves.linksOf(node)?.out ?? [])
        add(node, link.node, moves.stepCost(link.node, node) ? 1 : 0);
    }
    const old = this.blocks[block].exits;
    this.blocks[block].exits = exits;
    return old.length !== exits.length || exits.some((value, n) => value !== old[n]);
  }

  private nodesOf(block: number): number[] {
    const { graph } = this.moves;
    const corner = Math.floor(block / this.columns) * CHUNK * graph.width + (block % this.columns) * CHUNK;
    const nodes: number[] = [];
    for (let row = corner; row < corner + CHUNK * graph.width; row += graph.width) {
      for (let cell = row; cell < row + CHUNK; cell++) {
        nodes.push(cell);
        const fine = graph.fineIn(cell);
        for (let n = 0; n < fine.length; n++) nodes.push(fine[n]);
      }
    }
    return nodes;
  }
}
