import { finish } from '../../core/base/resumable.ts';
import { asking } from '../../core/sim/checkpoint.ts';
import type { Mine, Pack } from '../../core/sim/mine.ts';
import { frozen } from '../../core/state/frozen-world.ts';
import { type JobRequest, JobRunner, type ProgressListener } from './job-runner.ts';
import { type AnswerOf, type AnyJob, type InputOf, JOBS, type JobName, jobNamed, workOn } from './jobs.ts';
import { packed, unpacked } from './portable.ts';
import type { Snapshot } from './warm-copy.ts';

/** Seconds for which the worker may have a job and report nothing, before it is taken to have died. */
const PATIENCE = 60;

/** A `JobRunner`, here or in a worker. */
export interface Runner {
  usePack(pack: Pick<Pack, 'content' | 'levels'>): unknown;
  run(request: JobRequest): Promise<unknown>;
  cancel(id: number): unknown;
  /** Ends the worker. */
  stop?(): void;
}

/** Starts a worker. It calls `onFailure` if that cannot be loaded or breaks. */
export type StartWorker = (onProgress: ProgressListener, onFailure: () => void) => Runner;

/** A job that has been begun. */
export interface RunningJob {
  readonly label?: string;
  /** By `performance.now`. */
  readonly begunAt: number;
  /** How much of it is done, from 0 to 1, if the job says. */
  share?: number;
  /** After this, its answer never comes. */
  cancel(): void;
}

interface Pending extends RunningJob {
  request: JobRequest;
  pack: Pack;
  onAnswer(answer: never): void;
  onNoAnswer?: JobOptions['onNoAnswer'];
}

interface JobOptions {
  /** Whether its progress goes unshown. */
  isQuiet?: boolean;
  /** Called if it is cancelled, or with the error if it fails. */
  onNoAnswer?(error?: unknown): void;
}

interface JobHost {
  readonly mine: Mine;
  emit(event: { kind: 'updated' }): void;
  update(change?: () => void): void;
  guarded(work: () => void): unknown;
}

/**
 * Has long jobs done away from the page's thread. Each is about the game as it was when it was begun. Until there is a worker,
 * a job is done at once, on the game itself, unless its code has to be fetched. If the worker fails, its jobs are done on the page, a slice at a time.
 */
export class LongJobs {
  private readonly game: JobHost;
  private readonly pending = new Map<number, Pending>();
  private worker?: { start: StartWorker; onFailure(): void };
  private runner?: Runner;
  private sentPack?: Pack;
  private lastId = 0;
  /** A game gets a new navigator whenever it is remade. */
  private games: { nav?: object; count: number } = { count: 0 };
  private watchdog?: ReturnType<typeof setInterval>;
  private silentFor = 0;

  constructor(game: JobHost) {
    this.game = game;
  }

  /** Whether answers come later, and not at once. */
  get isDeferred(): boolean {
    return this.worker !== undefined;
  }

  /** The oldest job that the player is waiting for. */
  get awaited(): RunningJob | undefined {
    return [...this.pending.values()].find(({ label }) => label);
  }

  /** From now on, jobs go to a worker, which is started for the first of them. */
  useWorker(start: StartWorker, onFailure: () => void): void {
    this.worker ??= { start, onFailure };
  }

  /** `onAnswer` may be called before this returns, and then there is no job to return. */
  start<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    onAnswer: (answer: AnswerOf<Name>) => void,
    { isQuiet, onNoAnswer }: JobOptions = {},
  ): RunningJob | undefined {
    const { mine } = this.game;
    const pack = mine.pack.base;
    if (!this.worker && 'run' in JOBS[name]) {
      const work = workOn(jobNamed(name) as AnyJob, input, { pack, game: () => mine, progress: () => {} });
      let answer: unknown;
      try {
        answer = asking(mine, () => finish(work));
      } catch (error) {
        onNoAnswer?.(error);
        throw error;
      }
      onAnswer(answer as AnswerOf<Name>);
      return undefined;
    }
    const { readsGame, label } = JOBS[name];
    const id = ++this.lastId;
    const job: Pending = {
      request: { id, name, input: packed(input), snapshot: readsGame ? this.snapshot() : undefined },
      pack,
      label: isQuiet ? undefined : label,
      begunAt: performance.now(),
      onAnswer,
      onNoAnswer,
      cancel: () => {
        if (!this.pending.delete(id)) return;
        this.runner?.cancel(id);
        onNoAnswer?.();
      },
    };
    this.pending.set(id, job);
    this.runner ??= this.worker ? this.startWorker(this.worker.start) : this.runnerOnPage();
    this.send(job, this.runner);
    // So that the panels hear of it. It may have been begun while they were being drawn.
    if (job.label) queueMicrotask(() => this.game.emit({ kind: 'updated' }));
    return job;
  }

  ask<Name extends JobName>(name: Name, input: InputOf<Name>): Promise<AnswerOf<Name>> {
    return new Promise((resolve, onNoAnswer) => this.start(name, input, resolve, { onNoAnswer }));
  }

  private snapshot(): Snapshot {
    const { world, nav, journal, structures } = this.game.mine;
    if (this.games.nav !== nav) this.games = { nav, count: this.games.count + 1 };
    const site = [this.games.count, nav.layout, journal.orders, structures.revision].join();
    return { world: frozen(world), site };
  }

  private readonly hear: ProgressListener = (id, share) => {
    const job = this.pending.get(id);
    if (job) job.share = share;
    this.silentFor = 0;
  };

  private startWorker(start: StartWorker): Runner {
    // This counts its own calls and does not read the clock, which would jump after the device has been asleep.
    this.watchdog = setInterval(() => {
      this.silentFor = this.pending.size > 0 ? this.silentFor + 1 : 0;
      if (this.silentFor > PATIENCE) this.takeOver();
    }, 1000);
    try {
      return start(this.hear, () => this.takeOver());
    } catch {
      // A browser may forbid workers outright.
      return { usePack: () => {}, cancel: () => {}, run: () => Promise.reject() };
    }
  }

  private send(job: Pending, runner: Runner): void {
    const { game } = this;
    const { request, pack } = job;
    if (pack !== this.sentPack) runner.usePack({ content: pack.content, levels: pack.levels });
    this.sentPack = pack;
    const settle = (tell: () => void): void => {
      if (runner !== this.runner) return;
      this.silentFor = 0;
      if (this.pending.delete(request.id)) game.guarded(() => game.update(tell));
    };
    const fail = (error: unknown): never => {
      job.onNoAnswer?.(error);
      throw error;
    };
    runner.run(request).then(
      (answer) => settle(() => job.onAnswer(unpacked(answer) as never)),
      // Only what fails on the page too is the job's own fault.
      (error: unknown) => (runner instanceof JobRunner ? settle(() => fail(error)) : this.takeOver()),
    );
  }

  private runnerOnPage(): JobRunner {
    const runner = new JobRunner();
    runner.listen(this.hear);
    return runner;
  }

  /** Does on the page all that the worker owes, and all that follows. */
  private takeOver(): void {
    if (this.runner instanceof JobRunner) return;
    clearInterval(this.watchdog);
    this.runner?.stop?.();
    const runner = this.runnerOnPage();
    this.runner = runner;
    this.sentPack = undefined;
    for (const job of this.pending.values()) this.send(job, runner);
    this.worker?.onFailure();
  }
}
