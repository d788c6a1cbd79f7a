import { describe, expect, test } from 'vitest';
import { finish } from '../../src/core/base/resumable.ts';
import { contractNotices } from '../../src/core/doctor/contracts.ts';
import { flowOf } from '../../src/core/doctor/flow.ts';
import { verdictOn } from '../../src/core/doctor/verdicts.ts';
import { openingMessages } from '../../src/core/features/story/opening.ts';
import { hasLaterStages } from '../../src/core/features/story/stages.ts';
import { centreOf } from '../../src/core/geometry/plane.ts';
import { pointAt } from '../../src/core/sim/places.ts';
import { rampOffers } from '../../src/hud/features/ramps/inspector.ts';
import { DrillTool } from '../../src/tools/features/blasting/drill-tool.ts';
import { RampTool } from '../../src/tools/features/ramps/ramp-tool.ts';
import { withoutCoordinates } from '../../src/tools/play/plain-places.ts';
import { Play } from '../../src/tools/play/play.ts';
import { stepOf } from '../../src/tools/tutorial/steps.ts';
import { play } from '../support/play.ts';

/** A player who has taken up a tool and tapped some cells. */
async function tapping(script, makeTool, ...cells) {
  const game = await play(script);
  const ui = new Play(game.mine);
  ui.hand.use(makeTool(ui));
  for (const [x, y] of cells) ui.pointer.tap([x + 0.5, y + 0.5], 0);
  ui.hand.stage();
  const step = (name, by) => {
    const stepper = ui.hand.tool.steppers(ui.mine).find(({ label }) => label === name);
    ui.update(() => stepper.step(by));
  };
  return { game, ui, hand: ui.hand, step };
}

const drilling = (script, at) => tapping(script, () => new DrillTool(), at);
const ramping = (script, ...corners) => tapping(script, (ui) => new RampTool(ui), ...corners);

