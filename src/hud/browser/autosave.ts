import { hashOf } from '../../core/game/hash.ts';
import { readSave, writeSave } from '../../core/game/save.ts';
import { Mine } from '../../core/mine/mine.ts';
import { attempt, Refusal } from '../../core/state/refusal.ts';
import type { World } from '../../core/state/world.ts';
import type { Play } from '../../tools/play.ts';
import type { BrowserFiles } from './storage.ts';

const AUTOSAVE = 'Autosave';
const PREVIOUS = 'Previous game';
const UNREADABLE = 'Unreadable autosave';
const INTERVAL_MS = 20_000;

/** The game left last time, if there is one. An autosave that will not open is set aside before it can be overwritten. */
export async function resume(files: BrowserFiles): Promise<Mine | undefined> {
  await files.recover();
  if (!(await files.list()).some(({ name }) => name === AUTOSAVE)) return undefined;
  const text = await files.readSave(AUTOSAVE);
  const world = attempt(() => readSave(text));
  if (!(world instanceof Refusal)) return new Mine(world);
  await files.writeSave(UNREADABLE, text);
  throw new Refusal(
    world.code,
    `The autosave did not open, and is kept as "${UNREADABLE}". ${world.message}`,
  );
}

/** Whether there is any of the player's own work in it. */
function isTouched({ world, draft, roster, journal }: Mine): boolean {
  if (draft) return draft.isOwn || world.step > 0 || world.cash !== draft.world.cash;
  const isOrdered = journal.all.some((entry) => typeof entry === 'string' && entry !== 'edit');
  return isOrdered || world.options.mode === 'edit' || world.nextId > roster.headcount + 1;
}

/** Saves at once, and resolves to whether the game is safely stored. */
export type SaveNow = () => Promise<boolean>;

/** Saves now and then, and when the page is hidden. A game in which anything was ordered is kept when another replaces it. */
export function keepSaving(play: Play, files: BrowserFiles): SaveNow {
  let mine = play.mine;
  /** Of the last autosave begun, which may still be on its way. */
  let latest = { hash: hashOf(mine.world), stored: Promise.resolve(true) };
  let failing = false;

  // While a level is tried out, it is the level that must not be lost.
  const worldToKeep = (): World => (mine.draft?.isOwn ? mine.draft.world : mine.world);

  const store = async (slot: string): Promise<boolean> => {
    try {
      await files.writeSave(slot, writeSave(worldToKeep()));
      failing = false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Once is enough, until saving works again.
      if (!failing)
        play.emit({ kind: 'replied', reply: { ok: false, code: error.code, message: error.message } });
      failing = true;
    }
    return !failing;
  };

  const autosave = async (): Promise<boolean> => {
    const hash = hashOf(worldToKeep());
    if (hash !== latest.hash) latest = { hash, stored: store(AUTOSAVE) };
    const isStored = await latest.stored;
    if (!isStored) latest.hash = '';
    return isStored;
  };

  play.listen((event) => {
    if (event.kind === 'leaving' && !mine.draft?.isOwn && isTouched(mine)) void store(PREVIOUS);
    if (event.kind !== 'opened') return;
    if (isTouched(mine)) void store(PREVIOUS);
    mine = play.mine;
  });
  const leave = (): void => {
    void autosave();
    files.leave();
  };
  setInterval(autosave, INTERVAL_MS);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  window.addEventListener('pagehide', leave);
  return autosave;
}
