import { describe, expect, test } from 'vitest';
import { breaksIn, buriedRows } from '../../src/core/features/ramps/breaks.ts';
import { rubbleBeforeShots } from '../../src/core/features/ramps/row-shots.ts';
import { applySlip, boundsOfCells } from '../../src/core/features/walls/slip.ts';
import { Ground, groundAt, heightAt } from '../../src/core/state/terrain.ts';
import { centrelineCell, tilesOf } from '../../src/core/terrain/ramp-layout.ts';
import { play, unaccountedRock } from '../support/play.ts';

const FLAT = 'new flat size:64 mining:full cash:1000000 foreman:off';
const INSTANT = `${FLAT} build:instant`;
const OUTLETS = 'place crusher at:-28,-8\ntip rect:2,-31;31,-9';
/** Its last 13 rows are deeper than a bench, which is two shots. */
const DEEP = 'build_ramp path:-14,12;10,12 depth:6 grade:26 width:3';
const SHALLOW = 'build_ramp path:-14,12;10,12 depth:5 width:3';
const WIDE = 'new flat size:96 mining:full cash:1000000 foreman:off progression:on build:instant';
/** A bench with a road to it, and a second bench with none. */
const TWO_BENCHES = `edit
sculpt pit rect:-30,8;30,46 by:5
build_ramp path:0,-7;0,8
sculpt pit rect:-20,20;20,40 by:5`;
const PIT = 'pit rect:-40,8;20,46 depth:10';

const rampOf = (game, id) => game.world.ramps.find((ramp) => ramp.id === id);
const alerts = async (game) => (await game.must('status')).alerts;
/** At $60 a hole, for a block 3 m square and a bench deep. */
const blastingPrice = (cubicMetres) => Math.round((cubicMetres * 60) / 45);

async function until(game, isSo, line = 'tick 2', most = 1500) {
  for (let n = 0; n < most && !isSo(); n++) await game.must(line);
  expect(isSo()).toBeTruthy();
}

function isTrueToLine({ world: { terrain } }, { shape, rows }) {
  return tilesOf(shape, rows).every(
    ({ x, y, height }) => heightAt(terrain, x, y) === height && groundAt(terrain, x, y) === Ground.Road,
  );
}

/** Heaps a cone of loose ground on a row of a ramp, as a slip does. */
function bury({ mine, world: { terrain } }, { shape }, row, height = 3500) {
  const [x, y] = centrelineCell(shape, row);
  const levels = [];
  for (let n = 0; n < 169; n++) {
    const [dx, dy] = [(n % 13) - 6, Math.floor(n / 13) - 6];
    const top = Math.round(heightAt(terrain, x, y) + height - 750 * Math.hypot(dx, dy));
    const intact = heightAt(terrain, x + dx, y + dy);
    if (top > intact) levels.push({ x: x + dx, y: y + dy, height: top, intact });
  }
  applySlip(mine, { levels, zone: boundsOfCells(levels.map((level) => [level.x, level.y])) });
}

