import { emptyContact, findContact } from './contact.ts';
import { fitHatch, type Hatch } from './hatch.ts';
import type { Prism } from './prism.ts';
import type { Box } from './segment.ts';
import type { Sweep } from './sweep.ts';

/**
 * The way from one cell to the next through the face they share; it keeps no hold on either. An upright
 * portal's aperture runs from (x0, y0) to (x1, y1), the western or else the northern end first. A level one
 * has `bottom` equal to `top`. Bodies are anchored at (x, y).
 */
export interface Portal extends Box, Hatch {
  kind: 'upright' | 'level';
  /** 1 if the way leads up, or from the right of the aperture to its left; -1 for the way back. */
  facing: number;
  maxHeight: number;
}

export function emptyPortal(): Portal {
  return {
    kind: 'upright',
    x0: 0,
    y0: 0,
    x1: 0,
    y1: 0,
    bottom: 0,
    top: 0,
    x: 0,
    y: 0,
    facing: 1,
    maxRadius: 0,
    maxHeight: 0,
  };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

function finishUpright(from: Prism, to: Prism, out: Portal): void {
  const dx = out.x1 - out.x0;
  const dy = out.y1 - out.y0;
  // The anchor is the last point with whole coordinates on the first half of the aperture.
  const steps = dx === 0 || dy === 0 ? dx + dy : commonDivisor(dx, Math.abs(dy));
  const halfX = (dx / steps) * (steps >> 1);
  const halfY = (dy / steps) * (steps >> 1);
  const side = dx * (from.y0 + from.y1 - 2 * out.y0) - dy * (from.x0 + from.x1 - 2 * out.x0);
  out.kind = 'upright';
  out.x = (out.x0 + halfX) | 0;
  out.y = (out.y0 + halfY) | 0;
  out.facing = side > 0 ? 1 : -1;
  out.maxRadius = Math.min(Math.sqrt(halfX * halfX + halfY * halfY) | 0, from.inradius, to.inradius);
  out.maxHeight = out.top - out.bottom;
}

function finishLevel(from: Prism, to: Prism, out: Portal): void {
  out.kind = 'level';
  out.facing = from.top === to.bottom ? 1 : -1;
  out.maxHeight = Math.min(from.top - from.bottom, to.top - to.bottom);
  fitHatch(from, to, out);
}

const contact = emptyContact();

/** False, with `out` meaningless, unless the two share a face of positive area. */
export function compilePortal(from: Prism, to: Prism, out: Portal): boolean {
  if (findContact(from, to, contact) !== 'face') return false;
  out.x0 = contact.x0;
  out.y0 = contact.y0;
  out.x1 = contact.x1;
  out.y1 = contact.y1;
  out.bottom = contact.bottom;
  out.top = contact.top;
  if (out.bottom < out.top) finishUpright(from, to, out);
  else finishLevel(from, to, out);
  return true;
}

export function admits(portal: Portal, radius: number, height: number): boolean {
  return radius > 0 && height > 0 && radius <= portal.maxRadius && height <= portal.maxHeight;
}

/**
 * A body's move from its foot anchor in the cell it leaves to that in the cell it enters; false if it is not
 * admitted. On an upright face the two are one point. On a level one the body is wholly on either side.
 */
export function anchorsOf(portal: Portal, radius: number, height: number, out: Sweep): boolean {
  if (!admits(portal, radius, height)) return false;
  const below = portal.kind === 'level' ? portal.bottom - height : portal.bottom;
  out.x0 = out.x1 = portal.x;
  out.y0 = out.y1 = portal.y;
  out.z0 = portal.facing > 0 ? below : portal.bottom;
  out.z1 = portal.facing > 0 ? portal.bottom : below;
  out.radius = radius;
  out.height = height;
  return true;
}
