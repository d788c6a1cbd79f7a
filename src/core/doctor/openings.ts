import { finish, type Resumable } from '../base/resumable.ts';
import { counted } from '../base/wording.ts';
import { nameOf } from '../decks/naming.ts';
import { edgesAlong, isBuilt, RISER, sidesOf, subCellsIn } from '../decks/pieces.ts';
import { tiersOn } from '../features/ramps/survey.ts';
import { gapBetween, toMetres } from '../geometry/plane.ts';
import { standAt } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { BodyId } from '../state/content.ts';
import type { PieceOf } from '../state/world.ts';
import { floorHeight, rowsOf } from '../terrain/ramp-layout.ts';
import { type Aperture, apertureAt } from './apertures.ts';
import {
  clearanceFor,
  coarsestCell,
  type Erosion,
  erodeHeadroom,
  erodeStep,
  erodeWidth,
  shiftsOf,
  survivors,
} from './erosion.ts';
import { type Scope, squeezesOf } from './squeezes.ts';

/** The voxels of a baker: metres in plan and in height. */
export interface Lattice {
  cell: number;
  cellHeight: number;
}

/** A place that our own router takes a body through, and what a baker would make of it. */
export interface Opening extends Aperture, Erosion {
  name: string;
  kind: 'door' | 'stairs' | 'ramp' | 'gap';
  body: BodyId;
  /** Which measure leaves least. `remaining`, `cells` and `verdict` are its own. */
  limit: 'width' | 'headroom' | 'step';
  /** The width that the body should be given. */
  needs: number;
  /** The same, once the body's radius is rounded up to whole cells. */
  opensAt: number;
  coarsestCell: number | null;
  /** The fewest cells across that are left at any shift of the lattice. */
  survives: number;
  /** Why Recast may close it, although the formula does not. */
  caution: string | null;
}

/** An opening that fails the checks on some lattice. */
export interface Squeeze {
  opening: Opening;
  lattice: Lattice;
}

/** Metres across, beyond which nothing is measured. */
const WIDEST = 8;
/** Metres in plan and in height within which two openings are at one place. */
const SAME_PLACE = 1;
/** Cells that must be left across for Recast to be sure of an opening, where the formula asks for two. */
const RECAST_CELLS = 4;

type Place = Pick<Opening, 'name' | 'kind'> & { slope?: number };

function worstOf(
  mine: Mine,
  id: BodyId,
  { width, headroom, rise }: Aperture,
  { cell, cellHeight }: Lattice,
): Erosion & Pick<Opening, 'limit'> {
  const body = mine.content.rules.bodies[id];
  const measures = [
    { limit: 'width', ...erodeWidth(width, body.width / 2, cell) } as const,
    { limit: 'headroom', ...erodeHeadroom(headroom, body.height, cellHeight) } as const,
    ...(rise > 0 ? [{ limit: 'step', ...erodeStep(rise, body.deckStep ?? 0, cellHeight) } as const] : []),
  ];
  return measures.reduce((a, b) => (b.cells < a.cells ? b : a));
}

/** Recast takes a cell off each edge of a drop before it erodes, and takes a slope for a drop if it climbs more than a step over two cells. */
function cautionFor(
  mine: Mine,
  id: BodyId,
  { width, rise }: Aperture,
  { cell, cellHeight }: Lattice,
  slope = 0,
): string | null {
  const body = mine.content.rules.bodies[id];
  const { cells } = erodeWidth(width, body.width / 2, cell);
  if (cells < RECAST_CELLS)
    return `its ${counted(Math.floor(cells), 'cell')} may be lost at its edges, or in tracing its outline`;
  const climb = rise > 0 && slope > 0 ? Math.ceil((2 * cell * slope) / rise - 1e-9) * rise : 2 * cell * slope;
  const isLedge = body.deckStep !== undefined && erodeStep(climb, body.deckStep, cellHeight).cells < 1;
  return isLedge ? `it climbs ${climb.toFixed(2)} m over two cells, which may be taken for a ledge` : null;
}

function judge(
  mine: Mine,
  body: BodyId,
  { slope, ...place }: Place,
  aperture: Aperture,
  lattice: Lattice,
): Opening {
  const radius = mine.content.rules.bodies[body].width / 2;
  const { width } = aperture;
  const worst = worstOf(mine, body, aperture, lattice);
  return {
    ...place,
    body,
    ...aperture,
    ...worst,
    ...clearanceFor(radius, lattice.cell),
    coarsestCell: coarsestCell(width, radius),
    survives: Math.min(
      ...shiftsOf(width, lattice.cell).map((shift) => survivors(width, radius, lattice.cell, shift)),
    ),
    caution: worst.verdict === 'open' ? cautionFor(mine, body, aperture, lattice, slope) : null,
  };
}

