import { Refusal } from '../../core/base/refusal.ts';
import { tickOf } from '../../core/base/ticks.ts';
import { worldToKeep } from '../../core/features/editor/modes.ts';
import { readSave, writeSave } from '../../core/saves/save.ts';
import type { Pack } from '../../core/sim/mine.ts';
import { Mine, newDraft } from '../../core/sim/mine.ts';
import { type FrozenWorld, frozen } from '../../core/state/frozen-world.ts';
import { copyOf, type World } from '../../core/state/world.ts';

// A record is one stored game: an entry, which lists show, and the texts from which it opens.

export const KIND_NAMES = {
  sandbox: 'Sandbox',
  career: 'Career',
  campaign: 'Campaign',
  level: 'Level',
  design: 'Your level',
};

export interface Summary {
  kind: keyof typeof KIND_NAMES;
  levelName: string;
  campaign: string | null;
  outcome: World['outcome'];
  cash: number;
  tick: number;
}

/** Which write a record holds. Each opening of a game is a new writer, and numbers its writes. */
export interface Stamp {
  writer: string;
  serial: number;
}

export interface Entry {
  id: string;
  /** A `game` follows its play. So does an `untouched` one, which no list shows and the next game replaces. A `named` save stays as it was made. */
  role: 'game' | 'untouched' | 'named';
  name: string;
  savedAt: number;
  stamp: Stamp;
  /** A record that was carried over or restored has none until it has been read. */
  summary?: Summary;
  /** A data URL, and the write that it shows. */
  picture?: { url: string; stamp: Stamp };
  /** Whether the player has shown that they want it, as by naming it or playing on after a loss. No retry replaces it. */
  isWanted?: boolean;
  /** The id of the game that it was copied from. */
  originalId?: string;
  /** Why it did not open when it was last tried. */
  problem?: string;
}

export interface Texts {
  save: string;
  /** A save of the level as it begins, if the game came from one. */
  start?: string;
  /** Whether `start` is the player's own design, which `save` is trying out. */
  isPlaytest?: boolean;
}

/** All of a game that a record holds. */
export type Storable = Pick<Mine, 'world' | 'draft'>;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function isSameStamp(a?: Stamp, b?: Stamp): boolean {
  return a?.writer === b?.writer && a?.serial === b?.serial;
}

function kindOf({ world: { options, campaign }, draft }: Storable): Summary['kind'] {
  if (options.mode === 'edit' || draft?.isOwn) return 'design';
  if (campaign !== null) return 'campaign';
  if (options.career) return 'career';
  return draft ? 'level' : 'sandbox';
}

export function summaryOf(mine: Storable): Summary {
  const { brief, campaign, outcome, cash, step } = worldToKeep(mine);
  const tick = tickOf({ step });
  return { kind: kindOf(mine), levelName: brief.name, campaign, outcome, cash, tick };
}

/** All that it takes to go on from here: the game, and any level that it came from. Nothing in a trial with test movers is kept. */
function worldsOf(mine: Storable): World[] {
  const { world, draft } = mine;
  if (world.options.mode === 'trial') return [worldToKeep(mine)];
  return draft ? [world, draft.world] : [world];
}

export function frozenWorldsOf(mine: Storable): FrozenWorld[] {
  return worldsOf(mine).map(frozen);
}

/** From the saves of those worlds. */
export function textsWith([save, start]: readonly string[], isPlaytest?: boolean): Texts {
  return start === undefined ? { save } : { save, start, isPlaytest };
}

export function textsOf(mine: Storable): Texts {
  return textsWith(worldsOf(mine).map(writeSave), mine.draft?.isOwn);
}

/** The same, but of a play-test only the design. */
export function withoutPlaytest(texts: Texts): Texts {
  return texts.isPlaytest && texts.start ? { save: texts.start } : texts;
}

/** Why a record did not open, in words that follow its name. */
export function problemOf(error: unknown): string {
  return error instanceof Refusal && error.code === 'save_too_new'
    ? 'was saved by a newer Switchback. Update the game to open it'
    : 'is damaged, or needs content that this game does not have';
}

/** Whether the texts would open again. */
export function isReadable({ save, start }: Texts, pack: Pack): boolean {
  try {
    for (const text of start ? [save, start] : [save]) readSave(text, pack);
    return true;
  } catch {
    return false;
  }
}

export function mineOf({ save, start, isPlaytest = false }: Texts, pack: Pack): Mine {
  const mine = new Mine(readSave(save, pack), pack);
  mine.journal.origin = { text: () => save };
  if (start === undefined) return mine;
  mine.draft = newDraft(readSave(start, pack), isPlaytest);
  // A script that opens `save` knows nothing of the level's start, so it begins anew when the game goes back there.
  const beginScript = (): void => {
    if (mine.world.options.mode !== 'edit') return;
    const level = copyOf(mine.world);
    mine.listeners.delete(beginScript);
    mine.journal.restart(mine.journal.all.at(-1) === 'play' ? ['play'] : [], {
      text: () => writeSave(level),
    });
  };
  mine.listeners.add(beginScript);
  return mine;
}
