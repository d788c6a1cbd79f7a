import type { Geology } from '../../state/content.ts';
import type { MachineKind } from '../../state/plant.ts';
import type { Stock } from '../../state/stock.ts';
import type { Rock } from '../../state/world.ts';
import { addRock, materialOf } from '../../terrain/rock.ts';

// What a machine makes of a batch of rock. Every litre that goes in comes out.

/** Whether a rock is what a screen with some setting sorts out. Concentrate is rich. */
function isSorted({ rocks }: Geology, setting: string, id: string): boolean {
  const { price, gradeOf = id } = rocks[id];
  if (Object.hasOwn(rocks, setting)) return gradeOf === setting;
  const plain = rocks[gradeOf].price;
  return setting === (price === 0 ? 'waste' : price < plain ? 'lean' : price > plain ? 'rich' : 'plain');
}

/** Puts a batch out at a machine's outlets. One with a recipe sends waste out by its side, and passes on any ore that it has no recipe for. */
export function process(
  geology: Geology,
  { recipe, sorts, ports }: MachineKind,
  setting: string | undefined,
  batch: Rock,
  { out, side }: Pick<Stock, 'out' | 'side'>,
): void {
  for (const id in batch) {
    const litres = batch[id];
    if (Object.hasOwn(recipe, id)) {
      const { into, share, rest } = recipe[id];
      const made = Math.round(litres * share);
      addRock(out, { [into]: made });
      addRock(side, { [rest]: litres - made });
      continue;
    }
    const isAside = sorts
      ? isSorted(geology, setting as string, id)
      : materialOf(geology.rocks[id]) === 'waste' && ports.some(({ is }) => is === 'side');
    addRock(isAside ? side : out, { [id]: litres });
  }
}

/** Dollars. Lean ore is paid for as plain, as far as the rich ore of its kind in the same batch makes up for it. */
export function blendPremium({ rocks }: Geology, batch: Rock): number {
  const ores = new Map<string, { over: number; under: number }>();
  for (const [id, { density, price, gradeOf, milled }] of Object.entries(rocks)) {
    if (!batch[id] || !gradeOf || milled) continue;
    const ore = ores.get(gradeOf) ?? { over: 0, under: 0 };
    const difference = (batch[id] * density * (price - rocks[gradeOf].price)) / 1000;
    ore[difference > 0 ? 'over' : 'under'] += Math.abs(difference);
    ores.set(gradeOf, ore);
  }
  return Math.round([...ores.values()].reduce((sum, { over, under }) => sum + Math.min(over, under), 0));
}
