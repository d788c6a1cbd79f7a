import { STEPS_PER_TICK } from '../../base/limits.ts';
import { clockText, counted, dollars, grouped, placeText } from '../../base/wording.ts';
import { bodyName } from '../../decks/naming.ts';
import { homeOf } from '../../jobs/parking.ts';
import type { Mine } from '../../sim/mine.ts';
import { pointAt } from '../../sim/places.ts';
import { canBeWon, type Goal } from '../../state/brief.ts';
import type { BodyId, Content } from '../../state/content.ts';
import { PERIOD, ticksIn } from '../../state/flow.ts';
import type { World } from '../../state/world.ts';
import { tonnes, tonnesSold } from '../../terrain/rock.ts';
import { capacityOf } from '../camp/fixtures.ts';
import { contractsOf } from './contracts.ts';
import { costPerTonne, sampleOf } from './costs.ts';
import { depthDriven } from './depth.ts';

/** "people", "tier 2" or "the titan": a numbered class takes no article. */
function travellerName(content: Content, body: BodyId): string {
  const name = bodyName(content, body);
  return body === 'walker' || /\d$/.test(name) ? name : `the ${name}`;
}

export function goalText({ content }: Pick<Mine, 'content'>, goal: Goal): string {
  switch (goal.kind) {
    case 'ore':
      return `Sell ${goal.tonnes.toLocaleString('en-US')} t of ore`;
    case 'cash':
      return `Have ${dollars(goal.dollars)}`;
    case 'time':
      return `Finish within ${clockText(goal.ticks)}`;
    case 'cost':
      return `Spend at most $${goal.perTonne.toFixed(2)} a tonne`;
    case 'depth':
      return `Open a road to ${goal.metres} m down`;
    case 'rate':
      return `Sell ${grouped(goal.perMinute)} t a minute for three minutes`;
    case 'waste':
      return `Haul away ${goal.tonnes.toLocaleString('en-US')} t of waste`;
    case 'beds':
      return `Have ${counted(goal.count, 'bed')}`;
    case 'morale':
      return `Have morale at ${goal.points}`;
    case 'reach':
      return `Open a way to ${placeText(goal.at)} for ${travellerName(content, goal.as)}`;
  }
}

/** The map marks a place that must be reached, and shows no coordinates. Only several places need them, to be told apart. */
export function shownGoalText(mine: Mine, goal: Goal): string {
  const { goals, stars } = mine.world.brief;
  const text = goalText(mine, goal);
  const isSole =
    goal.kind === 'reach' &&
    goals.includes(goal) &&
    [...goals, ...stars].filter(({ kind }) => kind === 'reach').length === 1;
  return isSole ? text.replace(placeText(goal.at), 'the Goal marker') : text;
}

function meanMorale({ world }: Mine): number {
  const points = world.agents.flatMap(({ person }) => (person ? [person.morale] : []));
  return points.reduce((sum, each) => sum + each, 0) / Math.max(1, points.length);
}

function isReached(mine: Mine, { at, as }: Extract<Goal, { kind: 'reach' }>): boolean {
  const network = mine.nav.network(as);
  const point = pointAt(mine, at);
  const node = network.nodeAt(point);
  return (
    network.regions.reaches(homeOf(mine, network), node) &&
    Math.abs(network.graph.heightOf(node) - point[2]) < 1000
  );
}

/** Tonnes of ore a minute over the whole span of the flow's log, however short the game has been, so that one load is not a rate. */
function steadyRate({ world: { flow, ledger }, content }: Mine): number {
  const sold = tonnesSold(content.geology, ledger.crushed) - (flow[0]?.ore ?? 0);
  return (60 * sold) / Math.max(PERIOD.kept, ticksIn(flow));
}

/** 1 or more if it is met. */
function shareOf(mine: Mine, goal: Goal): number {
  const { world, content } = mine;
  switch (goal.kind) {
    case 'ore':
      return tonnesSold(content.geology, world.ledger.crushed) / goal.tonnes;
    case 'cash':
      return world.cash / goal.dollars;
    case 'time':
      return Number(world.step <= goal.ticks * STEPS_PER_TICK);
    case 'cost':
      return goal.perTonne / Math.max(0, costPerTonne(sampleOf(mine)) ?? Number.POSITIVE_INFINITY);
    case 'depth':
      return depthDriven(mine) / goal.metres;
    case 'rate':
      return steadyRate(mine) / goal.perMinute;
    case 'waste':
      return tonnes(content.geology, world.ledger.dumped) / goal.tonnes;
    case 'beds':
      return capacityOf(mine).beds / goal.count;
    case 'morale':
      return meanMorale(mine) / goal.points;
    case 'reach':
      return Number(isReached(mine, goal));
  }
}

/** From 0 to 1, at which it is met. */
export function progressOf(mine: Mine, goal: Goal): number {
  return Math.max(0, Math.min(1, shareOf(mine, goal)));
}

/** One for winning, and one for each of the brief's that was met at that moment. */
export function starsWon({ world }: Mine): number {
  return world.outcome === 'won' ? 1 + world.books.stars.filter(Boolean).length : 0;
}

/** Whether the game is a level that can still be won or lost. */
export function isUndecided({ options, outcome, brief }: World): boolean {
  return outcome === 'playing' && !options.career && (canBeWon(brief) || brief.deadline !== null);
}

/** Dollars of cash and overdraft that are left. It is negative once the overdraft has been passed. */
export function creditLeft({ world, content }: Mine): number {
  return world.cash + content.rules.economy.overdraft;
}

/** Why the level cannot be won any more, if that is so. */
function defeatOf(mine: Mine): string | undefined {
  const { brief, options, step } = mine.world;
  const { overdraft } = mine.content.rules.economy;
  const missed = contractsOf(mine).find(({ state }) => state === 'missed');
  if (missed)
    return `${missed.text} was due at ${clockText(missed.due)}, and ${grouped(Math.floor(missed.delivered))} t was delivered.`;
  if (brief.deadline !== null && step >= brief.deadline * STEPS_PER_TICK)
    return `Time ran out at ${clockText(brief.deadline)}.`;
  return options.economy && creditLeft(mine) < 0
    ? `The debt passed ${dollars(overdraft)}, and the bank called it in.`
    : undefined;
}

/** A level that has been won or lost stays so, and can be played on. */
export function stepGoals(mine: Mine): void {
  const { world } = mine;
  const { goals, stars } = world.brief;
  if (world.step % STEPS_PER_TICK !== 0 || !isUndecided(world)) return;
  const isMet = (goal: Goal): boolean => progressOf(mine, goal) === 1;
  const isWon =
    canBeWon(world.brief) &&
    contractsOf(mine).every(({ state }) => state === 'filled') &&
    goals.every(isMet) &&
    !mine.pack.rulebook.hooks.holdsWin.some((holds) => holds(mine));
  const cause = isWon ? null : defeatOf(mine);
  if (cause === undefined) return;
  if (isWon) world.books.stars = stars.map(isMet);
  world.outcome = isWon ? 'won' : 'lost';
  world.ending = { ...sampleOf(mine), cause };
  mine.emit({ kind: world.outcome });
}
