import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { levelIdsOf } from '../../src/core/game/campaign.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { botPlays, decisionsIn, isOrder, linesOf, playOut } from '../support/campaign.ts';
import { play } from '../support/play.ts';

// The scenarios' test also runs each script with its own checks.

const IDS = levelIdsOf(SHIPPED_PACK);
/** The levels that are one lesson or one puzzle, and so need not have four decisions. */
const SHORT = ['tutorial', 'causeway'];
const WITH_ANOTHER = IDS.filter((id) => existsSync(`assets/scenarios/${id}.other.sb`));
const LONGEST_WAIT = 240;

test('every level file is in the campaign, with two stars and a solution that stays in campaign play', async () => {
  expect(readdirSync('assets/levels').sort()).toEqual(IDS.map((id) => `${id}.json`).sort());
  expect(IDS.length).toBeGreaterThanOrEqual(14);
  expect(SHORT.length).toBeLessThanOrEqual(3);
  expect(WITH_ANOTHER.length).toBeGreaterThanOrEqual(5);
  for (const id of IDS) {
    expect((await play(`new level:${id}`)).world.brief.stars, id).toHaveLength(2);
    const [first, ...rest] = linesOf(id);
    expect(first).toBe(`new level:${id}`);
    expect(rest.join('\n')).not.toMatch(/^(edit|play|drop|new|load|import|open)\b/m);
  }
});

describe.each(IDS)('%s', { tags: 'long', timeout: 1_200_000 }, (id) => {
  test('passes the checks', async () => {
    expect((await (await play(`new level:${id}`)).must('check')).errors).toBe(0);
  });

  test('is won with three stars by its solution, which never waits long', async () => {
    const run = await playOut(linesOf(id));
    expect(run).toMatchObject({ stars: 3, refusals: [], ruleFaults: [] });
    expect(run.longestWait).toBeLessThanOrEqual(LONGEST_WAIT);
    if (!SHORT.includes(id)) expect(run.decidedAt.length).toBeGreaterThanOrEqual(4);
  });

  test.skipIf(SHORT.includes(id))('needs each decision of its solution', async () => {
    const lines = linesOf(id);
    const needless = [];
    for (const places of decisionsIn(lines))
      if ((await playOut(lines, places)).stars === 3) needless.push(places.map((n) => lines[n]));
    expect(needless).toEqual([]);
  });

  test.runIf(WITH_ANOTHER.includes(id))('has another, different way to three stars', async () => {
    const [lines, usual] = [linesOf(id, 'other'), linesOf(id)];
    expect(await playOut(lines)).toMatchObject({ stars: 3, refusals: [], ruleFaults: [] });
    const orders = lines.filter(isOrder);
    expect(orders.filter((line) => !usual.includes(line)).length).toBeGreaterThanOrEqual(orders.length / 3);
  });

  test('is not won by the idle bot', () => {
    expect(botPlays(id, 'idle').outcome).not.toBe('won');
  });
});

test('beyond the first three levels, the lazy bot never takes three stars, and loses at least half', {
  tags: 'long',
  timeout: 1_200_000,
}, () => {
  const runs = IDS.slice(3).map((id) => ({ id, ...botPlays(id, 'lazy') }));
  expect(runs.filter(({ stars }) => stars === 3).map(({ id }) => id)).toEqual([]);
  expect(runs.filter(({ outcome }) => outcome === 'lost').length).toBeGreaterThanOrEqual(runs.length / 2);
});
