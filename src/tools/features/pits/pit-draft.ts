import { Refusal } from '../../../core/base/refusal.ts';
import type { Resumable } from '../../../core/base/resumable.ts';
import { dollars } from '../../../core/base/wording.ts';
import { type Call, planningFor } from '../../../core/commands/order.ts';
import { LONG_QUARTERS } from '../../../core/features/career/quota.ts';
import { isRunning } from '../../../core/features/career/run.ts';
import { contractsOf, gradesIn } from '../../../core/features/economy/contracts.ts';
import { type PitQuote, stripRatioOf } from '../../../core/features/pits/orders.ts';
import { yieldOf } from '../../../core/features/pits/yield.ts';
import { designOf } from '../../../core/features/plans/designs.ts';
import { durationText } from '../../../core/jobs/estimate.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Rock } from '../../../core/state/world.ts';
import { materialOf, tonnes } from '../../../core/terrain/rock.ts';
import { percentText, rangeText, spanText, tonnesText } from '../plans/figures.ts';
import { beforeCurve } from '../plans/road-settings.ts';
import type { Draft } from '../plans/sketch-tool.ts';
import { pitSection } from './pit-section.ts';

/** The share of a plan's rock that must be unknown for cores to be worth urging. */
const WORTH_CORES = 0.1;

function unknownText(share: number): string {
  return `${percentText(Math.max(0.01, share))}${share < WORTH_CORES ? '' : ': drill cores'}`;
}

function stripRatioText(rock: { ore: number; waste: number }): string {
  const ratio = stripRatioOf(rock);
  return ratio === null ? 'No ore' : `${ratio} : 1`;
}

export function benchesText(count: number): string {
  return `${count} ${count === 1 ? 'bench' : 'benches'}`;
}

/** The ores that open contracts ask for. If there are any, those in some rock come after them, so that one is not taken for another. */
function oresToName(mine: Mine, rock: Rock): string[] {
  const { rocks } = mine.content.geology;
  const asked = contractsOf(mine).flatMap(({ ore, state }) => (ore && state === 'open' ? [ore] : []));
  const held = Object.keys(rock).flatMap((id) =>
    materialOf(rocks[id]) === 'ore' ? [rocks[id].gradeOf ?? id] : [],
  );
  const others = held.filter((ore) => tonnesOf(mine, ore, rock) > 0);
  return asked.length > 0 ? [...new Set([...asked, ...others])] : [];
}

/** The tonnes of one ore, in all its grades. */
function tonnesOf({ content: { geology } }: Mine, ore: string, rock: Rock): number {
  return Math.round(tonnes(geology, gradesIn(geology, rock, ore)));
}

/** Benches are mined from the top, so a pit that is mostly waste may sell nothing for much of its time. */
function quotaCaution({ world, content }: Mine, { ticks, ore, waste }: PitQuote): string | undefined {
  const quarters = (ticks ?? 0) / content.rules.career.quota.ticks;
  if (!isRunning(world) || world.career.endless || quarters <= LONG_QUARTERS || waste <= ore)
    return undefined;
  return `It takes ${Math.round(quarters)} quarters, and is mostly waste. Quotas may need another pit.`;
}

function draftOf(mine: Mine, call: Call, planned: PitQuote): Draft {
  const { brief, design, ore, waste, worth, ticks, running, isStamped } = planned;
  const more = brief.old ? '+' : '';
  const time = isStamped
    ? 'cut at once'
    : `mined ${durationText(ticks)}${running ? ` with ${dollars(running)} of wages and fuel` : ''}`;
  const before =
    brief.old?.state === 'done' ? undefined : brief.old && yieldOf(mine, designOf(mine, brief.old));
  const extra = { ore: ore - (before?.ore ?? 0), waste: waste - (before?.waste ?? 0) };
  const [gain, unknown] = [worth - (before?.worth ?? 0), planned.unknown - (before?.unknown ?? 0)];
  const signed = (amount: number, text: (amount: number) => string): string =>
    `${amount < 0 ? '' : more}${text(amount)}`;
  const ores = oresToName(mine, planned.rock);
  const named = ores.flatMap((id): [string, string][] => {
    const added = tonnesOf(mine, id, planned.rock) - tonnesOf(mine, id, before?.rock ?? {});
    // The only ore in question needs no figure of its own.
    if (ores.length === 1 && added === extra.ore) return [];
    const { name } = mine.content.geology.rocks[id];
    return [[name, `${signed(added, tonnesText)}${unknown > 0 ? ' or more' : ''}`]];
  });
  return {
    ...call,
    planned,
    detail: `${spanText(brief.outline.corners)}, ${benchesText(design.levels.length)}, ${time}.`,
    caution: quotaCaution(mine, planned),
    figures:
      unknown > 0
        ? [
            ['Ore', `${more}${rangeText(Math.max(0, extra.ore), unknown)}`],
            ['Worth', `${more}${dollars(Math.max(0, gain))} or more`],
            ['Waste', `${more}${rangeText(Math.max(0, extra.waste), unknown)}`],
            ['Not known', unknownText(unknown / (unknown + Math.max(0, extra.ore + extra.waste)))],
            ...named,
          ]
        : [
            ['Ore', signed(extra.ore, tonnesText)],
            ['Worth', signed(gain, dollars)],
            ['Waste', signed(extra.waste, tonnesText)],
            ['Strip ratio', stripRatioText(extra)],
            ...named,
          ],
    picture: { design, road: design.road, isHeap: false },
    section: pitSection(mine, design, brief.old && designOf(mine, brief.old)),
    mouth: design.road.curve && beforeCurve(design.road.curve),
  };
}

/** A pit or a pushback. If its outline is too small for its depth, it is the deepest that the outline has room for. */
export function* pitDraft(mine: Mine, { order, args }: Call): Resumable<Draft> {
  const plan = (given: Call['args']): Resumable<PitQuote | Refusal> =>
    planningFor(mine, order, given) as Resumable<PitQuote | Refusal>;
  const wanted = yield* plan(args);
  yield;
  if (!(wanted instanceof Refusal)) return draftOf(mine, { order, args }, wanted);
  const depth = wanted.code === 'too_small' ? wanted.numbers?.depth : undefined;
  const lesser = depth ? yield* plan({ ...args, depth }) : wanted;
  if (lesser instanceof Refusal) return { order, args, planned: wanted, detail: '' };
  return {
    ...draftOf(mine, { order, args: { ...args, depth } }, lesser),
    shortfall: { message: wanted.message, instead: `${depth} m` },
  };
}
