import { nameOf } from '../decks/naming.ts';
import { centreOf, type Plan, planOf } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { nextRow } from '../mine/roadworks.ts';
import { canWork, holeSite, pileSite, standsFor, type WorkSite } from '../mine/stands.ts';
import type { CrewKind, Material } from '../state/content.ts';
import { counted } from '../state/refusal.ts';
import type { Pattern, Piece, Pile, Ramp, Rock } from '../state/world.ts';
import { addRock, holds, pileAt, tonnes } from '../terrain/rock.ts';
import { isBuildable, pieceSite } from './building.ts';
import { whyBlocked } from './cutting.ts';
import { takersOf } from './hauling.ts';
import { isStuck } from './idling.ts';
import { carriersOf, loadingTest } from './rubble.ts';

/** Why some work is waiting, and where. */
export interface Notice {
  code:
    | 'target_unreachable'
    | 'buried_under_rubble'
    | 'debris_out_of_reach'
    | 'no_outlet'
    | 'agent_stuck'
    | 'blast_held'
    | 'would_strand';
  message: string;
  at: Plan;
  /** What would put it right. */
  remedy?: 'ramp' | 'crew' | 'crusher' | 'dump' | 'stairs';
}

function isOutOfReach(mine: Mine, role: CrewKind['role'], site: WorkSite): boolean {
  return !mine.crew(role).some((agent) => canWork(mine, agent, site));
}

/** A problem that a ramp would mend. */
function needsRamp(mine: Mine, code: Notice['code'], problem: string, at: Plan): Notice {
  if (mine.crew('digger').length > 0)
    return { code, message: `${problem} It needs a ramp.`, at, remedy: 'ramp' };
  return { code, message: `${problem} Hire a digger.`, at, remedy: 'crew' };
}

function rampNotices(mine: Mine, ramp: Ramp): Notice[] {
  const cause = whyBlocked(mine, ramp);
  if (!cause || !ramp.work) return [];
  const at = centreOf(nextRow(ramp.work).rect);
  if (cause === 'unreachable')
    return [needsRamp(mine, 'target_unreachable', `No digger can reach ramp ${ramp.id}.`, at)];
  return [
    {
      code: 'would_strand',
      message: `Ramp ${ramp.id} would cut off the digger's own way out. Give it another, or stop the work.`,
      at,
      remedy: 'ramp',
    },
  ];
}

function patternNotices(mine: Mine, { id, holes, state, rect }: Pattern): Notice[] {
  const found: Notice[] = [];
  if (state === 'held') {
    const message = `Pattern ${id} is on hold: someone has no way out of the zone. Give them one, then blast again.`;
    found.push({ code: 'blast_held', message, at: centreOf(rect) });
  }
  const buried = holes.filter((hole) => hole.state === 'planned' && pileAt(mine.world, hole.at));
  if (buried.length > 0) {
    const message = `Rubble covers ${counted(buried.length, 'hole')} of pattern ${id}.`;
    found.push({ code: 'buried_under_rubble', message, at: buried[0].at });
  }
  for (const [role, stage] of [
    ['rig', 'planned'],
    ['shotfirer', 'drilled'],
  ] as const) {
    const missed = holes.filter(
      (hole) => hole.state === stage && isOutOfReach(mine, role, holeSite(mine, hole.at)),
    );
    if (missed.length === 0) continue;
    const [code, { at }] = ['target_unreachable', missed[0]] as const;
    const problem = `No ${role} can reach ${counted(missed.length, 'hole')} of pattern ${id}.`;
    const hire: Notice = { code, message: `${problem} Hire one.`, at, remedy: 'crew' };
    found.push(mine.crew(role).length > 0 ? needsRamp(mine, code, problem, at) : hire);
  }
  return found;
}

