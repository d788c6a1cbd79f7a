import type { ClockedGame } from '../play/memo.ts';
import type { AnswerOf, InputOf, JobName } from './jobs.ts';
import type { LongJobs, RunningJob } from './long-jobs.ts';

/** While the game runs, a job is begun again no sooner than this many milliseconds after its answer, or than it took. */
const REST_MS = 1000;
/** Nor is it begun sooner than this many times what copying the game cost the page, up to so many milliseconds times the clock's patience. */
const COPYING = { times: 150, most: 4000 };

export interface WorkingGame extends ClockedGame {
  readonly jobs: LongJobs;
}

/** What an answer is about. */
interface Basis {
  /** A game gets a new navigator whenever it is remade. */
  nav: object;
  /** The orders so far, and the job's input. */
  asked: string;
  stamp: string;
}

/** A job that is done again whenever its answer may have changed: at once after an order, and at intervals while the game runs. */
export class StandingJob<Name extends JobName> {
  private readonly game: WorkingGame;
  private readonly name: Name;
  private readonly stampOf: () => string;
  private last?: { basis: Basis; answer: AnswerOf<Name> };
  private timer?: ReturnType<typeof setTimeout>;
  private begun?: { basis: Basis; job?: RunningJob; restsUntil: number };

  /** `stampOf` changes with whatever else, besides an order, could change the answer. */
  constructor(game: WorkingGame, name: Name, stampOf: () => string) {
    this.game = game;
    this.name = name;
    this.stampOf = stampOf;
  }

  /** The last that came, unless it is about another game. */
  get answer(): AnswerOf<Name> | undefined {
    return this.last?.basis.nav === this.game.mine.nav ? this.last.answer : undefined;
  }

  /** Whether the answer is about the game just as it is. */
  isExact(input: InputOf<Name>): boolean {
    return this.likeness(this.last?.basis, input) === 'same';
  }

  /** The same, but an answer may lag a running game by the steps since it was begun. */
  isCurrent(input: InputOf<Name>): boolean {
    const likeness = this.likeness(this.last?.basis, input);
    return likeness === 'same' || (likeness === 'later' && this.game.clock?.paused === false);
  }

  /** Begins the job if it is due. If only time has passed since the last answer, its progress is not shown. */
  refresh(input: InputOf<Name>, isQuiet = false): void {
    const begin = (): void => {
      this.timer = undefined;
      const due = this.dueFor(input);
      if (due) this.renew(input, { isQuiet: isQuiet || due === 'later' });
    };
    // Copying the game for the worker takes a while, so it is not added to the frame or the order that called for it.
    if (!this.game.jobs.isDeferred) begin();
    else if (this.dueFor(input)) this.timer ??= setTimeout(begin);
  }

  private dueFor(input: InputOf<Name>): 'later' | 'other' | undefined {
    const likeness = this.likeness(this.begun?.basis, input);
    const { job, restsUntil = 0 } = this.begun ?? {};
    const isResting = this.game.clock?.paused === false && performance.now() < restsUntil;
    return likeness === 'same' || (likeness === 'later' && (job || isResting)) ? undefined : likeness;
  }

  /** Begins it now, in place of any that is under way. `onEnd` is called once, however it ends. */
  renew(
    input: InputOf<Name>,
    { isQuiet = false, onEnd }: { isQuiet?: boolean; onEnd?: () => void } = {},
  ): void {
    this.stop();
    const at = performance.now();
    const begun: NonNullable<typeof this.begun> = { basis: this.basisOf(input), restsUntil: 0 };
    let rest = REST_MS;
    const end = (): void => {
      const now = performance.now();
      Object.assign(begun, { job: undefined, restsUntil: now + Math.max(rest, now - at) });
      onEnd?.();
    };
    const keep = (answer: AnswerOf<Name>): void => {
      this.last = { basis: begun.basis, answer };
      end();
    };
    this.begun = begun;
    begun.job = this.game.jobs.start(this.name, input, keep, { isQuiet, onNoAnswer: end });
    const most = COPYING.most * (this.game.clock?.patience ?? 1);
    rest = Math.max(rest, Math.min(most, COPYING.times * (performance.now() - at)));
  }

  /** Gives up the job that is under way, if one is. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { job } = this.begun ?? {};
    if (!job) return;
    this.begun = undefined;
    job.cancel();
  }

  private basisOf(input: InputOf<Name>): Basis {
    const { nav, journal } = this.game.mine;
    return { nav, asked: JSON.stringify([journal.orders, input]), stamp: this.stampOf() };
  }

  private likeness(basis: Basis | undefined, input: InputOf<Name>): 'same' | 'later' | 'other' {
    const now = this.basisOf(input);
    if (basis?.nav !== now.nav || basis.asked !== now.asked) return 'other';
    return basis.stamp === now.stamp ? 'same' : 'later';
  }
}
