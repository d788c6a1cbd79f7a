import type { Resumable } from '../base/resumable.ts';
import { buildersOf, stalledPiece } from '../features/camp/building.ts';
import { contains, type Plan, type Rect, rectAt, union } from '../geometry/plane.ts';
import { classOf } from '../jobs/screening.ts';
import { usesDecks } from '../routing/body.ts';
import type { Mine } from '../sim/mine.ts';
import { type Agent, byId } from '../state/world.ts';
import { type Complaint, isWell } from './complaints.ts';
import { Consultation } from './consultation.ts';
import { partAround } from './excerpt.ts';
import { type Fault, faultsAlong } from './faults.ts';
import { bodyRect } from './hindrance.ts';
import { noCrew, noDriver, openingFault, outOfReach } from './other-faults.ts';
import { isLoose, isOpen, lineOfWay, placeOf, type Question, siteOf } from './question.ts';
import { cheapestWay } from './way.ts';

/** What is wrong, before any fix is looked for. The first fault is the cause that is told everywhere. */
export interface Examination {
  faults: Fault[];
  /** Whether work that is ordered already will open the way. */
  isPending: boolean;
  /** The way that is cheapest to open, and all that it covers. */
  line: Plan[];
  bounds?: Rect;
}

/** The most that are kept for one layout of the site. */
const MOST_KEPT = 200;

/** The cache of examinations. It holds only plain data, so it stays valid when the world is replaced by an equal copy. */
export const EXAMINED = (): { layout: string; kept: Map<string, Examination> } => ({
  layout: '',
  kept: new Map(),
});

/** `inputs` is all that the answer depends on, besides the graph and the orders that have been given. */
function* cached(mine: Mine, inputs: unknown, work: () => Resumable<Examination>): Resumable<Examination> {
  const { nav, journal, structures, world } = mine;
  const cache = mine.caches.get(EXAMINED);
  const layout = `${nav.layout} ${journal.orders} ${structures.revision} ${world.nextId} ${world.rally}`;
  if (cache.layout !== layout || cache.kept.size > MOST_KEPT)
    Object.assign(cache, { layout, kept: new Map() });
  const { kept } = cache;
  const key = JSON.stringify([inputs, world.ramps.map(({ rows, work: left }) => [rows, left?.done])]);
  const found = kept.get(key) ?? (yield* work());
  kept.set(key, found);
  return found;
}

function* asItStands(mine: Mine, question: Question): Resumable<Examination> {
  const way = yield* cheapestWay(mine, question);
  if (!way) return { faults: [], isPending: false, line: [] };
  const network = mine.nav.network(question.body);
  const [first] = way.obstacles;
  const faults = first ? faultsAlong(mine, question.body, way) : outOfReach(mine, question);
  const zone = first?.cause === 'keep_out' && byId(mine.world.zones, first.main.id ?? 0);
  if (zone && siteOf(question.to) && contains(zone.rect, ...placeOf(mine, question.to)))
    faults[0].brief = `It is in zone ${zone.id}, which is closed.`;
  return {
    faults,
    isPending: false,
    line: lineOfWay(network, way.nodes),
    bounds: way.nodes.map((node) => bodyRect(network, node)).reduce(union),
  };
}

/** The same, once the work that is ordered has been done. */
function* asItWillBe(visit: Consultation, question: Question, now: Examination): Resumable<Examination> {
  yield;
  const { built } = visit;
  if (isOpen(built.mine, question)) return { ...now, isPending: true };
  yield;
  yield* visit.staffWork(question);
  const then = yield* asItStands(built.mine, question);
  const unstaffed = visit.faults.map(({ fix: _fix, ...fault }) => fault);
  return { ...then, faults: [...unstaffed, ...then.faults], bounds: now.bounds };
}

/** The part of the site in which fixes are tried. */
export function partFor(mine: Mine, complaint: Complaint, { bounds }: Examination): Rect {
  if ('opening' in complaint) return partAround(mine, complaint.opening.body, [complaint.opening.rect]);
  if ('hire' in complaint) return partAround(mine, 'walker', []);
  if (!('body' in complaint) || !bounds) return mine.world.terrain.box;
  const ends = [complaint.from, complaint.to].map((end) => rectAt(placeOf(mine, end)));
  return partAround(mine, complaint.body, [bounds, ...ends]);
}

function* examineWay(mine: Mine, question: Question): Resumable<Examination> {
  const { body, from, to, avoidVehicles } = question;
  // An end that is off the site or in the air has no way until it is mended.
  if (isLoose(mine, body, from) || isLoose(mine, body, to)) return { faults: [], isPending: false, line: [] };
  const start = typeof from === 'object' && 'agent' in from ? mine.roster.get(from.agent)?.at : undefined;
  const inputs = [question, start, avoidVehicles && mine.parked()];
  const now = yield* cached(mine, inputs, () => asItStands(mine, question));
  const isBuilding = usesDecks(mine.nav.bodyOf(body)) && mine.structures.pending.size > 0;
  if (!isBuilding && !mine.world.ramps.some(({ work }) => work)) return now;
  const part = partFor(mine, question, now);
  // What can be finished depends on where its crew are.
  const crew = [
    mine.crew('digger').map(({ at }) => at),
    buildersOf(mine).map((each) => classOf(mine, each)),
    !stalledPiece(mine),
  ];
  return yield* cached(mine, [inputs, part, crew], () =>
    asItWillBe(new Consultation(mine, part), question, now),
  );
}

/**
 * Finds what is wrong, but no fix; undefined if nothing is. It costs about as much as what is cut off, and its answer is kept.
 * It reads `mine` between its pauses, so it must be dropped if the layout changes.
 */
export function* examine(mine: Mine, complaint: Complaint): Resumable<Examination | undefined> {
  if (isWell(mine, complaint)) return undefined;
  if ('body' in complaint) return yield* examineWay(mine, complaint);
  const only = (fault: Fault): Examination => ({ faults: [fault], isPending: false, line: [] });
  if ('hire' in complaint) return only(noCrew(mine, complaint.hire, complaint.at));
  if ('opening' in complaint) return only(openingFault(mine, complaint));
  return only(noDriver(mine, mine.roster.get(complaint.machine) as Agent));
}
