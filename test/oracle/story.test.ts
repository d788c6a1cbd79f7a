import { expect, test } from 'vitest';
import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { lineOf } from '../../src/core/commands/lines.ts';
import { ORDERS } from '../../src/core/game/features.ts';
import { beginLevel } from '../../src/core/game/new-game.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { readLevel } from '../../src/core/levels/text.ts';
import { hashOf } from '../../src/core/saves/hash.ts';
import { readSave, writeSave } from '../../src/core/saves/save.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { give } from '../support/orders.ts';
import { DRAFT, EMPTY, play, unaccountedRock } from '../support/play.ts';
import { randomOf } from '../support/random.ts';
import { randomOrders } from '../support/random-orders.ts';

/** The ticks at which each rule fires, worked out from the rules alone. Each comes at a time, or after an earlier rule. */
function firings(rules, until) {
  const ticks = [];
  for (const { time, after, wait = 0, times } of rules) {
    const causes = time ? Array.from({ length: until }, (_, n) => (n + 1) * time) : ticks[after - 1];
    ticks.push(
      causes
        .slice(0, times)
        .map((tick) => tick + wait)
        .filter((tick) => tick <= until),
    );
  }
  return ticks;
}

test('timed and chained rules fire just when a timetable says', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const { int, pick } = randomOf(seed);
    const rules = Array.from({ length: 8 }, (_, n) => ({
      ...(n > 0 && int(0, 1) ? { after: int(1, n) } : { time: int(1, 25) }),
      wait: pick([0, 0, int(1, 20)]),
      times: pick([1, int(2, 5), undefined]),
    }));
    const { mine } = await play(EMPTY.replace('64', '16'));
    const fired = rules.map(() => []);
    mine.listeners.add(({ entry }) => entry && fired[entry.rule - 1].push(entry.tick));
    for (const { after, ...rest } of rules)
      give(mine, 'when', { ...rest, after: after && `${after}`, repeat: true, do: 'grant cash:1' });
    advance(mine, 800);
    expect(fired, `seed ${seed}`).toEqual(firings(rules, 80));
    expect(mine.world.cash).toBe(1_000_000 + fired.flat().length);
  }
});

/** A level whose rules give any order that there is, on any trigger. */
async function levelWithRules(random) {
  const game = await play(
    `${DRAFT}\nlevel mining:${random.pick(['simple', 'full'])}\narea a rect:-12,-14;12,30`,
  );
  const { int, pick } = random;
  const makers = randomOrders(random, game.mine);
  const line = () => {
    const order = pick(ORDERS);
    return lineOf({ order, args: makers[order.name][1]() });
  };
  for (let n = 0; n < 30; n++) {
    const trigger = pick([
      { time: int(0, 20) },
      { time: int(1, 9) },
      { enters: 'a' },
      { after: `${int(1, 9)}` },
      { built: pick(['wall', 'floor', 'ramp']) },
      { depth: 3 },
      { slips: 1 },
      { goal: 2 },
    ]);
    give(game.mine, 'when', {
      ...trigger,
      times: pick([1, 1, 3]),
      wait: pick([0, 0, 2]),
      do: Array.from({ length: pick([1, 1, 2]) }, line),
    });
  }
  await game.must('export a.level.json');
  return game.stored['a.level.json'];
}

async function playsSoundly(seed) {
  const mine = beginLevel(readLevel(await levelWithRules(randomOf(seed)), SHIPPED_PACK), SHIPPED_PACK);
  advance(mine, 105);
  const copy = new Mine(readSave(writeSave(mine.world), SHIPPED_PACK), SHIPPED_PACK);
  for (const each of [mine, copy]) advance(each, 150);
  expect([hashOf(copy.world), unaccountedRock(mine.world)], `seed ${seed}`).toEqual([hashOf(mine.world), 0]);
  readSave(writeSave(mine.world), SHIPPED_PACK);
  return mine.world.story.timeline.filter(({ outcome }) => outcome === 'fired').length;
}

test('rules that give any order keep rock whole, and play the same across a save', {
  tags: 'long',
}, async () => {
  expect((await playsSoundly(0)) + (await playsSoundly(1))).toBeGreaterThan(0);
});

test('so do those of many more levels', { tags: 'long' }, async () => {
  for (let seed = 2; seed <= 25; seed++) await playsSoundly(seed);
});

const NASTY = [
  ...[
    null,
    true,
    -1,
    0,
    0.5,
    1e308,
    '',
    ' ',
    [],
    {},
    [[]],
    '__proto__',
    'constructor',
    '<img src=x>',
    '\u0000',
    '\ud800',
  ],
  ...[
    'export /tmp/x',
    'import ../x',
    'when time:1 do:"say a"',
    'say "',
    'tick 86400',
    'undo',
    '# only a comment',
  ],
  ...[
    'x'.repeat(5000),
    'say '.repeat(900),
    'tune __proto__.x 1',
    'grant cash:1e99',
    'level budget:1e12',
    'place __proto__ at:0,0',
  ],
  ...['after', 'enters', 'built', '1', '2', 'a'],
];

test('damaged rules in a level are refused in plain words, or else play', { tags: 'long' }, async () => {
  const game = await play(`${EMPTY.replace('64', '16')}
edit
area a rect:-4,-4;4,4
goal cash:2000000
when time:1 repeat do:"say One" do:"spawn builder at:0,0"
when enters:a wait:1 times:2 do:"grant cash:5"
when after:2 do:"goal ore:5"
when built:wall count:2 do:"say Two"
export a.level.json`);
  const outcomes = { refused: 0, played: 0 };
  for (let seed = 0; seed < 250; seed++) {
    const { int, pick } = randomOf(seed);
    const level = JSON.parse(game.stored['a.level.json']);
    let [holder, key] = [level, pick(['rules', 'rules', 'rules', 'areas'])];
    while (typeof holder[key] === 'object' && holder[key] !== null && int(0, 9) > 0)
      [holder, key] = [holder[key], pick(Object.keys(holder[key]))];
    holder[key] = pick(NASTY);
    const world = attempt(() => readLevel(JSON.stringify(level, null, 1), SHIPPED_PACK));
    if (world instanceof Refusal) {
      expect(world.message, `seed ${seed}`).toMatch(/^The level is wrong at line \d+.{10,400}$/s);
      outcomes.refused++;
      continue;
    }
    const mine = beginLevel(world, SHIPPED_PACK);
    advance(mine, 40);
    readSave(writeSave(mine.world), SHIPPED_PACK);
    outcomes.played++;
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(15);
});
