import { grouped } from '../../base/wording.ts';
import { defineQuery } from '../../commands/query.ts';
import { toMetres } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pit } from '../../state/mining.ts';
import type { Rock } from '../../state/world.ts';
import { boundsOfCorners } from '../../terrain/outline.ts';
import { addRock, litresOf, tonnes, wasteLitres } from '../../terrain/rock.ts';
import { designOf } from '../plans/designs.ts';
import { tipProgress } from '../tips/filling.ts';
import { workingLevel } from './mining.ts';
import { refundFor } from './withdrawal.ts';
import { rockText, ticksForPit, yieldOf } from './yield.ts';

export interface PitProgress {
  id: number;
  state: Pit['state'] | 'stopped';
  priority: boolean;
  /** Metres. */
  depth: number;
  benches: number;
  /** The one that is being cut, counting from 1; null once it is mined out. */
  bench: number | null;
  /** Tonnes that are still to be blasted. */
  ore: number;
  waste: number;
  unknown: number;
  /** Tonnes that are broken, and still to be hauled. */
  rubble: number;
  ticks: number | null;
  /** Of the rock of its last order, the share that has been blasted. */
  done: number;
  refund: number;
  ramp: number;
}

export function pitProgress(mine: Mine, pit: Pit): PitProgress {
  const { id, state, urgent, levels, datum, road, ramp } = pit;
  const { geology } = mine.content;
  const left = state === 'done' ? undefined : yieldOf(mine, designOf(mine, pit));
  const { litres = 0, ore = 0, waste = 0, unknown = 0 } = left ?? {};
  const loose: Rock = {};
  for (const pile of mine.piles.in(boundsOfCorners(pit.crest))) addRock(loose, pile.rock);
  const level = state === 'done' ? undefined : workingLevel(mine, pit);
  return {
    ...{
      id,
      state: pit.stopped ? 'stopped' : state,
      rubble: Math.round(tonnes(geology, loose)),
      priority: urgent,
      ore,
      waste,
      unknown,
      ramp,
    },
    depth: toMetres(datum - levels[levels.length - 1]),
    benches: levels.length,
    bench: level === undefined ? null : levels.indexOf(level) + 1,
    ticks:
      ticksForPit(
        mine,
        {
          litres: litres + litresOf(loose),
          wasteLitres: (left?.wasteLitres ?? 0) + wasteLitres(geology, loose),
          ore: ore + tonnes(geology, loose, 'ore'),
        },
        road,
        pit.surface.rect,
      ) ?? null,
    done: Math.max(0, Math.floor(100 - (100 * litres) / Math.max(1, pit.litres)) / 100),
    refund: refundFor(mine, pit),
  };
}

export function pitText(progress: PitProgress): string {
  const { state, bench, benches, rubble } = progress;
  if (state === 'stopped') return 'cancelled';
  if (state === 'hauling') return `blasted, with ${grouped(rubble)} t to haul`;
  if (state === 'done') return 'mined out';
  return `${state === 'paused' ? 'paused' : 'being mined'} at bench ${bench ?? benches} of ${benches}, with ${rockText(progress)} to blast, and ${grouped(rubble)} t to haul`;
}

export const plans = defineQuery({
  name: 'plans',
  summary: 'Says how far each pit plan has been mined, and how much room each tip has.',
  params: {},
  ask(mine) {
    const pits = mine.world.pits.map((pit) => pitProgress(mine, pit));
    const tips = mine.world.tips.map((tip) => tipProgress(mine, tip));
    const lines = [
      ...pits.map((each) => `Pit ${each.id} is ${pitText(each)}.`),
      ...tips.map(
        ({ id, room, capacity }) =>
          `Tip ${id} has room for ${grouped(room)} t of its ${grouped(capacity)} t.`,
      ),
    ];
    return { message: lines.join('\n') || 'There is no pit plan and no tip.', pits, tips };
  },
});
