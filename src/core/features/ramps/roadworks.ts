import { columnOver } from '../../decks/pieces.ts';
import { centreOf, contains, grow, type Plan } from '../../geometry/plane.ts';
import { Flag } from '../../routing/graph.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground, groundAt, heightAt, isSolid } from '../../state/terrain.ts';
import type { Ramp, RampWork, Rock } from '../../state/world.ts';
import { excavate, type Level } from '../../terrain/earthworks.ts';
import { cellTest, footprintOf, type Row, rowsOf } from '../../terrain/ramp-layout.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { addRock, litresOf, pileKey } from '../../terrain/rock.ts';
import { reshaped, reshapedIn } from '../../traffic/reshaping.ts';

// Work on a ramp goes a row at a time. The crew does it piece by piece; an instant build, at once.

/** Cells to each side of a ramp over which its spoil is spread. */
const WINDROW = 2;

const FINISHED: Record<RampWork['kind'], string> = {
  dig: 'open',
  widen: 'widened',
  regrade: 'regraded',
  backfill: 'filled in',
};

/** Backfilling goes from the foot up, so that the digger backs out along the road; all else from the top down. */
export function nextRowIndex({ kind, rows, done }: RampWork): number {
  return kind === 'backfill' ? rows - 1 - done : done;
}

export function nextRow(work: RampWork): Row {
  return rowsOf(work.shape)[nextRowIndex(work)];
}

/** The cells that the next row of work changes, and what to. */
export function nextLevels({ world }: Mine, ramp: Ramp, work: RampWork): Level[] {
  const tiles = nextRow(work).tiles.filter(({ x, y }) => isSolid(world.terrain, x, y));
  if (work.kind === 'backfill') {
    const shared = world.ramps.filter((other) => other !== ramp).flatMap(footprintOf);
    const isOwn = ({ x, y }: Level): boolean =>
      groundAt(world.terrain, x, y) === Ground.Road &&
      pileKey([x, y]) in ramp.before &&
      !shared.some((rect) => contains(rect, x, y));
    return tiles.filter(isOwn).map(({ x, y }) => ({ x, y, height: ramp.before[pileKey([x, y])] }));
  }
  const isBuilt = cellTest(ramp.shape, work.kind === 'widen' ? ramp.rows : 0);
  return tiles.filter(({ x, y }) => !isBuilt(x, y)).map(({ x, y, height }) => ({ x, y, height }));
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

/** Does the next row, and casts what comes out to either side. */
export function workRow(mine: Mine, ramp: Ramp, work: RampWork): void {
  const { world } = mine;
  const row = nextRow(work);
  const spoil: Rock = {};
  for (const level of nextLevels(mine, ramp, work)) {
    const cell: Plan = [level.x, level.y];
    ramp.before[pileKey(cell)] ??= heightAt(world.terrain, ...cell);
    addRock(spoil, mine.piles.lift(cell));
    addRock(spoil, excavate(mine, level, work.kind === 'backfill' ? Ground.Cut : Ground.Road));
  }
  // A designer's road leaves no spoil.
  const cells = world.options.mode === 'edit' ? [] : windrowCells(mine, row, work.shape.width);
  if (cells.length === 0) world.ledger.imported -= litresOf(spoil);
  cells.forEach((cell, n) => {
    const share: Rock = {};
    for (const [id, litres = 0] of Object.entries(spoil))
      addRock(share, { [id]: Math.floor((litres + n) / cells.length) });
    mine.piles.add(cell, share);
  });
  work.done++;
  work.waiting = false;
  const finished = work.done === work.rows;
  if (finished) Object.assign(ramp, { shape: work.shape, rows: work.rows, work: null });
  if (finished && work.kind === 'backfill') world.ramps = world.ramps.filter((each) => each !== ramp);
  reshaped(mine, row.rect);
  if (finished && ramp.oneWay) redirected(mine, ramp);
  mine.emit({ kind: 'changed', rect: grow(row.rect, WINDROW) });
  if (finished)
    mine.emit({
      kind: 'ramp_finished',
      at: centreOf(row.rect),
      message: `Ramp ${ramp.id} is ${FINISHED[work.kind]}.`,
    });
}