describe('the price of depth', () => {
  test('a row deeper than a bench is paid for as blasting, and only under the full rules', async () => {
    const game = await play(FLAT);
    expect(await game.must(`${SHALLOW} preview`)).toMatchObject({ cost: 24 * 90, blasted: 0 });
    const floor = (row) => Math.min(6, row * Math.tan((26 * Math.PI) / 180));
    const deep = Array.from({ length: 24 }, (_, row) => floor(row)).filter((depth) => depth > 5);
    const quote = await game.must(`${DEEP} preview`);
    expect(quote.blasted).toBeCloseTo(3 * deep.reduce((a, b) => a + b), 1);
    expect(quote.cost).toBe(24 * 90 + blastingPrice(quote.blasted));
    expect(quote.message).toMatch(/It moves \d+ m³, of which \d+ m³ is blasted, in about \d+ min/);
    const simple = await (await play(FLAT.replace('full', 'simple'))).must(`${DEEP} preview`);
    expect(simple).toMatchObject({ cost: 24 * 90, blasted: 0, message: expect.not.stringContaining('m³') });
  });

  test('one shallow cut after another is no way round it', async () => {
    const game = await play(INSTANT);
    const { id } = await game.must('build_ramp path:-14,12;10,12 depth:4 grade:26');
    const again = await game.must('build_ramp path:-14,12;10,12 depth:7 grade:26 preview');
    const regraded = await game.must(`regrade_ramp id:${id} depth:7 grade:26`);
    expect(regraded.blasted).toBeGreaterThan(150);
    expect(again.blasted).toBe(regraded.blasted);
    expect((await game.must(`widen_ramp id:${id} width:7`)).blasted).toBeGreaterThan(150);
  });

  test('a bench is counted from the floor that a ramp starts on', async () => {
    const game = await play(`${WIDE}\nedit\nsculpt pit rect:-30,8;30,46 by:5`);
    expect(await game.must('build_ramp path:-10,27;10,27 depth:5')).toMatchObject({ blasted: 0 });
  });

  test('at once, it leaves its rock on the road; in the editor, nowhere', async () => {
    const game = await play(`${INSTANT}\n${DEEP}`);
    expect(game.world).toMatchObject({ patterns: [], ramps: [{ work: null }] });
    expect(game.mine.piles.at([8, 12])).toBeDefined();
    expect(unaccountedRock(game.world)).toBe(0);
    const draft = await play(`${FLAT}\nedit\n${DEEP}`);
    expect(isTrueToLine(draft, draft.world.ramps[0])).toBe(true);
    expect(draft.world.rubble).toEqual({});
  });

  test('a cut or an embankment that would slip says so', async () => {
    const game = await play(FLAT);
    expect((await game.must(`${DEEP} preview`)).wouldSlip).toBeUndefined();
    const cut = await game.must('build_ramp path:-14,12;16,12 depth:12 preview');
    expect(cut.warnings[0]).toContain(`about ${cut.wouldSlip.toLocaleString('en-US')} t would slip`);
    await game.must('edit\nterrain rect:-31,14;-20,30 height:11');
    expect((await game.must('build_ramp path:-22,22;20,22 preview')).wouldSlip).toBeGreaterThan(0);
  });

  test('one trench to the gold earns nothing', { tags: 'long' }, async () => {
    const game = await play(`new generated seed:7 size:128 mining:full progression:on foreman:off cash:100000
      place crusher at:26,30
      tip rect:-40,10;0,50`);
    const trench = await game.must('build_ramp path:-56,-30;42,-30 depth:46 width:3 grade:29');
    expect(trench.ticks).toBeGreaterThan(3 * 3600);
    await game.must('tick 1200');
    expect(game.world.walls.slips).toBeGreaterThan(0);
    expect(rampOf(game, trench.id).work.done).toBeLessThan(40);
    expect(game.world.ledger.earned).toBeLessThan(1000);
  });
});

