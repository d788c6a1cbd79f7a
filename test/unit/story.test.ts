import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/core/base/resumable.ts';
import { lineOf } from '../../src/core/commands/lines.ts';
import { say } from '../../src/core/features/story/actions.ts';
import { when } from '../../src/core/features/story/orders.ts';
import { playtest } from '../../src/core/playtest/playtest.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { tonnesSold } from '../../src/core/terrain/rock.ts';
import { BUSY_MINE, EMPTY, play, unaccountedRock } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';

const timeline = async (game) =>
  (await game.must('events')).timeline.map(({ tick, rule, outcome }) => `${tick} ${rule} ${outcome}`);

/** A pit of broken copper with a ramp and a crusher, in the editor. */
const QUARRY = `new flat size:64
edit
level ore:painted mining:full
paint copper rect:-10,12;10,28
drill rect:-8,12;8,24
blast
build_ramp start:0,-2 end:0,12 depth:5 width:3
place crusher at:-20,-8
area Floor rect:-8,14;8,24`;

describe('triggers', () => {
  test('a time fires on its tick, once, and time 0 on the first step', async () => {
    const game = await play(`${EMPTY}\nwhen time:0 do:"say Welcome"\nwhen time:30 do:"say Half a minute"`);
    expect((await game.must('step 1')).said).toEqual(['Welcome']);
    expect((await game.must('step 298')).said).toHaveLength(1);
    expect((await game.must('step 1')).said).toEqual(['Welcome', 'Half a minute']);
    expect((await game.must('tick 100')).said).toHaveLength(2);
  });

  test('tonnes sold, a depth, an arrival and a finished ramp fire on the tick at which the world first shows them', async () => {
    const rules = `area floor rect:-6,20;6,27
when name:sold sold:40 do:"say a"
when name:depth depth:4 do:"say b"
when name:truck enters:floor who:truck do:"say c"
when name:ramp built:ramp do:"say d"
when name:hut built:hut do:"say e"`;
    const [head, ...orders] = BUSY_MINE.split('\n');
    const game = await play([head, rules, ...orders].join('\n'));
    const first = {};
    for (let step = 1; step <= 6000 && Object.keys(first).length < 5; step++) {
      advance(game.mine, 1);
      const { agents, terrain, ramps, pieces, ledger } = game.world;
      const isTick = step % 10 === 0;
      const seen = {
        sold: isTick && tonnesSold(game.mine.content.geology, ledger.crushed) >= 40,
        depth: isTick && terrain.natural.some((height, n) => height - terrain.heights[n] >= 4000),
        truck: agents.some(
          ({ kind, at: [x, y] }) =>
            /hauler/.test(kind) && x >= -6000 && x < 6000 && y >= 20_000 && y < 27_000,
        ),
        ramp: isTick && !ramps[0].work,
        hut: isTick && pieces.every(({ of, work }) => of !== 'Crew hut' || work === undefined),
      };
      for (const [name, is] of Object.entries(seen)) if (is) first[name] ??= Math.floor(step / 10);
    }
    const { timeline: fired } = await game.must('events');
    expect(Object.keys(first)).toHaveLength(5);
    expect(Object.fromEntries(fired.map(({ rule, tick }) => [rule, tick]))).toEqual(first);
    expect(fired.find(({ rule }) => rule === 'truck').why).toMatch(/^Hauler \d+ entered "floor"/);
  });

  test('those who begin in an area have not entered it, and what stands at the start has not been built', async () => {
    const game = await play(`new flat size:64 build:instant
edit
place crusher at:-20,-8
area all rect:-32,-32;32,32
when enters:all do:"say Someone new"
when built:crusher repeat do:"grant cash:5000"
play`);
    expect(await game.must('tick 5')).toMatchObject({ said: [], cash: 20_000 });
    expect((await game.must('hire builder\ntick 1')).said).toEqual(['Someone new']);
    // Building it, taking it down and building it again earns the grant once.
    for (let n = 0; n < 3; n++) await game.must('place crusher at:12,-20\ntick 1\nundo\ntick 1');
    expect((await game.must('events')).rules[1].fired).toBe(1);
  });

  test('a time may be written in minutes', async () => {
    const game = await play(EMPTY);
    for (const time of ['300', '300s', '5m', '5min', '5:00', '4.5m', '4:30'])
      await game.must(`when time:${time} do:"say Now"`);
    expect(game.world.brief.rules.map(({ when }) => when.amount)).toEqual([
      300, 300, 300, 300, 300, 270, 270,
    ]);
    expect((await game.must('tick 0:05\ntick 1m')).tick).toBe(65);
    await game.refuses('when time:1 do:say hi', 'bad_argument', /double quotes/);
  });

  test('rules repeat, wait and chain', async () => {
    const game = await play(`${EMPTY}
when name:drum time:10 times:3 do:"grant cash:100"
when name:echo after:drum repeat wait:15 do:"say Echo"
when name:now after:echo do:"say At once"
tick 120`);
    expect(await timeline(game)).toEqual([
      '10 drum fired',
      '20 drum fired',
      '25 echo fired',
      '25 now fired',
      '30 drum fired',
      '35 echo fired',
      '45 echo fired',
    ]);
    expect(await game.must('status')).toMatchObject({ cash: 1_000_300, earned: 0, spent: 0 });
  });
});

