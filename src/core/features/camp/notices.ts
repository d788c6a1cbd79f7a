import { counted } from '../../base/wording.ts';
import { nameOf } from '../../decks/naming.ts';
import { rectsOf } from '../../decks/pieces.ts';
import { centreOf } from '../../geometry/plane.ts';
import { fullEarnings, lossOfRole, needOf } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { buildersOf, pieceSite, stalledPiece } from './building.ts';
import { type Fixture, fixturesOf } from './fixtures.ts';

function buildingNotices(mine: Mine): Notice[] {
  const piece = stalledPiece(mine);
  if (!piece) return [];
  return [
    {
      code: 'target_unreachable',
      message: `No builder can reach ${nameOf(mine.content, piece)}.`,
      at: centreOf(piece.rect),
      loss: lossOfRole(mine, 'builder'),
      rects: [...mine.structures.pending.values()].flatMap(rectsOf),
      need: needOf(mine, 'builder', () => pieceSite(piece), buildersOf(mine)),
    },
  ];
}

function fixtureNotices(mine: Mine, noun: string, all: readonly Fixture[]): Notice[] {
  const lost = all.filter(({ isInReach }) => !isInReach);
  if (lost.length === 0) return [];
  const { piece, places } = lost.find((each) => each.places.length > 0) ?? lost[0];
  const what = lost.length > 1 ? counted(lost.length, noun) : nameOf(mine.content, piece);
  const slowing = mine.content.rules.life.tiredLoss / 100;
  return [
    {
      code: 'amenity_unreachable',
      message: `Nobody can get to ${what}.${places.length > 0 ? '' : ` A ${noun} needs free floor beside it.`}`,
      at: centreOf(piece.rect),
      loss: (fullEarnings(mine) * slowing * lost.length) / all.length,
      rects: lost.map((each) => each.piece.rect),
      need: places.length > 0 ? { walkTo: mine.nav.graph.pointOf(places[0]) } : undefined,
    },
  ];
}

export function campNotices(mine: Mine): Notice[] {
  if (!mine.world.agents.some(({ person }) => person)) return buildingNotices(mine);
  const { beds, counters } = fixturesOf(mine);
  return [
    ...buildingNotices(mine),
    ...fixtureNotices(mine, 'bed', beds),
    ...fixtureNotices(mine, 'counter', counters),
  ];
}