describe('the crew', () => {
  test('fires each shot when the rubble of the last has gone, with no alarm, in about the time quoted', async () => {
    const game = await play(`${FLAT}\n${OUTLETS}\ntick 40`);
    const { id, ticks } = await game.must(DEEP);
    const [start, shots] = [game.world.step, new Set()];
    let waited = 0;
    while (rampOf(game, id).work && game.world.step < start + 30 * ticks) {
      await game.must('tick 1');
      const [shot] = game.world.patterns;
      if (shot) shots.add(shot.id);
      if (rubbleBeforeShots(game.mine).length === 0) continue;
      expect(shot?.state ?? 'open').toBe('open');
      if (waited++ % 20 === 0) expect(await alerts(game)).toEqual([]);
    }
    expect(shots.size).toBe(2);
    expect(waited).toBeGreaterThan(60);
    expect(isTrueToLine(game, rampOf(game, id))).toBe(true);
    expect(Math.abs(Math.log((game.world.step - start) / 10 / ticks))).toBeLessThan(Math.log(2));
    expect(unaccountedRock(game.world)).toBe(0);
  });

  test('a save at any stage of a shot goes on to the same hash', { tags: 'long' }, async () => {
    const game = await play(`${FLAT}\n${DEEP}`);
    const stages = [
      () => game.world.patterns.length > 0,
      () => game.world.patterns[0].state === 'clearing',
      () => game.world.patterns.length === 0,
    ];
    for (const [n, stage] of stages.entries()) {
      await until(game, stage, 'step 1');
      await game.must(`save s${n}`);
    }
    const end = game.world.step + 100;
    await game.must('step 100');
    for (const n of stages.keys()) {
      const other = await play(`load s${n}`, game.stored);
      await other.must(`step ${end - other.world.step}`);
      expect(await other.hash()).toBe(await game.hash());
    }
  });

  test('cancelling drops the shot and refunds what is left, even just as it fires', async () => {
    const game = await play(FLAT);
    const { id, cost, blasted } = await game.must(DEEP);
    await until(game, () => game.world.patterns.length > 0, 'step 5');
    const left = 13 * 90 + blastingPrice(blasted);
    expect((await game.must(`cancel id:${id}`)).cost).toBe(-left);
    expect(game.world.patterns).toEqual([]);
    expect((await game.must('undo')).cost).toBe(left);
    await until(game, () => game.world.patterns[0]?.state === 'clearing', 'step 5');
    await until(game, () => game.world.patterns.length === 0, 'step 1');
    const rest = 3 * 90 + blastingPrice(3 * 3 * 6);
    expect((await game.must(`cancel id:${id}`)).cost).toBe(-rest);
    expect(rampOf(game, id)).toMatchObject({ rows: 21, work: null });
    expect((await game.must(`resume_ramp id:${id}`)).cost).toBe(rest);
    expect(game.world.cash).toBe(1_000_000 - cost);
    // The rubble still has to go first.
    await game.must('tick 120');
    expect(rampOf(game, id).work.done).toBe(21);
    expect(await alerts(game)).toContainEqual(
      expect.objectContaining({ code: 'no_outlet', message: expect.stringContaining('It needs a tip') }),
    );
    await game.refuses(`cancel id:${game.world.patterns[0].id}`, 'part_of_plan');
  });

  test.each([
    ['rig', 'sell', 'rig-t1'],
    ['shotfirer', 'dismiss', 'shotfirer'],
  ])('with no %s, the quote and then an alert say so, and hiring one mends it', async (role, verb, kind) => {
    const game = await play(FLAT);
    for (const { id } of [...game.mine.crew(role)]) await game.must(`${verb} id:${id}`);
    const quote = await game.must(DEEP);
    expect(quote).toMatchObject({ ticks: null, warnings: [expect.stringContaining(role)] });
    await game.must('tick 120');
    expect(await alerts(game)).toContainEqual(
      expect.objectContaining({ cause: 'no_crew', message: expect.stringContaining(`No ${role} can reach`) }),
    );
    await game.must(`hire ${kind}`);
    await until(game, () => rampOf(game, quote.id).work.done === 21);
  });

  test('rubble that holds up a ramp is an alert when it is out of reach, and not scraps', async () => {
    const game = await play(FLAT);
    const { id } = await game.must(DEEP);
    await until(game, () => rampOf(game, id).work.done === 21);
    await game.must('zone no_machines rect:-17,9;-8,16');
    expect(await alerts(game)).toContainEqual(
      expect.objectContaining({ cause: 'keep_out', message: expect.stringContaining(`holds up ramp ${id}`) }),
    );
  });
});

describe('extending a ramp', () => {
  test.each(['simple', 'full'])('under the %s rules it meets the next floor', async (rules) => {
    const game = await play(`${WIDE.replace('full', rules)}\n${TWO_BENCHES}`);
    const before = await game.hash();
    const preview = await game.must('extend_ramp id:7 preview');
    expect(await game.hash()).toBe(before);
    const made = await game.must('extend_ramp id:7');
    expect(made).toMatchObject({ from: 7, path: preview.path, width: 5, footGap: 0 });
    expect(made.depth).toBeCloseTo(5, 0);
    expect(made.warnings).toBeUndefined();
    expect(Math.abs(made.grade - 18.4)).toBeLessThan(4.5);
    for (const to of ['0,30', '-25,12', '25,43'])
      expect((await game.must(`why to:${to} as:t2`)).found, to).toBe(true);
  });

  test('a trench goes on from its lowest ramp, unless its walls would fall', async () => {
    const trench = 'build_ramp path:-28,12;-13,12\nextend_ramp id:7';
    const simple = await play(`${INSTANT.replace('full', 'simple')}\n${trench}`);
    const { from, path } = await simple.must('extend_ramp id:7');
    expect(from).toBe(8);
    const foot = centrelineCell(rampOf(simple, 9).shape, 13);
    expect(heightAt(simple.world.terrain, ...foot), `${path}`).toBeLessThan(-13_000);
    expect((await simple.must(`why to:${foot} as:t1`)).found).toBe(true);
    const full = await play(`${INSTANT}\n${trench.split('\n')[0]}`);
    await full.refuses('extend_ramp id:7', 'no_room', /walls/);
  });

  test('it must be finished, and whole', async () => {
    const game = await play(`${FLAT}\n${SHALLOW}\ntick 20`);
    await game.refuses('extend_ramp id:7', 'unfinished');
    await game.must('cancel id:7');
    await game.refuses('extend_ramp id:7', 'unfinished', /Dig the rest/);
    await game.must('resume_ramp id:7\ntick 100');
    bury(game, rampOf(game, 7), 16);
    await game.refuses('extend_ramp id:7', 'severed', /buried\. Dig it out first/);
    expect((await game.must('widen_ramp id:7 width:7')).warnings[0]).toMatch(/buried.*Dig it out/);
  });
});

