import { isWorkbench } from '../commands/permission.ts';
import { groupName, titleOf } from '../decks/naming.ts';
import { baseOf } from '../decks/shapes.ts';
import { demolish, move } from '../features/camp/alterations.ts';
import { deckRamp, stairs } from '../features/camp/pieces.ts';
import { terrain } from '../features/editor/sculpting.ts';
import { buildRamp } from '../features/ramps/orders.ts';
import { widenRamp } from '../features/ramps/rework.ts';
import {
  cellOf,
  centreOf,
  cornersOf,
  cover,
  gapBetween,
  grow,
  overlaps,
  type Plan,
  type Rect,
  shift,
  sizeOf,
  toMetres,
  toMm,
} from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { RAMP_WIDTHS } from '../state/content.ts';
import { heightAt } from '../state/terrain.ts';
import type { PieceOf } from '../state/world.ts';
import { rampNear } from './hindrance.ts';
import type { Opening } from './openings.ts';
import { inTurn, offsetsWithin, type Remedies, remedy } from './remedy.ts';

// What can be done about an opening that our router passes, but that a navmesh would close.

/** Metres from an opening within which furniture is tried in other places. */
const FURNITURE_REACH = 2;

/** The same flight, built again to the width that it needs. */
function* widerFlights({ world }: Mine, { rect, z, opensAt }: Opening): Remedies {
  const flight = world.pieces.find(
    (piece): piece is PieceOf<'stairs'> =>
      piece.kind === 'stairs' && piece.z === toMm(z) && overlaps(piece.rect, rect),
  );
  if (!flight) return;
  const { rot, rise, style, building: id } = flight;
  const width = Math.ceil(2 * opensAt) / 2;
  const isEastWest = rot % 180 === 0;
  const more = width - sizeOf(rect)[isEastWest ? 1 : 0];
  for (const back of more > 0 ? [0, more] : []) {
    const at = isEastWest ? [rect.x0, rect.y0 - back] : [rect.x0 - back, rect.y0];
    const args = { at, z, to: z + toMetres(rise), rot, width };
    yield inTurn(
      remedy('', demolish, { id, rect: cornersOf(rect), z, only: 'stairs' }),
      remedy(`Rebuild it ${width} m wide`, style === 'stairs' ? stairs : deckRamp, args),
    );
  }
}

/** The line across an opening, made longer at one end or at both. */
function lengthened(rect: Rect, by: number): Rect[] {
  const [low, high] = rect.x0 === rect.x1 ? (['y0', 'y1'] as const) : (['x0', 'x1'] as const);
  const [before, after] = [{ [low]: rect[low] - by }, { [high]: rect[high] + by }];
  return [before, after, { ...before, ...after }].map((ends) => ({ ...rect, ...ends }));
}

/** Moves what stands beside or over it, or cuts that back. */
function* setBacks(
  { world, content }: Mine,
  { rect, z, width, headroom, opensAt, limit }: Opening,
): Remedies {
  const near = world.pieces.filter(
    (piece) => gapBetween(piece.rect, rect) <= 0.5 && piece.z <= toMm(z + headroom) && piece.z > toMm(z - 2),
  );
  for (const piece of near) {
    const id = piece.building;
    const group = world.pieces.filter(({ building }) => building === id);
    const isPrefab = world.buildings.some((each) => each.id === id);
    if (limit === 'headroom' && piece.z > toMm(z))
      yield remedy(`Raise ${groupName(content, piece)}`, move, { id, onto: toMetres(baseOf(group)) + 0.5 });
    if (piece.kind !== 'object' && !isPrefab) continue;
    const from = world.buildings.find((each) => each.id === id)?.rect ?? piece.rect;
    const own = { id, rect: cornersOf(piece.rect), z: toMetres(piece.z), only: 'object' };
    const name = isPrefab ? groupName(content, piece) : `the ${titleOf(content, piece).toLowerCase()}`;
    for (const to of offsetsWithin(FURNITURE_REACH, 0.5).map((by) => shift(from, by))) {
      if (gapBetween(to, rect) >= opensAt - width)
        yield remedy(`Move ${name}`, move, {
          ...(isPrefab || group.length === 1 ? { id } : own),
          at: [to.x0, to.y0],
        });
    }
  }
  if (!near.some(({ kind }) => kind === 'wall')) return;
  for (const margin of [0, 0.5, 1])
    for (const line of lengthened(rect, Math.ceil(opensAt - width)))
      yield remedy('Cut the wall back', demolish, {
        rect: cornersOf(grow(line, margin)),
        only: 'wall',
        z: Math.round(2 * z) / 2,
      });
}

/** A wider ramp, a short road through it, or for a designer level ground. */
function* earthworks(mine: Mine, { rect, z, opensAt }: Opening): Remedies {
  const { world } = mine;
  const widths = RAMP_WIDTHS.filter((each) => each >= opensAt);
  const ramp = rampNear(mine, rect, 1);
  for (const width of widths)
    if (ramp) yield remedy(`Widen ramp ${ramp.id} to ${width} m`, widenRamp, { id: ramp.id, width });
  const [x, y] = cellOf(centreOf(rect));
  const [dx, dy] = rect.x0 === rect.x1 ? [1, 0] : [0, 1];
  for (const reach of [3, 6, 10]) {
    for (const aside of [0, -1]) {
      const path = [-reach, reach]
        .map((along): Plan => [x + dx * along + dy * aside, y + dy * along + dx * aside])
        .sort((a, b) => heightAt(world.terrain, ...b) - heightAt(world.terrain, ...a));
      const [top, foot] = path.map((cell) => heightAt(world.terrain, ...cell));
      const depth = toMetres(Math.max(1, top - foot));
      yield remedy('Cut a road through', buildRamp, { path, width: widths[0], depth });
    }
  }
  for (const margin of isWorkbench(world) ? [1, 2, 4] : [])
    yield remedy('Level the ground (editing)', terrain, {
      rect: cornersOf(cover(grow(rect, margin))),
      height: z,
    });
}

/** `mine` is read afresh for each kind, since it may be made anew between two remedies. */
export function* widenings(copy: { readonly mine: Mine }, opening: Opening): Remedies {
  if (opening.kind === 'stairs') yield* widerFlights(copy.mine, opening);
  yield* setBacks(copy.mine, opening);
  if (opening.kind === 'gap' || opening.kind === 'ramp') yield* earthworks(copy.mine, opening);
}
