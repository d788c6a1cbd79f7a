import type { Geology } from '../core/state/content.ts';
import { materialOf } from '../core/terrain/rock.ts';
import { colourOf } from './colours.ts';

/** The marks that there are for ore. More ores than this share them, and differ by colour. */
const FAMILIES = 4;

export interface RockLook {
  colour: number;
  /** Undefined for waste. `grade` is 0 for lean, 1 for plain and 2 for rich. */
  ore?: { family: number; grade: number };
}

/** How each rock is drawn. The grades of one ore share its mark. */
export function rockLooks({ rocks: kinds }: Geology): Record<string, RockLook> {
  const plain = Object.keys(kinds).filter((id) => materialOf(kinds[id]) === 'ore' && !kinds[id].gradeOf);
  return Object.fromEntries(
    Object.entries(kinds).map(([id, kind]) => {
      const base = kind.gradeOf ?? id;
      const ore = {
        family: Math.max(0, plain.indexOf(base)) % FAMILIES,
        grade: 1 + Math.sign(kind.price - (kinds[base] ?? kind).price),
      };
      return [
        id,
        {
          colour: colourOf(kind.colour),
          ore: materialOf(kind) === 'ore' ? ore : undefined,
        },
      ];
    }),
  );
}
