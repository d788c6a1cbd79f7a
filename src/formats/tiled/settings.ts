import { z } from 'zod';
import { quoted } from '../../core/base/wording.ts';
import type { StartOptions } from '../../core/game/new-game.ts';
import type { Level } from '../../core/levels/schema.ts';
import { levelSchemaOf } from '../../core/levels/schema.ts';
import type { Content } from '../../core/state/content.ts';
import { SHIPPED_CONTENT } from '../../core/state/content.ts';
import { tunables, tuned } from '../../core/state/tuning.ts';
import { badMap, checked, isBlank, isYes, numberOf, type Properties, type Value } from './document.ts';

// A level's settings, as the properties of a map.

// None of these holds an id, so any content will do.
const {
  name,
  about,
  deadline,
  hints,
  tools,
  budget,
  economy,
  progression,
  foreman,
  build,
  mining,
  hidden,
  withheld,
  tuning,
  terrain,
} = levelSchemaOf(SHIPPED_CONTENT).shape;
const { source, seed, ore, base } = terrain.shape;
const settingsSchema = z.object({
  name,
  about,
  deadline,
  hints,
  tools,
  budget,
  economy,
  progression,
  foreman,
  build,
  mining,
  tuning,
  source,
  seed,
  ore,
  base,
  hidden,
  withheld,
  crew: z.enum(['none', 'standard']).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

const TUNE = 'tune.';

export function propertiesOf(level: Level): Record<string, Value | null | undefined> {
  const { name, about, budget, deadline, economy, progression, foreman, build, mining } = level;
  const { source, seed, ore, base } = level.terrain;
  return {
    name,
    about,
    budget,
    deadline: deadline ?? 0,
    tools: level.tools.join(','),
    withheld: level.withheld.join(',') || undefined,
    economy,
    progression,
    foreman,
    build,
    mining,
    source,
    seed,
    ore,
    base,
    hidden: level.hidden,
    ...Object.fromEntries(level.hints.map((hint, n) => [`hint ${n + 1}`, hint])),
    ...Object.fromEntries(Object.entries(level.tuning).map(([path, value]) => [TUNE + path, value])),
  };
}

/** Anything else is left as it is, for the check to name. */
function flagOf(value: Value): Value {
  return isYes(value) || (/^\s*(false|0|off|no)\s*$/i.test(`${value}`) ? false : value);
}

function tuningIn(properties: Properties, content: Content): Record<string, Value> {
  const known = new Map(tunables(content).map((each) => [TUNE + each.path.toLowerCase(), each]));
  const given = [...properties].filter(([key, value]) => key.startsWith(TUNE) && !isBlank(value));
  return Object.fromEntries(
    given.map(([key, value]) => {
      const tunable = known.get(key);
      if (!tunable) throw badMap(`There is no value ${quoted(key.slice(TUNE.length))} to tune`);
      return [tunable.path, typeof tunable.value === 'boolean' ? flagOf(value) : numberOf(value)];
    }),
  );
}

/** `hints` has one a line; `hint 1`, `hint 2` and so on have one each. */
function hintsIn(properties: Properties): string[] {
  const numbered = [...properties].flatMap(([key, value]) => {
    const match = /^hint[ _]?(\d*)$/.exec(key);
    return match ? { place: Number(match[1]), text: `${value}` } : [];
  });
  const lines = `${properties.get('hints') ?? ''}`.split(/[\r\n]+/).map((line) => line.trim());
  return [...numbered.sort((a, b) => a.place - b.place).map(({ text }) => text), ...lines].filter(Boolean);
}

/** The options of `import` come before the map's own properties. */
export function settingsOf(
  properties: Properties,
  options: StartOptions,
  hasHeights: boolean,
  content: Content,
): Settings {
  const read = <T>(key: string, as: (value: Value) => T, option?: Value): T | undefined => {
    const value = option ?? properties.get(key);
    // A blank list of tools allows none.
    return value === undefined || (isBlank(value) && key !== 'tools') ? undefined : as(value);
  };
  const word = (value: Value): string => `${value}`.trim().toLowerCase();
  const given = {
    name: read('name', String),
    about: read('about', String),
    deadline: read('deadline', (value) => (numberOf(value) === 0 ? null : numberOf(value))),
    hints: hintsIn(properties),
    tools: read('tools', (value) => word(value).match(/[^\s,;]+/g) ?? []),
    withheld: read('withheld', (value) => word(value).match(/[^\s,;]+/g) ?? []),
    budget: read('budget', numberOf, options.cash),
    progression: read('progression', flagOf, options.progression),
    economy: read('economy', flagOf, options.economy),
    foreman: read('foreman', flagOf, options.foreman),
    build: read('build', word, options.build),
    mining: read('mining', word, options.mining),
    hidden: read('hidden', flagOf, options.hidden),
    tuning: tuningIn(properties, content),
    source: read('source', word) ?? (hasHeights ? 'imported' : 'flat'),
    seed: read('seed', (value) => numberOf(value) + 0, options.seed),
    ore: read('ore', word),
    base: read('base', numberOf),
    crew: read('crew', word, options.crew),
  };
  const settings = checked(settingsSchema, given, 'The map');
  tuned(content, settings.tuning);
  return settings;
}