function strandedNotices(mine: Mine, piles: Pile[]): Notice[] {
  const haulers = [...new Set([...carriersOf(mine, 'ore'), ...carriersOf(mine, 'waste')])];
  const diggers = mine.crew('digger');
  const canLoad = diggers.map((digger) => loadingTest(mine, digger, haulers));
  const stranded: Record<'digger' | 'hauler', Pile[]> = { digger: [], hauler: [] };
  for (const pile of piles) {
    const stands = diggers.map((digger) => standsFor(mine, digger, pileSite(mine, pile.at)));
    if (stands.every((nodes) => nodes.length === 0)) stranded.digger.push(pile);
    else if (haulers.length > 0 && !stands.some((nodes, n) => nodes.some(canLoad[n])))
      stranded.hauler.push(pile);
  }
  return Object.entries(stranded).flatMap(([role, group]): Notice[] => {
    if (group.length === 0) return [];
    const rock: Rock = {};
    for (const pile of group) addRock(rock, pile.rock);
    const problem = `No ${role} can reach ${Math.ceil(tonnes(mine.content.geology, rock))} t of rubble.`;
    const [code, { at }] = ['debris_out_of_reach', group[group.length >> 1]] as const;
    if (role === 'digger') return [needsRamp(mine, code, problem, at)];
    return [
      {
        code,
        message: `${problem} It needs a wider or gentler ramp, or a smaller hauler.`,
        at,
        remedy: 'ramp',
      },
    ];
  });
}

function outletNotices(mine: Mine, piles: Pile[], material: Material): Notice[] {
  const pile = piles.find(({ rock }) => holds(mine.content.geology, rock, material));
  if (!pile || carriersOf(mine, material).length > 0) return [];
  const code = 'no_outlet';
  const outlet = material === 'ore' ? 'crusher' : 'dump';
  const [built] = takersOf(mine, material);
  if (!built)
    return [
      {
        code,
        message: `The ${material} has nowhere to go. It needs a ${outlet}.`,
        at: pile.at,
        remedy: outlet,
      },
    ];
  const at = centreOf(built.rect);
  if (mine.crew('hauler').length > 0)
    return [needsRamp(mine, code, `No hauler can reach the ${outlet}.`, at)];
  return [{ code, message: `There is nothing to carry the ${material}. Hire a hauler.`, at, remedy: 'crew' }];
}

function buildingNotices(mine: Mine): Notice[] {
  const pending = [...mine.fabric.pending.values()];
  const builders = mine.world.agents.filter((agent) => mine.kindOf(agent).building > 0);
  const canGoOn = (piece: Piece): boolean =>
    piece.work === 0 ||
    (isBuildable(mine, piece) && builders.some((agent) => canWork(mine, agent, pieceSite(piece))));
  if (pending.length === 0 || pending.some(canGoOn)) return [];
  const piece = pending.find((each) => isBuildable(mine, each)) ?? pending[0];
  const [code, at, name] = ['target_unreachable', centreOf(piece.rect), nameOf(mine.content, piece)] as const;
  if (builders.length === 0)
    return [{ code, message: `There is nobody to build ${name}. Hire a builder.`, at, remedy: 'crew' }];
  return [
    {
      code,
      message: `No builder can get within 3 m of ${name}. It needs stairs, a lift or a door.`,
      at,
      remedy: 'stairs',
    },
  ];
}

/** Everything that holds work up. It asks the same questions as the crew does, and changes nothing. */
export function notices(mine: Mine): Notice[] {
  const { world } = mine;
  const piles = Object.values(world.rubble);
  return [
    ...world.agents
      .filter(isStuck)
      .map((agent) => needsRamp(mine, 'agent_stuck', `${mine.nameOf(agent)} is cut off.`, planOf(agent.at))),
    ...world.ramps.flatMap((ramp) => rampNotices(mine, ramp)),
    ...world.patterns.flatMap((pattern) => patternNotices(mine, pattern)),
    ...buildingNotices(mine),
    ...strandedNotices(mine, piles),
    ...outletNotices(mine, piles, 'ore'),
    ...outletNotices(mine, piles, 'waste'),
  ];
}
