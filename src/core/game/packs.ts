import { unknownId } from '../base/ids.ts';
import { FIRST_FAULT, JsonText } from '../base/json.ts';
import { attempt, Refusal } from '../base/refusal.ts';
import { pieceOf } from '../decks/blueprints.ts';
import { machineFault } from '../decks/machines.ts';
import { readLevel } from '../levels/text.ts';
import { readSave, writeSave } from '../saves/save.ts';
import type { Mine, Pack } from '../sim/mine.ts';
import { PackOf, SHEET_FILE } from '../sim/pack.ts';
import { Rulebook } from '../sim/rulebook.ts';
import { type Content, contentSchema, SHIPPED, SHIPPED_CONTENT } from '../state/content.ts';
import { FEATURES } from './features.ts';
import { SHIPPED_LEVELS } from './levels.ts';

// A designer's own folder: content files, which are laid over the shipped ones, and `levels/ID.json`.

export const SHIPPED_PACK: Pack = new PackOf(
  SHIPPED_CONTENT,
  new Map(SHIPPED_LEVELS),
  new Rulebook(FEATURES),
);

/** Texts by their paths in the folder. The sheet of ground tiles is in base64. */
export type Folder = Record<string, string>;

type Problem = [path: (string | number)[], problem: string];

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Tables are merged key by key, down to the depth of the schema. Anything else is replaced. */
function laidOver(under: unknown, over: unknown): unknown {
  if (!isTable(under) || !isTable(over)) return over;
  const own = Object.entries(over).filter(([key]) => key !== '$schema');
  return {
    ...under,
    ...Object.fromEntries(
      own.map(([key, value]) => [key, laidOver(Object.hasOwn(under, key) ? under[key] : undefined, value)]),
    ),
  };
}

/** What the schema cannot say: that ids name something, and that pieces have a shape. */
function* problemsIn(content: Content, rulebook: Rulebook<Mine>): Generator<Problem> {
  const [roles, behaviours] = [rulebook.roles, rulebook.behaviours].map(Object.fromEntries);
  const { rules, crew, geology, pieces, objects, plant, blueprints } = content;
  function* names(path: Problem[0], id: string | undefined, table: object): Generator<Problem> {
    if (id !== undefined && !Object.hasOwn(table, id)) yield [path, unknownId(table, id)];
  }
  const tables: [string[], Record<string, { upgrade?: string }>][] = [
    [['crew'], crew],
    [['objects'], objects],
    ...(['finishes', 'doors', 'lifts'] as const).map((key): (typeof tables)[number] => [
      ['pieces', key],
      pieces[key],
    ]),
  ];
  for (const [path, table] of tables)
    for (const [id, { upgrade }] of Object.entries(table))
      yield* names([...path, id, 'upgrade'], upgrade, table);
  for (const [id, { role }] of Object.entries(crew)) yield* names(['crew', id, 'role'], role, roles);
  for (const [id, { behaviour }] of Object.entries(blueprints))
    yield* names(['blueprints', id, 'behaviour'], behaviour, behaviours);
  for (const [n, kind] of rules.standardCrew.entries())
    yield* names(['rules', 'standardCrew', n], kind, crew);
  yield* names(['geology', 'fill'], geology.fill, geology.rocks);
  yield* names(['geology', 'topsoil', 'rock'], geology.topsoil.rock, geology.rocks);
  for (const [n, rock] of geology.strata.rocks.entries())
    yield* names(['geology', 'strata', 'rocks', n], rock, geology.rocks);
  for (const [n, belt] of geology.ores.entries())
    for (const key of ['rock', 'core', 'fringe'] as const)
      yield* names(['geology', 'ores', n, key], belt[key], geology.rocks);
  for (const [id, { gradeOf }] of Object.entries(geology.rocks))
    yield* names(['geology', 'rocks', id, 'gradeOf'], gradeOf, geology.rocks);
  for (const [id, { role, body, capacity }] of Object.entries(crew)) {
    if ((body === 'walker') === rulebook.roles.get(role)?.some(({ needsMachine }) => needsMachine))
      yield [['crew', id, 'body'], `a ${role} is ${body === 'walker' ? 'a machine' : 'a walker'}`];
    if (role === 'hauler' && capacity < 1)
      yield [['crew', id, 'capacity'], 'expected 1 or more for a hauler'];
  }
  for (const [id, machine] of Object.entries(plant.machines)) {
    const path = ['plant', 'machines', id];
    for (const [rock, { into, rest }] of Object.entries(machine.recipe))
      for (const named of [rock, into, rest]) yield* names([...path, 'recipe', rock], named, geology.rocks);
    const fault = machineFault(machine);
    if (fault) yield [path, fault];
  }
  const parts = Object.values(blueprints).flatMap((blueprint) => blueprint.pieces);
  for (const [id, { price }] of Object.entries(objects))
    if (price === undefined && !parts.some((part) => 'object' in part && part.object === id))
      yield [['objects', id], 'expected a price, or a blueprint that it is part of'];
  for (const [id, blueprint] of Object.entries(blueprints)) {
    for (const [n, part] of blueprint.pieces.entries()) {
      const piece = attempt(() => pieceOf(content, part));
      if (piece instanceof Refusal) yield [['blueprints', id, 'pieces', n], piece.message];
    }
  }
}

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
  const merged = Object.entries(SHIPPED).map(([table, shipped]) => [
    table,
    laidOver(shipped, textOf(table).parse()),
  ]);
  const { data, error } = contentSchema.safeParse(Object.fromEntries(merged), FIRST_FAULT);
  const [problem] = error
    ? [[error.issues[0].path, error.issues[0].message] as Problem]
    : problemsIn(data, rulebook);
  if (problem) throw textOf(problem[0][0]).faultAt(problem[0].slice(1), problem[1]);
  return data as Content;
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
  const levels = new Map([...SHIPPED_LEVELS, ...files.map(({ id, text }): [string, string] => [id, text])]);
  const pack = new PackOf(isSame ? before.content : content, levels, before.rulebook, folder[SHEET_FILE]);
  for (const { id, name, text } of files)
    if (!isSame || before.levels.get(id) !== text) prefixed(`${name}: `, () => readLevel(text, pack));
  return pack;
}

/** Has an open game go on with another pack. It refuses, and changes nothing, if the game needs what that lacks. */
export function changePack(mine: Mine, pack: Pack): void {
  const isSame = pack.content === mine.pack.content;
  if (!isSame)
    prefixed('The open game cannot do without what has gone. ', () => readSave(writeSave(mine.world), pack));
  mine.pack = pack;
  if (!isSame) mine.become();
}

function prefixed(prefix: string, action: () => unknown): void {
  const outcome = attempt(action);
  if (outcome instanceof Refusal) throw new Refusal(outcome.code, prefix + outcome.message);
}
