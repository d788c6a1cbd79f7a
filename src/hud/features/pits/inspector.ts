import { cancel } from '../../../core/commands/cancel.ts';
import { awaitsHauling } from '../../../core/features/pits/mining.ts';
import { pushback, setPit } from '../../../core/features/pits/orders.ts';
import { pitProgress } from '../../../core/features/pits/queries.ts';
import { durationText } from '../../../core/jobs/estimate.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Pit } from '../../../core/state/mining.ts';
import { benchesText } from '../../../tools/features/pits/pit-draft.ts';
import { percentText, rangeText, tonnesText } from '../../../tools/features/plans/figures.ts';
import type { Description, Offer } from '../../inspector/description.ts';

export function describePit(mine: Mine, pit: Pit): Description {
  const { id, state, depth, benches, bench, done, ore, waste, unknown, rubble, ticks } = pitProgress(
    mine,
    pit,
  );
  // On a hillside, some benches are above the level from which the depth is counted.
  const deep = pit.levels[0] >= pit.datum ? `to ${depth} m below the way in` : `${depth} m deep`;
  const plan: Description['rows'][number] = [
    'Plan',
    `${benchesText(benches)}, ${deep}, ${pit.road.width} m road for ${mine.content.rules.bodies[pit.tier].name.toLowerCase()}`,
  ];
  const toHaul: Description['rows'] = [
    ['To haul', tonnesText(rubble)],
    ['Mined out', durationText(ticks ?? undefined)],
  ];
  if (state === 'done' || state === 'stopped')
    return { title: `Pit ${id}: ${state === 'done' ? 'mined out' : 'cancelled'}`, rows: [plan] };
  if (state === 'hauling') return { title: `Pit ${id}: all blasted`, rows: [...toHaul, plan] };
  const held: Description['rows'] = awaitsHauling(mine, pit)
    ? [['Next shot', 'Waits for rubble to be hauled away']]
    : [];
  return {
    title: `Pit ${id}${state === 'paused' ? ': paused' : ''}`,
    rows: [
      ['Blasted', `${percentText(done)}, at bench ${bench ?? benches} of ${benches}`],
      ...held,
      ['To blast', `${rangeText(ore, unknown)} ore, ${rangeText(waste, unknown)} waste`],
      ...toHaul,
      plan,
    ],
    progress: done,
  };
}

export function pitOffers({ id, state, stopped, urgent }: Pit): Offer[] {
  if (state === 'done') return stopped ? [['Take it up again', pushback, { id }]] : [];
  const priority: Offer = urgent
    ? ['End priority', setPit, { id, priority: 'off' }]
    : ['Give priority', setPit, { id, priority: 'on' }];
  if (state === 'hauling') return [priority, ['Leave the rubble', cancel, { id }]];
  return [
    state === 'paused'
      ? ['Resume mining', setPit, { id, paused: 'off' }]
      : ['Pause mining', setPit, { id, paused: 'on' }],
    priority,
    ['Cancel pit', cancel, { id }],
  ];
}
