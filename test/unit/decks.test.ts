import { describe, expect, test } from 'vitest';
import { EMPTY, play } from '../support/play.ts';

const SLAB = `${EMPTY}\nfloor rect:0,0;8,6 z:0`;
const route = (game, ends) => game.must(`route ${ends}`);
const fits = async (game, sweep) => (await game.must(`fit ${sweep}`)).fits;

describe('placing', () => {
  test('floors are on the grid, never overlap, and keep 2 m apart', async () => {
    const game = await play(SLAB);
    await game.refuses('floor rect:0,0;2.25,2 z:3', 'off_grid', /2.25/);
    await game.refuses('floor rect:0,0;2,2 z:2.2', 'off_grid');
    await game.refuses('floor rect:7.5,5.5;9,9 z:0', 'overlap', /floor 1 at \(7.5, 5.5\)/);
    await game.refuses('floor rect:7.5,0;9,2 z:1.5', 'deck_clearance', /floor 1/);
    await game.refuses('floor rect:20,0;40,2 z:0', 'outside_area');
    await game.refuses('floor rect:-900000,0;900000,900000 z:0', 'outside_area');
    await game.refuses('floor rect:10,10;12,12 z:-3', 'in_rock');
    await game.must('floor rect:7.5,0;9,2 z:2\nfloor rect:8,2;10,4 z:0.5');
    expect(await game.must('floor rect:0,0;8,8 z:0 fill finish:tiles')).toMatchObject({ cost: 160 });
  });

  test('an object needs floor under all of its mask, and only its mask takes room', async () => {
    const game = await play(`${SLAB}\nplace corner-counter at:1,1 z:0\nwall from:5,0 to:5,6 z:0`);
    await game.refuses('place table at:7.5,0 z:0', 'no_floor', /at \(8, 0\)/);
    await game.refuses('place table at:1,1 z:2.5', 'no_floor');
    await game.refuses('place table at:1,1.5 z:0', 'overlap', /corner counter 2 at \(1, 1.5\)/);
    await game.refuses('place table at:4.5,2 z:0', 'overlap', /wall 3/);
    await game.refuses('place table at:3.1,2 z:0', 'off_grid');
    await game.refuses('place tip at:0,0', 'bad_argument', /table/);
    await game.must('place table at:1.5,1.5 z:0\nplace table at:4,2\nplace TABLE at:5,2');
    await game.refuses('wall from:2,0 to:2,3 z:0', 'overlap', /counter/);
  });

  test('walls stack in half metres, and a door takes their place and keeps its swing clear', async () => {
    const game = await play(
      `${SLAB}\nwall from:0,0 to:8,0 z:0 height:1\nwall from:0,0 to:8,0 z:1 height:1.5`,
    );
    await game.refuses('wall from:7.5,0 to:9,0 z:2', 'overlap', /wall 3/);
    await game.refuses('wall from:0,0 to:3,3 z:0', 'bad_shape', /aslant/);
    await game.refuses('door from:2,0 to:4,0 z:0', 'bad_shape', /1 m wide/);
    await game.refuses('door from:2,0 to:3,0 z:0 style:double', 'no_floor');
    await game.must('door from:3,0 to:2,0 z:0');
    await game.refuses('place table at:2,0.5 z:0', 'overlap', /swing of door 4/);
    await game.refuses('door from:2.5,0 to:3.5,0 z:0', 'overlap');
    await game.must('place table at:5,0 z:0');
    await game.refuses('door from:5,0 to:6,0 z:0', 'overlap', /swing overlaps table/);
    await game.must('door from:5,0 to:6,0 z:0 style:sliding');
    expect((await route(game, 'from:2.25,-0.25 to:2.25,0.25')).cost).toBe(0.5);
  });

  test('stairs and lifts reserve their landings and shafts, and cut the decks that they reach', async () => {
    const game = await play(
      `${SLAB}\nfloor rect:0,0;8,6 z:2.5\nstairs at:1,0 z:0 to:2.5\nlift at:6,4 z:0 to:2.5`,
    );
    await game.refuses('place table at:0,0 z:0', 'overlap', /landing of stairs 3/);
    await game.refuses('place table at:3.5,0 z:2.5', 'overlap', /landing of stairs 3/);
    await game.refuses('place crate at:6,4 z:2.5', 'overlap', /hoist 4/);
    await game.refuses('stairs at:1,3 z:0 to:5', 'overlap', /floor 2/);
    await game.refuses('stairs at:20,3 z:4 to:6', 'no_floor');
    await game.refuses('stairs at:1,3 z:0 to:0.3', 'off_grid');
    await game.refuses('lift at:20,3 z:0 to:500', 'bad_shape', /100 m/);
    await game.must('place table at:2,3 z:2.5');
    await game.refuses('stairs at:1,3 z:0 to:2.5', 'overlap', /table/);
  });

  test('floor is not taken from under anything, nor rock from under a building', async () => {
    const game = await play(`${SLAB}\nplace table at:1,1\nwall from:4,0 to:4,3`);
    await game.refuses('demolish rect:1.5,1.5;3,3 only:floor', 'supports_piece', /table 2/);
    await game.refuses('demolish rect:3,0;5,1 only:floor', 'supports_piece', /wall 3/);
    await game.refuses('demolish id:1', 'supports_piece');
    await game.refuses('drill rect:2,2;8,8', 'under_building', /floor 1/);
    await game.refuses('terrain rect:2,2;3,3 height:-4', 'under_building');
    expect(await game.must('demolish rect:5,4;7,6')).toMatchObject({ cost: -8 });
    await game.refuses('place table at:5,4 z:0', 'no_floor');
  });

  test('a floor ends at rock or at the hull, and the odd cells take no objects', async () => {
    const game = await play(`${EMPTY}\nterrain rect:4,0;9,9 height:3\nhull path:-8,0;8,0;8,8;-8,4`);
    expect((await game.must('floor rect:0,0;8,2 z:0')).cost).toBe(32);
    await game.refuses('place table at:3.5,0 z:0', 'no_floor', /rock/);
    await game.must('floor rect:-8,0;0,8 z:2.5\nplace table at:-8,3 z:2.5');
    await game.refuses('place table at:-7,3.5 z:2.5', 'no_floor', /hull/);
    await game.refuses('hull path:-7.5,0;8,0;8,8;-7.5,8', 'outside_hull', /table/);
    await game.refuses('hull path:0,0;8,8;8,0;0,8', 'bad_shape');
    await game.must('hull none\nplace table at:-7,3.5 z:2.5');
  });

  test('floor that a new hull or a move uncovers is paid for', async () => {
    const game = await play(`${EMPTY}\nterrain rect:-9,0;0,9 height:3`);
    const { cost: whole } = await game.must('floor rect:0,0;8,8 z:0');
    await game.must('undo\nhull path:0,0;4,0;4,4;0,4\nfloor rect:0,0;8,8 z:0');
    const before = await game.hash();
    expect((await game.must('hull none')).cost).toBe(0.75 * whole);
    await game.must('undo');
    expect(await game.hash()).toBe(before);
    await game.must('redo\ndemolish rect:0,0;8,8');
    const { id } = await game.must('floor rect:-4,0;4,8 z:0');
    expect((await game.must(`move id:${id} at:10,0`)).cost).toBeGreaterThan(whole / 2);
  });

  test('nothing is put wholly inside the rock', async () => {
    const game = await play(`${EMPTY}\nfloor rect:0,0;4,4`);
    await game.refuses('move id:1 onto:-5', 'in_rock');
    await game.refuses('wall from:0,0 to:4,0 z:-5', 'in_rock');
  });

  test('a hull warns of the floor that it cuts away, and is not drawn in from under a person', async () => {
    const game = await play(`${EMPTY}\nfloor rect:-8,-8;8,8 z:0`);
    expect((await game.must('hull path:-8,-8;8,-8;8,6;-8,6')).warnings).toEqual([
      'It cuts away 32 m² of floor.',
    ]);
    await game.must('hire builder\nfloor rect:0,0;4,4 z:2.5');
    game.world.agents[0].at = [1250, 1250, 2500];
    await game.refuses('hull path:-8,-8;-4,-8;-4,-4', 'supports_person', /Builder/);
  });
});

