import { Refusal } from '../../base/refusal.ts';
import { finish } from '../../base/resumable.ts';
import { dollars } from '../../base/wording.ts';
import { lineOf } from '../../commands/lines.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
import { gradeOfShape } from './grading.ts';
import { buildRamp } from './orders.ts';
import { ALL_AIMS, orderFor, planRoads } from './road-planner.ts';

export const suggestRoad = defineQuery({
  name: 'suggest_road',
  isLong: true,
  summary: 'Offers up to three roads that would open a cut-off floor to a tier.',
  params: { at: param.place, as: param.optional(param.machineBody) },
  ask(mine, { at, as = 't1' }) {
    const found = finish(planRoads(mine, at, as, ALL_AIMS));
    if (found instanceof Refusal)
      return { message: found.message, found: false, reason: found.code, roads: [] };
    const roads = found.map(({ aim, shape, cost, haul }) => {
      const command = lineOf({ order: buildRamp, args: orderFor(shape) });
      return { aim, cost, haul, length: rampLength(shape), grade: gradeOfShape(shape), command };
    });
    return {
      message: roads.map(({ aim, cost, command }) => `${aim}, ${dollars(cost)}: ${command}`).join('\n'),
      found: true,
      reason: null,
      roads,
    };
  },
});
