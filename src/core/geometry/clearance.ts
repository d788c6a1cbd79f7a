import { staysIn } from './containment.ts';
import { compareMoments, END, START } from './moment.ts';
import { admits, emptyPortal, type Portal } from './portal.ts';
import { keepOver, type Prism } from './prism.ts';
import { sideOf } from './segment.ts';
import { copySpan, emptyLinear, emptySpan, signAt, WHOLE } from './span.ts';
import { emptySweep, isSweep, type Sweep } from './sweep.ts';
import { clearsCell, isOnEdge, NO_EDGE, type Openings } from './walls.ts';

/** Lets a sweep start (`enter`) or end (`leave`) outside the cell, by way of one side. */
export type Allowance = 'none' | 'enter' | 'leave';

const REFUSED = -2;

const openings: Openings = { portals: [emptyPortal(), emptyPortal()], count: 0 };
const inside = emptySpan();
const side = emptyLinear();

function isFaceOf(portal: Portal, prism: Prism): boolean {
  if (portal.x0 < prism.x0 || portal.x1 > prism.x1) return false;
  if (Math.min(portal.y0, portal.y1) < prism.y0 || Math.max(portal.y0, portal.y1) > prism.y1) return false;
  if (portal.kind === 'level') return portal.bottom === prism.bottom || portal.top === prism.top;
  if (portal.bottom < prism.bottom || portal.top > prism.top) return false;
  for (let edge = 0; edge < prism.corners; edge++) if (isOnEdge(portal, prism, edge)) return true;
  return false;
}

function open(portal: Portal | null, prism: Prism, sweep: Sweep): boolean {
  if (portal === null) return true;
  openings.portals[openings.count++] = portal;
  return admits(portal, sweep.radius, sweep.height) && isFaceOf(portal, prism);
}

/** Narrows `inside` to the footprint, and names the edge crossed: NO_EDGE if the allowance was not needed. */
function crossedEdge(prism: Prism, sweep: Sweep, isEntering: boolean): number {
  const { xs, ys } = prism;
  if (!keepOver(inside, sweep, prism) || compareMoments(inside.first, inside.last) === 0) return REFUSED;
  if (compareMoments(isEntering ? inside.last : inside.first, isEntering ? END : START) !== 0) return REFUSED;
  let crossed = NO_EDGE;
  for (let edge = 0; edge < prism.corners; edge++) {
    sideOf(side, sweep, xs[edge], ys[edge], xs[edge + 1] - xs[edge], ys[edge + 1] - ys[edge]);
    if (signAt(side, isEntering ? inside.first : inside.last) !== 0) continue;
    // A second edge means a corner; no change means sliding along the edge, or not moving in plan.
    if (crossed !== NO_EDGE || side.change === 0) return REFUSED;
    crossed = edge;
  }
  return crossed;
}

/**
 * Whether a body can make a sweep within a cell whose faces are all shut but for up to two portals. Touching
 * is allowed. A portal that is not on this cell, or does not admit the body, fails the check.
 */
export function sweepFits(
  prism: Prism,
  sweep: Sweep,
  entry: Portal | null,
  exit: Portal | null,
  allowance: Allowance,
): boolean {
  openings.count = 0;
  if (prism.corners === 0 || !isSweep(sweep)) return false;
  if (!open(entry, prism, sweep) || !open(exit, prism, sweep)) return false;
  copySpan(inside, WHOLE);
  const openEdge = allowance === 'none' ? NO_EDGE : crossedEdge(prism, sweep, allowance === 'enter');
  if (openEdge === REFUSED) return false;
  return staysIn(prism, sweep, inside, openings) && clearsCell(prism, sweep, inside, openings, openEdge);
}

const standing = emptySweep();

/** Whether a body can stand with its foot at a point of a cell, reaching through one portal at most. */
export function anchorFits(
  prism: Prism,
  x: number,
  y: number,
  z: number,
  radius: number,
  height: number,
  portal: Portal | null,
): boolean {
  standing.x0 = standing.x1 = x;
  standing.y0 = standing.y1 = y;
  standing.z0 = standing.z1 = z;
  standing.radius = radius;
  standing.height = height;
  return sweepFits(prism, standing, portal, null, 'none');
}
