import { expect, test } from 'vitest';
import { finish } from '../../src/core/base/resumable.ts';
import { verdictsOf } from '../../src/core/doctor/verdicts.ts';
import { notices } from '../../src/core/jobs/notices.ts';
import { Outline } from '../../src/core/terrain/outline.ts';
import { adviceFor } from '../../src/hud/alerts/advice.ts';
import { actionsOf } from '../../src/hud/bars/actions.ts';
import { describeSubject } from '../../src/hud/inspector/describe.ts';
import { PitTool } from '../../src/tools/features/pits/pit-tool.ts';
import { PushbackTool } from '../../src/tools/features/pits/pushback-tool.ts';
import { sketchOfCrest } from '../../src/tools/features/plans/sketch.ts';
import { CoreTool } from '../../src/tools/features/prospecting/core-tool.ts';
import { RampTool } from '../../src/tools/features/ramps/ramp-tool.ts';
import { TipTool } from '../../src/tools/features/tips/tip-tool.ts';
import { BoltTool } from '../../src/tools/features/walls/bolt-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { subjectOf } from '../../src/tools/play/selection.ts';
import { play } from '../support/play.ts';

const SITE = 'new flat size:128 mining:full cash:500000';
const PIT = 'pit rect:-17,10;17,44 round depth:10';
const STAMPED = `${SITE} build:instant\nedit\npit rect:-24,10;24,58 round depth:15`;

/** A player at a game. Each of their gestures takes a frame. */
async function player(script) {
  const game = await play(script);
  const ui = new Play(game.mine);
  const inAFrame =
    (gesture) =>
    (...args) => {
      gesture(...args);
      ui.workSlice();
    };
  const handle = (kind, [x, y]) => {
    const miss = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
    return ui.hand.ghost.handles.filter((each) => each.kind === kind).sort((a, b) => miss(a) - miss(b))[0];
  };
  const stepper = (name) => ui.hand.tool.steppers(ui.mine).find(({ label }) => label === name);
  const form = (name) => ui.hand.tool.forms().find(({ label }) => label === name);
  return {
    game,
    ui,
    hand: ui.hand,
    tap: inAFrame((...at) => ui.pointer.tap(at, 0.5)),
    handle,
    /** A drag, and then frames enough for its picture to catch up. */
    pull(kind, near, by) {
      ui.update(() => handle(kind, near).drag(by));
      for (let frame = 0; frame < 300; frame++) ui.workSlice();
    },
    step: inAFrame((name, by) => ui.update(() => stepper(name).step(by))),
    choose: inAFrame((name) => ui.update(form(name).choose)),
    selected: () => subjectOf(ui.mine, ui.inspection.selection),
  };
}

test.each([1, 2, 3])(
  'on seed %i, a tap on the ore gives a pit that leaves a career the price of a crusher',
  async (seed) => {
    const { game, ui, hand, tap } = await player(`new generated seed:${seed} career:on`);
    hand.use(new PitTool(ui));
    tap(...game.world.terrain.lode);
    const { outcome, section } = hand.ghost;
    const { rocks } = game.mine.content.geology;
    expect(
      section.columns.some(({ beds, planned }) =>
        beds.some(({ rock, top }) => rocks[rock]?.price > 0 && top > planned),
      ),
    ).toBe(true);
    hand.confirm();
    expect(game.world.pits).toHaveLength(1);
    expect(game.world.cash).toBe(game.mine.content.rules.startingCash - outcome.cost);
    expect(game.world.cash).toBeGreaterThan(game.mine.content.blueprints.crusher.price + 2000);
  },
);

