import { leastFirst } from '../../base/choosing.ts';
import {
  CARDINALS,
  centreOf,
  cover,
  DX,
  DY,
  type Plan,
  rectAt,
  squaredDistance,
  toMm,
  union,
} from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import type { Hole, Pattern } from '../../state/world.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { boundsOfCells } from '../walls/slip.ts';
import { levelsOf } from './blast.ts';
import { holeReachTest, lostHoleTest } from './hole-reach.ts';

// A shot is a pattern that the crew marks for itself, to cut a pit or a ramp. It breaks given cells down to given heights.

/** Millimetres of cut that come away with their neighbours, and need no hole. */
const SKIM = 600;

/** Dollars for breaking so many litres: as much as the holes that would do it by hand. */
export function blastingPrice({ content: { rules } }: Mine, litres: number): number {
  const { spacing, pricePerHole } = rules.blast;
  return Math.round((litres * pricePerHole) / (spacing * spacing * toMm(rules.bench)));
}

export function shotsOf({ world }: Mine, owner: number): Pattern[] {
  return world.patterns.filter(({ shot }) => shot?.owner === owner);
}

/** A hole near the middle of each block, where a rig can get at one. If it can get on top of none, the rock is drilled from its foot. */
function holesFor(mine: Mine, levels: readonly Level[]): Plan[] {
  const { spacing } = mine.content.rules.blast;
  const cells = levels
    .filter(({ x, y, height }) => heightAt(mine.world.terrain, x, y) - height >= SKIM)
    .map(({ x, y }): Plan => [x, y]);
  const offset = (at: Plan): number =>
    squaredDistance(centreOf(rectAt(at)), centreOf(cover(rectAt(at), spacing)));
  const pick = (among: readonly Plan[], test: (at: Plan) => boolean): Plan[] => {
    const blocks = new Map<string, Plan>();
    for (const at of leastFirst(among, offset)) {
      const key = `${Math.floor(at[0] / spacing)},${Math.floor(at[1] / spacing)}`;
      if (!blocks.has(key) && test(at)) blocks.set(key, at);
    }
    return [...blocks.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  };
  const canDrill = holeReachTest(mine, 'rig');
  const onTop = pick(cells, canDrill);
  if (onTop.length > 0) return onTop;
  const around = cells.flatMap(([x, y]) => CARDINALS.map((dir): Plan => [x + DX[dir], y + DY[dir]]));
  const atFoot = pick(around, (at) => isSolid(mine.world.terrain, ...at) && canDrill(at));
  return atFoot.length > 0 ? atFoot : pick(cells, () => true);
}

/** Marks a shot that breaks some rock, and leaves some more cells as road. It has been paid for already. */
export function markShot(
  mine: Mine,
  owner: number,
  road: readonly Level[],
  rock: readonly Level[] = [],
): Pattern {
  const levels = [...road, ...rock];
  const holes = holesFor(mine, levels);
  const pattern: Pattern = {
    id: mine.newId(),
    rect: boundsOfCells([...levels.map(({ x, y }): Plan => [x, y]), ...holes]),
    floor: levels.reduce((least, { height }) => Math.min(least, height), levels[0].height),
    holes: holes.map((at) => ({ at, state: 'planned' })),
    state: 'open',
    fuse: 0,
    shot: { owner, cells: levels.map(({ x, y, height }) => [x, y, height]), paved: road.length },
  };
  mine.world.patterns.push(pattern);
  mine.emit({ kind: 'changed', rect: pattern.rect });
  return pattern;
}

export function dropShots(mine: Mine, owner: number): void {
  for (const pattern of shotsOf(mine, owner)) {
    mine.world.patterns.splice(mine.world.patterns.indexOf(pattern), 1);
    reshaped(mine, pattern.rect);
  }
}

/** Gives up the holes of a shot that nobody can get at any more: their rock breaks with the rest. If that is all of them, it lays others. */
export function mendLostHoles(mine: Mine, pattern: Pattern): void {
  const isLost = lostHoleTest(mine);
  const hasCrew = mine.crew('rig').length > 0 && mine.crew('shotfirer').length > 0;
  if (!hasCrew || !pattern.holes.some(isLost)) return;
  const kept = pattern.holes.filter((hole) => !isLost(hole));
  const [canDrill, canCharge] = [holeReachTest(mine, 'rig'), holeReachTest(mine, 'shotfirer')];
  const fresh =
    kept.length > 0
      ? []
      : holesFor(mine, levelsOf(mine, pattern)).filter((at) => canDrill(at) && canCharge(at));
  const isWorkable = fresh.length > 0 || kept.some(({ state }) => state === 'charged');
  if (!isWorkable) return;
  pattern.holes = [...kept, ...fresh.map((at): Hole => ({ at, state: 'planned' }))];
  pattern.rect = fresh.reduce((rect, at) => union(rect, rectAt(at)), pattern.rect);
  reshaped(mine, pattern.rect, true);
}

/** Has a shot fire as soon as it is charged. One that was called off is tried again after a while. */
export function armShot(pattern: Pattern): void {
  if (pattern.state === 'open' || (pattern.state === 'held' && pattern.fuse === 0)) pattern.state = 'armed';
}
