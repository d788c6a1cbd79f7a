import { compareDistance } from './distance.ts';
import { copyMoment } from './moment.ts';
import { admits, compilePortal, emptyPortal, type Portal } from './portal.ts';
import type { Prism } from './prism.ts';
import { aheadOf, sideOf } from './segment.ts';
import { copySpan, emptyLinear, keepBetween, rootOf, type Span, signAt, WHOLE } from './span.ts';
import { isSweep, type Sweep } from './sweep.ts';

const linear = emptyLinear();

function crossUpright(portal: Portal, sweep: Sweep, out: Span): boolean {
  const { x0, y0, x1, y1, facing } = portal;
  sideOf(linear, sweep, x0, y0, x1 - x0, y1 - y0);
  const before = linear.start * facing;
  const after = (linear.start + linear.change) * facing;
  if (before < 0 || after > 0 || before === after) return false;
  copyMoment(out.last, rootOf(out.first, linear));
  return (
    signAt(aheadOf(linear, sweep, x0, y0, x1 - x0, y1 - y0), out.first) >= 0 &&
    signAt(aheadOf(linear, sweep, x1, y1, x1 - x0, y1 - y0), out.first) <= 0 &&
    keepBetween(out, sweep.z0, sweep.z1, portal.bottom, portal.top - sweep.height, false)
  );
}

function crossLevel(portal: Portal, sweep: Sweep, out: Span): boolean {
  const below = portal.bottom - sweep.height;
  const low = portal.facing > 0 ? sweep.z0 : sweep.z1;
  const high = portal.facing > 0 ? sweep.z1 : sweep.z0;
  if (low > below || high < portal.bottom) return false;
  keepBetween(copySpan(out, WHOLE), sweep.z0, sweep.z1, below, portal.bottom, false);
  const slack = portal.maxRadius - sweep.radius;
  return (
    compareDistance(sweep, out.first, portal.x, portal.y, slack) <= 0 &&
    compareDistance(sweep, out.last, portal.x, portal.y, slack) <= 0
  );
}

/** `traverse` for a sweep known to be sound and a portal known to be current and to admit it. */
export function cross(portal: Portal, sweep: Sweep, out: Span): boolean {
  return portal.kind === 'upright' ? crossUpright(portal, sweep, out) : crossLevel(portal, sweep, out);
}

function isSame(a: Portal, b: Portal): boolean {
  const isSameFace =
    a.x0 === b.x0 &&
    a.y0 === b.y0 &&
    a.x1 === b.x1 &&
    a.y1 === b.y1 &&
    a.bottom === b.bottom &&
    a.top === b.top;
  const isSameWay = a.kind === b.kind && a.facing === b.facing && a.x === b.x && a.y === b.y;
  return isSameFace && isSameWay && a.maxRadius === b.maxRadius && a.maxHeight === b.maxHeight;
}

const fresh = emptyPortal();

/**
 * When a sweep goes through a portal, in the portal's direction; false if it does not, or the portal is not
 * the one between these cells. An upright face is crossed at one moment, with the foot in both cells. A
 * level one is crossed from when the body is last wholly in `from` until it is first wholly in `to`.
 * Whether the body clears the jambs is a question for `sweepFits`.
 */
export function traverse(portal: Portal, from: Prism, to: Prism, sweep: Sweep, out: Span): boolean {
  if (!isSweep(sweep) || !admits(portal, sweep.radius, sweep.height)) return false;
  return compilePortal(from, to, fresh) && isSame(portal, fresh) && cross(portal, sweep, out);
}
