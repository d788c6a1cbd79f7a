import { z } from 'zod';
import { tryEach } from '../../base/choosing.ts';
import { tickOf } from '../../base/ticks.ts';
import { centreOf, planOf, squaredDistance } from '../../geometry/plane.ts';
import { bookingsOf } from '../../jobs/bookings.ts';
import { isAt, type Job, labour, take } from '../../jobs/job.ts';
import { buildingSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import { addRock, isEmpty, takeRock, wasteLitres } from '../../terrain/rock.ts';
import { networkOf, type Unit } from '../plant/network.ts';
import { isStockpile, LULL } from '../plant/running.ts';
import { stockOf } from '../plant/stocks.ts';
import { outletsFor } from './outlets-in-reach.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    /** `bin` is the key of its piece. */
    draw: { bin: string };
  }
}

/** Clear cells between a hauler and the bin that fills it. */
const SPOUT = 2;

function spoutSite({ piece }: Unit): WorkSite {
  return { ...buildingSite(piece), gap: [0, SPOUT] };
}

/** Whether a bin has a load of waste that nobody is on the way for. The last of it is fetched once no more comes. */
function hasLoad(mine: Mine, bin: Unit, capacity: number): boolean {
  const stock = isStockpile(bin) ? stockOf(mine, bin) : undefined;
  if (!stock) return false;
  const coming = mine.crew('hauler').filter(({ task }) => task?.kind === 'draw' && task.bin === bin.key);
  const promised = coming.reduce((sum, hauler) => sum + mine.kindOf(hauler).capacity, 0);
  const spare = wasteLitres(mine.content.geology, stock.held) / 1000 - promised;
  return spare >= capacity || (spare > 0 && tickOf(mine.world) - stock.fed >= LULL);
}

/** An empty hauler fills itself with waste at a bin that has nothing at its outlets. */
export const binLoading: Job<'draw'> = {
  kind: 'draw',
  fields: { bin: z.string().max(200) },
  roles: ['hauler'],
  needsMachine: true,
  doing: ['Driving to the bin', 'Filling at the bin'],
  seek(mine, hauler) {
    const bins = networkOf(mine).stores.filter((bin) => hasLoad(mine, bin, mine.kindOf(hauler).capacity));
    if (
      bins.length === 0 ||
      !isEmpty(hauler.load) ||
      hauler.tiedTo !== null ||
      !outletsFor(mine, hauler).includes('waste')
    )
      return false;
    const isSent = tryEach(
      bins,
      ({ piece }) => squaredDistance(centreOf(piece.rect), planOf(hauler.at)),
      (bin) => take(mine, hauler, { kind: 'draw', bin: bin.key }, spoutSite(bin)),
    );
    if (isSent) bookingsOf(mine).book(hauler, []);
    return isSent;
  },
  work(mine, hauler, task) {
    const bin = networkOf(mine).stores.find(({ key }) => key === task.bin);
    const stock = bin && stockOf(mine, bin);
    const { capacity } = mine.kindOf(hauler);
    if (!stock || !isAt(mine, hauler, spoutSite(bin))) return false;
    if (!labour(mine, hauler, capacity)) return true;
    addRock(hauler.load, takeRock(mine.content.geology, stock.held, 'waste', capacity));
    return false;
  },
};
