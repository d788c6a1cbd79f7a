import type { Point } from './plane.ts';

/**
 * The middle of a node as one whole number, so that a route is a flat list. From the lowest bits up, it holds x and y in
 * quarter metres, and the height in millimetres. Unlike a node's own number, it is the same in any graph.
 */
export type Waypoint = number;

const BITS = 13;
const MASK = 2 ** BITS - 1;
/** Quarter metres that are added to x and y, so that neither is negative on any site. */
const OFFSET = 2 ** (BITS - 1);
const PER_MILLIMETRE = 2 ** (2 * BITS);

export function waypointAt(quarterX: number, quarterY: number, z: number): Waypoint {
  return z * PER_MILLIMETRE + (((quarterY + OFFSET) << BITS) | (quarterX + OFFSET));
}

export function quarterXOf(waypoint: Waypoint): number {
  return (waypoint & MASK) - OFFSET;
}

export function quarterYOf(waypoint: Waypoint): number {
  return ((waypoint >> BITS) & MASK) - OFFSET;
}

export function heightOf(waypoint: Waypoint): number {
  return Math.floor(waypoint / PER_MILLIMETRE) | 0;
}

export function toWaypoint(point: Point): Waypoint {
  return waypointAt(Math.floor(point[0] / 250), Math.floor(point[1] / 250), point[2]);
}

export function toPoint(waypoint: Waypoint): Point {
  return [quarterXOf(waypoint) * 250, quarterYOf(waypoint) * 250, heightOf(waypoint)];
}