describe('stages', () => {
  test("the manual's script holds", async () => {
    await play(readFileSync('docs/events.md', 'utf8').match(/```sh\n([^`]*)```/)[1]);
  });

  test('a level is not won between one goal and the next, even over a wait and a chain', async () => {
    const game = await play(`new flat size:32 crew:none cash:100
edit
goal cash:200
when time:5 do:"grant cash:100"
when name:met goal:1 wait:10 do:"goal remove:1"
when after:met wait:10 do:"goal cash:300"
when goal:2 do:"say Both"
when time:40 do:"grant cash:100"
play`);
    expect(await game.must('tick 39')).toMatchObject({
      outcome: 'playing',
      said: [],
      goals: [{ text: 'Have $300' }],
    });
    expect(await game.must('tick 9 until:won')).toMatchObject({ wonAt: 40, said: ['Both'] });
  });

  test('a filled contract brings another that is due from then, with a tool and a truck that cost nothing', async () => {
    const game = await play(`${QUARRY}
allow crew off
contract tonnes:20 due:600
when contract:1 do:"contract tonnes:5000 within:50" do:"allow crew" do:"hire hauler-t2"
play`);
    const news = [];
    game.mine.listeners.add(({ kind, message }) => kind === 'news' && news.push(message));
    await game.refuses('hire builder', 'not_allowed');
    const { ending, contracts, agents, spent } = await game.must('tick 600 until:won');
    const [{ tick }] = (await game.must('events')).timeline;
    expect([contracts[1].due, ending.tick, agents, spent]).toEqual([tick + 50, tick + 50, 7, 0]);
    expect(news).toEqual([
      expect.stringMatching(/^New contract: 5,000 t of ore. Now allowed: Hiring. .* has arrived.$/),
    ]);
    await game.must('hire builder');
  });

  test('a rule leaves the level, the undo history and a decided outcome alone', async () => {
    const game = await play(`new flat size:48
edit
goal cash:5
when time:3 do:"tune crew.hauler-t1.speed 2" do:"goal ore:9" do:"place crusher at:-20,-20"`);
    const before = await game.hash();
    expect(await game.must('play\ntick 4')).toMatchObject({
      outcome: 'won',
      wonAt: 1,
      unbuilt: 0,
      cash: 20_000,
    });
    expect(game.world.options.build).toBe('crew');
    await game.refuses('undo', 'nothing_to_undo');
    expect((await game.must('edit\nstatus')).hash).toBe(before);
  });

  test("a rule's pit plan gives no refund, and its orders are taken in a campaign", async () => {
    const game = await play(
      `new flat size:96 mining:full\nwhen time:1 do:"pit rect:8,8;40,40 depth:5 later"`,
    );
    game.world.options.mode = 'campaign';
    await game.refuses('grant cash:5', 'editing_refused');
    await game.refuses('when time:2 do:"grant cash:5"', 'editing_refused');
    const { pits } = await game.must('tick 2\nplans');
    expect((await game.must(`cancel id:${pits[0].id}`)).cost + 0).toBe(0);
  });

  test('a run stops for a message', async () => {
    const game = await play(`${BUSY_MINE}\nwhen time:3 do:"say Stop"`);
    expect(await game.must('tick 60 until:alert')).toMatchObject({ tick: 3, stopped: 'There is a message.' });
  });
});

describe('what goes wrong', () => {
  test('a rule whose last order is refused changes nothing, and is reported', async () => {
    const lines = 'do:"grant cash:7" do:"say Done" do:"place crusher at:0,0" do:"place crusher at:1,1"';
    const game = await play(`${EMPTY}\nwhen time:2 ${lines}\nwhen after:1 do:"say Next"\ntick 5`);
    const control = await play(`${EMPTY}\ntick 5`);
    const rest = ({ brief: _brief, story: _story, ...world }) => world;
    expect(rest(game.world)).toEqual(rest(control.world));
    expect(await game.must('status')).toMatchObject({
      said: [],
      ruleFaults: [expect.stringMatching(/^Rule 1 could not be carried out. .*crusher/)],
    });
  });

  test('rules that set each other off are stopped and named, unless one waits', async () => {
    const loop = (wait) => `${EMPTY}
area west rect:-20,-10;-5,10
area east rect:5,-10;20,10
when name:ping enters:west repeat do:"spawn builder at:12,0"
when name:pong enters:east repeat wait:${wait} do:"spawn builder at:-12,0"
step 1
spawn builder at:-12,4
tick 3`;
    const game = await play(loop(0));
    expect(await game.must('status')).toMatchObject({
      agents: 3,
      ruleFaults: [expect.stringMatching(/^Rule "ping" is in a loop. .*by way of Rule "pong"/)],
    });
    expect(await (await play(loop(1))).must('status')).toMatchObject({ ruleFaults: [], agents: 6 });
  });

  test('a rule that makes no sense is refused when it is made', async () => {
    const game = await play(
      `${EMPTY}\narea pit rect:0,0;5,5\nwhen name:a enters:PIT do:"say Hi"\nwhen name:b after:a do:"say Ho"`,
    );
    for (const line of [
      'export x.json',
      'save x',
      'import /etc/passwd',
      'tick 5',
      'new flat',
      'undo',
      'edit',
      'status',
      'when time:1',
    ])
      await game.refuses(`when time:1 do:"${line}"`, 'bad_rule', /only orders on the mine/);
    for (const [line, code, message] of [
      ['when name:a after:b do:"say Hi"', 'rule_loop', /Rule "a" comes after Rule "b" comes after Rule "a"/],
      ['when name:c after:c do:"say Hi"', 'rule_loop'],
      ['when enters:nowhere do:"say Hi"', 'not_found'],
      ['when time:1 sold:5 do:"say Hi"', 'bad_argument'],
      ['when time:1', 'missing_argument'],
      ['when time:0 repeat do:"say Hi"', 'bad_rule'],
      ['when time:1 do:"hire dragon"', 'bad_argument'],
      ['when time:1 do:"goal"', 'missing_argument'],
      [`when time:1 do:"say ${'x'.repeat(401)}"`, 'bad_argument'],
      [`when time:1${' do:"say Hi"'.repeat(9)}`, 'bad_argument'],
      ['when remove:a', 'in_use'],
      ['area pit remove', 'in_use'],
    ])
      await game.refuses(line, code, message);
    expect((await game.must('when time:1 do:"place crusher at:500,0"')).warnings).toEqual([
      expect.stringMatching(/^As things are now/),
    ]);
  });

  test('the checks and the playtest name rules that cannot work', async () => {
    const game = await play(`new flat size:32
edit
level ore:painted deadline:20
goal ore:100
when time:5 do:"spawn builder at:900,900"
when time:6 do:"slip rect:0,0;8,8"
when goal:7 do:"paint shale rect:0,0;8,8"
export a.level.json`);
    expect((await game.must('check')).findings.map(({ code }) => code)).toEqual([
      'no_ore',
      ...Array(3).fill('rule_in_doubt'),
    ]);
    const { findings } = finish(playtest(game.mine.pack, { text: game.stored['a.level.json'] }));
    expect(findings.filter((text) => /^Rule [12] could not be carried out/.test(text))).toHaveLength(2);
  });

  test('a rule that fires every second keeps the save small', async () => {
    const game = await play(`${EMPTY}\nwhen time:1 repeat do:"say Again"\ntick 500`);
    expect(await timeline(game)).toEqual(
      [1, 494, 495, 496, 497, 498, 499, 500].map((tick) => `${tick} 1 fired`),
    );
    expect((await game.must('status')).said).toHaveLength(100);
  });
});

describe('slips', () => {
  test('one shuts a safe road on time, conserves rock, and the doctor mends it', {
    tags: 'long',
  }, async () => {
    const game = await play(
      `${QUARRY}\nwhen time:20 do:"slip rect:-8,3;9,12"\nwhen slips:1 do:"say Down"\nplay`,
    );
    const route = async () => (await game.must('route from:0,-8 to:0,18 as:t1')).found;
    await game.must('tick 19');
    expect(await route()).toBe(true);
    expect(await game.must('tick 20')).toMatchObject({ slips: 1, said: ['Down'] });
    expect([await route(), unaccountedRock(game.world)]).toEqual([false, 0]);
    const { fixes } = await game.must('why from:0,-8 to:0,18 as:t1');
    await game.must(`${fixes.join('\n')}\ntick 200`);
    expect(await route()).toBe(true);
  });

  test('one that is announced can be bolted, and one with no wall is refused', async () => {
    const game = await play(`${QUARRY}\nplay\nslip rect:-8,3;9,12 in:60\ntick 5`);
    const [alert] = (await game.must('status')).alerts.filter(({ code }) => code === 'wall_cracked');
    expect((await game.must(`${alert.offers[0].fixes.join('\n')}\ntick 90`)).slips).toBe(0);
    expect(game.world.walls.cracks).toEqual([]);
    await game.refuses('slip rect:15,-25;25,-15', 'no_change');
    await (await play(EMPTY)).refuses('slip rect:0,0;5,5', 'not_allowed');
  });
});

describe('goals', () => {
  test('a depth needs a road to it, and a shaft will not do', async () => {
    const game = await play(`${EMPTY}\ngoal depth:5\ndrill rect:0,0;12,12\nblast`);
    expect((await game.must('tick 10')).goals[0].progress).toBe(0);
    expect((await game.must('build_ramp start:-12,6 end:0,6 depth:5\ntick 1')).outcome).toBe('won');
  });

  test('a rate is taken over three minutes, and waste is what has been dumped', async () => {
    const game = await play(`${BUSY_MINE}\ngoal rate:1000\ngoal waste:10000`);
    const sold = [];
    for (let minute = 0; minute <= 6; minute++)
      sold.push((await game.must(`tick ${minute && 60}`)).oreTonnes);
    const { goals, wasteTonnes } = await game.must('status');
    expect(sold[6] - sold[3]).toBeGreaterThan(50);
    expect(Math.abs((1000 * goals[0].progress) / ((sold[6] - sold[3]) / 3) - 1)).toBeLessThan(0.15);
    expect(wasteTonnes).toBeGreaterThan(0);
    expect(goals[1].progress).toBeCloseTo(wasteTonnes / 10_000);
  });
});

describe('text and travel', () => {
  test('a message reads the same however it is typed', async () => {
    const game = await play(EMPTY);
    for (const [line, text, at = null] of [
      ['say Warning: the wall, at last; it goes', 'Warning: the wall, at last; it goes'],
      ['SAY "Truck #1" at: 4, 5 # a comment', 'Truck #1', [4, 5]],
      ['when time:0 do:"say Truck #1 is \\"here\\" at:1,2"', 'Truck #1 is "here"', [1, 2]],
      ['say "a \\"b\\" c"', 'a "b" c'],
      ['say Text: "Go", he said # a comment', 'Text: "Go", he said'],
      ['say at:4,5 Look here', 'Look here', [4, 5]],
      ['when time:0 do:"say \\"Hello, <b>you</b> #1\\""', 'Hello, <b>you</b> #1'],
      ...['She said "no" \\', 'at:1,2', 'a \\u0022 \\" b', '#level=x'].map((each) => [
        lineOf({ order: when, args: { time: 0, do: [lineOf({ order: say, args: { text: each } })] } }),
        each,
      ]),
    ]) {
      await game.must(`${line}\nstep 1`);
      expect(game.world.story.said.at(-1), line).toMatchObject({ text, at });
    }
  });

  const STORY = `${QUARRY}
contract tonnes:20 due:600
contract tonnes:30 due:700
when name:"First <truck>" enters:Floor who:truck wait:4 do:"say \\"Hello, & Welcome\\" at:0,18" do:"grant cash:50"
when after:"First <truck>" do:"slip rect:-8,3;9,12 in:20"
when contract:1 do:"goal depth:4"
when time:7 repeat do:"grant cash:1"`;

  test('a game goes on the same from a save at any moment, and from its script', async () => {
    const game = await play(`${STORY}\nplay\ntick 60\nexport a.sb`);
    expect(await game.must('status')).toMatchObject({ slips: 1, said: ['Hello, & Welcome'] });
    const broken = await play(`${STORY}\nplay`);
    for (let n = 0; n < 10; n++) await broken.must('tick 6\nsave a.json\nload a.json');
    expect(await broken.hash()).toBe(await game.hash());
    await play(game.stored['a.sb']);
  });

  quickAndLong(['level.json'], ['tmx', 'tmj'])('rules travel in a .%s and in a link', async (ending) => {
    const game = await play(`${STORY}\nexport a.${ending}`);
    const { fragment } = await game.must('link');
    const { hash } = await game.must('play\ntick 60');
    expect((await game.must(`import a.${ending}\ntick 60`)).hash).toBe(hash);
    expect((await game.must(`open ${fragment}\ntick 60`)).hash).toBe(hash);
  });

  test('Tiled can change a rule or a contract without moving any in their lists, and can do without the record', async () => {
    const game = await play(`${STORY}\nexport a.tmj`);
    const { rules, areas, contracts } = game.world.brief;
    const edited = async (change) => {
      const map = JSON.parse(game.stored['a.tmj']);
      const objects = map.layers.flatMap((layer) => layer.objects ?? []);
      change(
        map,
        (name, field) =>
          objects.find((each) => each.name === name).properties.find((each) => each.name === field),
        objects,
      );
      game.stored['b.tmj'] = JSON.stringify(map);
      return game.run('import b.tmj');
    };
    await edited((_, field) => {
      field('First <truck>', 'do').value = 'say HELLO\r\n\r\ngrant cash:1\r\n';
      field('contract', 'tonnes').value = 25;
    });
    expect(game.world.brief).toMatchObject({
      rules: [{ ...rules[0], do: ['say HELLO', 'grant cash:1'] }, ...rules.slice(1)],
      contracts: [{ tonnes: 25 }, contracts[1]],
    });
    await edited((map) =>
      Object.assign(map, { properties: map.properties.filter(({ name }) => name !== 'exported') }),
    );
    expect(game.world.brief).toMatchObject({ rules, areas });
    expect(
      await edited((_map, _field, objects) =>
        Object.assign(
          objects.find(({ type }) => type === 'area'),
          { name: 'Other' },
        ),
      ),
    ).toMatchObject({
      code: 'bad_map',
      message: expect.stringMatching(/rule "First <truck>": There is no area "Floor"/),
    });
  });
});
