import { STEPS_PER_TICK } from '../base/limits.ts';
import type { Resumable } from '../base/resumable.ts';
import { isRunning, scoreOf } from '../features/career/run.ts';
import { contractsOf } from '../features/economy/contracts.ts';
import { costPerTonne, payroll, sampleOf } from '../features/economy/costs.ts';
import { isUndecided, progressOf, starsWon } from '../features/economy/goals.ts';
import { entryText, mishapsOf } from '../features/story/queries.ts';
import { hashOf } from '../saves/hash.ts';
import type { Mine } from '../sim/mine.ts';
import { advance } from '../sim/scheduler.ts';
import type { Rule } from '../state/story.ts';
import type { World } from '../state/world.ts';
import { litresOf } from '../terrain/rock.ts';
import type { Bot } from './bots.ts';
import { Player } from './player.ts';

/** Ticks between two turns of a bot. */
const TURN = 10;
/** Ticks for which a level with no deadline is played, and the most for which any is. */
export const LIMIT = { usual: 3600, most: 14_400 };
/** Ticks without any change after which a game has come to a stop. It is longer than a bot waits between two tries. */
const STANDSTILL = 400;
/** The most points of a cash curve. */
const CURVE_POINTS = 120;

/** How one bot's game went. */
export interface Run {
  bot: string;
  about: string;
  outcome: World['outcome'];
  /** Why it went no further: the level was decided, nothing was changing any more, or the time for the playtest was up. */
  stopped: 'decided' | 'standstill' | 'limit';
  /** Why it lost. */
  cause: string | null;
  wonAt: number | null;
  ticks: number;
  stars: number;
  costPerTonne: number | null;
  oreTonnes: number;
  /** Dollars. */
  earned: number;
  spent: number;
  /** In a career. */
  score: number | null;
  /** Ticks and dollars. */
  cash: [tick: number, dollars: number][];
  /** At how many different times it gave orders. */
  decisions: number;
  /** The longest stretch in which it gave none. */
  longestWait: { from: number; ticks: number };
  /** Its console lines, and between them the steps that passed. */
  moves: readonly (string | number)[];
  /** Why any of the level's rules failed in its game. */
  ruleFaults: string[];
  hash: string;
}

/** The tick at which the playtest of a level ends, as its brief stands now. */
export function limitOf({ brief }: World): number {
  return Math.min(
    LIMIT.most,
    brief.deadline ?? Math.max(LIMIT.usual, ...brief.contracts.map(({ due }) => due)),
  );
}

/** It is the same for as long as nothing is getting anywhere. */
function headwayOf(mine: Mine): string {
  const { ledger, patterns, brief } = mine.world;
  const holes = patterns.flatMap((pattern) => pattern.holes.map(({ state }) => state[0])).join('');
  const work = [...mine.structures.pending.values()].map((piece) => piece.work);
  const goals = brief.goals.map((goal) => progressOf(mine, goal));
  return [
    litresOf(ledger.crushed),
    litresOf(ledger.dumped),
    mine.journal.orders,
    mine.nav.layout,
    holes,
    work,
    goals,
  ].join();
}

/** Whether time alone may still decide the level, or change it. */
function awaitsTime(mine: Mine): boolean {
  const { brief, options, story, walls, step } = mine.world;
  const isToCome = ({ when, times }: Rule): boolean =>
    when.kind === 'time' && (times !== 1 || when.amount * STEPS_PER_TICK > step);
  if (
    brief.rules.some(isToCome) ||
    story.watches.some(({ turns }) => turns.length > 0) ||
    walls.cracks.length > 0 ||
    isRunning(mine.world)
  )
    return true;
  return (
    isUndecided(mine.world) &&
    (brief.deadline !== null ||
      contractsOf(mine).some(({ state }) => state === 'open') ||
      brief.goals.some(({ kind }) => kind === 'morale') ||
      (options.economy && payroll(mine) > 0))
  );
}

function longestWaitIn(times: readonly number[]): Run['longestWait'] {
  return times
    .slice(1)
    .map((time, n) => ({ from: times[n], ticks: time - times[n] }))
    .reduce((longest, wait) => (wait.ticks > longest.ticks ? wait : longest));
}

/**
 * Has a bot play a game, of a level or a career, from where it stands. It stops at the outcome, when nothing more can change,
 * or at the tick `until`, which by default comes from the brief. `progress` is told what share of that time has gone.
 */
export function* playGame(
  mine: Mine,
  bot: Bot,
  until?: number,
  progress?: (share: number) => void,
): Resumable<Run> {
  const { world } = mine;
  const player = new Player(mine);
  const began = player.tick;
  const cash: Run['cash'] = [];
  const last = { headway: '', at: began };
  let stopped: Run['stopped'] | undefined;
  while (!stopped) {
    const limit = until ?? limitOf(world);
    cash.push([player.tick, world.cash]);
    yield* bot.takeTurn(player);
    for (let n = 0; n < TURN && world.outcome === 'playing' && player.tick < limit; n++) {
      advance(mine, STEPS_PER_TICK);
      yield;
    }
    const headway = headwayOf(mine);
    if (headway !== last.headway) Object.assign(last, { headway, at: player.tick });
    progress?.(Math.min(1, player.tick / limit));
    if (world.outcome !== 'playing') stopped = 'decided';
    else if (player.tick >= limit) stopped = 'limit';
    else if (player.tick - last.at >= STANDSTILL && !awaitsTime(mine)) stopped = 'standstill';
  }
  const end = sampleOf(mine);
  const stride = Math.ceil(cash.length / CURVE_POINTS);
  return {
    bot: bot.name,
    about: bot.about,
    outcome: world.outcome,
    stopped,
    cause: world.ending?.cause ?? null,
    wonAt: world.outcome === 'won' ? end.tick : null,
    ticks: end.tick,
    stars: starsWon(mine),
    costPerTonne: costPerTonne(end) ?? null,
    oreTonnes: end.tonnes,
    earned: world.ledger.earned,
    spent: end.spent,
    score: world.options.career ? scoreOf(world) : null,
    cash: [...cash.filter((_, n) => n % stride === 0), [end.tick, end.cash]],
    decisions: new Set(player.decisions).size,
    longestWait: longestWaitIn([began, ...player.decisions, end.tick]),
    moves: mine.journal.all,
    ruleFaults: mishapsOf(world.story).map(entryText),
    hash: hashOf(world),
  };
}
