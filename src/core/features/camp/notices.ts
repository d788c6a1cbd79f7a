import { nameOf } from '../../decks/naming.ts';
import { centreOf } from '../../geometry/plane.ts';
import { needOf } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { buildersOf, pieceSite, stalledPiece } from './building.ts';

export function buildingNotices(mine: Mine): Notice[] {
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
