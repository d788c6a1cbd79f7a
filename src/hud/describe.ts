import { cargoOf } from '../core/crew/hauling.ts';
import { isStuck } from '../core/crew/idling.ts';
import { type Plan, toMetres, toMm } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import { tiersOn } from '../core/mine/ramp-survey.ts';
import { gradeOfShape } from '../core/ramps/grading.ts';
import { floorHeight } from '../core/ramps/layout.ts';
import { rampRects } from '../core/ramps/path.ts';
import { counted, dollars } from '../core/state/refusal.ts';
import { heightAt, isSolid } from '../core/state/terrain.ts';
import type { Agent, Task } from '../core/state/world.ts';
import { benchOf } from '../core/terrain/earthworks.ts';
import { looseVolume, pileAt, tonnes } from '../core/terrain/rock.ts';
import type { Subject } from '../tools/selection.ts';
import { describePiece, metres } from './describe-piece.ts';

export interface Description {
  title: string;
  rows: [label: string, value: string, swatch?: string][];
}

/** On the way, and once there. */
const DOING: Record<Task['kind'], [string, string]> = {
  drill: ['Driving to a hole', 'Drilling'],
  charge: ['Walking to a hole', 'Charging a hole'],
  cut: ['Driving to the ramp', 'Digging the ramp'],
  dig: ['Driving to rubble', 'Loading haulers'],
  collect: ['Driving to the digger', 'At the digger'],
  tip: ['Hauling', 'Tipping'],
  build: ['Walking to the building site', 'Building'],
  drive: ['Walking to a machine', 'At the controls'],
  dine: ['Going to the canteen', 'Queueing for a meal'],
  eat: ['Finding a seat', 'Eating'],
  sleep: ['Going to bed', 'Asleep'],
  evacuate: ['Getting out of the way', 'Standing clear'],
  park: ['Going to wait', 'Idle'],
};

const CELL_NAMES = {
  walkable: 'Level ground',
  ramp: 'Slope',
  drill_hole: 'Drill hole',
  blocked: 'Built on',
  void: 'No ground',
};
const WORK_NAMES = { dig: 'Dug', widen: 'Widened', regrade: 'Regraded', backfill: 'Backfilled' };
const SURVEY_DEPTH = 25;

export function activityOf(agent: Agent): string {
  if (isStuck(agent)) return 'Cut off';
  return agent.task ? DOING[agent.task.kind][agent.trip ? 0 : 1] : 'Idle';
}

function describeCell(mine: Mine, [x, y]: Plan): Description {
  const { world, content, nav } = mine;
  const title = `${CELL_NAMES[nav.graph.typeOf(nav.graph.cellAt(x, y))]} at ${x}, ${y}`;
  if (!isSolid(world.terrain, x, y)) return { title, rows: [] };
  const height = heightAt(world.terrain, x, y);
  const rows: Description['rows'] = [
    ['Height', `${metres(height)}, bench ${benchOf(content.rules, height)}`],
  ];
  const pile = pileAt(world, [x, y]);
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
    case 'agent': {
      const { agent } = subject;
      const { cells, degrees } = mine.networkOf(agent).body;
      const rows: Description['rows'] = [
        ['Doing', activityOf(agent)],
        ['Height', metres(agent.at[2])],
        ['Needs', cells > 1 ? `${cells} m of road, up to ${degrees}°` : `a slope of up to ${degrees}°`],
      ];
      if (agent.trip)
        rows.push([
          'Route',
          agent.trip.due === null ? `${counted(agent.trip.ahead.length, 'step')} to go` : 'Being found',
        ]);
      const cargo = cargoOf(mine, agent);
      if (cargo) rows.push(['Load', `${Math.round(tonnes(geology, agent.load))} t of ${cargo}`]);
      return { title: mine.nameOf(agent), rows };
    }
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
        ['Traffic', ramp.oneWay ? `One-way, ${ramp.oneWay}` : 'Two-way'],
      ];
      if (ramp.work) rows.push([WORK_NAMES[ramp.work.kind], `${ramp.work.done} of ${ramp.work.rows} m`]);
      return { title: `Ramp ${ramp.id}`, rows };
    }
  }
}