test("handles move a side, a corner, the whole outline and the road's mouth", async () => {
  const { ui, hand, tap, pull } = await player(SITE);
  hand.use(new PitTool(ui));
  tap(0, 30);
  pull('side', [17, 30], [6, 3]);
  expect(hand.ghost.rect).toEqual({ x0: -17, y0: 13, x1: 23, y1: 47 });
  pull('corner', [-17, 47], [-2, 4]);
  pull('whole', [0, 30], [5, -1]);
  expect(hand.ghost.rect).toEqual({ x0: -14, y0: 12, x1: 28, y1: 50 });
  const mouth = () => hand.ghost.outcome.design.road.path[0];
  expect(mouth()[1]).toBeLessThan(20);
  pull('mouth', [0, 0], [0, 46]);
  expect(mouth()[1]).toBeGreaterThan(44);
});

test('during a drag the outline moves at once, and the picture follows without holding it up', async () => {
  const { ui, hand, tap, handle, pull } = await player(SITE);
  hand.use(new PitTool(ui));
  tap(0, 30);
  const { picture } = hand.ghost.shape;
  ui.update(() => handle('side', [17, 30]).drag([20, 0]));
  expect([hand.ghost.rect.x1, hand.ghost.shape.picture === picture]).toEqual([37, true]);
  pull('side', [37, 30], [4, 0]);
  expect(hand.ghost.shape.picture.design.rect.x1).toBe(picture.design.rect.x1 + 24);
});

test('a pit is planned again only after a change, and once in a frame; a yes gives it as it last was', async () => {
  const { game, ui, hand, tap } = await player(SITE);
  hand.use(new PitTool(ui));
  tap(0, 30);
  const picture = () => hand.ghost.shape.picture;
  const first = picture();
  await game.must('tick 2');
  ui.update();
  expect(picture()).toBe(first);
  hand.nudge([1, 0]);
  const second = picture();
  hand.nudge([1, 0]);
  expect([second === first, picture() === second, hand.ghost.rect.x0]).toEqual([false, true, -15]);
  ui.workSlice();
  expect(picture().design.rect.x0).toBe(first.design.rect.x0 + 2);
  ui.workSlice();
  hand.nudge([1, 0]);
  hand.nudge([1, 0]);
  hand.confirm();
  expect(new Outline(game.world.pits[0].crest).rect.x0).toBe(-13);
});

test('an outline that is too small shows the pit that it has room for, and can be widened to the depth', {
  tags: 'long',
}, async () => {
  const { game, ui, hand, tap, step } = await player(SITE);
  hand.use(new PitTool(ui));
  tap(0, 30);
  step('Depth', 1);
  step('Depth', 1);
  const { shortfall, args, outcome } = hand.ghost;
  expect(shortfall.message).toContain(`room to go down ${args.depth} m, not 20 m`);
  expect(outcome.design.levels.at(-1)).toBe(-1000 * args.depth);
  ui.update(hand.tool.remedy().choose);
  while (hand.tool.isShaping) ui.workSlice();
  expect([hand.ghost.shortfall, hand.tool.remedy()]).toEqual([undefined, undefined]);
  hand.confirm();
  expect(game.world.pits[0].levels.at(-1)).toBe(-20_000);
});

test('a pushback is widened away from a tip that is in its way', { tags: 'long' }, async () => {
  const { game, ui, hand } = await player(
    `${SITE}\npit rect:-17,7;17,41 round depth:10\ntip rect:-50,5;-19,45`,
  );
  hand.use(new PushbackTool(ui, game.world.pits[0], 1));
  while (hand.tool.isShaping) ui.workSlice();
  hand.confirm();
  expect(game.world.pits[0].levels.at(-1)).toBe(-15_000);
});

test('an outline is tapped corner by corner, and one that crosses itself is marked where it does', async () => {
  const { game, ui, hand, tap, choose } = await player(SITE);
  hand.use(new PitTool(ui));
  choose('Outline');
  tap(-20, 10);
  tap(20, 10);
  expect(hand.ghost.outcome.code).toBe('unfinished');
  tap(-20, 50);
  tap(20, 50);
  expect(hand.ghost.outcome).toMatchObject({
    code: 'crossing',
    where: { x0: expect.closeTo(-1, -0.5), y0: expect.closeTo(29, -0.5) },
  });
  hand.undo();
  hand.undo();
  tap(22, 48);
  tap(-18, 50);
  hand.confirm();
  expect(game.world.pits[0].crest).toEqual([
    [-20, 10],
    [20, 10],
    [22, 48],
    [-18, 50],
  ]);
});

