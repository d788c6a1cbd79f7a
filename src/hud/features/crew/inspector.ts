import { counted, dollars } from '../../../core/base/wording.ts';
import { gradeOf } from '../../../core/features/camp/room-report.ts';
import { hasFatigue } from '../../../core/features/crew/fatigue.ts';
import { isStuck } from '../../../core/features/crew/idling.ts';
import { dismiss, refit, sell, shift, tow, train } from '../../../core/features/crew/orders.ts';
import { stateOf } from '../../../core/features/crew/queries.ts';
import { isOnShift } from '../../../core/features/crew/shifts.ts';
import { wageOf } from '../../../core/features/economy/costs.ts';
import { doingOf } from '../../../core/features/flow/activity.ts';
import { outletById } from '../../../core/features/haulage/outlets.ts';
import { cargoOf } from '../../../core/jobs/cargo.ts';
import { jobFor } from '../../../core/jobs/dispatch.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { type Agent, isFullMining, type Person } from '../../../core/state/world.ts';
import { tonnes } from '../../../core/terrain/rock.ts';
import type { Description, Offer } from '../../inspector/description.ts';
import { metres } from '../../inspector/description.ts';

export function activityOf(mine: Mine, agent: Agent): string {
  const { task, trip, person } = agent;
  const state = stateOf(agent);
  if (state === 'stuck') return 'Stuck: cut off';
  if (state === 'waiting') return 'Waiting in traffic';
  if (!person && !mine.roster.driverOf(agent))
    return mine.roster.claimantOf(agent) ? 'Waiting for its driver' : 'No driver';
  if (trip?.reserved && agent.pausedTo > mine.world.step) return 'Making way';
  if (task?.kind === 'dine' && !trip && agent.worked > 0) return 'At the bar';
  const { activity, link } = doingOf(mine, agent);
  if (activity === 'held:loading') return 'Held back: the diggers have enough haulers';
  if (activity === 'held:road') return `Held back: ramp ${link} has no room`;
  if (activity === 'held:outlet')
    return `Held back: the ${outletById(mine, link ?? 0)?.name ?? 'outlet'} has all the haulers it can take`;
  return task ? jobFor(mine, task).doing[trip ? 0 : 1] : 'Idle';
}

function personRows(mine: Mine, { pace }: Agent, person: Person): Description['rows'] {
  const rest = hasFatigue(mine, person, 'overtired')
    ? 'Overtired'
    : hasFatigue(mine, person, 'tiring')
      ? 'Tiring'
      : 'Fresh';
  const slept: Description['rows'] = isFullMining(mine.world)
    ? [['Last sleep', person.slept === undefined ? 'None yet' : `${gradeOf(person.slept)}, ${person.slept}%`]]
    : [];
  return [
    [
      'Shift',
      `${person.shift === 'early' ? 'Early' : 'Late'}, ${isOnShift(mine, person) ? 'on' : 'off'} duty`,
    ],
    ['Spirits', `${rest}, morale ${person.morale}, pace ${pace}%`],
    ...slept,
  ];
}

function costRows(mine: Mine, agent: Agent, driver?: Agent): Description['rows'] {
  const { fuel } = mine.kindOf(agent);
  const wage = wageOf(mine, agent) + (driver ? wageOf(mine, driver) : 0);
  const rows: Description['rows'] = [['Wages', `${dollars(wage)} a minute`]];
  return fuel ? [...rows, ['Fuel', `${dollars(fuel)} per 100 m, empty and level`]] : rows;
}

export function describeAgent(mine: Mine, agent: Agent): Description {
  const { cells, degrees } = mine.networkOf(agent).body;
  const { trip, tiedTo } = agent;
  const driver = mine.roster.claimantOf(agent);
  const person = agent.person ?? driver?.person;
  const [cargo, digger] = [cargoOf(mine, agent), mine.roster.get(tiedTo ?? 0)];
  const rows: Description['rows'] = [
    ['Doing', activityOf(mine, agent)],
    agent.person ? ['Height', metres(agent.at[2])] : ['Needs', `${cells} m of road, up to ${degrees}°`],
  ];
  if (trip)
    rows.push(['Route', trip.due === null ? `${counted(trip.ahead.length, 'step')} to go` : 'Being found']);
  if (cargo) rows.push(['Load', `${Math.round(tonnes(mine.content.geology, agent.load))} t of ${cargo}`]);
  if (mine.world.options.economy) rows.push(...costRows(mine, agent, driver));
  if (digger) rows.push(['Tied to', mine.nameOf(digger)]);
  if (person?.licence)
    rows.push(
      driver
        ? [mine.nameOf(driver), `Tier ${person.licence} licence`]
        : ['Licence', `Tier ${person.licence}`],
    );
  return {
    title: mine.nameOf(agent),
    rows: [...rows, ...(person ? personRows(mine, driver ?? agent, person) : [])],
  };
}

export function crewOffers(mine: Mine, agent: Agent): Offer[] {
  const { id } = agent;
  const person = agent.person ?? mine.roster.claimantOf(agent)?.person;
  const other = person?.shift === 'early' ? 'late' : 'early';

  const offers: (Offer | false)[] = [
    !agent.person && ['Upgrade', refit, { id }],
    Boolean(person) && [agent.person ? 'Train' : 'Train driver', train, { id }],
    Boolean(person) && [`To ${other} shift`, shift, { id, shift: other }],
    !agent.person && isStuck(agent) && ['Tow to the flag', tow, { id }],
    !agent.person && [person ? 'Sell, keep driver' : 'Sell', sell, { id }],
    Boolean(agent.person ?? dismiss.plan(mine, { id }).driver) && [
      agent.person ? 'Let go' : 'Sell, let driver go',
      dismiss,
      { id },
    ],
  ];
  return offers.filter((offer) => offer !== false);
}
