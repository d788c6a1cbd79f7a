// The entry of `switchback/geometry`. docs/geometry.md is its manual.

export type { Contact, ContactKind } from '../core/geometry/contact.ts';
export type { Address, GridSpec } from '../core/geometry/grid.ts';
export type { CellId } from '../core/geometry/grid-set.ts';
export { compareMoments, type Moment } from '../core/geometry/moment.ts';
export type { Point } from '../core/geometry/plane.ts';
export type { Portal } from '../core/geometry/portal.ts';
export type { Prism } from '../core/geometry/prism.ts';
export type { Box } from '../core/geometry/segment.ts';
export type { Span } from '../core/geometry/span.ts';
export { type CellSpec, contactOf, cornersOf, hexagon, portalBetween, square } from './cells.ts';
export { type GridContact, Grids, type Trace } from './grids.ts';
export type { Body, Move } from './input.ts';
export {
  admits,
  type Corridor,
  type CorridorCheck,
  checkCorridor,
  crossingOf,
  fitsIn,
  hitsBox,
} from './moves.ts';
