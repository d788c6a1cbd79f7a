import { nameOf } from '../decks/naming.ts';
import { eachSubCell, isBuilt, landingsOf, maskOf, subCellsIn } from '../decks/pieces.ts';
import { hasFloor, headroomAt, isLaid, stopsOf } from '../decks/surfaces.ts';
import {
  areaOf,
  beside,
  cover,
  eachCell,
  grow,
  type Rect,
  sizeOf,
  type Turn,
  toMetres,
  toMm,
  turnedBy,
} from '../geometry/plane.ts';
import { standAt } from '../routing/nearest.ts';
import type { Mine } from '../sim/mine.ts';
import { Ground, groundAt } from '../state/terrain.ts';
import type { Piece } from '../state/world.ts';
import { erodeWidth } from './erosion.ts';
import { type Finding, findingAt } from './finding.ts';
import { doorway } from './openings.ts';
import { linkBetween } from './probes.ts';

// The checks on what is built. `isReached` says whether a node is joined to the main ground, both ways.

type Reach = (node: number) => boolean;

export interface Coverage {
  /** Square metres of floor that nothing stands on, and of that, with a reachable node near enough. */
  floor: number;
  covered: number;
  /** Metres between the middle of a sub-cell and such a node. */
  tolerance: number;
}

/** Square metres. Recast drops a smaller region by default. */
const LEAST_PHANTOM = 1;

export function coverageOf(mine: Mine, isReached: Reach, tolerance: number): Coverage {
  const network = mine.nav.network('walker');
  const { decks, graph } = mine.nav;
  const coverage = { floor: 0, covered: 0, tolerance };
  const reach = Math.floor(2 * tolerance);
  for (const { rect, z } of mine.world.pieces.filter((piece) => piece.kind === 'floor' && isBuilt(piece))) {
    eachSubCell(rect, (i, j) => {
      if (!hasFloor(decks, i, j, z) || headroomAt(decks, i, j, { z }, 1) === 0) return;
      const isNear = (node: number): boolean => {
        const [dx, dy, dz] = graph
          .pointOf(node)
          .map((mm, axis) => mm - [i * 500 + 250, j * 500 + 250, z][axis]);
        return (
          dx * dx + dy * dy + dz * dz <= toMm(tolerance) * toMm(tolerance) &&
          network.moves.canStand(node) &&
          isReached(node)
        );
      };
      const near = subCellsIn({
        x0: (i - reach) / 2,
        y0: (j - reach) / 2,
        x1: (i + reach + 1) / 2,
        y1: (j + reach + 1) / 2,
      });
      coverage.floor += 0.25;
      if (near.some((cell) => graph.nodesIn(...cell).some(isNear))) coverage.covered += 0.25;
    });
  }
  return coverage;
}

function outsideClaim({ world, content }: Mine, piece: Piece): Finding[] {
  let cells = 0;
  eachCell(cover(piece.rect), (x, y) => {
    if (groundAt(world.terrain, x, y) === Ground.Unclaimed) cells++;
  });
  if (cells === 0) return [];
  return [
    findingAt(
      'error',
      'outside_claim',
      `${nameOf(content, piece)} has floor over ${cells} m² of land that is not claimed`,
      piece.rect,
      piece.z,
    ),
  ];
}

