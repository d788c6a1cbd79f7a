import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { carryOut, quote } from '../../src/core/commands/order.ts';
import { undo } from '../../src/core/commands/undo.ts';
import { demolish } from '../../src/core/features/camp/alterations.ts';
import { door, floor, lift, stairs, wall } from '../../src/core/features/camp/pieces.ts';
import { place } from '../../src/core/features/camp/place.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { randomOf } from '../support/random.ts';
import { quantile, table, time, times } from './measure.ts';

const SIDE = 64;
const STOREY = 2.5;

/** Decks of 64 x 64 m, each with stairs, a partition with a door, 40 tables and a counter, and one lift through them all. */
function tower(decks) {
  const mine = newMine({ site: 'flat', size: 96, build: 'instant', cash: 1e9 });
  const give = (order, args) => carryOut(mine, order, args);
  const half = SIDE / 2;
  for (let n = 0; n < decks; n++)
    give(floor, {
      rect: [
        [-half, -half],
        [half, half],
      ],
      z: n * STOREY,
    });
  give(lift, { at: [-30, -30], z: 0, to: (decks - 1) * STOREY });
  for (let n = 0; n < decks; n++) {
    const z = n * STOREY;
    if (n > 0) give(stairs, { at: [26, 28 + 2 * (n % 2)], z: z - STOREY, to: z });
    give(wall, { from: [-24, -half], to: [-24, half], z });
    give(door, { from: [-24, 0], to: [-24, 1], z });
    give(place, { kind: 'counter', at: [-30, 20], z });
    for (let at = 0; at < 40; at++)
      give(place, { kind: 'table', at: [-20 + 5 * (at % 10), -20 + 12 * Math.floor(at / 10)], z });
  }
  return mine;
}

const settle = (mine) => mine.nav.network('walker').regions.regionOf(0);

/** Microseconds to check an order, and to make it and bring the walkers' regions up to date; and the nodes whose steps it asked about. */
function measure(mine, decks, order, argsAt) {
  const random = randomOf(1);
  const { rule } = mine.nav.network('walker').moves;
  const found = { check: [], edit: [], nodes: [] };
  for (let n = 0; n < 400; n++) {
    const args = argsAt(random.int(-44, 44) / 2, random.int(-44, 44) / 2, random.int(0, decks - 1) * STOREY);
    let planned = null;
    const check = time(() => {
      planned = attempt(() => quote(mine, order, args));
    });
    if (n >= 100) found.check.push(check);
    if (planned instanceof Refusal || n % 4 > 0) continue;
    let nodes = 0;
    rule.eachLink = (...given) => {
      nodes++;
      Object.getPrototypeOf(rule).eachLink.apply(rule, given);
    };
    let reversal = null;
    found.edit.push(
      time(() => {
        ({ reversal } = order.apply(mine, planned));
        settle(mine);
      }),
    );
    delete rule.eachLink;
    found.nodes.push(nodes);
    mine.history.record(reversal);
    carryOut(mine, undo, {});
    settle(mine);
  }
  return found;
}

export function decks() {
  const [small, large] = [2, 20].map((count) => ({ count, mine: tower(count) }));
  const rebuild = time(() => settle(new Mine(large.mine.world, SHIPPED_PACK)));
  const { nodeCount } = large.mine.nav.graph;
  const edits = [
    ['table', place, (x, y, z) => ({ kind: 'table', at: [x, y], z })],
    ['stool', place, (x, y, z) => ({ kind: 'stool', at: [x, y], z })],
    ['2 m wall', wall, (x, y, z) => ({ from: [x, y], to: [x + 2, y], z })],
    ['door', door, (x, y, z) => ({ from: [x, y], to: [x + 1, y], z })],
    ['stairs', stairs, (x, y, z) => ({ at: [x, y], z, to: z + STOREY })],
    [
      'hole in a floor',
      demolish,
      (x, y, z) => ({
        rect: [
          [x, y],
          [x + 1, y + 1],
        ],
        z,
        only: 'floor',
      }),
    ],
  ];
  const ms = (microseconds) => (microseconds / 1000).toFixed(2);
  table(
    `Edits on 20 decks: ${large.mine.world.pieces.length} pieces and ${nodeCount} nodes, rebuilt in ${ms(rebuild)} ms`,
    ['', 'check, ms', '95%', 'over 2 decks', 'edit, ms', 'rebuild over edit', 'nodes patched'],
    edits.map(([name, order, argsAt]) => {
      const [few, many] = [small, large].map(({ mine, count }) => measure(mine, count, order, argsAt));
      const [check, edit, nodes] = [many.check, many.edit, many.nodes].map((values) => quantile(values, 0.5));
      return [
        name,
        ms(check),
        ms(quantile(many.check, 0.95)),
        times(check / quantile(few.check, 0.5)),
        ms(edit),
        times(rebuild / edit),
        nodes,
      ];
    }),
  );
}
