import { FULL } from '../../jobs/bookings.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Period } from '../../state/flow.ts';
import { ticksIn } from '../../state/flow.ts';
import { type Activity, type Hold, holdOf } from './activity.ts';
import { type ChainRole, setupOf, tippedOf } from './log.ts';

/** Ticks of the log: those after a change that are left out, since machines are still on their way, and the fewest and the most that a reading uses. */
const TICKS = { settling: 20, least: 30, most: 120 };

/** Tonnes tipped a minute, over the last three minutes or so. */
export function ratesOf(mine: Mine): { oreRate: number; wasteRate: number } {
  const log = mine.world.flow;
  const minutes = ticksIn(log) / 60;
  const now = tippedOf(mine);
  const rate = (material: 'ore' | 'waste'): number =>
    minutes > 0 ? Math.round((now[material] - log[0][material]) / minutes) : 0;
  return { oreRate: rate('ore'), wasteRate: rate('waste') };
}

/** What the log says of the mine as it is now. */
export class Reading {
  /** Whether the last change is too recent to judge by. The reading then includes the time before it. */
  readonly isSettling: boolean;
  readonly ticks: number;
  private readonly mine: Mine;
  private readonly periods: readonly Period[];

  constructor(mine: Mine) {
    const log = mine.world.flow;
    const setup = setupOf(mine);
    const since = log.slice(log.findLastIndex((period) => period.setup !== setup) + 1);
    const settled = since.filter((_, n) => ticksIn(since.slice(0, n)) >= TICKS.settling);
    this.mine = mine;
    this.isSettling = ticksIn(settled) < TICKS.least;
    this.periods = (this.isSettling ? log : settled).filter(
      (_, n, all) => ticksIn(all.slice(n + 1)) < TICKS.most,
    );
    this.ticks = ticksIn(this.periods);
  }

  /** How many of a role were at these activities, on average. */
  count(role: ChainRole, ...activities: Activity[]): number {
    let seconds = 0;
    for (const { time } of this.periods)
      for (const activity of activities) seconds += time[role]?.[activity] ?? 0;
    return seconds / Math.max(1, this.ticks);
  }

  /** The same as a share of them all. */
  share(role: ChainRole, ...activities: Activity[]): number {
    const all = this.periods
      .flatMap(({ time }) => Object.values(time[role] ?? {}))
      .reduce((a, b) => a + b, 0);
    return all > 0 ? (this.count(role, ...activities) * this.ticks) / all : 0;
  }

  /** Whether a digger stood idle, as another would, for want of room at the rubble. */
  get hasSpareDigger(): boolean {
    return this.count('digger', 'idle') >= 1;
  }

  /** The fewest cubic metres of rubble that there were. */
  get lowestStock(): number {
    return Math.min(...this.periods.map(({ stock }) => stock));
  }

  /** The share of a ramp's or an outlet's capacity that haulers had booked. */
  busy(link: number): number {
    return Math.min(1, this.sum('booked', link) / Math.max(1, this.ticks) / FULL);
  }

  /** Of the links of one sort, the id of that which was waited for longest. */
  worst(hold: Hold): number | undefined {
    const links = new Set(this.periods.flatMap(({ waits }) => Object.keys(waits).map(Number)));
    return [...links]
      .filter((link) => holdOf(this.mine, link) === hold)
      .sort((a, b) => this.sum('waits', b) - this.sum('waits', a) || a - b)[0];
  }

  private sum(tally: 'waits' | 'booked', link: number): number {
    return this.periods.reduce((sum, period) => sum + (period[tally][link] ?? 0), 0);
  }
}
