import { STEPS_PER_TICK } from '../../core/base/limits.ts';
import { dollars } from '../../core/base/refusal.ts';
import { gradeOfShape } from '../../core/features/ramps/grading.ts';
import { tiersOn } from '../../core/features/ramps/survey.ts';
import { ZONE_NAMES } from '../../core/features/traffic/zones.ts';
import { type Plan, sizeOf, toMetres, toMm } from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { heightAt, isSolid } from '../../core/state/terrain.ts';
import { benchOf } from '../../core/terrain/earthworks.ts';
import { floorHeight } from '../../core/terrain/ramp-layout.ts';
import { rampRects } from '../../core/terrain/ramp-path.ts';
import { looseVolume, tonnes } from '../../core/terrain/rock.ts';
import type { Subject } from '../../tools/play/selection.ts';
import { describePiece, metres } from '../features/camp/inspector.ts';
import { describeAgent } from '../features/crew/inspector.ts';
import type { Description } from './description.ts';

const CELL_NAMES = {
  walkable: 'Level ground',
  ramp: 'Slope',
  drill_hole: 'Drill hole',
  blocked: 'Built on',
  void: 'No ground',
};
const WORK_NAMES = { dig: 'Dug', widen: 'Widened', regrade: 'Regraded', backfill: 'Backfilled' };
const SURVEY_DEPTH = 25;

function describeCell(mine: Mine, [x, y]: Plan): Description {
  const { world, content, nav } = mine;
  const title = `${CELL_NAMES[nav.graph.typeOf(nav.graph.cellAt(x, y))]} at ${x}, ${y}`;
  if (!isSolid(world.terrain, x, y)) return { title, rows: [] };
  const height = heightAt(world.terrain, x, y);
  const rows: Description['rows'] = [
    ['Height', `${metres(height)}, bench ${benchOf(content.rules, height)}`],
  ];
  const pile = mine.piles.at([x, y]);
  if (pile) rows.push(['Rubble', `${looseVolume(content.geology, pile.rock).toFixed(1)} m³ loose`]);
  for (const { rock, top, bottom } of mine.strata.layers(x, y, height, height - toMm(SURVEY_DEPTH))) {
    const { name, colour, price } = content.geology.rocks[rock];
    const span = `${toMetres(height - top).toFixed(1)}–${metres(height - bottom)} down`;
    if (price > 0 || top === height)
      rows.push([price > 0 ? `${name}, ${dollars(price)}/t` : name, span, colour]);
  }
  return { title, rows };
}

export function descriptionOf(mine: Mine, subject: Subject): Description {
  const { geology, blueprints } = mine.content;
  switch (subject.kind) {
    case 'cell':
      return describeCell(mine, subject.at);
    case 'agent':
      return describeAgent(mine, subject.agent);
    case 'zone':
      return {
        title: `Zone ${subject.zone.id}`,
        rows: [[ZONE_NAMES[subject.zone.kind], `${sizeOf(subject.rect).join(' × ')} m`]],
      };
    case 'building': {
      const { id, blueprint, z, received } = subject.building;
      const rows: Description['rows'] = [['Slab', metres(z)]];
      if (blueprints[blueprint].takes) rows.push(['Taken in', `${Math.floor(tonnes(geology, received))} t`]);
      return { title: `${blueprints[blueprint].name} ${id}`, rows };
    }
    case 'piece':
      return describePiece(mine, subject.piece);
    case 'pattern': {
      const { id, holes, floor } = subject.pattern;
      const past = (...states: string[]): string =>
        `${holes.filter(({ state }) => states.includes(state)).length} of ${holes.length}`;
      const rows: Description['rows'] = [
        ['Drilled', past('drilled', 'charged')],
        ['Charged', past('charged')],
        ['Floor', metres(floor)],
      ];
      return { title: `Pattern ${id}`, rows };
    }
    case 'ramp': {
      const { ramp } = subject;
      const { shape, rows: length } = ramp.work?.kind === 'dig' ? ramp.work : ramp;
      const climbers = tiersOn(mine, shape, length);
      const rows: Description['rows'] = [
        ['Size', `${length} m long, ${shape.width} m wide`],
        ['Legs', `${rampRects(shape, 0, length).length}`],
        [
          'Grade',
          `${gradeOfShape(shape).toFixed(1)}°, down ${metres(shape.top - floorHeight(shape, length))}`,
        ],
        ['Climbed by', climbers.map((tier) => tier.toUpperCase()).join(', ') || 'No machine'],
        [
          'Traffic',
          ramp.oneWay ? `One-way, ${ramp.oneWay}${ramp.work ? ', once the work is done' : ''}` : 'Two-way',
        ],
      ];
      if (ramp.queued >= STEPS_PER_TICK)
        rows.push(['Waited at', `${Math.round(ramp.queued / STEPS_PER_TICK)} s in all`]);
      if (ramp.work) rows.push([WORK_NAMES[ramp.work.kind], `${ramp.work.done} of ${ramp.work.rows} m`]);
      return { title: `Ramp ${ramp.id}`, rows };
    }
  }
}
