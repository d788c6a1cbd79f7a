import { expect, test } from 'vitest';
import { Load } from '../../scenes/features/plant/loads.ts';
import { pathOf } from '../../src/core/decks/conveyors.ts';
import { piecesNamed } from '../../src/core/features/camp/place.ts';
import { networkOf } from '../../src/core/features/plant/network.ts';
import { stockOf } from '../../src/core/features/plant/stocks.ts';
import { actionsOf } from '../../src/hud/bars/actions.ts';
import { recipeRows } from '../../src/hud/features/plant/inspector.ts';
import { waresOf } from '../../src/hud/features/plant/wares.ts';
import { describeSubject } from '../../src/hud/inspector/describe.ts';
import { ambience } from '../../src/hud/sound/soundscape.ts';
import { pipette } from '../../src/tools/features/camp/pipette.ts';
import { SelectTool } from '../../src/tools/features/camp/select-tool.ts';
import { badgeOf } from '../../src/tools/features/plant/badges.ts';
import { isOffered } from '../../src/tools/features/plant/catalogue.ts';
import { ConveyorTool } from '../../src/tools/features/plant/conveyor-tool.ts';
import { MachineTool } from '../../src/tools/features/plant/machine-tool.ts';
import { unitInNotice } from '../../src/tools/features/plant/picking.ts';
import { Play } from '../../src/tools/play/play.ts';
import { subjectOf } from '../../src/tools/play/selection.ts';
import { play } from '../support/play.ts';

const SITE = 'new flat size:64 mining:full build:instant crew:none cash:500000\nrally at:0,-24';
const HOPPER = `${SITE}\nplace hopper at:-20,-2`;
const CRUSHER = `${HOPPER}\nplace jaw-crusher at:-16,-1.5`;
const ENDS = `${CRUSHER}\nplace load-out at:12,-1.5`;
const LINE = `${ENDS}\nbelt path:-12.5,0;11.5,0`;

/** A player at a game. Whatever a gesture leaves to be planned is finished before the next. */
async function player(script) {
  const game = await play(script);
  const ui = new Play(game.mine);
  const { hand } = ui;
  const settled =
    (gesture) =>
    (...args) => {
      gesture(...args);
      while (hand.ghost?.outcome.message === 'Finding a way…') ui.workSlice();
    };
  const unit = (name) => networkOf(ui.mine).units.find(({ kind }) => kind.name === name);
  return {
    game,
    ui,
    hand,
    unit,
    tap: settled((...at) => ui.pointer.tap(at, 0.5)),
    drag: settled((from, to) => hand.stretch(from, to)),
    handles: (kind) => hand.ghost.handles.filter((each) => each.kind === kind),
    pull: settled((handle, by) => ui.update(() => handle.drag(by))),
    step: settled((by) => ui.update(() => hand.tool.steppers()[0].step(by))),
    choose: settled((name) => ui.update(hand.tool.choices().find(({ label }) => label === name).choose)),
    /** Puts copper ore in a unit, as a hauler would. */
    async fill(name, litres) {
      await game.must('tick 1');
      stockOf(ui.mine, unit(name)).held.copper = litres;
    },
  };
}

test('a crusher near a hopper turns and sets itself against its outlet, until it is nudged away', async () => {
  const { ui, hand, tap, unit } = await player(`${SITE}\nplace hopper at:0,0 rot:90`);
  hand.use(new MachineTool(ui.decks, 'jaw-crusher'));
  hand.hover([2.8, 6.2]);
  expect(hand.ghost).toMatchObject({ args: { at: [0.5, 4], rot: 90 }, detail: 'at 0 m, fed by the hopper' });
  expect(hand.ghost.ports.map(({ state }) => state)).toEqual(['own', 'joined']);
  for (let n = 0; n < 3; n++) hand.nudge([0, 1]);
  expect(hand.ghost).toMatchObject({
    args: { at: [0.5, 5.5], rot: 90 },
    detail: 'at 0 m, nothing feeds it yet',
  });
  tap(2.8, 6.2);
  expect(unit('Jaw crusher').sources).toEqual([unit('Hopper')]);
  expect(hand.tool.id).toBe('jaw-crusher');
});

test('a machine that is turned at a port stays turned', async () => {
  const { ui, hand } = await player(HOPPER);
  hand.use(new MachineTool(ui.decks, 'jaw-crusher'));
  hand.hover([-14, 0]);
  hand.rotate();
  expect(hand.ghost.args.rot).toBe(90);
});