test('a round crest that is pulled to one side, again and again, still takes in all of the last', async () => {
  let { crest } = (await play(`${SITE}\n${PIT}`)).world.pits[0];
  for (const [side, by] of [
    [4, [30, 0]],
    [6, [0, 25]],
    [0, [-9, -14]],
    [3, [8, 0]],
  ]) {
    const [before, after] = [
      new Outline(crest),
      new Outline(sketchOfCrest(crest).grips[side].pulled(by).corners),
    ];
    const isNear = (x, y) => after.find({ x0: x - 1, y0: y - 1, x1: x + 2, y1: y + 2 });
    expect(before.find(before.rect, (x, y) => !isNear(x, y))).toBeUndefined();
    crest = after.corners;
  }
  expect(new Outline(crest).rect).toEqual({ x0: -26, y0: -4, x1: 47, y1: 69 });
});

test('a pushback shows only what it adds to the plan', async () => {
  const { game, ui, hand, pull, step } = await player(`${SITE}\n${PIT}`);
  const [{ waste }] = (await game.must('plans')).pits;
  hand.use(new PushbackTool(ui, game.world.pits[0]));
  hand.stage();
  expect(hand.ghost.outcome.code).toBe('unfinished');
  pull('side', [17, 27], [16, 0]);
  step('Size', 1);
  expect(hand.ghost.rect).toEqual({ x0: -19, y0: 8, x1: 35, y1: 46 });
  const extra = hand.ghost.outcome.waste - waste;
  expect(hand.ghost.figures).toContainEqual(['Waste', `+${extra.toLocaleString('en-US')} t`]);
  hand.confirm();
  expect((await game.must('plans')).pits).toMatchObject([{ waste: waste + extra }]);
});

test('the editor cuts a pit at once, unless it is left for the crew', async () => {
  const { game, ui, hand, tap } = await player(`${SITE}\nedit`);
  for (const [x, isLater] of [
    [-30, false],
    [30, true],
  ]) {
    hand.use(new PitTool(ui));
    tap(x, 30);
    if (isLater) ui.update(hand.tool.choices(ui.mine)[0].choose);
    hand.confirm();
  }
  expect(game.world.pits.map(({ state }) => state)).toEqual(['done', 'mining']);
});

test("a tip's ghost holds what the tip does", async () => {
  const { game, ui, hand, tap, selected } = await player(SITE);
  hand.use(new TipTool(ui));
  tap(0, 28);
  const figures = Object.fromEntries(hand.ghost.figures);
  expect(figures.Buries).toMatch(/\d t of ore$/);
  hand.confirm();
  tap(10, 30);
  expect(describeSubject(game.mine, selected()).rows).toContainEqual(['Room left', figures.Holds]);
});

test("a tap on the crew's shot selects its pit, and a second the ground", async () => {
  const { game, tap, selected } = await player(`${SITE}\n${PIT}\ntick 2`);
  const [x, y] = game.world.patterns[0].shot.cells.at(-1);
  tap(x + 0.5, y + 0.5);
  expect(selected().pit).toBe(game.world.pits[0]);
  tap(x + 0.5, y + 0.5);
  expect(selected().at).toEqual([x, y]);
});

test("a pit's road is described as a curve, and offers no change to its line", async () => {
  const { game, tap, selected } = await player(STAMPED);
  const [x, y] = game.world.pits[0].road.curve[20];
  tap(x / 1000, y / 1000);
  const { rows, offers } = describeSubject(game.mine, selected());
  expect(rows).toContainEqual(['Line', 'Curved']);
  expect(offers.map(([label]) => label)).toEqual(['Widen to 7 m', 'Regrade', 'Down only', 'Up only']);
});

