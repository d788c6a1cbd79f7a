import { beginLevel } from '../game/new-game.ts';
import { isLevelText, readLevel } from '../levels/text.ts';
import { readSave } from '../saves/save.ts';
import { Mine, type Pack } from '../sim/mine.ts';

/** A new game of a level, or of the save of a career, just as `open` would begin it. */
export function gameFrom(text: string, pack: Pack): Mine {
  return isLevelText(text) ? beginLevel(readLevel(text, pack), pack) : new Mine(readSave(text, pack), pack);
}
