import { centreOf, type Plan, planOf } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { canWork, holeSite, pileSite, rowSite, type WorkSite } from '../mine/stands.ts';
import { rampLength } from '../ramps/layout.ts';
import type { CrewKind, Material } from '../state/content.ts';
import { counted } from '../state/refusal.ts';
import type { Pattern, Pile, Rock } from '../state/world.ts';
import { addRock, holds, pileAt, tonnes } from '../terrain/rock.ts';
import { outletsFor, takersOf } from './hauling.ts';
import { isStuck } from './idling.ts';

/** Why some work is waiting, and where. */
export interface Notice {
  code: 'target_unreachable' | 'buried_under_rubble' | 'debris_out_of_reach' | 'no_outlet' | 'agent_stuck';
  message: string;
  at: Plan;
}

function isOutOfReach(mine: Mine, role: CrewKind['role'], site: WorkSite): boolean {
  return !mine.crew(role).some((agent) => canWork(mine, agent, site));
}

function patternNotices(mine: Mine, { id, holes }: Pattern): Notice[] {
  const notices: Notice[] = [];
  const buried = holes.filter(({ at, state }) => state === 'planned' && pileAt(mine.world, at));
  if (buried.length > 0) {
    const message = `Rubble covers ${counted(buried.length, 'hole')} of pattern ${id}.`;
    notices.push({ code: 'buried_under_rubble', message, at: buried[0].at });
  }
  for (const [role, state, who] of [
    ['rig', 'planned', 'drill rig'],
    ['shotfirer', 'drilled', 'shotfirer'],
  ] as const) {
    const missed = holes.filter(
      (hole) => hole.state === state && isOutOfReach(mine, role, holeSite(mine, hole.at)),
    );
    const message = `No ${who} can reach ${counted(missed.length, 'hole')} of pattern ${id}.`;
    if (missed.length > 0) notices.push({ code: 'target_unreachable', message, at: missed[0].at });
  }
  return notices;
}

function strandedNotices(mine: Mine, piles: Pile[]): Notice[] {
  const stranded = piles.filter((pile) => isOutOfReach(mine, 'digger', pileSite(mine, pile.at)));
  if (stranded.length === 0) return [];
  const rock: Rock = {};
  for (const pile of stranded) addRock(rock, pile.rock);
  const message = `No digger can reach ${Math.ceil(tonnes(mine.content.geology, rock))} t of rubble. It needs a ramp.`;
  return [{ code: 'debris_out_of_reach', message, at: stranded[stranded.length >> 1].at }];
}

function outletNotices(mine: Mine, piles: Pile[], material: Material): Notice[] {
  const pile = piles.find(({ rock }) => holds(mine.content.geology, rock, material));
  if (!pile || mine.crew('hauler').some((hauler) => outletsFor(mine, hauler).includes(material))) return [];
  const outlet = material === 'ore' ? 'crusher' : 'waste dump';
  const [built] = takersOf(mine, material);
  if (built)
    return [{ code: 'no_outlet', message: `No hauler can reach the ${outlet}.`, at: centreOf(built.rect) }];
  return [
    { code: 'no_outlet', message: `The ${material} has nowhere to go. It needs a ${outlet}.`, at: pile.at },
  ];
}

/** Everything that holds work up. It asks the same questions as the crew does, and changes nothing. */
export function notices(mine: Mine): Notice[] {
  const { world } = mine;
  const piles = Object.values(world.rubble);
  const ramps = world.ramps.filter(
    (ramp) => ramp.dug < rampLength(ramp) && isOutOfReach(mine, 'digger', rowSite(ramp)),
  );
  return [
    ...world.agents.filter(isStuck).map((agent): Notice => {
      return {
        code: 'agent_stuck',
        message: `${mine.nameOf(agent)} is cut off. It needs a ramp.`,
        at: planOf(agent.at),
      };
    }),
    ...ramps.map((ramp): Notice => {
      return {
        code: 'target_unreachable',
        message: `No digger can reach ramp ${ramp.id}.`,
        at: centreOf(rowSite(ramp).rect),
      };
    }),
    ...world.patterns.flatMap((pattern) => patternNotices(mine, pattern)),
    ...strandedNotices(mine, piles),
    ...outletNotices(mine, piles, 'ore'),
    ...outletNotices(mine, piles, 'waste'),
  ];
}
