import { STEPS_PER_TICK } from '../base/limits.ts';
import { finish } from '../base/resumable.ts';
import { tickOf } from '../base/ticks.ts';
import { clockText, grouped } from '../base/wording.ts';
import { verdictsOf } from '../doctor/verdicts.ts';
import { awaitsFiring, awaitsFiringText } from '../features/blasting/orders.ts';
import { lateText, openDeals } from '../features/career/deals.ts';
import { contractsOf } from '../features/economy/contracts.ts';
import { isRunningLate } from '../features/economy/forecast.ts';
import { hasRubble } from '../features/haulage/notices.ts';
import { toDrill } from '../features/prospecting/drilling.ts';
import { notices } from '../jobs/notices.ts';
import type { Mine } from '../sim/mine.ts';
import type { Notice } from '../sim/notice.ts';
import { advance } from '../sim/scheduler.ts';
import type { World } from '../state/world.ts';
import { isEmpty } from '../terrain/rock.ts';

/** Ticks between two looks for anything that needs the player. */
const LOOK_EVERY = 5;

/** An alert is news again once it holds up this many times as much. */
const GROWN = 1.5;

/** Ticks before a level's contract is due at which the player is told that it is behind. */
const LAST_CALL = 180;

export const UNTIL = ['won', 'alert'] as const;
export type Until = (typeof UNTIL)[number];

export const MESSAGE_TEXT = 'There is a message.';

export function endText({ options, outcome }: World): string {
  return options.career ? 'The career is over.' : `The level is ${outcome}.`;
}

function hasWork(mine: Mine, all: readonly Notice[]): boolean {
  const { patterns, ramps, pits } = mine.world;
  return (
    patterns.length + mine.structures.pending.size + toDrill(mine).length > 0 ||
    ramps.some(({ work }) => work) ||
    pits.some(({ state }) => state === 'mining') ||
    mine.crew('hauler').some(({ load }) => !isEmpty(load)) ||
    hasRubble(mine, all)
  );
}

/** A line for each contract that will soon lose the level, by its place in the brief. */
function lastCalls(mine: Mine): [place: number, message: string][] {
  const { options, outcome } = mine.world;
  if (options.career || outcome !== 'playing') return [];
  return contractsOf(mine).flatMap(({ state, due, delivered, text }, place): [number, string][] => {
    const left = due - tickOf(mine.world);
    if (state !== 'open' || left > LAST_CALL || (delivered > 0 && !isRunningLate(mine, place))) return [];
    return [
      [
        place,
        `${text} is due in ${clockText(left)}, and ${grouped(Math.floor(delivered))} t has been delivered.`,
      ],
    ];
  });
}

/** Runs a game until it needs the player. It stops for each thing once, and again only if that has gone and come back, or has grown. */
export class Attention {
  /** For each thing that has been told: how much work it held up then. */
  private told = new Map<string, number>();
  /** The navigator of the game that `told` is about. A game gets a new one whenever it is begun again. */
  private game?: object;

  /** Runs up to so many ticks. Returns why it stopped early, if it did. */
  run(mine: Mine, ticks: number, until: Until): string | undefined {
    const { world } = mine;
    if (world.options.mode === 'edit') return undefined;
    const { outcome } = world;
    const { offered } = world.books;
    const { quarters, misses } = world.career;
    const deals = openDeals(world);
    const { messages } = world.story;
    const asked = world.brief.goals.length + world.brief.contracts.length;
    if (until === 'won' && outcome !== 'playing') return endText(world);
    for (let tick = 0; tick < ticks; tick++) {
      advance(mine, STEPS_PER_TICK);
      if (world.outcome !== outcome) return endText(world);
      if (until === 'won') continue;
      if (world.career.quarters !== quarters)
        return `The quarter is over${world.career.misses > misses ? ', and its quota was missed' : ''}.`;
      if (deals.some(({ state }) => state === 'missed')) return 'A contract was missed.';
      if (world.books.offered !== offered) return 'There are new contracts in the Office.';
      if (world.story.messages !== messages) return MESSAGE_TEXT;
      if (world.brief.goals.length + world.brief.contracts.length > asked) return 'There is a new goal.';
      const [news] = tickOf(world) % LOOK_EVERY === 0 ? this.look(mine) : [];
      if (news) return news;
    }
    return undefined;
  }

  /** What needs the player and has not been told yet, the most pressing first. It then counts as told. */
  look(mine: Mine): string[] {
    const told = this.game === mine.nav ? this.told : new Map<string, number>();
    const standing = new Map<string, number>();
    const news: string[] = [];
    const tell = (key: string, message: string, size = 0): void => {
      const before = standing.get(key) ?? told.get(key);
      const isNews = before === undefined || size > GROWN * before;
      if (isNews) news.push(message);
      standing.set(key, isNews ? size : before);
    };
    const all = notices(mine);
    for (const { isAlert, notice, cause, message } of finish(
      verdictsOf(
        mine,
        all.filter(({ isMinor }) => !isMinor),
      ),
    ))
      if (isAlert) tell(`${notice.code} ${cause}`, message, notice.rects?.length);
    for (const pattern of mine.world.patterns.filter(awaitsFiring))
      tell(`pattern ${pattern.id}`, awaitsFiringText(pattern));
    for (const [place, message] of lastCalls(mine)) tell(`contract ${place}`, message);
    for (const deal of openDeals(mine.world)) {
      const message = lateText(mine, deal);
      if (message) tell(`deal ${deal.kind} ${deal.due}`, message);
    }
    if (!hasWork(mine, all)) tell('no work', 'The crew has nothing left to do.');
    this.told = standing;
    this.game = mine.nav;
    return news;
  }
}
