import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { takeGain, tuningWith, wiresOf } from '../../src/core/features/career/gains.ts';
import { settingsIn } from '../../src/core/features/career/link.ts';
import { buy } from '../../src/core/features/plant/outlets.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { packWith } from '../../src/core/game/packs.ts';
import { hashOf } from '../../src/core/saves/hash.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { outdatesPicture } from '../../src/tools/play/open-game.ts';
import { play } from '../support/play.ts';

const { career: RULES, economy } = SHIPPED_CONTENT.rules;
const { rocks } = SHIPPED_CONTENT.geology;
const QUARTER = RULES.quota.ticks;
/** With no crew there are no wages, so every dollar can be followed. */
const BARE = 'new flat size:64 career:on crew:none';

/** Sells a little over so many tonnes, and returns their price. */
function sell(game, rock: string, tonnes: number): number {
  const litres = Math.ceil((1000 * tonnes) / rocks[rock].density);
  buy(game.mine, { [rock]: litres }, [0, 0]);
  return Math.round((litres * rocks[rock].density * rocks[rock].price) / 1000);
}

/** The cash is what it began with, what was earned and not spent, and what is owed. */
function expectBalanced({ world: { cash, ledger, career } }, began = 20_000): void {
  const advances = career.deals.reduce(
    (sum, { state, advance }) => sum + (state === 'open' ? advance : 0),
    0,
  );
  expect(cash).toBe(began + ledger.earned - ledger.spent + career.loan + advances);
}

async function taking(place: number, pack = undefined) {
  const game = await play(BARE, {}, pack);
  const offer = (await game.must('career')).board[place - 1];
  await game.must(`take_contract ${place}`);
  return { game, offer, state: async () => (await game.must('status')).contracts[0].state };
}

/** A career in which a gain is the only one on offer. */
async function offering(id: string, script = BARE) {
  const gains = Object.fromEntries(
    Object.keys(RULES.gains).map((each) => [each, { most: Number(each === id) }]),
  );
  const game = await play(script, {}, packWith({ rules: { career: { gains } } }));
  game.world.career.choices = 1;
  return game;
}

describe('the board', () => {
  test('has an offer of each kind from the start, the same for the same seed, and is renewed', async () => {
    const game = await play(BARE);
    const { board } = await game.must('career');
    expect(board.map(({ kind }) => kind)).toEqual(['tonnes', 'rate', 'blend']);
    expect((await (await play(BARE)).must('career')).board).toEqual(board);
    expect((await game.must('status')).contracts).toEqual([]);
    await game.must('take_contract 2');
    await game.refuses('take_contract 2', 'not_found');
    await game.must('take_contract 1\ntake_contract 3\ntick 20 until:alert');
    expect((await game.must('tick 1000 until:alert')).tick).toBe(RULES.contract.boardTicks);
    await game.refuses('take_contract 1', 'too_many');
  });

  test.each([1, 2, 3, 4])(
    'on seed %i asks only for ore that lies within a blast of the surface',
    async (seed) => {
      const { mine, world } = await play(`new generated size:96 seed:${seed} career:on crew:none`);
      const { box, heights } = world.terrain;
      const near: Record<string, number> = {};
      for (let y = box.y0, n = 0; y < box.y1; y++)
        for (let x = box.x0; x < box.x1; x++, n++)
          for (const { rock, top, bottom } of mine.strata.layers(x, y, heights[n], heights[n] - 6000)) {
            const ore = rocks[rock].gradeOf ?? rock;
            near[ore] = (near[ore] ?? 0) + ((top - bottom) * rocks[rock].density) / 1000;
          }
      expect(world.career.board).toHaveLength(3);
      for (const { ore, tonnes } of world.career.board) expect(tonnes).toBeLessThan(near[ore]);
    },
  );

  test('tonnes by a date pay the advance at once, and the rest when they are in', async () => {
    const { game, offer, state } = await taking(1);
    expect(await game.must('status')).toMatchObject({ cash: 20_000 + offer.advance, earned: 0, score: 0 });
    let price = sell(game, 'gold', offer.tonnes) + sell(game, 'lean-copper', offer.tonnes - 1);
    expect(await state()).toBe('open');
    expectBalanced(game);
    price += sell(game, 'rich-copper', 1);
    expect(await state()).toBe('filled');
    expect(game.world.cash).toBe(20_000 + price + offer.reward);
    expectBalanced(game);
  });

  test('a steady rate is filled lot by lot, and cannot be delivered all at once', async () => {
    const [steady, hasty] = [await taking(2), await taking(2)];
    const { tonnes, lots, ticks } = steady.offer;
    const every = ticks / (lots + 1);
    for (let lot = 1; lot <= lots; lot++) {
      expect(await steady.state()).toBe('open');
      await steady.game.must(`tick ${lot === 1 ? 2 * every - 1 : every}`);
      sell(steady.game, 'copper', tonnes / lots);
    }
    expect(await steady.state()).toBe('filled');
    sell(hasty.game, 'copper', tonnes);
    await hasty.game.must(`tick ${3 * every - 1}`);
    expect(await hasty.state()).toBe('open');
    await hasty.game.must('tick 1');
    expect(await hasty.state()).toBe('missed');
  });

  test('a blend is not filled by lean ore, until enough rich ore makes up for it', async () => {
    const { game, offer, state } = await taking(3);
    const { tonnes, grade } = offer;
    const rich = (tonnes * (grade - rocks['lean-copper'].price)) / (rocks['rich-copper'].price - grade);
    sell(game, 'lean-copper', 2 * tonnes);
    sell(game, 'rich-copper', rich - 1);
    expect(await state()).toBe('open');
    sell(game, 'rich-copper', 2);
    expect(await state()).toBe('filled');
    expectBalanced(game);
  });

  test('a tonne counts for one contract only', async () => {
    const { game, offer } = await taking(1);
    await game.must('take_contract 3');
    sell(game, 'copper', offer.tonnes + 10);
    const { contracts } = await game.must('status');
    expect(contracts.map(({ delivered }) => Math.round(delivered))).toEqual([offer.tonnes, 10]);
  });

  test.each([
    ['as shipped', {}],
    [
      'with a dear loan and a token penalty',
      { loan: { interest: 1 }, contract: { advance: 1, penalty: 0.01 } },
    ],
  ])('to take an advance and default costs more than the same loan, %s', async (_, career) => {
    const pack = packWith({ rules: { career } });
    const { game, offer, state } = await taking(1, pack);
    const borrower = await play(`${BARE}\nborrow ${offer.advance}\ntick ${offer.ticks}\nrepay`, {}, pack);
    await game.must(`tick ${offer.ticks}`);
    expect(await state()).toBe('missed');
    expect(game.world.cash).toBe(20_000 - offer.penalty);
    expect(game.world.cash).toBeLessThan(borrower.world.cash);
    expectBalanced(game);
  });
});