test.each([
  [HOPPER, 'screen', [-14, 0], /takes only crushed rock/],
  [CRUSHER, 'screen', [-11, 0], /inlet of the screen is higher/],
])('a machine that could not work with its neighbour says why', async (script, kind, at, cause) => {
  const { ui, hand } = await player(script);
  hand.use(new MachineTool(ui.decks, kind));
  hand.hover(at);
  expect(hand.ghost.outcome.warnings.join()).toMatch(cause);
  expect(hand.ghost.ports.map(({ state }) => state)).toContain('missed');
});

test('a machine goes on the chosen deck, feeds what is below it, and warns if nobody can get to it', async () => {
  const { ui, hand } = await player(`${SITE}\nplace load-out at:0,0`);
  hand.use(new MachineTool(ui.decks, 'mill'));
  ui.decks.shown = 3000;
  hand.hover([-3.2, 1]);
  expect(hand.ghost).toMatchObject({
    args: { at: [-5, 0], z: 3 },
    detail: 'at 3 m, nothing feeds it yet, feeds the load-out',
  });
  expect(hand.ghost.outcome.warnings.join()).toMatch(/Nobody will be able to get to mill/);
});

test('a machine is moved and demolished with its slab, and snaps when it is moved', async () => {
  const { game, ui, hand, tap, unit } = await player(`${HOPPER}\nplace jaw-crusher at:0,10 rot:90`);
  hand.use(new SelectTool(ui.decks, 'move'));
  tap(1, 11);
  tap(-14, 0.6);
  expect(unit('Jaw crusher').sources).toEqual([unit('Hopper')]);
  hand.use(new SelectTool(ui.decks, 'demolish'));
  tap(-14.5, 0);
  expect(game.world.pieces.map(({ kind }) => kind)).toEqual(['floor', 'machine']);
});

test.each([
  ['a drag', ({ drag }) => drag([-12, 0.5], [11, -0.5])],
  ['a drag from the inlet', ({ drag }) => drag([11, 0], [-12, 0])],
  ['a tap on each machine', ({ tap }) => [-14.5, 13].map((x) => tap(x, 0.2))],
])('%s gives a belt from port to port, which waits to be confirmed', async (_, gesture) => {
  const user = await player(ENDS);
  const { ui, hand, unit, game } = user;
  hand.use(new ConveyorTool(ui.decks, 'belt'));
  gesture(user);
  const { cost } = hand.ghost.outcome;
  const { cash } = game.world;
  expect(hand.ghost.detail).toMatch(/from the jaw crusher to the load-out/);
  hand.confirm();
  expect(unit('Load-out').sources).toEqual([unit('Belt')]);
  expect(game.world.cash).toBe(cash - cost);
  expect([hand.tool.id, hand.ghost]).toEqual(['belt', undefined]);
});

test('once an outlet is chosen only inlets are offered, and the belt follows the mouse', async () => {
  const { ui, hand, tap } = await player(ENDS);
  hand.use(new ConveyorTool(ui.decks, 'belt'));
  const free = () => hand.tool.ports().flatMap(({ port, state }) => (state === 'free' ? port.is : []));
  expect(free()).toEqual(['out', 'in', 'in']);
  tap(-12.5, 0);
  expect(free()).toEqual(['in', 'in']);
  hand.hover([0, 5]);
  expect(hand.ghost).toMatchObject({
    shape: {
      line: [
        [-12.5, 0],
        [0, 5],
      ],
    },
    handles: undefined,
  });
  expect(
    [
      [-12, 0],
      [0, 9],
    ].map((at) => hand.tool.drawsFrom(ui.mine, at)),
  ).toEqual([true, false]);
});

test('a turn is added, moved, raised and removed', async () => {
  const { ui, hand, drag, handles, pull, step, choose, tap } = await player(ENDS);
  hand.use(new ConveyorTool(ui.decks, 'belt'));
  drag([-12.5, 0], [11.5, 0]);
  const straight = hand.ghost.outcome.cost;
  pull(handles('add')[0], [0, 6]);
  pull(handles('stop')[1], [1, 2]);
  expect(hand.ghost.shape.line[1]).toEqual([0.5, 8]);
  for (let n = 0; n < 4; n++) step(1);
  expect(pathOf(hand.ghost.shape.conveyor)).toContainEqual([500, 8000, 2000]);
  expect(handles('stop')[1]).toMatchObject({ label: '2.0 m', isChosen: true });
  for (let n = 0; n < 12; n++) step(1);
  expect(hand.ghost.outcome).toMatchObject({ code: 'too_steep', where: expect.anything() });
  choose('Any height');
  tap(0, -7);
  expect(hand.ghost.shape.line[1]).toEqual([0, -7]);
  choose('Remove turn');
  expect(hand.ghost.outcome.cost).toBe(straight);
});

