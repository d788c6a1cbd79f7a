import { compareDistance } from './distance.ts';
import { compareMoments } from './moment.ts';
import { keepOver, type Prism } from './prism.ts';
import { copySpan, emptySpan, type Span } from './span.ts';
import { dipsBelow, risesAbove, type Sweep } from './sweep.ts';
import type { Openings } from './walls.ts';

const part = emptySpan();

/** Whether a level portal at height `z` holds the body all through a span. */
function passesHatch(sweep: Sweep, span: Span, z: number, openings: Openings): boolean {
  for (let n = 0; n < openings.count; n++) {
    const portal = openings.portals[n];
    if (portal.kind !== 'level' || portal.bottom !== z) continue;
    const slack = portal.maxRadius - sweep.radius;
    if (compareDistance(sweep, span.first, portal.x, portal.y, slack) > 0) continue;
    if (compareDistance(sweep, span.last, portal.x, portal.y, slack) <= 0) return true;
  }
  return false;
}

/**
 * Whether, over a span, the foot stays over a prism's footprint and the body between its floor and ceiling.
 * It may go through a level opening, which must admit it, until it has just left the prism.
 */
export function staysIn(prism: Prism, sweep: Sweep, span: Span, openings: Openings): boolean {
  const { bottom, top } = prism;
  if (!keepOver(copySpan(part, span), sweep, prism)) return false;
  if (compareMoments(part.first, span.first) !== 0 || compareMoments(part.last, span.last) !== 0)
    return false;
  if (dipsBelow(part, span, sweep, bottom) && !passesHatch(sweep, part, bottom, openings)) return false;
  if (risesAbove(part, span, sweep, top) && !passesHatch(sweep, part, top, openings)) return false;
  return (
    !dipsBelow(part, span, sweep, bottom - sweep.height) && !risesAbove(part, span, sweep, top + sweep.height)
  );
}
