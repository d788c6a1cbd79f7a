import { Refusal } from '../../base/refusal.ts';
import { requireGround } from '../../commands/order.ts';
import { groupName } from '../../decks/naming.ts';
import { contains, grow, overlaps, type Rect, rectAt } from '../../geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED, unpackDesign } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pit, Surface } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import { byId, type Ramp } from '../../state/world.ts';
import { tilesByRow } from '../../terrain/curves.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { rowsOf } from '../../terrain/ramp-layout.ts';
import { findLineFault, type RampLine, rampRects } from '../../terrain/ramp-path.ts';

// Where a road may go.

const DESIGNS = (): WeakMap<Surface, Design> => new WeakMap();

function designOf({ caches }: Mine, surface: Surface): Design {
  const design = caches.get(DESIGNS).get(surface) ?? (unpackDesign(surface) as Design);
  caches.get(DESIGNS).set(surface, design);
  return design;
}

/** Exactly the ground of a road's first rows: a rect for each leg, or for each cell of a curve. */
export function groundOf(line: RampLine, rows?: number): Rect[] {
  if (!line.curve) return rampRects(line, 0, rows);
  const tiles = tilesByRow(line.curve, line.width).slice(0, rows).flat();
  return tiles.map(({ x, y }) => rectAt([x, y]));
}

/** The same for a ramp, once any work on it is done. */
export function groundOfRamp(ramp: Ramp): Rect[] {
  const { shape, rows } = ramp.work ?? ramp;
  return groundOf(shape, rows);
}

export function checkLine(mine: Mine, line: RampLine): void {
  const fault = findLineFault(line, mine.content.rules.ramp.maxLength);
  if (fault) throw fault;
}

/** Refuses a corridor that leaves the site, or meets a building or work in hand on another ramp. */
export function checkRoom(mine: Mine, line: RampLine, rows?: number): void {
  const worked = mine.world.ramps
    .filter(({ work }) => work)
    .map((ramp) => ({ id: ramp.id, rects: groundOfRamp(ramp) }));
  for (const [n, rect] of groundOf(line, rows).entries()) {
    requireGround(mine, rect);
    const piece = mine.structures.standingOn(rect);
    if (piece)
      throw new Refusal(
        'leg_hits_building',
        `${line.curve ? 'The road' : `Leg ${n + 1}`} runs into ${groupName(mine.content, piece)}.`,
        grow(piece.rect, 0.125),
      );
    const busy = worked.find(({ rects }) => rects.some((other) => overlaps(other, rect)));
    if (busy) throw new Refusal('overlap', `It overlaps ramp ${busy.id}, which is still being dug.`, rect);
  }
}

export function unfinishedPits({ world }: Mine): Pit[] {
  return world.pits.filter(({ state }) => state !== 'done');
}

/** Whether a cell is part of a pit plan's benches, floor or road. */
export function isInPlan(mine: Mine, { surface }: Pit, x: number, y: number): boolean {
  return designedAt(designOf(mine, surface), x, y) !== UNTOUCHED;
}

/** Refuses new road on a tip, or where a pit's own road is still to be cut. */
export function checkPlans(mine: Mine, levels: readonly Level[]): void {
  const { tips, ramps } = mine.world;
  const mark = ({ x, y }: Level): Rect => grow(rectAt([x, y]), 1);
  for (const { id, surface } of tips) {
    const design = designOf(mine, surface);
    const cell = levels.find(({ x, y }) => designedAt(design, x, y) !== UNTOUCHED);
    if (cell) throw new Refusal('overlap', `It runs into tip ${id}. Close the tip to dig there.`, mark(cell));
  }
  for (const pit of unfinishedPits(mine)) {
    const inside = levels.filter(({ x, y }) => contains(pit.surface.rect, x, y));
    const rows = inside.length > 0 ? rowsOf(pit.road).slice(byId(ramps, pit.ramp)?.rows ?? 0) : [];
    const road = new Set(rows.flatMap(({ tiles }) => tiles.map(({ x, y }) => `${x},${y}`)));
    const cell = inside.find(({ x, y }) => road.has(`${x},${y}`));
    if (cell)
      throw new Refusal(
        'overlap',
        `It crosses the line of pit ${pit.id}'s own road, which is still to be cut.`,
        mark(cell),
      );
  }
}

/** A pit plan that has yet to mine the ground under or over some of these cells. */
export function pitOver(mine: Mine, levels: readonly Level[]): Pit | undefined {
  return unfinishedPits(mine).find(({ surface }) => {
    const design = designOf(mine, surface);
    return levels.some(
      ({ x, y, height }) => designedAt(design, x, y) < Math.max(height, heightAt(mine.world.terrain, x, y)),
    );
  });
}
