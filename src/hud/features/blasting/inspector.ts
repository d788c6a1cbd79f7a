import { cancel } from '../../../core/commands/cancel.ts';
import { blast, isCharged } from '../../../core/features/blasting/orders.ts';
import type { Pattern } from '../../../core/state/world.ts';
import type { Description, Offer } from '../../inspector/description.ts';
import { metres } from '../../inspector/description.ts';

export function describePattern({ id, holes, floor }: Pattern): Description {
  const past = (...states: string[]): string =>
    `${holes.filter(({ state }) => states.includes(state)).length} of ${holes.length}`;
  const rows: Description['rows'] = [
    ['Drilled', past('drilled', 'charged')],
    ['Charged', past('charged')],
    ['Floor', metres(floor)],
  ];
  return { title: `Pattern ${id}`, rows };
}

export function patternOffers({ id, state, holes }: Pattern): Offer[] {
  const offers: Offer[] = [];
  if (state === 'open' || state === 'held') offers.push(['Blast', blast, { id }]);
  if (!holes.every(isCharged)) offers.push(['Fire what is charged', blast, { id, now: true }]);
  return [...offers, ['Cancel pattern', cancel, { id }]];
}
