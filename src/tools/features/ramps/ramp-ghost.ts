import { STEPS_PER_TICK } from '../../../core/base/limits.ts';
import { counted, grouped } from '../../../core/base/wording.ts';
import { contractsOf } from '../../../core/features/economy/contracts.ts';
import { gradeOfShape } from '../../../core/features/ramps/grading.ts';
import { footWarning, type RampQuote } from '../../../core/features/ramps/orders.ts';
import { groundProfile, type RampSurvey } from '../../../core/features/ramps/survey.ts';
import { cellOf, type Plan, rectAt, toMetres } from '../../../core/geometry/plane.ts';
import { durationText } from '../../../core/jobs/estimate.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { machineBodiesIn } from '../../../core/state/bodies.ts';
import { isFullMining, type RampShape } from '../../../core/state/world.ts';
import { boundsOf, floorHeight } from '../../../core/terrain/ramp-layout.ts';
import { type RampLine, rampLength, rampRects } from '../../../core/terrain/ramp-path.ts';
import type { Look } from '../../tool.ts';

/** Which tiers can climb and in how many lanes, and what stops each that cannot. */
function tierLine(mine: Mine, shape: RampShape, lanes: RampSurvey['lanes']): string {
  const owned = new Set(
    [...mine.crew('digger'), ...mine.crew('hauler')].map((agent) => mine.kindOf(agent).body),
  );
  return machineBodiesIn(mine.content)
    .map((tier) => {
      const { degrees } = mine.nav.bodyOf(tier);
      const cause = gradeOfShape(shape) > degrees ? `max ${degrees}°` : 'too tight';
      return `${mine.content.rules.bodies[tier].name}${owned.has(tier) ? ' (yours)' : ''}: ${lanes[tier] > 0 ? counted(lanes[tier], 'lane') : `no (${cause})`}`;
    })
    .join(' · ');
}

function effortLine({ blasted, ticks }: RampQuote): string {
  const rock = blasted > 0 ? `Blasts ${grouped(Math.ceil(blasted))} m³` : 'No blasting';
  if (ticks === undefined) return `${rock}; the crew for it is lacking`;
  return ticks > 0 ? `${rock}; done ${durationText(ticks)}` : rock;
}

function delayCaution(mine: Mine, { ticks = 0 }: RampQuote): string | undefined {
  const done = mine.world.step / STEPS_PER_TICK + ticks;
  const missed = ticks > 0 && contractsOf(mine).find(({ state, due }) => state === 'open' && due < done);
  return missed ? `It may not be done before ${missed.text} is due.` : undefined;
}

/** A corner in line with the last, along whichever axis it is farther; a tie goes to y. */
export function snapToAxis(last: Plan, at: Plan): Plan {
  const [x, y] = cellOf(at);
  return Math.abs(x - last[0]) > Math.abs(y - last[1]) ? [x, last[1]] : [last[0], y];
}

/** How a ramp's ghost looks: its quoted shape with the figures, or if it was refused, just the line as drawn. */
export function rampLook(mine: Mine, drawn: RampLine, planned?: RampQuote, isSpiral = false): Look {
  const line = planned?.shape ?? drawn;
  const legs = rampRects(line);
  const rects = legs.length > 0 ? legs : [rectAt(line.path[0])];
  const look: Look = { rect: boundsOf(rects), shape: { kind: 'ramp', path: line.path, rects }, detail: '' };
  if (!planned) return look;
  const { shape, survey } = planned;
  const ground = groundProfile(mine, shape);
  const meets = isSpiral || (survey.footGap !== null && !footWarning(mine, shape, survey));
  return {
    ...look,
    detail: `${rampLength(shape)} m, ${counted(shape.path.length - 1, 'leg')}, ${gradeOfShape(shape).toFixed(1)}°, down ${toMetres(shape.drop).toFixed(1)} m.${meets ? ' The foot meets the floor.' : ''}`,
    facts: [
      tierLine(mine, shape, survey.lanes),
      `Cut ${grouped(survey.cut)} m³, fill ${grouped(survey.fill)} m³`,
      `Locks ${grouped(survey.oreLocked)} t of ore under it`,
      ...(isFullMining(mine.world) ? [effortLine(planned)] : []),
    ],
    caution: delayCaution(mine, planned),
    profile: { ground, road: ground.map((_, step) => floorHeight(shape, step)) },
  };
}
