import { STEPS_PER_TICK } from '../base/limits.ts';
import { dollars } from '../base/refusal.ts';
import { requireGround } from '../commands/order.ts';
import * as param from '../commands/params.ts';
import { defineQuery, type Query } from '../commands/query.ts';
import { DOCTOR_QUERIES } from '../doctor/queries.ts';
import { DECK_QUERIES } from '../features/camp/queries.ts';
import { isStuck } from '../features/crew/idling.ts';
import { CREW_QUERIES } from '../features/crew/queries.ts';
import { rankOf } from '../features/economy/career.ts';
import { contractsOf } from '../features/economy/contracts.ts';
import { costPerTonne, sampleOf } from '../features/economy/costs.ts';
import { goalText, progressOf, starsWon } from '../features/economy/goals.ts';
import { ROUTE_QUERIES } from '../features/routes/queries.ts';
import { cellOf, contains, rectAt, toMetres, toMm } from '../geometry/plane.ts';
import { notices } from '../jobs/notices.ts';
import { hashOf } from '../saves/hash.ts';
import { heightAt } from '../state/terrain.ts';
import { tunablesOf } from '../state/tuning.ts';
import { benchOf } from '../terrain/earthworks.ts';
import { looseVolume, pileAt, tonnes } from '../terrain/rock.ts';

export const status = defineQuery({
  name: 'status',
  summary: 'Reports time, cash, output, the state hash and what is holding work up.',
  params: {},
  ask(mine) {
    const { world } = mine;
    const { geology } = mine.content;
    const tick = Math.floor(world.step / STEPS_PER_TICK);
    const oreTonnes = tonnes(geology, world.ledger.crushed);
    const waiting = notices(mine);
    const summary = `Tick ${tick}: ${dollars(world.cash)}, ${Math.floor(oreTonnes)} t of ore sold.`;
    return {
      message: [summary, ...waiting.map((notice) => notice.message)].join(' '),
      tick,
      step: world.step,
      cash: world.cash,
      hash: hashOf(world),
      oreTonnes,
      wasteTonnes: tonnes(geology, world.ledger.dumped),
      agents: mine.roster.headcount,
      people: world.agents.filter(({ person }) => person).length,
      day: Math.floor(tick / mine.content.rules.life.dayTicks) + 1,
      tows: world.ledger.tows,
      stuck: world.agents.filter(isStuck).length,
      patterns: world.patterns.length,
      unbuilt: mine.structures.pending.size,
      waiting: waiting.map((notice) => notice.code),
      foreman: world.foreman.note,
      rally: world.rally,
      lode: world.terrain.lode,
      outcome: world.outcome,
      ending: world.ending,
      mode: world.options.mode,
      name: world.brief.name,
      goals: world.brief.goals.map((goal) => ({
        text: goalText(mine, goal),
        progress: progressOf(mine, goal),
      })),
      earned: world.ledger.earned,
      spent: world.ledger.spent,
      wages: Math.floor(world.books.wages / 1000),
      fuel: Math.floor(world.books.fuel / 1000),
      costPerTonne: costPerTonne(sampleOf(mine)) ?? null,
      contracts: contractsOf(mine),
      stars: starsWon(mine),
      rank: world.options.career ? mine.content.rules.career.ranks[rankOf(mine)].name : null,
    };
  },
});

const cell = defineQuery({
  name: 'cell',
  summary: 'Describes one terrain cell.',
  params: { at: param.place },
  ask(mine, { at }) {
    const { world, content } = mine;
    const { graph } = mine.nav;
    const [x, y] = cellOf(at);
    const index = graph.cellAt(x, y);
    const type = graph.typeOf(index);
    if (type === 'void')
      return { message: `${x},${y} is void.`, type, height: null, bench: null, cost: null };
    const height = toMetres(graph.heights[index]);
    const bench = benchOf(content.rules, graph.heights[index]);
    return {
      message: `${x},${y} is ${type}, at ${height} m on bench ${bench}.`,
      type,
      height,
      bench,
      cost: type === 'blocked' ? null : graph.cost[index] / 10,
      rubble: looseVolume(content.geology, pileAt(world, [x, y])?.rock ?? {}),
      parked: mine.parked().some((rect) => contains(rect, x, y)),
    };
  },
});

const survey = defineQuery({
  name: 'survey',
  summary: 'Lists the rock under a cell.',
  params: { at: param.place, depth: param.optional(param.number(1, 200, 'D')) },
  ask(mine, { at, depth = 30 }) {
    const { terrain } = mine.world;
    const [x, y] = cellOf(at);
    requireGround(mine, rectAt([x, y]));
    const surface = heightAt(terrain, x, y);
    const layers = mine.strata
      .layers(x, y, surface, Math.max(terrain.base, surface - toMm(depth)))
      .map(({ rock, top, bottom }) => ({ rock, top: toMetres(top), bottom: toMetres(bottom) }));
    const lines = layers.map(
      ({ rock, bottom }) => `${mine.content.geology.rocks[rock].name} to ${bottom.toFixed(1)} m`,
    );
    return { message: `${lines.join(', ')}.`, layers };
  },
});

const tuning = defineQuery({
  name: 'tunables',
  summary: 'Lists the values that tune can change, or those whose path holds a word.',
  params: { word: param.bare(param.optional(param.text('WORD'))) },
  ask({ world }, { word = '' }) {
    const listed = tunablesOf(world)
      .filter(({ path }) => path.toLowerCase().includes(word.toLowerCase()))
      .map(({ path, value, unit }) => ({ path, value: world.tuning[path] ?? value, usual: value, unit }));
    return {
      message:
        listed.map(({ path, value, unit }) => `${path} ${value} ${unit}`).join('\n') ||
        'There is none like that.',
      tunables: listed,
    };
  },
});

export const QUERIES: readonly Query[] = [
  status,
  cell,
  survey,
  tuning,
  ...ROUTE_QUERIES,
  ...DECK_QUERIES,
  ...CREW_QUERIES,
  ...DOCTOR_QUERIES,
];
