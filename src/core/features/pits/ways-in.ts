import { leastFirst } from '../../base/choosing.ts';
import { Refusal } from '../../base/refusal.ts';
import { cellOf, centreOf, type Point, squaredDistance, toMetres, toMm } from '../../geometry/plane.ts';
import { takersOf } from '../../jobs/cargo.ts';
import type { Mine } from '../../sim/mine.ts';
import { byNeeds } from '../../state/bodies.ts';
import type { Pit, Tier } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import { type Gate, Outline } from '../../terrain/outline.ts';
import { approachTo, isOpenTo } from '../plans/access.ts';
import type { PitBrief } from './brief.ts';

// Where a pit's road may begin.

/** Metres between the places on a crest at which its road may begin, and between two that are tried. */
const MOUTHS = { spacing: 2, apart: 14 };
/** Mouths that are tried: for a new pit, and for a pushback, whose road has only a strip of rock to lie in. */
const TRIES = { fresh: 3, pushback: 10 };
/** Metres of height that are as bad, in a mouth, as a metre more of haul. */
const CLIMB = 0.1;

/** The gates that a tier can get to. */
function openGates(mine: Mine, outline: Outline, tier: Tier): Gate[] {
  const gates = outline.gates(MOUTHS.spacing).filter((gate) => isOpenTo(mine, tier, approachTo(gate)));
  if (gates.length > 0) return gates;
  const name = mine.content.rules.bodies[tier].name.toLowerCase();
  throw new Refusal('unreachable', `No ${name} machine can get to any part of its crest.`, outline.rect);
}

export function groundAtGate({ world }: Mine, gate: Gate): number {
  return heightAt(world.terrain, ...cellOf([gate.at[0] - gate.inward[0], gate.at[1] - gate.inward[1]]));
}

/** The bench level that is nearest the lowest part of a crest. */
export function datumOf(mine: Mine, outline: Outline, tier: Tier): number {
  const bench = toMm(mine.content.rules.bench);
  return (
    Math.round(Math.min(...openGates(mine, outline, tier).map((gate) => groundAtGate(mine, gate))) / bench) *
      bench +
    0
  );
}

/** The gates to try, the best first: the player's own; or low, near the crusher and the tip, and, in a pushback, where the most rock is taken. */
function mouthsFor(mine: Mine, { outline, tier, mouth, old }: PitBrief): Gate[] {
  const gates = openGates(mine, outline, tier);
  if (mouth) return [...leastFirst(gates, ({ at }) => squaredDistance(at, mouth))].slice(0, TRIES.fresh);
  const outlets = [
    takersOf(mine, 'ore').map(({ rect }) => centreOf(rect)),
    mine.world.tips.map(({ entry }) => entry),
  ];
  const haul = ({ at }: Gate): number =>
    outlets.reduce(
      (sum, places) =>
        sum +
        Math.sqrt(
          Math.min(
            ...(places.length > 0 ? places : [mine.world.rally]).map((place) => squaredDistance(at, place)),
          ),
        ),
      0,
    ) / 2;
  const oldCrest = old && new Outline(old.crest);
  const depthOfRock = ({ at, inward }: Gate): number =>
    [4, 8, 12, 16, 20].filter(
      (metres) => !oldCrest?.holds(...cellOf([at[0] + inward[0] * metres, at[1] + inward[1] * metres])),
    ).length;
  const chosen: Gate[] = [];
  const score = (gate: Gate): number =>
    toMetres(groundAtGate(mine, gate)) + CLIMB * haul(gate) - 5 * depthOfRock(gate);
  for (const gate of leastFirst(gates, score)) {
    if (chosen.every(({ at }) => squaredDistance(at, gate.at) >= MOUTHS.apart * MOUTHS.apart))
      chosen.push(gate);
    if (chosen.length === (old ? TRIES.pushback : TRIES.fresh)) break;
  }
  return chosen;
}

/** Whether most of an old road would still lie against a wall. If not, it would be left standing on a rib. */
function liesInWall({ outline }: PitBrief, old: Pit): boolean {
  const before = new Outline(old.crest).gates(MOUTHS.spacing);
  const points = (old.road.curve as Point[]).filter((_, n) => n % 4 === 0);
  const pushed = points.filter(([x, y]) => {
    const [{ at, inward }] = leastFirst(before, (gate) =>
      squaredDistance(gate.at, [toMetres(x), toMetres(y)]),
    );
    return outline.holds(...cellOf([at[0] - 3 * inward[0], at[1] - 3 * inward[1]]));
  });
  return pushed.length <= points.length / 5;
}

/** The gates to try in turn, with `undefined` for keeping the old pit's road. */
export function waysIn(mine: Mine, brief: PitBrief): (Gate | undefined)[] {
  const { old, width, tier, mouth, outline } = brief;
  const canKeep = old && !mouth && old.road.width === width && byNeeds(mine.content, old.tier, tier) >= 0;
  if (canKeep && JSON.stringify(outline.corners) === JSON.stringify(old.crest)) return [undefined];
  const gates = mouthsFor(mine, brief);
  return canKeep ? (liesInWall(brief, old) ? [undefined, ...gates] : [...gates, undefined]) : gates;
}
