import { writeSave } from '../../core/saves/save.ts';
import type { Pack } from '../../core/sim/mine.ts';
import { type FrozenWorld, thawed } from '../../core/state/frozen-world.ts';
import type { LongJobs } from '../../tools/worker/long-jobs.ts';
import { frozenWorldsOf, isReadable, type Storable, type Texts, textsWith } from './record.ts';

/** Milliseconds that a save waits for the worker, which may be loading, busy or dead, before the page writes it. */
const LONGEST_WAIT_MS = 15_000;

/** A game as it was at one moment, on its way to being the texts of a record. */
export class Encoding {
  /** How long it has held up the page. */
  ms = 0;
  private readonly pack: Pack;
  private readonly jobs: LongJobs;
  private readonly isPlaytest?: boolean;
  readonly worlds: FrozenWorld[];
  private written?: Texts;
  private verdict?: Promise<boolean>;
  private stopWaiting?: () => void;

  constructor(game: Storable, pack: Pack, jobs: LongJobs) {
    const began = performance.now();
    this.pack = pack;
    this.jobs = jobs;
    this.isPlaytest = game.draft?.isOwn;
    this.worlds = frozenWorldsOf(game);
    this.ms = performance.now() - began;
  }

  /** Written on the page, at once, unless the worker has done it. A page that is closing cannot wait. */
  get texts(): Texts {
    this.written ??= textsWith(
      this.worlds.map((world) => writeSave(thawed(world))),
      this.isPlaytest,
    );
    this.stopWaiting?.();
    return this.written;
  }

  /** Resolves, once the texts are written, to whether they would open again. */
  check(): Promise<boolean> {
    this.verdict ??= this.judge();
    return this.verdict;
  }

  private async judge(): Promise<boolean> {
    const answer = await this.inWorker();
    const began = performance.now();
    const verdict = answer ?? isReadable(this.texts, this.pack);
    this.ms += performance.now() - began;
    return verdict;
  }

  /** Undefined if it is left to the page. */
  private inWorker(): Promise<boolean | undefined> {
    if (this.written || !this.jobs.isDeferred) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const timer = setTimeout(() => job?.cancel(), LONGEST_WAIT_MS);
      const end = (verdict?: boolean): void => {
        clearTimeout(timer);
        resolve(verdict);
      };
      const job = this.jobs.start(
        'saves',
        this.worlds,
        ({ texts, isReadable: verdict }) => {
          this.written = textsWith(texts, this.isPlaytest);
          end(verdict);
        },
        { onNoAnswer: () => end() },
      );
      this.stopWaiting = job?.cancel;
    });
  }
}
