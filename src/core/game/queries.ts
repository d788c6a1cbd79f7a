import { isStuck } from '../crew/idling.ts';
import { notices } from '../crew/notices.ts';
import { cellOf, cellUnder, contains, inMetres, type Point, toMetres, toMm } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import type { Result } from '../orders/order.ts';
import * as param from '../orders/params.ts';
import type { NoRoute } from '../routing/navigator.ts';
import { BODY_IDS } from '../state/content.ts';
import { STEPS_PER_TICK } from '../state/limits.ts';
import { counted, dollars, Refusal } from '../state/refusal.ts';
import { heightAt, isSolid } from '../state/terrain.ts';
import { benchOf } from '../terrain/earthworks.ts';
import { looseVolume, pileAt, tonnes } from '../terrain/rock.ts';
import { hashOf } from './hash.ts';

/** A question about the world. Asking changes nothing. */
export interface Query<P extends param.Params = param.Params> {
  name: string;
  summary: string;
  params: P;
  ask(mine: Mine, args: param.Args<P>): Result;
}

function defineQuery<P extends param.Params>(query: Query<P>): Query<P> {
  return query;
}

export const status = defineQuery({
  name: 'status',
  summary: 'Reports time, cash, output, the state hash and what is holding work up.',
  params: {},
  ask(mine) {
    const { world } = mine;
    const { geology } = mine.content;
    const tick = Math.floor(world.step / STEPS_PER_TICK);
    const oreTonnes = tonnes(geology, world.ledger.crushed);
    const waiting = notices(mine);
    const summary = `Tick ${tick}: ${dollars(world.cash)}, ${Math.floor(oreTonnes)} t of ore sold.`;
    return {
      message: [summary, ...waiting.map((notice) => notice.message)].join(' '),
      tick,
      step: world.step,
      cash: world.cash,
      hash: hashOf(world),
      oreTonnes,
      wasteTonnes: tonnes(geology, world.ledger.dumped),
      agents: world.agents.length,
      stuck: world.agents.filter(isStuck).length,
      patterns: world.patterns.length,
      waiting: waiting.map((notice) => notice.code),
      rally: world.rally,
      lode: world.terrain.lode,
      outcome: 'playing',
    };
  },
});

const cell = defineQuery({
  name: 'cell',
  summary: 'Describes one terrain cell.',
  params: { at: param.place },
  ask(mine, { at }) {
    const { world, content } = mine;
    const { graph } = mine.nav;
    const [x, y] = cellOf(at);
    const index = graph.cellAt(x, y);
    const type = graph.typeOf(index);
    if (type === 'void')
      return { message: `${x},${y} is void.`, type, height: null, bench: null, cost: null };
    const height = toMetres(graph.heights[index]);
    const bench = benchOf(content.rules, graph.heights[index]);
    return {
      message: `${x},${y} is ${type}, at ${height} m on bench ${bench}.`,
      type,
      height,
      bench,
      cost: type === 'blocked' ? null : graph.cost[index] / 10,
      rubble: looseVolume(content.geology, pileAt(world, [x, y])?.rock ?? {}),
      parked: mine.parked().some((rect) => contains(rect, x, y)),
    };
  },
});

const survey = defineQuery({
  name: 'survey',
  summary: 'Lists the rock under a cell.',
  params: { at: param.place, depth: param.optional(param.number(1, 200, 'D')) },
  ask(mine, { at, depth = 30 }) {
    const { terrain } = mine.world;
    const [x, y] = cellOf(at);
    if (!isSolid(terrain, x, y)) throw new Refusal('outside_area', `The site has no ground at ${x},${y}.`);
    const surface = heightAt(terrain, x, y);
    const layers = mine.strata
      .layers(x, y, surface, Math.max(terrain.base, surface - toMm(depth)))
      .map(({ rock, top, bottom }) => ({ rock, top: toMetres(top), bottom: toMetres(bottom) }));
    const lines = layers.map(
      ({ rock, bottom }) => `${mine.content.geology.rocks[rock].name} to ${bottom.toFixed(1)} m`,
    );
    return { message: `${lines.join(', ')}.`, layers };
  },
});

const NO_ROUTE: Record<NoRoute, string> = {
  start_blocked: 'it cannot stand at the start',
  goal_blocked: 'it cannot stand at the goal',
  unreachable: 'nothing joins the two places',
};

/** A place with no height is on the ground. */
function pointAt(mine: Mine, [x, y, z]: readonly [number, number, number?]): Point {
  const plan: Point = [Math.floor(x * 1000), Math.floor(y * 1000), 0];
  return [plan[0], plan[1], z === undefined ? heightAt(mine.world.terrain, ...cellUnder(plan)) : toMm(z)];
}

const route = defineQuery({
  name: 'route',
  summary: 'Finds the cheapest way between two places for a body.',
  params: { from: param.spot, to: param.spot, as: param.optional(param.oneOf(BODY_IDS)) },
  ask(mine, { from, to, as = 'walker' }) {
    const found = mine.nav.route(as, pointAt(mine, from), pointAt(mine, to));
    if (!found.found)
      return { message: `No route: ${NO_ROUTE[found.reason]}.`, ...found, cost: null, waypoints: [] };
    const message = `A route of ${counted(found.waypoints.length - 1, 'step')}, at a cost of ${found.cost.toFixed(2)}.`;
    return { message, ...found, waypoints: found.waypoints.map(inMetres), reason: null };
  },
});

export const QUERIES: readonly Query[] = [status, cell, survey, route];
