import { nearsEdge } from './distance.ts';
import { keepOver, type Prism } from './prism.ts';
import { emptySegment } from './segment.ts';
import { copySpan, emptySpan, WHOLE } from './span.ts';

/** A circle in plan, in whole millimetres. */
export interface Hatch {
  x: number;
  y: number;
  maxRadius: number;
}

const line = emptySegment();
const part = emptySpan();
const total = { x: 0, y: 0, count: 0 };

/** Adds up the middles of the parts of one outline that lie over another footprint. */
function addOutline(prism: Prism, other: Prism): void {
  for (let n = 0; n < prism.corners; n++) {
    line.x0 = prism.xs[n];
    line.y0 = prism.ys[n];
    line.x1 = prism.xs[n + 1];
    line.y1 = prism.ys[n + 1];
    if (!keepOver(copySpan(part, WHOLE), line, other)) continue;
    const middle = (part.first.n / part.first.d + part.last.n / part.last.d) / 2;
    total.x += line.x0 + (line.x1 - line.x0) * middle;
    total.y += line.y0 + (line.y1 - line.y0) * middle;
    total.count++;
  }
}

/** Whole millimetres from (x, y) to a footprint's outline; 0 if it is outside. */
function roomAt(prism: Prism, x: number, y: number): number {
  const { xs, ys } = prism;
  line.x0 = line.x1 = x;
  line.y0 = line.y1 = y;
  if (!keepOver(copySpan(part, WHOLE), line, prism)) return 0;
  let room = prism.inradius;
  for (let n = 0; n < prism.corners; n++) {
    const ex = xs[n + 1] - xs[n];
    const ey = ys[n + 1] - ys[n];
    // The rounded distance is only a first guess, from above; the exact test has the last word.
    const guess = Math.abs(ex * (y - ys[n]) - ey * (x - xs[n])) / Math.sqrt(ex * ex + ey * ey);
    room = Math.min(room, Math.ceil(guess));
  }
  for (let n = 0; n < prism.corners; n++) {
    while (room > 0 && nearsEdge(line, WHOLE, xs[n], ys[n], xs[n + 1], ys[n + 1], room)) room--;
  }
  return room;
}

/** Fits a circle near the middle of the area that two footprints share. In a sliver it has no radius. */
export function fitHatch(a: Prism, b: Prism, out: Hatch): void {
  if (a.corners === 4 && b.corners === 4) {
    const x0 = Math.max(a.x0, b.x0);
    const y0 = Math.max(a.y0, b.y0);
    const width = Math.min(a.x1, b.x1) - x0;
    const depth = Math.min(a.y1, b.y1) - y0;
    out.x = x0 + (width >> 1);
    out.y = y0 + (depth >> 1);
    out.maxRadius = Math.min(width, depth) >> 1;
    return;
  }
  total.x = total.y = total.count = 0;
  addOutline(a, b);
  addOutline(b, a);
  out.x = Math.round(total.x / total.count) | 0;
  out.y = Math.round(total.y / total.count) | 0;
  out.maxRadius = Math.min(roomAt(a, out.x, out.y), roomAt(b, out.x, out.y));
}
