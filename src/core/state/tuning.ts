import { z } from 'zod';
import { causeOf } from '../base/causes.ts';
import { quoted, Refusal } from '../base/refusal.ts';
import { type Content, contentSchema } from './content.ts';
import type { World } from './world.ts';

/** Values that a level has in place of the content's own, by their paths: `crew.hauler-t1.speed`. */
type Tuning = Record<string, number | boolean>;

/** A value that the schema marks as safe to change under a running game. */
export interface Tunable {
  path: string;
  /** For a player: "Hauler: speed". */
  name: string;
  /** The content's own. */
  value: number | boolean;
  unit: string;
  minimum?: number;
  maximum?: number;
}

interface Node extends Pick<Tunable, 'minimum' | 'maximum'> {
  tunable?: string;
  title?: string;
  prefixItems?: Node[];
  properties?: Record<string, Node>;
  additionalProperties?: Node | boolean;
  items?: Node;
}

/** `owner` is the name of the nearest thing on the path that has one. */
function* walk(
  node: Node | boolean | undefined,
  value: unknown,
  path: string[],
  owner?: string,
): Generator<Tunable> {
  if (typeof node !== 'object' || value === undefined) return;
  const { tunable: unit, title, minimum, maximum } = node;
  if (unit !== undefined) {
    const name = [owner, title].filter(Boolean).join(': ');
    yield { path: path.join('.'), name, value: value as number | boolean, unit, minimum, maximum };
  } else if (typeof value === 'object' && value !== null) {
    const { name = owner } = value as { name?: string };
    for (const [key, each] of Object.entries(value)) {
      const child =
        node.properties?.[key] ?? node.prefixItems?.[Number(key)] ?? node.items ?? node.additionalProperties;
      yield* walk(child, each, [...path, key], name);
    }
  }
}

const DESCRIBED = z.toJSONSchema(contentSchema) as Node;

export function tunables(content: Content): Tunable[] {
  return [...walk(DESCRIBED, content, [])];
}

/** The same, each with the value that a game has if it is not tuned. Without tier slope limits, all bodies share one. */
export function tunablesOf(content: Content, { options }: World): Tunable[] {
  const isShared = ({ path }: Tunable): boolean =>
    !options.progression && /^rules\.bodies\..*\.degrees$/.test(path);
  return tunables(content).map((each) =>
    isShared(each) ? { ...each, value: content.rules.cells.faceDegrees } : each,
  );
}

/** The values that only some games read, with the option that makes a game one of them. */
const SWITCHED = [
  { paths: /^rules\.economy\.|\.(wage|fuel)$/, option: 'economy', name: 'Wages and fuel' },
  { paths: /^rules\.foreman\./, option: 'progression', name: 'Tier slope limits' },
] as const;

/** Why a value makes no difference to this level as it is set, if it makes none. */
export function waitsFor({ options }: World, path: string): string | undefined {
  const needed = SWITCHED.find(({ paths, option }) => paths.test(path) && !options[option]);
  return needed && `It counts only with ${needed.name} on.`;
}

/** The content as a level has it. Throws a `Refusal` that names what is wrong with a value. */
export function tuned(content: Content, tuning: Tuning): Content {
  const entries = Object.entries(tuning);
  if (entries.length === 0) return content;
  const names = new Map(tunables(content).map(({ path, name }) => [path, name]));
  const copy = JSON.parse(JSON.stringify(content));
  for (const [path, value] of entries) {
    if (!names.has(path)) throw new Refusal('not_tunable', `There is no value ${quoted(path)} to tune.`);
    const keys = path.split('.');
    keys.slice(0, -1).reduce((holder, key) => holder[key], copy)[keys[keys.length - 1]] = value;
  }
  const { data, error } = contentSchema.safeParse(copy);
  if (data) return data;
  const path = error.issues[error.issues.length - 1].path.join('.');
  throw new Refusal('bad_argument', `${names.get(path) ?? path} ${causeOf(error)}.`);
}