test('a deep ramp says what it blasts, and only the full rules offer to extend one', async () => {
  const seen = async (rules) => {
    const { game, ui, hand, tap, step, selected } = await player(
      `new flat size:96 mining:${rules} build:instant cash:90000`,
    );
    hand.use(new RampTool(ui));
    tap(-30, 20);
    tap(0, 20);
    step('Depth', 1);
    step('Depth', 1);
    const { facts } = hand.ghost;
    hand.confirm();
    tap(-25, 20.5);
    return [...facts, ...describeSubject(game.mine, selected()).offers.map(([label]) => label)].join('\n');
  };
  expect(await seen('full')).toMatch(/Blasts \d+ m³.*Extend one bench/s);
  expect(await seen('simple')).not.toMatch(/last|Extend/);
});

test('the bolts take the size of a crack that is tapped, and mark what they would not hold', async () => {
  const { game, ui, hand, tap, selected } = await player(
    `${SITE}\nterrain rect:-10,12;10,30 height:-14\ntick 2`,
  );
  const [crack] = game.world.walls.cracks;
  tap(0, 11);
  expect(selected().crack).toBe(crack);
  hand.use(new BoltTool(ui));
  tap(0, 11);
  expect(hand.ghost.rect).toEqual(crack.rect);
  expect(hand.ghost.failing).toContainEqual([0, 11]);
  tap(40, -20);
  expect([hand.ghost.outcome.area, hand.ghost.failing]).toEqual([144, []]);
});

test('the build bar has the pit first and no dump, and spares Drill or Blast on a phone', async () => {
  const { game, ui } = await player(SITE);
  const onAPhone = () =>
    actionsOf(ui)
      .flatMap(({ id, isSpare }) => (isSpare ? [] : [id]))
      .join(' ');
  expect(onAPhone()).toBe('pit drill ramp plant tip build crew claim');
  await game.must(`${PIT}\ntick 2`);
  expect(onAPhone()).toMatch(/^pit drill/);
  await game.must('drill rect:30,0;36,6');
  expect(onAPhone()).toMatch(/^pit blast ramp/);
  const simple = actionsOf((await player('new flat size:32')).ui);
  expect(simple.map(({ id }) => id).join(' ')).toBe('drill blast ramp crusher dump build crew claim');
});

test('the advice leads to a pit, a crusher and a tip, and leaves the shots to the crew', {
  tags: 'long',
}, async () => {
  const game = await play(SITE);
  const after = async (lines) => {
    await game.must(lines);
    return adviceFor(game.mine, notices(game.mine), finish(verdictsOf(game.mine)));
  };
  expect((await after('')).action).toBe('pit');
  expect((await after(PIT)).action).toBe('crusher');
  expect((await after('place crusher at:-16,-6')).action).toBe('tip');
  await game.must('tip rect:24,0;56,32');
  for (let n = 0; n < 8; n++)
    expect((await after('tick 10')).text).toMatch(/^The crew is mining pit \d+: bench 1 of 2/);
});

test('the advice asks for no tip where there is no waste, and for no beds while some are being built', async () => {
  const pitIn = (rock) =>
    play(
      `${SITE}\nedit\npaint ${rock} rect:-20,6;20,48\nplay\nplace crusher at:-16,-6\npit rect:-17,10;17,44 round depth:5`,
    );
  expect(adviceFor((await pitIn('shale')).mine, [], []).action).toBe('tip');
  const game = await pitIn('copper');
  const advice = () => adviceFor(game.mine, [], []);
  expect((await game.must('plans')).pits[0].waste).toBe(0);
  expect(advice().text).toMatch(/^The crew is mining/);

  game.world.agents.find(({ person }) => person).person.tired = 1e6;
  expect(advice()).toMatchObject({
    text: expect.stringContaining('1 of the crew is overtired'),
    action: 'build',
  });
  await game.must('place bunkhouse at:30,-20');
  expect(advice()).toEqual({ text: expect.stringContaining('still being built'), at: expect.anything() });
});