describe('quarters', () => {
  test('the quota rises, and what is sold over it counts for the next', async () => {
    const game = await play(BARE);
    const price = sell(game, 'copper', 2000);
    const second = await game.must(`tick ${QUARTER}\ncareer`);
    expect(second).toMatchObject({ quarter: 2, misses: 0, sold: price - RULES.quota.first });
    expect(second.quota).toBe(Math.round(RULES.quota.first * RULES.quota.growth));
    expect(await game.must(`tick ${QUARTER}\ncareer`)).toMatchObject({ quarter: 3, misses: 1, sold: 0 });
  });

  test('idle play is warned, and ends with the third quarter, when open contracts are forfeited', async () => {
    const game = await play(`${BARE}\ntick ${3 * QUARTER - 1}`);
    const { alerts, outcome } = await game.must('status');
    expect([outcome, alerts[0].code]).toEqual(['playing', 'quota_behind']);
    expect(alerts[0].message).toMatch(/ends the run/);
    const [{ penalty }] = (await game.must('career')).board;
    const end = await game.must('take_contract 1\ntick 10 until:won');
    expect(end).toMatchObject({ outcome: 'lost', tick: 3 * QUARTER, cash: 20_000 - penalty, score: 0 });
    expect(end.ending.cause).toMatch(/3 quotas missed/);
    sell(game, 'gold', 100);
    expect((await game.must('save a\nload a')).score).toBe(0);
    await game.refuses('borrow 100', 'not_allowed', /over/);
  });

  test('an endless career has gains but no quota', async () => {
    const game = await play(`${BARE} endless:on\ntick ${4 * QUARTER}`);
    expect(await game.must('status')).toMatchObject({ outcome: 'playing', alerts: [] });
    expect(await game.must('career')).toMatchObject({ quota: null, misses: 0, quarter: 5 });
    expect(game.world.career.choices).toBe(4);
    await game.refuses('new flat endless:on', 'bad_argument', /career:on/);
  });

  test('the end of each offers two gains, of which one is taken', async () => {
    const game = await play(BARE);
    await game.refuses('take_gain land', 'not_offered');
    const { choice } = await game.must(`tick ${QUARTER}\ncareer`);
    expect(new Set(choice).size).toBe(2);
    await game.refuses(
      `take_gain ${Object.keys(RULES.gains).find((id) => !choice.includes(id))}`,
      'not_offered',
    );
    expect(await game.must(`take_gain ${choice[1]}\ncareer`)).toMatchObject({
      gains: [choice[1]],
      choice: [],
    });
  });

  test('ranks unlock tiers and land', async () => {
    const game = await play('new flat size:64 career:on cash:100000');
    await game.refuses('hire hauler-t2', 'locked', /Open pit/);
    await game.refuses('refit id:3', 'locked');
    await game.refuses('claim at:40,0', 'locked', /Quarry/);
    game.world.ledger.earned = RULES.ranks[1].earned;
    for (let n = 0; n < RULES.ranks[1].plots; n++) await game.must(`claim at:${40 + 16 * n},0`);
    await game.refuses('claim at:-40,0', 'locked', /Open pit/);
    game.world.ledger.earned = RULES.ranks[2].earned;
    expect((await game.must('hire hauler-t2\nclaim at:-40,0\nstatus')).rank).toBe('Open pit');
    await game.refuses('buy hauler-t3', 'locked');
  });
});

