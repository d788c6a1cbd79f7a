import { type Prism, sideOfEdge } from './prism.ts';
import { type Box, boxesMeet } from './segment.ts';

export type ContactKind = 'separated' | 'point' | 'edge' | 'face' | 'overlap';

/**
 * What two prisms share. Where that is a point or a line in plan, (x0, y0) and (x1, y1) are its ends, the
 * western first, or else the northern. Where it is an area, they are the corners of a box around it.
 */
export interface Contact extends Box {
  kind: ContactKind;
}

export function emptyContact(): Contact {
  return { kind: 'separated', x0: 0, y0: 0, x1: 0, y1: 0, bottom: 0, top: 0 };
}

const BY_DIMENSION: readonly ContactKind[] = ['point', 'edge', 'face', 'overlap'];
const APART = -1;
const AREA = 2;

function precedes(ax: number, ay: number, bx: number, by: number): boolean {
  return ax < bx || (ax === bx && ay < by);
}

/** The dimension of what an edge of `a` shares with `b`, which has no corner on the edge's inner side. */
function shareEdge(a: Prism, edge: number, b: Prism, out: Contact): number {
  let low = -1;
  let high = -1;
  for (let n = 0; n < b.corners; n++) {
    if (sideOfEdge(a, edge, b.xs[n], b.ys[n]) !== 0) continue;
    if (low < 0 || precedes(b.xs[n], b.ys[n], b.xs[low], b.ys[low])) low = n;
    if (high < 0 || precedes(b.xs[high], b.ys[high], b.xs[n], b.ys[n])) high = n;
  }
  if (low < 0) return APART;
  const first = precedes(a.xs[edge], a.ys[edge], a.xs[edge + 1], a.ys[edge + 1]) ? edge : edge + 1;
  const last = first === edge ? edge + 1 : edge;
  const startsOnA = precedes(b.xs[low], b.ys[low], a.xs[first], a.ys[first]);
  const endsOnA = precedes(a.xs[last], a.ys[last], b.xs[high], b.ys[high]);
  out.x0 = startsOnA ? a.xs[first] : b.xs[low];
  out.y0 = startsOnA ? a.ys[first] : b.ys[low];
  out.x1 = endsOnA ? a.xs[last] : b.xs[high];
  out.y1 = endsOnA ? a.ys[last] : b.ys[high];
  if (precedes(out.x1, out.y1, out.x0, out.y0)) return APART;
  return precedes(out.x0, out.y0, out.x1, out.y1) ? 1 : 0;
}

/** An edge of `a` with nothing of `b` on its inner side, or -1. */
function partingEdge(a: Prism, b: Prism): number {
  for (let edge = 0; edge < a.corners; edge++) {
    let n = 0;
    while (n < b.corners && sideOfEdge(a, edge, b.xs[n], b.ys[n]) <= 0) n++;
    if (n === b.corners) return edge;
  }
  return -1;
}

function sharePlan(a: Prism, b: Prism, out: Contact): number {
  out.x0 = Math.max(a.x0, b.x0);
  out.y0 = Math.max(a.y0, b.y0);
  out.x1 = Math.min(a.x1, b.x1);
  out.y1 = Math.min(a.y1, b.y1);
  if (a.corners === 4 && b.corners === 4) return (out.x0 < out.x1 ? 1 : 0) + (out.y0 < out.y1 ? 1 : 0);
  // Convex footprints that share no area are parted by an edge of one or the other.
  const ofA = partingEdge(a, b);
  if (ofA >= 0) return shareEdge(a, ofA, b, out);
  const ofB = partingEdge(b, a);
  return ofB >= 0 ? shareEdge(b, ofB, a, out) : AREA;
}

/** If they are separated, only the kind is meaningful. */
export function findContact(a: Prism, b: Prism, out: Contact): ContactKind {
  const inPlan = boxesMeet(a, b) ? sharePlan(a, b, out) : APART;
  out.bottom = Math.max(a.bottom, b.bottom);
  out.top = Math.min(a.top, b.top);
  out.kind = inPlan === APART ? 'separated' : BY_DIMENSION[inPlan + (out.bottom < out.top ? 1 : 0)];
  return out.kind;
}
