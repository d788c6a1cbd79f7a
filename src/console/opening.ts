import { beginLevel } from '../core/game/new-game.ts';
import { status } from '../core/game/queries.ts';
import { readSave, writeSave } from '../core/game/save.ts';
import { isLevelText, readLevel } from '../core/levels/text.ts';
import type { Journal } from '../core/mine/journal.ts';
import { Mine } from '../core/mine/mine.ts';
import type { Result } from '../core/orders/order.ts';
import { copyOf } from '../core/state/world.ts';
import { reading } from '../formats/lines.ts';
import type { Desk } from './command.ts';

/** Makes a game the open one, and gives its status. Without an `origin`, a script of it starts from a save of it as it is now. */
export function opened(desk: Desk, mine: Mine, message: string, origin?: Journal['origin']): Result {
  const start = origin ? mine.world : copyOf(mine.world);
  mine.journal.origin = origin ?? { text: () => writeSave(start) };
  desk.open(mine);
  return { ...status.ask(mine, {}), message };
}

/** Opens the text of a level or of a save. */
export function openText(desk: Desk, name: string, text: string): Result {
  const mine = reading(name, () =>
    isLevelText(text) ? beginLevel(readLevel(text)) : new Mine(readSave(text)),
  );
  return opened(desk, mine, `Loaded ${name}.`, { text: () => text });
}
