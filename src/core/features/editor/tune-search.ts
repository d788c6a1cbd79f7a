import type { Content } from '../../state/content.ts';
import type { Tunable } from '../../state/tuning.ts';

/** The other words for a value, by what its path holds. A kind of crew's path is followed by its role and its body. */
const WORDS: readonly [RegExp, string][] = [
  [/ hauler |\.bodies\.t|weaving/, 'truck lorry dumper hauling'],
  [/ digger /, 'excavator shovel loader'],
  [/ rig |blast|shotfirer/, 'drilling blasting explosives'],
  [/^crew.* (?!walker)\S+$|\.bodies\.t|weaving|tow/, 'vehicle machine fleet equipment'],
  [/walker|life|licence/i, 'people person worker staff crew'],
  [/speed|cells\.costs/, 'fast slow pace velocity'],
  [/price|perMetre|refund|rework/i, 'cost money cash buy hire dollars'],
  [/wage|fuel|running|lifting|economy/i, 'running costs money upkeep economy'],
  [/wage/i, 'salary pay'],
  [/fuel|doubling/, 'diesel petrol'],
  [/capacity|holds/, 'load payload size tonnes'],
  [/rate/, 'rate output productivity'],
  [/degrees|angle|weaving/i, 'slope grade gradient angle steepness climb incline'],
  [/\.ramp|\.bodies/, 'road ramp'],
  [/walls|angle/, 'wall slip landslide collapse stability'],
  [/rocks.*price/, 'sell sale value worth revenue'],
  [/concentrate/, 'ore'],
  [/^rules\.tip|dump|overburden/, 'waste dump spoil'],
  [/^plant|crusher/, 'machine processing factory'],
  [/conveyors/, 'conveyor'],
  [/^objects/, 'furniture camp'],
  [/^pieces|hut/, 'building construction camp'],
  [/lift(s|Cost)/, 'elevator'],
  [/bunk/, 'bed'],
  [/life/, 'time night sleep tired fatigue'],
  [/land/, 'claim'],
  [/overdraft/, 'bankrupt'],
];

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

function wordsFor({ crew, geology }: Content, { path, name }: Tunable): string[] {
  const [table, id, rock] = path.split('.');
  // Every body but the walker's is a machine's.
  const facts =
    table === 'crew'
      ? `${path} ${crew[id].role} ${crew[id].body}`
      : path.replace(/bodies\.(?!walker)/, 'bodies.t');
  const others = WORDS.flatMap(([pattern, words]) => (pattern.test(facts) ? words : []));
  const isOre = table === 'geology' && geology.rocks[rock].price > 0;
  return wordsIn([name, table === 'crew' ? crew[id].role : '', isOre ? 'ore' : '', ...others].join(' '));
}

/** The values for which every typed word is in the path, or begins a word of the name or another word for it. */
export function searched(content: Content, values: readonly Tunable[], typed: string): Tunable[] {
  const wanted = typed.toLowerCase().split(/\s+/);
  return values.filter((value) => {
    const words = wordsFor(content, value);
    const isKnown = (part: string): boolean => {
      const singular = part.replace(/(?<=...)(ies|s)$/, '');
      return words.some((word) => word.startsWith(singular));
    };
    return wanted.every((each) => value.path.toLowerCase().includes(each) || wordsIn(each).every(isKnown));
  });
}