describe('walking', () => {
  test('a door is open or locked by its state, and nobody stands on a table', async () => {
    const game = await play(
      `${EMPTY}\nroom rect:0.5,0.5;6,5\nplace table at:1,1\nplace stool at:3,1\nplace rug at:3,2`,
    );
    const inside = 'from:-5,-5 to:3.25,1.25';
    const { cost } = await route(game, inside);
    expect((await route(game, 'from:-5,-5 to:1.25,1.25,1')).reason).toBe('goal_blocked');
    await game.must('demolish rect:0,0;6,5 only:decoration');
    expect((await route(game, inside)).cost).toBe(cost);
    await game.must('lock id:1');
    expect((await route(game, inside)).reason).toBe('unreachable');
    await game.must('unlock id:1');
    expect((await route(game, inside)).cost).toBe(cost);
  });

  test.each([0.5, 1])('a flight %d m wide between two walls is walked like a hall', async (width) => {
    const game = await play(`${SLAB}\nfloor rect:0,0;8,6 z:2\nstairs at:2,1 z:0 to:2 width:${width}
      wall from:1,1 to:5,1 height:4\nwall from:1,${1 + width} to:5,${1 + width} height:4`);
    const { legs } = await route(game, 'from:0,1 to:7,1,2');
    expect(legs.map(({ kind }) => kind)).toEqual(['ground', 'stairs', 'ground']);
    expect((await route(game, 'from:7,1,2 to:0,1')).found).toBe(true);
  });

  test('a deck ramp climbs half a metre, which nobody can step', async () => {
    const game = await play(`${EMPTY}\nfloor rect:2,0;6,4 z:0.5`);
    expect((await route(game, 'from:-5,0 to:4,2,0.5')).found).toBe(false);
    await game.must('deck_ramp at:0,1 z:0 to:0.5');
    expect((await route(game, 'from:-5,0 to:4,2,0.5')).found).toBe(true);
  });

  test('a truck passes under a catwalk only if it fits, and only people cross it', async () => {
    const trench = `${EMPTY}\nterrain rect:-32,-32;32,-2 height:9\nterrain rect:-32,3;32,32 height:9`;
    const under = async (z, body) =>
      (await route(await play(`${trench}\nfloor rect:0,-2;1,3 z:${z}`), `from:-9,0 to:9,0 as:${body}`)).found;
    expect([
      await under(3, 't2'),
      await under(2.5, 't2'),
      await under(2, 'walker'),
      await under(1.5, 'walker'),
    ]).toEqual([true, false, true, false]);
    const game = await play(`${trench}\nfloor rect:0,-2;4,3 z:9 finish:grating`);
    expect((await route(game, 'from:2,-9 to:2,9')).cost).toBeLessThan(18.5);
    expect((await route(game, 'from:2,-9 to:2,9 as:t1')).found).toBe(false);
    expect((await game.must('portals id:1')).length).toBe(8);
  });

  test.each(['place tower at:0.5,2', 'lift at:0,2 z:-5 to:0', 'stairs at:0,2 z:-5 to:0 rot:180'])(
    '%s shortens the walk into a pit',
    async (order) => {
      const game = await play(`${EMPTY}\nterrain rect:0,0;20,10 height:-5\nbuild_ramp start:17,-18 end:17,0`);
      const [walk, drive] = [
        await route(game, 'from:-4,3 to:8,6'),
        await route(game, 'from:-4,3 to:8,6 as:t1'),
      ];
      await game.must(order.replace('0.5,2', '0,2'));
      expect((await route(game, 'from:-4,3 to:8,6')).cost).toBeLessThan(walk.cost / 2);
      expect((await route(game, 'from:-4,3 to:8,6 as:t1')).cost).toBeGreaterThanOrEqual(drive.cost);
    },
  );

  test('fit lets a body touch a wall, a lintel or a ceiling, but not enter it by a millimetre', async () => {
    const game = await play(
      `${SLAB}\nwall from:0,3 to:8,3 z:0 height:3\ndoor from:2,3 to:3,3 z:0\nfloor rect:5,0;8,3 z:2.5`,
    );
    const through = 'from:2.5,1,0 to:2.5,5,0';
    expect(await fits(game, `${through} radius:0.5 height:2`)).toBe(true);
    expect(await fits(game, `${through} radius:0.501 height:2`)).toBe(false);
    expect(await fits(game, `${through} radius:0.5 height:2.001`)).toBe(false);
    expect(await fits(game, `${through} radius:0 height:1`)).toBe(false);
    expect(await fits(game, 'from:4,1,0 to:7,1,0 radius:0.3 height:2.5')).toBe(true);
    expect((await game.must('fit from:4,1,0 to:7,1,0 radius:0.3 height:2.501')).message).toMatch(/floor 4/);
    expect(await fits(game, 'from:6,1,0 to:6,1,3 radius:0.3 height:1')).toBe(false);
    expect(await fits(game, 'from:-5,0,-0.001 to:-4,0,-0.001 radius:0.3 height:1')).toBe(false);
    expect(await game.must('fit from:6,1,2.5 to:3,1,2.5 radius:0.3 height:1')).toMatchObject({
      fits: true,
      supported: false,
    });
  });

  test('an atrium makes one room of two decks, with entrances on both', async () => {
    const game = await play(`${EMPTY}\nroom rect:0,0;8,8 z:0\nroom rect:0,0;8,8 z:2.5 door:east`);
    expect((await game.must('rooms')).count).toBe(2);
    await game.must('demolish rect:2,2;6,6 z:2.5 only:floor');
    const { rooms } = await game.must('rooms');
    expect(rooms).toMatchObject([
      { area: 112, decks: [0, 2.5], entrances: [{ at: [4, 8, 0] }, { at: [8, 4, 2.5] }] },
    ]);
    expect((await route(game, 'from:4,12 to:4,4,2.5')).reason).toBe('goal_blocked');
    await game.must('demolish rect:0,0;2,0 z:0\ndemolish rect:0,0;2,0 z:2.5');
    expect((await game.must('rooms')).count).toBe(0);
  });
});

