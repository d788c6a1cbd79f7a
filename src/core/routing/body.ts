import { type Plan, type Rect, rectAt, toMm } from '../geometry/plane.ts';
import { riseLimit } from '../geometry/slope.ts';
import type { BodyId, Rules } from '../state/content.ts';
import type { World } from '../state/world.ts';

/** All that the step rule needs to know of a mover. Heights are millimetres. */
export interface Body {
  /** Cells a side of its footprint. */
  cells: number;
  /** What an opening has to admit: a person's own radius, or that of each cell under a machine. */
  radius: number;
  height: number;
  degrees: number;
  /** The most that one straight step may rise or fall. */
  rise: number;
  diagonalRise: number;
  /** The most that a height may differ between two cells under it. */
  twist: number;
  /** The step it takes on or off a deck; -1 if it keeps to the terrain. */
  deckStep: number;
  /** Whether a diagonal is judged by its own run alone. */
  weaves: boolean;
  diagonals: boolean;
  /** Whether a diagonal may pass an obstacle, away from any piece. */
  cutsCorners: boolean;
}

/** Whether a body keeps to a slope limit of its own: on a progression site, or wherever the level has tuned one for it. */
export function hasOwnLimit({ options, tuning }: World, id: BodyId): boolean {
  return options.progression || Object.hasOwn(tuning, `rules.bodies.${id}.degrees`);
}

export function bodyOf(rules: Rules, id: BodyId, isLimited: boolean): Body {
  const { cells, width, height, deckStep, degrees: own } = rules.bodies[id];
  const degrees = isLimited ? own : rules.cells.faceDegrees;
  return {
    cells,
    radius: toMm(deckStep === undefined ? 0.5 : width / 2),
    height: toMm(height),
    degrees,
    rise: riseLimit(degrees, 1),
    diagonalRise: riseLimit(degrees, Math.SQRT2),
    twist: riseLimit(rules.cells.faceDegrees, 1),
    deckStep: deckStep === undefined ? -1 : toMm(deckStep),
    weaves: rules.weaving || deckStep !== undefined,
    diagonals: true,
    cutsCorners: false,
  };
}

export function usesDecks(body: Body): boolean {
  return body.deckStep >= 0;
}

/** Whether it stays inside a sub-cell when it stands in the middle. */
export function fitsSubCell(body: Body): boolean {
  return body.radius <= 250;
}

/** How far a footprint reaches west and north of its anchor: the centre cell, or the north-west one of four. */
export function overhang(body: Pick<Body, 'cells'>): number {
  return (body.cells - 1) >> 1;
}

export function footprint(body: Pick<Body, 'cells'>, anchor: Plan): Rect {
  return rectAt([anchor[0] - overhang(body), anchor[1] - overhang(body)], body.cells);
}
