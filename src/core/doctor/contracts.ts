import { leastFirst } from '../base/choosing.ts';
import { tickOf } from '../base/ticks.ts';
import { clockText, grouped } from '../base/wording.ts';
import { cancel } from '../commands/cancel.ts';
import { contractsOf, gradesIn, type Standing } from '../features/economy/contracts.ts';
import { isUndecided } from '../features/economy/goals.ts';
import { carriersOf, pileTest } from '../features/haulage/rubble.ts';
import { zone } from '../features/traffic/zones.ts';
import { contains, cornersOf, rectAt, squaredDistance, union } from '../geometry/plane.ts';
import { urgencyAt } from '../jobs/priorities.ts';
import type { Mine } from '../sim/mine.ts';
import type { Notice, Proposal } from '../sim/notice.ts';
import type { Pile, Rock } from '../state/world.ts';
import { holds, tonnesSold } from '../terrain/rock.ts';

/** Ticks before a contract is due from which it is watched: time to drive back and haul, with a break for the crew. */
const WARNING = 300;
/** Metres within which rubble is all one heap, so that a digger at some of it will come to the rest. */
const HEAP = 12;

/** Tonnes of some rock that would count towards a contract. */
function tonnesFor({ content: { geology } }: Mine, contract: Standing, rock: Rock): number {
  return tonnesSold(geology, gradesIn(geology, rock, contract.ore));
}

/** The richest heap of a contract's ore, if the tonnes that are `needed` could be hauled and the diggers have left them for other ore. */
function heapLeft(mine: Mine, contract: Standing, needed: number): Pile[] {
  const faces = mine.crew('digger').flatMap((digger) => {
    const pile = digger.task?.kind === 'dig' && mine.piles.at(digger.task.pile);
    return pile ? [{ digger, pile }] : [];
  });
  const isWanted = ({ rock }: Pile): boolean => tonnesFor(mine, contract, rock) > 0;
  const busy = faces.find(({ pile }) => holds(mine.content.geology, pile.rock, 'ore'));
  if (!busy || faces.some(({ pile }) => isWanted(pile))) return [];
  const piles = Object.values(mine.world.rubble)
    .filter(isWanted)
    .filter(pileTest(mine, busy.digger, carriersOf(mine, 'ore')));
  const tonnesIn = ({ rock }: Pile): number => tonnesFor(mine, contract, rock);
  const [richest] = leastFirst(piles, (pile) => -tonnesIn(pile));
  if (piles.reduce((sum, pile) => sum + tonnesIn(pile), 0) < needed) return [];
  const isInHeap = ({ at }: Pile): boolean => squaredDistance(at, richest.at) <= HEAP * HEAP;
  const isSeenTo = urgencyAt(mine.world, richest.at) === 0 || faces.some(({ pile }) => isInHeap(pile));
  return isSeenTo ? [] : piles.filter(isInHeap);
}

/** Marks a heap as high priority, and lifts any such area that holds a digger where it is. */
function priorityFor(mine: Mine, heap: readonly Pile[]): Proposal['calls'] {
  const faces = mine.crew('digger').flatMap(({ task }) => (task?.kind === 'dig' ? [task.pile] : []));
  const rivals = mine.world.zones.filter(
    ({ kind, rect }) => kind === 'high' && faces.some((at) => contains(rect, ...at)),
  );
  const rect = cornersOf(heap.map(({ at }) => rectAt(at)).reduce(union));
  return [
    ...rivals.map(({ id }) => ({ order: cancel, args: { id } })),
    { order: zone, args: { kind: 'high', rect } },
  ];
}

/** Diggers take the nearest ore, whatever is due. This tells of a level's next contract that will be missed for it. */
export function contractNotices(mine: Mine): Notice[] {
  if (!isUndecided(mine.world)) return [];
  const [next] = leastFirst(
    contractsOf(mine).filter(({ state }) => state === 'open'),
    ({ due }) => due,
  );
  if (!next?.ore) return [];
  const left = next.due - tickOf(mine.world);
  const owed = next.tonnes - next.delivered;
  const carried = mine.crew('hauler').reduce((sum, { load }) => sum + tonnesFor(mine, next, load), 0);
  const heap = left > WARNING || carried >= owed ? [] : heapLeft(mine, next, owed - carried);
  if (heap.length === 0) return [];
  const ore = mine.content.geology.rocks[next.ore].name.toLowerCase();
  return [
    {
      code: 'contract_waiting',
      message: `${grouped(Math.ceil(owed))} t more ${ore} is due in ${clockText(left)}, but the diggers have left it for other ore.`,
      at: heap[0].at,
      loss: 0,
      fixes: [{ label: `Dig the ${ore} first`, calls: priorityFor(mine, heap) }],
    },
  ];
}
