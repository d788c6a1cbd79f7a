import { centreOf } from '../../geometry/plane.ts';
import { proposal } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { setPit } from './orders.ts';

/** The player paused it, so it is told only when asked about. */
export function pitNotices({ world }: Mine): Notice[] {
  return world.pits
    .filter(({ state }) => state === 'paused')
    .map(({ id, surface }) => ({
      code: 'pit_paused',
      message: `Pit ${id} is paused.`,
      at: centreOf(surface.rect),
      loss: 0,
      isMinor: true,
      fixes: [proposal('Resume mining', setPit, { id, paused: 'off' })],
    }));
}
