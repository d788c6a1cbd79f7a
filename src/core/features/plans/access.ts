import { Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { groupName } from '../../decks/naming.ts';
import { apronOf } from '../../decks/pad.ts';
import { cellOf, grow, overlaps, type Plan, rectAt, toMm } from '../../geometry/plane.ts';
import { slopeOf } from '../../geometry/slope.ts';
import { type Body, bodyOf } from '../../routing/body.ts';
import { withHeightsIn } from '../../routing/graph-views.ts';
import type { Mine } from '../../sim/mine.ts';
import { byNeeds } from '../../state/bodies.ts';
import type { Tier } from '../../state/mining.ts';
import { isSolid } from '../../state/terrain.ts';
import type { RampShape } from '../../state/world.ts';
import type { Gate, Outline } from '../../terrain/outline.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { canGet } from '../ramps/survey.ts';
import type { GroundWindow } from '../walls/window.ts';

// Where a plan may lie, who must be able to use its road, and whether they can.

/** Metres outside a gate at which a machine must be able to stand. */
const APPROACH = 3;

/** The body that asks the most of a road, among the mine's machines and tier 1. */
export function fleetTier(mine: Mine): Tier {
  const present = new Set(['t1', ...mine.world.agents.map((agent) => mine.kindOf(agent).body)]);
  present.delete('walker');
  return [...present].sort((a, b) => byNeeds(mine.content, b, a))[0];
}

/** Refuses a road that the body it is for could not stand on. */
export function requireRoadFor({ content }: Mine, tier: Tier, width: number): void {
  const { name, cells } = content.rules.bodies[tier];
  if (width < cells)
    throw new Refusal(
      'bad_argument',
      `A road ${width} m wide is too narrow for ${name.toLowerCase()}, which needs ${cells} m.`,
    );
}

/** The millimetres that a metre of a plan's road falls. */
export function riseFor({ content: { rules } }: Mine, tier: Tier): number {
  return toMm(slopeOf(rules.bodies[tier].degrees * rules.pit.gradeShare));
}

export function approachTo({ at, inward }: Gate): Plan {
  return cellOf([at[0] - APPROACH * inward[0], at[1] - APPROACH * inward[1]]);
}

/** Whether a tier can get to a cell from the main ground. */
export function isOpenTo(mine: Mine, tier: Tier, at: Plan): boolean {
  const { graph, regions } = mine.nav.network(tier);
  const cell = graph.cellAt(...at);
  return cell >= 0 && regions.regionOf(cell) === regions.main;
}

/** Whether the step rule gets a body along a road from one cell to another, on the ground of a window. */
export function canDrive(
  mine: Mine,
  ground: GroundWindow,
  body: Body,
  road: RampShape | null,
  from: Plan,
  to: Plan,
): boolean {
  const graph = withHeightsIn(mine.nav.graph, ground.rect, ground.heights);
  const within = [
    ...[from, to].map((end) => grow(rectAt(end), 2 * APPROACH)),
    ...(road ? rampRects(road) : []).map((rect) => grow(rect, 1)),
  ];
  return canGet(graph, body, [from], within, (x, y) => Math.abs(x - to[0]) <= 1 && Math.abs(y - to[1]) <= 1);
}

/** The same for a tier, at its own slope limit. */
export function isDrivable(
  mine: Mine,
  ground: GroundWindow,
  tier: Tier,
  road: RampShape | null,
  from: Plan,
  to: Plan,
): boolean {
  return canDrive(mine, ground, bodyOf(mine.content.rules, tier, true), road, from, to);
}

/** Refuses an outline that leaves the site or has a building in it, and marks the place. What is inside an `old` crest is mined around. */
export function requireClear(mine: Mine, outline: Outline, old?: Outline): void {
  const { world, content, structures } = mine;
  const off = outline.find(outline.rect, (x, y) => !isSolid(world.terrain, x, y));
  if (off)
    throw new Refusal(
      'outside_area',
      `It goes off the site's own ground at ${placeText(off)}.`,
      grow(rectAt(off), 1),
    );
  const plot = structures.plots.find(
    ({ cells }) =>
      overlaps(apronOf(cells), outline.rect) && outline.find(apronOf(cells), (x, y) => !old?.holds(x, y)),
  );
  if (plot)
    throw new Refusal(
      'under_building',
      `It takes in ${groupName(content, plot.piece)}.`,
      grow(plot.piece.kind === 'conveyor' ? plot.cells : plot.piece.rect, 0.125),
    );
}
