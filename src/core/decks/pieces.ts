import {
  beside,
  DX,
  DY,
  heading,
  type Plan,
  type Rect,
  rectAt,
  sizeOf,
  toMm,
  turnedBy,
  union,
} from '../geometry/plane.ts';
import type { Content } from '../state/content.ts';
import type { Piece, PieceOf } from '../state/world.ts';
import { CONVEYOR_DEPTH, pathOf, spansOf, stretchesOf } from './conveyors.ts';
import { machineKind } from './machines.ts';

// What each piece takes up on the 0.5 m grid.

/** A 0.5 m square, counted in half metres from the origin. */
export type SubCell = readonly [i: number, j: number];

/** Half a metre of edge from the vertex (i, j), running east (0) or south (1). */
export type Edge = readonly [axis: 0 | 1, i: number, j: number];

export const DOOR_HEIGHT = 2000;
/** The least distance between two decks, one over the other. */
export const DECK_CLEARANCE = 2000;
/** Metres a side. */
export const SHAFT = 1.5;
/** The height of one real step of a flight, as it is exported. A node of the graph stands for four of them. */
export const RISER = 125;
/** Low enough for a head to clear the edge of a stairwell in a deck 2 m up. */
const FIRST_TREAD = 200;

export type Role =
  | 'floor'
  | 'solid'
  /** From a flight's own deck up to a tread. */
  | 'flight'
  /** The headroom over a tread. */
  | 'stairway'
  /** A platform at the end of a flight, and the headroom over it. */
  | 'landing'
  | 'shaft'
  | 'swing'
  | 'ornament'
  | 'rug'
  | 'wall'
  | 'door';

/** The heights that a piece takes up at one sub-cell or edge, and what for. A floor takes up none. */
export interface Band {
  piece: Piece;
  role: Role;
  bottom: number;
  top: number;
}

/** The nearest height at which there can be a deck. Adding zero turns -0 into 0. */
export function nearestDeck(z: number): number {
  return Math.round(z / 500) * 500 + 0;
}

export function subCellRect([i, j]: SubCell): Rect {
  return rectAt([i / 2, j / 2], 0.5);
}

export function eachSubCell(rect: Rect, visit: (i: number, j: number) => void): void {
  for (let j = rect.y0 * 2; j < rect.y1 * 2; j++) {
    for (let i = rect.x0 * 2; i < rect.x1 * 2; i++) visit(i, j);
  }
}

export function subCellsIn(rect: Rect): SubCell[] {
  const cells: SubCell[] = [];
  eachSubCell(rect, (i, j) => cells.push([i, j]));
  return cells;
}

export function maskSize(mask: readonly string[]): Plan {
  return [mask[0].length / 2, mask.length / 2];
}

/** The sub-cells that an object fills. */
export function maskOf(content: Content, { object, rect, rot }: PieceOf<'object'>): SubCell[] {
  const { mask } = content.objects[object];
  const cells: SubCell[] = [];
  for (let j = 0; j < mask.length; j++) {
    for (let i = 0; i < mask[j].length; i++) {
      const [backI, backJ] = [mask[j].length - 1 - i, mask.length - 1 - j];
      const east = rot === 0 ? i : rot === 90 ? backJ : rot === 180 ? backI : j;
      const south = rot === 0 ? j : rot === 90 ? i : rot === 180 ? backJ : backI;
      if (mask[j][i] === '#') cells.push([rect.x0 * 2 + east, rect.y0 * 2 + south]);
    }
  }
  return cells;
}

export function isEdgePiece(piece: Piece): piece is PieceOf<'wall' | 'door'> {
  return piece.kind === 'wall' || piece.kind === 'door';
}

/** The edges along a rect with no width. */
export function edgesAlong(rect: Rect): Edge[] {
  const axis = rect.y0 === rect.y1 ? 0 : 1;
  return subCellsIn(beside(rect, axis === 0 ? 90 : 0, 0.5)).map(([i, j]) => [axis, i, j]);
}

