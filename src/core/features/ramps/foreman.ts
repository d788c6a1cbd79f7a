import { STEPS_PER_TICK } from '../../base/limits.ts';
import { attempt, Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import { counted, dollars } from '../../base/wording.ts';
import { defineOrder, obey } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { setting } from '../../commands/undo.ts';
import { type Plan, squaredDistance } from '../../geometry/plane.ts';
import { takersOf } from '../../jobs/cargo.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BodyId } from '../../state/content.ts';
import { blastingFor, lackForBlasting } from './assessment.ts';
import { buildRamp, isDiggable } from './orders.ts';
import { siteKey } from './road-layouts.ts';
import { type Offer, orderFor, planRoads } from './road-planner.ts';
import { isStalled } from './stalls.ts';
import { strandedFloors } from './stranded-floors.ts';

/** Steps before each round over which its planning is spread, and the pieces of it done in each. */
const LEAD = { steps: 60, pieces: 3 };

interface Conclusion {
  at: Plan;
  jobs: number;
  outcome: Offer | Refusal;
}

interface Study {
  /** All that the conclusion depends on. */
  key: string;
  layout: number;
  task: Resumable<Conclusion>;
  /** How many pieces of it have been done. */
  pieces: number;
  conclusion?: Conclusion;
}

/** Planning is a pure function of the world, so this cache changes no result: it only saves planning the same world twice. */
const STUDY = (): { current?: Study; preparedAt?: string; preparedFor?: number } => ({});

/** The tier of the vehicle that finds ramps hardest. */
function leastAble(mine: Mine): BodyId | undefined {
  const { bodies } = mine.content.rules;
  const tiers = mine.world.agents.map((agent) => mine.kindOf(agent).body).filter((body) => body !== 'walker');
  return tiers.sort((a, b) => bodies[a].degrees - bodies[b].degrees)[0];
}

function middleOf(floor: readonly Plan[]): Plan {
  const mean = (axis: number): number => floor.reduce((sum, at) => sum + at[axis], 0) / floor.length;
  const centre: Plan = [mean(0), mean(1)];
  return floor.reduce((best, at) =>
    squaredDistance(at, centre) < squaredDistance(best, centre) ? at : best,
  );
}

/** The first floor that can be planned; if none can, why not the largest. */
function* study(mine: Mine, floors: { at: Plan; jobs: number }[], body: BodyId): Resumable<Conclusion> {
  const refused: Conclusion[] = [];
  for (const floor of floors) {
    const offers = yield* planRoads(mine, floor.at, body, ['cheapest']);
    if (!(offers instanceof Refusal)) return { ...floor, outcome: offers[0] };
    refused.push({ ...floor, outcome: offers });
  }
  return refused[0];
}

/** The study of the world as it is now, begun afresh only if something has changed; undefined if there is nothing to plan. */
function currentStudy(mine: Mine): Study | undefined {
  const { world, nav } = mine;
  const body = leastAble(mine);
  if (!body || world.ramps.some((ramp) => ramp.work && !isStalled(mine, ramp, ramp.work))) return undefined;
  const floors = strandedFloors(mine, body).map((floor) => ({ at: middleOf(floor), jobs: floor.length }));
  if (floors.length === 0) return undefined;
  const key = JSON.stringify([siteKey(mine), body, floors]);
  const held = mine.caches.get(STUDY);
  if (held.current?.key !== key)
    held.current = { key, layout: nav.layout, task: study(mine, floors, body), pieces: 0 };
  return held.current;
}

/** Cash that the foreman leaves alone: so much a head, and the price of a crusher until there is one. */
function reserve(mine: Mine): number {
  const { rules, blueprints } = mine.content;
  const outlet =
    takersOf(mine, 'ore').length > 0
      ? undefined
      : Object.values(blueprints).find(({ takes }) => takes === 'ore');
  return mine.roster.headcount * rules.foreman.reservePerHead + (outlet?.price ?? 0);
}

function act(mine: Mine, { at, jobs, outcome }: Conclusion): string {
  const tier = mine.content.rules.bodies[leastAble(mine) as BodyId].name.toLowerCase();
  const why = `${counted(jobs, 'job')} at ${at} ${jobs === 1 ? 'is' : 'are'} out of reach of the ${tier} machines`;
  if (outcome instanceof Refusal) return `${why}, and I have no road to offer. ${outcome.message}`;
  if (!isDiggable(mine, outcome.shape))
    return `${why}, and there is no digger that could cut a road to them.`;
  const lack = blastingFor(mine, outcome.shape) > 0 && lackForBlasting(mine);
  if (lack) return `${why}. A road to them has to be blasted and hauled, and there is no ${lack}.`;
  if (mine.world.cash - outcome.cost < reserve(mine)) {
    return `${why}. A road costs ${dollars(outcome.cost)}, and I keep ${dollars(reserve(mine))} in hand, so it must wait.`;
  }
  const reply = attempt(() => obey(mine, buildRamp, orderFor(outcome.shape), false));
  return `${why}, so I ${reply instanceof Refusal ? 'tried to order' : 'ordered'} the cheapest road. ${reply.message}`;
}

/** Rubble that no road could be planned to for a long time is left out of the reckoning, until some ramp is ordered. */
function abandonIfHopeless(mine: Mine, { outcome }: Conclusion): void {
  const { world } = mine;
  const { everyTicks, abandonTicks } = mine.content.rules.foreman;
  world.foreman.baffled = outcome instanceof Refusal ? world.foreman.baffled + everyTicks : 0;
  if (world.foreman.baffled < abandonTicks) return;
  world.foreman.baffled = 0;
  for (const at of strandedFloors(mine, leastAble(mine) as BodyId).flat()) {
    const pile = mine.piles.at(at);
    if (pile) pile.abandoned = true;
  }
}

/** Steps from one to the foreman's next round; undefined if there is no foreman. */
function stepsToRound({ world, content }: Mine, step: number): number | undefined {
  const period = content.rules.foreman.everyTicks * STEPS_PER_TICK;
  return world.options.progression && world.foreman.on ? (period - (step % period)) % period : undefined;
}

/** Does a piece of a study that is behind its time, so many steps before the round, and returns whether it was. A study of an old world is left. */
function catchUp({ nav }: Mine, current: Study | undefined, due: number): boolean {
  if (current?.layout !== nav.layout || current.conclusion) return false;
  if (due > 0 && current.pieces >= LEAD.pieces * (LEAD.steps - due)) return false;
  const piece = current.task.next();
  current.pieces++;
  if (piece.done) current.conclusion = piece.value;
  return true;
}

/**
 * Does a piece of the planning that the next step would otherwise do all at once, and returns whether there was any.
 * It changes nothing, so a page can spread the work over frames before it takes the step.
 */
export function prepareForeman(mine: Mine): boolean {
  const { world, journal, nav } = mine;
  const due = stepsToRound(mine, world.step + 1);
  if (world.options.mode !== 'play' || due === undefined || due > LEAD.steps) return false;
  const held = mine.caches.get(STUDY);
  const moment = `${world.step} ${journal.orders} ${nav.revision}`;
  if (held.preparedAt === moment || (due > 0 && due < LEAD.steps)) return catchUp(mine, held.current, due);
  Object.assign(held, { current: currentStudy(mine), preparedAt: moment, preparedFor: world.step + 1 });
  return true;
}

/** On a progression site, orders a road to the largest floor of stranded work, one road at a time. */
export function stepForeman(mine: Mine): void {
  const { foreman, step } = mine.world;
  const due = stepsToRound(mine, step);
  if (due === undefined || due > LEAD.steps) return;
  const held = mine.caches.get(STUDY);
  const looksAgain = due === 0 || (due === LEAD.steps && held.preparedFor !== step);
  const current = looksAgain ? currentStudy(mine) : held.current;
  while (catchUp(mine, current, due));
  if (due > 0 || !current?.conclusion) return;
  abandonIfHopeless(mine, current.conclusion);
  const note = `Foreman: ${act(mine, current.conclusion)}`;
  if (note !== foreman.note) mine.emit({ kind: 'foreman', at: current.conclusion.at, message: note });
  foreman.note = note;
}

export const switchForeman = defineOrder({
  name: 'foreman',
  needs: 'nothing',
  summary: 'Switches the foreman, who orders roads to stranded work on a progression site.',
  params: { state: param.bare(param.onOff) },
  plan: (mine, { state }) => ({
    cost: 0,
    on: state === 'on',
    warnings:
      state === 'on' && !mine.world.options.progression
        ? ['The foreman works only on a progression site.']
        : [],
  }),
  apply(mine, { on }) {
    const { foreman } = mine.world;
    return {
      message: `The foreman is ${on ? 'on' : 'off'}.`,
      reversal: setting('switching the foreman', on, foreman.on, (wanted) =>
        Object.assign(foreman, { on: wanted }),
      ),
    };
  },
});
