import { chance } from '../../base/chance.ts';
import { Refusal } from '../../base/refusal.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Gain } from '../../state/career.ts';
import { tunables } from '../../state/tuning.ts';
import { byId, needById, type Ramp, type World } from '../../state/world.ts';
import { requireRun } from './run.ts';

// The lasting gains of which each quarter offers two. Most only change tuned values, so prices, ghosts and panels need no code for them.

const SALT = 901;

/** The ids of the two that can be chosen from, or fewer as they run out. There are none while no choice is owed. */
export function gainsOnOffer({ world, content }: Mine): string[] {
  const { gains: taken, choices } = world.career;
  const { gains } = content.rules.career;
  const isOfUse = ({ changes }: Gain): boolean =>
    world.options.mining === 'full' ||
    !changes.some(({ paths }) => paths.some((path) => path.endsWith('.angle')));
  return Object.keys(choices > 0 ? gains : {})
    .map((id, n) => ({ id, draw: chance(world.terrain.seed, taken.length, n, SALT) }))
    .filter(({ id }) => isOfUse(gains[id]) && taken.filter((each) => each === id).length < gains[id].most)
    .sort((a, b) => a.draw - b.draw)
    .slice(0, 2)
    .map(({ id }) => id);
}

/** Each value stays within its range. A whole number of dollars stays whole. */
export function tuningWith({ world, content }: Mine, changes: Gain['changes']): World['tuning'] {
  const tuning = { ...world.tuning };
  for (const { path, value, unit, minimum = 0, maximum = Number.POSITIVE_INFINITY } of tunables(content)) {
    const change = changes.find(({ paths }) => paths.includes(path));
    if (!change || typeof value !== 'number') continue;
    const grain = unit.startsWith('$') && Number.isInteger(value) ? 1 : 10;
    const changed = Math.round(grain * (value * change.times + change.add)) / grain;
    tuning[path] = Math.max(minimum, Math.min(maximum, changed));
  }
  return tuning;
}

/** The wires that have been gained, strung or not. */
export function wiresOf({ world, content }: Mine): number {
  return world.career.gains.reduce((sum, id) => sum + (content.rules.career.gains[id]?.wires ?? 0), 0);
}

/** A wire that is new, or whose ramp has gone, goes to the ramp with the lowest foot that has none. */
export function stringWires(mine: Mine): void {
  const { career, ramps } = mine.world;
  const wires = wiresOf(mine);
  if (wires === 0) return;
  const kept = career.wired.filter((id) => byId(ramps, id));
  const footOf = ({ shape }: Ramp): number => shape.top - shape.drop;
  const bare = ramps.filter(({ id }) => !kept.includes(id)).sort((a, b) => footOf(a) - footOf(b));
  career.wired = [...kept, ...bare.map(({ id }) => id)].slice(0, wires);
}

export const takeGain = defineOrder({
  name: 'take_gain',
  needs: 'nothing',
  summary: 'Chooses one of the two lasting gains that the end of a quarter has offered.',
  params: { gain: param.bare(param.keyOf(({ content }) => Object.keys(content.rules.career.gains))) },
  plan(mine, { gain: id }) {
    requireRun(mine);
    const { gains } = mine.content.rules.career;
    const offered = gainsOnOffer(mine);
    if (offered.length === 0)
      throw new Refusal('not_offered', 'No gain is on offer. They come at the end of a quarter.');
    if (!offered.includes(id))
      throw new Refusal(
        'not_offered',
        `The choice is ${offered.map((each) => gains[each].name).join(' or ')}.`,
      );
    return { cost: 0, id, gain: gains[id], tuning: tuningWith(mine, gains[id].changes) };
  },
  apply(mine, { id, gain, tuning }) {
    const { world } = mine;
    world.career.gains.push(id);
    world.career.choices--;
    world.career.freePlots += gain.plots;
    stringWires(mine);
    if (gain.changes.length > 0) mine.retune(tuning);
    return { message: `${gain.name}. ${gain.about}` };
  },
});

export const trolley = defineOrder({
  name: 'trolley',
  needs: 'nothing',
  summary: 'Moves a trolley wire to a ramp. Of several, it is the one that has hung the longest.',
  params: { id: param.id },
  plan(mine, { id }) {
    needById(mine.world.ramps, id, 'ramp');
    if (wiresOf(mine) === 0)
      throw new Refusal('not_found', "The mine has no trolley wire. It is one of a career's gains.");
    if (mine.world.career.wired.includes(id))
      throw new Refusal('no_change', `Ramp ${id} has a wire already.`);
    return { cost: 0, id };
  },
  apply(mine, { id }) {
    const { career, ramps } = mine.world;
    career.wired = [...career.wired.filter((each) => byId(ramps, each)), id].slice(-wiresOf(mine));
    return { message: `Ramp ${id} has the trolley wire. Machines burn no fuel on it.` };
  },
});
