import { rankForTier } from '../../features/career/ranks.ts';
import { isRunning } from '../../features/career/run.ts';
import { refit, train } from '../../features/crew/orders.ts';
import type { Mine } from '../../sim/mine.ts';
import { byNeeds, machineBodiesIn } from '../../state/bodies.ts';
import type { Tier } from '../../state/mining.ts';
import { haulTier } from '../fleet.ts';
import type { Turn } from '../turn.ts';
import { canSpare } from './crew.ts';

// A career's ranks bring bigger machines, which need roads that were laid out for them beforehand.

/** Ticks between two refits. */
const LOOK_EVERY = 20;
const ROLES = ['digger', 'hauler', 'rig'];

/** The body for which it lays out a tip or a pushback. */
export function plannedTier({ player: { mine }, habits }: Turn): Tier {
  const { bodies } = mine.content.rules;
  const wanted = machineBodiesIn(mine.content).find((body) => bodies[body].tier === habits.tier);
  const own = haulTier(mine);
  return mine.world.options.career && wanted && byNeeds(mine.content, wanted, own) > 0 ? wanted : own;
}

/** Whether the rank allows a kind of machine, and the pit that is being mined was laid out for it. */
function isOfUse(mine: Mine, kind: string): boolean {
  const { body } = mine.content.crew[kind];
  const mined = mine.world.pits.filter(({ state }) => state === 'mining');
  return (
    !rankForTier(mine, mine.content.rules.bodies[body].tier) &&
    mined.length > 0 &&
    mined.every(({ tier }) => byNeeds(mine.content, tier, body) >= 0)
  );
}

/** Refits one machine to the next tier, and trains its driver. */
export function refitFleet({ player }: Turn): void {
  const { mine } = player;
  if (!isRunning(mine.world) || player.tick % LOOK_EVERY !== 0) return;
  for (const machine of ROLES.flatMap((role) => mine.crew(role))) {
    const { upgrade, price } = mine.kindOf(machine);
    if (!upgrade || !isOfUse(mine, upgrade)) continue;
    const { id } = machine;
    const licence = mine.roster.driverOf(machine)?.person?.licence;
    if (licence === undefined) continue;
    const lesson = licence > mine.tierOf(machine) ? 0 : mine.content.rules.licencePrices[licence - 1];
    const cost = mine.content.crew[upgrade].price - price + lesson;
    if (!canSpare(player, cost)) return;
    // The only warning may be that of the licence.
    if (player.preview(refit, { id })?.warnings.length !== Number(lesson > 0)) continue;
    player.raise(cost);
    if (lesson === 0 || player.give(train, { id })) player.give(refit, { id });
    return;
  }
}
