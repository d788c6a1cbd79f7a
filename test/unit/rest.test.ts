import { expect, test } from 'vitest';
import { purposeOf } from '../../src/core/features/camp/purposes.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { adviceOnSleep } from '../../src/hud/features/camp/advice.ts';
import { poseOf } from '../../src/tools/features/crew/pose.ts';
import { play } from '../support/play.ts';

type Game = Awaited<ReturnType<typeof play>>;

const SIMPLE = 'new flat size:128 crew:none build:instant cash:1000000';
const FULL = `${SIMPLE} mining:full`;
const BARE = 'room rect:4,-12;12,-6\nplace bunk at:4,-12';
const COMFORTS = 'place lamp at:7,-12\nplace locker at:8,-12\nplace sofa at:10,-12\nplace rug at:9,-10';
const SLAB = 'floor rect:4,-12;12,-6\nplace bunk at:4,-12';

const roomAt = async (game: Game, at = '5,-9') => (await game.must(`rooms at:${at}`)).rooms[0];
const lacksOf = ({ lacks }): string[] => lacks.map(({ what }) => what);

/** A builder at the end of a first shift, in a camp. */
async function evening(camp: string, site = FULL): Promise<Game> {
  const game = await play(`${site}\n${camp}\nhire builder`);
  game.world.step = 8990;
  game.world.agents[0].person.tired = 899;
  return game;
}

test('a room says what it lacks, and gains just the points that it said', async () => {
  const game = await play(`${FULL}\n${BARE}`);
  let room = await roomAt(game);
  expect(room).toMatchObject({ kind: 'bunkroom', beds: 1, rating: 40 });
  expect(lacksOf(room)).toEqual(['Light', 'Storage', 'Seating', 'Decor']);
  for (const line of COMFORTS.split('\n')) {
    const promised = room.rating + room.lacks[0].points;
    await game.must(line);
    room = await roomAt(game);
    expect(room.rating).toBe(promised);
  }
  expect((await game.must('rooms at:5,-9')).message).toBe(
    'Bunkroom: excellent, 100%. A shift is slept off in 0:45, and the next is 22% faster.',
  );
});

test('a room is named for what stands in it, and only built furniture counts', async () => {
  const kinds = [];
  for (const object of ['bunk', 'counter', 'stove', 'lathe', 'sofa', 'shelves', 'hazard'])
    kinds.push((await roomAt(await play(`${FULL}\nroom rect:4,-12;12,-6\nplace ${object} at:4,-12`))).kind);
  expect(kinds).toEqual(['bunkroom', 'canteen', 'canteen', 'workshop', 'lounge', 'store', 'empty']);
  expect((await roomAt(await play(`${FULL}\n${BARE}\nlevel build:crew\n${COMFORTS}`))).rating).toBe(40);
});

test('neither a huge box nor fifty lamps make a good room', { tags: 'long' }, async () => {
  const box = await play(`${FULL}\nroom rect:4,-60;60,-6\nplace bunk at:4,-12`);
  expect((await roomAt(box)).rating).toBe(40);
  await box.must('place_row bunk from:4,-20 to:58,-20');
  expect(await roomAt(box)).toMatchObject({ beds: 29, rating: 20 });
  expect(lacksOf(await roomAt(box))[0]).toBe('Privacy');
  const lamps = await play(`${FULL}\nroom rect:4,-12;9,-9\nplace bunk at:4,-12\nplace lamp at:8.5,-9.5`);
  expect((await roomAt(lamps, '5,-10')).rating).toBe(55);
  for (let y = -12; y < -9; y += 0.5) await lamps.must(`place_row lamp from:4,${y} to:8,${y}`);
  expect((await roomAt(lamps, '5,-10')).rating).toBeLessThan(55);
});

test.each([
  ['place crusher at:14,-14', 'Quiet', /crusher, 9 m away/],
  ['drill rect:16,-14;22,-8', 'Quiet', /blasting/],
  ['level build:crew\npit rect:16,-40;56,0 depth:5', 'Quiet', /the pit, 11 m away/],
  ['place stove at:4,-8', 'Peace', /stove/],
  ['place lathe at:4,-8', 'Peace', /lathe/],
])('"%s" spoils a bunkroom until it is undone', async (line, what, cure) => {
  const game = await play(`${FULL}\n${BARE}\n${COMFORTS}\n${line}`);
  const { rating, lacks } = await roomAt(game);
  expect(lacks).toEqual([{ what, cure: expect.stringMatching(cure), points: 100 - rating }]);
  expect(rating).toBeLessThanOrEqual(70);
  await game.must('undo');
  expect((await roomAt(game)).rating).toBe(100);
});

test('a plant beyond earshot takes nothing', async () => {
  expect((await roomAt(await play(`${FULL}\n${BARE}\n${COMFORTS}\nplace crusher at:30,-14`))).rating).toBe(
    100,
  );
});

