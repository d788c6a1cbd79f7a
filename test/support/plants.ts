import { portsOf } from '../../src/core/decks/ports.ts';
import { networkOf } from '../../src/core/features/plant/network.ts';
import { feed } from '../../src/core/features/plant/stocks.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { litresOf } from '../../src/core/terrain/rock.ts';
import { mustGive } from './orders.ts';

/** Tips rock from off the site into every hopper, as much as each has room for. Returns the litres that went in. */
export function fillHoppers(mine, rock) {
  let litres = 0;
  for (const hopper of networkOf(mine).hoppers) {
    const load = { ...rock };
    feed(mine, hopper, load);
    litres += litresOf(rock) - litresOf(load);
  }
  mine.world.ledger.imported += litres;
  return litres;
}

/** The places, in metres, at which conveyors would join the ports of some pieces. */
export function mouthsOf({ content }, pieces, isInlet) {
  return pieces
    .filter(({ kind }) => kind === 'machine' || kind === 'conveyor')
    .flatMap((piece) => portsOf(content, piece))
    .filter(({ is }) => (is === 'in') === isInlet)
    .map(({ mouth }) => mouth.map((mm) => mm / 1000));
}

/** Lines of five machines and 100 m of belt each: a hopper, a crusher, a bin, a screen and a load-out. Each has an operator. */
export function plantOf(lines) {
  const mine = newMine({
    site: 'flat',
    size: 256,
    mining: 'full',
    economy: 'on',
    crew: 'none',
    build: 'instant',
    cash: 1e9,
  });
  for (let n = 0; n < lines; n++) {
    const [x, y] = [-120, 11 * n - 110];
    const machines = {
      hopper: [0, 0],
      'jaw-crusher': [4, 0.5],
      bin: [41, 0.5],
      screen: [78, 1],
      'load-out': [117, 0.5],
    };
    for (const [kind, [dx, dy]] of Object.entries(machines))
      mustGive(mine, 'place', { kind, at: [x + dx, y + dy] });
    for (const ends of [
      [7.5, 40.5],
      [44.5, 77.5],
      [82.5, 116.5],
    ])
      mustGive(mine, 'belt', { path: ends.map((dx) => [x + dx, y + 2]) });
    mustGive(mine, 'spawn', { kind: 'operator', at: [x + 9, y + 5] });
  }
  return mine;
}
