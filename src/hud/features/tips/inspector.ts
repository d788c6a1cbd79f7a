import { cancel } from '../../../core/commands/cancel.ts';
import { tipProgress } from '../../../core/features/tips/filling.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Tip } from '../../../core/state/mining.ts';
import { percentText, tonnesText } from '../../../tools/features/plans/figures.ts';
import type { Description, Offer } from '../../inspector/description.ts';

export function describeTip(mine: Mine, tip: Tip): Description {
  const { id, room, capacity, lifts } = tipProgress(mine, tip);
  const full = 1 - room / Math.max(1, capacity);
  return {
    title: `Tip ${id}${room > 0 ? '' : ': full'}`,
    rows: [
      ['Filled', `${percentText(full)} of ${tonnesText(capacity)}`],
      ['Room left', tonnesText(room)],
      ['Layers', tip.road ? `${lifts}, with a ${tip.road.width} m road` : 'None: it only fills low ground'],
      ['If closed', 'Its heap stays, and can be dug'],
    ],
    progress: full,
  };
}

export function tipOffers({ id }: Tip): Offer[] {
  return [['Close tip', cancel, { id }]];
}
