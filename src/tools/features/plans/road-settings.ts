import { type Plan, type Point, toMetres } from '../../../core/geometry/plane.ts';
import { machineBodiesIn } from '../../../core/state/bodies.ts';
import { type Content, RAMP_WIDTHS } from '../../../core/state/content.ts';
import type { Tier } from '../../../core/state/mining.ts';
import type { RampShape } from '../../../core/state/world.ts';
import type { Stepper } from '../../tool.ts';

/** Metres before a road's mouth at which its handle lies, clear of those on the outline. */
const LEAD = 4;

function stepped<T>(among: readonly T[], from: T, by: number): T {
  return among[among.indexOf(from) + by] ?? from;
}

/** The width of a plan's road, and the tier that it must take. */
export function roadSteppers(
  content: Content,
  { width, tier }: { width: RampShape['width']; tier: Tier },
  set: (change: { width?: RampShape['width']; tier?: Tier }) => void,
): Stepper[] {
  return [
    {
      label: 'Road',
      value: `${width} m`,
      about: 'On a wide road, haulers can pass each other',
      step: (by) => set({ width: stepped(RAMP_WIDTHS, width, by) }),
    },
    {
      label: 'Tier',
      about: 'The biggest machines that its road will take',
      value: content.rules.bodies[tier].name.replace(/^Tier /, ''),
      step: (by) => set({ tier: stepped(machineBodiesIn(content), tier, by) }),
    },
  ];
}

/** A little way out from the first point of a curve. */
export function beforeCurve([[x, y], next]: readonly Point[]): Plan {
  return [toMetres(x + LEAD * (x - next[0])), toMetres(y + LEAD * (y - next[1]))];
}
