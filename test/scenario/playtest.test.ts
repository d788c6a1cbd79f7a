import { describe, expect, test } from 'vitest';
import { finish } from '../../src/core/base/resumable.ts';
import { drill } from '../../src/core/features/blasting/orders.ts';
import { level } from '../../src/core/features/editor/briefing.ts';
import { edit } from '../../src/core/features/editor/modes.ts';
import { ORDERS } from '../../src/core/game/features.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { Player } from '../../src/core/playtest/player.ts';
import { playtest } from '../../src/core/playtest/playtest.ts';
import { writeSave } from '../../src/core/saves/save.ts';
import { play } from '../support/play.ts';
import { COMPETENT, replays, runOf } from '../support/playtests.ts';
import { winnableLevel } from '../support/winnable-levels.ts';

const QUARRY = 'new flat size:64\nedit\nlevel ore:painted\npaint copper rect:-10,8;10,26 bench:1';
const LONG = { tags: ['long'], timeout: 600_000 };

async function levelOf(script) {
  return (await play(`${script}\nexport a.level.json`)).stored['a.level.json'];
}

function linesOf({ moves }) {
  return moves.filter((move) => typeof move === 'string');
}

test("a bot's hands give no editing order, even where the game would take one", () => {
  const player = new Player(newMine({ site: 'flat', size: 32 }));
  expect([player.give(level, { budget: 1e6 }), player.give(edit, {})]).toEqual([false, false]);
  expect(
    player.give(drill, {
      rect: [
        [4, 4],
        [10, 10],
      ],
    }),
  ).toBe(true);
  expect(player.mine.journal.all).toEqual(['drill rect:4,4;10,10']);
});

test('a game in which nothing can change stops early, unless a rule is still to come', async () => {
  const script = 'new flat size:16 crew:none\nedit\ngoal cash:30000';
  const stuck = runOf(await levelOf(script), 'idle');
  expect(stuck).toMatchObject({ outcome: 'playing', stopped: 'standstill' });
  expect(stuck.ticks).toBeLessThan(600);
  const waiting = runOf(await levelOf(`${script}\nwhen time:900 do:"grant cash:10000"`), 'idle');
  expect(waiting).toMatchObject({ outcome: 'won', longestWait: { from: 0, ticks: waiting.wonAt } });
});

test('where no bot wins, the report says only that, and how long they had', async () => {
  const text = await levelOf('new flat size:16 crew:none\nedit\nlevel ore:painted budget:0\ngoal ore:10');
  const { findings, stars } = finish(playtest(SHIPPED_PACK, { text }));
  expect(findings.join(' ')).toMatch(/^No bot won\..*no deadline.*60:00/);
  expect(findings.join(' ')).not.toMatch(/cannot|impossible|unwinnable/);
  expect(stars).toEqual([]);
});

describe('whole games', LONG, () => {
  test('a playtest comes out the same twice, and each proposed star is won by some bot', async () => {
    const script = `${QUARRY}\nlevel economy:on deadline:500\ngoal ore:500`;
    const text = await levelOf(script);
    const report = finish(playtest(SHIPPED_PACK, { text }));
    expect(finish(playtest(SHIPPED_PACK, { text }))).toEqual(report);
    expect(report.runs.filter(({ outcome }) => outcome === 'won').map(({ bot }) => bot)).toEqual(COMPETENT);
    const [{ ticks }, { perTonne }] = report.stars;
    for (const star of [`time:${ticks}`, `cost:${perTonne}`]) {
      const starred = await levelOf(`${script}\nstar ${star}`);
      expect(
        COMPETENT.some((name) => runOf(starred, name).stars === 2),
        star,
      ).toBe(true);
    }
  });

  test('a bot waits for the tools and the cash that rules give, and meets the goals that they add', async () => {
    const text = await levelOf(`${QUARRY}
      paint gold rect:14,-10;28,4 bench:1
      level budget:0 deadline:1500
      allow drill off
      goal ore:200
      when time:120 do:"allow drill" do:"grant cash:12000"
      when goal:1 wait:20 do:"contract tonnes:200 ore:gold due:1500"`);
    const run = runOf(text, 'steep');
    expect(run.outcome).toBe('won');
    expect(run.moves[0]).toBeGreaterThanOrEqual(1200);
    expect(await replays(text, run)).toBe(true);
  });

  test('a bot digs its road out from under a slip', async () => {
    const text = await levelOf(`${QUARRY}
      level mining:full economy:on deadline:1500
      drill rect:-10,8;10,26
      blast
      build_ramp start:0,-6 end:0,8 width:3
      rally at:-14,-12
      goal ore:2000
      allow drill off
      when time:150 do:"slip rect:-6,-2;6,9"`);
    const run = runOf(text, 'steep');
    expect(run.outcome).toBe('won');
    expect(linesOf(run).join()).toMatch(/regrade_ramp|build_ramp/);
    expect(await replays(text, run)).toBe(true);
  });

  test('bots play a career for a given time, and the one that likes belts sells by one', async () => {
    const text = writeSave(newMine({ site: 'generated', seed: 7, career: 'on', progression: 'on' }).world);
    const run = runOf(text, 'belts', 2400);
    expect(run).toMatchObject({ stopped: 'limit', ticks: 2400 });
    // A pit is paid for before it is mined, so the cash at any one time says little.
    expect(run.earned).toBeGreaterThan(2 * run.cash[0][1]);
    expect(Math.min(...run.cash.map(([, dollars]) => dollars))).toBeGreaterThan(-2000);
    expect(linesOf(run).join('\n')).toMatch(/^pit .*^belt /ms);
    expect(await replays(text, run)).toBe(true);
  });

  // The benchmark plays all fifty. These are the first of them, which have each way of working once.
  test.each([1, 2, 3, 4, 5])(
    'a competent bot wins winnable level %i by the orders of a player, and its script replays',
    async (seed) => {
      const { text } = await winnableLevel(seed);
      const { codes } = await (await play('import a.json', { 'a.json': text })).must('check');
      expect(codes.join()).not.toMatch(/no_|too_little|out_of_reach|won_at_start/);
      let run = runOf(text, COMPETENT[0]);
      for (const name of COMPETENT.slice(1)) if (run.outcome !== 'won') run = runOf(text, name);
      expect(run.outcome).toBe('won');
      const needs = linesOf(run).map((line) => ORDERS.find(({ name }) => line.startsWith(`${name} `)).needs);
      expect(needs.join()).not.toMatch(/editing|any_mode/);
      expect(await replays(text, run)).toBe(true);
    },
  );
});
