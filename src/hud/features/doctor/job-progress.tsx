import type { VNode } from 'preact';
import type { Play } from '../../../tools/play/play.ts';
import { useRedrawWhile } from '../../controls/use-redraw.ts';

/** A job that is done within this time is never shown. */
const UNSHOWN_MS = 300;

/** Says what the player is waiting for, and how far it has got, or else for how long it has gone on. */
export function JobProgress({ play }: { play: Play }): VNode | null {
  const job = play.jobs.awaited;
  useRedrawWhile(job !== undefined);
  const ms = job ? performance.now() - job.begunAt : 0;
  if (!job || ms < UNSHOWN_MS) return null;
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
