import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { hasData, movingAiFiles, readData } from '../support/data.ts';

const cwd = mkdtempSync(join(tmpdir(), 'switchback-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function cli(args, input = '', nodeOptions = []) {
  const all = [...nodeOptions, resolve('dist/node/cli.js'), ...args.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, all, {
    cwd,
    input,
    encoding: 'utf8',
  });
  const replies = args.includes('--json')
    ? stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
  return { status, stdout, stderr, replies };
}

test('run gives a line a command, whatever the line ends and comments', () => {
  const { status, replies } = cli(
    'run - --json',
    '\uFEFF# A title\r\nnew flat size:16\r\n\r\ntick 2\r\nexpect tick == 2',
  );
  expect(status).toBe(0);
  expect(replies).toMatchObject([
    { ok: true },
    { ok: true, tick: 2, outcome: 'playing', agents: 6 },
    { ok: true },
  ]);
});

test('a refusal names its line, exits 1, and stops the script unless told to keep going', () => {
  const script = 'new flat size:16\n\ncell at:nowhere\nstatus';
  const stopped = cli('run - --json', script);
  expect(stopped.status).toBe(1);
  expect(stopped.replies).toMatchObject([{ ok: true }, { ok: false, code: 'bad_argument', line: 3 }]);
  expect(cli('run - --json --keep-going', script)).toMatchObject({ status: 1, replies: { length: 3 } });
  expect(cli('run -', script).stderr).toMatch(/line 3: at must be a place/);
});

test('a save made by one run is loaded by another', () => {
  const { hash } = cli('run - --json', 'new generated size:32\ntick 3\nsave kept.json').replies[1];
  expect(cli('run - --json', 'load kept.json').replies[0].hash).toBe(hash);
});

test('a save that cannot be written says why, and leaves nothing behind', { tags: 'long' }, () => {
  mkdirSync(join(cwd, 'folder'));
  const { replies } = cli('run - --json --keep-going', 'new flat size:16\nsave missing/a.json\nsave folder');
  expect(replies[1]).toMatchObject({
    code: 'cannot_write',
    message: expect.stringMatching(/no such file or directory/),
  });
  expect(replies[2]).toMatchObject({
    code: 'cannot_write',
    message: expect.stringMatching(/not a regular file/),
  });
  expect(readdirSync(cwd).filter((name) => name.endsWith('.part'))).toEqual([]);
});

test('a write that runs out of room leaves the last good save', { tags: 'long' }, () => {
  cli('run -', 'new flat size:16\nsave full.json');
  const good = readFileSync(join(cwd, 'full.json'), 'utf8');
  const fullDisk = ['--import', pathToFileURL('test/support/full-disk.mjs').href];
  const { stdout, stderr } = cli('run -', 'new generated size:128\nsave full.json', fullDisk);
  expect(stderr).toMatch(/Cannot write full.json: no space left on device/);
  expect(stdout).not.toMatch(/saved/i);
  expect(readFileSync(join(cwd, 'full.json'), 'utf8')).toBe(good);
});

test('a file over 64 MB is refused', { tags: 'long' }, () => {
  writeFileSync(join(cwd, 'big.asc'), '');
  truncateSync(join(cwd, 'big.asc'), 64 * 2 ** 20 + 1);
  expect(cli('run - --json', 'import big.asc').replies[0]).toMatchObject({ code: 'too_large' });
});

test('a wrong call gets the usage, and a missing script its cause', { tags: 'long' }, () => {
  expect(cli('rnu')).toMatchObject({ status: 2, stderr: expect.stringMatching(/Usage/) });
  expect(cli('serve --prot 1').status).toBe(2);
  expect(cli('run nothing.sb')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/nothing.sb: no such file/),
  });
});

test('route gives a cost a scenario, and checks both files before the first', () => {
  writeFileSync(join(cwd, 'a.map'), 'type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n');
  const scenarios = 'version 1\n0 a.map 4 2 0 0 1 1 1.41421356\n0 a.map 4 2 0 0 3 0 0\n';
  writeFileSync(join(cwd, 'a.scen'), scenarios);
  expect(cli('route a.map a.scen --json')).toMatchObject({
    status: 0,
    replies: [{ cost: expect.closeTo(Math.SQRT2, 6) }, { cost: null, reason: 'unreachable' }],
  });
  writeFileSync(join(cwd, 'a.scen'), `${scenarios}0 a.map 4 2 9 0 1 1 3\n`);
  expect(cli('route a.map a.scen --json')).toMatchObject({
    status: 1,
    replies: [
      { ok: false, code: 'outside_area', message: expect.stringMatching(/^a.scen: Line 4: the start 9,0/) },
    ],
  });
});

