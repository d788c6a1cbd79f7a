import { clockText } from '../../../core/base/wording.ts';
import { slipOf } from '../../../core/features/walls/cracks.ts';
import { secondsLeft } from '../../../core/features/walls/notices.ts';
import { leanAt } from '../../../core/features/walls/queries.ts';
import { contains, type Plan } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Crack } from '../../../core/state/mining.ts';
import { tonnesText } from '../../../tools/features/plans/figures.ts';
import type { Description } from '../../inspector/description.ts';

/** A wall that leans less than this share of its limit is too far from the place to be worth telling of. */
const WORTH_TELLING = 0.5;

/** The wall at a cell, if there is one; and if not, how steep one could be. An event can crack a wall that is within its limit. */
export function wallRows(mine: Mine, at: Plan): Description['rows'] {
  const { angle, limit, height, stable } = leanAt(mine, at);
  const isBolted = mine.world.walls.bolts.some((rect) => contains(rect, ...at));
  const isCracked = mine.world.walls.cracks.some(({ rect }) => contains(rect, ...at));
  const bolts: Description['rows'] = isBolted
    ? [['Bolted', `${mine.content.rules.walls.boltDegrees}° steeper`]]
    : [];
  if (height === 0 || angle < WORTH_TELLING * limit)
    return [['A wall could lean', `${Math.round(limit)}°`], ...bolts];
  return [
    ['Wall', `${height.toFixed(1)} m high, leaning ${angle}°`],
    [
      'Its limit',
      `${limit}°${!stable ? ': it will slip' : isCracked ? ', but it has cracked' : ': it stands'}`,
    ],
    ...bolts,
  ];
}

/** The middle of the stretch that will give way. */
export function crestOf(mine: Mine, crack: Crack): Plan | undefined {
  const { crests = [] } = slipOf(mine, crack) ?? {};
  return crests[crests.length >> 1];
}

export function describeCrack(mine: Mine, crack: Crack): Description {
  return {
    title: 'Cracked wall',
    rows: [
      ['Slips in', clockText(secondsLeft(mine, crack))],
      ['Would fall', tonnesText(slipOf(mine, crack)?.tonnes ?? 0)],
    ],
  };
}
