import { columnOver } from '../../decks/pieces.ts';
import { centreOf, contains, grow, type Plan, union } from '../../geometry/plane.ts';
import { Flag } from '../../routing/graph.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground, groundAt, heightAt, isSolid } from '../../state/terrain.ts';
import type { Ramp, RampWork, Rock } from '../../state/world.ts';
import { excavate } from '../../terrain/earthworks.ts';
import { footprintOf, type Row, rowsOf } from '../../terrain/ramp-layout.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { addRock, litresOf, pileKey } from '../../terrain/rock.ts';
import { reshaped, reshapedIn } from '../../traffic/reshaping.ts';
import { litresToBlast } from './deep-rock.ts';
import { endOf, nextLevels, nextRowIndex } from './rows.ts';

// Work on a ramp goes a row at a time. The crew does it piece by piece; an instant build, at once.

/** Cells to each side of a ramp over which its spoil is spread. */
const WINDROW = 2;

const FINISHED: Record<RampWork['kind'], string> = {
  dig: 'open',
  widen: 'widened',
  regrade: 'regraded',
  backfill: 'filled in',
};

export function nextRow(work: RampWork): Row {
  return rowsOf(work.shape)[nextRowIndex(work)];
}

/** The cells beside a row that can take spoil: not roads that are built or ordered, pads, buildings or drill holes. */
function windrowCells({ world, nav, structures }: Mine, row: Row, width: number): Plan[] {
  const { tiles } = row;
  const roads = world.ramps.flatMap(footprintOf);
  const cells: Plan[] = [];
  for (let out = 1; out <= WINDROW; out++) {
    for (const side of [1, -1]) cells.push(row.cellAcross(side * ((width >> 1) + out)));
  }
  const free = cells.filter(([x, y]) => {
    const ground = groundAt(world.terrain, x, y);
    if ((ground !== Ground.Natural && ground !== Ground.Cut) || roads.some((rect) => contains(rect, x, y)))
      return false;
    return !structures.drawings.isNear(x, y) && (nav.graph.flags[nav.graph.cellAt(x, y)] & Flag.Hole) === 0;
  });
  return free.length > 0
    ? free
    : tiles.filter(({ x, y }) => isSolid(world.terrain, x, y)).map(({ x, y }) => [x, y]);
}

/** To be called when the way in which a ramp may be travelled has changed: by order, or because work has begun or ended. */
export function redirected(mine: Mine, ramp: Ramp): void {
  reshapedIn(mine, [...rampRects(ramp.shape, 0, ramp.rows), ...footprintOf(ramp)].map(columnOver));
}

/** Counts the next rows as done, once their ground has been changed. */
export function passRows(mine: Mine, ramp: Ramp, work: RampWork, count: number): void {
  const { world } = mine;
  const first = nextRowIndex(work);
  const rects = rowsOf(work.shape)
    .slice(first, first + count)
    .map(({ rect }) => rect);
  const changed = rects.reduce(union);
  work.done += count;
  work.waiting = false;
  const finished = work.done === endOf(work);
  if (finished) Object.assign(ramp, { shape: work.shape, rows: work.rows, work: null });
  if (finished && work.kind === 'backfill') world.ramps = world.ramps.filter((each) => each !== ramp);
  reshaped(mine, changed);
  if (finished && ramp.oneWay) redirected(mine, ramp);
  mine.emit({ kind: 'changed', rect: grow(changed, WINDROW) });
  if (finished)
    mine.emit({
      kind: 'ramp_finished',
      at: centreOf(rects[count - 1]),
      message: `Ramp ${ramp.id} is ${FINISHED[work.kind]}.`,
    });
}

/** Does the next row, and casts what comes out to either side. Rock that had to be blasted is left on the road. */
export function workRow(mine: Mine, ramp: Ramp, work: RampWork): void {
  const { world } = mine;
  const levels = nextLevels(mine, ramp, work);
  const isBlasted = litresToBlast(mine, ramp, levels) > 0;
  const spoil: Rock = {};
  for (const level of levels) {
    const cell: Plan = [level.x, level.y];
    ramp.before[pileKey(cell)] ??= heightAt(world.terrain, ...cell);
    addRock(spoil, mine.piles.lift(cell));
    addRock(spoil, excavate(mine, level, work.kind === 'backfill' ? Ground.Cut : Ground.Road));
  }
  const heaps = (): Plan[] =>
    isBlasted ? levels.map(({ x, y }) => [x, y]) : windrowCells(mine, nextRow(work), work.shape.width);
  // A designer's road leaves no spoil.
  const cells = world.options.mode === 'edit' ? [] : heaps();
  if (cells.length === 0) world.ledger.imported -= litresOf(spoil);
  cells.forEach((cell, n) => {
    const share: Rock = {};
    for (const [id, litres = 0] of Object.entries(spoil))
      addRock(share, { [id]: Math.floor((litres + n) / cells.length) });
    mine.piles.add(cell, share);
  });
  passRows(mine, ramp, work, 1);
}