/** The sub-cells on the two sides of an edge. */
export function sidesOf([axis, i, j]: Edge): [SubCell, SubCell] {
  return [axis === 0 ? [i, j - 1] : [i - 1, j], [i, j]];
}

/** The edge that a step from a sub-cell crosses, in a cardinal direction. */
export function edgeAhead(i: number, j: number, dir: number): Edge {
  return [dir % 4 === 0 ? 1 : 0, i + Math.max(0, DX[dir]), j + Math.max(0, DY[dir])];
}

/** An edge as a rect with no width. */
export function edgeRect([axis, i, j]: Edge): Rect {
  return { x0: i / 2, y0: j / 2, x1: (i + 1 - axis) / 2, y1: (j + axis) / 2 };
}

export function edgeBand(piece: PieceOf<'wall' | 'door'>): Band {
  const top = piece.z + (piece.kind === 'wall' ? piece.height : DOOR_HEIGHT);
  return { piece, role: piece.kind, bottom: piece.z, top };
}

export function treadCount({ rect, rot }: PieceOf<'stairs'>): number {
  return 2 * sizeOf(rect)[rot % 180 === 0 ? 0 : 1];
}

/** How many sub-cells up a flight this one is: -1 for its lower landing, `treadCount` for its upper. */
export function treadIndex({ rect, rot }: PieceOf<'stairs'>, i: number, j: number): number {
  const [dx, dy] = heading(rot);
  if (dx !== 0) return dx > 0 ? i - rect.x0 * 2 : rect.x1 * 2 - 1 - i;
  return dy > 0 ? j - rect.y0 * 2 : rect.y1 * 2 - 1 - j;
}

export function treadHeight(stairs: PieceOf<'stairs'>, index: number): number {
  if (index < 0) return stairs.z;
  const treads = treadCount(stairs);
  const first = Math.min(FIRST_TREAD, stairs.rise / (treads + 1));
  return stairs.z + Math.round(first + ((stairs.rise - first) * index) / treads);
}

/** The platforms at the foot and the head of a flight. */
export function landingsOf({ rect, rot, z, rise }: PieceOf<'stairs'>): { rect: Rect; z: number }[] {
  return [
    { rect: beside(rect, turnedBy(rot, 180), 0.5), z },
    { rect: beside(rect, rot, 0.5), z: z + rise },
  ];
}

/** The space that a door keeps clear, in front and behind. A sliding door keeps none. */
export function swingOf(content: Content, { rect, rot, style }: PieceOf<'door'>): Rect {
  const [front, back] = content.pieces.doors[style].swing;
  return union(beside(rect, rot, front), beside(rect, turnedBy(rot, 180), back));
}

/** Visits all that a piece takes up in sub-cells. */
export function eachBand(
  content: Content,
  piece: Piece,
  visit: (i: number, j: number, band: Band) => void,
): void {
  const fill = (rect: Rect, role: Role, bottom: number, top: number): void => {
    const band = { piece, role, bottom, top };
    eachSubCell(rect, (i, j) => visit(i, j, band));
  };
  const { rect, z } = piece;
  if (piece.kind === 'floor') fill(rect, 'floor', z, z);
  if (piece.kind === 'door') fill(swingOf(content, piece), 'swing', z, z + DOOR_HEIGHT);
  if (piece.kind === 'lift') fill(rect, 'shaft', z, z + piece.rise + DECK_CLEARANCE);
  if (piece.kind === 'machine') fill(rect, 'solid', z, z + toMm(machineKind(content, piece).height));
  if (piece.kind === 'conveyor')
    for (const { i, j, bottom, top } of spansOf(pathOf(piece)))
      visit(i, j, { piece, role: 'solid', bottom, top });
  if (piece.kind === 'object') {
    const { decoration, height } = content.objects[piece.object];
    const role = !decoration ? 'solid' : height > 0 ? 'ornament' : 'rug';
    const band: Band = { piece, role, bottom: z, top: z + Math.max(1, toMm(height)) };
    for (const [i, j] of maskOf(content, piece)) visit(i, j, band);
  }
  if (piece.kind !== 'stairs') return;
  for (const landing of landingsOf(piece))
    fill(landing.rect, 'landing', landing.z, landing.z + DECK_CLEARANCE);
  eachSubCell(rect, (i, j) => {
    const index = treadIndex(piece, i, j);
    const tread = treadHeight(piece, index);
    visit(i, j, { piece, role: 'flight', bottom: z, top: tread });
    visit(i, j, {
      piece,
      role: 'stairway',
      bottom: tread,
      top: treadHeight(piece, index + 1) + DECK_CLEARANCE,
    });
  });
}

