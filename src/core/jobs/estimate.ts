import { centreOf, type Plan, squaredDistance } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { type CrewKind, MATERIALS } from '../state/content.ts';
import { takersOf } from './cargo.ts';
import { loadingTime, tippingTime } from './load-times.ts';

// How long the present crew would take over some rock, for a quote.

/** The share of its time that a machine is at its work, and not in a queue, moving up or sheltering from a blast. */
const AT_WORK = { digger: 0.42, rig: 0.7 };
/**
 * A hauler's round takes `alone` times as long as on paper, and a share more for each other hauler, by the lanes of the road.
 * These are fitted to the campaign, careers and the `mined` benchmark, whose fleets have up to `mostOthers` others.
 */
const DELAY = { alone: 1.3, twoLanes: 0.15, oneLane: 0.32, mostOthers: 8 };
/** Seconds that a rig takes to get from one hole to the next. */
const MOVING_UP = 2;
/** Loose volume over volume in the ground, of rock in general. */
const SWELL = 1.35;
/** Metres to an outlet, while there is none. */
const USUAL_HAUL = 50;
/** Rise over run of a haul road; and all the fuel that is burnt, over that of straight rounds with full loads. */
const USUAL_SLOPE = 0.38;
const DETOURS = 1.35;

/** The mean of the metres from a place to the nearest outlet for ore, and to the nearest for waste. */
function haulFrom(mine: Mine, mouth: Plan): number {
  const [ore, dumps] = MATERIALS.map((material) => takersOf(mine, material).map(({ rect }) => rect));
  const distances = [ore, [...dumps, ...mine.world.tips.map(({ surface }) => surface.rect)]]
    .filter((rects) => rects.length > 0)
    .map((rects) => Math.sqrt(Math.min(...rects.map((rect) => squaredDistance(centreOf(rect), mouth)))));
  return distances.length > 0 ? distances.reduce((a, b) => a + b) / distances.length : USUAL_HAUL;
}

/** Dollars of fuel to haul so many litres along `climb` metres that rise by `rise`, and on from a place. There must be a hauler. */
export function fuelToHaul(mine: Mine, litres: number, mouth: Plan, climb: number, rise: number): number {
  const haulers = mine.crew('hauler').map((agent) => mine.kindOf(agent));
  const [fuel, capacity] = (['fuel', 'capacity'] as const).map((key) =>
    haulers.reduce((sum, kind) => sum + (kind[key] ?? 0), 0),
  );
  const { doublingSlope } = mine.content.rules.economy;
  // A load doubles the fuel of a metre, so a round is three times the way; and the rise is taken at a usual grade.
  const metres =
    3 * (climb + haulFrom(mine, mouth)) + (2 * rise * USUAL_SLOPE) / (doublingSlope * doublingSlope);
  return (((litres / 1000) * SWELL) / capacity) * (fuel / 100) * metres * DETOURS;
}

/** Ticks to drill, blast and haul so many litres, from `climb` metres down a road of some width that comes out at a place. Undefined if a role is missing. */
export function ticksToMine(
  mine: Mine,
  litres: number,
  mouth: Plan,
  climb: number,
  width?: number,
): number | undefined {
  const { content } = mine;
  const { blast, bench, cells } = content.rules;
  const [haulers, diggers, rigs] = ['hauler', 'digger', 'rig'].map((role) =>
    mine.crew(role).map((agent) => mine.kindOf(agent)),
  );
  if (haulers.length * diggers.length * rigs.length === 0) return undefined;
  const metres = climb * cells.costs.ramp + haulFrom(mine, mouth);
  const sum = (kinds: CrewKind[], rate: (kind: CrewKind) => number): number =>
    kinds.reduce((total, kind) => total + rate(kind), 0);
  const round = (kind: CrewKind): number =>
    (2 * metres) / kind.speed + loadingTime(diggers[0], kind) + tippingTime(kind);
  const others = Math.min(DELAY.mostOthers, haulers.length - 1);
  const delay = ({ body }: CrewKind): number =>
    DELAY.alone +
    others * (width && width < 2 * content.rules.bodies[body].cells ? DELAY.oneLane : DELAY.twoLanes);
  /** Cubic metres a second, as they lay in the ground. */
  const rate = Math.min(
    sum(haulers, (kind) => kind.capacity / (round(kind) * delay(kind))) / SWELL,
    (AT_WORK.digger * sum(diggers, (kind) => kind.rate)) / SWELL,
    AT_WORK.rig *
      sum(rigs, (kind) => (blast.spacing * blast.spacing * bench) / (bench / kind.rate + MOVING_UP)),
  );
  return Math.ceil(litres / 1000 / rate);
}

export function durationText(ticks: number | undefined): string {
  if (ticks === undefined) return 'once there is a rig, a digger and a hauler';
  const minutes = Math.max(1, Math.round(ticks / 60));
  return minutes < 90 ? `in about ${minutes} min` : `in about ${(minutes / 60).toFixed(1)} h`;
}