describe('warnings', () => {
  test('name the people, doors and workplaces that would be cut off, and never refuse', async () => {
    const game = await play(`${EMPTY}\nroom rect:10,0;18,6\nplace stove at:10,0\nrally at:0,0\nhire builder`);
    expect((await game.must('wall from:12,0 to:12,5.5')).warnings).toBeUndefined();
    expect((await game.must('wall from:12,5.5 to:12,6')).warnings).toEqual(['That cuts off stove 2.']);
    expect((await game.must('undo\nwall from:12,4 to:18,4\nundo\nlock id:1')).warnings).toEqual([
      'That cuts off stove 2.',
    ]);
    expect((await game.must('undo\nroom rect:12,6;16,9 door:none')).warnings[0]).toMatch(
      /the door of room 1/,
    );
    expect((await game.must('room rect:-4,-4;4,4 door:none')).warnings).toEqual(['That cuts off Builder 3.']);
  });

  test('count what is ordered but not yet built, and the stairs that are taken away', async () => {
    const game = await play(
      `${SLAB}\nfloor rect:0,0;8,6 z:2.5\nstairs at:1,0 to:2.5\nplace stove at:6,4 z:2.5`.replace(
        'build:instant',
        'build:crew',
      ),
    );
    expect((await game.must('cancel id:3')).warnings).toEqual(['That cuts off stove 4.']);
  });
});