describe('what a level tells its player', () => {
  test('a player who plans while paused is shown what the first step will say, and nothing changes', async () => {
    const game = await play('new level:first-ramp');
    const before = await game.hash();
    const early = openingMessages(game.mine);
    expect(await game.hash()).toBe(before);
    await game.must('step 1');
    expect(early).toHaveLength(1);
    expect(early).toEqual(game.world.story.said);
    expect(openingMessages(game.mine)).toEqual([]);
  });

  test('a rush does not stop for the opening message', async () => {
    const ui = new Play((await play('new level:first-ramp')).mine);
    ui.clock.rush(ui.mine);
    while (ui.clock.isRushing && ui.mine.world.step < 30) ui.clock.run(ui.mine, 16);
    expect(ui.mine.world.step).toBeGreaterThanOrEqual(30);
  });

  test('a rush stops once, three minutes before a contract that is behind loses the level', async () => {
    const game = await play('new level:first-ramp\ntick 5\ntick 10 until:alert');
    expect((await game.must('tick 400 until:alert')).stopped).toBe(
      '600 t of copper ore is due in 3:00, and 0 t has been delivered.',
    );
    expect((await game.must('tick 400 until:alert')).stopped).toBe('The level is lost.');
  });

  test('a contract whose ore the digger has left for another raises an alert, whose fix saves the level', async () => {
    const game = await play(`new level:tight-claim
build_ramp path:21,-20;7,-20;7,6 width:3
tick 530
hire hauler-t1
build_ramp path:13,8;4,8;4,18 width:3
tick 262
drill rect:-14,2;-5,8
blast
tick 80
build_ramp path:3,5;-7,5 width:3
tick 10`);
    expect(contractNotices(game.mine)).toEqual([]);
    const ui = new Play(game.mine);
    const told = [];
    while (game.world.outcome === 'playing') {
      await game.must('tick 5');
      for (const notice of contractNotices(game.mine)) {
        const { isAlert, message, offers } = finish(verdictOn(game.mine, notice));
        told.push([isAlert, message, offers[0].label]);
        for (const { order, args } of offers[0].calls) ui.give(order, args);
      }
    }
    expect(told).toEqual([
      [true, expect.stringMatching(/^73 t more gold ore is due in 4:/), 'Dig the gold ore first'],
      [true, expect.stringMatching(/t more cobalt ore is due in/), 'Dig the cobalt ore first'],
    ]);
    expect(game.world.outcome).toBe('won');
  });

  test('news names the marker of a goal and not its coordinates, and arrivals in one sentence', async () => {
    const game = await play(`new flat size:64
edit
when time:2 do:"goal reach:10,10 as:t2" do:"hire hauler-t1" do:"hire hauler-t1"
play`);
    const news = [];
    game.mine.listeners.add(({ kind, message }) => kind === 'news' && news.push(message));
    await game.must('tick 3');
    expect(news).toEqual([
      'New goal: Open a way to the Goal marker for tier 2. Hauler 7 and Hauler 8 have arrived.',
    ]);
  });

  test('a pattern that hangs over the edge of the site is not said to have no ground', async () => {
    const game = await play('new level:tight-claim\nedit');
    await game.refuses('drill rect:-18,2;-6,11', 'outside_area', /^It reaches over the edge of the site at/);
    await game.refuses('drill rect:-40,2;-31,11', 'outside_area', /^The site has no ground at/);
  });

  test('a second tap on a truck selects the ramp under it', async () => {
    const game = await play('new flat size:64 build:instant crew:none\nbuild_ramp start:10,10 end:10,23');
    const { id } = await game.must('hire hauler-t1');
    const [ramp] = game.world.ramps;
    const hauler = game.mine.roster.get(id);
    const ui = new Play(game.mine);
    const tapHauler = () => {
      ui.pointer.tap(centreOf(game.mine.footprintOf(hauler)), 0);
      return ui.inspection.selection;
    };
    expect([tapHauler(), tapHauler()]).toEqual([id, id]);
    hauler.at = pointAt(game.mine, [10, 16]);
    ui.inspection.select(undefined);
    expect([tapHauler(), tapHauler()]).toEqual([id, ramp.id]);
  });

  test('later goals are announced until the last has been set', async () => {
    const game = await play(
      'new flat size:64\nedit\ncontract tonnes:100 due:900\nwhen time:5 do:"contract tonnes:50 within:60"\nplay',
    );
    expect(hasLaterStages(game.mine)).toBe(true);
    await game.must('tick 6');
    expect(hasLaterStages(game.mine)).toBe(false);
  });

  test('the campaign shows no coordinates, and a sandbox does', async () => {
    const text = 'The slope at (5.5, -3.5) is too steep. It has room at (4, 2).';
    const shown = async (script) => new Play((await play(script)).mine).plain(text);
    expect(await shown('new level:tight-claim')).toBe('The slope here is too steep. It has room nearby.');
    expect(await shown('new flat size:64')).toBe(text);
    expect(withoutCoordinates('There is no floor under the rug at (-29.5, 3).')).toBe(
      'There is no floor under the rug here.',
    );
    expect(withoutCoordinates('It stops at 1,200 t.')).toBe('It stops at 1,200 t.');
  });

  test('tonnes have a thousands comma in alerts', async () => {
    const game = await play('new level:big-trucks\ntick 1');
    expect((await game.must('tick 10 until:alert')).stopped).toMatch(/^No digger can reach \d,\d{3} t /);
  });

  test('the tutorial does not skip to hauling before the new pit has been looked at', async () => {
    const game = await play('new level:tutorial');
    const [x, y] = game.world.terrain.lode.map(Math.round);
    await game.must(`drill rect:${x - 4},${y - 4};${x + 5},${y + 5}\nblast`);
    while (game.world.patterns.length > 0) await game.must('tick 1');
    expect(stepOf(game.mine, []).id).toBe('fire');
  });
});

describe('the Drill tool', () => {
  const FLAT = 'new flat size:64 build:instant cash:100000';

  test('it takes one bench beside lower natural ground, and Depth steps by benches within the limits', async () => {
    const { game, hand, step } = await drilling('new level:tight-claim\nedit', [-6, 9]);
    const { x0, y0, x1, y1 } = hand.ghost.rect;
    expect((await game.must(`drill rect:${x0},${y0};${x1},${y1}`)).floor).toBe(-30);
    await game.must('undo');
    const floors = [-1, 1, 1, 1, -1].map((by) => {
      step('Depth', by);
      return hand.ghost.outcome.floor / 1000;
    });
    expect(floors).toEqual([-25, -30, -35, -35, -30]);
  });

  test.each([
    [14, true],
    [16, true],
    [17, false],
    [22, false],
  ])('at x = %i it says whether the shot will join the pit', async (x, joins) => {
    const { game, hand } = await drilling(`${FLAT}\nterrain rect:-4,10;10,24 height:-5`, [x - 1, 17]);
    expect(hand.ghost.caution === undefined).toBe(joins);
    hand.confirm();
    await game.must('blast');
    expect((await game.run(`route from:2,17 to:${x},17 as:t1`)).found).toBe(joins);
  });

  test('it names each ore that it would break, with the grades of one together', async () => {
    const { hand } = await drilling('new level:first-ramp\nedit', [12, 18]);
    const [, ...amounts] = hand.ghost.detail.match(/^([\d,]+) t cobalt ore, ([\d,]+) t copper ore, /);
    const sum = amounts.reduce((all, each) => all + Number(each.replace(',', '')), 0);
    expect(Math.abs(sum - hand.ghost.outcome.ore)).toBeLessThanOrEqual(1);
  });
});