test('a belt that would be too steep finds a longer way, which is then laid as it was drawn', async () => {
  const { ui, hand, drag, handles, unit } = await player(`${CRUSHER}\nplace bin at:-8,-1.5`);
  hand.use(new ConveyorTool(ui.decks, 'belt'));
  drag([-12.5, 0], [-8.5, 0]);
  const drawn = pathOf(hand.ghost.shape.conveyor);
  expect(handles('stop').length).toBeGreaterThan(2);
  expect(hand.ghost.args.find).toBeUndefined();
  hand.confirm();
  expect(pathOf(unit('Belt').piece)).toEqual(drawn);
});

test('a belt is refused at a hopper, and ends at the edge of a tip', async () => {
  const { ui, hand, drag, handles } = await player(`${HOPPER}\nplace screen at:-10,8\ntip rect:8,4;30,28`);
  hand.use(new ConveyorTool(ui.decks, 'belt'));
  drag([-15.5, 0], [-4, 0]);
  expect(hand.ghost.outcome.code).toBe('not_crushed');
  drag([-5.5, 9], [18, 16]);
  expect(hand.ghost.detail).toMatch(/from the screen to the tip/);
  expect(handles('stop').at(-1).at[0]).toBeLessThan(8);
});

const MILL = `${SITE}\nplace mill at:-10,-1.5\nplace load-out at:12,-1.5\ntip rect:-20,14;4,30`;
const [MILL_MIDDLE, MILL_END, MILL_SIDE, LOAD_OUT, TIP] = [
  [-7.5, 0],
  [-4.5, 0],
  [-7.5, 2],
  [14, 0],
  [-8, 22],
];

