import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isCommand } from '../../src/console/session.ts';
import { SHIPPED_LEVELS } from '../../src/core/game/levels.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { play } from '../support/play.ts';

// That each solution wins three stars is held with the other scenarios.

const IDS = SHIPPED_LEVELS.map(([id]) => id);
const solutionOf = (id) => readFileSync(`assets/scenarios/${id}.solution.sb`, 'utf8');

/** Gives what orders are taken, and plays to the end. */
async function outcomeOf(id, script) {
  const game = await play(`new level:${id}`);
  const refusals = [];
  for (const line of script.split('\n').filter(isCommand)) refusals.push((await game.run(line)).code);
  while (game.world.outcome === 'playing') advance(game.mine, 10);
  return { ...(await game.must('status')), refusals: refusals.filter(Boolean) };
}

test('every level file is in the campaign and passes the checks, with contracts, stars and a solution that stays in campaign play', async () => {
  expect(readdirSync('assets/levels').sort()).toEqual(IDS.map((id) => `${id}.json`).sort());
  for (const id of IDS) {
    const game = await play(`new level:${id}`);
    expect(game.world.brief.contracts.length, id).toBeGreaterThan(0);
    expect((await game.must('check')).errors, id).toBe(0);
    expect(game.world.brief.stars, id).toHaveLength(2);
    expect(solutionOf(id)).toMatch(
      new RegExp(`^new level:${id}\\n[^]*\\nexpect outcome == won\\nexpect stars == 3\\n$`),
    );
    expect(solutionOf(id).slice(1)).not.toMatch(/^(edit|new|load|import|open)\b/m);
  }
});

test.each(IDS)('doing nothing loses %s', { tags: 'long' }, async (id) => {
  expect((await outcomeOf(id, '')).outcome).toBe('lost');
});

const FOLDED = 'build_ramp path:9,-6;-7,-6;-7,12;0,12';
const SMALL_FLEET = `${[1, 2, 3, 4].map((id) => `dismiss id:${id}`).join('\n')}
hire digger-t1${'\nhire hauler-t1'.repeat(4)}`;
const bigFleet = (tier) => `dismiss id:1\ndismiss id:2\ndismiss id:3\nhire digger-t1\nhire hauler-t${tier}`;

// Each of these choices wins some level in its solution.
test.each([
  ['a 3 m ramp', 'causeway', 'build_ramp start:-8,-1 end:30,-1 width:3', undefined],
  ['a 5 m ramp', 'tight-claim', `${FOLDED} width:5`, 'insufficient_funds'],
  ['a 7 m ramp', 'causeway', 'build_ramp start:-8,-1 end:30,-1 width:7', 'outside_area'],
  ['a steep grade', 'big-trucks', 'build_ramp start:-14,10 end:8,10 width:7', undefined],
  ['a gentle grade', 'causeway', 'build_ramp start:-33,-1 end:30,-1 width:5', undefined],
  ['tier 1', 'big-trucks', SMALL_FLEET, undefined],
  ['tier 2', 'tight-claim', `${FOLDED} width:3\ntick 420\n${bigFleet(2)}`, undefined],
  ['tier 3', 'tight-claim', `${FOLDED} width:3\ntick 420\n${bigFleet(3)}`, undefined],
])('%s loses %s', { tags: 'long' }, async (_, id, script, refusal) => {
  expect(await outcomeOf(id, script)).toMatchObject({ outcome: 'lost', refusals: refusal ? [refusal] : [] });
});

test.each([
  ['first-ramp', 'build_ramp start:0,0 end:0,14 width:5\ntick 200\ndrill rect:6,14;15,23\nblast'],
  ['single-lane', 'widen_ramp id:28 width:5'],
  ['long-commute', 'stairs at:-8,-2 z:-5 to:0 rot:180\nstairs at:-2,-4 z:-10 to:-5 rot:180'],
])('the first idea wins %s, but not all its stars', { tags: 'long' }, async (id, script) => {
  const { outcome, stars, refusals } = await outcomeOf(id, script);
  expect({ outcome, refusals }).toEqual({ outcome: 'won', refusals: [] });
  expect(stars).toBeLessThan(3);
});
