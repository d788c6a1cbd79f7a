import { MAX_PLANS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { counted, dollars, grouped } from '../../base/wording.ts';
import { defineSlowOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { requireFullMining } from '../../commands/permission.ts';
import {
  areaOf,
  centreOf,
  clip,
  contains,
  cover,
  grow,
  overlaps,
  type Plan,
  type Rect,
  rectAt,
  sizeOf,
  squaredDistance,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import { unpark } from '../../jobs/parking.ts';
import { designedAt, levelsIn, packDesign, UNTOUCHED } from '../../saves/surface.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import type { Tip } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import { byId, type Rock } from '../../state/world.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { knownRock } from '../../terrain/known.ts';
import { cornersAround, Outline } from '../../terrain/outline.ts';
import { tilesOf } from '../../terrain/ramp-layout.ts';
import { addRock, tonnes } from '../../terrain/rock.ts';
import { fleetTier, requireClear, requireRoadFor } from '../plans/access.ts';
import { WIDTH } from '../ramps/orders.ts';
import { riskOf, riskWarnings } from '../walls/risk.ts';
import { designTip, type TipDesign } from './design.ts';
import { tipProgress, wasteTonnes } from './filling.ts';

/** The most columns that are looked at for the ore under a tip. */
const ORE_SAMPLES = 900;
/** Benches of the ground under a tip whose ore counts as buried. */
const BENCHES_BURIED = 3;
/** Metres from a pit's crest within which a tip is in the way of a pushback. */
const PUSHBACK = 8;
/** Metres a side of the smallest tip that has a road of two lanes for big haulers. */
const ROOM_FOR_WIDE_ROAD = 44;

export function requireOwnGround(mine: Mine, outline: Outline): void {
  const { tips, pits, patterns, rally } = mine.world;
  const { rect } = outline;
  requireClear(mine, outline);
  const other = tips.find(({ surface }) => overlaps(surface.rect, rect));
  if (other) throw new Refusal('overlap', `It overlaps tip ${other.id}.`, clip(other.surface.rect, rect));
  const pattern = patterns.find((each) => !each.shot && overlaps(each.rect, rect));
  if (pattern)
    throw new Refusal(
      'overlap',
      `It overlaps pattern ${pattern.id}, which has not been fired.`,
      pattern.rect,
    );
  for (const pit of pits.filter(({ state }) => state !== 'done')) {
    const at =
      new Outline(pit.crest).find(rect) ??
      tilesOf(pit.road)
        .map(({ x, y }): Plan => [x, y])
        .find((cell) => contains(rect, ...cell));
    if (at)
      throw new Refusal(
        'overlap',
        `Pit ${pit.id} is still being mined there. Move the tip clear of it, or wait until it is finished.`,
        grow(rectAt(at), 1),
      );
  }
  if (contains(rect, ...rally))
    throw new Refusal(
      'overlap',
      'It would bury the flag, where the crew gathers. Move the flag first.',
      grow(rectAt(rally), 1),
    );
}

/** The tonnes of ore on some cells, and in the first benches under them. Over many cells it is estimated from a sample. */
function oreUnder(mine: Mine, cells: readonly Level[]): number {
  const { geology } = mine.content;
  const deepest = toMm(BENCHES_BURIED * mine.content.rules.bench);
  const stride = Math.ceil(Math.sqrt(cells.length / ORE_SAMPLES));
  const [under, loose]: Rock[] = [{}, {}];
  for (const { x, y } of cells) {
    addRock(loose, mine.piles.at([x, y])?.rock ?? {});
    const top = heightAt(mine.world.terrain, x, y);
    if (x % stride === 0 && y % stride === 0) addRock(under, knownRock(mine, x, y, top, top - deepest)[0]);
  }
  return Math.round(tonnes(geology, under, 'ore') * stride * stride + tonnes(geology, loose, 'ore'));
}

/** The mouth of the nearest pit, or the first ore body. */
function sourceFor({ world }: Mine, rect: Rect): Plan {
  const mouths = world.pits.filter(({ state }) => state !== 'done').map(({ road }) => road.path[0]);
  const distance = (at: Plan): number => squaredDistance(at, centreOf(rect));
  return mouths.sort((a, b) => distance(a) - distance(b))[0] ?? world.terrain.lode;
}

function roadWarnings({ world }: Mine, design: TipDesign): string[] {
  const isBuried = ({ x, y }: Level): boolean => designedAt(design, x, y) !== UNTOUCHED;
  return world.ramps
    .filter(({ shape, rows }) => tilesOf(shape, rows).some(isBuried))
    .map(({ id }) => `It will bury ramp ${id}.`);
}

function groundWarnings({ world, piles, content }: Mine, rect: Rect): string[] {
  const loose: Rock = {};
  for (const pile of piles.in(rect)) addRock(loose, pile.rock);
  const [all, ore] = [undefined, 'ore' as const].map((only) =>
    Math.round(tonnes(content.geology, loose, only)),
  );
  const hemmed = world.pits.find(
    ({ state, crest }) => state !== 'done' && new Outline(crest).find(grow(rect, PUSHBACK)),
  );
  return [
    ...(all > 0
      ? [`It will put ${grouped(all)} t of rubble out of reach, with ${grouped(ore)} t of ore in it.`]
      : []),
    ...(hemmed ? [`It is so near pit ${hemmed.id} that the pit cannot be pushed back on that side.`] : []),
  ];
}

function refundFor(mine: Mine, closed: Tip): number {
  const { room, capacity } = tipProgress(mine, closed);
  return Math.floor((closed.paid * room) / Math.max(1, capacity));
}

/** Opens a tip or closes it, and returns the way back. What has been tipped stays. */
function setOpen(mine: Mine, label: string, chosen: Tip, isOpen: boolean): Reversal {
  const { world } = mine;
  world.tips = [...world.tips.filter((each) => each !== chosen), ...(isOpen ? [chosen] : [])].sort(
    (a, b) => a.id - b.id,
  );
  unpark(mine);
  mine.emit({ kind: 'changed', rect: chosen.surface.rect });
  return {
    label,
    plan() {
      if (world.tips.includes(chosen) !== isOpen || (!isOpen && byId(world.tips, chosen.id)))
        return undefined;
      if (!isOpen) requireOwnGround(mine, new Outline(cornersAround(chosen.surface.rect)));
      return {
        cost: (isOpen ? -1 : 1) * refundFor(mine, chosen) + 0,
        apply: () => setOpen(mine, label, chosen, !isOpen),
      };
    },
  };
}

export const tip = defineSlowOrder({
  name: 'tip',
  needs: 'dump',
  summary:
    'Marks a rect for waste. Haulers fill any hollow in it, and then heap it up in lifts, with a road up them.',
  params: {
    rect: param.rect,
    width: param.optional(WIDTH),
    as: param.optional(param.machineBody),
    mouth: param.optional(param.place),
    preview: param.flag,
  },
  *planning(mine, { rect: given, as: tier = fleetTier(mine), width: wanted, mouth, preview }) {
    const { rules } = mine.content;
    requireFullMining(mine, 'A tip');
    if (mine.world.tips.length >= MAX_PLANS)
      throw new Refusal(
        'too_many',
        `A site has ${counted(MAX_PLANS, 'tip')} at most. Close one that is full.`,
      );
    const outline = new Outline(cornersAround(cover(given)));
    const { rect } = outline;
    requireOwnGround(mine, outline);
    const isWide =
      2 * rules.bodies[tier].cells > rules.ramp.defaultWidth &&
      Math.min(...sizeOf(rect)) >= ROOM_FOR_WIDE_ROAD;
    const width = wanted ?? (isWide ? 7 : rules.ramp.defaultWidth);
    requireRoadFor(mine, tier, width);
    const design = yield* designTip(mine, { outline, tier, width, source: mouth ?? sourceFor(mine, rect) });
    const levels = levelsIn(design);
    yield;
    const slip = riskOf(mine, levels);
    yield;
    return {
      cost: areaOf(rect) * rules.tip.price,
      warnings: [...riskWarnings(slip), ...roadWarnings(mine, design), ...groundWarnings(mine, rect)],
      capacity: wasteTonnes(mine, design.litres),
      buries: oreUnder(mine, levels),
      height: toMetres(design.levels[design.levels.length - 1] - design.levels[0]),
      design,
      slip,
      preview,
    };
  },
  apply(mine, { design, cost, capacity, buries, height, preview }) {
    const { levels, road, entry } = design;
    const over = Math.round(buries) > 0 ? ` over ${grouped(buries)} t of ore,` : '';
    const summary = `room for ${grouped(capacity)} t,${over} for ${dollars(cost)}.`;
    const facts = {
      capacity,
      buries,
      height,
      entry,
      lifts: levels.length - 1,
      volume: toMetres(design.litres),
    };
    if (preview) return { message: `It would have ${summary}`, ...facts };
    const id = mine.newId();
    const marked: Tip = {
      id,
      levels,
      road,
      entry,
      surface: packDesign(design),
      ramp: mine.newId(),
      received: 0,
      clearingTo: 0,
      paid: cost,
    };
    return {
      message: `Tip ${id}: ${summary}`,
      id,
      ...facts,
      reversal: setOpen(mine, `tip ${id}`, marked, true),
    };
  },
});

export function closeTip(mine: Mine, id: number): Withdrawal | undefined {
  const chosen = byId(mine.world.tips, id);
  if (!chosen) return undefined;
  const back = refundFor(mine, chosen);
  return {
    cost: 0 - back,
    message: `Tip ${id} is closed, with ${dollars(back)} back. What has been tipped stays as ground.`,
    apply: () => setOpen(mine, `closing tip ${id}`, chosen, false),
  };
}
