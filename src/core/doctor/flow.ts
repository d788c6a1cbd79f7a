import { dollars, grouped, percent } from '../base/wording.ts';
import { defineQuery } from '../commands/query.ts';
import { curesFor } from '../features/flow/cures.ts';
import { type Bottleneck, bottleneckOf } from '../features/flow/limit.ts';
import { Reading, ratesOf } from '../features/flow/reading.ts';
import { allOutlets } from '../features/haulage/outlets.ts';
import { plantNotices } from '../features/plant/notices.ts';
import { reportOf, type UnitReport, unitsInOrder } from '../features/plant/report.ts';
import { stockOf } from '../features/plant/stocks.ts';
import { unitName } from '../features/plant/stoppages.ts';
import type { Mine } from '../sim/mine.ts';
import type { Proposal } from '../sim/notice.ts';
import type { Fix } from './faults.ts';
import { pricedOf } from './verdicts.ts';
import { fixReply, offerReply } from './why.ts';

export const LINKS = ['drilling', 'loading', 'hauling', 'road', 'outlet'] as const;
export type Link = (typeof LINKS)[number];

export const SETTLING = 'The last change has not had time to show.';

/** The chain from drill to outlet, as the Traffic panel and `flow` show it. */
export interface Flow extends Bottleneck {
  oreRate: number;
  wasteRate: number;
  /** By link: the share of what it could do that it is doing. For ramps and outlets, that of the busiest. */
  busy: Record<Link, number>;
  isSettling: boolean;
  /** The machines, and any conveyor that is backed up, upstream first. */
  plant: (UnitReport & { name: string })[];
  /** Each is enough alone. The best comes first. */
  offers: Fix[];
}

/** What the plant's own notice offers, if that is what the limit is. */
function plantCures(mine: Mine, { limit, at }: Bottleneck): Proposal[] {
  const notice = limit === 'outlet' ? plantNotices(mine).find((each) => `${each.at}` === `${at}`) : undefined;
  return notice?.fixes ?? [];
}

export function flowOf(mine: Mine): Flow {
  const { ramps } = mine.world;
  const reading = new Reading(mine);
  const bottleneck = bottleneckOf(mine, reading);
  const busiest = (links: readonly { id: number }[]): number =>
    Math.max(0, ...links.map(({ id }) => reading.busy(id)));
  return {
    ...ratesOf(mine),
    ...bottleneck,
    busy: {
      drilling: Math.max(reading.share('rig', 'working'), reading.share('shotfirer', 'working')),
      loading: reading.share('digger', 'working'),
      hauling: reading.share('hauler', 'working'),
      road: busiest(ramps),
      outlet: busiest(allOutlets(mine)),
    },
    isSettling: reading.isSettling && bottleneck.limit !== 'none',
    plant: unitsInOrder(mine)
      .filter((unit) => unit.machine || stockOf(mine, unit)?.state === 'blocked')
      .map((unit) => ({ ...reportOf(mine, unit), name: unitName(mine, unit) })),
    offers: pricedOf(mine, [...curesFor(mine, reading, bottleneck), ...plantCures(mine, bottleneck)]),
  };
}

export const flow = defineQuery({
  name: 'flow',
  isLong: true,
  summary:
    'Gives the tonnes a minute of the last few minutes, how busy each link of the chain is, which one limits it, and the cure.',
  params: {},
  ask(mine) {
    const { oreRate, wasteRate, limit, reason, at, busy, isSettling, plant, offers } = flowOf(mine);
    const lines = [
      `${grouped(oreRate)} t of ore and ${grouped(wasteRate)} t of waste a minute.`,
      `Busy: ${LINKS.map((link) => `${link} ${percent(busy[link])}`).join(', ')}.`,
      limit === 'none' ? reason : `The limit is ${limit}. ${reason}`,
      ...(isSettling ? [SETTLING] : []),
      ...plant
        .filter(({ state, busy: share }) => state !== 'working' && (state !== 'starved' || share === 0))
        .map(({ name, text }) => (text.startsWith(name) ? text : `${name}. ${text}`)),
      ...offers.map((offer) =>
        [`${offer.label}, for ${dollars(offer.cost)}:`, ...fixReply([offer]).fixes].join('\n    '),
      ),
    ];
    return {
      message: lines.join('\n'),
      oreRate,
      wasteRate,
      limit,
      at: at ?? null,
      busy: Object.fromEntries(LINKS.map((link) => [link, Math.round(100 * busy[link]) / 100])),
      settling: isSettling,
      plant: plant.map(({ id, kind, at: where, state, busy: share }) => ({
        id,
        kind,
        at: where,
        state,
        busy: share,
      })),
      ...fixReply(offers.slice(0, 1)),
      offers: offers.map(offerReply),
    };
  },
});
