import { Refusal } from '../base/refusal.ts';
import type { Resumable } from '../base/resumable.ts';
import { flowOf } from '../doctor/flow.ts';
import { hire } from '../features/crew/orders.ts';
import { buildRamp } from '../features/ramps/orders.ts';
import { orderFor, planRoads } from '../features/ramps/road-planner.ts';
import { notices } from '../jobs/notices.ts';
import { demandsOf } from './demands.ts';
import { cheapestKind, haulTier } from './fleet.ts';
import { HABITS, type Habits } from './habits.ts';
import type { Player } from './player.ts';
import { buildPlant } from './tactics/belts.ts';
import { chooseGain, doBusiness } from './tactics/business.ts';
import { house } from './tactics/camp.ts';
import { explore } from './tactics/cores.ts';
import { invest, keepPace, layOff, raiseCash, staff, staggerShifts } from './tactics/crew.ts';
import { deepen, openWays } from './tactics/depths.ts';
import { dig, digOn, fire, giveUpHoles, moveFlag } from './tactics/digging.ts';
import { mend, takeFix } from './tactics/mending.ts';
import { dumpWaste, sellFaster, sellOre } from './tactics/outlets.ts';
import { openRoads } from './tactics/roads.ts';
import { refitFleet } from './tactics/tiers.ts';
import type { Tactic, Turn } from './turn.ts';

export interface Bot {
  name: string;
  about: string;
  /** Looks at the game, and gives any orders. Time stands still meanwhile. */
  takeTurn(player: Player): Resumable<void>;
}

/** In the order of their claim on the cash. */
const TACTICS: readonly Tactic[] = [
  doBusiness,
  staff,
  openRoads,
  mend,
  digOn,
  dig,
  explore,
  deepen,
  fire,
  giveUpHoles,
  moveFlag,
  buildPlant,
  sellOre,
  sellFaster,
  dumpWaste,
  openWays,
  house,
  refitFleet,
  keepPace,
  invest,
  staggerShifts,
  layOff,
  raiseCash,
];

/** The lazy bot buys a truck in so many ticks, until it has this many. */
const TRUCKS = { every: 60, most: 12 };

function competent(name: keyof typeof HABITS, about: string): Bot {
  const habits: Habits = HABITS[name];
  return {
    name,
    about,
    *takeTurn(player) {
      const { mine } = player;
      const look = (): Pick<Turn, 'notices' | 'demands'> => ({
        notices: notices(mine),
        demands: demandsOf(mine, player.shortAt !== undefined),
      });
      const turn = { player, habits, ...look() };
      for (const tactic of TACTICS) {
        const given = player.decisions.length;
        const thinking = tactic(turn);
        if (thinking) yield* thinking;
        if (player.decisions.length > given) Object.assign(turn, look());
      }
    },
  };
}

function* takeSuggestions(player: Player): Resumable<void> {
  const { mine } = player;
  chooseGain(player);
  for (const notice of notices(mine)) {
    if (notice.isMinor || !player.isDue(notice.code)) continue;
    if (yield* takeFix(player, notice)) return;
    if (notice.code !== 'debris_out_of_reach' || mine.world.ramps.some(({ work }) => work)) continue;
    const roads = yield* planRoads(mine, notice.at, haulTier(mine), ['cheapest']);
    if (!(roads instanceof Refusal) && player.give(buildRamp, orderFor(roads[0].shape))) return;
  }
  if (player.tick % TRUCKS.every !== 0) return;
  const { offers, oreRate, wasteRate } = flowOf(mine);
  if (offers.some((offer) => player.take([offer])) || oreRate + wasteRate === 0) return;
  if (mine.crew('hauler').length < TRUCKS.most) player.give(hire, { kind: cheapestKind(mine, 'hauler') });
}

export const BOTS: readonly Bot[] = [
  { name: 'idle', about: 'Does nothing', *takeTurn() {} },
  { name: 'lazy', about: 'Takes every suggestion, and buys trucks', takeTurn: takeSuggestions },
  competent('steep', 'Steep, narrow roads, shallow ore and few purchases'),
  competent('gentle', 'Gentle roads of two lanes, and shallow ore'),
  competent('deep', 'Deep ore, short hauls and more trucks'),
  competent('belts', 'Wide roads, a plant with a belt, and free spending'),
];
