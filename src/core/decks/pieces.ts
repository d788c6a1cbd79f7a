import {
  heading,
  type Plan,
  type Point,
  type Rect,
  rectAt,
  shift,
  type Turn,
  toMm,
  turnedSize,
  turnWithin,
} from '../geometry/plane.ts';
import type { Blueprint, Content } from '../state/content.ts';
import type { Building, Piece } from '../state/world.ts';

/** A 0.5 m square, counted in half metres from the origin. */
export type SubCell = readonly [i: number, j: number];

/** Half a metre of edge from the vertex (i, j), running east (0) or south (1). */
export type Edge = readonly [axis: 0 | 1, i: number, j: number];

export type Stairs = Extract<Piece, { kind: 'stairs' }>;

export const DOOR_HEIGHT = 2000;
/** The least distance between two decks, one over the other. */
export const DECK_CLEARANCE = 2000;

export function subCellRect([i, j]: SubCell): Rect {
  return rectAt([i / 2, j / 2], 0.5);
}

function subCellsIn(rect: Rect): SubCell[] {
  const cells: SubCell[] = [];
  for (let j = rect.y0 * 2; j < rect.y1 * 2; j++) {
    for (let i = rect.x0 * 2; i < rect.x1 * 2; i++) cells.push([i, j]);
  }
  return cells;
}

function maskSize(mask: readonly string[]): Plan {
  return [mask[0].length / 2, mask.length / 2];
}

/** The sub-cells that a piece covers. Walls and doors cover none. */
export function maskOf(content: Content, piece: Piece): SubCell[] {
  if (piece.kind !== 'object') return subCellsIn(piece.rect);
  const { mask } = content.objects[piece.object];
  const size = maskSize(mask);
  return subCellsIn(rectAt([0, 0], ...size))
    .filter(([i, j]) => mask[j][i] === '#')
    .map((cell) => {
      const { x0, y0 } = turnWithin(subCellRect(cell), size, piece.rot);
      return [(piece.rect.x0 + x0) * 2, (piece.rect.y0 + y0) * 2];
    });
}

/** The edges that a wall or door stands on. Other pieces stand on none. */
export function edgesOf({ kind, rect }: Piece): Edge[] {
  if (kind !== 'wall' && kind !== 'door') return [];
  const axis = rect.y0 === rect.y1 ? 0 : 1;
  const line = axis === 0 ? { ...rect, y1: rect.y0 + 0.5 } : { ...rect, x1: rect.x0 + 0.5 };
  return subCellsIn(line).map(([i, j]) => [axis, i, j]);
}

/** The height up to which a piece fills space. A floor collides as a plane. */
export function topOf(content: Content, piece: Piece): number {
  switch (piece.kind) {
    case 'floor':
      return piece.z;
    case 'wall':
      return piece.z + piece.height;
    case 'door':
      return piece.z + DOOR_HEIGHT;
    case 'stairs':
      return piece.z + piece.rise;
    case 'object':
      return piece.z + toMm(content.objects[piece.object].height);
  }
}

/** For each half-metre lane of a flight, the landings at its foot and at its head. */
export function lanesOf(stairs: Stairs): { foot: SubCell; head: SubCell }[] {
  const [dx, dy] = heading(stairs.rot);
  const { x0, y0, x1, y1 } = stairs.rect;
  const run = 2 * (dx === 0 ? y1 - y0 : x1 - x0);
  const inside = (i: number, j: number): boolean => i >= x0 * 2 && i < x1 * 2 && j >= y0 * 2 && j < y1 * 2;
  return subCellsIn(stairs.rect)
    .filter(([i, j]) => !inside(i - dx, j - dy))
    .map(([i, j]) => ({ foot: [i - dx, j - dy], head: [i + dx * run, j + dy * run] }));
}

type Site = Pick<Building, 'id' | 'rect' | 'z' | 'rot'>;

function onSite(blueprint: Blueprint, site: Site, rect: Rect): Rect {
  return shift(turnWithin(rect, blueprint.size, site.rot), [site.rect.x0, site.rect.y0]);
}

/** A blueprint's pieces, turned and moved to a site. */
export function piecesOf(content: Content, blueprint: Blueprint, site: Site): Piece[] {
  const turned = (rot: Turn): Turn => ((rot + site.rot) % 360) as Turn;
  return blueprint.pieces.map((part): Piece => {
    const local =
      part.kind === 'object'
        ? rectAt(part.at, ...turnedSize(maskSize(content.objects[part.object].mask), part.rot))
        : { x0: part.box[0], y0: part.box[1], x1: part.box[2], y1: part.box[3] };
    const placed = { building: site.id, rect: onSite(blueprint, site, local), z: site.z + toMm(part.z) };
    if (part.kind === 'floor') return { kind: 'floor', ...placed, finish: part.finish };
    if (part.kind === 'wall') return { kind: 'wall', ...placed, height: toMm(part.height) };
    if (part.kind === 'door') return { kind: 'door', ...placed, locked: part.locked };
    if (part.kind === 'stairs')
      return { kind: 'stairs', ...placed, rise: toMm(part.rise), rot: turned(part.rot) };
    return { kind: 'object', ...placed, object: part.object, rot: turned(part.rot) };
  });
}

/** Where people wait in a building. */
export function seatsOf(blueprint: Blueprint, site: Site): Point[] {
  return blueprint.seats.map(([x, y, z]) => {
    const { x0, y0 } = onSite(blueprint, site, rectAt([x, y], 0));
    return [toMm(x0), toMm(y0), site.z + toMm(z)];
  });
}