test.each([
  [MILL_MIDDLE, LOAD_OUT, 'from the mill to the load-out', []],
  [MILL_MIDDLE, TIP, "from the mill's side to the tip", []],
  [MILL_SIDE, LOAD_OUT, "from the mill's side to the load-out", [/carry waste.*the mill's end/]],
  [MILL_END, TIP, 'from the mill to the tip', [/carry ore.*the mill's side/]],
])(
  'a belt from a mill at %j to %j runs %s, and warns if that is crossed',
  async (from, to, ends, warnings) => {
    const { ui, hand, drag, tap } = await player(MILL);
    for (const draw of [() => drag(from, to), () => [from, to].map((at) => tap(...at))]) {
      hand.use(new ConveyorTool(ui.decks, 'belt'));
      draw();
      expect(hand.ghost.detail).toContain(ends);
      expect(hand.ghost.outcome.warnings).toEqual(warnings.map((text) => expect.stringMatching(text)));
    }
  },
);

test("a mill's waste is followed along a run of belts to the load-out", async () => {
  const { game } = await player(`${MILL}\nbelt path:-7.5,2;0,6`);
  const { warnings } = await game.must('belt path:0.5,6;11.5,0 find');
  expect(warnings).toEqual([expect.stringMatching(/carry waste/)]);
});

test('a belt from an outlet that has one already says so', async () => {
  const { ui, hand, drag } = await player(`${MILL}\nbelt path:-7.5,2;-7.5,22 find`);
  hand.use(new ConveyorTool(ui.decks, 'belt'));
  drag([-7, 2.5], [2, 8]);
  expect(hand.ghost.outcome.warnings).toEqual([
    'Nothing feeds it: that outlet already has a belt. Select the old belt and demolish it first.',
  ]);
});

test('a chute falls from a deck to an inlet, and is refused on the level', async () => {
  const { ui, hand, drag } = await player(`${SITE}\nplace hopper at:-4,-2 z:6\nplace jaw-crusher at:5,-1.5`);
  hand.use(new ConveyorTool(ui.decks, 'chute'));
  drag([0.5, 0], [4.5, 0]);
  expect(hand.ghost.detail).toMatch(/from the hopper to the jaw crusher/);
  drag([8.5, 0], [20, 0]);
  expect(hand.ghost.outcome.message).toMatch(/only falls/);
});

test('a belt is picked along its path, and not by its box', async () => {
  const { game, ui, hand, tap } = await player(`${SITE}\nbelt path:-10,-10;10,10`);
  const selected = () => subjectOf(ui.mine, ui.inspection.selection).kind;
  tap(8, -8);
  expect(selected()).toBe('cell');
  tap(3, 3);
  expect(selected()).toBe('piece');
  hand.use(pipette(ui.decks));
  tap(3, 3);
  expect(hand.tool).toBeInstanceOf(ConveyorTool);
  hand.use(new SelectTool(ui.decks, 'demolish'));
  tap(3, 3);
  expect(game.world.pieces).toEqual([]);
});

test('the plant is offered under the full rules, where the level allows crushers', async () => {
  const { game, ui } = await player(SITE);
  const ids = (of) => of.map(({ id }) => id).join(' ');
  const wares = waresOf(ui.mine);
  expect(ids(wares)).toBe('crusher hopper jaw-crusher belt chute load-out screen bin mill small-mill');
  expect(isOffered((await play('new flat size:32')).mine, wares.at(-1).pieces)).toBe(false);
  game.world.brief.tools = ['drill', 'build'];
  expect(isOffered(ui.mine, wares.at(-1).pieces)).toBe(false);
  expect(ids(actionsOf(ui))).not.toMatch(/plant/);
});

test('a line that stops shows the cause where it is, and the rest as waiting', async () => {
  const { game, ui, unit, fill } = await player(`${CRUSHER}\nbelt path:-12.5,0;-2,0`);
  const badges = () => ['Hopper', 'Jaw crusher', 'Belt'].map((name) => badgeOf(ui.mine, unit(name))?.kind);
  await fill('Hopper', 140_000);
  await game.must('tick 30');
  expect(badges()).toEqual(['waiting', 'untended', undefined]);
  stockOf(ui.mine, unit('Jaw crusher')).tended = 1000;
  await game.must('tick 30');
  expect(badges()).toEqual(['waiting', 'waiting', 'blocked']);
  const stopped = ui.notices.find(({ code }) => code === 'plant_stopped');
  expect(unitInNotice(ui.mine, stopped)).toBe(unit('Belt'));
  const { rows } = describeSubject(ui.mine, subjectOf(ui.mine, unit('Belt').key));
  expect(Object.fromEntries(rows)).toMatchObject({
    'Copper ore': expect.stringMatching(/^\d+ t$/),
    'Fed by': 'Jaw crusher',
    Feeds: 'Nothing',
  });
});

test('rock slides along a belt between ticks, and the belt is heard only while it runs', async () => {
  const { game, ui, unit, fill } = await player(LINE);
  const load = new Load();
  const ear = { centre: [0, 0], scale: 24, size: [960, 480] };
  const headAfter = (ms) => {
    const [stock, places] = [stockOf(ui.mine, unit('Belt')), []];
    load.follow(stock, ms);
    load.eachLump(ui.mine.content.geology, unit('Belt'), stock, 25, 0.3, (along) => places.push(along));
    return places[0];
  };
  ui.clock.paused = false;
  await fill('Hopper', 100_000);
  expect(ambience(ui, ear, false).belts.level).toBe(0);
  stockOf(ui.mine, unit('Jaw crusher')).tended = 1000;
  await game.must('tick 5');
  const start = headAfter(0);
  await game.must('tick 1');
  const moved = [0, 400, 600, 5000].map((ms) => Math.round(100 * (headAfter(ms) - start)) / 100);
  expect(moved).toEqual([0, 1, 2.5, 2.5]);
  expect(ambience(ui, ear, false).belts.level).toBeGreaterThan(0.5);
});

test("a mill's recipe gives what a tonne is worth before and after", async () => {
  const { geology, plant } = (await play(SITE)).mine.content;
  const { share, into } = plant.machines.mill.recipe['lean-copper'];
  const [lean, made] = [geology.rocks['lean-copper'], geology.rocks[into]];
  const after = ((share * made.density * made.price) / lean.density).toFixed(2).replace('.00', '');
  expect(recipeRows(geology, plant.machines.mill)[0]).toEqual([
    lean.name,
    `$${lean.price} → $${after}`,
    made.colour,
  ]);
});

test.each(['on', 'off'])(
  'with plant %s, a blueprint of plant is listed just when it can be placed',
  async (state) => {
    const game = await play(`new flat size:64 crew:none mining:full cash:100000\nallow plant ${state}`);
    expect(isOffered(game.mine, piecesNamed(game.mine, 'small-mill'))).toBe(state === 'on');
    expect((await game.run('place small-mill at:-10,-10')).ok).toBe(state === 'on');
  },
);