test('crowd gives every place at every step, until two who meet in a corridor have passed and left', {
  tags: 'long',
}, () => {
  writeFileSync(join(cwd, 'lane.map'), 'type octile\nheight 1\nwidth 6\nmap\n......\n');
  const trips = ['0 0 5 0', '5 0 0 0', '2 0 3 0'].map((ends) => `0 lane.map 6 1 ${ends} 5`);
  writeFileSync(join(cwd, 'lane.scen'), ['version 1', ...trips].join('\n'));
  const { status, replies, stderr } = cli('crowd lane.map lane.scen --agents 2 --ticks 20 --json');
  const paths = [0, 1].map((n) => replies.map(({ at }) => at[n]).filter(Boolean));
  expect([status, replies.at(-1).at]).toEqual([0, [null, null]]);
  expect(paths.map((path) => path.at(-1))).toEqual([
    [5.5, 0.5],
    [0.5, 0.5],
  ]);
  for (const [a, b] of replies.map(({ at }) => at).filter((at) => at.every(Boolean)))
    expect(Math.hypot(a[0] - b[0], a[1] - b[1])).toBeGreaterThanOrEqual(0.45);
  expect(stderr).toContain('2 of 2 arrived');
  expect(cli('crowd lane.map lane.scen --ticks 1').status).toBe(1);
  expect(cli('crowd lane.map lane.scen --agents none').status).toBe(2);
});

test('check exits 1 on an error, draws it, and lets a script touch no file', { tags: 'long' }, () => {
  const level = 'new flat size:32 build:instant\nroom rect:4,4;10,9 z:0';
  writeFileSync(join(cwd, 'room.sb'), level);
  cli('run -', `${level}\nsave room.json`);
  for (const file of ['room.sb', 'room.json'])
    expect(cli(`check ${file} --json`)).toMatchObject({
      status: 0,
      replies: [{ ok: true, passed: true, coverage: { tolerance: 0.05 } }],
    });
  expect(cli('check room.json --cell 0.19 --svg room.svg --json')).toMatchObject({
    status: 1,
    replies: [{ codes: ['opening_marginal'] }],
  });
  expect(readFileSync(join(cwd, 'room.svg'), 'utf8')).toContain('#ff5140');
  expect(cli('check room.json --cell wide').stderr).toMatch(/cell must be a number/);
  writeFileSync(join(cwd, 'sly.sb'), `${level}\nsave sly.json`);
  expect(cli('check sly.sb')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 3: .* may not use files/),
  });
  expect(readdirSync(cwd)).not.toContain('sly.json');
});

test('no other router is in what is shipped', () => {
  const shipped = readdirSync('dist', { recursive: true }).filter((name) => name.endsWith('.js'));
  const holders = (pattern) =>
    shipped.filter((name) => pattern.test(readFileSync(join('dist', name), 'utf8')));
  // Method names survive minifying.
  const marks = /easystar|setAcceptableTiles|JumpPointFinder/i;
  expect(readFileSync('node_modules/easystarjs/src/easystar.js', 'utf8')).toMatch(marks);
  // Our own is in the page, its worker, the library and the router's own export.
  expect(holders(/mayLieOnRoute/)).toHaveLength(4);
  expect(holders(marks)).toEqual([]);
});

test.skipIf(!hasData('movingai'))(
  'route matches a sample of the published scenarios to 1e-5',
  { tags: 'long' },
  () => {
    // The benchmark runs them all.
    for (const file of movingAiFiles().filter((_, n) => n % 3 === 0)) {
      const lines = readData(file.scenarios).trim().split('\n').slice(1);
      const sample = lines.filter((_, n) => n % Math.ceil(lines.length / 40) === 0);
      writeFileSync(join(cwd, 'sample.scen'), sample.join('\n'));
      writeFileSync(join(cwd, 'sample.map'), readData(file.map));
      const errors = cli('route sample.map sample.scen --json').replies.map(({ cost }, n) => {
        const length = Number(sample[n].trim().split(/\s+/).at(-1));
        return Math.abs(cost - length) / Math.max(1, length);
      });
      expect(errors).toHaveLength(sample.length);
      expect(Math.max(...errors), file.name).toBeLessThanOrEqual(1e-5);
    }
  },
);

test('a sweep makes a row of a table for each run, in which text stays text', () => {
  const script =
    'new flat size:64\nedit\nlevel name:"=1+1, <b>"\nplay\nbuild_ramp start:0,5 end:0,18 depth:5\ntick 2';
  const { status, stderr } = cli('run - --sweep build_ramp.width=3,5,4 --seeds 1..2 --csv out.csv', script);
  const [head, ...rows] = readFileSync(join(cwd, 'out.csv'), 'utf8').trim().split('\r\n');
  expect(head).toMatch(/^build_ramp.width,new.seed,level,.*,cost_per_tonne,loads,queue_seconds,error$/);
  expect(rows.map((row) => row.slice(0, 3))).toEqual(['3,1', '3,2', '5,1', '5,2', '4,1', '4,2']);
  expect(rows[0]).toContain(`,"'=1+1, <b>",playing,2,`);
  const [narrow, wide] = [rows[0], rows[2]].map((row) => Number(row.split(',').at(-5)));
  expect(wide).toBeGreaterThan(narrow);
  expect(rows[4]).toMatch(/Line 5: width must be/);
  expect(stderr).toContain('Run 6 of 6');
  expect(status).toBe(1);
});