describe('the Ramp tool', () => {
  const FOLDED = 'build_ramp path:11,-17;11,-11;-11,-11;-11,-4;5,-4;5,2 width:3';

  test('a road that its own slip would bury says so, and can then be dug out', {
    tags: ['long'],
  }, async () => {
    const game = await play('new level:tight-claim');
    // The level's own walls do not slip.
    game.world.tuning['rules.walls.face'] = 8;
    game.mine.become();
    expect((await game.must(FOLDED)).warnings).toContain('That would bury this road.');
    const told = [];
    while (game.world.outcome === 'playing' && !/buried/.test(told.at(-1)))
      told.push((await game.must('tick 600 until:alert')).stopped);
    expect(told.at(-1)).toMatch(/A slip has buried ramp/);
    expect(told.join(' ')).not.toMatch(/Only waste|Blast its top/);
    const [label, order, args] = rampOffers(game.mine, game.world.ramps[0])[1];
    expect(label).toBe('Dig it out');
    game.world.cash += 1000;
    expect(new Play(game.mine).give(order, args).ok).toBe(true);
  });

  test('no road in the cove brings a wall down, since nothing can be bolted there', async () => {
    expect((await (await play('new level:tight-claim')).must(FOLDED)).warnings).toBeUndefined();
  });

  test('it warns of a road that would not be done before a contract is due', async () => {
    const slow = await ramping('new level:tight-claim', [12, -17], [-11, -17], [-11, 2]);
    slow.step('Width', -1);
    expect(slow.hand.ghost.caution).toBe('It may not be done before 500 t of gold ore is due.');
    const quick = await ramping('new level:first-ramp', [-7, 4], [-7, 14]);
    expect(quick.hand.ghost.caution).toBeUndefined();
  });

  test("it suggests roads for the player's own fleet, and brings the first into sight", async () => {
    const { ui, hand } = await ramping('new level:tight-claim', [9, 6]);
    const [first] = hand.tool.choices(ui.mine);
    expect(first.label).toBe('Suggest for your fleet');
    const shown = [];
    ui.listen((event) => event.kind === 'placed' && shown.push(event.rect));
    ui.update(first.choose);
    while (hand.tool.isShaping) ui.workSlice();
    expect(hand.ghost.shape.path.length).toBeGreaterThan(1);
    expect(shown).toEqual([hand.ghost.rect]);
  });

  test("a ramp's offers begin with the one that would let the fleet through", async () => {
    const game = await play(
      'new flat size:64 mining:full progression:on build:instant cash:100000\nbuild_ramp start:10,10 end:10,23 width:3',
    );
    const first = () => rampOffers(game.mine, game.world.ramps[0])[1][0];
    expect(first()).toBe('Extend one bench');
    await game.must('hire hauler-t3');
    expect(first()).toBe('Ease by 5 m');
  });
});

test('no digger is advised while the only ramp is closed for widening', async () => {
  const game = await play(`new level:big-trucks
build_ramp start:-14,-3 end:-4,-3 width:3
tick 170
regrade_ramp id:8 extend:7
tick 225
build_ramp start:9,4 end:42,4 width:5
tick 255
widen_ramp id:8 width:5
tick 55`);
  const { reason, offers } = flowOf(game.mine);
  expect(reason).toMatch(/on ramps\. That will pass when the work on ramp 8 is done\.$/);
  expect(offers).toEqual([]);
});

test("in the old quarry, the doctor's ramp can be eased, and the titan's road can be paid for", {
  tags: ['long'],
}, async () => {
  const game = await play('new level:big-trucks\ntick 1');
  const { id } = await game.must((await game.must('why')).fixes[0]);
  while (game.world.brief.contracts.length < 2) await game.must('tick 5');
  expect((await game.must(`regrade_ramp id:${id} extend:8`)).lanes.t3).toBeGreaterThan(0);
  while (game.world.brief.contracts.length < 3 && game.world.outcome === 'playing') await game.must('tick 5');
  const [cheapest] = (await game.must('tick 5\nsuggest_road at:46,8 as:titan')).roads;
  await game.must(`${cheapest.command}\ntick 900 until:won`);
  expect(game.world.outcome).toBe('won');
});
