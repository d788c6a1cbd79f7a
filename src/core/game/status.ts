import { finish } from '../base/resumable.ts';
import { tickOf } from '../base/ticks.ts';
import { dollars, grouped } from '../base/wording.ts';
import { defineQuery } from '../commands/query.ts';
import { verdictsOf } from '../doctor/verdicts.ts';
import { offerReply } from '../doctor/why.ts';
import { dealsOf } from '../features/career/deals.ts';
import { rankOf } from '../features/career/ranks.ts';
import { scoreOf } from '../features/career/run.ts';
import { isStuck } from '../features/crew/idling.ts';
import { contractsOf } from '../features/economy/contracts.ts';
import { costPerTonne, sampleOf } from '../features/economy/costs.ts';
import { goalText, progressOf, starsWon } from '../features/economy/goals.ts';
import { entryText, mishapsOf } from '../features/story/queries.ts';
import { hashOf } from '../saves/hash.ts';
import { tonnes, tonnesSold } from '../terrain/rock.ts';

export const status = defineQuery({
  name: 'status',
  isLong: true,
  summary: 'Reports time, cash, output, the state hash and what is holding work up.',
  params: {},
  ask(mine) {
    const { world } = mine;
    const { geology } = mine.content;
    const tick = tickOf(world);
    const oreTonnes = tonnesSold(geology, world.ledger.crushed);
    const verdicts = finish(verdictsOf(mine));
    const mishaps = mishapsOf(world.story).map(entryText);
    const summary = `Tick ${tick}: ${dollars(world.cash)}, ${grouped(Math.floor(oreTonnes))} t of ore sold.`;
    return {
      message: [summary, ...verdicts.map(({ message }) => message), ...mishaps].join(' '),
      tick,
      step: world.step,
      cash: world.cash,
      hash: hashOf(world),
      oreTonnes,
      wasteTonnes: tonnes(geology, world.ledger.dumped),
      agents: mine.roster.headcount,
      people: world.agents.filter(({ person }) => person).length,
      day: Math.floor(tick / mine.content.rules.life.dayTicks) + 1,
      slips: world.walls.slips,
      mining: world.options.mining,
      tows: world.ledger.tows,
      stuck: world.agents.filter(isStuck).length,
      patterns: world.patterns.length,
      unbuilt: mine.structures.pending.size,
      waiting: verdicts.map(({ notice }) => notice.code),
      alerts: verdicts
        .filter(({ isAlert }) => isAlert)
        .map(({ notice: { code, at, loss }, cause, message, offers }) => ({
          code,
          cause,
          message,
          at,
          loss,
          offers: offers.map(offerReply),
        })),
      foreman: world.foreman.note,
      rally: world.rally,
      lode: world.terrain.lode,
      outcome: world.outcome,
      ending: world.ending,
      wonAt: world.outcome === 'won' ? (world.ending?.tick ?? null) : null,
      said: world.story.said.map(({ text }) => text),
      ruleFaults: mishaps,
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
      contracts: world.options.career ? dealsOf(mine) : contractsOf(mine),
      stars: starsWon(mine),
      rank: world.options.career ? mine.content.rules.career.ranks[rankOf(mine)].name : null,
      score: world.options.career ? scoreOf(world) : null,
    };
  },
});

export type Status = ReturnType<typeof status.ask>;
