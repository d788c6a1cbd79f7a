import { leastFirst } from '../base/choosing.ts';
import { STEPS_PER_TICK } from '../base/limits.ts';
import { counted } from '../base/refusal.ts';
import { nameOf } from '../decks/naming.ts';
import { buildersOf, pieceSite, stalledPiece } from '../features/camp/building.ts';
import { cabSite, mayDrive, spareDrivers, unmanned } from '../features/crew/driving.ts';
import { isStuck } from '../features/crew/idling.ts';
import { takersOf } from '../features/haulage/hauling.ts';
import { carriersOf, pileTest } from '../features/haulage/rubble.ts';
import { whyBlocked } from '../features/ramps/cutting.ts';
import { nextRow } from '../features/ramps/roadworks.ts';
import { centreOf, contains, type Plan, planOf, type Rect, rectAt } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { CrewKind, Material } from '../state/content.ts';
import type { Agent, Pattern, Pile, Ramp, Rock } from '../state/world.ts';
import { rampRects } from '../terrain/ramp-path.ts';
import { addRock, holds, pileAt, tonnes } from '../terrain/rock.ts';
import { GIVE_UP } from '../traffic/travel.ts';
import { oneOfEach } from './screening.ts';
import { buildingSite, canWork, holeSite, pileSite, rowSites, type WorkSite } from './work-sites.ts';

/** What would have to be so for it to go on: that someone could get to a site near a place, or home; that a machine had a driver; or a hire. */
type Need = { agent: Agent; site?(at: Plan): WorkSite } | { machine: number } | { hire: string };

/** Why some work is waiting, and where. */
export interface Notice {
  code:
    | 'target_unreachable'
    | 'buried_under_rubble'
    | 'debris_out_of_reach'
    | 'no_outlet'
    | 'agent_stuck'
    | 'blast_held'
    | 'would_strand'
    | 'no_driver'
    | 'traffic_jam';
  message: string;
  at: Plan;
  /** The work that is held up, to be drawn in red. */
  rects?: Rect[];
  /** What would put it right. */
  remedy?: 'ramp' | 'crew' | 'crusher' | 'dump' | 'stairs';
  need?: Need;
}

function isOutOfReach(mine: Mine, crew: readonly Agent[], site: WorkSite): boolean {
  return !crew.some((agent) => canWork(mine, agent, site));
}

/** That the most able of a role could get to a site; or, if there is none, a hire. */
function needOf(
  mine: Mine,
  role: CrewKind['role'],
  site: (at: Plan) => WorkSite,
  crew = mine.crew(role),
): Need {
  const [agent] = leastFirst(crew, (each) => mine.tierOf(each));
  const kinds = Object.entries(mine.content.crew).filter(([, kind]) => kind.role === role);
  return agent ? { agent, site } : { hire: kinds[0][0] };
}

/** A problem that a ramp would mend. */
function needsRamp(mine: Mine, notice: Notice): Notice {
  const { message: problem, at, rects } = notice;
  const zone = mine.world.zones.find(
    ({ kind, rect }) => (kind === 'keep_out' || kind === 'no_machines') && contains(rect, ...at),
  );
  if (zone && rects) return { ...notice, message: `${problem} It is in zone ${zone.id}, which is closed.` };
  if (mine.crew('digger').length > 0)
    return { ...notice, message: `${problem} It needs a ramp.`, remedy: 'ramp' };
  return { ...notice, message: `${problem} Hire a digger.`, remedy: 'crew' };
}

function rampNotices(mine: Mine, ramp: Ramp): Notice[] {
  const cause = whyBlocked(mine, ramp);
  const { work } = ramp;
  if (!cause || !work) return [];
  const at = centreOf(nextRow(work).rect);
  if (cause === 'unreachable')
    return [
      needsRamp(mine, {
        code: 'target_unreachable',
        message: `No digger can reach ramp ${ramp.id}.`,
        at,
        rects: rampRects(work.shape, work.kind === 'backfill' ? 0 : work.done, work.rows),
        need: needOf(mine, 'digger', () => rowSites(work)[0]),
      }),
    ];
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
    found.push({
      code: 'buried_under_rubble',
      message,
      at: buried[0].at,
      rects: buried.map(({ at }) => rectAt(at)),
    });
  }
  for (const [role, stage] of [
    ['rig', 'planned'],
    ['shotfirer', 'drilled'],
  ] as const) {
    const crew = oneOfEach(mine, mine.crew(role));
    const missed = holes.filter(
      (hole) => hole.state === stage && isOutOfReach(mine, crew, holeSite(mine, hole.at)),
    );
    if (missed.length === 0) continue;
    const [code, { at }] = ['target_unreachable', missed[0]] as const;
    const problem = `No ${role} can reach ${counted(missed.length, 'hole')} of pattern ${id}.`;
    const rects = missed.map((hole) => rectAt(hole.at));
    const notice = {
      code,
      message: problem,
      at,
      rects,
      need: needOf(mine, role, (cell) => holeSite(mine, cell)),
    };
    found.push(
      crew.length > 0
        ? needsRamp(mine, notice)
        : { ...notice, message: `${problem} Hire one.`, remedy: 'crew' },
    );
  }
  return found;
}

