// Geometry the slow way, in BigInt fractions [n, d]. It shares no arithmetic with the game.
import { emptyPrism, setHexagon, setSquare } from '../../src/core/geometry/prism.ts';

export const square = (...values) => setSquare(emptyPrism(), ...values);
export const hexagon = (...values) => setHexagon(emptyPrism(), ...values);
export const sweepOf = ([x0, y0, z0], [x1, y1, z1], radius, height) => ({
  x0,
  y0,
  z0,
  x1,
  y1,
  z1,
  radius,
  height,
});

export const whole = (value) => [BigInt(value), 1n];
export const fractionOf = (moment) => [BigInt(moment.n), BigInt(moment.d)];
const add = (a, b) => (a[1] === b[1] ? [a[0] + b[0], a[1]] : [a[0] * b[1] + b[0] * a[1], a[1] * b[1]]);
const sub = (a, b) => add(a, [-b[0], b[1]]);
const mul = (a, b) => [a[0] * b[0], a[1] * b[1]];
const div = (a, b) => (b[0] < 0n ? [-a[0] * b[1], -a[1] * b[0]] : [a[0] * b[1], a[1] * b[0]]);
const sign = (n) => (n > 0n ? 1 : n < 0n ? -1 : 0);
export const compare = (a, b) => sign(a[0] * b[1] - b[0] * a[1]);
const least = (values) => values.reduce((a, b) => (compare(a, b) <= 0 ? a : b));
const greatest = (values) => values.reduce((a, b) => (compare(a, b) >= 0 ? a : b));
export const [ZERO, ONE] = [whole(0), whole(1)];

export const point = (x, y) => [whole(x), whole(y)];
const minus = (a, b) => [sub(a[0], b[0]), sub(a[1], b[1])];
const dot = (a, b) => add(mul(a[0], b[0]), mul(a[1], b[1]));
const cross = (a, b) => sub(mul(a[0], b[1]), mul(a[1], b[0]));
const along = (a, b, t) => a.map((value, n) => add(value, mul(sub(b[n], value), t)));
const squaredLength = (a) => dot(a, a);
const isSame = (a, b) => compare(a[0], b[0]) === 0 && compare(a[1], b[1]) === 0;
const inOrder = (a, b) => compare(a[0], b[0]) || compare(a[1], b[1]);
const sideOf = ([a, b], p) => sign(cross(minus(b, a), minus(p, a))[0]);

export const outlineOf = (prism) =>
  Array.from({ length: prism.corners }, (_, n) => point(prism.xs[n], prism.ys[n]));
export const edgesOf = (outline) => outline.map((corner, n) => [corner, outline[(n + 1) % outline.length]]);
const pathOf = (segment) => [point(segment.x0, segment.y0), point(segment.x1, segment.y1)];
export const placeAt = (segment, t) => along(...pathOf(segment), t);
export const heightAt = (segment, t) => add(whole(segment.z0), mul(whole(segment.z1 - segment.z0), t));
export const isInside = (outline, p) => edgesOf(outline).every((edge) => sideOf(edge, p) >= 0);
const isWithin = (t, [first, last]) => compare(t, first) >= 0 && compare(t, last) <= 0;

/** How far along a path it meets an edge's line, as a list of one or none. */
function meeting([from, to], [a, b]) {
  const slant = cross(minus(b, a), minus(to, from));
  return slant[0] === 0n ? [] : [div(cross(minus(b, a), minus(a, from)), slant)];
}

function projection([from, to], p) {
  const length = squaredLength(minus(to, from));
  return length[0] === 0n ? ZERO : div(dot(minus(p, from), minus(to, from)), length);
}

const clamp = (t, [first, last]) => least([greatest([t, first]), last]);
export const squaredGap = (p, edge) =>
  squaredLength(minus(p, along(...edge, clamp(projection(edge, p), [ZERO, ONE]))));

/** The least squared distance from a stretch of a segment to an edge, from every moment at which it could fall. */
function squaredApproach(segment, window, edge) {
  const path = pathOf(segment);
  const moments = [...window, ...edge.map((end) => projection(path, end)), ...meeting(path, edge)];
  return least(moments.filter((t) => isWithin(t, window)).map((t) => squaredGap(along(...path, t), edge)));
}

