import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/base/refusal.ts';
import { finish } from '../../src/core/base/resumable.ts';
import { pit } from '../../src/core/features/pits/orders.ts';
import { wasteWithoutRoom } from '../../src/core/features/tips/need.ts';
import { wallNotices } from '../../src/core/features/walls/notices.ts';
import { contains, planOf } from '../../src/core/geometry/plane.ts';
import { notices } from '../../src/core/jobs/notices.ts';
import { footprintOf } from '../../src/core/terrain/ramp-layout.ts';
import { adviceFor } from '../../src/hud/alerts/advice.ts';
import { withinMeans } from '../../src/hud/alerts/within-means.ts';
import { adviceOnFatigue } from '../../src/hud/features/camp/advice.ts';
import { mostPressing, objectivesOf } from '../../src/hud/features/economy/objectives.ts';
import { pitOffers } from '../../src/hud/features/pits/inspector.ts';
import { crestOf, wallRows } from '../../src/hud/features/walls/inspector.ts';
import { pitDraft } from '../../src/tools/features/pits/pit-draft.ts';
import { PitTool } from '../../src/tools/features/pits/pit-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

test('the folded goals show the contract that is due first', async () => {
  const { mine } = await play('new level:first-plan');
  const { contracts } = mine.world.brief;
  expect(mostPressing(objectivesOf(mine)).text).toMatch(/copper/);
  contracts.push({ ...contracts[0], ore: 'gold', due: contracts[0].due - 1 });
  expect(mostPressing(objectivesOf(mine)).text).toMatch(/gold/);
});

test('a goal that shows the deadline still shows how far it has got', async () => {
  const { mine } = await play('new level:high-camp');
  mine.world.brief.goals = [{ kind: 'morale', points: 90 }];
  expect(objectivesOf(mine)[1]).toMatchObject({
    figure: '16:00 left',
    note: expect.stringMatching(/^\d+ of 90$/),
  });
});

test('a plan gives the tonnes of a wanted ore and of any other, unless only one is in question', async () => {
  const { mine } = await play('new level:first-plan');
  mine.world.cash = 1e5;
  const figures = (depth) => {
    const args = {
      rect: [
        [11, -17],
        [45, 17],
      ],
      round: true,
      depth,
    };
    return Object.fromEntries(finish(pitDraft(mine, { order: pit, args })).figures);
  };
  expect(figures(5)).not.toHaveProperty(['Copper ore']);
  expect(figures(10)['Cobalt ore']).toMatch(/^[1-9][\d,]+ t$/);
  mine.world.brief.contracts[0].ore = 'cobalt';
  expect(figures(5)['Cobalt ore']).toBe('0 t');
  expect(figures(10)['Cobalt ore']).toMatch(/^[1-9][\d,]+ t$/);
});

test('a pit that is all blasted can still be given priority', async () => {
  const { mine, world } = await play('new level:first-plan\npit rect:-38,-10;-18,10 round depth:5');
  world.pits[0].state = 'hauling';
  const [, order, args] = pitOffers(world.pits[0]).find(([label]) => label === 'Give priority');
  new Play(mine).give(order, args);
  expect(world.pits[0].urgent).toBe(true);
});

test('an overtired crew that has beds enough is not told to build more', async () => {
  const game = await play('new flat size:64 mining:full build:instant cash:99000\nplace bunkhouse at:10,10');
  game.world.agents = game.world.agents.filter(({ person }) => person).slice(0, 1);
  game.world.agents[0].person.tired = 1e6;
  expect(adviceOnFatigue(game.mine)).toEqual({
    text: expect.stringContaining('beds enough'),
    at: expect.anything(),
  });
});

test("the level's deadline has a line of its own only if it comes before an open contract's", async () => {
  const { mine } = await play('new level:high-camp');
  const { brief } = mine.world;
  brief.goals = [];
  const texts = () => objectivesOf(mine).map(({ text }) => text);
  expect(texts()).toEqual(['Deliver 3,000 t of copper ore']);
  brief.deadline = brief.contracts[0].due - 1;
  expect(texts()).toEqual(['Deliver 3,000 t of copper ore', 'Meet every goal']);
});