describe('roads that are offered', () => {
  test('they carry the road on down, stand, and cost what the order does', { tags: 'long' }, async () => {
    const game = await play(`${WIDE}\n${TWO_BENCHES}\nplay`);
    const { roads } = await game.must('suggest_road at:0,30');
    for (const { command, cost } of roads) {
      const quote = await game.must(`${command} preview`);
      expect(quote).toMatchObject({ cost, depth: 5 });
      expect(quote.wouldSlip).toBeUndefined();
    }
    const { fixes } = await game.must('why to:0,30 as:t1');
    expect(await game.must(fixes[0])).toMatchObject({ depth: 5 });
    expect((await game.must('why to:0,30 as:t1')).found).toBe(true);
  });

  test('their price counts the blasting, and a shaft with sheer walls gets none', {
    tags: 'long',
  }, async () => {
    const game = await play(`${WIDE}\nedit\nterrain rect:-3,21;3,27 height:-7.9\nplay`);
    const road = (await game.must('suggest_road at:0,24')).roads.at(-1);
    const quote = await game.must(`${road.command} preview`);
    expect(quote.blasted).toBeGreaterThan(0);
    expect(road.cost).toBe(quote.cost);
    await game.must('edit\nterrain rect:-4,20;4,28 height:-14');
    expect(await game.must('suggest_road at:0,24')).toMatchObject({
      found: false,
      reason: 'walls_too_steep',
    });
    const { findings } = await game.must('check');
    expect(findings).toContainEqual(expect.objectContaining({ code: 'wall_too_steep', level: 'warning' }));
  });

  test('they keep off a tip and a pit plan, which an order is refused or warned of', async () => {
    const game = await play(`${WIDE}\nedit\nterrain rect:26,20;34,28 height:-5\nplay`);
    await game.must(`tip rect:22,-16;46,18\n${PIT} later`);
    const { roads } = await game.must('suggest_road at:30,24');
    expect(roads).not.toEqual([]);
    for (const { command } of roads)
      expect((await game.must(`${command} preview`)).warnings ?? []).toEqual([]);
    await game.refuses('build_ramp path:5,0;30,0', 'overlap', /tip/);
    const [x, y] = centrelineCell(game.world.pits[0].road, 10);
    await game.refuses(`build_ramp path:${x - 4},${y};${x + 4},${y} depth:1`, 'overlap', /own road/);
    const { warnings } = await game.must('build_ramp path:-14,27;-6,27 depth:1 width:3 preview');
    expect(warnings).toContainEqual(expect.stringContaining('will mine the ground from under it'));
  });

  test('the foreman leaves stranded rubble in a pit plan to the plan', async () => {
    const site = `${WIDE.replace(' foreman:off', '')}\ndrill rect:-16,22;-4,32\nblast\ntick 1`;
    const ramps = async (plan) => {
      const game = await play(site);
      await until(game, () => game.world.patterns.length === 0);
      if (plan) await game.must(`set_pit id:${(await game.must(`${PIT} later`)).id} paused:on`);
      await game.must('tick 60');
      return game.world.ramps.length;
    };
    expect([await ramps(false), await ramps(true)]).toEqual([1, 0]);
  });

  test('the checks want a way to each tip', async () => {
    const game = await play(`${FLAT}\nedit\ntip rect:4,6;30,30`);
    const unreached = async () =>
      (await game.must('check')).findings.filter(({ code }) => code === 'entrance_unreachable');
    expect(await unreached()).toEqual([]);
    await game.must('zone no_machines rect:-16,-16;32,32\nrally at:-25,-25');
    expect(await unreached()).toMatchObject([{ message: expect.stringContaining('tip 7') }]);
  });
});

