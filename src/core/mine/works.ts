import { centreOf, contains, grow, type Plan, type Rect } from '../geometry/plane.ts';
import { rampCell, rampLength, rampRect, rampRow } from '../ramps/layout.ts';
import { Flag } from '../routing/graph.ts';
import { Ground, groundAt, heightAt, isSolid } from '../state/terrain.ts';
import type { Pattern, Ramp, Rock } from '../state/world.ts';
import { blocksOf, brokenCells } from '../terrain/crater.ts';
import { excavate } from '../terrain/earthworks.ts';
import { addRock, addRubble, liftRubble, litresOf } from '../terrain/rock.ts';
import type { Mine } from './mine.ts';

// The changes that labour makes to the ground. The crew makes them piece by piece; an instant build, at once.

/** Cells to each side of a ramp over which its spoil is spread. */
const WINDROW = 2;

/** Where nobody may be when a pattern fires. */
export function blastZone(mine: Mine, pattern: Pattern): Rect {
  return grow(pattern.rect, mine.content.rules.blast.clearance);
}

/** Breaks the block around each hole down to the pattern's floor, and leaves its rock there as rubble. */
export function fire(mine: Mine, pattern: Pattern): void {
  const { world } = mine;
  const { rect, floor, holes } = pattern;
  const holed = (block: Rect): boolean => holes.some(({ at }) => contains(block, ...at));
  const cells = blocksOf(rect, mine.content.rules.blast.spacing)
    .filter(holed)
    .flatMap((block) => brokenCells(world.terrain, rect, block, floor));
  for (const [x, y] of cells) {
    addRubble(world, [x, y], excavate(world, mine.strata, { x, y, height: floor }, Ground.Cut));
  }
  world.patterns.splice(world.patterns.indexOf(pattern), 1);
  mine.reshaped(rect);
  mine.emit({ kind: 'blast', rect });
}

/** The litres to cut or fill in the next metre of a ramp. */
export function rowVolume(mine: Mine, ramp: Ramp): number {
  const { terrain } = mine.world;
  return rampRow(ramp, ramp.dug).reduce(
    (sum, { x, y, height }) => sum + Math.abs(heightAt(terrain, x, y) - height),
    0,
  );
}

/** The cells beside a metre of ramp that can take spoil: not roads, pads, buildings or drill holes. */
function windrowCells(mine: Mine, ramp: Ramp, along: number): Plan[] {
  const { world, nav } = mine;
  const cells: Plan[] = [];
  const side = Math.floor(ramp.width / 2);
  for (let across = side + 1; across <= side + WINDROW; across++) {
    cells.push(rampCell(ramp, along, across), rampCell(ramp, along, -across));
  }
  const free = cells.filter(([x, y]) => {
    const ground = groundAt(world.terrain, x, y);
    const bare = ground === Ground.Natural || ground === Ground.Cut;
    return bare && (nav.graph.flags[nav.graph.cellAt(x, y)] & (Flag.NearPiece | Flag.Hole)) === 0;
  });
  return free.length > 0 ? free : [rampCell(ramp, along)];
}

/** Digs the next metre of a ramp, and casts what comes out to either side. */
export function cutRow(mine: Mine, ramp: Ramp): void {
  const { world } = mine;
  const along = ramp.dug++;
  const spoil: Rock = {};
  for (const level of rampRow(ramp, along)) {
    if (!isSolid(world.terrain, level.x, level.y)) continue;
    addRock(spoil, liftRubble(world, [level.x, level.y]));
    addRock(spoil, excavate(world, mine.strata, level, Ground.Road));
  }
  const cells = windrowCells(mine, ramp, along);
  cells.forEach((cell, n) => {
    const share: Rock = {};
    for (const [id, litres = 0] of Object.entries(spoil)) share[id] = Math.floor((litres + n) / cells.length);
    if (litresOf(share) > 0) addRubble(world, cell, share);
  });
  const row = rampRect(ramp, along, along + 1);
  mine.reshaped(row);
  mine.emit({ kind: 'changed', rect: grow(row, WINDROW) });
  if (ramp.dug < rampLength(ramp)) return;
  mine.emit({ kind: 'ramp_finished', at: centreOf(row), message: `Ramp ${ramp.id} is open.` });
}
