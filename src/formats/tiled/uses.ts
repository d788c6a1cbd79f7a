import { MAX_HEIGHT } from '../../core/base/limits.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import { benchSchema } from '../../core/state/world.ts';
import { badMap, isYes, numberOf, type Properties } from './document.ts';
import type { TileLayer } from './map.ts';
import type { Swatch } from './palette.ts';

// What tiles do: by their own properties, or by the use that their layer is given.

export type Use = (Swatch & { bench?: number }) | 'ignore';

function useIn(text: string, rocks: readonly string[]): Use | undefined {
  const word = text.trim().toLowerCase();
  if (word === 'ignore') return word;
  if (word === 'void' || word === 'unclaimed') return { ground: word };
  const height = numberOf(word);
  if (Math.abs(height) <= MAX_HEIGHT) return { height };
  const [rock, bench] = word.split('@', 2).map((part) => part.trim());
  if (!rocks.includes(rock)) return undefined;
  if (bench === undefined) return { rock };
  return benchSchema.safeParse(numberOf(bench)).success ? { rock, bench: numberOf(bench) } : undefined;
}

function needUse(rocks: readonly string[], text: string, code: string, what: string): Use {
  const use = useIn(text, rocks);
  if (use) return use;
  throw new Refusal(
    code,
    `${what} must be a height in metres, void, unclaimed, ignore or a rock (${rocks.join(', ')}; copper@2 for bench 2), not ${quoted(text)}.`,
  );
}

/** From `Walls=void;Hills=5;#3=copper`, in which a number counts tile layers from 1. */
export function assignedUses(
  layers: readonly TileLayer[],
  assign: string,
  rocks: readonly string[],
): Map<TileLayer, Use> {
  const uses = new Map<TileLayer, Use>();
  for (const pair of assign.split(';').filter((each) => each.trim())) {
    const at = pair.lastIndexOf('=');
    if (at < 0)
      throw new Refusal('bad_argument', `assign takes pairs such as Walls=void, not ${quoted(pair)}.`);
    const wanted = pair.slice(0, at).trim().toLowerCase();
    const named = layers.filter(
      ({ name }, n) => name.trim().toLowerCase() === wanted || `#${n + 1}` === wanted,
    );
    if (named.length === 0) {
      const names = layers.slice(0, 12).map(({ name }) => quoted(name));
      throw new Refusal(
        'bad_argument',
        `There is no tile layer ${quoted(wanted)}. The map has ${names.join(', ') || 'none'}.`,
      );
    }
    for (const layer of named)
      uses.set(layer, needUse(rocks, pair.slice(at + 1), 'bad_argument', `The use of ${quoted(wanted)}`));
  }
  return uses;
}

export function ownUse({ name, properties }: TileLayer, rocks: readonly string[]): Use | undefined {
  const given = `${properties.get('use') ?? ''}`;
  return given ? needUse(rocks, given, 'bad_map', `The use of layer ${quoted(name)}`) : undefined;
}

export function benchOfLayer({ name, properties }: TileLayer): number {
  const bench = numberOf(properties.get('bench') ?? /bench[ _]?(-?\d+)/i.exec(name)?.[1] ?? 1);
  if (!benchSchema.safeParse(bench).success) throw badMap(`Layer ${quoted(name)} has no such bench`);
  return bench + 0;
}

export function swatchOfTile(
  properties: Properties,
  id: number,
  rocks: readonly string[],
): Swatch | undefined {
  for (const key of ['ground', 'rock', 'height']) {
    const given = `${properties.get(key) ?? ''}`;
    if (given === '') continue;
    const use = useIn(given, rocks);
    if (!use || use === 'ignore' || !(key in use))
      throw badMap(`Tile ${id} has no such ${key} as ${quoted(given)}`);
    return 'height' in use && isYes(properties.get('rough')) ? { ...use, rough: true } : use;
  }
  return undefined;
}
