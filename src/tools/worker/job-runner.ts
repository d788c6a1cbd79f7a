import type { Resumable } from '../../core/base/resumable.ts';
import { SHIPPED_PACK } from '../../core/game/packs.ts';
import type { Mine, Pack } from '../../core/sim/mine.ts';
import { PackOf } from '../../core/sim/pack.ts';
import { type JobName, jobNamed, workOn } from './jobs.ts';
import { packed, unpacked } from './portable.ts';
import { type Snapshot, WarmCopy } from './warm-copy.ts';

/** Milliseconds of work between two looks for messages and for other jobs. */
const SLICE_MS = 12;

export interface JobRequest {
  id: number;
  name: JobName;
  /** Packed. */
  input: unknown;
  snapshot?: Snapshot;
}

/** Told after each slice of a job, with the share that is done if the job says. */
export type ProgressListener = (id: number, share: number | undefined) => void;

/** Lets other tasks run. A timer would wait 4 ms, and in a hidden tab a second. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Does jobs a slice at a time, in the worker or in its place. Those that read the game share one copy, so they wait in line. */
export class JobRunner {
  private pack = SHIPPED_PACK;
  private listener?: ProgressListener;
  private readonly copy = new WarmCopy();
  private readonly wanted = new Set<number>();
  private line: Promise<unknown> = Promise.resolve();

  listen(listener: ProgressListener): void {
    this.listener = listener;
  }

  /** For the jobs that follow. */
  usePack({ content, levels }: Pick<Pack, 'content' | 'levels'>): void {
    this.pack = new PackOf(content, levels, SHIPPED_PACK.rulebook);
  }

  /** Resolves to the packed answer, or to nothing if the job is cancelled. */
  run({ id, name, input, snapshot }: JobRequest): Promise<unknown> {
    const { pack } = this;
    let share: number | undefined;
    const game = (): Mine => this.copy.mineOf(snapshot as Snapshot, pack);
    const progress = (done: number): void => {
      share = done;
    };
    const work = async (): Promise<unknown> =>
      this.inSlices(id, workOn(await jobNamed(name), unpacked(input), { pack, game, progress }), () => share);
    this.wanted.add(id);
    if (!snapshot) return work();
    const answer = this.line.then(work);
    // A job that failed may have left the copy half derived.
    this.line = answer.catch(() => this.copy.drop());
    return answer;
  }

  cancel(id: number): void {
    this.wanted.delete(id);
  }

  private async inSlices(
    id: number,
    work: Resumable<unknown>,
    share: () => number | undefined,
  ): Promise<unknown> {
    try {
      for (await pause(); this.wanted.has(id); await pause()) {
        for (const until = performance.now() + SLICE_MS; performance.now() < until; ) {
          const piece = work.next();
          if (piece.done) return packed(piece.value);
        }
        this.listener?.(id, share());
      }
      return undefined;
    } finally {
      this.wanted.delete(id);
    }
  }
}
