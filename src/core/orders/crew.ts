import { cellOf, cellUnder, rectAt } from '../geometry/plane.ts';
import { addAgent, parkingSpot, unpark } from '../mine/rally.ts';
import { CONTENT } from '../state/content.ts';
import { MAX_AGENTS } from '../state/limits.ts';
import { dollars, Refusal } from '../state/refusal.ts';
import { isSolid } from '../state/terrain.ts';
import { needById } from '../state/world.ts';
import { addRubble, litresOf } from '../terrain/rock.ts';
import { defineOrder, requireGround } from './order.ts';
import * as param from './params.ts';

export const hire = defineOrder({
  name: 'hire',
  summary: 'Adds a person, or a machine with its driver, at the rally flag.',
  params: { kind: param.bare(param.oneOf(Object.keys(CONTENT.crew))) },
  plan(mine, { kind }) {
    const { body, name, price } = mine.content.crew[kind];
    if (mine.world.agents.length >= MAX_AGENTS)
      throw new Refusal('too_many', `A site has ${MAX_AGENTS} agents at most.`);
    const node = parkingSpot(mine, mine.nav.network(body));
    if (node < 0)
      throw new Refusal('no_room', `The site has no ground on which a ${name.toLowerCase()} can stand.`);
    return { cost: price, kind, node };
  },
  apply(mine, { kind, node, cost }) {
    const agent = addAgent(mine, kind, node);
    return { message: `${mine.nameOf(agent)} has arrived, for ${dollars(cost)}.`, id: agent.id };
  },
});

export const dismiss = defineOrder({
  name: 'dismiss',
  summary: 'Lets a person or machine go, for part of the price. Any load is left on the ground.',
  params: { id: param.id },
  plan(mine, { id }) {
    const agent = needById(mine.world.agents, id, 'crew member');
    return { cost: 0 - Math.round(mine.kindOf(agent).price * mine.content.rules.refundShare), agent };
  },
  apply(mine, { agent, cost }) {
    const { world } = mine;
    const cell = cellUnder(agent.at);
    if (isSolid(world.terrain, ...cell)) addRubble(world, cell, agent.load);
    else world.ledger.imported -= litresOf(agent.load);
    world.agents = world.agents.filter((each) => each !== agent);
    mine.emit({ kind: 'changed', rect: rectAt(cell) });
    return { message: `${mine.nameOf(agent)} has left, with ${dollars(-cost)} back.` };
  },
});

export const rally = defineOrder({
  name: 'rally',
  summary: 'Moves the flag at which new and idle crew gather.',
  params: { at: param.place },
  plan(mine, { at }) {
    requireGround(mine, rectAt(cellOf(at)));
    return { cost: 0, cell: cellOf(at) };
  },
  apply(mine, { cell }) {
    mine.world.rally = cell;
    unpark(mine);
    return { message: `The flag is at ${cell.join(',')}.` };
  },
});
