import type { Play } from '../../src/tools/play/play.ts';
import type { JobRequest } from '../../src/tools/worker/job-runner.ts';
import { JobRunner } from '../../src/tools/worker/job-runner.ts';

/** Gives a game a worker in this thread. Its messages are copied as a real one's are, and it can be stalled and broken. */
export function mockWorker(play: Play) {
  const runner = new JobRunner();
  const owed = new Set<Promise<unknown>>();
  let gate: Promise<unknown> = Promise.resolve();
  const worker = {
    /** The names of the jobs that it was sent. */
    jobs: [] as string[],
    /** How often the player was told that it has failed. */
    failures: 0,
    break: (): void => {},
    /** Keeps its answers back. Returns the function that lets them through. */
    stall(): () => void {
      let open = (): void => {};
      gate = new Promise<void>((resolve) => {
        open = resolve;
      });
      return open;
    },
    /** Resolves once the page has had every answer. */
    async idle(): Promise<void> {
      do {
        await Promise.all(owed);
        await new Promise((resolve) => setTimeout(resolve));
      } while (owed.size > 0);
    },
  };
  const run = (request: JobRequest): Promise<unknown> => {
    worker.jobs.push(request.name);
    const answer = runner.run(structuredClone(request)).then(async (data) => {
      await gate;
      owed.delete(answer);
      return structuredClone(data);
    });
    owed.add(answer);
    return answer;
  };
  play.jobs.useWorker(
    (onProgress, onFailure) => {
      runner.listen(onProgress);
      worker.break = onFailure;
      return {
        run,
        usePack: (pack) => runner.usePack(structuredClone(pack)),
        cancel: (id) => runner.cancel(id),
      };
    },
    () => worker.failures++,
  );
  return worker;
}