/** A box in plan and height. */
export interface Extent {
  rect: Rect;
  bottom: number;
  top: number;
}

/** A box around all that a piece takes up. */
export function extentOf(content: Content, piece: Piece): Extent {
  const { rect, z: bottom } = piece;
  switch (piece.kind) {
    case 'floor':
      return { rect, bottom, top: bottom };
    case 'wall':
      return { rect, bottom, top: bottom + piece.height };
    case 'door':
      return { rect: swingOf(content, piece), bottom, top: bottom + DOOR_HEIGHT };
    case 'object':
      return { rect, bottom, top: bottom + toMm(content.objects[piece.object].height) };
    case 'machine':
      return { rect, bottom, top: bottom + toMm(machineKind(content, piece).height) };
    case 'conveyor':
      return {
        rect,
        bottom,
        top: bottom + Math.max(...piece.path.map((point) => point[2])) + CONVEYOR_DEPTH,
      };
    case 'lift':
      return { rect, bottom, top: bottom + piece.rise + DECK_CLEARANCE };
    case 'stairs': {
      const [foot, head] = landingsOf(piece);
      return { rect: union(foot.rect, head.rect), bottom, top: head.z + DECK_CLEARANCE };
    }
  }
}

/** Rects that follow a piece closely in plan, each with the height of its underside there. */
export function outlineOf(content: Content, piece: Piece): { rect: Rect; z: number }[] {
  return piece.kind === 'conveyor'
    ? stretchesOf(piece)
    : [{ rect: extentOf(content, piece).rect, z: piece.z }];
}

/** The rects by which a piece is marked on the map. A conveyor's own is only a bounding box. */
export function rectsOf(piece: Piece): Rect[] {
  return piece.kind === 'conveyor' ? stretchesOf(piece).map(({ rect }) => rect) : [piece.rect];
}

/** All heights over a rect. */
export function columnOver(rect: Rect): Extent {
  return { rect, bottom: Number.NEGATIVE_INFINITY, top: Number.POSITIVE_INFINITY };
}

export function isColumn({ bottom }: Extent): boolean {
  return bottom === Number.NEGATIVE_INFINITY;
}

export function joinExtents(a: Extent, b: Extent): Extent {
  return { rect: union(a.rect, b.rect), bottom: Math.min(a.bottom, b.bottom), top: Math.max(a.top, b.top) };
}

export function isBuilt(piece: Piece): boolean {
  return piece.work === undefined;
}

/** Names a piece for as long as it stays where it is: no two of a kind start at the same place. */
export function keyOf(piece: Piece): string {
  const { x0, y0, x1, y1 } = piece.rect;
  return `${sortName(piece)},${x0},${y0},${x1},${y1},${piece.z}${piece.kind === 'conveyor' ? `,${piece.path[0]}` : ''}`;
}

/** The id of an object, a machine or a conveyor in the content; for other pieces, their kind. */
export function sortName(piece: Piece): string {
  if (piece.kind === 'object') return piece.object;
  if (piece.kind === 'machine') return piece.machine;
  return piece.kind === 'conveyor' ? piece.style : piece.kind;
}

/** Whether the bottom of a band is something to stand on. */
export function isUnderfoot(role: Role): boolean {
  return role === 'floor' || role === 'stairway' || role === 'landing' || role === 'shaft';
}
