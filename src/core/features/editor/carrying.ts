import { MAX_BODY_SIDE, MAX_NAME, TOP_TIER } from '../../base/limits.ts';
import { attempt, Refusal } from '../../base/refusal.ts';
import { quoted } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import { checkedContent } from '../../saves/content-check.ts';
import { readSave, writeSave } from '../../saves/save.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Carried, differenceOf, fieldOf, isTable, without } from '../../state/carried.ts';
import { SHIPPED_CONTENT } from '../../state/content.ts';
import { tunables } from '../../state/tuning.ts';

// What a level carries of its own: making a kind of crew, listing what there is, and dropping some.

/** One new entry, or one shipped value that is changed. */
export interface CarriedItem {
  path: string;
  name: string;
  isNew: boolean;
  /** Whether it comes from the designer's content folder, which would put it back. */
  fromFolder: boolean;
}

function* pathsIn(carried: Carried, shipped: unknown, above: string[]): Generator<string[]> {
  for (const [key, value] of Object.entries(carried)) {
    const usual = fieldOf(shipped, key);
    if (isTable(value) && isTable(usual)) yield* pathsIn(value, usual, [...above, key]);
    else yield [...above, key];
  }
}

function valueAt(table: unknown, keys: readonly string[]): unknown {
  return keys.reduce(fieldOf, table);
}

export function carriedBy({ world, pack }: Mine): CarriedItem[] {
  const labels = new Map(tunables(pack.content).map(({ path, name }) => [path, name]));
  return [...pathsIn(world.content, SHIPPED_CONTENT, [])].map((keys) => {
    const path = keys.join('.');
    const names = keys.map((_, n) => valueAt(pack.content, [...keys.slice(0, n + 1), 'name']));
    const owner = names.findLastIndex((name) => name !== undefined);
    const field = keys
      .slice(owner + 1)
      .join(' ')
      .replace(/[A-Z]/g, ' $&')
      .toLowerCase();
    return {
      path,
      name: labels.get(path) ?? [names[owner], field].filter(Boolean).join(': '),
      isNew: field === '',
      fromFolder: valueAt(pack.base.own, keys) !== undefined,
    };
  });
}

function requireEditor({ world }: Mine): void {
  if (world.options.mode !== 'edit')
    throw new Refusal('not_editing', 'What a level carries is changed in the editor.');
}

/** An id like the name, which no kind of crew and no body has. */
function idFor({ content: { crew, rules } }: Mine, name: string): string {
  const letters = name.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '');
  const stem = /[a-z][a-z\d]*( [a-z\d]+)*/.exec(letters.replace(/[^a-z\d]+/g, ' '))?.[0] ?? 'own';
  for (let n = 1; ; n++) {
    const id = stem.slice(0, 32).trim().replaceAll(' ', '-') + (n > 1 ? `-${n}` : '');
    if (!(id in crew || id in rules.bodies)) return id;
  }
}

export const copyKind = defineOrder({
  name: 'copy_kind',
  summary:
    'Editing: makes a kind of machine or person that the level carries, as a copy of another. With a size in metres or a tier, a machine gets a body of its own.',
  params: {
    kind: param.bare(param.keyOf(({ content }) => Object.keys(content.crew))),
    name: param.text('NAME'),
    size: param.optional(param.whole(1, MAX_BODY_SIDE)),
    tier: param.optional(param.whole(1, TOP_TIER)),
  },
  needs: 'editing',
  plan(mine, { kind, name: typed, size, tier }) {
    requireEditor(mine);
    const { crew, rules } = mine.content;
    const name = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    if (name.length < 1 || name.length > MAX_NAME)
      throw new Refusal('bad_argument', `A name has from 1 to ${MAX_NAME} characters.`);
    if (Object.values(crew).some((each) => each.name.toLowerCase() === name.toLowerCase()))
      throw new Refusal('bad_argument', `The name ${quoted(name)} is taken.`);
    const { upgrade: _upgrade, ...source } = crew[kind];
    const old = rules.bodies[source.body];
    const id = idFor(mine, name);
    const hasBody = (size ?? tier) !== undefined;
    if (hasBody && source.body === 'walker')
      throw new Refusal('bad_argument', 'Only a machine has a size and a tier.');
    const cells = size ?? old.cells;
    const width = Math.max(0.2, Math.round((10 * old.width * cells) / old.cells) / 10);
    const added = {
      crew: { [id]: { ...source, name, body: hasBody ? id : source.body } },
      rules: { bodies: hasBody ? { [id]: { ...old, name, cells, width, tier: tier ?? old.tier } } : {} },
    };
    const content = checkedContent(
      [mine.world.content, added],
      mine.pack.rulebook,
      ([table]) =>
        new Refusal(
          'too_many',
          `The level has no room for ${table === 'rules' ? 'another size of machine' : 'more of its own'}. Drop one first.`,
        ),
    );
    return { cost: 0, id, name, content: differenceOf(content) };
  },
  apply(mine, { id, name, content }) {
    mine.world.content = content;
    mine.become();
    return {
      message: `The level now carries ${name}. Tune it, and then place it or leave it to be hired.`,
      kind: id,
    };
  },
});

export const dropContent = defineOrder({
  name: 'drop_content',
  summary: 'Editing: drops something that the level carries and no longer uses, with its tuning.',
  params: {
    path: param.bare({
      ...param.text('PATH'),
      inPack: ({ own }) => ({
        choices: [...pathsIn(own, SHIPPED_CONTENT, [])].map((keys) => keys.join('.')),
      }),
    }),
  },
  needs: 'editing',
  plan(mine, { path: typed }) {
    requireEditor(mine);
    const { world, pack } = mine;
    const item = carriedBy(mine).find(({ path }) => path.toLowerCase() === typed.toLowerCase());
    if (!item) throw new Refusal('not_found', `The level carries no ${quoted(typed)}.`);
    const { path, name, isNew } = item;
    if (item.fromFolder)
      throw new Refusal('in_use', `${name} comes from your content folder. Take it out there.`);
    const marked = path.split('.').reduceRight<unknown>((inner, key) => ({ [key]: inner }), true);
    const content = without(world.content, marked as Carried);
    const tuning = Object.fromEntries(
      Object.entries(world.tuning).filter(([key]) => !key.startsWith(`${path}.`)),
    );
    if (attempt(() => readSave(writeSave({ ...world, content, tuning }), pack)) instanceof Refusal)
      throw new Refusal(
        'in_use',
        `${name} is still needed, by something on the site, in the level's settings or in what the level carries.`,
      );
    return { cost: 0, name, isNew, content, tuning };
  },
  apply(mine, { name, isNew, content, tuning }) {
    Object.assign(mine.world, { content, tuning });
    mine.become();
    return {
      message: isNew ? `The level no longer carries ${name}.` : `${name} is back to its usual value.`,
    };
  },
});

export const listCarried = defineQuery({
  name: 'carried',
  summary: 'Lists the content that the level carries: what is new, and what is changed.',
  params: {},
  ask(mine) {
    const carried = carriedBy(mine);
    const lines = carried.map(({ path, name, isNew }) => `${path}  ${name} (${isNew ? 'new' : 'changed'})`);
    return { message: lines.join('\n') || 'The level carries no content of its own.', carried };
  },
});
