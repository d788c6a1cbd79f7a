import { z } from 'zod';
import { causeOf } from '../base/causes.ts';
import { Refusal } from '../base/refusal.ts';
import { quoted } from '../base/wording.ts';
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

/** By role: what its work rate is, and its unit. For any other role, the schema's own name and unit stand. */
const RATES = new Map([
  ['shotfirer', ['charging speed', 'holes a second']],
  ['rig', ['drilling speed', 'm/s']],
  ['digger', ['digging speed', 'm³/s']],
  ['hauler', ['tipping speed', 'm³/s']],
]);

export function tunables(content: Content): Tunable[] {
  return [...walk(DESCRIBED, content, [])].map((each) => {
    const [table, id, field] = each.path.split('.');
    const rate = table === 'crew' && field === 'rate' && RATES.get(content.crew[id].role);
    if (table === 'crew' && field === 'capacity' && content.crew[id].role === 'hauler')
      return { ...each, minimum: 1 };
    return rate ? { ...each, name: `${content.crew[id].name}: ${rate[0]}`, unit: rate[1] } : each;
  });
}

/** Whether a value makes no difference, like a driver's `capacity`, which is there because every kind of crew has one. */
function isUnused({ crew, geology }: Content, path: string): boolean {
  const [table, id, field, last] = path.split('.');
  if (table === 'geology') return last === 'angle' && geology.rocks[field].milled;
  if (table !== 'crew') return false;
  const { role } = crew[id];
  return field === 'capacity'
    ? role !== 'hauler'
    : field === 'rate' && /^(builder|operator|driver)$/.test(role);
}

/** A figure with its unit: "$2,500", "8 m/s", "18°". */
export function amountText(value: number | boolean, unit: string): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  const figure = value
    .toLocaleString('en-US', { maximumFractionDigits: 6 })
    .replace(/(,000){3}$/, ' billion')
    .replace(/(,000){2}$/, ' million');
  return unit.startsWith('$')
    ? `$${figure}${unit.slice(1).replace('/', ' per ')}`
    : `${figure}${/^[°%]?$/.test(unit) ? '' : ' '}${unit}`;
}

/** "0.5 to 10 m/s". Empty for a switch. */
export function rangeText({ minimum, maximum, unit }: Tunable): string {
  if (minimum === undefined || maximum === undefined) return '';
  return `${amountText(minimum, unit.startsWith('$') ? '$' : '')} to ${amountText(maximum, unit)}`;
}

/** Those that make a difference, each with the value that a game has if it is not tuned. Without tier slope limits, all bodies share one. */
export function tunablesOf(content: Content, { options, tuning }: World): Tunable[] {
  const isShared = ({ path }: Tunable): boolean =>
    !options.progression && /^rules\.bodies\..*\.degrees$/.test(path);
  return tunables(content)
    .filter(({ path }) => Object.hasOwn(tuning, path) || !isUnused(content, path))
    .map((each) => (isShared(each) ? { ...each, value: content.rules.cells.faceDegrees } : each));
}

/** The values that only some games read, with the option that makes a game one of them. */
const SWITCHED = [
  { paths: /^rules\.economy\.|\.(wage|fuel)$/, option: 'economy', name: 'Wages and fuel' },
  { paths: /^rules\.foreman\./, option: 'progression', name: 'Tier slope limits' },
] as const;

/** Names the option that has to be switched on before a value makes any difference, if there is one. */
export function waitsFor({ options }: World, path: string): string | undefined {
  const needed = SWITCHED.find(({ paths, option }) => paths.test(path) && !options[option]);
  return needed && `It counts only with ${needed.name} on.`;
}

/** The content as a level has it. Throws a `Refusal` that names what is wrong with a value. */
export function tuned(content: Content, tuning: Tuning): Content {
  const entries = Object.entries(tuning);
  if (entries.length === 0) return content;
  const known = new Map(tunables(content).map((each) => [each.path, each]));
  const copy = JSON.parse(JSON.stringify(content));
  for (const [path, value] of entries) {
    if (!known.has(path)) throw new Refusal('not_tunable', `There is no value ${quoted(path)} to tune.`);
    const keys = path.split('.');
    keys.slice(0, -1).reduce((holder, key) => holder[key], copy)[keys[keys.length - 1]] = value;
  }
  const { data, error } = contentSchema.safeParse(copy);
  if (data) return data;
  const { path } = error.issues[error.issues.length - 1];
  throw outOfRange(known.get(path.join('.')) as Tunable, causeOf(error));
}

/** `cause` follows the value's name. */
export function outOfRange(tunable: Tunable, cause: string): Refusal {
  const range = rangeText(tunable);
  return new Refusal('bad_argument', `${tunable.name} ${cause}.${range && ` It goes from ${range}.`}`);
}