test('a wall that an event has cracked is not said to stand, nor to slip in no time', async () => {
  const game = await play('new level:weak-wall\ntick 171');
  const { mine } = game;
  const [crack] = mine.world.walls.cracks;
  const { 'Its limit': limit } = Object.fromEntries(wallRows(mine, crestOf(mine, crack)));
  expect(limit).toMatch(/°, but it has cracked$/);
  crack.due = mine.world.step;
  expect(wallNotices(mine)[0].message).toMatch(/t is about to slip\./);
});

test('a second tap on a machine selects the ramp under it', async () => {
  const { mine } = await play('new level:single-lane\ntick 20');
  const ui = new Play(mine);
  const [ramp] = mine.world.ramps;
  const machine = mine.world.agents.find(
    ({ at, person }) => !person && footprintOf(ramp).some((rect) => contains(rect, ...planOf(at))),
  );
  const tapped = () => {
    ui.pointer.tap(planOf(machine.at), 1);
    return ui.inspection.selection;
  };
  expect([tapped(), tapped(), tapped()]).toEqual([machine.id, ramp.id, machine.id]);
});

test('the waste of a pattern needs a tip before it is blasted', async () => {
  const game = await play('new level:full-tip');
  expect(wasteWithoutRoom(game.mine)).toBe(0);
  const { waste } = await game.must('drill rect:-40,-21;-25,-12');
  expect(wasteWithoutRoom(game.mine) / waste).toBeCloseTo(1, 0.5);
});

test('a room that is larger than its plot is told of the outline', async () => {
  const game = await play('new level:high-camp');
  await game.refuses('room rect:-31,0;-22,8', 'no_floor', /outside the white outline/);
});

test('an overtired crew on a small plot is not sent to the blueprints', async () => {
  const { mine } = await play('new level:high-camp');
  mine.crew('builder')[0].person.tired = 1e6;
  expect(adviceOnFatigue(mine).text).toMatch(/Build bunks in a room/);
});

test("a tap's pit shrinks to keep clear of the crusher, until the player has given it a size", async () => {
  const { mine } = await play('new level:first-plan');
  mine.world.cash = 1e5;
  const tool = new PitTool({ mine, clock: { paused: true } });
  const tap = (at) => {
    tool.point(mine, at);
    tool.workSlice();
    const { rect, outcome } = tool.ghost(mine);
    return [rect.x1 - rect.x0, outcome instanceof Refusal ? outcome.code : 'taken'];
  };
  const [side, verdict] = tap([-28, 0]);
  expect([side < 34, verdict]).toEqual([true, 'taken']);
  expect(tap([28, 0])).toEqual([34, 'taken']);
  tool.stretch(mine, [11, -17], [44, 16]);
  expect(tap([-28, 0])[0]).toBe(34);
});

test('the advice line offers the best fix that can be paid for, or else the cheapest', () => {
  const offers = [{ cost: 44_000 }, { cost: 11_000 }];
  expect([50_000, 20_000, 2000].map((cash) => withinMeans(offers, cash))).toEqual([
    [offers[0]],
    [offers[1]],
    [offers[1]],
  ]);
  expect(withinMeans([], 2000)).toEqual([]);
});

test('no advice to plan a pit contradicts a level that begins with a blast', async () => {
  const { mine } = await play('new level:full-tip');
  expect(adviceFor(mine, notices(mine), [])).toBeUndefined();
});

test('no finish of floor makes the catwalk of the long commute cheap', async () => {
  const game = await play('new level:long-commute');
  const prices = Object.values(game.mine.content.pieces.finishes).map(({ price }) => price);
  expect(Math.min(...prices)).toBe(game.mine.content.pieces.finishes.grating.price);
});
