import { Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { requireFullMining } from '../../commands/permission.ts';
import { type Conveyor, pathOf, spansOf } from '../../decks/conveyors.ts';
import { isPlant, machineKind } from '../../decks/machines.ts';
import { subCellRect } from '../../decks/pieces.ts';
import { isAloft } from '../../decks/plots.ts';
import { bearingUnder } from '../../decks/surfaces.ts';
import {
  contains,
  cover,
  DX,
  DY,
  eachCell,
  grow,
  type Rect,
  rectAt,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, Ground, groundAt, heightAt, isSolid } from '../../state/terrain.ts';
import { type Building, isFullMining, type Piece } from '../../state/world.ts';
import { footprintOf } from '../../terrain/ramp-layout.ts';
import { roadMapOf } from '../../traffic/road-map.ts';
import { Workings } from './workings.ts';

// What the site asks of machines, conveyors and crushers.

/** A test of whether a cell is part of a road, or of one that has been ordered. */
export function roadTest(mine: Mine): (x: number, y: number) => boolean {
  const { world, nav } = mine;
  const { rows } = roadMapOf(mine);
  const ordered = world.ramps.filter(({ work }) => work).flatMap(footprintOf);
  return (x, y) =>
    rows[nav.graph.cellAt(x, y)] > 0 ||
    groundAt(world.terrain, x, y) === Ground.Road ||
    ordered.some((rect) => contains(rect, x, y));
}

/** The height that a truck needs its headroom over, on a cell: on a slope, that of the highest cell that it may come from. */
export function drivingLevel({ world: { terrain }, nav }: Mine, x: number, y: number): number {
  const own = heightAt(terrain, x, y);
  const near = DX.map((dx, dir) =>
    isSolid(terrain, x + dx, y + DY[dir]) ? heightAt(terrain, x + dx, y + DY[dir]) : own,
  );
  return Math.max(own, ...near.filter((height) => height - own <= nav.bodyOf('t1').diagonalRise));
}

/** Whether any ground in a rect has been dug down by more than a pad would take off. */
export function isDugDown({ world: { terrain }, content }: Mine, rect: Rect): boolean {
  let isDug = false;
  eachCell(cover(rect), (x, y) => {
    const index = columnIndex(terrain, x, y);
    isDug ||= terrain.natural[index] - terrain.heights[index] > toMm(content.rules.pad.maxCut);
  });
  return isDug;
}

function requireUndug(mine: Mine, name: string, rect: Rect): void {
  if (isFullMining(mine.world) && isDugDown(mine, rect))
    throw new Refusal(
      'dug_ground',
      `Ore is sold only at the surface, so a ${name.toLowerCase()} cannot stand on ground that has been dug down.`,
      rect,
    );
}

function checkConveyor(mine: Mine, conveyor: Conveyor): void {
  const { world, content, structures, piles } = mine;
  const { conveyors, clearance, trestle } = content.plant;
  const isRoad = roadTest(mine);
  const workings = new Workings(world);
  for (const { i, j, bottom, top } of spansOf(pathOf(conveyor))) {
    const [x, y] = [i >> 1, j >> 1];
    const refuse = (code: string, problem: string): never => {
      throw new Refusal(code, `${problem} at ${placeText([i / 2, j / 2])}.`, grow(subCellRect([i, j]), 0.5));
    };
    const over = bottom - structures.drawings.groundAt(i, j);
    workings.requireClear(grow(rectAt([x, y]), 1));
    if (over < -toMm(conveyors[conveyor.style].bed)) refuse('in_rock', 'It runs into the rock');
    const headroom = isRoad(x, y) ? bottom - drivingLevel(mine, x, y) : Number.POSITIVE_INFINITY;
    if (headroom < toMm(clearance))
      refuse(
        'too_low',
        `It must clear a road by ${clearance} m, and leaves ${toMetres(Math.floor(Math.max(0, headroom) / 100) * 100)} m`,
      );
    if (bottom - bearingUnder(structures.drawings, i, j, top) > toMm(trestle))
      refuse('too_high', `Trestles are ${trestle} m high at most, and it needs more`);
    if (piles.at([x, y]) && !isAloft(world.terrain, x, y, bottom)) refuse('rubble', 'There is rubble');
  }
}

export function checkPlant(mine: Mine, pieces: readonly Piece[], prefabs: readonly Building[]): void {
  const { content } = mine;
  for (const { blueprint, rect } of prefabs) {
    const { name, takes } = content.blueprints[blueprint];
    if (takes === 'ore') requireUndug(mine, name, rect);
  }
  for (const piece of pieces.filter(isPlant)) {
    requireFullMining(mine, 'Plant');
    if (piece.kind === 'conveyor') checkConveyor(mine, piece);
    else if (machineKind(content, piece).sells)
      requireUndug(mine, machineKind(content, piece).name, piece.rect);
  }
}
