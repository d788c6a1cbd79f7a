import { placeText } from '../base/wording.ts';
import { bodyName } from '../decks/naming.ts';
import { spareDrivers } from '../features/crew/driving.ts';
import { cellOf, centreOf, grow, type Plan, rectAt, toMetres } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { heightAt } from '../state/terrain.ts';
import type { Agent } from '../state/world.ts';
import type { Fault } from './faults.ts';
import type { Squeeze } from './openings.ts';
import { type Question, siteOf } from './question.ts';

// The faults that are not an obstacle on a way.

/** For work that has a clear way to the ground under or over it, but nowhere near enough to be done from. */
export function outOfReach({ world }: Mine, { to, body }: Question): Fault[] {
  const site = siteOf(to);
  if (!site) return [];
  const at = centreOf(site.rect);
  const rise = toMetres(Math.abs(site.z - heightAt(world.terrain, ...cellOf(at))));
  const limit = toMetres(site.reach);
  const place = { at: [...at, toMetres(site.z)] as Fault['at'], rect: site.rect };
  if (rise <= limit)
    return [
      {
        cause: 'too_narrow',
        message: `There is no room to work at ${placeText(at)}.`,
        numbers: {},
        ...place,
      },
    ];
  const brief = `It needs ${body === 'walker' ? 'stairs or a lift' : 'a ramp'}.`;
  const message = `The work at ${placeText(at)} is ${rise} m from the ground, with nothing to stand on within ${limit} m of it.`;
  return [
    {
      cause: body === 'walker' ? 'no_stairs' : 'no_ramp',
      message,
      brief,
      numbers: { rise, limit },
      ...place,
    },
  ];
}

export function noCrew({ content }: Mine, kind: string, at: Plan): Fault {
  const message = `There is no ${content.crew[kind].name.toLowerCase()}. Hire one.`;
  return { cause: 'no_crew', message, at: [...at, 0], rect: rectAt(cellOf(at)), numbers: {} };
}

/** The free driver with the highest licence. */
export function bestDriver(mine: Mine): Agent | undefined {
  return spareDrivers(mine).sort((a, b) => (b.person?.licence ?? 0) - (a.person?.licence ?? 0))[0];
}

export function noDriver(mine: Mine, machine: Agent): Fault {
  const [tier, rect] = [mine.tierOf(machine), mine.footprintOf(machine)];
  return {
    cause: 'no_driver',
    message: `No free driver has the tier ${tier} licence that ${mine.nameOf(machine)} needs.`,
    brief: `It needs a driver with a tier ${tier} licence.`,
    at: [...centreOf(rect), toMetres(machine.at[2])],
    rect,
    numbers: { tier, licence: bestDriver(mine)?.person?.licence ?? 0 },
  };
}

export function openingFault({ content }: Mine, { opening }: Squeeze): Fault {
  const { name, body, limit, width, opensAt, headroom, rise, rect, z } = opening;
  const at = centreOf(rect);
  const [cause, problem, numbers] = (
    {
      width: ['too_narrow', `${width} m wide, and needs ${opensAt} m`, { width, needs: opensAt }],
      headroom: ['too_low', `too low, at ${headroom} m`, { headroom }],
      step: ['no_stairs', `too high a step, at ${rise} m`, { rise }],
    } as const
  )[limit];
  const message = `In a navmesh for ${bodyName(content, body)}, ${name} at ${placeText(at)} is ${problem}.`;
  return { cause, message, numbers, at: [...at, z], rect: grow(rect, 0.25) };
}
