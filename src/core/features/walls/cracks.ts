import { CHUNK, STEPS_PER_TICK } from '../../base/limits.ts';
import { grouped } from '../../base/wording.ts';
import { centreOf, grow, overlaps, type Plan, type Rect, rectAt, union } from '../../geometry/plane.ts';
import { evacuate } from '../../jobs/shelter.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Crack } from '../../state/mining.ts';
import type { Terrain } from '../../state/terrain.ts';
import { groundForFall, looseWalls } from './giving-way.ts';
import { applySlip, groundAround, groundForSlip, type Slip, slipIn } from './slip.ts';
import { slippingWalls } from './stability.ts';
import type { GroundWindow } from './window.ts';

/** Metres within which two failing stretches are one crack. */
const JOINED = 6;
/** Metres around the ground that will change from which people are cleared too. */
const MARGIN = 2;
/** Ticks past its time for which a slip waits for those who are still leaving. */
const GRACE = 90;

/** The same ground as fewer rects: any that come within `gap` of each other are joined. */
function gathered(rects: readonly Rect[], gap: number): Rect[] {
  let groups: Rect[] = [];
  for (let rect of rects) {
    for (let count = -1; count !== groups.length; ) {
      const around = grow(rect, gap);
      count = groups.length;
      rect = groups.filter((group) => overlaps(group, around)).reduce(union, rect);
      groups = groups.filter((group) => !overlaps(group, around));
    }
    groups.push(rect);
  }
  return groups;
}

/** The cells that will give way, of the walls near a rect. */
export function failingCrests(mine: Mine, near: Rect): Plan[] {
  const ground = groundAround(mine, near);
  if (!ground) return [];
  return slippingWalls(ground, near).map(({ crest }) => ground.placeOf(crest));
}

/** The walls that are too steep near the changes that have not been checked yet, and near any cracks. */
export function failingStretches(mine: Mine): Rect[] {
  const { changed, cracks } = mine.world.walls;
  const suspect = gathered(
    [...changed.map((corner) => rectAt(corner, CHUNK)), ...cracks.map(({ rect }) => rect)],
    1,
  );
  return gathered(
    suspect.flatMap((rect) => failingCrests(mine, rect)).map((cell) => rectAt(cell)),
    JOINED,
  );
}

/** Opens a crack along each wall that has become too steep, and closes those that have been made safe. A crack that spreads keeps its time. */
function checkWalls(mine: Mine): void {
  const { walls, step } = mine.world;
  const { slipSeconds } = mine.content.rules.walls;
  const old = walls.cracks.filter(({ given }) => !given);
  const given = walls.cracks.filter((crack) => crack.given && slipOf(mine, crack));
  const ids = new Set<number>();
  walls.cracks = failingStretches(mine).map((rect): Crack => {
    const [known] = old.filter((crack) => overlaps(crack.rect, rect)).sort((a, b) => a.due - b.due);
    const id = known && !ids.has(known.id) ? known.id : mine.newId();
    ids.add(id);
    if (known) return { ...known, id, rect };
    mine.emit({
      kind: 'cracked',
      at: centreOf(rect),
      message: `A wall has cracked. It will slip in ${slipSeconds} s.`,
    });
    return { id, rect, due: step + Math.round(slipSeconds * STEPS_PER_TICK), zone: null };
  });
  walls.cracks.push(...given);
  walls.changed = [];
}

interface KnownSlip {
  /** The state of the site when it was last asked for. */
  key: string;
  /** All that it depends on. */
  ground?: GroundWindow;
  paint: Terrain['paint'];
  slip?: Slip;
}

function keyOf({ rect, given }: Crack): string {
  return JSON.stringify([rect, given]);
}

/** By the place of a crack. */
const SLIPS = (): Map<string, KnownSlip> => new Map();

/** What a crack would do if it slipped now. It is worked out again only if the ground around it has changed. */
export function slipOf(mine: Mine, crack: Crack): Slip | undefined {
  const { walls, terrain } = mine.world;
  const { rect, given } = crack;
  const slips = mine.caches.get(SLIPS);
  const key = `${mine.nav.layout} ${mine.structures.revision} ${JSON.stringify(walls.bolts)}`;
  const place = keyOf(crack);
  const known = slips.get(place);
  if (known?.key === key) return known.slip;
  const ground = given ? groundForFall(mine, rect) : groundForSlip(mine, rect);
  const isSame = ground && known?.paint === terrain.paint && known.ground?.isSameAs(ground);
  const slip = isSame
    ? known?.slip
    : ground && slipIn(ground.copy(), rect, given && looseWalls(ground, rect));
  const cracked = walls.cracks.map(keyOf);
  for (const other of slips.keys()) if (!cracked.includes(other)) slips.delete(other);
  slips.set(place, { key, ground, paint: terrain.paint, slip });
  return slip;
}

/** The crack whose ground is being cleared. There is one at a time, so that nobody is driven from under one wall to under another. */
export function clearingCrack({ world }: Mine): Crack | undefined {
  return world.walls.cracks.find(({ zone }) => zone !== null);
}

function clearAndSlip(mine: Mine, crack: Crack): void {
  const { world } = mine;
  const { walls } = world;
  const slip = slipOf(mine, crack);
  if (slip) {
    const zone = grow(slip.zone, MARGIN);
    const hazard = {
      key: `crack ${JSON.stringify([crack.rect, walls.bolts])}`,
      change: { levels: slip.levels },
      isTerraced: true,
      zone,
    };
    if (!crack.zone) mine.emit({ kind: 'warning', rect: zone });
    crack.zone = zone;
    const isLeaving = world.agents.map((agent) => evacuate(mine, agent, hazard)).includes('leaving');
    if (world.step < crack.due + (isLeaving ? GRACE * STEPS_PER_TICK : 0)) return;
    applySlip(mine, slip);
    walls.slips++;
    mine.emit({ kind: 'slip', rect: slip.zone });
    mine.emit({
      kind: 'slipped',
      at: centreOf(slip.rect),
      message: `A wall has slipped, and ${grouped(slip.tonnes)} t has come down.`,
    });
  }
  walls.cracks = walls.cracks.filter((each) => each !== crack);
}

export function stepWalls(mine: Mine): void {
  const { walls, step } = mine.world;
  if (walls.changed.length > 0 && step % STEPS_PER_TICK === 0) checkWalls(mine);
  const lead = mine.content.rules.walls.clearSeconds * STEPS_PER_TICK;
  const crack = clearingCrack(mine) ?? walls.cracks.find(({ due }) => due - lead <= step);
  if (crack) clearAndSlip(mine, crack);
}
