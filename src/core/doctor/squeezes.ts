import type { Resumable } from '../base/resumable.ts';
import { subCellsIn } from '../decks/pieces.ts';
import { Flag } from '../routing/graph.ts';
import type { Network } from '../routing/network.ts';
import { rootIn, separateSets } from '../routing/union-find.ts';
import type { Mine } from '../sim/mine.ts';
import { Ground } from '../state/terrain.ts';
import { type Aperture, apertureAt, nextStance } from './apertures.ts';
import type { Erosion } from './erosion.ts';
import { cellRect } from './hindrance.ts';

/** Where gaps are looked for. */
export type Scope = 'main ground' | 'everywhere';

/** Square metres. A nook smaller than this is not worth a way in. */
const LEAST_ROOM = 2;
/** Cells around a body's anchor within which lies whatever makes a gap tight. */
const AROUND = 3;
/** Nodes between two pauses. */
const SLICE = 20_000;
/** Millimetres from one cell to the next at which ground is a sheer face. One that a designer raised is natural ground too. */
const SHEER = 2000;
const [EAST, SOUTH] = [1 << 0, 1 << 2];

/** Whether all the ground around a cell lies as it always has, with no sheer face and nothing built on it. A gap there is nobody's opening. */
function isHillside({ world: { terrain }, nav: { graph } }: Mine, cell: number): boolean {
  const { ground, heights, natural } = terrain;
  const isSheer = (a: number, b: number): boolean =>
    b >= 0 && ground[b] === Ground.Natural && Math.abs(heights[a] - heights[b]) >= SHEER;
  for (let y = graph.cellY(cell) - AROUND; y <= graph.cellY(cell) + AROUND; y++) {
    for (let x = graph.cellX(cell) - AROUND; x <= graph.cellX(cell) + AROUND; x++) {
      const near = graph.cellAt(x, y);
      if (near < 0 || ground[near] === Ground.Unclaimed) continue;
      if (
        ground[near] !== Ground.Natural ||
        heights[near] !== natural[near] ||
        graph.flags[near] & Flag.NearPiece
      )
        return false;
      const east = graph.cellAt(x + 1, y);
      const south = graph.cellAt(x, y + 1);
      if (isSheer(near, east) || isSheer(near, south)) return false;
    }
  }
  return true;
}

/** Sets of nodes that are joined up, each with the square metres of it that are roomy. */
class Rooms {
  private readonly roots: Int32Array;
  private readonly areas: Float32Array;

  constructor(nodes: number) {
    this.roots = separateSets(nodes);
    this.areas = new Float32Array(nodes);
  }

  add(node: number, area: number): void {
    this.areas[rootIn(this.roots, node)] += area;
  }

  /** Returns the area of the smaller of the two, or 0 if they were one already. */
  join(a: number, b: number): number {
    const { roots, areas } = this;
    const kept = rootIn(roots, a);
    const gone = rootIn(roots, b);
    if (kept === gone) return 0;
    const least = Math.min(areas[kept], areas[gone]);
    areas[kept] += areas[gone];
    roots[gone] = kept;
    return least;
  }
}

/** Joins up the open ground among some nodes, and returns the rest that can be stood on, which have to be measured. */
function joinOpenGround(mine: Mine, network: Network, rooms: Rooms, roomy: number, first: number): number[] {
  const { graph, moves, body } = network;
  const { cellCount, flags, width } = graph;
  const { out, into } = moves;
  const isAmple = roomy <= body.cells + 2;
  const rest: number[] = [];
  for (let node = first, end = Math.min(graph.nodeCount, first + SLICE); node < end; node++) {
    const ways = node < cellCount ? out[node] & into[node] : 0;
    const isPlain = isAmple && ways === 0xff && !(flags[node] & Flag.NearPiece);
    if (isPlain || (ways !== 0 && isHillside(mine, node))) {
      if (ways & EAST) rooms.join(node, node + 1);
      if (ways & SOUTH) rooms.join(node, node + width);
      // A hillside may be climbed only slantwise.
      for (let dir = 1; !isPlain && dir < 8; dir += 2)
        if ((ways >> dir) & 1) rooms.join(node, node + moves.offsets[dir]);
      rooms.add(node, 1);
    } else if (moves.canStand(node)) rest.push(node);
  }
  return rest;
}

/**
 * The squeezes that matter. All the steps that are `roomy` metres wide are joined up, and then the rest, best first; one that joins
 * two rooms is the best way between them. A gap that can be walked round is so never listed.
 */
export function* squeezesOf(
  mine: Mine,
  network: Network,
  scope: Scope,
  roomy: number,
  erode: (aperture: Aperture) => Erosion,
): Resumable<Aperture[]> {
  const { graph, moves, regions } = network;
  const rooms = new Rooms(graph.nodeCount);
  const tight: { a: number; b: number; aperture: Aperture; cells: number }[] = [];
  const measure = (node: number): void => {
    let area = 0;
    if (graph.connectorAt(node)?.kind === 'lift')
      moves.eachOut(node, (other) => graph.connectorAt(other) && rooms.join(node, other));
    for (const cell of subCellsIn(cellRect(network, node))) {
      for (const dir of [0, 2] as const) {
        const [other] = nextStance(network, [node, ...cell], dir) ?? [node];
        const aperture = other === node ? undefined : apertureAt(network, [node, ...cell], dir, roomy);
        if (!aperture) continue;
        const { cells, verdict } = erode(aperture);
        if (verdict !== 'open' || aperture.width < roomy - 1e-9) {
          tight.push({ a: node, b: other, aperture, cells });
          continue;
        }
        rooms.join(node, other);
        area = node < graph.cellCount ? 1 : 0.25;
      }
    }
    rooms.add(node, area);
  };
  for (let first = 0; first < graph.nodeCount; first += SLICE) {
    for (const node of joinOpenGround(mine, network, rooms, roomy, first))
      if (scope === 'everywhere' || regions.regionOf(node) === regions.main) measure(node);
    yield;
  }
  return tight
    .sort((a, b) => b.cells - a.cells)
    .filter(({ a, b }) => rooms.join(a, b) >= LEAST_ROOM)
    .map(({ aperture }) => aperture);
}
