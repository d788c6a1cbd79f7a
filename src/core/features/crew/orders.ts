import { Refusal } from '../../base/refusal.ts';
import { dollars } from '../../base/wording.ts';
import { defineOrder, requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { setting } from '../../commands/undo.ts';
import { cellOf, cellUnder, planOf, rectAt } from '../../geometry/plane.ts';
import { parkingSpot, unpark } from '../../jobs/parking.ts';
import { addAgent, addHired, removeAgent, requireRoomForAgent } from '../../jobs/staff.ts';
import { nearestStand } from '../../routing/nearest.ts';
import type { Mine, Pack } from '../../sim/mine.ts';
import { tierOfKind } from '../../state/bodies.ts';
import { isSolid } from '../../state/terrain.ts';
import { type Agent, needById, SHIFTS } from '../../state/world.ts';
import { litresOf } from '../../terrain/rock.ts';
import { refoot, setDown } from '../../traffic/set-down.ts';
import { halt } from '../../traffic/trips.ts';
import { rankForTier, refuseUntil } from '../career/ranks.ts';
import { spareDrivers, unmanned } from './driving.ts';
import { towTo } from './towing.ts';

function machines({ content }: Pack): string[] {
  return Object.keys(content.crew).filter((kind) => content.crew[kind].body !== 'walker');
}

export function needAgent(mine: Mine, id: number, sort?: 'machine' | 'person'): Agent {
  const agent = needById(mine.world.agents, id, 'crew member');
  if (sort && (sort === 'person') !== (agent.person !== null))
    throw new Refusal('bad_argument', `${mine.nameOf(agent)} is not a ${sort}.`);
  return agent;
}

/** A person, or the driver in or on the way to a machine. */
function needPerson(mine: Mine, id: number): Agent & { person: NonNullable<Agent['person']> } {
  const agent = needAgent(mine, id);
  const found = agent.person ? agent : mine.roster.claimantOf(agent);
  if (!found?.person) throw new Refusal('no_driver', `${mine.nameOf(agent)} has no driver.`);
  return found as Agent & { person: NonNullable<Agent['person']> };
}

function checkUnlocked(mine: Mine, kind: string): void {
  const { name } = mine.content.crew[kind];
  refuseUntil(rankForTier(mine, tierOfKind(mine.content, kind)), `A ${name.toLowerCase()}`);
}

function placeFor(mine: Mine, kind: string): number {
  const { body, name } = mine.content.crew[kind];
  checkUnlocked(mine, kind);
  requireRoomForAgent(mine);
  const node = parkingSpot(mine, mine.nav.network(body));
  if (node < 0)
    throw new Refusal('no_room', `The site has no free ground on which a ${name.toLowerCase()} can stand.`);
  return node;
}

/** Says so if nobody could drive a machine of a kind: neither the driver of the machine that it replaces, nor a free one. */
function licenceWarnings(mine: Mine, kind: string, replaced?: Agent): string[] {
  const tier = tierOfKind(mine.content, kind);
  const own = replaced && mine.roster.claimantOf(replaced);
  const isLicensed = ({ person }: Agent): boolean => (person?.licence ?? 0) >= tier;
  // Drivers who are on a break have machines to go back to.
  const waiting = unmanned(mine).filter((each) => each !== replaced && mine.tierOf(each) >= tier);
  if ((own && isLicensed(own)) || spareDrivers(mine).filter(isLicensed).length > waiting.length) return [];
  const cure = tier > 1 ? 'Train one.' : 'Hire one.';
  if (!mine.crew('driver').some(isLicensed)) return [`No driver has the licence for it. ${cure}`];
  return [
    `No driver with the licence for it is free, so it will stand idle. ${own ? 'Train its own.' : cure}`,
  ];
}

/** The price of a machine without the driver that it is hired with. */
export function bareOf({ content }: Mine, kind: string): number {
  return Math.max(0, content.crew[kind].price - content.crew.driver.price);
}

export const hire = defineOrder({
  name: 'hire',
  needs: 'crew',
  summary:
    'Adds a person, or a machine with its driver, at the rally flag, for the early shift or the one given.',
  params: {
    kind: param.bare(param.keyOf(({ content }) => Object.keys(content.crew))),
    shift: param.optional(param.oneOf(SHIFTS)),
  },
  plan: (mine, { kind, shift = 'early' }) => ({
    cost: mine.content.crew[kind].price,
    kind,
    shift,
    node: placeFor(mine, kind),
  }),
  apply(mine, { kind, shift, node, cost }) {
    const agent = addHired(mine, kind, node);
    needPerson(mine, agent.id).person.shift = shift;
    return {
      message: `${mine.nameOf(agent)} has arrived, for ${dollars(cost)}.`,
      id: agent.id,
      ...(!agent.person && { driver: mine.roster.hiredWith(agent)?.id }),
    };
  },
});

export const buy = defineOrder({
  name: 'buy',
  needs: 'crew',
  summary: 'Adds a machine with no driver at the rally flag. A free driver with the licence walks to it.',
  params: { kind: param.bare(param.keyOf(machines)) },
  plan: (mine, { kind }) => ({
    cost: bareOf(mine, kind),
    warnings: licenceWarnings(mine, kind),
    kind,
    node: placeFor(mine, kind),
  }),
  apply(mine, { kind, node, cost }) {
    const agent = addAgent(mine, kind, node);
    return { message: `${mine.nameOf(agent)} has been delivered, for ${dollars(cost)}.`, id: agent.id };
  },
});

/** Any load is left on the ground, and anyone who stays behind is set down where the machine stood. */
function remove(mine: Mine, agent: Agent): void {
  const { world } = mine;
  const cell = cellUnder(agent.at);
  const rider = mine.roster.claimantOf(agent);
  if (isSolid(world.terrain, ...cell)) mine.piles.add(cell, agent.load);
  else world.ledger.imported -= litresOf(agent.load);
  removeAgent(mine, agent);
  for (const other of world.agents) if (other.tiedTo === agent.id) other.tiedTo = null;
  if (rider?.person) {
    rider.person.berth = null;
    halt(mine, Object.assign(rider, { task: null }));
    refoot(mine, [rider]);
  }
  mine.emit({ kind: 'changed', rect: rectAt(cell) });
}

export const dismiss = defineOrder({
  name: 'dismiss',
  needs: 'crew',
  isNotSpending: true,
  summary:
    'Lets a person go, or a machine with the driver that it came with, for part of the price. Any load is left on the ground.',
  params: { id: param.id },
  plan(mine, { id }) {
    const agent = needAgent(mine, id);
    const driver = mine.roster.hiredWith(agent);
    const price = agent.person || driver ? mine.kindOf(agent).price : bareOf(mine, agent.kind);
    return { cost: 0 - Math.round(price * mine.content.rules.refundShare), agent, driver };
  },
  apply(mine, { agent, driver, cost }) {
    if (driver) remove(mine, driver);
    remove(mine, agent);
    return { message: `${mine.nameOf(agent)} has left, with ${dollars(-cost)} back.` };
  },
});

export const sell = defineOrder({
  name: 'sell',
  needs: 'crew',
  isNotSpending: true,
  summary: 'Sells a machine for part of its price, and keeps its driver.',
  params: { id: param.id },
  plan(mine, { id }) {
    const agent = needAgent(mine, id, 'machine');
    return { cost: 0 - Math.round(bareOf(mine, agent.kind) * mine.content.rules.refundShare), agent };
  },
  apply(mine, { agent, cost }) {
    remove(mine, agent);
    return { message: `${mine.nameOf(agent)} is sold, for ${dollars(-cost)}.` };
  },
});

export const refit = defineOrder({
  name: 'refit',
  needs: 'crew',
  summary: 'Upgrades a machine to the next tier, for the difference in price.',
  params: { id: param.id },
  plan(mine, { id }) {
    const agent = needAgent(mine, id, 'machine');
    const { upgrade: kind, price } = mine.kindOf(agent);
    if (!kind) throw new Refusal('no_upgrade', `${mine.nameOf(agent)} is of the highest tier.`);
    checkUnlocked(mine, kind);
    const network = mine.nav.network(mine.content.crew[kind].body);
    const isRoomy = (node: number): boolean =>
      Math.abs(network.graph.heightOf(node) - agent.at[2]) < 1500 && mine.spaces.isFree(network, node, agent);
    const node = nearestStand(network, planOf(agent.at), isRoomy, 2);
    if (node < 0)
      throw new Refusal('no_room', `There is no room where ${mine.nameOf(agent)} is for a bigger one.`);
    const warnings = [
      ...licenceWarnings(mine, kind, agent),
      network.regions.regionOf(node) !== network.regions.main &&
        'It will have no way from there to the main ground.',
    ].filter((warning) => warning !== false);
    return { cost: mine.content.crew[kind].price - price, warnings, agent, kind, node };
  },
  apply(mine, { agent, kind, node, cost }) {
    agent.kind = kind;
    setDown(mine, agent, node);
    return { message: `It is now ${mine.nameOf(agent)}, for ${dollars(cost)}.`, kind };
  },
});

export const train = defineOrder({
  name: 'train',
  needs: 'crew',
  summary: "Gives a driver, or a machine's driver, the licence for the next tier.",
  params: { id: param.id },
  plan(mine, { id }) {
    const driver = needPerson(mine, id);
    const cost = mine.content.rules.licencePrices[driver.person.licence - 1];
    if (cost === undefined)
      throw new Refusal(
        'no_upgrade',
        `${mine.nameOf(driver)} ${driver.person.licence > 0 ? 'has every licence' : 'is not a driver'}.`,
      );
    return { cost, driver };
  },
  apply(mine, { driver, cost }) {
    const licence = ++driver.person.licence;
    return {
      message: `${mine.nameOf(driver)} may now drive tier ${licence}, for ${dollars(cost)}.`,
      licence,
    };
  },
});

export const shift = defineOrder({
  name: 'shift',
  needs: 'nothing',
  summary:
    "Puts a person, or a machine's driver, on the early or the late shift. Their breaks are half a day apart.",
  params: { id: param.id, shift: param.bare(param.oneOf(SHIFTS)) },
  plan: (mine, { id, shift: wanted }) => ({ cost: 0, agent: needPerson(mine, id), wanted }),
  apply(mine, { agent, wanted }) {
    const { person } = agent;
    return {
      message: `${mine.nameOf(agent)} is on the ${wanted} shift.`,
      reversal: setting('the change of shift', wanted, person.shift, (shift) =>
        Object.assign(person, { shift }),
      ),
    };
  },
});

export const tow = defineOrder({
  name: 'tow',
  needs: 'nothing',
  summary: 'Takes a machine that has no work and no load to the main ground, by the flag or near a place.',
  params: { id: param.id, near: param.optional(param.place) },
  plan(mine, { id, near }) {
    const agent = needAgent(mine, id, 'machine');
    if ((agent.task && agent.task.kind !== 'park') || litresOf(agent.load) > 0)
      throw new Refusal('at_work', `${mine.nameOf(agent)} is at work, or loaded.`);
    if (near) requireGround(mine, rectAt(cellOf(near)));
    const node = parkingSpot(mine, mine.networkOf(agent), agent, near);
    if (node < 0) throw new Refusal('no_room', 'The main ground has no free place for it.');
    return {
      cost: mine.content.rules.towPrice,
      agent,
      node,
      rect: mine.footprintOf(agent, mine.nav.graph.pointOf(node)),
    };
  },
  apply(mine, { agent, node, cost }) {
    towTo(mine, agent, node);
    return { message: `${mine.nameOf(agent)} has been towed, for ${dollars(cost)}.` };
  },
});

export const rally = defineOrder({
  name: 'rally',
  needs: 'nothing',
  summary: 'Moves the flag at which new and idle crew gather.',
  params: { at: param.place },
  plan(mine, { at }) {
    requireGround(mine, rectAt(cellOf(at)));
    return { cost: 0, cell: cellOf(at) };
  },
  apply(mine, { cell }) {
    const reversal = setting('moving the flag', cell, mine.world.rally, (at) => {
      mine.world.rally = at;
      unpark(mine);
    });
    return { message: `The flag is at ${cell.join(',')}.`, reversal };
  },
});
