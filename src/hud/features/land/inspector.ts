import { dollars, placeText } from '../../../core/base/wording.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import { toMetres, toMm } from '../../../core/geometry/plane.ts';
import { cellTypeOf } from '../../../core/routing/graph-views.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';
import { benchOf } from '../../../core/terrain/earthworks.ts';
import { knownLayers, UNKNOWN } from '../../../core/terrain/known.ts';
import { looseVolume } from '../../../core/terrain/rock.ts';
import type { Description } from '../../inspector/description.ts';
import { metres } from '../../inspector/description.ts';

const CELL_NAMES = {
  walkable: 'Level ground',
  ramp: 'Slope',
  drill_hole: 'Drill hole',
  blocked: 'Built on',
  void: 'No ground',
};

const SURVEY_DEPTH = 25;

export function describeCell(mine: Mine, [x, y]: Plan): Description {
  const { world, content, nav } = mine;
  const title = `${CELL_NAMES[cellTypeOf(nav.graph, nav.graph.cellAt(x, y))]} at ${placeText([x, y])}`;
  if (!isSolid(world.terrain, x, y)) return { title, rows: [] };
  const height = heightAt(world.terrain, x, y);
  const rows: Description['rows'] = [
    ['Height', `${metres(height)}, bench ${benchOf(content.rules, height)}`],
  ];
  const pile = mine.piles.at([x, y]);
  if (pile) rows.push(['Rubble', `${looseVolume(content.geology, pile.rock).toFixed(1)} m³ loose`]);
  /** The top of the waste that the last row is for. Its beds make one row, so that the ore stands out. */
  let wasteTop: number | undefined;
  for (const { rock, top, bottom } of knownLayers(
    mine,
    x,
    y,
    height,
    height - toMm(world.prospect.hidden ? content.rules.core.depth : SURVEY_DEPTH),
  )) {
    const { name = 'Not known', colour, price = 0 } = rock === UNKNOWN ? {} : content.geology.rocks[rock];
    const span = (from: number): string =>
      `${toMetres(height - from).toFixed(1)}–${metres(height - bottom)} down`;
    if (price > 0 || top === height || rock === UNKNOWN) {
      rows.push([price > 0 ? `${name}, ${dollars(price)}/t` : name, span(top), colour]);
      wasteTop = undefined;
    } else {
      if (wasteTop !== undefined) rows.pop();
      wasteTop ??= top;
      rows.push(['Waste rock', span(wasteTop)]);
    }
  }
  return { title, rows };
}