test('a room that rock closes is open once the rock has gone', async () => {
  const game = await play(
    `${FULL}\nterrain rect:12,-14;14,-4 height:3\nfloor rect:4,-12;12,-6 z:0\nwall from:4,-12 to:12,-12 z:0\nwall from:4,-12 to:4,-6 z:0\nwall from:4,-6 to:12,-6 z:0`,
  );
  expect(lacksOf(await roomAt(game))).toEqual(['A way in']);
  expect(
    (await game.must('terrain rect:13,-14;14,-4 height:0\nterrain rect:12,-14;13,-4 height:0\nrooms')).count,
  ).toBe(0);
});

test('the better the room, the sooner someone is up and the faster they go', { tags: 'long' }, async () => {
  const mornings = [];
  for (const camp of [SLAB, BARE, `${BARE}\n${COMFORTS}`]) {
    const game = await evening(camp);
    const [builder] = game.world.agents;
    advance(game.mine, 200);
    while (builder.task?.kind === 'sleep') advance(game.mine, 10);
    mornings.push({ up: game.world.step / 10, slept: builder.person.slept, pace: builder.pace });
    advance(game.mine, 11_990 - game.world.step);
    expect(builder.task.kind).toBe('park');
  }
  expect(mornings.map(({ slept, pace }) => [slept, pace])).toEqual([
    [0, 103],
    [40, 112],
    [100, 125],
  ]);
  expect(mornings[0].up - mornings[2].up).toBeGreaterThan(140);
});

test('under the simple rules every bed is alike, and people stay in it until their shift', async () => {
  for (const camp of [SLAB, `${BARE}\n${COMFORTS}\nplace lathe at:4,-8`]) {
    const game = await evening(camp, SIMPLE);
    expect((await game.must('tick 295\ncrew')).crew).toMatchObject([
      { task: 'sleep', slept: null, pace: 103 },
    ]);
    expect((await game.must('rooms')).rooms.filter(({ rating }) => rating !== null)).toEqual([]);
  }
});

test('people walk past a bad bed to a good one, and a save in their sleep changes nothing', async () => {
  const game = await evening(`${BARE}\n${COMFORTS}\nfloor rect:-4,2;0,5\nplace bunk at:-4,2`);
  await game.must('tick 25\nsave night');
  const { hash } = await game.must('tick 100\nstatus');
  expect(game.world.agents[0].person.slept).toBe(100);
  expect((await game.must('load night\ntick 100\nstatus')).hash).toBe(hash);
});

test('what good sleep gives is gone once someone is worn out', async () => {
  const game = await evening(`${BARE}\n${COMFORTS}`);
  expect((await game.must('tick 100\ndemolish id:2\ntick 3700\ncrew')).crew[0].pace).toBe(67);
});

test('a meal in the open leaves morale lower than one in a canteen', async () => {
  const spirits = [];
  for (const camp of ['floor rect:4,-12;12,-6\nplace counter at:5,-11', 'place canteen at:4,-16']) {
    const game = await evening(camp);
    game.world.agents[0].person.morale = 90;
    spirits.push((await game.must('tick 40\ncrew')).crew[0].morale);
  }
  expect(spirits).toEqual([70, 95]);
});

test('the morning after a bad night, the advice says why', { tags: 'long' }, async () => {
  const texts = [];
  for (const camp of [SLAB, BARE, `${BARE}\n${COMFORTS}`]) {
    const game = await evening(camp);
    await game.must('tick 220');
    texts.push(adviceOnSleep(game.mine)?.text);
  }
  expect(texts).toEqual([
    '1 of the crew slept badly. Beds in the open need a room round them.',
    '1 of the crew slept badly. The bunkroom lacks light. Add lamp ×1.',
    undefined,
  ]);
});

test('benches in a room speed up as many machines as they can service', async () => {
  const paceWith = async (camp: string, site = FULL): Promise<number> =>
    (await play(`${site}\n${camp}\n${'hire hauler-t1\n'.repeat(5)}tick 2`)).world.agents[0].pace;
  expect(await paceWith('place workshop at:10,-20')).toBe(105);
  expect(await paceWith('room rect:10,-20;16,-14\nplace workbench at:10,-20')).toBe(102);
  expect(await paceWith('floor rect:10,-20;16,-14\nplace lathe at:10,-20')).toBe(100);
  expect(await paceWith('room rect:10,-20;16,-14 door:none\nplace lathe at:10,-20')).toBe(100);
  expect(await paceWith('place workshop at:10,-20', SIMPLE)).toBe(100);
});

test.each([0, 90, 180, 270])('two people sit on a sofa that is turned by %i', async (rot) => {
  const game = await play(
    `${FULL}\nfloor rect:4,4;12,12\nplace sofa at:7,7 rot:${rot}\nhire builder\nhire builder\ntick 15`,
  );
  const { x0, y0, x1, y1 } = game.world.pieces.at(-1).rect;
  const poses = game.world.agents.map((agent) => poseOf(game.mine, agent));
  expect(poses.filter(([x, y]) => x > x0 && x < x1 && y > y0 && y < y1)).toHaveLength(2);
});

test('under the full rules only paint is for looks', async () => {
  const { mine } = await play(FULL);
  const sold = Object.keys(SHIPPED_CONTENT.objects).filter((id) => SHIPPED_CONTENT.objects[id].price);
  expect(sold.filter((id) => !purposeOf(mine, id))).toEqual(['hazard']);
});
