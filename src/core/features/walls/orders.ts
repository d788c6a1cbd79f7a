import { STEPS_PER_TICK } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { grouped } from '../../base/wording.ts';
import { clipToSite, defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { requireFullMining } from '../../commands/permission.ts';
import { centreOf, overlaps, sizeOf } from '../../geometry/plane.ts';
import { heightAt } from '../../state/terrain.ts';
import { cellTest, rowsDug } from '../../terrain/ramp-layout.ts';
import { groundForFall, looseWalls, WIDEST_FALL } from './giving-way.ts';
import { applySlip, slipIn } from './slip.ts';

export const slip = defineOrder({
  name: 'slip',
  needs: 'editing',
  summary:
    'Editing: makes the walls in a rect give way, however safe they are: once everyone is clear, or so many ticks after they crack. Bolts hold them.',
  params: { rect: param.rect, in: param.optional(param.ticks(0, 3600)) },
  plan(mine, args) {
    const { ramps, terrain, walls } = mine.world;
    requireFullMining(mine, 'A slip');
    const rect = clipToSite(mine, args.rect);
    if (sizeOf(rect).some((side) => side > WIDEST_FALL))
      throw new Refusal('too_large', `A slip is ${WIDEST_FALL} m a side at most.`, rect);
    if (walls.cracks.some((crack) => crack.given && overlaps(crack.rect, rect)))
      throw new Refusal('overlap', 'That wall is about to slip already.', rect);
    const ground = groundForFall(mine, rect);
    const fall = slipIn(ground, rect, looseWalls(ground, rect));
    if (!fall)
      throw new Refusal(
        'no_change',
        'Nothing there can fall. It needs the top of a wall that is not bolted or built on.',
        rect,
      );
    const roads = ramps.map((ramp) => cellTest(ramp.shape, rowsDug(ramp)));
    const onRoad = fall.levels.filter(
      ({ x, y, height }) => height > heightAt(terrain, x, y) && roads.some((isRoad) => isRoad(x, y)),
    ).length;
    const result = `${grouped(fall.tonnes)} t comes down${onRoad > 0 ? `, over ${onRoad} m² of road` : ''}`;
    return { cost: 0, rect, fall, result, ticks: args.in ?? 0 };
  },
  apply(mine, { rect, fall, result, ticks }) {
    const { walls, options, step } = mine.world;
    if (options.mode === 'edit') applySlip(mine, fall);
    else
      walls.cracks.push({
        id: mine.newId(),
        rect,
        due: step + ticks * STEPS_PER_TICK,
        zone: null,
        given: true,
      });
    if (ticks > 0 && options.mode !== 'edit')
      mine.emit({
        kind: 'cracked',
        at: centreOf(rect),
        message: `A wall has cracked. It will slip in ${ticks} s.`,
      });
    return { message: `${result}.`, tonnes: fall.tonnes };
  },
});
