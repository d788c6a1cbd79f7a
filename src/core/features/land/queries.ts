import { requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import { cellOf, contains, rectAt, toMetres, toMm } from '../../geometry/plane.ts';
import { cellTypeOf } from '../../routing/graph-views.ts';
import { heightAt } from '../../state/terrain.ts';
import { benchOf } from '../../terrain/earthworks.ts';
import { knownLayers, UNKNOWN } from '../../terrain/known.ts';
import { looseVolume } from '../../terrain/rock.ts';

export const cell = defineQuery({
  name: 'cell',
  summary: 'Describes one terrain cell.',
  params: { at: param.place },
  ask(mine, { at }) {
    const { content } = mine;
    const { graph } = mine.nav;
    const [x, y] = cellOf(at);
    const index = graph.cellAt(x, y);
    const type = cellTypeOf(graph, index);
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
      rubble: looseVolume(content.geology, mine.piles.at([x, y])?.rock ?? {}),
      parked: mine.parked().some((rect) => contains(rect, x, y)),
    };
  },
});

export const survey = defineQuery({
  name: 'survey',
  summary: 'Lists the rock under a cell.',
  params: { at: param.place, depth: param.optional(param.number(1, 200, 'D')) },
  ask(mine, { at, depth = 30 }) {
    const { terrain } = mine.world;
    const [x, y] = cellOf(at);
    requireGround(mine, rectAt([x, y]));
    const surface = heightAt(terrain, x, y);
    const layers = knownLayers(mine, x, y, surface, Math.max(terrain.base, surface - toMm(depth))).map(
      ({ rock, top, bottom }) => ({ rock, top: toMetres(top), bottom: toMetres(bottom) }),
    );
    const lines = layers.map(
      ({ rock, bottom }) =>
        `${rock === UNKNOWN ? 'not known' : mine.content.geology.rocks[rock].name} to ${bottom.toFixed(1)} m`,
    );
    return { message: `${lines.join(', ')}.`, layers };
  },
});
