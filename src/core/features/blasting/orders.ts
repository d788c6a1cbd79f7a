import { Refusal } from '../../base/refusal.ts';
import { counted, dollars } from '../../base/wording.ts';
import { defineOrder, requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { groupName } from '../../decks/naming.ts';
import { apronOf } from '../../decks/pad.ts';
import {
  cover,
  eachCell,
  grow,
  overlaps,
  type Plan,
  type Rect,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import { Ground, groundAt, heightAt, isSolid } from '../../state/terrain.ts';
import {
  byId,
  type Hole,
  isInstant,
  needById,
  type Pattern,
  type Rock,
  type World,
} from '../../state/world.ts';
import { benchOf } from '../../terrain/earthworks.ts';
import { knownRock, unknownTonnes } from '../../terrain/known.ts';
import { addRock, tonnes } from '../../terrain/rock.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { riskOf, riskWarnings } from '../walls/risk.ts';
import { blastZone, fire, orderedBlasts } from './blast.ts';
import { brokenCells, layOutHoles } from './crater.ts';
import { holeReachTest } from './hole-reach.ts';
import { undermines } from './undermining.ts';

/** The upper quartile, so that a pattern which reaches into a pit widens it and does not deepen it. */
export function collarHeight(mine: Mine, rect: Rect): number {
  const heights: number[] = [];
  eachCell(rect, (x, y) => heights.push(heightAt(mine.world.terrain, x, y)));
  return heights.sort((a, b) => a - b)[Math.floor(heights.length * 0.75)];
}

/** The bench under a pattern, or the one below that if it would make a new pit with no real face on its low side. */
export function nextBench(mine: Mine, rect: Rect): number {
  const { terrain } = mine.world;
  const { rules } = mine.content;
  const floor = 0 - (benchOf(rules, collarHeight(mine, rect)) + 1) * toMm(rules.bench);
  let shallow = false;
  let joins = false;
  eachCell(grow(rect, 2), (x, y) => {
    const above = heightAt(terrain, x, y) - floor;
    if (groundAt(terrain, x, y) === Ground.Natural) shallow ||= above < toMm(rules.ramp.minPitDrop);
    else joins ||= above === 0 && isSolid(terrain, x, y);
  });
  return shallow && !joins ? floor - toMm(rules.bench) : floor;
}

function checkRoom(mine: Mine, rect: Rect): void {
  const { maxSide } = mine.content.rules.blast;
  if (Math.max(rect.x1 - rect.x0, rect.y1 - rect.y0) > maxSide) {
    throw new Refusal('too_large', `A pattern is ${maxSide} m a side at most.`);
  }
  requireGround(mine, rect);
  const plot = mine.structures.plots.find(({ cells }) => overlaps(apronOf(cells), rect));
  if (plot)
    throw new Refusal(
      'under_building',
      `It would undermine ${groupName(mine.content, plot.piece)}.`,
      grow(plot.piece.rect, 0.125),
    );
  const other = mine.world.patterns.find((each) => overlaps(each.rect, rect));
  if (other)
    throw new Refusal('overlap', `It overlaps pattern ${other.id}, which has not been fired.`, other.rect);
}

/** The ramps, dug or only ordered, that a blast would spoil. */
function rampWarnings(mine: Mine, pattern: Pick<Pattern, 'rect' | 'floor'>): string[] {
  return mine.world.ramps.flatMap((ramp) => {
    const { shape, rows } = ramp.work ?? ramp;
    const harm = undermines(mine, pattern, shape, rows);
    if (!harm) return [];
    return `The blast ${harm === 'road' ? 'may cut' : 'will drop the floor at the foot of'} ramp ${ramp.id}.`;
  });
}

function holeWarnings(mine: Mine, holes: readonly Plan[]): string[] {
  if (isInstant(mine.world)) return [];
  const canDrill = holeReachTest(mine, 'rig');
  const missed = holes.filter((at) => !canDrill(at)).length;
  const buried = holes.filter((at) => mine.piles.at(at)).length;
  return [
    missed > 0 && `No drill rig can reach ${counted(missed, 'hole')}.`,
    buried > 0 && `Rubble covers ${counted(buried, 'hole')}, and must be hauled away first.`,
  ].filter((warning) => warning !== false);
}

export const drill = defineOrder({
  name: 'drill',
  needs: 'drill',
  summary: 'Marks a drill pattern, down to the next bench unless a depth is given.',
  params: { rect: param.rect, depth: param.optional(param.number(0, 1000, 'D')) },
  plan(mine, args) {
    const { terrain } = mine.world;
    const { rules, geology } = mine.content;
    const rect = cover(args.rect);
    checkRoom(mine, rect);
    if (
      args.depth !== undefined &&
      (args.depth < rules.ramp.minPitDrop || args.depth > rules.blast.maxDepth)
    ) {
      throw new Refusal(
        'bad_depth',
        `A blast is from ${rules.ramp.minPitDrop} to ${rules.blast.maxDepth} m deep.`,
      );
    }
    const floor = args.depth ? collarHeight(mine, rect) - toMm(args.depth) : nextBench(mine, rect);
    if (floor <= terrain.base)
      throw new Refusal('bad_depth', `The rock ends at ${toMetres(terrain.base)} m.`);
    const holes = layOutHoles(terrain, rect, floor, rules.blast.spacing);
    const rock: Rock = {};
    let unseen = 0;
    const broken = brokenCells(terrain, rect, rect, floor);
    for (const [x, y] of broken) {
      const [known, rest] = knownRock(mine, x, y, heightAt(terrain, x, y), floor);
      addRock(rock, known);
      unseen += rest;
    }
    const levels = broken.map(([x, y]) => ({ x, y, height: floor }));
    const slip = riskOf(mine, levels, orderedBlasts(mine));
    return {
      cost: holes.length * rules.blast.pricePerHole,
      warnings: [...riskWarnings(slip), ...rampWarnings(mine, { rect, floor }), ...holeWarnings(mine, holes)],
      slip,
      rect,
      floor,
      holes,
      rock,
      ore: tonnes(geology, rock, 'ore'),
      waste: tonnes(geology, rock, 'waste'),
      unknown: unknownTonnes(mine.content, unseen),
    };
  },
  apply(mine, { rect, floor, holes, cost, ore, waste, unknown }) {
    const state = isInstant(mine.world) ? 'charged' : 'planned';
    const id = mine.newId();
    const pattern: Pattern = {
      id,
      rect,
      floor,
      holes: holes.map((at) => ({ at, state })),
      state: 'open',
      fuse: 0,
    };
    mine.world.patterns.push(pattern);
    reshaped(mine, rect);
    const message = `Pattern ${id}: ${counted(holes.length, 'hole')} for ${dollars(cost)}.`;
    const reversal = patternWithdrawal(
      mine,
      pattern,
      `pattern ${id}`,
      state === 'charged' ? cost : undefined,
    );
    return { message, id, holes: holes.length, floor: toMetres(floor), ore, waste, unknown, reversal };
  },
});

export function isCharged(hole: Hole): boolean {
  return hole.state === 'charged';
}

/** Whether nothing is wanted but the player's word. */
export function awaitsFiring({ state, holes, shot }: Pattern): boolean {
  return !shot && state === 'open' && holes.every(isCharged);
}

export function awaitsFiringText({ id }: Pattern): string {
  return `Pattern ${id} is charged, and waits to be fired.`;
}

/** What comes back for holes that are given up: the whole price of those not yet drilled. */
function holeRefund(mine: Mine, holes: readonly Hole[]): number {
  return holes.filter((hole) => hole.state === 'planned').length * mine.content.rules.blast.pricePerHole;
}

/** Takes a pattern away, in a way that can itself be taken back. It gives back `refund`, or the price of the holes not drilled. */
function patternWithdrawal(mine: Mine, pattern: Pattern, label: string, refund?: number): Reversal {
  const { world } = mine;
  const restoration = (slot: number, cost: number): Reversal => ({
    label,
    plan() {
      checkRoom(mine, pattern.rect);
      const apply = (): Reversal => {
        world.patterns.splice(slot, 0, pattern);
        if (pattern.state === 'clearing') pattern.state = 'armed';
        reshaped(mine, pattern.rect);
        return patternWithdrawal(mine, pattern, label, refund);
      };
      return { cost, apply };
    },
  });
  return {
    label,
    plan() {
      const slot = world.patterns.indexOf(pattern);
      const back = refund ?? holeRefund(mine, pattern.holes);
      const apply = (): Reversal => {
        world.patterns.splice(slot, 1);
        reshaped(mine, pattern.rect);
        return restoration(slot, back);
      };
      return slot < 0 ? undefined : { cost: 0 - back, apply };
    },
  };
}

function refuseIfShot({ world }: Mine, id: number | undefined): void {
  const owner = byId(world.patterns, id ?? 0)?.shot?.owner;
  if (owner === undefined) return;
  const name = `${byId(world.pits, owner) ? 'pit' : 'ramp'} ${owner}`;
  throw new Refusal(
    'part_of_plan',
    `Pattern ${id} is part of ${name}. The crew fires it, and it stops when ${name} does.`,
  );
}

function chosenPatterns(mine: Mine, id: number | undefined): Pattern[] {
  const patterns = mine.world.patterns.filter(({ shot }) => !shot);
  refuseIfShot(mine, id);
  if (patterns.length === 0 && mine.world.patterns.length > 0)
    throw new Refusal('nothing_to_blast', 'The crew fires its own patterns, and you have marked none.');
  if (patterns.length === 0)
    throw new Refusal('nothing_to_blast', 'There is no drill pattern. Mark one first.');
  if (id === undefined) return [...patterns];
  return [needById(patterns, id, 'pattern')];
}

/** Puts patterns that have not fired into some states, and returns the way back. */
function arming(world: World, states: ReadonlyMap<Pattern, Pattern['state']>): Reversal {
  const before = new Map([...states.keys()].map((pattern) => [pattern, pattern.state]));
  // A warning that has been called off is sounded again from its start.
  for (const [pattern, state] of states) pattern.state = state === 'clearing' ? 'armed' : state;
  return {
    label: 'the blast',
    plan: () =>
      [...states.keys()].every((pattern) => world.patterns.includes(pattern))
        ? { cost: 0, apply: () => arming(world, before) }
        : undefined,
  };
}

export const blast = defineOrder({
  name: 'blast',
  needs: 'nothing',
  summary:
    'Fires a pattern, or all of them, once charged and clear. With now, gives up the holes not yet charged.',
  params: { id: param.optional(param.id), now: param.flag },
  plan(mine, { id, now }) {
    const patterns = chosenPatterns(mine, id);
    const bare = now && patterns.find((pattern) => !pattern.holes.some(isCharged));
    if (bare) throw new Refusal('not_charged', `No hole of pattern ${bare.id} is charged yet.`, bare.rect);
    const refund = now
      ? holeRefund(
          mine,
          patterns.flatMap((pattern) => pattern.holes),
        )
      : 0;
    const warnings = [...new Set(patterns.flatMap((pattern) => rampWarnings(mine, pattern)))];
    return { cost: 0 - refund, warnings, patterns, now };
  },
  apply(mine, { patterns, now }) {
    const { world } = mine;
    const unarmed = patterns.filter(({ state }) => state !== 'clearing');
    const reversal = arming(world, new Map(unarmed.map((pattern) => [pattern, 'armed'])));
    let fired = 0;
    for (const pattern of patterns) {
      if (now) {
        pattern.holes = pattern.holes.filter(isCharged);
        reshaped(mine, pattern.rect);
      }
      const zone = blastZone(mine, pattern);
      if (!isInstant(world) || world.agents.some((agent) => mine.isInside(agent, zone))) continue;
      fire(mine, pattern);
      fired++;
    }
    const waiting = patterns.length - fired;
    const message =
      waiting > 0 ? `${counted(waiting, 'pattern')} will fire once charged and clear.` : 'Fired.';
    return { message, fired, waiting, reversal: now || fired > 0 ? undefined : reversal };
  },
});

export function cancelPattern(mine: Mine, id: number): Withdrawal | undefined {
  const pattern = byId(mine.world.patterns, id);
  refuseIfShot(mine, id);
  return pattern && patternWithdrawal(mine, pattern, `cancelling pattern ${id}`).plan();
}