test('an override replaces an argument or tunes a value, and one that would change nothing is refused', {
  tags: 'long',
}, () => {
  const script = 'new flat size:32\nhire hauler-t1';
  const { replies } = cli('run - --json --set crew.hauler-t1.price=12 --set new.cash=50', script);
  expect(replies).toMatchObject([{ cash: 50 }, { cost: 12 }]);
  expect(cli('run - --set build_ramp.width=5', script).stderr).toMatch(/no build_ramp command/);
  expect(cli('run - --set crew.hauler-t1.sped=5', script).stderr).toContain('crew.hauler-t1.speed');
});

test.each([
  ['--json', /^\{"ok":true.*"cash":777/],
  ['--keep-going', /^Tick 0: \$777/],
])('run - %s answers each line before the next is written', async (flag, reply) => {
  const child = spawn(process.execPath, [resolve('dist/node/cli.js'), 'run', '-', flag], { cwd });
  const [ended, replies] = [once(child, 'exit'), createInterface(child.stdout)[Symbol.asyncIterator]()];
  const ask = async (text) => {
    child.stdin.write(text);
    return (await replies.next()).value;
  };
  try {
    await ask('new flat size:16 cash:777\r');
    expect(await ask('\n# no reply\nstatus\n')).toMatch(reply);
    // A refusal ends the run while the input is still open, unless it is to keep going.
    if (flag === '--json') expect(JSON.parse(await ask('dril\n'))).toMatchObject({ ok: false, line: 4 });
    else child.stdin.end('dril');
    expect(await ended).toEqual([1, null]);
  } finally {
    child.kill();
  }
});

test('an override tunes what the level carries', { tags: 'long' }, () => {
  const script = 'new flat size:16 crew:none\nedit\ncopy_kind builder name:Mason\nexport mason.level.json';
  cli('run -', script);
  const { replies } = cli('run - --json --set crew.mason.price=12', 'import mason.level.json\nhire mason');
  expect(replies[1].cost).toBe(12);
});

test('a content folder adds to the game', () => {
  mkdirSync(join(cwd, 'own'));
  writeFileSync(
    join(cwd, 'own/objects.json'),
    '{"harp": {"name": "Harp", "height": 2, "mask": ["#"], "price": 9}}',
  );
  const script = 'new flat size:32\nfloor rect:8,8;10,10\nplace harp at:8,8';
  expect([cli('run -', script).status, cli('run - --content own', script).status]).toEqual([1, 0]);
});

test('a sweep varies the budget of a level, and gives the tick of the win and the stars', {
  tags: ['long'],
}, () => {
  const level =
    'new flat size:16 crew:none\nedit\nlevel budget:7\ngoal cash:500\nstar cash:900\nwhen time:3 do:"grant cash:100"';
  cli('run -', `${level}\nexport budget.level.json`);
  for (const opening of ['import budget.level.json', `${level}\nplay`]) {
    const { stdout, status } = cli('run - --sweep budget=100,400,1000', `${opening}\ntick 9`);
    const [head, ...rows] = stdout
      .trim()
      .split('\n')
      .map((row) => row.split(','));
    const picked = rows.map((row) =>
      ['budget', 'won_at', 'stars'].map((name) => row[head.indexOf(name)]).join(),
    );
    expect(picked).toEqual(['100,,0', '400,3,1', '1000,1,2']);
    expect(status).toBe(0);
  }
  expect(cli('run - --json --set budget=77', 'new level:tutorial\nstatus').replies[1].cash).toBe(77);
  expect(cli('run - --set budget=lots', 'new level:tutorial').stderr).toMatch(/budget must be/);
});

test('playtest gives a line for each bot, with a script that replays its game', {
  tags: ['long'],
  timeout: 600_000,
}, () => {
  const { status, replies } = cli('playtest tutorial --json');
  expect(status).toBe(0);
  expect(replies.map(({ bot, outcome }) => `${bot} ${outcome}`).join()).toBe(
    'idle lost,lazy lost,steep won,gentle won,deep won,belts won',
  );
  for (const { script, outcome, wonAt, stars, costPerTonne } of replies.slice(1, 4)) {
    const replay = cli('run - --json', script);
    expect(replay.status).toBe(0);
    expect(replay.replies.at(-2)).toMatchObject({ outcome, wonAt, stars, costPerTonne });
  }
  const [, { fragment }] = cli('run - --json', 'new level:tutorial\nlink').replies;
  expect(cli(`playtest https://example.org/${fragment} --ticks 20`).stdout).toMatch(/^No bot won\./m);
  expect(cli('playtest tutorail')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/neither a file.*tutorial/),
  });
  expect(cli('playtest').status).toBe(2);
});
