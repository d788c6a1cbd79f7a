import { expect, test } from 'vitest';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { rangeText, tunables } from '../../src/core/state/tuning.ts';
import { play } from '../support/play.ts';

const EDITOR = 'new flat size:16 crew:none\nedit';

test.each([
  ['truck', 'crew.hauler-t3.speed', 'crew.digger-t1.speed'],
  ['Trucks', 'rules.bodies.t2.degrees', 'rules.bodies.walker.degrees'],
  ['"lorry load"', 'crew.hauler-t1.capacity', 'crew.hauler-t1.speed'],
  ['excavator', 'crew.digger-t2.rate', 'crew.rig-t2.rate'],
  ['vehicle', 'crew.rig-t1.fuel', 'crew.driver.speed'],
  ['salary', 'crew.driver.wage', 'crew.driver.price'],
  ['gradient', 'rules.bodies.t3.degrees', 'rules.ramp.reworkShare'],
  ['"ore price"', 'geology.rocks.rich-gold.price', 'geology.rocks.shale.price'],
  ['conveyor', 'plant.conveyors.belt.speed', 'plant.machines.mill.rate'],
  ['capacity', 'crew.hauler-t1.capacity', 'crew.driver.capacity'],
  ['t3.degrees', 'rules.bodies.t3.degrees', 'rules.bodies.t2.degrees'],
])('tunables %s finds %s and not %s', async (words, wanted, unwanted) => {
  const paths = (await (await play(EDITOR)).must(`tunables ${words}`)).tunables.map(({ path }) => path);
  expect(paths).toContain(wanted);
  expect(paths).not.toContain(unwanted);
});

test("a designer's own truck is found as one, with its unit and its range", async () => {
  const game = await play(`${EDITOR}\ncopy_kind hauler-t1 name:Ox size:4`);
  const { message } = await game.must('tunables truck');
  expect(message).toContain('crew.ox.rate  Ox: tipping speed is 12 m³/s (0.05 to 200 m³/s)');
  expect(message).toContain('Ox: steepest slope that it climbs is 30° (1 to 30°)');
  expect((await game.must('tune crew.ox.price $2,750')).message).toBe('Ox: price is now $2,750.');
  expect((await game.must('tune crew.ox.speed 8m/s')).message).toBe('Ox: speed is now 8 m/s.');
  await game.refuses('tune lorry 5', 'not_tunable', /Did you mean .*t1/);
});

test('every value is refused by its name and its range, just outside that range and for a word', {
  tags: 'long',
}, async () => {
  const game = await play(EDITOR);
  for (const each of tunables(SHIPPED_CONTENT).filter(({ value }) => typeof value === 'number')) {
    for (const wrong of [each.minimum - 2, each.maximum + 2, 'lots', '1e999']) {
      const { message } = await game.run(`tune ${each.path} ${wrong}`);
      expect(message.replace(each.name, 'NAME').replace(rangeText(each), 'RANGE')).toMatch(
        /^NAME (cannot be (less|more) than [\d.,]+|must be a number)\. It goes from RANGE\.$/,
      );
    }
  }
});
