import { cancel } from '../../../core/commands/cancel.ts';
import { setPit } from '../../../core/features/pits/orders.ts';
import { pitProgress } from '../../../core/features/pits/queries.ts';
import { durationText } from '../../../core/jobs/estimate.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Pit } from '../../../core/state/mining.ts';
import { benchesText } from '../../../tools/features/pits/pit-draft.ts';
import { percentText, tonnesText } from '../../../tools/features/plans/figures.ts';
import type { Description, Offer } from '../../inspector/description.ts';

export function describePit(mine: Mine, pit: Pit): Description {
  const { id, state, depth, benches, bench, done, ore, waste, ticks } = pitProgress(mine, pit);
  const plan: Description['rows'][number] = [
    'Plan',
    `${benchesText(benches)}, ${depth} m deep, ${pit.road.width} m road for tier ${pit.tier.slice(1)}`,
  ];
  if (state === 'done') return { title: `Pit ${id}: mined out`, rows: [plan] };
  return {
    title: `Pit ${id}${state === 'paused' ? ': paused' : ''}`,
    rows: [
      ['Blasted', `${percentText(done)}, at bench ${bench ?? benches} of ${benches}`],
      ['Left', `${tonnesText(ore)} ore, ${tonnesText(waste)} waste`],
      ['Mined out', durationText(ticks ?? undefined)],
      plan,
    ],
    progress: done,
  };
}

export function pitOffers({ id, state, urgent }: Pit): Offer[] {
  if (state === 'done') return [];
  return [
    state === 'paused'
      ? ['Resume mining', setPit, { id, paused: 'off' }]
      : ['Pause mining', setPit, { id, paused: 'on' }],
    urgent
      ? ['End priority', setPit, { id, priority: 'off' }]
      : ['Give priority', setPit, { id, priority: 'on' }],
    ['Cancel pit', cancel, { id }],
  ];
}
