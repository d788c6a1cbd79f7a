import { chance } from '../../../src/core/base/chance.ts';
import type { Unit } from '../../../src/core/features/plant/network.ts';
import { intakeOf } from '../../../src/core/features/plant/stocks.ts';
import type { Geology } from '../../../src/core/state/content.ts';
import type { Stock } from '../../../src/core/state/stock.ts';
import type { Rock } from '../../../src/core/state/world.ts';
import { kilogramsOf, litresOf } from '../../../src/core/terrain/rock.ts';

/** The pictures of a heap of lumps, from the least. */
export const HEAPS = 3;

/** The rock of a mix in which a litre lies, counting through them in turn. */
function rockAt(rock: Rock, litre: number): string {
  let left = litre;
  let last = '';
  for (last in rock) {
    left -= rock[last];
    if (left < 0) break;
  }
  return last;
}

/** A conveyor's load as it is seen. The load moves once a tick, and this follows it smoothly, up to a tick behind. */
export class Load {
  private travel?: number;
  /** The parcel at its head, and the one before that, which is still sliding off. */
  private head?: Stock['parcels'][number];
  private leaving?: Stock['parcels'][number];

  follow({ travel, parcels }: Stock, gameMs: number): void {
    this.travel = Math.min(travel, Math.max(travel - 1, (this.travel ?? travel) + gameMs / 1000));
    if (parcels[0] !== this.head) [this.leaving, this.head] = [this.head, parcels[0]];
  }

  /** Visits its lumps from head to tail, about `spacing` metres apart. `sway` is from -1 to 1, across it. */
  eachLump(
    geology: Geology,
    unit: Unit,
    { parcels }: Stock,
    length: number,
    spacing: number,
    visit: (along: number, sway: number, rock: string, heap: number) => void,
  ): void {
    const pitch = length / (unit.conveyor?.ticks ?? 1);
    const count = Math.max(1, Math.round(pitch / spacing));
    const intake = intakeOf(unit);
    for (const { on, rock } of this.leaving ? [this.leaving, ...parcels] : parcels) {
      const fullness = Math.sqrt(kilogramsOf(geology, rock) / intake);
      const litres = litresOf(rock);
      for (let n = count - 1; n >= 0; n--) {
        const along = ((this.travel ?? 0) - on + (n + 0.5) / count) * pitch;
        if (along < 0 || along > length) continue;
        const heap = Math.min(HEAPS - 1, Math.floor(HEAPS * fullness * (0.75 + 0.5 * chance(1, on, n))));
        visit(along, 2 * chance(2, on, n) - 1, rockAt(rock, litres * chance(3, on, n)), heap);
      }
    }
  }
}
