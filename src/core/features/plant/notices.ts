import { leastFirst } from '../../base/choosing.ts';
import { tickOf } from '../../base/ticks.ts';
import type { Machine } from '../../decks/machines.ts';
import { mouthOf } from '../../decks/ports.ts';
import { centreOf, type Plan, planOf, squaredDistance } from '../../geometry/plane.ts';
import { fullEarnings, proposal } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice, Proposal } from '../../sim/notice.ts';
import { holds } from '../../terrain/rock.ts';
import { tipSite } from '../tips/filling.ts';
import { networkOf, type Unit } from './network.ts';
import { belt } from './orders.ts';
import { placeOf, stockOf } from './stocks.ts';
import { holdUpOf, type Stoppage, stoppageOf, unitName } from './stoppages.ts';
import { controlsOf, tendersOf } from './tending.ts';

/** Ticks for which a unit must have stood still before the player is told; and for which a machine may wait for someone who can get to it. */
const TICKS = { still: 5, untended: 45 };

/** Belts from an outlet that leads nowhere. Ore goes to a mill or a screen that nothing feeds, or to a load-out; waste goes to a tip with room. */
function beltsFor(mine: Mine, { unit, link, rock = {} }: Stoppage): Proposal[] {
  const { geology } = mine.content;
  const network = networkOf(mine);
  const isOre = holds(geology, rock, 'ore');
  if (!link || link.to || link.missed || unit.isCoarse || isOre === holds(geology, rock, 'waste')) return [];
  const toNearest = (ends: { name: string; at: Plan }[]): Proposal[] =>
    [...leastFirst(ends, ({ at }) => squaredDistance(at, planOf(link.port.at)))]
      .slice(0, 1)
      .map(({ name, at }) =>
        proposal(`Lay a belt to the ${name.toLowerCase()}`, belt, {
          path: [mouthOf(link.port), at],
          find: true,
        }),
      );
  const toInlet = (suits: (other: Unit) => boolean | undefined): Proposal[] =>
    toNearest(
      network.ports.all
        .filter((port) => port.is === 'in' && suits(network.of(port.piece)) && !network.ports.partnerOf(port))
        .map((port) => ({ name: network.of(port.piece).kind.name, at: mouthOf(port) })),
    );
  if (!isOre) {
    const tips = mine.world.tips.filter((tip) => tipSite(mine, tip));
    return toNearest(tips.map(({ surface }) => ({ name: 'tip', at: centreOf(surface.rect) })));
  }
  const isIdleFor = (other: Unit): boolean | undefined =>
    other !== unit &&
    other.sources.length === 0 &&
    (other.machine?.sorts || Object.keys(other.machine?.recipe ?? {}).some((id) => rock[id]));
  return [...toInlet(isIdleFor), ...toInlet(({ machine }) => machine?.sells)];
}

function untendedNotice(mine: Mine, unit: Unit, notice: Notice, waited: number): Notice[] {
  const { graph, regions } = mine.nav.network('walker');
  const controls = controlsOf(mine, unit.piece as Machine);
  const tenders = tendersOf(mine);
  const kind = Object.keys(mine.content.crew).find((id) => mine.content.crew[id].role === 'operator');
  const stopped = `${unitName(mine, unit)} is stopped`;
  if (controls.length === 0)
    return [{ ...notice, message: `${stopped}: it needs free floor beside it, for its controls.` }];
  const isInReach = controls.some(
    (node) =>
      regions.regionOf(node) === regions.main ||
      tenders.some((agent) => regions.reaches(mine.nodeOf(agent), node)),
  );
  if (!isInReach)
    return [
      {
        ...notice,
        message: `${stopped}: nobody can walk to its controls.`,
        need: { walkTo: graph.pointOf(controls[0]) },
      },
    ];
  const isAwaited = tenders.some(({ task }) => task?.kind === 'tend' && task.machine === unit.key);
  if (tenders.length > 0 && (isAwaited || waited < TICKS.untended)) return [];
  return [
    {
      ...notice,
      message: `${stopped}: nobody is free to tend it.`,
      need: kind === undefined ? undefined : { hire: kind },
    },
  ];
}

function stoppageNotices(mine: Mine, stoppage: Stoppage): Notice[] {
  const { unit, cause, text, at } = stoppage;
  const waited = tickOf(mine.world) - (stockOf(mine, unit)?.since ?? 0);
  const notice: Notice = { code: 'plant_stopped', message: text, at, loss: fullEarnings(mine) };
  if (waited < TICKS.still) return [];
  if (cause === 'untended') return untendedNotice(mine, unit, notice, waited);
  if (cause === 'unbuilt') return [{ ...notice, loss: 0, isMinor: true }];
  const fixes = beltsFor(mine, stoppage);
  return [{ ...notice, fixes, tool: cause === 'tip_full' ? 'tip' : 'plant' }];
}

export function plantNotices(mine: Mine): Notice[] {
  const { units, hoppers } = networkOf(mine);
  const loops = hoppers.map((hopper) => holdUpOf(mine, hopper)).filter((each) => each?.cause === 'loop');
  const stoppages = [...units.map((unit) => stoppageOf(mine, unit)), ...loops.slice(0, 1)];
  const unfed = units.filter(
    (unit) =>
      unit.sources.length === 0 && unit.kind.takes !== 'loads' && stockOf(mine, unit)?.state === 'starved',
  );
  return [
    ...stoppages.flatMap((stoppage) => (stoppage ? stoppageNotices(mine, stoppage) : [])),
    ...unfed.map(
      (unit): Notice => ({
        code: 'plant_starved',
        message: `${unitName(mine, unit)} is starved: nothing feeds it.`,
        at: placeOf(unit.piece),
        loss: 0,
        isMinor: true,
        tool: 'plant',
      }),
    ),
  ];
}
