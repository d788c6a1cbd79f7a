import { pathOf, spansOf } from '../core/decks/conveyors.ts';
import type { DeckIndex } from '../core/decks/deck-index.ts';
import {
  edgeRect,
  edgesAlong,
  extentOf,
  isBuilt,
  isEdgePiece,
  landingsOf,
  RISER,
  sortName,
  subCellRect,
} from '../core/decks/pieces.ts';
import { rectsWhere } from '../core/decks/shapes.ts';
import { hasFloor, stopsOf } from '../core/decks/surfaces.ts';
import {
  beside,
  cornersOf,
  type Plan,
  type Rect,
  sizeOf,
  toMetres,
  toMm,
  turnedBy,
} from '../core/geometry/plane.ts';
import type { Mine } from '../core/sim/mine.ts';
import { heightAt, isSolid } from '../core/state/terrain.ts';
import type { Piece, PieceOf } from '../core/state/world.ts';

/** Metres east and south, and millimetres up. */
type Corner = readonly [x: number, y: number, z: number];

/** Quads as Wavefront text, with y up. Each is given anticlockwise as seen from its front. */
class Mesh {
  readonly lines = ['# Switchback: metres, x east, y up, z south'];
  private readonly vertices = new Map<string, number>();

  begin(name: string): void {
    this.lines.push(`o ${name}`);
  }

  quad(...corners: Corner[]): void {
    const [a, b, c, d] = corners.map(([x, y, z]) => {
      const line = `v ${x + 0} ${toMetres(Math.round(z)) + 0} ${y + 0}`;
      const known = this.vertices.get(line);
      if (known) return known;
      this.lines.push(line);
      return this.vertices.set(line, this.vertices.size + 1).size;
    });
    for (const face of [
      [a, b, c],
      [a, c, d],
    ])
      if (new Set(face).size === 3) this.lines.push(`f ${face.join(' ')}`);
  }

  /** `heights` are those of its corners, in the order of `anticlockwise`. */
  top(rect: Rect, ...heights: number[]): void {
    this.quad(...anticlockwise(rect).map(([x, y], n): Corner => [x, y, heights[n] ?? heights[0]]));
  }

  side([x0, y0]: Plan, [x1, y1]: Plan, bottom: number, top: number, farTop = top): void {
    this.quad([x0, y0, bottom], [x1, y1, bottom], [x1, y1, farTop], [x0, y0, top]);
  }

  box(rect: Rect, bottom: number, ...tops: number[]): void {
    const ring = anticlockwise(rect);
    this.top(rect, ...tops);
    for (const [n, corner] of ring.entries())
      this.side(corner, ring[(n + 1) % 4], bottom, tops[n] ?? tops[0], tops[(n + 1) % 4] ?? tops[0]);
  }
}

/** North-west, south-west, south-east, north-east. */
function anticlockwise({ x0, y0, x1, y1 }: Rect): Plan[] {
  return [
    [x0, y0],
    [x0, y1],
    [x1, y1],
    [x1, y0],
  ];
}

/** A slope is smooth across the cells that can be walked between, and a face is sheer. Level runs are one quad. */
function addGround(mesh: Mesh, { world: { terrain }, nav }: Mine): void {
  const { box } = terrain;
  const { twist } = nav.bodyOf('walker');
  const cornerOf = (x: number, y: number, [cx, cy]: Plan): number => {
    const own = heightAt(terrain, x, y);
    const isJoined = (i: number, j: number, from: number): boolean =>
      isSolid(terrain, i, j) && Math.abs(heightAt(terrain, i, j) - from) <= twist;
    const [i, j] = [2 * cx - 1 - x, 2 * cy - 1 - y];
    const sides = [
      [i, y],
      [x, j],
    ]
      .filter(([a, b]) => isJoined(a, b, own))
      .map(([a, b]) => heightAt(terrain, a, b));
    const heights = [
      own,
      ...sides,
      ...(sides.some((side) => isJoined(i, j, side)) ? [heightAt(terrain, i, j)] : []),
    ];
    return heights.reduce((a, b) => a + b) / heights.length;
  };
  mesh.begin('ground');
  for (let y = box.y0; y < box.y1; y++) {
    let run: { x0: number; z: number } | undefined;
    for (let x = box.x0; x <= box.x1; x++) {
      const rect = { x0: x, y0: y, x1: x + 1, y1: y + 1 };
      const ring = anticlockwise(rect);
      const heights = isSolid(terrain, x, y) ? ring.map((corner) => cornerOf(x, y, corner)) : [];
      const isLevel = heights.length > 0 && heights.every((z) => z === heights[0]);
      if (run && !(isLevel && heights[0] === run.z)) {
        mesh.top({ ...rect, x0: run.x0, x1: x }, run.z);
        run = undefined;
      }
      if (isLevel) run ??= { x0: x, z: heights[0] };
      else if (heights.length > 0) mesh.top(rect, ...heights);
      for (const [n, [i, j]] of [
        [x - 1, y],
        [x, y + 1],
        [x + 1, y],
        [x, y - 1],
      ].entries()) {
        const [a, b] = [ring[n], ring[(n + 1) % 4]];
        if (
          heights.length === 0 ||
          !isSolid(terrain, i, j) ||
          heightAt(terrain, x, y) - heightAt(terrain, i, j) <= twist
        )
          continue;
        mesh.side(a, b, Math.min(cornerOf(i, j, a), cornerOf(i, j, b)), heights[n], heights[(n + 1) % 4]);
      }
    }
  }
}

