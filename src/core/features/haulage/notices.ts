import { centreOf, rectAt } from '../../geometry/plane.ts';
import { needOf, needsRamp } from '../../jobs/notices.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { buildingSite, pileSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { Material } from '../../state/content.ts';
import type { Pile, Rock } from '../../state/world.ts';
import { addRock, holds, tonnes } from '../../terrain/rock.ts';
import { takersOf } from '../plant/outlets.ts';
import { carriersOf, pileTest } from './rubble.ts';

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

export function haulageNotices(mine: Mine): Notice[] {
  const piles = Object.values(mine.world.rubble).filter(({ abandoned }) => !abandoned);
  return [
    ...strandedNotices(mine, piles),
    ...outletNotices(mine, piles, 'ore'),
    ...outletNotices(mine, piles, 'waste'),
  ];
}