test('a tap gives the depth that its outline has room for, and warns only once more is asked for', async () => {
  const { game, ui, hand, tap, step } = await player(SITE);
  const depth = () => hand.tool.steppers(ui.mine)[0].value;
  hand.use(new PitTool(ui));
  ui.update(() => hand.stretch([-12, 18], [12, 42]));
  ui.workSlice();
  expect([depth(), hand.ghost.shortfall, hand.tool.remedy()]).toEqual(['5 m', undefined, undefined]);
  step('Depth', 1);
  expect([depth(), hand.ghost.shortfall.instead, hand.tool.remedy().label]).toEqual(['10 m', '5 m', 'Widen']);
  step('Depth', -1);
  tap(0, 30);
  hand.confirm();
  expect(game.world.pits[0].levels).toEqual([-5000]);
});

test('an outline that is being widened says so, and cannot be ordered until it has room', async () => {
  const { game, ui, hand, step } = await player(SITE);
  hand.use(new PitTool(ui));
  ui.update(() => hand.stretch([-12, 18], [12, 42]));
  ui.workSlice();
  step('Depth', 1);
  ui.update(hand.tool.remedy().choose);
  ui.workSlice();
  expect([hand.ghost.outcome.message, hand.tool.remedy()]).toEqual(['Widening…', undefined]);
  hand.confirm();
  expect(game.world.pits).toEqual([]);
  while (hand.tool.isShaping) ui.workSlice();
  hand.confirm();
  expect(game.world.pits[0].levels).toEqual([-5000, -10_000]);
});

test('a tip over barren ground is not said to bury ore', async () => {
  const { game } = await player(SITE);
  const { buries, message } = await game.must('tip rect:20,-60;36,-44');
  expect([buries, message]).toEqual([0, expect.stringMatching(/room for [\d,]+ t, for \$/)]);
});

test("a tip's ghost says how much of the planned waste has no room yet", async () => {
  const { game, ui, hand, tap } = await player(`${SITE}\npit rect:-24,10;24,58 round depth:15`);
  const needed = (x) => {
    hand.use(new TipTool(ui));
    tap(x, -25);
    return Number(Object.fromEntries(hand.ghost.figures).Needed.replace(/\D/g, ''));
  };
  const [{ waste }] = (await game.must('plans')).pits;
  const first = needed(-30);
  expect(first / waste).toBeCloseTo(1, 0.5);
  hand.confirm();
  const [{ capacity }] = (await game.must('plans')).tips;
  expect(Math.abs(first - capacity - needed(30))).toBeLessThanOrEqual(1);
});

test('a tip that only fills a hollow has the height of its fill', async () => {
  const { ui, hand } = await player(`${SITE}\nterrain rect:21,21;29,29 height:-0.4`);
  hand.use(new TipTool(ui));
  ui.update(() => hand.stretch([20, 20], [29, 29]));
  expect(hand.ghost.shape.picture.road).toBe(null);
  expect(hand.ghost.figures).toContainEqual(['Height', '0.4 m']);
});

test("a core's ring follows the mouse until it is put down, and the tool stays in hand for the next", async () => {
  const { game, hand, tap } = await player(`${SITE} hidden:on`);
  hand.use(new CoreTool(game.mine));
  hand.hover([4, 20]);
  expect([hand.ghost.args.at, hand.staged]).toEqual([[4, 20], false]);
  for (const x of [10, 30]) {
    tap(x, 20);
    hand.hover([0, 0]);
    hand.confirm();
  }
  expect(game.world.prospect.cores.map(({ at }) => at)).toEqual([
    [10, 20],
    [30, 20],
  ]);
});

