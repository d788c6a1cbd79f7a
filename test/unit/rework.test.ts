import { expect, test } from 'vitest';
import { RampTool } from '../../src/tools/features/ramps/ramp-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

const SITE = 'new flat size:64 cash:1000000';
const RAMP = 'build_ramp start:10,0 end:10,20 depth:5 width:3';
const BUILT = `${SITE} build:instant\n${RAMP}\nlevel build:crew`;

async function untilRow(game, row) {
  while ((game.world.ramps[0].work?.done ?? row) < row) await game.must('step 5');
}

test.each([RAMP, 'resume_ramp id:7'])(
  'after its digging was stopped, "%s" costs the rest of the ramp',
  async (again) => {
    const game = await play(`${SITE}\n${RAMP}`);
    await untilRow(game, 8);
    expect((await game.must('cancel id:7')).cost).toBe(-12 * 90);
    expect(await game.must(again)).toMatchObject({ id: 7, cost: 12 * 90 });
    expect((await game.must('undo')).cost).toBe(-12 * 90);
    expect(game.world.ramps).toMatchObject([{ rows: 8, work: null }]);
    await game.must('redo\ntick 200');
    expect(game.world.ramps).toMatchObject([{ rows: 20, work: null }]);
    await game.refuses('resume_ramp id:7', 'no_change');
  },
);

test.each([
  ['regrade_ramp id:7 depth:7', 'regrade_ramp id:7 depth:7'],
  ['regrade_ramp id:7 extend:10', 'regrade_ramp id:7'],
  ['widen_ramp id:7 width:5', 'widen_ramp id:7 width:5'],
  ['backfill_ramp id:7', 'backfill_ramp id:7'],
])('"%s" costs the same in all if it is stopped and ordered again', async (order, again) => {
  const game = await play(BUILT);
  await game.must(order);
  await untilRow(game, 6);
  const { cost } = await game.must('cancel id:7');
  expect((await game.must(again)).cost).toBe(-cost);
});

test('a one-way ramp is two-way while it is widened, says so, and is one-way again after', async () => {
  const game = await play(`${BUILT}\none_way id:7 dir:down`);
  const goesUp = async () => (await game.must('route from:10,18 to:10,-5')).found;
  expect((await game.must('widen_ramp id:7 width:5')).warnings).toContain(
    'It is two-way until the work is done.',
  );
  expect(await goesUp()).toBe(true);
  await game.must('undo');
  expect(await goesUp()).toBe(false);
  await game.must('redo\ntick 200');
  expect(game.world.ramps).toMatchObject([{ shape: { width: 5 }, work: null, oneWay: 'down' }]);
  expect(await goesUp()).toBe(false);
});

const BENCHES = `${SITE} build:instant progression:on
terrain rect:4,4;30,30 height:-3.5
terrain rect:8,18;26,30 height:-8.5
build_ramp start:16,6 end:16,18`;

test('easing a ramp back into the bench above it is refused, with both grades', async () => {
  const game = await play(BENCHES);
  await game.refuses('regrade_ramp id:7 extend:5', 'not_gentler', /3\.5 m higher.*22\.6° to 26\.6°/);
});

test('a rework gives its grade and tiers, and warns if it shuts out the fleet', async () => {
  const game = await play(`${SITE} build:instant progression:on\n${RAMP}\nhire hauler-t3`);
  expect(await game.must('regrade_ramp id:7 depth:8')).toMatchObject({
    message: expect.stringContaining('21.8°, for tier 1, tier 2.'),
    lanes: { t1: 1, t2: 1, t3: 0 },
    warnings: [expect.stringMatching(/cannot use it: it climbs 18° at most/)],
  });
});

test('the ghost of a ramp gives each tier that it shuts out its own limit', async () => {
  const player = new Play((await play(`${SITE} progression:on`)).mine);
  player.hand.use(new RampTool(player));
  for (const y of [0, 10]) player.pointer.tap([10.5, y + 0.5], 0);
  expect(player.hand.ghost.facts[0]).toBe(
    'Tier 1 (yours): 2 lanes · Tier 2: no (max 24°) · Tier 3: no (max 18°)',
  );
});

test('work that takes no time draws no warning that a one-way ramp is opened', async () => {
  const game = await play(`${SITE} build:instant\n${RAMP}\none_way id:7 dir:down`);
  expect((await game.must('widen_ramp id:7 width:5')).warnings).toBeUndefined();
});
