import { clip, grow } from '../geometry/plane.ts';
import { usesDecks } from '../routing/body.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { WorkSite } from '../sim/work-site.ts';

/** A square is 2 to this power metres a side, which divides a chunk. */
const BITS = 2;
const SIDE = 1 << BITS;

/** The lowest and highest ground of a square on which a body can stand. With none, `low` is above `high`. */
interface Heights {
  low: number;
  high: number;
}

/** Roughly where a machine can get to from one region, which rules out the many sites on a stranded floor without a look at each. */
export class Footholds {
  private readonly network: Network;
  private readonly region: number;
  /** By the first cell of a square. */
  private readonly squares = new Map<number, Heights>();

  constructor(network: Network, region: number) {
    this.network = network;
    this.region = region;
  }

  /** False if the site is sure to have nowhere to be worked from. */
  mayServe({ rect, gap, z, reach }: WorkSite): boolean {
    const { graph, body } = this.network;
    if (usesDecks(body)) return true;
    const { x0, y0, x1, y1 } = clip(grow(rect, gap[1] + body.cells), graph.box);
    for (let y = (y0 >> BITS) << BITS; y < y1; y += SIDE) {
      for (let x = (x0 >> BITS) << BITS; x < x1; x += SIDE) {
        const { low, high } = this.heightsOf(graph.cellAt(x, y));
        if (low <= z + reach && high >= z - reach) return true;
      }
    }
    return false;
  }

  private heightsOf(first: number): Heights {
    const known = this.squares.get(first);
    if (known) return known;
    const { graph, regions } = this.network;
    const heights = { low: Number.POSITIVE_INFINITY, high: Number.NEGATIVE_INFINITY };
    for (let n = 0; n < SIDE * SIDE; n++) {
      const cell = first + (n >> BITS) * graph.width + (n % SIDE);
      if (!regions.joins(this.region, regions.regionOf(cell))) continue;
      heights.low = Math.min(heights.low, graph.heights[cell]);
      heights.high = Math.max(heights.high, graph.heights[cell]);
    }
    this.squares.set(first, heights);
    return heights;
  }
}

/** By network, and then by region. */
const KNOWN = (): Map<Network, { layout: number; regions: Map<number, Footholds> }> => new Map();

/** Those of a body that is on a node. They hold until the ground changes. */
export function footholdsFrom({ caches, nav: { layout } }: Mine, network: Network, from: number): Footholds {
  const networks = caches.get(KNOWN);
  const old = networks.get(network);
  const { regions } = old?.layout === layout ? old : { regions: new Map<number, Footholds>() };
  const region = network.regions.regionOf(from);
  const footholds = regions.get(region) ?? new Footholds(network, region);
  networks.set(network, { layout, regions: regions.set(region, footholds) });
  return footholds;
}
