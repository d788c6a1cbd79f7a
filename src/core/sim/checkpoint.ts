import { Refusal } from '../base/refusal.ts';
import { frozen, thawed } from '../state/frozen-world.ts';
import { copyOf, type World } from '../state/world.ts';
import type { Pack } from './mine.ts';
import { Mine } from './mine.ts';

// No error leaves a game half changed. A copy of the world before every step would cost more than the step, so a copy
// is made now and then, and the orders and steps since are done again on it: they always come out the same.

/** The most orders and steps between two copies: two minutes of the game. */
const MOST_CHANGES = 1200;

function replayed(pack: Pack, { world, since }: NonNullable<Mine['checkpoint']>): World {
  try {
    const scratch = new Mine(copyOf(thawed(world)), pack);
    for (const change of since) change(scratch);
    return scratch.world;
  } catch {
    // A fault that comes back leaves the copy itself as the last whole state.
    return thawed(world);
  }
}

/**
 * Makes a change whole, or else puts the game back as it was and throws what stopped it. `again` does the same to another
 * mine. A change that depends on more than the world must drop the checkpoint, as `Mine.become` does.
 */
export function wholly<T>(mine: Mine, change: (mine: Mine) => T, again: (mine: Mine) => unknown = change): T {
  if (!mine.checkpoint || mine.checkpoint.since.length >= MOST_CHANGES)
    mine.checkpoint = { world: frozen(mine.world), isEditing: mine.world.options.mode === 'edit', since: [] };
  const { checkpoint, draft } = mine;
  try {
    const result = change(mine);
    checkpoint.since.push(again);
    return result;
  } catch (error) {
    mine.draft = draft;
    // The editor's history holds values. That of a game points at records which are about to be replaced.
    if (!checkpoint.isEditing) mine.history.clear();
    mine.become(replayed(mine.pack, checkpoint));
    if (!(error instanceof Refusal)) mine.emit({ kind: 'failed' });
    throw error;
  }
}

/** Asks something that changes nothing. If it fails other than by refusing, whatever it had half derived is derived again. */
export function asking<T>(mine: Mine, ask: () => T): T {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    mine.become();
    mine.emit({ kind: 'failed' });
    throw error;
  }
}
