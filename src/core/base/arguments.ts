// Checks of what programs pass to `switchback/router` and `switchback/geometry`, which have no schemas in their bundles.

/** A value as an error quotes it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for a value that is not what it `must` be: a RangeError for a number, and otherwise a TypeError. */
export function wrong(name: string, must: string, value: unknown): Error {
  const message = `${name} must be ${must}, not ${shown(value)}.`;
  return typeof value === 'number' ? new RangeError(message) : new TypeError(message);
}

export function isBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && value >= least && value <= most;
}

export function needNumber(name: string, value: unknown, least: number, most: number): number {
  if (isBetween(value, least, most)) return value;
  const range =
    most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of ${least} or more` : '';
  throw wrong(name, `a number${range}`, value);
}

export function needWhole(name: string, value: unknown, least: number, most: number, unit = ''): number {
  if (!isBetween(value, least, most) || !Number.isInteger(value))
    throw wrong(name, `a whole number${unit && ` of ${unit}`} from ${least} to ${most}`, value);
  return value;
}

export function needOneOf<T>(name: string, value: T, choices: readonly T[]): T {
  if (!choices.includes(value)) throw wrong(name, `one of ${choices.map(shown).join(', ')}`, value);
  return value;
}

export function needArray<T>(name: string, value: readonly T[]): readonly T[] {
  if (!Array.isArray(value)) throw wrong(name, 'an array', value);
  return value;
}

/** With `keys`, it may have no others, so that a misspelt option is not passed over. */
export function needObject<T extends object>(name: string, value: T, keys?: readonly string[]): T {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw wrong(name, 'an object', value);
  // A Map's entries are not properties, so they would all be ignored.
  if (value instanceof Map) throw new TypeError(`${name} must be a plain object, not a Map.`);
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (keys && unknown !== undefined)
    throw new TypeError(`${name} has no option ${shown(unknown)}. Its options are ${keys.join(', ')}.`);
  return value;
}
