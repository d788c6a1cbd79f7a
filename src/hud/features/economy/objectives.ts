import { tickOf } from '../../../core/base/ticks.ts';
import { clockText, dollars } from '../../../core/base/wording.ts';
import { contractsOf } from '../../../core/features/economy/contracts.ts';
import { costPerTonne, sampleOf } from '../../../core/features/economy/costs.ts';
import { isRunningLate } from '../../../core/features/economy/forecast.ts';
import { progressOf, shownGoalText } from '../../../core/features/economy/goals.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Goal } from '../../../core/state/brief.ts';

/** Something that the player is working towards, as one line of a list. */
export interface Objective {
  kind: 'contract' | 'goal' | 'star' | 'rank';
  text: string;
  state: 'open' | 'met' | 'missed';
  /** From 0 to 1, if it comes by degrees. */
  share?: number;
  /** How it stands, in a word or two. */
  figure?: string;
  note?: string;
  isUrgent?: boolean;
  /** Ticks to its deadline, if it has one. */
  left?: number;
}

/** Ticks before a deadline from which it is urgent. */
const URGENT = 60;

export function timeLeft(mine: Mine, due: number): Pick<Objective, 'figure' | 'isUrgent' | 'left'> {
  const left = Math.max(0, due - tickOf(mine.world));
  return { figure: `${clockText(left)} left`, isUrgent: left <= URGENT, left };
}

function contractObjectives(mine: Mine): Objective[] {
  return contractsOf(mine).map(({ text: wanted, ore, state, delivered, tonnes, due, reward }, n, all) => {
    const followsAnother = all.slice(0, n).some((each) => each.ore === ore);
    const text = `Deliver ${followsAnother ? wanted.replace(' of ', ' more ') : wanted}`;
    const isLate = isRunningLate(mine, n);
    const notes = [
      delivered > 0 && `${Math.floor(delivered).toLocaleString('en-US')} t so far`,
      isLate ? 'Late at this pace' : reward > 0 && `${dollars(reward)} bonus`,
    ];
    return state === 'open'
      ? {
          kind: 'contract',
          text,
          state,
          share: delivered / tonnes,
          note: notes.filter(Boolean).join(' · '),
          ...timeLeft(mine, due),
          ...(isLate && { isUrgent: true }),
        }
      : {
          kind: 'contract',
          text,
          state: state === 'filled' ? 'met' : state,
          figure: state === 'filled' ? 'Filled' : 'Missed',
        };
  });
}

function goalObjective(mine: Mine, goal: Goal, kind: 'goal' | 'star'): Objective {
  const share = progressOf(mine, goal);
  const objective: Objective = { kind, text: shownGoalText(mine, goal), state: share === 1 ? 'met' : 'open' };
  if (goal.kind === 'time')
    return share === 1
      ? { ...objective, ...timeLeft(mine, goal.ticks) }
      : { ...objective, state: 'missed', figure: 'Missed' };
  if (goal.kind === 'cost') {
    const now = costPerTonne(sampleOf(mine));
    return { ...objective, figure: now === undefined ? undefined : `$${now.toFixed(2)}` };
  }
  if (goal.kind === 'reach' || share === 1) return objective;
  const count = goal.kind === 'beds' ? goal.count : goal.kind === 'morale' ? goal.points : undefined;
  const figure = count ? `${Math.floor(share * count + 1e-6)} of ${count}` : `${Math.floor(100 * share)}%`;
  return {
    ...objective,
    share: kind === 'goal' ? share : undefined,
    figure: share > 0 ? figure : undefined,
  };
}

/** The line for a level's time limit, while no goal of its own is open to carry it. */
export const EVERY_GOAL = 'Meet every goal';

/** Whether the contracts that are open all fall due by a tick, so that it needs no line of its own. */
function endsSooner(mine: Mine, deadline: number): boolean {
  const open = contractsOf(mine).filter(({ state }) => state === 'open');
  return open.length > 0 && open.every(({ due }) => due <= deadline);
}

/** What must be done to win. */
export function objectivesOf(mine: Mine): Objective[] {
  const { brief, outcome } = mine.world;
  const goals = brief.goals.map((goal) => goalObjective(mine, goal, 'goal'));
  if (brief.deadline !== null && outcome === 'playing') {
    const first = goals.find(({ state }) => state === 'open');
    if (first) Object.assign(first, { note: first.figure }, timeLeft(mine, brief.deadline));
    else if (!endsSooner(mine, brief.deadline))
      goals.push({
        kind: 'goal',
        text: EVERY_GOAL,
        state: 'open',
        ...timeLeft(mine, brief.deadline),
      });
  }
  return [...contractObjectives(mine), ...goals];
}

/** The first that is open, unless another is due before it. */
export function mostPressing(objectives: readonly Objective[]): Objective | undefined {
  const open = objectives.filter(({ state }) => state === 'open');
  if (open.length === 0) return objectives.at(-1);
  return open.reduce((first, each) =>
    each.left !== undefined && first.left !== undefined && each.left < first.left ? each : first,
  );
}

/** The stars beside the one for winning: as they stand, or as they stood at the win. */
export function starObjectives(mine: Mine): Objective[] {
  const { brief, books, outcome } = mine.world;
  return brief.stars.map((goal, n) =>
    outcome === 'playing'
      ? goalObjective(mine, goal, 'star')
      : { kind: 'star', text: shownGoalText(mine, goal), state: books.stars[n] ? 'met' : 'missed' },
  );
}
