import { cellOf, rectAt } from '../geometry/plane.ts';
import { addAgent, parkingSpot, unpark } from '../mine/rally.ts';
import { CONTENT } from '../state/content.ts';
import { MAX_AGENTS } from '../state/limits.ts';
import { dollars, Refusal } from '../state/refusal.ts';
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
