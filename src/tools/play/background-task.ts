import type { Resumable } from '../../core/base/resumable.ts';

/** Milliseconds of work in one frame. */
const SLICE_MS = 8;

/** A long task, worked on a little each frame so that the page never freezes. */
export class BackgroundTask<T> {
  /** Undefined until it is done. */
  outcome?: T;
  private readonly task: Resumable<T>;

  constructor(task: Resumable<T>) {
    this.task = task;
  }

  /** Returns true on the one call in which it finishes. */
  workSlice(): boolean {
    for (const until = performance.now() + SLICE_MS; !this.outcome && performance.now() < until; ) {
      const piece = this.task.next();
      if (!piece.done) continue;
      this.outcome = piece.value;
      return true;
    }
    return false;
  }
}
