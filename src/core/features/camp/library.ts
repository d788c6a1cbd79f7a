import { MAX_BLUEPRINTS, MAX_NAME } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { counted, quoted } from '../../base/wording.ts';
import { defineOrder, type Quote } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { assignment } from '../../commands/undo.ts';
import { transplant } from '../../decks/shapes.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import { byId, type Piece } from '../../state/world.ts';
import { designOf, nextName } from './blueprint-names.ts';
import { MAX_BLUEPRINT_PIECES, type OwnBlueprint, readBlueprint, writeBlueprint } from './blueprint-text.ts';
import { choose, SELECTION } from './chosen.ts';
import { placeables } from './place.ts';
import { priceOfAll } from './prices.ts';

// The player's own blueprints.

export const NAME = param.bare(param.text('NAME'));

export interface KeepQuote extends Quote {
  blueprint: OwnBlueprint;
}

export function ownBlueprint({ world }: Mine, wanted: string): OwnBlueprint {
  const found = world.blueprints.find(({ name }) => name.toLowerCase() === wanted.trim().toLowerCase());
  if (!found) throw new Refusal('not_found', `You have no blueprint ${quoted(wanted)}.`);
  return found;
}

/** A name that is taken gets a number, so that no blueprint is written over; the same one twice is kept once. */
function quoteKeep({ world, content }: Mine, given: string, source: readonly Piece[]): KeepQuote {
  const wanted = given.trim().replace(/\s+/g, ' ');
  if (wanted === '' || wanted.length > MAX_NAME || !/^[^\p{Cc}\p{Cs}]+$/u.test(wanted))
    throw new Refusal('bad_argument', `A blueprint's name is from 1 to ${MAX_NAME} printable characters.`);
  if (source.length > MAX_BLUEPRINT_PIECES)
    throw new Refusal('too_large', `A blueprint has ${MAX_BLUEPRINT_PIECES} pieces at most.`);
  const fixed = source.find(
    (piece) => piece.kind === 'object' && content.objects[piece.object].price === undefined,
  );
  if (fixed) throw new Refusal('bad_blueprint', 'A blueprint cannot hold a part of a crusher or a dump.');
  const pieces = transplant(source, { at: [0, 0], z: 0, rot: 0 }).map(
    ({ of: _of, work: _work, moved: _moved, ...piece }) => ({ ...piece, building: 1 }),
  );
  // What can be written and read again can also be saved and shared.
  const text = writeBlueprint({ name: wanted, pieces });
  const design = designOf(text);
  readBlueprint(content, text);
  for (let name = wanted; ; name = nextName(name)) {
    const namesake = world.blueprints.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (namesake && designOf(writeBlueprint(namesake)) === design) return { cost: 0, blueprint: namesake };
    if (namesake || placeables(content).includes(name.toLowerCase())) continue;
    if (world.blueprints.length >= MAX_BLUEPRINTS)
      throw new Refusal('too_many', `A site keeps ${MAX_BLUEPRINTS} blueprints at most.`);
    return { cost: 0, blueprint: { name, pieces } };
  }
}

/** Adds a blueprint to the game's or drops it, and returns the way back. */
function shelve({ world }: Mine, blueprint: OwnBlueprint, isKept: boolean, label: string): Reversal {
  const was = world.blueprints.indexOf(blueprint);
  const slot = was < 0 ? world.blueprints.length : was;
  const plan = (kept: boolean): (() => void) => {
    const others = world.blueprints.filter((each) => each !== blueprint);
    if (kept && others.some(({ name }) => name.toLowerCase() === blueprint.name.toLowerCase()))
      throw new Refusal('overlap', `Another blueprint is called ${quoted(blueprint.name)} now.`);
    if (kept && others.length >= MAX_BLUEPRINTS)
      throw new Refusal('too_many', `A site keeps ${MAX_BLUEPRINTS} blueprints at most.`);
    return () => {
      world.blueprints = kept ? others.toSpliced(slot, 0, blueprint) : others;
    };
  };
  return assignment(label, isKept, plan, was >= 0);
}

function keep(mine: Mine, { blueprint }: KeepQuote) {
  const { name, pieces } = blueprint;
  return {
    reversal: shelve(mine, blueprint, true, `keeping ${quoted(name)}`),
    message: `Blueprint ${quoted(name)} has ${counted(pieces.length, 'piece')}.`,
    name,
    pieces: pieces.length,
    price: Math.round(priceOfAll(mine.content, pieces)),
    text: writeBlueprint(blueprint),
  };
}

export function copyable({ world }: Mine, pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ building }) => !byId(world.buildings, building));
}

export const copy = defineOrder({
  name: 'copy',
  needs: 'nothing',
  summary: 'Copies pieces to a named blueprint, which place then takes. Prefabs are left out.',
  params: { name: NAME, ...SELECTION },
  plan(mine, { name, ...selection }) {
    const pieces = copyable(mine, choose(mine, selection).inside);
    if (pieces.length === 0) throw new Refusal('prefab', 'A prefab cannot be copied. Place another.');
    return quoteKeep(mine, name, pieces);
  },
  apply: keep,
});

export const paste = defineOrder({
  name: 'paste',
  needs: 'nothing',
  summary: 'Adds a blueprint from the text that share gave.',
  params: { text: param.bare(param.text('TEXT')) },
  plan(mine, { text }) {
    const { name, pieces } = readBlueprint(mine.content, text);
    return quoteKeep(mine, name, pieces);
  },
  apply: keep,
});

export const forget = defineOrder({
  name: 'forget',
  needs: 'nothing',
  summary: 'Drops a blueprint of yours. What was built from it stays.',
  params: { name: NAME },
  plan: (mine, { name }) => ({ cost: 0, blueprint: ownBlueprint(mine, name) }),
  apply: (mine, { blueprint }) => ({
    message: `Forgot ${quoted(blueprint.name)}.`,
    reversal: shelve(mine, blueprint, false, `forgetting ${quoted(blueprint.name)}`),
  }),
});