test('running until something needs the player goes on until the cores are drilled', async () => {
  const game = await play(`${SITE} hidden:on\ncore at:10,20 depth:10`);
  expect((await game.must('tick 300 until:alert')).stopped).toBe('The crew has nothing left to do.');
  expect(game.world.prospect.cores[0].left).toBe(0);
});

test("a cell's rows account for every metre under it", async () => {
  const { game, tap, selected } = await player(`${SITE} hidden:on build:instant\ncore at:0,20`);
  tap(0.5, 20.5);
  const spans = describeSubject(game.mine, selected())
    .rows.map(([, value]) => /^([\d.]+)–([\d.]+) m down$/.exec(value))
    .filter(Boolean);
  expect(spans.map(([, from]) => from)).toEqual(['0.0', ...spans.slice(0, -1).map(([, , to]) => to)]);
  expect(spans.at(-1)[2]).toBe('50.0');
});

test('a career is told to plan on while its last pit is still being hauled', async () => {
  const game = await play(
    'new flat size:96 career:on\nplace crusher at:-16,-6\ntip rect:16,0;46,32\npit rect:-12,12;12,36 round depth:5',
  );
  for (let n = 0; n < 200 && game.world.pits[0].state === 'mining'; n++) await game.must('tick 5');
  expect(adviceFor(game.mine, notices(game.mine), []).text).toMatch(
    /is all blasted\. Select it to drill a core/,
  );
});

test('a ghost that takes some frames to plan is brought into the open once its panel has its figures', async () => {
  const { ui, hand } = await player(SITE);
  Object.defineProperty(ui.jobs, 'isDeferred', { value: true });
  const seen = [];
  ui.listen(({ kind }) => kind === 'placed' && seen.push(hand.ghost.figures !== undefined));
  hand.use(new TipTool(ui));
  hand.point([0, 28], true);
  hand.settle();
  while (!hand.ghost.figures) ui.workSlice();
  expect(seen).toEqual([true]);
});

test('a tip that holds too little widens until it has room, and stops short of the pit', async () => {
  const { game, ui, hand, tap } = await player(`${SITE}\npit rect:-30,0;30,60 round depth:15`);
  hand.use(new TipTool(ui));
  tap(0, -26);
  const figure = (name) => Number(new Map(hand.ghost.figures).get(name).replace(/\D/g, ''));
  expect(figure('Holds')).toBeLessThan(figure('Needed'));
  ui.update(hand.tool.remedy().choose);
  do ui.workSlice();
  while (hand.tool.isShaping);
  expect(hand.tool.remedy()).toBeUndefined();
  expect(figure('Holds') / figure('Needed')).toSatisfy((share) => share >= 1 && share < 1.15);
  hand.confirm();
  expect(game.world.tips).toHaveLength(1);
});

test('deepening a pit by a bench opens on an outline that has room for it', async () => {
  const { game, ui, hand } = await player(`${SITE}\n${PIT}`);
  const [pit] = game.world.pits;
  expect((await game.run(`pushback id:${pit.id} depth:15 preview`)).ok).toBe(false);
  hand.use(new PushbackTool(ui, pit, 1));
  hand.stage();
  do ui.workSlice();
  while (hand.tool.isShaping);
  hand.confirm();
  expect(game.world.pits[0].levels).toEqual([-5000, -10_000, -15_000]);
});

test("a crusher's card says whether it is working", async () => {
  const { game } = await player(`${SITE} build:instant\nplace crusher at:-20,-20`);
  const [building] = game.world.buildings;
  const state = () => new Map(describeSubject(game.mine, { kind: 'building', building }).rows).get('State');
  expect(state()).toBe('Waiting for a load');
  building.busyTo = game.world.step + 115;
  expect(state()).toBe('Working, with 12 s of loads in hand');
});
