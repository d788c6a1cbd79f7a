import { tickOf } from '../../../core/base/ticks.ts';
import { dollars } from '../../../core/base/wording.ts';
import { dealText, gradeOf, lotAt, openDeals } from '../../../core/features/career/deals.ts';
import { isBehind, quarterEnds, quotaOf } from '../../../core/features/career/quota.ts';
import { careerOf } from '../../../core/features/career/ranks.ts';
import { isRunning } from '../../../core/features/career/run.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Deal } from '../../../core/state/career.ts';
import { type Objective, timeLeft } from '../economy/objectives.ts';

function quarterObjective(mine: Mine): Objective {
  const { endless, quarters, sold, misses } = mine.world.career;
  const { figure } = timeLeft(mine, quarterEnds(mine));
  if (endless) return { kind: 'goal', text: `Quarter ${quarters + 1}`, state: 'open', figure };
  const quota = quotaOf(mine);
  const spare = mine.content.rules.career.quota.misses - misses;
  const stake =
    spare > 1 ? `${spare} ${misses > 0 ? 'more ' : ''}misses end the run` : 'One miss ends the run';
  return {
    kind: 'goal',
    text: `Quota ${quarters + 1}: sell ${dollars(quota)} of ore`,
    state: sold < quota ? 'open' : 'met',
    share: Math.min(1, sold / quota),
    note:
      sold < quota
        ? `${dollars(sold)} so far · ${stake}`
        : `Met. ${dollars(sold - quota)} counts towards the next`,
    figure,
    isUrgent: isBehind(mine),
  };
}

export function dealObjective(mine: Mine, deal: Deal): Objective {
  const { kind, state, kilograms, tonnes, lots } = deal;
  const text = dealText(mine, deal);
  if (state === 'missed') return { kind: 'contract', text, state, figure: 'Missed' };
  if (state === 'filled') return { kind: 'contract', text, state: 'met', figure: 'Filled' };
  const lot = lotAt(deal, tickOf(mine.world));
  const short = Math.ceil((lot.kilograms - kilograms) / 1000);
  const toGo = `${short.toLocaleString('en-US')} t to go`;
  const average = `$${(Math.floor(100 * gradeOf(deal)) / 100).toFixed(2)} a tonne so far`;
  const notes = {
    tonnes: toGo,
    rate: `Lot ${lot.number} of ${lots}: ${short > 0 ? toGo : 'delivered. The next opens when this time is up'}`,
    blend: kilograms === 0 ? toGo : `${short > 0 ? toGo : 'Needs richer ore'} · ${average}`,
  };
  return {
    kind: 'contract',
    text,
    state,
    share: Math.min(1, kilograms / 1000 / tonnes),
    note: notes[kind],
    ...timeLeft(mine, lot.due),
    ...(kind === 'rate' && short <= 0 && { isUrgent: false }),
  };
}

function rankObjective(mine: Mine): Objective {
  const { rank, next } = careerOf(mine);
  const text = `Rank: ${rank.name}`;
  if (!next) return { kind: 'rank', text, state: 'met', figure: 'The highest' };
  const note = `${dollars(next.toEarn)} to go for ${next.name}: ${next.gains[0]}`;
  return { kind: 'rank', text, state: 'open', share: next.share, note };
}

export function careerObjectives(mine: Mine): Objective[] {
  const { world } = mine;
  const deals = openDeals(world).map((deal) => dealObjective(mine, deal));
  return [...(isRunning(world) ? [quarterObjective(mine), ...deals] : []), rankObjective(mine)];
}
