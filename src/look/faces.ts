import { chance } from '../core/base/chance.ts';
import { clip, cover, grow, type Rect, sizeOf } from '../core/geometry/plane.ts';
import { mixed } from './colours.ts';
import { type Edge, edgesIn, WIDEST } from './edges.ts';
import type { Surface } from './surface.ts';
import { GANGUE } from './tiles.ts';

/** Metres inside a face, or outside it, that a texel's fourth byte can say. 128 is on the outline. */
export const FACE_SPAN = 2;
/** Metres around a face in which texels are filled in, so that nothing false blends in at its outline. */
const MARGIN = 0.6;
/** Metres along an outline that one edge stands for, to each side. */
const STRETCH = 0.6;
/** Cells from an edge within which it may be drawn. */
const DRAWN = Math.ceil(WIDEST + MARGIN + STRETCH + 1);
/** Cells from a change of height within which the faces may change. */
export const FACE_REACH = DRAWN + 6;
/** Millimetres: the thickness of a band within a bed of rock. */
const BAND = 1100;
/** What is added up for each texel: a weight, and the weighted distance, reaches, direction and heights. */
const SUMS = 8;

type Layers = ReturnType<Surface['site']['strata']['layers']>;

/** Whether two edges lie along one face, and not along two that are near each other. */
function isOneFace(a: Edge, b: Edge): boolean {
  return a.nx * b.nx + a.ny * b.ny > -0.2 && a.low < b.high - 300 && b.low < a.high - 300;
}

/** The faces in one rect, texel by texel. */
class Baking {
  private readonly rect: Rect;
  private readonly density: number;
  private readonly width: number;
  private readonly height: number;
  private readonly edges: Edge[];
  /** By texel: the edge that it is deepest in, or -1, and by how many metres. */
  private readonly owners: Int32Array;
  private readonly depths: Float32Array;
  private readonly sums: Float32Array;

  constructor(rect: Rect, density: number, edges: Edge[]) {
    [this.rect, this.density, this.edges] = [rect, density, edges];
    [this.width, this.height] = sizeOf(rect).map((metres) => Math.round(metres * density));
    this.owners = new Int32Array(this.width * this.height).fill(-1);
    this.depths = new Float32Array(this.owners.length).fill(-MARGIN - 0.3);
    this.sums = new Float32Array(SUMS * this.owners.length);
    for (const [n, edge] of edges.entries()) this.spread(edge, n, true);
    for (const [n, edge] of edges.entries()) this.spread(edge, n, false);
  }

  /** First each edge claims the texels that it is nearest to. Then all the edges of that face are averaged there. */
  private spread(edge: Edge, n: number, isClaiming: boolean): void {
    const { rect, density, width, owners, depths, sums } = this;
    const { x, y, nx, ny, above, below } = edge;
    const reach = Math.max(above, below) + MARGIN + STRETCH;
    const first = (metres: number): number => Math.max(0, Math.ceil((metres - reach) * density - 0.5));
    const end = (metres: number, most: number): number => Math.min(most, (metres + reach) * density - 0.5);
    const [i0, i1, j1] = [first(x - rect.x0), end(x - rect.x0, width), end(y - rect.y0, this.height)];
    for (let j = first(y - rect.y0); j < j1; j++) {
      const dy = rect.y0 + (j + 0.5) / density - y;
      for (let i = i0; i < i1; i++) {
        const dx = rect.x0 + (i + 0.5) / density - x;
        const texel = j * width + i;
        const up = dx * nx + dy * ny;
        const aside = Math.abs(dy * nx - dx * ny);
        if (isClaiming) {
          const [over, past] = [up - (above - below) / 2, Math.max(0, aside - STRETCH)];
          const depth = (above + below) / 2 - Math.sqrt(over * over + past * past) - 0.02 * aside;
          if (depth <= depths[texel]) continue;
          depths[texel] = depth;
          owners[texel] = n;
          continue;
        }
        const near = 1 - (dx * dx + dy * dy) / (reach * reach);
        if (near <= 0 || owners[texel] < 0 || !isOneFace(edge, this.edges[owners[texel]])) continue;
        const weight = (near * near) / (1 + aside * aside);
        const at = SUMS * texel;
        sums[at] += weight;
        sums[at + 1] += weight * up;
        sums[at + 2] += weight * above;
        sums[at + 3] += weight * below;
        sums[at + 4] += weight * nx;
        sums[at + 5] += weight * ny;
        sums[at + 6] += weight * edge.low;
        sums[at + 7] += weight * edge.high;
      }
    }
  }

  paint(surface: Surface, into: Uint8ClampedArray): void {
    const { owners, sums, edges } = this;
    const beds: Layers[] = [];
    for (let texel = 0; texel < owners.length; texel++) {
      const [owner, at] = [owners[texel], SUMS * texel];
      if (sums[at] === 0) continue;
      const mean = 1 / sums[at];
      const [up, above, below] = [sums[at + 1] * mean, sums[at + 2] * mean, sums[at + 3] * mean];
      const inside = Math.min(above - up, below + up, this.depths[texel] + 0.1);
      const share = Math.max(0, Math.min(1, (below + up) / (above + below)));
      const z = (sums[at + 6] * (1 - share) + sums[at + 7] * share) * mean;
      const { cellX, cellY, low, high } = edges[owner];
      beds[owner] ??= surface.site.strata.layers(cellX, cellY, high, low);
      const bed = beds[owner].find(({ bottom }) => z >= bottom) ?? beds[owner][beds[owner].length - 1];
      const { colour, ore } = surface.looks[bed.rock];
      const band = chance(1, Math.floor(z / BAND));
      // A face whose way up is to the south-east looks at the sun.
      const sun = 0.7 * (sums[at + 4] + sums[at + 5]) * mean;
      const light = (0.66 + 0.17 * sun) * (0.7 + 0.36 * share) * (0.88 + 0.24 * band);
      const rock = ore ? mixed(colour, GANGUE, 0.2 + 0.4 * band) : colour;
      const crest = Math.max(0, Math.min(1, (0.22 - above + up) / 0.2));
      for (let channel = 0; channel < 3; channel++) {
        const own = (rock >> (16 - 8 * channel)) & 255;
        const lit = own * light * (1.06 - 0.08 * channel);
        into[4 * texel + channel] = lit + crest * (0.6 * own + 105 - 10 * channel - lit);
      }
      into[4 * texel + 3] = 128 + (127 * inside) / FACE_SPAN;
    }
  }
}

/**
 * The faces in a rect, at `density` texels to the metre, or nothing if it has none. A texel holds the colour of the rock
 * as the sun lights it, and how far inside the face it is, from which an outline can be drawn sharp at any size.
 */
export function bakeFaces(surface: Surface, rect: Rect, density: number): Uint8ClampedArray | undefined {
  const { terrain } = surface;
  const edges = edgesIn(terrain, clip(cover(grow(rect, DRAWN)), terrain.box));
  if (edges.length === 0) return undefined;
  const [width, height] = sizeOf(rect).map((metres) => Math.round(metres * density));
  const texels = new Uint8ClampedArray(4 * width * height);
  new Baking(rect, density, edges).paint(surface, texels);
  return texels;
}
