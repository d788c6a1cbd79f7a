import type { Geology } from '../../../core/state/content.ts';
import type { Rock } from '../../../core/state/world.ts';
import { looseVolume } from '../../../core/terrain/rock.ts';

/** The loose cubic metres of some rock that is only ever added to or replaced, such as a hauler's load. It is worked out again only then. */
export class RockGauge {
  private rock?: Rock;
  private litres = 0;
  private volume = 0;

  read(geology: Geology, rock: Rock): number {
    let litres = 0;
    for (const id in rock) litres += rock[id];
    if (rock !== this.rock || litres !== this.litres) this.volume = looseVolume(geology, rock);
    this.rock = rock;
    this.litres = litres;
    return this.volume;
  }
}