/** Stairs are real steps, and a deck ramp one slope. */
function addFlight(mesh: Mesh, flight: PieceOf<'stairs'>): void {
  const { rect, z, rise, rot, style } = flight;
  for (const landing of landingsOf(flight)) mesh.top(landing.rect, landing.z);
  const head = beside(rect, rot, 0);
  if (style === 'ramp') {
    const isHigh = ([x, y]: Plan): boolean => (rot % 180 === 0 ? x === head.x0 : y === head.y0);
    mesh.box(rect, z, ...anticlockwise(rect).map((corner) => (isHigh(corner) ? z + rise : z)));
    return;
  }
  const going = (sizeOf(rect)[rot % 180 === 0 ? 0 : 1] * RISER) / rise;
  for (let step = 1, edge = beside(rect, turnedBy(rot, 180), 0); step * RISER <= rise; step++) {
    const tread = beside(edge, rot, going);
    mesh.box(tread, z + (step - 1) * RISER, z + step * RISER);
    edge = beside(tread, rot, 0);
  }
}

function addPiece(mesh: Mesh, decks: DeckIndex, piece: Piece): void {
  const { rect, z } = piece;
  if (piece.kind === 'floor')
    for (const part of rectsWhere(rect, (i, j) => hasFloor(decks, i, j, z))) mesh.top(part, z);
  if (piece.kind === 'stairs') addFlight(mesh, piece);
  if (piece.kind === 'lift') for (const stop of stopsOf(decks, piece)) mesh.top(rect, stop);
  if (piece.kind === 'object') {
    const isOwn = (i: number, j: number): boolean =>
      decks.bandsAt(i, j).some((band) => band.piece === piece && band.role === 'solid');
    for (const part of rectsWhere(rect, isOwn))
      mesh.box(part, z, z + toMm(decks.content.objects[piece.object].height));
  }
  if (piece.kind === 'machine') mesh.box(rect, z, extentOf(decks.content, piece).top);
  if (piece.kind === 'conveyor')
    for (const { i, j, bottom, top } of spansOf(pathOf(piece))) mesh.box(subCellRect([i, j]), bottom, top);
  if (!isEdgePiece(piece)) return;
  for (const [axis, i, j] of edgesAlong(rect)) {
    const own = decks.bandsOn(axis, i, j).find((band) => band.piece === piece);
    const barriers = decks.barriersOn(axis, i, j);
    const ends = cornersOf(edgeRect([axis, i, j]));
    for (let n = 0; own && n < barriers.length; n += 2) {
      // The lintel of a door with no wall over it has no height, but is there.
      if (barriers[n] >= own.bottom && barriers[n + 1] <= own.top)
        mesh.side(...ends, barriers[n], Math.max(barriers[n + 1], barriers[n] + 50));
    }
  }
}

/** The ground and all that is built, as the router meets it: walls and floors are planes, and a door that is not locked is open. */
export function writeObj(mine: Mine): string {
  const mesh = new Mesh();
  addGround(mesh, mine);
  for (const [n, piece] of mine.world.pieces.filter(isBuilt).entries()) {
    mesh.begin(`${sortName(piece)}_${piece.building}_${n}`);
    addPiece(mesh, mine.nav.decks, piece);
  }
  return `${mesh.lines.join('\n')}\n`;
}
