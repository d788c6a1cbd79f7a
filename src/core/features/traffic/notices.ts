import { STEPS_PER_TICK } from '../../base/limits.ts';
import { counted } from '../../base/wording.ts';
import { planOf } from '../../geometry/plane.ts';
import { lossOfIdle } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { GIVE_UP } from '../../traffic/travel.ts';

export function jamNotices(mine: Mine): Notice[] {
  const agents = mine.world.agents
    .filter(({ trip, waited }) => trip && waited >= GIVE_UP.after)
    .sort((a, b) => b.waited - a.waited);
  const [worst, ...rest] = agents;
  if (!worst) return [];
  const others =
    rest.length > 0 ? `, and so ${rest.length > 1 ? 'have' : 'has'} ${counted(rest.length, 'other')}` : '';
  const message = `${mine.nameOf(worst)} has waited ${Math.floor(worst.waited / STEPS_PER_TICK)} s in traffic${others}. A wider way, or a second one, would help.`;
  return [{ code: 'traffic_jam', message, at: planOf(worst.at), agents, loss: lossOfIdle(mine, agents) }];
}
