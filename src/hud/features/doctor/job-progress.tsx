import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import type { Play } from '../../../tools/play/play.ts';

/** Milliseconds between two looks at a job. One that is done before the first is never shown. */
const BEAT_MS = 300;

/** Says what the player is waiting for, and how far it has got, or else for how long it has gone on. */
export function JobProgress({ play }: { play: Play }): VNode | null {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const job = play.jobs.awaited;
  useEffect(() => {
    if (!job) return undefined;
    const timer = setInterval(() => redraw(undefined), BEAT_MS);
    return () => clearInterval(timer);
  }, [job]);
  const ms = job ? performance.now() - job.begunAt : 0;
  if (!job || ms < BEAT_MS) return null;
  return (
    <small class="panel job" data-testid="job">
      {job.label}…
      {job.share === undefined ? (
        <progress key="unknown" aria-label={job.label} />
      ) : (
        <progress key="known" aria-label={job.label} value={job.share} />
      )}
      {job.share === undefined ? `${Math.floor(ms / 1000)} s` : `${Math.floor(100 * job.share)}%`}
    </small>
  );
}
