import { useLayoutEffect, useState } from 'preact/hooks';
import mineUrl from '../../../assets/title/mine.save.json?url';
import { readSave } from '../../core/saves/save.ts';
import { Mine } from '../../core/sim/mine.ts';
import { Play } from '../../tools/play/play.ts';

/** Milliseconds: for which the title is up before its mine is fetched, and after which that stops, to spare a battery. */
const TIMES = { start: 400, stop: 180_000 };

async function fetchMine({ mine: { pack } }: Play): Promise<Play> {
  const text = await (await fetch(mineUrl)).text();
  return Object.assign(new Play(new Mine(readSave(text, pack), pack)), { showsMarks: false });
}

/**
 * Has a working mine drawn behind the title. It is a game of its own, which nothing saves and no command reaches.
 * Returns whether the wait for it is over. If it does not come, or a content folder lacks its machines, the open game shows.
 */
export function useBackdrop(play: Play, isCovered: boolean): boolean {
  const [loaded, setLoaded] = useState<{ backdrop?: Play }>();
  const backdrop = loaded?.backdrop;
  const isStill = isCovered || play.settings.reducedMotion;
  useLayoutEffect(() => {
    const load = (): Promise<void> =>
      fetchMine(play).then(
        (backdrop) => setLoaded({ backdrop }),
        () => setLoaded({}),
      );
    const timer = setTimeout(load, TIMES.start);
    return () => clearTimeout(timer);
  }, [play]);
  useLayoutEffect(() => {
    if (!backdrop) return undefined;
    play.update(() => Object.assign(play, { backdrop }));
    return () => play.update(() => Object.assign(play, { backdrop: undefined }));
  }, [backdrop]);
  useLayoutEffect(() => {
    if (!backdrop) return undefined;
    Object.assign(backdrop.clock, { speed: 2, paused: isStill });
    const timer = setTimeout(() => Object.assign(backdrop.clock, { paused: true }), TIMES.stop);
    return () => clearTimeout(timer);
  }, [backdrop, isStill]);
  return loaded !== undefined;
}