describe('changing', () => {
  test('move, turn and upgrade cost their share, and keep what they are', async () => {
    const game = await play(`${SLAB}\nplace workbench at:1,1`);
    expect(await game.must('move id:2 at:4,2')).toMatchObject({ cost: 28 });
    await game.must('move id:2 rot:90');
    await game.refuses('move id:2 at:7.5,0', 'no_floor');
    expect(await game.must('upgrade id:2')).toMatchObject({ cost: 240 });
    await game.refuses('upgrade id:2', 'no_upgrade');
    expect((await game.must('pieces id:2')).pieces).toMatchObject([
      {
        kind: 'lathe',
        rect: [
          [4.5, 1.5],
          [5.5, 3.5],
        ],
      },
    ]);
    expect(await game.must('upgrade rect:0,0;2,2 only:floor style:carpet')).toMatchObject({ cost: 32 });
  });

  test('a moved crusher goes on taking ore, on a pad of its own', async () => {
    const game = await play(
      `${EMPTY}\nterrain rect:8,-32;32,32 height:0.4\nplace crusher at:-9,0\nmove id:1 at:12,0 rot:90`,
    );
    expect(game.world.buildings).toMatchObject([
      { id: 1, z: 500, rot: 90, rect: { x0: 12, y0: 0, x1: 17, y1: 7 } },
    ]);
    expect((await game.must('approach id:1 from:-20,0 as:t1')).found).toBe(true);
  });

  test('a pattern, a ramp and a cancel are undone too, and finished work is not', async () => {
    const game = await play('new flat size:64 cash:90000');
    const { cash } = game.world;
    await game.must('drill rect:10,10;16,16\nbuild_ramp start:-20,0 end:-20,12 depth:3');
    const ordered = await game.hash();
    await game.must('cancel id:8\ncancel id:7');
    expect(game.world).toMatchObject({ cash, patterns: [], ramps: [] });
    await game.must('undo\nundo');
    expect(await game.hash()).toBe(ordered);
    await game.must('undo\nundo');
    expect(game.world).toMatchObject({ cash, patterns: [], ramps: [] });
    await game.refuses('undo', 'nothing_to_undo');
    await game.must('redo\nredo\ntick 200');
    expect(await game.must('undo')).toMatchObject({ changed: false, cost: 0 });
  });

  test('undoing what has stood a while gives back what demolishing would', async () => {
    const game = await play(`${SLAB}\ntick 31`);
    expect((await game.must('undo')).cost).toBe(-96);
    expect((await game.must('redo')).cost).toBe(96);
  });
});