/** Negative if the body cuts into an edge in plan during a window, zero if it touches. */
const reach = (sweep, window, edge) =>
  compare(squaredApproach(sweep, window, edge), whole(sweep.radius ** 2));

const momentsAtHeights = ({ z0, z1 }, heights) =>
  z0 === z1 ? [] : heights.map((z) => div(whole(z - z0), whole(z1 - z0)));

/** The first and last of some moments within a window that pass a test; null if none does. */
function hull(moments, window, passes) {
  const kept = [...window, ...moments].filter((t) => isWithin(t, window) && passes(t));
  return kept.length === 0 ? null : [least(kept), greatest(kept)];
}

const isBetween = (z, low, high) => isWithin(z, [whole(low), whole(high)]);

/** When the body reaches between two heights, and whether it only ever touches them. */
function atHeight(sweep, within, bottom, top) {
  const low = bottom - sweep.height;
  const window = hull(momentsAtHeights(sweep, [low, top]), within, (t) =>
    isBetween(heightAt(sweep, t), low, top),
  );
  if (!window) return null;
  const middle = heightAt(sweep, mul(add(...window), [1n, 2n]));
  return { window, grazes: compare(middle, whole(low)) === 0 || compare(middle, whole(top)) === 0 };
}

/** Whether whole corners all lie past one side of a sweep's bounds. It only saves time. */
function isFarFrom(sweep, corners, margin) {
  return [
    [sweep.x0, sweep.x1],
    [sweep.y0, sweep.y1],
  ].some(
    (ends, axis) =>
      corners.every((corner) => corner[axis][0] < Math.min(...ends) - margin) ||
      corners.every((corner) => corner[axis][0] > Math.max(...ends) + margin),
  );
}

/** 'hit', 'touch' or 'clear', against a solid whose outline may be flat. */
export function meets(sweep, outline, bottom, top, within = [ZERO, ONE]) {
  if (isFarFrom(sweep, outline, sweep.radius)) return 'clear';
  const found = atHeight(sweep, within, bottom, top);
  if (!found) return 'clear';
  const hasArea = outline.length > 2 && sideOf(outline, outline[2]) !== 0;
  const isEnclosed = hasArea && isInside(outline, placeAt(sweep, found.window[0]));
  const edges = outline.length === 2 ? [outline] : edgesOf(outline);
  const nearest = isEnclosed ? -1 : Math.min(...edges.map((edge) => reach(sweep, found.window, edge)));
  return nearest > 0 ? 'clear' : nearest < 0 && !found.grazes ? 'hit' : 'touch';
}

/** When a segment is over a prism's footprint; null if never. */
export function windowOver(segment, prism) {
  const outline = outlineOf(prism);
  if (isFarFrom(segment, outline, 0)) return null;
  const moments = edgesOf(outline).flatMap((edge) => meeting(pathOf(segment), edge));
  return hull(moments, [ZERO, ONE], (t) => isInside(outline, placeAt(segment, t)));
}

export function windowIn(segment, prism) {
  const { bottom, top } = prism;
  const over = windowOver(segment, prism);
  return (
    over &&
    hull(momentsAtHeights(segment, [bottom, top]), over, (t) => isBetween(heightAt(segment, t), bottom, top))
  );
}

/** The contact of two prisms, from the corners of what they share. */
export function contactOf(a, b) {
  const [bottom, top] = [Math.max(a.bottom, b.bottom), Math.min(a.top, b.top)];
  const [first, second] = [outlineOf(a), outlineOf(b)];
  const crossings = edgesOf(first).flatMap((edge) =>
    edgesOf(second).flatMap((other) =>
      meeting(edge, other)
        .filter((t) => isWithin(t, [ZERO, ONE]))
        .map((t) => along(...edge, t)),
    ),
  );
  const corners = [...first, ...second, ...crossings]
    .filter((p) => isInside(first, p) && isInside(second, p))
    .sort(inOrder);
  if (corners.length === 0 || bottom > top) return { kind: 'separated' };
  const ends = [corners[0], corners.at(-1)];
  const inPlan = isSame(...ends) ? 0 : corners.every((p) => sideOf(ends, p) === 0) ? 1 : 2;
  const kind = ['point', 'edge', 'face', 'overlap'][inPlan + (bottom < top ? 1 : 0)];
  return { kind, bottom, top, ends: inPlan < 2 ? ends.map((p) => p.map(([n, d]) => Number(n / d))) : null };
}

