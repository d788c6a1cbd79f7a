import { JsonText } from '../base/json.ts';
import { prefixed, Refusal } from '../base/refusal.ts';
import { SHEET_FILE } from '../base/sheet-file.ts';
import { readLevel } from '../levels/text.ts';
import { checkedContent } from '../saves/content-check.ts';
import { readSave, writeSave } from '../saves/save.ts';
import type { Mine, Pack } from '../sim/mine.ts';
import { PackOf } from '../sim/pack.ts';
import { Rulebook } from '../sim/rulebook.ts';
import { without } from '../state/carried.ts';
import { type Content, SHIPPED, SHIPPED_CONTENT } from '../state/content.ts';
import { FEATURES } from './features.ts';

// A designer's own folder: content files, which are laid over the shipped ones, and `levels/ID.json`.

export const SHIPPED_PACK: Pack = new PackOf(SHIPPED_CONTENT, new Map(), new Rulebook(FEATURES));

/** Texts by their paths in the folder. The sheet of ground tiles is in base64. */
export type Folder = Record<string, string>;

function contentOf(folder: Folder, rulebook: Rulebook<Mine>): Content {
  const textOf = (table: PropertyKey): JsonText => {
    const file = `${String(table)}.json`;
    return new JsonText(folder[file] ?? '{}', 'bad_content', `${file} is wrong`);
  };
  const stray = Object.keys(folder).find(
    (name) =>
      !name.includes('/') && name !== SHEET_FILE && !Object.hasOwn(SHIPPED, name.replace(/\.json$/, '')),
  );
  if (stray)
    throw new Refusal(
      'bad_content',
      `${stray} is not a content file. They are ${Object.keys(SHIPPED).join('.json, ')}.json; a level goes in levels/.`,
    );
  const tables = Object.keys(SHIPPED).map((table) => [table, textOf(table).parse()]);
  return checkedContent([Object.fromEntries(tables)], rulebook, ([table, ...path], problem) =>
    table
      ? textOf(table).faultAt(path, problem)
      : new Refusal('bad_content', `The content is wrong: ${problem}.`),
  );
}

/** The shipped pack with a folder laid over it, or a refusal that names the mistake. What `before` has checked is not checked again. */
export function packOf(folder: Folder, before = SHIPPED_PACK): Pack {
  const files = Object.entries(folder).flatMap(([name, text]) =>
    name.startsWith('levels/')
      ? { id: name.slice('levels/'.length).replace(/(\.level)?\.json$/, ''), name, text }
      : [],
  );
  const content = contentOf(folder, before.rulebook);
  const isSame = JSON.stringify(content) === JSON.stringify(before.content);
  const levels = new Map(files.map(({ id, text }) => [id, text]));
  const pack = new PackOf(isSame ? before.content : content, levels, before.rulebook, folder[SHEET_FILE]);
  for (const { id, name, text } of files)
    if (!isSame || before.levels.get(id) !== text) prefixed(`${name}: `, () => readLevel(text, pack));
  return pack;
}

/** Has an open game go on with another pack. It refuses, and changes nothing, if the game needs what that lacks. */
export function changePack(mine: Mine, pack: Pack): void {
  const { base } = mine.pack;
  if (pack.content === base.content) {
    mine.pack = pack.carrying(mine.world.content);
    return;
  }
  const worlds = [mine.world, ...(mine.draft ? [mine.draft.world] : [])];
  const contents = worlds.map((world) => {
    const text = writeSave({ ...world, content: without(world.content, base.own) });
    return prefixed('The open game cannot do without what has gone. ', () => readSave(text, pack)).content;
  });
  for (const [n, world] of worlds.entries()) world.content = contents[n];
  mine.pack = pack;
  mine.become();
}

/** The shipped pack with a program's own tables laid over it, or a refusal that names the mistake. */
export function packWith(tables: unknown): Pack {
  if (tables === undefined) return SHIPPED_PACK;
  const { levels, rulebook } = SHIPPED_PACK;
  const fault = (path: PropertyKey[], problem: string): Refusal =>
    new Refusal(
      'bad_content',
      `The content is wrong${path.length > 0 ? ` at ${path.join('.').slice(0, 200)}` : ''}: ${problem}.`,
    );
  return new PackOf(checkedContent([tables], rulebook, fault), levels, rulebook);
}
