import { counted, grouped } from '../../base/wording.ts';
import { centreOf, planOf, rectAt } from '../../geometry/plane.ts';
import { isWaiting } from '../../jobs/bookings.ts';
import { cargoOf, takersOf } from '../../jobs/cargo.ts';
import { fullEarnings, lossOfIdle, needOf, proposal } from '../../jobs/notices.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { pileSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import { type Agent, isFullMining, type Pile } from '../../state/world.ts';
import { holds } from '../../terrain/rock.ts';
import { assign } from './orders.ts';
import { outletsTaking } from './outlets.ts';
import { outletsFor } from './outlets-in-reach.ts';
import { carriersOf, pileTest } from './rubble.ts';
import { floorsAndScraps, tonnesIn } from './stranded.ts';

/** By material: what takes it, and the share of the earnings that goes while nothing does. Waste only covers ore. */
const OUTLETS = { ore: { name: 'crusher', stake: 1 }, waste: { name: 'dump', stake: 0.5 } };

function nameAll(mine: Mine, haulers: readonly Agent[]): string {
  return haulers.length > 1 ? counted(haulers.length, 'hauler') : mine.nameOf(haulers[0]);
}

/** A notice for the floors among some piles, and a minor one for the scraps. The need of each is that of its heaviest part. */
function outOfReach(mine: Mine, role: string, crew: readonly Agent[], piles: Pile[], all: Pile[]): Notice[] {
  return Object.entries(floorsAndScraps(mine, piles)).flatMap(([sort, groups]): Notice[] => {
    if (groups.length === 0) return [];
    const [lost, isMinor] = [groups.flat(), sort === 'scraps'];
    const weight = tonnesIn(mine, lost);
    const places = groups.length > 1 ? `, in ${groups.length} places` : '';
    return [
      {
        code: 'debris_out_of_reach',
        message: `No ${role} can reach ${grouped(Math.ceil(weight))} t of ${isMinor ? 'scraps' : 'rubble'}${places}.`,
        at: groups[0][groups[0].length >> 1].at,
        loss: isMinor ? 0 : (fullEarnings(mine) * weight) / tonnesIn(mine, all),
        isMinor,
        rects: lost.map((pile) => rectAt(pile.at)),
        need: needOf(mine, role, (cell) => pileSite(mine, cell), crew),
      },
    ];
  });
}

function strandedNotices(mine: Mine, piles: Pile[]): Notice[] {
  const carriers = { ore: carriersOf(mine, 'ore'), waste: carriersOf(mine, 'waste') };
  const diggers = oneOfEach(mine, mine.crew('digger'));
  const testFor = (haulers: readonly Agent[]): ((pile: Pile) => boolean) => {
    const tests = diggers.map((digger) => pileTest(mine, digger, haulers));
    return (pile) => tests.some((test) => test(pile));
  };
  const canDig = testFor([]);
  const left = new Set(piles.filter(canDig));
  const found = outOfReach(
    mine,
    'digger',
    diggers,
    piles.filter((pile) => !left.has(pile)),
    piles,
  );
  // Each material needs a hauler that has somewhere to take it. Where the same haulers take both, one notice does.
  const isSame = MATERIALS.every(
    (each) => new Set([...carriers.ore, ...carriers.waste]).size === carriers[each].length,
  );
  for (const material of MATERIALS.filter((each) => carriers[each].length > 0)) {
    const canLoad = testFor(carriers[material]);
    const isHeld = (pile: Pile): boolean => holds(mine.content.geology, pile.rock, material);
    const lost = [...left].filter((pile) => (isSame || isHeld(pile)) && !canLoad(pile));
    for (const pile of lost) left.delete(pile);
    found.push(...outOfReach(mine, 'hauler', carriers[material], lost, piles));
  }
  return found;
}