/** The wider of a door's two halves; undefined if nobody can go through it. */
export function doorway(network: Network, { rect, z }: PieceOf<'door'>): Aperture | undefined {
  const halves = edgesAlong(rect).map((edge) => {
    const [cell] = sidesOf(edge);
    const node = standAt(network, ...cell, z, network.body.deckStep);
    return node < 0 ? undefined : apertureAt(network, [node, ...cell], edge[0] === 0 ? 2 : 0, WIDEST);
  });
  return halves.find((half) => half !== undefined);
}

/** The tightest place on a flight. */
function stairway(network: Network, flight: PieceOf<'stairs'>): Aperture | undefined {
  const { graph, moves } = network;
  const steps = subCellsIn(flight.rect).flatMap((cell) => {
    const node = graph
      .nodesIn(...cell)
      .find((each) => graph.connectorAt(each) === flight && moves.canStand(each));
    return (
      (node !== undefined && apertureAt(network, [node, ...cell], flight.rot % 180 === 0 ? 0 : 2, WIDEST)) ||
      []
    );
  });
  if (steps.length === 0) return undefined;
  const [width, headroom] = (['width', 'headroom'] as const).map((measure) =>
    Math.min(...steps.map((step) => step[measure])),
  );
  return {
    rect: flight.rect,
    z: toMetres(flight.z),
    width,
    headroom,
    rise: flight.style === 'stairs' ? toMetres(RISER) : 0,
  };
}

/** Doors and flights for people, and ramps for the machines that can take them. */
function builtOpenings(mine: Mine, bodies: readonly BodyId[], lattice: Lattice): Opening[] {
  const { content, world } = mine;
  const found: Opening[] = [];
  for (const piece of bodies.includes('walker') ? world.pieces.filter(isBuilt) : []) {
    if (piece.kind !== 'door' && piece.kind !== 'stairs') continue;
    const network = mine.nav.network('walker');
    const aperture = piece.kind === 'door' ? doorway(network, piece) : stairway(network, piece);
    const slope = piece.kind === 'stairs' ? 1 / content.pieces.flights[piece.style].run : 0;
    if (aperture)
      found.push(
        judge(mine, 'walker', { name: nameOf(content, piece), kind: piece.kind, slope }, aperture, lattice),
      );
  }
  for (const { id, shape, rows, work } of world.ramps) {
    const { rect, tiles } = rowsOf(shape)[rows >> 1];
    const aperture = {
      rect,
      z: toMetres(tiles[0]?.height ?? floorHeight(shape, rows >> 1)),
      width: shape.width,
      headroom: WIDEST,
      rise: 0,
    };
    for (const body of work ? [] : tiersOn(mine, shape, rows).filter((tier) => bodies.includes(tier)))
      found.push(judge(mine, body, { name: `ramp ${id}`, kind: 'ramp' }, aperture, lattice));
  }
  return found;
}

/** The gaps that are the best way between two rooms, and too tight to be sure of. */
function* gaps(mine: Mine, id: BodyId, lattice: Lattice, scope: Scope): Resumable<Opening[]> {
  const { opensAt } = clearanceFor(mine.content.rules.bodies[id].width / 2, lattice.cell);
  const roomy = opensAt + (RECAST_CELLS - 2) * lattice.cell;
  const found = yield* squeezesOf(mine, mine.nav.network(id), scope, roomy, (aperture) =>
    worstOf(mine, id, aperture, lattice),
  );
  return found.map((aperture) => judge(mine, id, { name: 'the gap', kind: 'gap' }, aperture, lattice));
}

export function* openingsOf(
  mine: Mine,
  bodies: readonly BodyId[],
  lattice: Lattice,
  scope: Scope,
  progress?: (share: number) => void,
): Resumable<Opening[]> {
  const found = builtOpenings(mine, bodies, lattice);
  for (const [n, body] of bodies.entries()) {
    progress?.(n / bodies.length);
    const isListed = (gap: Opening): boolean =>
      found.some(
        (each) =>
          each.body === body &&
          each.verdict === gap.verdict &&
          gapBetween(each.rect, gap.rect) <= 0.5 &&
          Math.abs(each.z - gap.z) < WIDEST,
      );
    found.push(...(yield* gaps(mine, body, lattice, scope)).filter((gap) => !isListed(gap)));
  }
  return found;
}

const JUDGED = (): { key?: string; openings: Opening[] } => ({ openings: [] });

/** Whether an opening at that place still fails the checks. */
export function isShutAt(mine: Mine, { opening: { body, rect, z }, lattice }: Squeeze): boolean {
  const known = mine.caches.get(JUDGED);
  const key = [mine.nav.layout, mine.journal.orders, body, lattice.cell, lattice.cellHeight].join();
  if (known.key !== key)
    Object.assign(known, { key, openings: finish(openingsOf(mine, [body], lattice, 'main ground')) });
  return known.openings.some(
    (each) =>
      each.verdict !== 'open' &&
      gapBetween(each.rect, rect) <= SAME_PLACE &&
      Math.abs(each.z - z) <= SAME_PLACE,
  );
}
