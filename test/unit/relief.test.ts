import { expect, test } from 'vitest';
import { advance } from '../../src/core/sim/scheduler.ts';
import { play } from '../support/play.ts';

/** Ore at the far end of a cutting, whose ramp leads away from the flag and the camp on the rim. */
const CUTTING = `new flat size:160 crew:none build:instant cash:1000000 mining:full
terrain rect:-10,10;60,30 height:-5
build_ramp start:74,20 end:59,20 depth:5
paint copper rect:-24,10;-10,30
drill rect:-22,12;-10,28 depth:5
blast
place crusher at:60,-6
place bunkhouse at:-10,-30
rally at:4,2
hire digger-t1
hire hauler-t1
hire hauler-t1`;
const RELIEF = 'hire driver shift:late\n'.repeat(3);

/** Over the early shift's break: the ticks for which the digger stands empty, and the loads that are hauled. */
async function night(works: string): Promise<{ empty: number; loads: number }> {
  const game = await play(`${CUTTING}\n${works}`);
  const { mine, world } = game;
  const [digger] = mine.crew('digger');
  world.step = 8000;
  for (const { person } of mine.crew('driver')) person.tired = person.shift === 'early' ? 800 : 200;
  advance(mine, 990);
  const { loads } = world.ledger.cycle;
  let empty = 0;
  for (let tick = 0; tick < 300; tick++) {
    advance(mine, 10);
    empty += Number(!mine.roster.driverOf(digger));
  }
  return { empty, loads: world.ledger.cycle.loads - loads };
}

test('a relief driver walks to the machine, so a tower or a hut by the face keeps the trucks moving', async () => {
  const alone = await night('');
  const byRamp = await night(RELIEF);
  expect(byRamp.empty).toBeLessThan(alone.empty / 2);
  for (const works of ['place tower at:0,10 rot:90', 'place hut at:2,11']) {
    const { empty, loads } = await night(`${works}\n${RELIEF}`);
    expect(empty, works).toBeLessThan(byRamp.empty / 3);
    expect(loads, works).toBeGreaterThan(byRamp.loads);
  }
});