/** Beyond every height. */
export const FAR = 1e9;

/** Whether the body is inside a circle whenever it reaches between two heights. */
export function staysInCircle(sweep, centre, radius, bottom, top) {
  const found = atHeight(sweep, [ZERO, ONE], bottom, top);
  const slack = whole((radius - sweep.radius) ** 2);
  const isHeld = (t) => compare(squaredLength(minus(placeAt(sweep, t), centre)), slack) <= 0;
  return !found || found.grazes || found.window.every(isHeld);
}

/** The edges of a prism that a point is on. */
export const edgesAt = (prism, p) =>
  edgesOf(outlineOf(prism)).flatMap((edge, n) => (sideOf(edge, p) === 0 ? [n] : []));

/** Whether a body stays in a prism over a window, but for the upright contacts given and one open edge. */
export function fitsIn(prism, sweep, window, contacts, openEdge = -1) {
  const outline = outlineOf(prism);
  const isIn = (t) =>
    isInside(outline, placeAt(sweep, t)) &&
    isBetween(heightAt(sweep, t), prism.bottom, prism.top - sweep.height);
  const misses = (piece, bottom, top) => meets(sweep, piece, bottom, top, window) !== 'hit';
  const clearsWall = (edge) => {
    const doors = contacts
      .map((contact) => ({ ...contact, ends: contact.ends.map((end) => point(...end)) }))
      .filter(({ ends }) => ends.every((end) => sideOf(edge, end) === 0));
    const cuts = [...edge, ...doors.flatMap(({ ends }) => ends)].sort(inOrder);
    return cuts.slice(1).every((end, n) => {
      const piece = [cuts[n], end];
      if (isSame(...piece) || misses(piece, -FAR, FAR)) return true;
      return doors
        .filter(({ ends }) => inOrder(ends[0], piece[0]) <= 0 && inOrder(ends[1], end) >= 0)
        .some(({ bottom, top }) => misses(piece, -FAR, bottom) && misses(piece, top, FAR));
    });
  };
  return (
    window.every(isIn) &&
    outline.every((corner) => misses([corner, corner], -FAR, FAR)) &&
    edgesOf(outline).every((edge, n) => n === openEdge || clearsWall(edge))
  );
}

/**
 * Maps a small lattice, -8 to 8 each way, onto the site. Coincidences are common on so coarse a lattice, and
 * they survive being scaled up to the whole site or moved into its far corner.
 */
export function randomFrame(random) {
  const size = random.pick(['cell', 'corner', 'site']);
  const unit = size === 'site' ? 4 * random.int(25000, 31999) : 4 * random.int(1, 100);
  const rise = size === 'site' ? 2 * random.int(1e6, 1249999) : 2 * random.int(1, 300);
  const origin = (limit, step) => (size === 'cell' ? 0 : random.pick([-1, 1]) * (limit - 8 * step - 1));
  const [x, y, z] = [origin(1024000, unit), origin(1024000, unit), origin(2e7, rise)];
  return { size, unit, rise, x: (n) => x + n * unit, y: (n) => y + n * unit, z: (n) => z + n * rise };
}

/** Counts names, so that a test can show which cases it reached. */
export function tally() {
  const counts = {};
  return {
    add: (name) => {
      counts[name] = (counts[name] ?? 0) + 1;
    },
    /** The names seen fewer than `times` times. */
    lacking: (names, times) => names.filter((name) => (counts[name] ?? 0) < times),
  };
}

export const SIZES = ['cell', 'corner', 'site'];
export const combined = (firsts, seconds) =>
  firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));
