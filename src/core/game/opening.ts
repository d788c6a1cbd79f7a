import { prefixed } from '../base/refusal.ts';
import { isLevelText, readLevel } from '../levels/text.ts';
import { isGameFile, readGameFile, writeGameFile } from '../saves/game-file.ts';
import { readSave, writeSave } from '../saves/save.ts';
import type { Journal } from '../sim/journal.ts';
import type { Pack } from '../sim/mine.ts';
import { Mine, newDraft } from '../sim/mine.ts';
import { copyOf } from '../state/world.ts';
import type { GameHost } from './host.ts';
import { beginLevel } from './new-game.ts';
import { type Status, status } from './status.ts';

/** Makes a game the open one, and gives its status. Without an `origin`, a script of it starts from a save of it as it is now. */
export function opened(host: GameHost, mine: Mine, message: string, origin?: Journal['origin']): Status {
  const start = origin ? mine.world : copyOf(mine.world);
  mine.journal.origin = origin ?? { text: () => writeSave(start) };
  host.open(mine);
  return { ...status.ask(mine, {}), message };
}

/** The game as it is now, with the start of its level if it has one, as text that `mineIn` opens. */
export function snapshotOf({ world, draft }: Mine): string {
  const save = writeSave(world);
  return draft ? writeGameFile({ save, start: writeSave(draft.world) }) : save;
}

export function mineIn(text: string, pack: Pack): Mine {
  if (isGameFile(text)) {
    const { save, start } = readGameFile(text);
    const mine = new Mine(readSave(save, pack), pack);
    mine.draft = newDraft(readSave(start, pack));
    return mine;
  }
  return isLevelText(text) ? beginLevel(readLevel(text, pack), pack) : new Mine(readSave(text, pack), pack);
}

/** Opens the text of a level, a save or a game file. */
export function openText(host: GameHost, name: string, text: string): Status {
  const mine = prefixed(`${name}: `, () => mineIn(text, host.pack));
  return opened(host, mine, `Loaded ${name}.`, { text: () => text });
}