function strandedNotices(mine: Mine, piles: Pile[]): Notice[] {
  const haulers = [...new Set([...carriersOf(mine, 'ore'), ...carriersOf(mine, 'waste')])];
  const diggers = oneOfEach(mine, mine.crew('digger'));
  const [canDig, canLoad] = [[], haulers].map((followers) =>
    diggers.map((digger) => pileTest(mine, digger, followers)),
  );
  const stranded: Record<'digger' | 'hauler', Pile[]> = { digger: [], hauler: [] };
  for (const pile of piles) {
    if (!canLoad.some((test) => test(pile)))
      stranded[canDig.some((test) => test(pile)) ? 'hauler' : 'digger'].push(pile);
  }
  return Object.entries(stranded).flatMap(([role, group]): Notice[] => {
    if (group.length === 0) return [];
    const rock: Rock = {};
    for (const pile of group) addRock(rock, pile.rock);
    const problem = `No ${role} can reach ${Math.ceil(tonnes(mine.content.geology, rock))} t of rubble.`;
    const [code, { at }] = ['debris_out_of_reach', group[group.length >> 1]] as const;
    const rects = group.map((pile) => rectAt(pile.at));
    const need = needOf(
      mine,
      role as keyof typeof stranded,
      (cell) => pileSite(mine, cell),
      role === 'hauler' ? haulers : diggers,
    );
    if (role === 'digger') return [needsRamp(mine, { code, message: problem, at, rects, need })];
    return [
      {
        code,
        message: `${problem} It needs a wider or gentler ramp, or a smaller hauler.`,
        at,
        rects,
        need,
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
  const need = needOf(mine, 'hauler', () => buildingSite(built));
  if (mine.crew('hauler').length > 0)
    return [needsRamp(mine, { code, message: `No hauler can reach the ${outlet}.`, at, need })];
  return [
    { code, message: `There is nothing to carry the ${material}. Hire a hauler.`, at, need, remedy: 'crew' },
  ];
}

function buildingNotices(mine: Mine): Notice[] {
  const piece = stalledPiece(mine);
  if (!piece) return [];
  const [code, at, name] = ['target_unreachable', centreOf(piece.rect), nameOf(mine.content, piece)] as const;
  const rects = [...mine.structures.pending.values()].map(({ rect }) => rect);
  const need = needOf(mine, 'builder', () => pieceSite(piece), buildersOf(mine));
  if ('hire' in need)
    return [
      { code, message: `There is nobody to build ${name}. Hire a builder.`, at, rects, need, remedy: 'crew' },
    ];
  return [
    {
      code,
      message: `No builder can get within 3 m of ${name}. It needs stairs, a lift or a door.`,
      at,
      rects,
      need,
      remedy: 'stairs',
    },
  ];
}

/** A machine is not short of a driver while one who could take it is only on a break. */
function driverNotices(mine: Mine): Notice[] {
  const spare = spareDrivers(mine);
  return unmanned(mine).flatMap((machine): Notice[] => {
    const licensed = spare.filter((driver) => mayDrive(mine, driver, machine));
    const [driver] = licensed
      .filter((each) => canWork(mine, each, cabSite(mine, machine)))
      .sort((a, b) => (a.person?.licence ?? 0) - (b.person?.licence ?? 0));
    const [code, at, name] = ['no_driver', planOf(machine.at), mine.nameOf(machine)] as const;
    const need = { machine: machine.id };
    if (driver) spare.splice(spare.indexOf(driver), 1);
    if (driver) return [];
    if (licensed.length > 0)
      return [
        {
          code,
          message: `No driver can walk to ${name}. It needs a ramp or stairs.`,
          at,
          need,
          remedy: 'ramp',
        },
      ];
    return [
      {
        code,
        message: `${name} needs a driver with a tier ${mine.tierOf(machine)} licence.`,
        at,
        need,
        remedy: 'crew',
      },
    ];
  });
}

function jamNotices(mine: Mine): Notice[] {
  const [worst, ...rest] = mine.world.agents
    .filter(({ trip, waited }) => trip && waited >= GIVE_UP.after)
    .sort((a, b) => b.waited - a.waited);
  if (!worst) return [];
  const others =
    rest.length > 0 ? `, and so ${rest.length > 1 ? 'have' : 'has'} ${counted(rest.length, 'other')}` : '';
  const message = `${mine.nameOf(worst)} has waited ${Math.floor(worst.waited / STEPS_PER_TICK)} s in traffic${others}. A wider way, or a second one, would help.`;
  return [{ code: 'traffic_jam', message, at: planOf(worst.at) }];
}

/** Everything that holds work up. It asks the same questions as the crew does, and changes nothing. */
export function notices(mine: Mine): Notice[] {
  const { world } = mine;
  if (world.options.mode === 'trial') return [];
  const piles = Object.values(world.rubble).filter(({ abandoned }) => !abandoned);
  return [
    ...world.agents.filter(isStuck).map((agent) =>
      needsRamp(mine, {
        code: 'agent_stuck',
        message: `${mine.nameOf(agent)} is cut off.`,
        at: planOf(agent.at),
        need: { agent },
      }),
    ),
    ...jamNotices(mine),
    ...driverNotices(mine),
    ...world.ramps.flatMap((ramp) => rampNotices(mine, ramp)),
    ...world.patterns.flatMap((pattern) => patternNotices(mine, pattern)),
    ...buildingNotices(mine),
    ...strandedNotices(mine, piles),
    ...outletNotices(mine, piles, 'ore'),
    ...outletNotices(mine, piles, 'waste'),
  ];
}