/** Rubble, or a load, that has nowhere to go. */
function outletNotices(mine: Mine, piles: Pile[], material: Material): Notice[] {
  const { stake } = OUTLETS[material];
  const name = material === 'waste' && isFullMining(mine.world) ? 'tip' : OUTLETS[material].name;
  const loaded = mine
    .crew('hauler')
    .filter((hauler) => cargoOf(mine, hauler) === material && !outletsFor(mine, hauler).includes(material));
  const isCarried = carriersOf(mine, material).length > 0;
  const pile = isCarried ? undefined : piles.find(({ rock }) => holds(mine.content.geology, rock, material));
  if (!pile && loaded.length === 0) return [];
  const held = {
    code: 'no_outlet',
    agents: loaded,
    loss: Math.max(pile ? fullEarnings(mine) * stake : 0, lossOfIdle(mine, loaded)),
  } as const;
  const [built] = outletsTaking(mine, material);
  // Plant that is stopped or is being put up says so itself.
  if (!built && takersOf(mine, material).length > 0) return [];
  if (!built) {
    const cure =
      name === 'tip' && mine.world.tips.length > 0
        ? 'Every tip is full. Mark another.'
        : `It needs a ${name}.`;
    const message = `The ${material} has nowhere to go. ${cure}`;
    return [{ ...held, message, at: pile?.at ?? planOf(loaded[0].at), tool: name }];
  }
  const goal = built.hopper ? built.name : name;
  return [
    {
      ...held,
      message: isCarried
        ? `${nameAll(mine, loaded)} cannot reach the ${goal} with a load of ${material}.`
        : `No hauler can reach the ${goal}.`,
      at: centreOf(built.rect),
      need: needOf(mine, 'hauler', () => built.site, isCarried ? loaded : undefined),
    },
  ];
}

/** Haulers that are tied to a digger with nothing to load them from, while another digger has. */
function tieNotices(mine: Mine, piles: Pile[]): Notice[] {
  const diggers = mine.crew('digger');
  const testFor = (digger: Agent, hauler: Agent): ((pile: Pile) => boolean) => {
    const [materials, canLoad] = [outletsFor(mine, hauler), pileTest(mine, digger, [hauler])];
    return (pile) => materials.some((each) => holds(mine.content.geology, pile.rock, each)) && canLoad(pile);
  };
  return diggers.flatMap((digger): Notice[] => {
    const tied = mine.crew('hauler').filter(({ tiedTo }) => tiedTo === digger.id);
    // One that has gone to park found no room at whatever it can reach.
    const isParked = digger.task?.kind === 'park' && isWaiting(mine, digger);
    const idle = tied.filter((hauler) => isParked || !piles.some(testFor(digger, hauler)));
    if (idle.length === 0) return [];
    const tests = oneOfEach(
      mine,
      diggers.filter((other) => other !== digger),
    ).flatMap((other) => oneOfEach(mine, idle).map((hauler) => testFor(other, hauler)));
    const workable = piles.filter((pile) => tests.some((test) => test(pile)));
    if (workable.length === 0) return [];
    const canReach = testFor(digger, idle[0]);
    const pile = workable.find((each) => !canReach(each));
    const [who, isOne] = [nameAll(mine, idle), idle.length === 1];
    return [
      {
        code: 'hauler_tied',
        message: `${who} ${isOne ? 'is' : 'are'} tied to ${mine.nameOf(digger)}, which ${pile ? 'cannot reach the rubble' : 'has no room to work'}.`,
        at: planOf(digger.at),
        loss: lossOfIdle(mine, idle),
        agents: [digger, ...idle],
        need: pile && { agent: digger, site: () => pileSite(mine, pile.at) },
        fixes: [proposal(`Untie ${isOne ? who : 'them'}`, assign, ...idle.map(({ id }) => ({ id })))],
      },
    ];
  });
}

export function haulageNotices(mine: Mine): Notice[] {
  const piles = Object.values(mine.world.rubble).filter(({ abandoned }) => !abandoned);
  const stranded = strandedNotices(mine, piles);
  const scraps = new Set(
    stranded.flatMap(({ isMinor, rects = [] }) =>
      isMinor ? rects.flatMap((rect) => mine.piles.in(rect)) : [],
    ),
  );
  const wanted = piles.filter((pile) => !scraps.has(pile));
  return [
    ...stranded,
    ...MATERIALS.flatMap((material) => outletNotices(mine, wanted, material)),
    ...tieNotices(mine, piles),
  ];
}

/** Whether there is rubble to haul. Scraps that only lie on ledges are as good as hauled. */
export function hasRubble({ world }: Mine, notices: readonly Notice[]): boolean {
  const scraps = notices.filter(({ isMinor }) => isMinor).flatMap(({ rects = [] }) => rects);
  return Object.values(world.rubble).filter(({ abandoned }) => !abandoned).length > scraps.length;
}