describe('curved roads and slips', () => {
  test("a pit's road takes the orders that make sense for it", async () => {
    const game = await play(`${WIDE}\nedit`);
    const { id: pit, ramp: id, floor } = await game.must(`${PIT} width:3`);
    expect(breaksIn(game.mine, rampOf(game, id))).toEqual([]);
    await game.refuses(`regrade_ramp id:${id}`, 'no_change');
    await game.refuses(`extend_ramp id:${id}`, 'part_of_plan', /deepen the pit/);
    for (const line of ['backfill_ramp', 'regrade_ramp depth:12', 'regrade_ramp extend:5'])
      await game.refuses(`${line} id:${id}`, 'part_of_plan');
    await game.must(`one_way id:${id} dir:up`);
    expect((await game.must(`why to:${floor} as:t1`)).cause).toBe('one_way');
    await game.must(`one_way id:${id} dir:both\nwiden_ramp id:${id} width:5`);
    expect(rampOf(game, id).shape.width).toBe(5);
    expect(isTrueToLine(game, rampOf(game, id))).toBe(true);
    await game.must(`cancel id:${pit}`);
    await game.refuses(`backfill_ramp id:${id}`, 'curved');
  });

  test("a pit's road is not widened while the pit is mined", async () => {
    const game = await play(`${WIDE}\nedit\npit rect:-40,8;20,46 depth:5\npushback id:7 depth:10 later`);
    await game.refuses('widen_ramp id:8 width:7', 'part_of_plan', /mined out/);
  });

  test.each([
    ['curved', PIT],
    ['straight', 'sculpt pit rect:-20,20;20,46 by:5\nbuild_ramp path:0,-10;0,20'],
  ])('a slip on a %s road is named, and a digger clears only the buried rows', async (_, road) => {
    const game = await play(`${WIDE}\nedit\n${road}\nlevel build:crew\nplay`);
    const [ramp] = game.world.ramps;
    const foot = centrelineCell(ramp.shape, ramp.rows + 1);
    bury(game, ramp, ramp.rows - 10);
    const rows = buriedRows(game.mine, ramp).length;
    const why = await game.must(`why to:${foot} as:t1`);
    expect(why).toMatchObject({ cause: 'buried', fixes: [`regrade_ramp id:${ramp.id}`] });
    const { cost, blasted } = await game.must(why.fixes[0]);
    expect(blasted).toBe(0);
    expect(cost).toBeLessThanOrEqual((rows + 2) * 75);
    await game.must('tick 5\nsave s\nload s');
    await until(game, () => !game.world.ramps[0].work);
    expect(isTrueToLine(game, game.world.ramps[0])).toBe(true);
    expect((await game.must(`why to:${foot} as:t1`)).found).toBe(true);
  });

  test('a buried road that is one-way up is not said to shut the trucks out', async () => {
    const game = await play(
      `${WIDE}\nedit\nsculpt pit rect:-20,20;20,46 by:5\nbuild_ramp path:0,-10;0,20\nplay`,
    );
    const [ramp] = game.world.ramps;
    await game.must(`one_way id:${ramp.id} dir:up`);
    bury(game, ramp, ramp.rows - 10);
    expect((await game.must(`regrade_ramp id:${ramp.id}`)).lanes.t1).toBe(2);
  });

  test('the fix for a road under its own fallen walls brings no more down', async () => {
    const game = await play(`${WIDE}\nbuild_ramp path:-30,20;20,20 depth:10 grade:22\ntick 120`);
    const { slips } = game.world.walls;
    const why = await game.must('why to:15,20 as:t1');
    expect(why.message).toContain('A slip has buried ramp 7');
    await game.must(`${why.fixes.join('\n')}\ntick 120`);
    expect(game.world.walls).toMatchObject({ slips, cracks: [] });
    expect((await game.must('why to:15,20 as:t1')).found).toBe(true);
  });
});
