import { expect, test } from 'vitest';
import { FEATURES } from '../../src/core/game/features.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { PackOf } from '../../src/core/sim/pack.ts';
import { Rulebook } from '../../src/core/sim/rulebook.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { BUSY_MINE, play } from '../support/play.ts';

/** A pack with one more feature, listed first, whose role notes the steps on which it looks for work. */
function withSurveyor() {
  const looks = [];
  const surveying = {
    kind: 'survey',
    fields: {},
    roles: ['surveyor'],
    doing: ['Walking to a peg', 'Surveying'],
    seek: ({ world }) => looks.push(world.step) < 0,
    work: () => false,
  };
  const { content, levels } = SHIPPED_PACK;
  const crew = { surveyor: { ...content.crew.builder, name: 'Surveyor', role: 'surveyor' }, ...content.crew };
  const rulebook = new Rulebook([{ jobs: [surveying] }, ...FEATURES]);
  return { looks, pack: new PackOf({ ...content, crew }, levels, rulebook) };
}

test('a new role retimes no other', async () => {
  const script = `${BUSY_MINE}\ntick 200`;
  const game = await play(script, {}, withSurveyor().pack);
  // Its world also carries the surveyor's content.
  expect({ ...game.world, content: {} }).toEqual((await play(script)).world);
});

test('a new role looks for work without being listed anywhere else', async () => {
  const { looks, pack } = withSurveyor();
  await play('new flat size:64 crew:none\nhire surveyor\ntick 6', {}, pack);
  expect(looks).toHaveLength(10);
});

test("a driver's id says nothing of their machine's, and uses up no id of the site's", async () => {
  const game = await play('new flat size:64 crew:none\nhire builder\nbuy hauler-t1');
  const first = await game.must('hire hauler-t1');
  await game.must('hire builder');
  const second = await game.must('hire digger-t1');
  expect([first.id, second.id, second.driver - first.driver]).toEqual([3, 5, 1]);
  await game.must('save a\nload a\ndismiss id:3');
  expect(game.world.agents.map(({ id }) => id)).toEqual([1, 2, 4, 5, second.driver]);
});

test('a game in which everyone is woken at every step plays the same', async () => {
  const [game, restless] = [await play(BUSY_MINE), await play(BUSY_MINE)];
  for (let step = 0; step < 3000; step++) {
    for (const agent of restless.world.agents) restless.mine.roster.agenda.wake(agent);
    advance(restless.mine, 1);
  }
  advance(game.mine, 3000);
  expect(await restless.hash()).toBe(await game.hash());
});

test('the driver of a working machine tires at most four ticks ahead of one on foot, and is level when the shift ends', async () => {
  const game = await play(`${BUSY_MINE}\nhire builder`);
  const { life } = game.mine.content.rules;
  Object.assign(game.world, { step: 10 * (life.shiftTicks - 150) });
  const walker = game.world.agents.at(-1).person;
  const drivers = game.mine.crew('driver');
  const leads = () => drivers.map(({ person }) => person.tired - walker.tired);
  const seen = new Set();
  for (let tick = 0; tick < 150; tick++) {
    advance(game.mine, tick === 0 ? 9 : 10);
    if (tick > 0) for (const lead of leads()) seen.add(lead);
  }
  expect([...seen].sort()).toEqual([0, 1, 2, 3, 4]);
  expect(new Set(leads())).toEqual(new Set([0]));
  expect(drivers.filter(({ restsTo }) => restsTo > game.world.step + 10)).toEqual([]);
});
