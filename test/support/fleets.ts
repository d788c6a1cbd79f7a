import { newMine } from '../../src/core/game/new-game.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { tonnes } from '../../src/core/terrain/rock.ts';
import { mustGive } from './orders.ts';

export const FLEETS = { 'tier 1': [1], 'tier 2': [2], 'tier 3': [3], mixed: [1, 2, 3] };
/** Ticks in which a fleet gets to work, and ticks that are measured after that. */
const TICKS = { settling: 180, measured: 600 };

/** A blasted pit of 96 by 48 m with one ramp of some width, or with a width of 0 a heap on the flat; and a digger for every three haulers. */
export function fleetMine(width, tiers, haulers, run = 0) {
  const mine = newMine({ site: 'flat', size: 160, crew: 'none', build: 'instant', cash: 1e9 });
  for (const [west, east] of [
    [-48, -24],
    [-24, 24],
    [24, 48],
  ])
    mustGive(mine, 'drill', {
      rect: [
        [west, 8],
        [east, 56],
      ],
      depth: 5,
    });
  mustGive(mine, 'blast', {});
  if (width > 0) mustGive(mine, 'build_ramp', { start: [0, -14], end: [0, 8], width });
  else {
    const piles = Object.values(mine.world.rubble).map(({ at }) => [at, mine.piles.lift(at)]);
    mustGive(mine, 'terrain', {
      rect: [
        [-48, 8],
        [48, 56],
      ],
      height: 0,
    });
    for (const [at, rock] of piles) mine.piles.add(at, rock);
  }
  mustGive(mine, 'place', { kind: 'crusher', at: [-24, -36] });
  mustGive(mine, 'place', { kind: 'dump', at: [16, -36] });
  mustGive(mine, 'rally', { at: [run % 2 === 0 ? -52 : 52, -20 - 2 * run] });
  for (let n = 0; n < haulers; n++) {
    if (n % 3 === 0) mustGive(mine, 'hire', { kind: `digger-t${tiers[(n / 3) % tiers.length]}` });
    mustGive(mine, 'hire', { kind: `hauler-t${tiers[n % tiers.length]}` });
  }
  return mine;
}

const tipped = ({ world: { ledger }, content }) =>
  tonnes(content.geology, ledger.crushed) + tonnes(content.geology, ledger.dumped);

/** Tonnes tipped a minute: the slope of the line that best fits the running total, since loads come in convoys. */
export function outputOf(mine, { settling, measured } = TICKS) {
  advance(mine, 10 * settling);
  let [above, below] = [0, 0];
  for (let tick = 0; tick <= measured; tick++, advance(mine, 10)) {
    above += (tick - measured / 2) * tipped(mine);
    below += (tick - measured / 2) ** 2;
  }
  return (60 * above) / below;
}
