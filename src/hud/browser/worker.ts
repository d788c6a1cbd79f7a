import { proxy, transfer, wrap } from 'comlink';
import { copyOfTerrain } from '../../core/state/terrain.ts';
import type { JobRequest, JobRunner } from '../../tools/worker/job-runner.ts';
import type { StartWorker } from '../../tools/worker/long-jobs.ts';
import type { App } from '../app.ts';
import { showBanner } from './banner.tsx';

const FAILED =
  'Switchback could not do its longer work in the background, so the game may stutter. Your game is still being saved. Reloading the page may mend it.';

/** To copy the terrain and hand the copy over is quicker than posting it. The page keeps its own, in case the worker fails. */
function handedOver(request: JobRequest): JobRequest {
  const { snapshot } = request;
  if (!snapshot) return request;
  const terrain = copyOfTerrain(snapshot.world.terrain);
  const buffers = Object.values(terrain).flatMap((each) => (ArrayBuffer.isView(each) ? each.buffer : []));
  return transfer({ ...request, snapshot: { ...snapshot, world: { ...snapshot.world, terrain } } }, buffers);
}

const startWorker: StartWorker = (onProgress, onFailure) => {
  const worker = new Worker(new URL('../../tools/worker/worker.ts', import.meta.url), { type: 'module' });
  const runner = wrap<JobRunner>(worker);
  for (const kind of ['error', 'messageerror']) worker.addEventListener(kind, onFailure);
  runner.listen(proxy(onProgress)).catch(onFailure);
  return {
    usePack: (pack) => runner.usePack(pack).catch(onFailure),
    run: (request) => runner.run(handedOver(request)),
    cancel: (id) => runner.cancel(id),
    stop: () => worker.terminate(),
  };
};

/** Has long jobs go to a worker once the player has a game of their own. The title needs none, so the first load does not fetch it. */
export function keepWorker({ play, front }: App): void {
  const begin = (): void => play.jobs.useWorker(startWorker, () => showBanner('worker', FAILED));
  if (front.canContinue) begin();
  play.listen(({ kind }) => (kind === 'opened' || kind === 'replied') && !front.showsTitle && begin());
}
