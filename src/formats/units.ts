// Units of length, by the names that `import` takes and the words that files use for them.

/** Metres in one. */
export const LENGTHS = {
  metres: 1,
  feet: 0.3048,
  'us-feet': 1200 / 3937,
  millimetres: 0.001,
  centimetres: 0.01,
  decimetres: 0.1,
  kilometres: 1000,
  inches: 0.0254,
  yards: 0.9144,
};

export type LengthName = keyof typeof LENGTHS;
export const LENGTH_NAMES = Object.keys(LENGTHS) as LengthName[];

/** Metres in one, or degrees. */
export type Unit = number | 'degrees';

/** Each is tried on words that are parted by single spaces. The first that fits wins. */
const SPELLINGS: [LengthName | 'degrees', RegExp][] = [
  ['us-feet', /\b(us ?(survey )?(ft|feet|foot)|(ft|feet|foot) ?us|survey (ft|feet|foot)|sft)\b/],
  ['feet', /\b(i?ft|feet|foot)\b/],
  ['millimetres', /\b(mm|millimet(er|re)s?)\b/],
  ['centimetres', /\b(cm|centimet(er|re)s?)\b/],
  ['decimetres', /\b(dm|decimet(er|re)s?)\b/],
  ['kilometres', /\b(km|kilomet(er|re)s?)\b/],
  ['metres', /\b(m|masl|mahd|met(er|re)s?)\b/],
  ['inches', /\b(inch|inches|in$)\b/],
  ['yards', /\b(yds?|yards?)\b/],
  ['degrees', /\b(deg|degrees?)\b/],
];

/** The words of a label such as `Elevation (ft)`, `POINT_X` or `groundLevel`, in lower case. */
export function wordsIn(label: string): string[] {
  const parted = label.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return parted.toLowerCase().match(/\p{L}+/gu) ?? [];
}

export function unitNamed(name: LengthName | 'degrees'): Unit {
  return name === 'degrees' ? name : LENGTHS[name];
}

/** The unit that a label mentions, if any. */
export function unitIn(label: string): Unit | undefined {
  const words = wordsIn(label).join(' ');
  const found = SPELLINGS.find(([, spelling]) => spelling.test(words));
  return found && unitNamed(found[0]);
}

export function nameOfUnit(unit: Unit): string {
  if (unit === 'degrees') return unit;
  const name = LENGTH_NAMES.find((each) => Math.abs(LENGTHS[each] / unit - 1) < 1e-7);
  return name ?? `units of ${Number(unit.toPrecision(7))} m`;
}

/** A unit's name as it is said in a sentence. */
export function spoken(name: string): string {
  return name === 'us-feet' ? 'US survey feet' : name;
}

/** Whether two lengths are the same but for their definition, as the several kinds of foot are. */
export function isMuchLike(a: number, b: number): boolean {
  return Math.abs(a / b - 1) < 0.001;
}

const WGS84 = { radius: 6_378_137, eccentricitySquared: 0.00669437999 };
export const EARTH_RADIUS = WGS84.radius;

/** Rounds away the digits in which one engine's trigonometry may differ from another's. */
export function steady(value: number): number {
  return Number(value.toPrecision(7));
}

/** Metres in one degree, east and north. */
export function degreeAt(latitude: number): [number, number] {
  const angle = (latitude * Math.PI) / 180;
  const squash = 1 - WGS84.eccentricitySquared * Math.sin(angle) ** 2;
  const arc = (WGS84.radius * Math.PI) / 180 / Math.sqrt(squash);
  return [steady(arc * Math.cos(angle)), steady((arc * (1 - WGS84.eccentricitySquared)) / squash)];
}