/** Surfaces that the crew cannot use, but that are in the file or that a navmesh baker would mesh: buried floors, crawl spaces and the tops of objects. */
function phantoms(mine: Mine, piece: Piece, cell: number): Finding[] {
  const { content, nav } = mine;
  const { decks } = nav;
  const { width, height } = content.rules.bodies.walker;
  const name = nameOf(content, piece);
  if (piece.kind === 'floor') {
    const cells = subCellsIn(piece.rect).filter((each) => decks.fitAt(...each) === 'whole');
    const depth = Math.min(...cells.map((each) => decks.groundAt(...each) - piece.z));
    if (cells.length > 0 && depth > 0)
      return [
        findingAt(
          'error',
          'phantom_layer',
          `${name} is buried, ${toMetres(depth)} m or more under the ground of each of its columns,`,
          piece.rect,
          piece.z,
        ),
      ];
    const isCrawl = ([i, j]: readonly number[]): boolean => {
      const room = headroomAt(decks, i, j, piece, toMm(height));
      return (
        isLaid(decks, i, j, piece.z) &&
        room > 0 &&
        room < toMm(height) &&
        !decks.bandsAt(i, j).some(({ role }) => role === 'flight')
      );
    };
    const area = cells.filter(isCrawl).length / 4;
    return area >= LEAST_PHANTOM
      ? [
          findingAt(
            'warning',
            'phantom_layer',
            `${area} m² of ${name} has too little headroom to be stood on`,
            piece.rect,
            piece.z,
          ),
        ]
      : [];
  }
  if (piece.kind !== 'object' || content.objects[piece.object].decoration) return [];
  const rise = content.objects[piece.object].height;
  const [a, b] = sizeOf(piece.rect).map((side) =>
    Math.max(0, erodeWidth(side - 2 * cell, width / 2, cell).remaining),
  );
  const mask = maskOf(content, piece);
  const top = { z: piece.z + toMm(rise) };
  const isRoomy = mask.every(([i, j]) => headroomAt(decks, i, j, top, toMm(height)) === toMm(height));
  if (!isRoomy || (a * b * mask.length) / 4 / areaOf(piece.rect) < LEAST_PHANTOM) return [];
  return [
    findingAt(
      'warning',
      'phantom_layer',
      `a baker would mesh the top of ${name}, ${rise} m over its own floor,`,
      piece.rect,
      piece.z,
    ),
  ];
}

/** Doors, flights and lifts that nobody can get to, and doors that routes go round. */
function entrance(mine: Mine, piece: Piece, isReached: Reach): Finding[] {
  const network = mine.nav.network('walker');
  const { rect, z } = piece;
  const footingIn = (area: Rect, level: number): number | undefined =>
    subCellsIn(area)
      .map((cell) => standAt(network, ...cell, level, network.body.deckStep))
      .find((node) => node >= 0 && isReached(node));
  const sideOf = (side: Turn): number | undefined =>
    footingIn(beside(rect, side, 0.5), z) ?? footingIn(beside(rect, side, 1.5), z);
  let ends: (number | undefined)[];
  if (piece.kind === 'door') ends = [piece.rot, turnedBy(piece.rot, 180)].map(sideOf);
  else if (piece.kind === 'stairs')
    ends = landingsOf(piece).map((landing) => footingIn(landing.rect, landing.z));
  else if (piece.kind === 'lift')
    ends = stopsOf(mine.nav.decks, piece).map((stop) => footingIn(grow(rect, 0.5), stop));
  else return [];
  const name = nameOf(mine.content, piece);
  const [a, b] = ends;
  if (ends.every((node) => node === undefined))
    return [findingAt('error', 'entrance_unreachable', `nobody can get to ${name}`, rect, z)];
  if (piece.kind !== 'door' || a === undefined || b === undefined || doorway(network, piece)) return [];
  const [from, to] = [a, b].map(
    (node) => network.graph.pointOf(node).map(toMetres) as [number, number, number],
  );
  const { length, overlay } = linkBetween(mine, 'walker', from, to);
  const why = piece.locked ? 'is locked' : 'cannot be gone through';
  const finding = findingAt(
    piece.locked ? 'warning' : 'error',
    'door_avoided',
    `${name} ${why}, and routes go ${Math.round(length ?? 0)} m round it,`,
    rect,
    z,
  );
  return [
    {
      ...finding,
      overlay: [...finding.overlay, ...overlay.map((mark) => ({ ...mark, tone: 'warning' as const }))],
    },
  ];
}

export function pieceFindings(mine: Mine, piece: Piece, isReached: Reach, cell: number): Finding[] {
  if (!isBuilt(piece)) return [];
  return [
    ...(piece.kind === 'floor' ? outsideClaim(mine, piece) : []),
    ...phantoms(mine, piece, cell),
    ...entrance(mine, piece, isReached),
  ];
}
