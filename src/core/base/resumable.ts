/** Work that may be put down at any `yield`, and taken up later. */
export type Resumable<T> = Generator<void, T>;

/** Runs a task to its end. */
export function finish<T>(task: Resumable<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
