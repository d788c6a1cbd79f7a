import type { Resumable } from '../../base/resumable.ts';
import { capacityOf } from '../../features/camp/fixtures.ts';
import { floor } from '../../features/camp/pieces.ts';
import { place } from '../../features/camp/place.ts';
import { placeRow } from '../../features/camp/rows.ts';
import { isRunning } from '../../features/career/run.ts';
import { cornersOf, type Rect } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { openGoals } from '../demands.ts';
import { buildAtFirst, sitesFor } from '../sites.ts';
import type { Turn } from '../turn.ts';
import { hireMissing } from './crew.ts';

/** The most bunks in one row, and the people to a counter. */
const ROW = 10;
const DINERS = 6;

/** How many of a use have been ordered, whether or not they are built. */
function ordered({ structures, content }: Mine, use: string): number {
  return [...structures.pending.values()].filter(
    (piece) => piece.kind === 'object' && content.objects[piece.object].use === use,
  ).length;
}

/** Lays a floor near the flag, and has it furnished. */
function* buildDeck(
  { player }: Turn,
  width: number,
  price: number,
  furnish: (rect: Rect) => void,
): Resumable<void> {
  const { mine } = player;
  if (!player.isDue('camp')) return;
  const lay = (rect: Rect): boolean => {
    const quote = player.preview(floor, { rect: cornersOf(rect) });
    if (!quote || quote.warnings?.length || !player.affords(quote.cost + price)) return false;
    if (!player.give(floor, { rect: cornersOf(rect) })) return false;
    furnish(rect);
    return true;
  };
  yield* buildAtFirst(sitesFor(mine, { size: [width, 3], near: mine.world.rally, gap: 12 }), 20, lay);
}

/** Builds the beds that a goal asks for; and for a goal of morale or in a career that is under way, a bed and a meal for everyone. */
export function* house(turn: Turn): Resumable<void> {
  const { player } = turn;
  const { mine } = player;
  const { objects } = mine.content;
  const goals = openGoals(mine);
  const people =
    goals.some(({ kind }) => kind === 'morale') || (isRunning(mine.world) && mine.world.career.quarters > 0)
      ? mine.world.agents.filter(({ person }) => person).length
      : 0;
  const beds = Math.max(people, ...goals.map((goal) => (goal.kind === 'beds' ? goal.count : 0)));
  if (beds === 0 || !player.may('build')) return;
  if (mine.structures.pending.size > 0 && mine.crew('shotfirer').length === 0) hireMissing(turn, ['builder']);
  const has = capacityOf(mine);
  const lacking = beds - has.beds - ordered(mine, 'bed');
  // A career's crew goes on growing.
  const bunks = lacking > 0 && mine.world.options.career ? ROW : Math.min(ROW, lacking);
  if (bunks > 0)
    yield* buildDeck(turn, bunks, bunks * (objects.bunk.price ?? 0), ({ x0, y0, x1 }) => {
      if (player.give(placeRow, { kind: 'bunk', from: [x0, y0], to: [x1 - 1, y0], rot: 90 }))
        player.settled('camp');
    });
  else if (people > DINERS * (has.counters + ordered(mine, 'bar')))
    yield* buildDeck(turn, DINERS, objects.counter.price ?? 0, ({ x0, y0, x1, y1 }) => {
      if (player.give(place, { kind: 'counter', at: [x0 + 1, y0 + 1] })) player.settled('camp');
      player.give(placeRow, { kind: 'stool', from: [x0 + 3, y1 - 0.5], to: [x1 - 0.5, y1 - 0.5] });
    });
}
