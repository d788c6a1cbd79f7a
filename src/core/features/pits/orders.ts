import { MAX_PLANS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import { counted, dollars } from '../../base/wording.ts';
import { defineOrder, defineSlowOrder, type Quote } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { requireFullMining } from '../../commands/permission.ts';
import { setting } from '../../commands/undo.ts';
import { contains, cover, grow, type Plan, type Rect, rectAt, toMetres, toMm } from '../../geometry/plane.ts';
import { durationText } from '../../jobs/estimate.ts';
import { designedAt, packDesign, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pit } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import { isInstant, needById } from '../../state/world.ts';
import { cornersAlong, cornersAround, Outline } from '../../terrain/outline.ts';
import { tilesOf } from '../../terrain/ramp-layout.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
import { blastingPrice, dropShots } from '../blasting/shots.ts';
import { fleetTier, requireClear, requireRoadFor } from '../plans/access.ts';
import { WIDTH } from '../ramps/orders.ts';
import { roomForWaste } from '../tips/filling.ts';
import type { PitBrief, PitDesign } from './brief.ts';
import { designPit } from './design.ts';
import { requireHillsInReach } from './hills.ts';
import { strandedPlantWarning } from './kept-plant.ts';
import { stamp } from './mining.ts';
import { datumOf } from './ways-in.ts';
import { refundFor, replacePit } from './withdrawal.ts';
import { rockText, runningCostOf, ticksForPit, type Yield, yieldOf } from './yield.ts';

export interface PitQuote extends Quote, Yield {
  brief: PitBrief;
  design: PitDesign;
  /** How long the present crew would take; undefined if it lacks a role. */
  ticks?: number;
  /** The wages and fuel of that time, roughly. Undefined also where none are paid. */
  running?: number;
  /** Whether it is cut at once. */
  isStamped: boolean;
}

const PLAN_PARAMS = {
  rect: param.optional(param.rect),
  round: param.flag,
  path: param.optional(param.places),
  width: param.optional(WIDTH),
  as: param.optional(param.machineBody),
  mouth: param.optional(param.place),
  later: param.flag,
  preview: param.flag,
};
const DEPTH = param.number(1, 200, 'D');

function cornersOf({
  rect,
  round,
  path,
}: {
  rect?: Rect;
  round?: boolean;
  path?: Plan[];
}): Plan[] | undefined {
  if (path && (rect || round))
    throw new Refusal('bad_argument', 'Give either a rect, which may be round, or a path.');
  if (round && !rect) throw new Refusal('missing_argument', 'A round outline needs the rect that it fills.');
  return path ? cornersAlong(path) : rect && cornersAround(cover(rect), round);
}

/** The level that lies a depth under another, taken down to a whole bench. */
function floorUnder({ world, content }: Mine, datum: number, depth: number): number {
  const bench = toMm(content.rules.bench);
  const floor = datum - Math.ceil(toMm(depth) / bench) * bench;
  if (floor <= world.terrain.base)
    throw new Refusal('bad_depth', `The rock ends at ${toMetres(world.terrain.base)} m.`);
  return floor;
}

/** Refuses an outline that shares ground with a tip, or with another pit that is being mined. */
export function requireOwnGround(mine: Mine, outline: Outline, own?: Pit): void {
  requireClear(mine, outline, own && new Outline(own.crest));
  for (const { id, surface } of mine.world.tips) {
    const at = outline.find(surface.rect);
    if (at)
      throw new Refusal('overlap', `It takes in tip ${id}. Close the tip to dig there.`, grow(rectAt(at), 1));
  }
  for (const other of mine.world.pits.filter((each) => each.id !== own?.id && each.state !== 'done')) {
    const crest = new Outline(other.crest);
    const at = outline.find(crest.rect, (x, y) => crest.holds(x, y));
    if (at)
      throw new Refusal(
        'overlap',
        `It overlaps pit ${other.id}. Push that back instead.`,
        grow(rectAt(at), 1),
      );
  }
}

function warningsFor(mine: Mine, brief: PitBrief, design: PitDesign, wasteLitres: number): string[] {
  const { old } = brief;
  const { world, content } = mine;
  const isCut = ({ x, y }: { x: number; y: number }): boolean => {
    const height = designedAt(design, x, y);
    return height !== UNTOUCHED && height < heightAt(world.terrain, x, y);
  };
  const cut = world.ramps.find(({ id, shape, rows }) => id !== old?.ramp && tilesOf(shape, rows).some(isCut));
  const fleet = content.rules.bodies[fleetTier(mine)];
  const [x, y] = world.rally;
  const share = roomForWaste(mine) / wasteLitres;
  return [
    cut && `It cuts through ramp ${cut.id}.`,
    strandedPlantWarning(mine, brief, design),
    !design.takesFleet &&
      `Your ${fleet.name.toLowerCase()} machines could not get to the bottom of its road.`,
    contains(design.rect, x, y) &&
      isCut({ x, y }) &&
      'The flag is inside it, so idle crew will gather in the pit.',
    share < 1 &&
      world.options.mode !== 'edit' &&
      (share > 0
        ? `The tips have room for ${Math.floor(100 * share)}% of its waste.`
        : 'Its waste will need a tip.'),
  ].filter((warning) => typeof warning === 'string');
}

function* quotePit(
  mine: Mine,
  brief: PitBrief,
  { preview, later }: { preview?: boolean; later?: boolean },
): Resumable<PitQuote> {
  const design = yield* designPit(mine, brief);
  yield;
  const isStamped = isInstant(mine.world) && !later;
  if (!isStamped) requireHillsInReach(mine, design, brief.tier);
  yield;
  const rock = yieldOf(mine, design);
  if (rock.litres === 0)
    throw new Refusal('no_change', 'All of that has been mined already.', brief.outline.rect);
  const price = blastingPrice(mine, rock.litres);
  return {
    cost: price - refundFor(mine, brief.old),
    warnings: warningsFor(mine, brief, design, rock.wasteLitres),
    ticks: ticksForPit(mine, rock, design.road, design.rect),
    running: runningCostOf(mine, rock, design.road, design.rect),
    ...{ isStamped, preview, brief, design, ...rock },
  };
}

/** Tonnes of waste for each of ore, to a tenth; null with no ore. */
export function stripRatioOf({ ore, waste }: Pick<Yield, 'ore' | 'waste'>): number | null {
  return ore > 0 ? Math.round((10 * waste) / ore) / 10 : null;
}

function applyPit(mine: Mine, planned: PitQuote) {
  const { brief, design, cost, ore, waste, worth, unknown, litres, ticks, preview, isStamped } = planned;
  const { old, datum, tier, outline } = brief;
  const { levels, road, floor } = design;
  const depth = toMetres(datum - brief.floor);
  const benches = `${levels.length} ${levels.length === 1 ? 'bench' : 'benches'}`;
  const summary = `${benches}, ${depth} m deep, with ${rockText(planned)}, for ${dollars(cost)}`;
  const facts = {
    ...{
      ore,
      waste,
      worth,
      unknown,
      depth,
      floor,
      benches: levels.length,
      stripRatio: stripRatioOf(planned),
      ticks: ticks ?? null,
      running: planned.running ?? null,
    },
    ...{ volume: toMetres(litres), mouth: road.path[0], length: rampLength(road), width: road.width },
  };
  if (preview) return { message: `It would be ${summary}.`, ...facts };
  const id = old?.id ?? mine.newId();
  const next: Pit = {
    ...{ id, crest: [...outline.corners], datum, tier, levels, road, litres },
    surface: packDesign(design),
    ramp: old && design.keepsRoad ? old.ramp : mine.newId(),
    state: old?.state === 'paused' ? 'paused' : 'mining',
    urgent: old?.urgent ?? false,
    paid: cost + refundFor(mine, old),
  };
  const reversal = replacePit(mine, old ? `the pushback of pit ${id}` : `pit ${id}`, old, next);
  if (isStamped) stamp(mine, next);
  const message = `Pit ${id}: ${summary}.${isStamped ? '' : ` It will be mined out ${durationText(ticks)}.`}`;
  return { message, id, ramp: next.ramp, ...facts, reversal: isStamped ? undefined : reversal };
}

export const pit = defineSlowOrder({
  name: 'pit',
  needs: 'pit',
  summary:
    'Plans a pit inside an outline, with benches and a haul road, which the crew then mines. Where building is instant it is cut at once, unless it is for later.',
  params: { depth: DEPTH, ...PLAN_PARAMS },
  *planning(mine, args) {
    requireFullMining(mine, 'A pit plan');
    const corners = cornersOf(args);
    if (!corners) throw new Refusal('missing_argument', 'pit needs a rect or a path for its crest.');
    if (mine.world.pits.length >= MAX_PLANS)
      throw new Refusal('too_many', `A site has ${counted(MAX_PLANS, 'pit plan')} at most.`);
    const outline = new Outline(corners);
    const { as: tier = fleetTier(mine), width = mine.content.rules.ramp.defaultWidth, mouth } = args;
    requireRoadFor(mine, tier, width);
    requireOwnGround(mine, outline);
    const datum = datumOf(mine, outline, tier);
    return yield* quotePit(
      mine,
      { outline, datum, floor: floorUnder(mine, datum, args.depth), width, tier, mouth },
      args,
    );
  },
  apply: applyPit,
});

export const pushback = defineSlowOrder({
  name: 'pushback',
  needs: 'pit',
  summary:
    'Widens a pit to a new outline, takes it deeper, or both. A way to its floor stays open throughout.',
  params: { id: param.id, depth: param.optional(DEPTH), ...PLAN_PARAMS },
  *planning(mine, args) {
    const old = needById(mine.world.pits, args.id, 'pit');
    const corners = cornersOf(args);
    if (!corners && args.depth === undefined && !args.width && !args.as && !old.stopped)
      throw new Refusal('missing_argument', 'A pushback needs a new outline, depth or road.');
    const [before, outline] = [new Outline(old.crest), new Outline(corners ?? old.crest)];
    // The cells at the edge of a round outline come and go as it grows to one side.
    const left = before.find(before.rect, (x, y) => !outline.find(grow(rectAt([x, y]), 2)));
    if (left)
      throw new Refusal(
        'not_wider',
        `A pushback must take in all of pit ${old.id}, and this leaves out ${left}.`,
        grow(rectAt(left), 1),
      );
    const { datum, levels } = old;
    const floor = args.depth === undefined ? levels[levels.length - 1] : floorUnder(mine, datum, args.depth);
    if (floor > levels[levels.length - 1])
      throw new Refusal(
        'bad_depth',
        `Pit ${old.id} is planned ${toMetres(datum - levels[levels.length - 1])} m deep already.`,
      );
    const { as: tier = old.tier, width = old.road.width, mouth } = args;
    const isSameRoad = tier === old.tier && width === old.road.width && !mouth;
    if (!corners && floor === levels[levels.length - 1] && isSameRoad && !old.stopped)
      throw new Refusal('no_change', `Pit ${old.id} is planned to that depth already.`);
    requireRoadFor(mine, tier, width);
    requireOwnGround(mine, outline, old);
    return yield* quotePit(mine, { outline, datum, floor, width, tier, mouth, old }, args);
  },
  apply: applyPit,
});

export const setPit = defineOrder({
  name: 'set_pit',
  needs: 'nothing',
  summary: 'Pauses the drilling and blasting of a pit, or has the crew work there before anywhere else.',
  params: { id: param.id, paused: param.optional(param.onOff), priority: param.optional(param.onOff) },
  plan({ world }, { id, paused, priority }) {
    const chosen = needById(world.pits, id, 'pit');
    if (!paused && !priority)
      throw new Refusal('missing_argument', 'set_pit needs paused or priority, on or off.');
    if (paused && (chosen.state === 'done' || chosen.state === 'hauling'))
      throw new Refusal('finished', `Pit ${id} has no blasting in hand.`);
    const state = paused ? (paused === 'on' ? 'paused' : 'mining') : chosen.state;
    return {
      cost: 0,
      chosen,
      wanted: { state, urgent: priority ? priority === 'on' : chosen.urgent } as const,
    };
  },
  apply(mine, { chosen, wanted }) {
    const { id, state, urgent } = chosen;
    const reversal = setting(`the change to pit ${id}`, wanted, { state, urgent }, (value) => {
      Object.assign(chosen, value);
      if (chosen.state === 'paused') dropShots(mine, id);
    });
    const doing = { mining: 'being mined', paused: 'paused', hauling: 'being hauled out', done: 'mined out' }[
      wanted.state
    ];
    return { message: `Pit ${id} is ${doing}${wanted.urgent ? ', and comes first' : ''}.`, reversal };
  },
});
