import { STEPS_PER_TICK } from '../../../core/base/limits.ts';
import { placeText } from '../../../core/base/wording.ts';
import { cancel } from '../../../core/commands/cancel.ts';
import { trolley, wiresOf } from '../../../core/features/career/gains.ts';
import { fleetBody } from '../../../core/features/ramps/access.ts';
import { breaksIn, buriedRows } from '../../../core/features/ramps/breaks.ts';
import { extendRamp } from '../../../core/features/ramps/extend.ts';
import { gradeOfShape } from '../../../core/features/ramps/grading.ts';
import {
  backfillRamp,
  oneWay,
  regradeRamp,
  resumeRamp,
  widenRamp,
} from '../../../core/features/ramps/rework.ts';
import { tiersOn } from '../../../core/features/ramps/survey.ts';
import { centreOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { RAMP_WIDTHS } from '../../../core/state/content.ts';
import { isFullMining, type Ramp } from '../../../core/state/world.ts';
import { floorHeight } from '../../../core/terrain/ramp-layout.ts';
import { rampRects } from '../../../core/terrain/ramp-path.ts';
import type { Description, Offer } from '../../inspector/description.ts';
import { metres } from '../../inspector/description.ts';

const WORK_NAMES = { dig: 'Dug', widen: 'Widened', regrade: 'Regraded', backfill: 'Backfilled' };

/** Metres by which one press lengthens a ramp at its top. */
const EASING = 5;

const WAYS = { both: 'Two-way', down: 'Down only', up: 'Up only' };

export function describeRamp(mine: Mine, ramp: Ramp): Description {
  const { shape, rows: length } = ramp.work?.kind === 'dig' ? ramp.work : ramp;
  const [step] = breaksIn(mine, ramp);
  const climbers = step ? [] : tiersOn(mine, shape, length);
  const rows: Description['rows'] = [
    ['Size', `${length} m long, ${shape.width} m wide`],
    shape.curve ? ['Line', 'Curved'] : ['Legs', `${rampRects(shape, 0, length).length}`],
    ['Grade', `${gradeOfShape(shape).toFixed(1)}°, down ${metres(shape.top - floorHeight(shape, length))}`],
    ['Climbed by', climbers.map((tier) => mine.content.rules.bodies[tier].name).join(', ') || 'No machine'],
    [
      'Traffic',
      ramp.oneWay ? `One-way, ${ramp.oneWay}${ramp.work ? ', once the work is done' : ''}` : 'Two-way',
    ],
  ];
  if (step)
    rows.unshift([
      'Severed',
      `by a step of ${metres(Math.abs(step.rise))} at ${placeText(centreOf(step.rect))}`,
    ]);
  if (mine.world.career.wired.includes(ramp.id)) rows.push(['Trolley wire', 'No fuel is burnt on it']);
  if (ramp.queued >= STEPS_PER_TICK)
    rows.push(['Waited at', `${Math.round(ramp.queued / STEPS_PER_TICK)} s in all`]);
  if (ramp.work) rows.push([WORK_NAMES[ramp.work.kind], `${ramp.work.done} of ${ramp.work.rows} m`]);
  return { title: `Ramp ${ramp.id}`, rows };
}

export function rampOffers(mine: Mine, ramp: Ramp): Offer[] {
  const { id, oneWay: way, work, shape } = ramp;
  if (work) return [['Stop work', cancel, { id }]];
  // The line of a curved road is its plan's, and cannot be changed.
  const ifStraight = (...offers: Offer[]): Offer[] => (shape.curve ? [] : offers);
  const backfill: Offer = ['Backfill', backfillRamp, { id }];
  const isBuried = buriedRows(mine, ramp).length > 0;
  if (!isBuried && breaksIn(mine, ramp).length > 0)
    return [
      ['Mend by regrading', regradeRamp, { id }],
      ...ifStraight([`Mend, and ease by ${EASING} m`, regradeRamp, { id, extend: EASING }], backfill),
    ];
  const deeper = isFullMining(mine.world) ? ifStraight(['Extend one bench', extendRamp, { id }]) : [];
  const wire: Offer[] = wiresOf(mine) > 0 ? [['Move the trolley wire here', trolley, { id }]] : [];
  const ways = Object.entries(WAYS).filter(([dir]) => dir !== (way ?? 'both'));
  const wider = RAMP_WIDTHS.filter((width) => width > shape.width).map(
    (width): Offer => [`Widen to ${width} m`, widenRamp, { id, width }],
  );
  const gentler = ifStraight([`Ease by ${EASING} m`, regradeRamp, { id, extend: EASING }]);
  const recut: Offer = [isBuried ? 'Dig it out' : 'Regrade', regradeRamp, { id }];
  const fleet = fleetBody(mine);
  const body = fleet && mine.nav.bodyOf(fleet);
  // A phone shows only the first two or three, so whatever would let the fleet through comes first.
  const needed = [
    ...(isBuried ? [recut] : []),
    ...(body && gradeOfShape(shape) > body.degrees ? gentler : []),
    ...(body && shape.width < body.cells ? wider : []),
  ];
  return [
    ...ifStraight(['Dig the rest', resumeRamp, { id }]),
    ...new Set([...needed, ...deeper, ...wire, ...wider, ...gentler, recut]),
    ...ifStraight(backfill),
    ...ways.map(([dir, label]): Offer => [label, oneWay, { id, dir }]),
  ];
}
