import type { Plan } from '../../geometry/plane.ts';
import type { Design } from '../../saves/surface.ts';
import type { Pit, Tier } from '../../state/mining.ts';
import type { RampShape } from '../../state/world.ts';
import type { Outline } from '../../terrain/outline.ts';

export interface PitBrief {
  outline: Outline;
  /** The level from which its depth is counted, and that of its last floor. */
  datum: number;
  floor: number;
  width: RampShape['width'];
  tier: Tier;
  /** Where the player wants the road to begin. */
  mouth?: Plan;
  /** The pit that this pushes back. */
  old?: Pit;
}

export interface PitDesign extends Design {
  levels: number[];
  road: RampShape;
  /** A cell of the last floor. */
  floor: Plan;
  /** Whether the road is the old pit's, carried on. */
  keepsRoad: boolean;
  /** Whether the biggest machines in the fleet can get down it. */
  takesFleet: boolean;
}
