import { clockText, counted } from '../base/wording.ts';
import { canBeWon, type Goal } from '../state/brief.ts';
import type { World } from '../state/world.ts';
import type { Run } from './play.ts';

/** What a playtest found. */
export interface Report {
  runs: Run[];
  /** The tick after which no game went on. */
  limit: number;
  /** The thresholds that are proposed for the second and third stars. There are none if no bot won. */
  stars: Goal[];
  /** What it comes to, in a sentence each. */
  findings: string[];
}

/** How much a proposed star allows over the best that a bot did. */
const SLACK = { time: 1.1, cost: 1.05 };

/** A time that the quickest winner keeps, to ten seconds; and a cost a tonne that the cheapest does, to five cents. */
function starsFor(winners: readonly Run[]): Goal[] {
  if (winners.length === 0) return [];
  const time = Math.min(...winners.map(({ ticks }) => ticks));
  const costs = winners.flatMap(({ costPerTonne }) => costPerTonne ?? []);
  const perTonne = Math.max(1, Math.ceil(20 * SLACK.cost * Math.min(...costs))) / 20;
  return [
    { kind: 'time', ticks: 10 * Math.ceil((SLACK.time * time) / 10) },
    ...(costs.length > 0 ? [{ kind: 'cost', perTonne } as const] : []),
  ];
}

export function waitText({ longestWait: { from, ticks } }: Run): string {
  return `${clockText(ticks)}, from ${clockText(from)}`;
}

export function outcomeText({ outcome, stopped, ticks, stars, cause, score }: Run): string {
  if (score !== null)
    return `Scored ${score}, and ${cause ? 'ended' : 'was still going'} at ${clockText(ticks)}. ${cause ?? ''}`.trim();
  if (outcome === 'won') return `Won at ${clockText(ticks)}, with ${counted(stars, 'star')}.`;
  if (outcome === 'lost') return `Lost at ${clockText(ticks)}. ${cause}`;
  return stopped === 'limit'
    ? `Had not won by ${clockText(ticks)}, when its time was up.`
    : `Had not won by ${clockText(ticks)}, when nothing was changing any more.`;
}

export function reportOn({ brief, options }: World, runs: Run[], limit: number): Report {
  if (options.career) {
    const [best] = runs.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
    const finding = `By ${clockText(limit)}, ${best.bot} had the best score: ${best.score}.`;
    return { runs, limit, stars: [], findings: [finding] };
  }
  const winners = runs.filter(({ outcome }) => outcome === 'won').sort((a, b) => a.ticks - b.ticks);
  const [best] = winners;
  const runOf = (name: string): Run | undefined => winners.find(({ bot }) => bot === name);
  const isEndedByContracts = brief.goals.length === 0 && runs.every(({ stopped }) => stopped === 'decided');
  const findings = [
    best
      ? `${winners.length} of ${runs.length} bots won. The quickest was ${best.bot}, at ${clockText(best.ticks)}.`
      : 'No bot won. A player may still find a way that they did not.',
    ...new Set(runs.flatMap(({ ruleFaults }) => ruleFaults)),
    !best && !canBeWon(brief) && 'The level begins with no goal or contract.',
    runOf('idle') && 'The idle bot won, so the level needs no player.',
    !runOf('idle') &&
      runOf('lazy')?.stars === 3 &&
      'The lazy bot took three stars, so the suggestions alone are enough.',
    best && `The longest stretch in which ${best.bot} had nothing to decide was ${waitText(best)}.`,
    brief.deadline === null &&
      !isEndedByContracts &&
      `The level has no deadline, so each bot had ${clockText(limit)} of game time.`,
    brief.deadline !== null &&
      brief.deadline > limit &&
      `Each bot had ${clockText(limit)} of game time, which is less than the deadline.`,
  ];
  return {
    runs,
    limit,
    stars: starsFor(winners),
    findings: findings.filter((each) => typeof each === 'string'),
  };
}