describe('gains', () => {
  test('one that changes a value which cannot be tuned is refused', () => {
    const gains = { trays: { changes: [{ paths: ['crew.hauler-t1.capcity'], times: 2 }] } };
    expect(() => packWith({ rules: { career: { gains } } })).toThrow(/gains\.trays.*tunables/);
  });

  test("a career's machines are faster only under the full rules", async () => {
    const loadIn = async (line: string): Promise<number> =>
      (await play(line)).mine.content.crew['hauler-t1'].capacity;
    expect(await loadIn(BARE)).toBe(8 * (await loadIn(`${BARE} mining:simple`)));
  });

  test('granted land is free and needs no rank, until it is used up', async () => {
    const game = await offering('land');
    await game.must('take_gain land');
    for (let n = 0; n < RULES.gains.land.plots; n++)
      expect((await game.must(`claim at:${40 + 16 * n},0`)).cost).toBe(0);
    await game.refuses('claim at:-40,0', 'locked');
  });

  test('explosives lower the price of a pattern, across a save too', async () => {
    const game = await offering('explosives');
    const { cost } = await game.must('drill rect:0,10;9,19');
    const cheaper = await game.must('take_gain explosives\nsave a\nload a\ndrill rect:-20,10;-11,19');
    expect(cheaper.cost).toBeCloseTo(0.7 * cost);
  });

  test('with the permit, the same outline holds a steeper pit', async () => {
    const game = await offering('permit', 'new flat size:96 career:on crew:none hidden:off');
    const quote = 'pit rect:-36,-36;36,36 round depth:20 preview';
    const before = await game.must(quote);
    expect((await game.must(`take_gain permit\n${quote}`)).volume).toBeGreaterThan(1.01 * before.volume);
  });

  test('each changes something, every time that it may be taken', async () => {
    for (const [id, { most }] of Object.entries(RULES.gains)) {
      const { mine, world } = await play(BARE);
      const effects = (): string => JSON.stringify([mine.content, world.career.freePlots, wiresOf(mine)]);
      for (let times = 1; times <= most; times++) {
        const before = effects();
        const gain = mine.content.rules.career.gains[id];
        takeGain.apply(mine, { cost: 0, id, gain, tuning: tuningWith(mine, gain.changes) });
        expect(effects() === before, `${id}, taken ${times} times`).toBe(false);
      }
    }
  });

  test('a trolley wire goes on the ramp with the lowest foot', async () => {
    const game = await offering(
      'trolley',
      `${BARE} mining:simple build:instant cash:100000
build_ramp start:22,-28 end:22,-20 depth:2
build_ramp start:0,3 end:0,18 depth:5
build_ramp start:-22,3 end:-22,15 depth:3`,
    );
    await game.must('take_gain trolley');
    expect(game.world.career.wired).toEqual([game.world.ramps[1].id]);
  });

  test('a trolley wire saves fuel on its own ramp only, and can be moved', { tags: ['long'] }, async () => {
    const site = `new flat size:64 career:on mining:simple build:instant cash:100000
place crusher at:-20,-10
drill rect:-6,18;6,30
blast
build_ramp start:0,3 end:0,18 depth:5
build_ramp start:22,-28 end:22,-20 depth:2`;
    const fuelAfter = async (orders: (spare: number) => string): Promise<number> => {
      const game = await offering('trolley', site);
      const { fuel, oreTonnes } = await game.must(`${orders(game.world.ramps[1].id)}\ntick 200`);
      expect(oreTonnes).toBeGreaterThan(0);
      return fuel;
    };
    const usual = await fuelAfter(() => '');
    expect(await fuelAfter(() => 'take_gain trolley')).toBeLessThan(0.8 * usual);
    expect(await fuelAfter((id) => `take_gain trolley\ntrolley id:${id}`)).toBe(usual);
  });
});

