import type { Plan } from '../geometry/plane.ts';
import type { Geology, Material } from '../state/content.ts';
import type { Rock } from '../state/world.ts';

type RockKind = Geology['rocks'][string];

/** The ids of the rocks in some rock, in content order, so that nothing depends on the order in which they were added. */
function idsIn(geology: Geology, rock: Rock): string[] {
  const ids = Object.keys(rock);
  return ids.length < 2 ? ids : Object.keys(geology.rocks).filter((id) => ids.includes(id));
}

function total(geology: Geology, rock: Rock, perLitre: (kind: RockKind) => number): number {
  let sum = 0;
  for (const id of idsIn(geology, rock)) sum += rock[id] * perLitre(geology.rocks[id]);
  return sum;
}

export function materialOf(kind: RockKind): Material {
  return kind.price > 0 ? 'ore' : 'waste';
}

/** The rocks that can lie in the ground. */
export function rocksIn({ rocks }: Geology): string[] {
  return Object.keys(rocks).filter((id) => !rocks[id].milled);
}

export function oresIn(geology: Geology): string[] {
  return rocksIn(geology).filter((id) => materialOf(geology.rocks[id]) === 'ore');
}

/** Kilograms of ore that a litre counts as when it is sold. Concentrate counts as the plain ore that is worth as much. */
export function oreWeightOf({ rocks }: Geology, { density, milled, price, gradeOf }: RockKind): number {
  const plain = milled && gradeOf ? rocks[gradeOf].price : 0;
  return plain > 0 ? (density * price) / plain : density;
}

export function tonnesSold(geology: Geology, rock: Rock): number {
  return Math.round(total(geology, rock, (kind) => oreWeightOf(geology, kind))) / 1000;
}

export function kilogramsOf(geology: Geology, rock: Rock): number {
  return total(geology, rock, ({ density }) => density);
}

export function tonnes(geology: Geology, rock: Rock, only?: Material): number {
  const kilograms = total(geology, rock, (kind) => (only && materialOf(kind) !== only ? 0 : kind.density));
  return Math.round(kilograms) / 1000;
}

/** Cubic metres once broken and swollen. */
export function looseVolume(geology: Geology, rock: Rock): number {
  return total(geology, rock, (kind) => kind.swell) / 1000;
}

export function worth(geology: Geology, rock: Rock): number {
  return Math.round(total(geology, rock, (kind) => kind.density * kind.price) / 1000);
}

export function isEmpty(rock: Rock): boolean {
  for (const _ in rock) return false;
  return true;
}

export function holds(geology: Geology, rock: Rock, material: Material): boolean {
  for (const id in rock) if (materialOf(geology.rocks[id]) === material) return true;
  return false;
}

export function wasteLitres(geology: Geology, rock: Rock): number {
  return total(geology, rock, (kind) => Number(materialOf(kind) === 'waste'));
}

export function oreLitres(geology: Geology, rock: Rock): number {
  let litres = 0;
  for (const id in rock) if (materialOf(geology.rocks[id]) === 'ore') litres += rock[id];
  return litres;
}

export function addRock(into: Rock, rock: Rock): void {
  for (const id in rock) if (rock[id]) into[id] = (into[id] ?? 0) + rock[id];
}

/** Takes up to `loose` cubic metres of one material out of `from`. */
export function takeRock(geology: Geology, from: Rock, material: Material, loose: number): Rock {
  const taken: Rock = {};
  let room = loose * 1000;
  for (const id of idsIn(geology, from)) {
    const kind = geology.rocks[id];
    const there = from[id];
    const litres = Math.min(there, Math.floor(room / kind.swell));
    if (materialOf(kind) !== material || litres <= 0) continue;
    taken[id] = litres;
    room -= litres * kind.swell;
    if (litres === there) delete from[id];
    else from[id] = there - litres;
  }
  return taken;
}

/** Takes so many litres of whatever there is out of `from`. */
export function takeLitres(geology: Geology, from: Rock, litres: number): Rock {
  const taken: Rock = {};
  let left = litres;
  for (const id of idsIn(geology, from)) {
    taken[id] = Math.min(left, from[id]);
    left -= taken[id];
    if (taken[id] === from[id]) delete from[id];
    else from[id] -= taken[id];
  }
  return taken;
}

/** Takes up to so many kilograms out of `from`, as it is mixed there. */
export function takeMix(geology: Geology, from: Rock, kilograms: number, only?: Material): Rock {
  const isTaken = (kind: RockKind): boolean => !only || materialOf(kind) === only;
  const share = Math.min(1, kilograms / total(geology, from, (kind) => (isTaken(kind) ? kind.density : 0)));
  const taken: Rock = {};
  for (const id in from) {
    const litres = isTaken(geology.rocks[id]) ? Math.floor(from[id] * share) : 0;
    if (litres > 0) taken[id] = litres;
    if (litres === from[id]) delete from[id];
    else if (litres > 0) from[id] -= litres;
  }
  return taken;
}

/** The key of a cell in `world.rubble`, and in the world's other records by cell. */
export function pileKey(at: Plan): string {
  return `${at[0]},${at[1]}`;
}

export function litresOf(rock: Rock): number {
  return Object.values(rock).reduce((sum, litres) => sum + litres, 0);
}