describe('the bank', () => {
  test('lends up to a limit that grows with earnings, at interest that comes off the score', async () => {
    const game = await play(`${BARE}\nborrow 18000`);
    await game.refuses(`borrow ${RULES.loan.least - 17_999}`, 'over_limit');
    const price = sell(game, 'gold', 1000);
    const interest = 18_000 * RULES.loan.interest;
    const { credit, score } = await game.must(`tick ${QUARTER}\ncareer`);
    expect(credit).toBeGreaterThan(RULES.loan.least - 18_000);
    expect(score).toBe(Math.floor((price - interest) / 100));
    expectBalanced(game);
    expect((await game.must('repay 8000')).loan).toBe(10_000);
    expect(await game.must('repay\nstatus')).toMatchObject({
      cash: 20_000 + price - interest,
      spent: interest,
    });
    await game.refuses('repay', 'no_change');
  });

  test('warns, gives notice, and then closes the mine; a loan in time saves it', async () => {
    const game = await play('new flat size:48 career:on cash:100');
    const told = async (): Promise<string[]> => (await game.must('status')).alerts.map(({ code }) => code);
    await game.must('tick 60');
    expect(await told()).toContain('cash_low');
    game.world.cash = -economy.overdraft - 1;
    const { alerts } = await game.must(`tick ${RULES.loan.noticeTicks}\nsave a\nstatus`);
    expect(alerts[0].code).toBe('bank_notice');
    expect(alerts[0].offers[0].label).toMatch(/Borrow/);
    expect((await game.must('tick 1')).ending.cause).toMatch(/bank closed/);
    expect((await game.must('load a\nborrow 5000\ntick 5')).outcome).toBe('playing');
    expect(await told()).not.toContain('bank_notice');
  });

  test('is only in a career', async () => {
    const game = await play('new flat size:32 economy:on');
    for (const line of ['borrow 5', 'repay', 'take_contract 1', 'career'])
      await game.refuses(line, 'not_allowed');
  });
});

test('the link begins the same career again', async () => {
  const game = await play(
    'new generated seed:-5 size:48 career:on endless:on cash:777 hidden:off progression:on',
  );
  const began = await game.hash();
  const { link } = await game.must('borrow 500\ntick 5\ncareer');
  expect(hashOf(newMine(settingsIn(link)).world)).toBe(began);
});

test.each([2, 3, 4, 5])(
  'a career of save version %i goes on with its contract and its debt',
  async (version) => {
    const save = JSON.parse(readFileSync(`test/fixtures/save-v${version}.json`, 'utf8'));
    const contract = { tonnes: 900, ore: 'copper', due: 5000, reward: 2950 };
    Object.assign(save, { cash: -50_000, outcome: 'playing' });
    Object.assign(save.options, { career: true, economy: true, mode: 'play' });
    Object.assign(save.books, { delivered: [250_000], offered: 3 });
    save.brief.contracts = [contract];
    const game = await play('', { a: JSON.stringify(save) });
    expect(await game.must('load a')).toMatchObject({
      cash: -50_000,
      contracts: [{ ...contract, delivered: 250, state: 'open' }],
    });
    expect((await game.must(`tick ${RULES.loan.noticeTicks + 5}\nsave b\nload b`)).outcome).toBe('playing');
    expect(await game.must('career')).toMatchObject({ quota: null, closesAt: null });
    const before = game.world.cash;
    const price = sell(game, 'copper', 650);
    expect(game.world.cash).toBe(before + price + contract.reward);
  },
);

test('a gain leaves the picture of the site as it is', async () => {
  const id = Object.keys(RULES.gains).find((each) => RULES.gains[each].changes.length > 0);
  const game = await offering(id, `${BARE} mining:full`);
  const events = [];
  game.mine.listeners.add((event) => events.push(event));
  await game.must(`take_gain ${id}`);
  expect(events.map(({ kind }) => kind)).toContain('remade');
  expect(events.filter(outdatesPicture)).toEqual([]);
});
