import type { Quote } from '../commands/order.ts';
import { rectsOf } from '../decks/pieces.ts';
import type { EditQuote } from '../features/camp/edit.ts';
import { endOf } from '../features/ramps/rows.ts';
import { type Plan, planOf, type Rect } from '../geometry/plane.ts';
import type { RampShape, RampWork } from '../state/world.ts';
import { rampRects } from '../terrain/ramp-path.ts';

// What the doctor has to show, as data. It knows no renderer.

type Tone = 'fault' | 'warning' | 'good' | 'fix';

/** In metres. `z` is the height that it is at, if that matters. */
export type Mark = { tone: Tone; z?: number } & (
  | { shape: 'rect'; rect: Rect }
  | { shape: 'line'; points: Plan[]; dashed?: boolean }
  | { shape: 'dot'; at: Plan }
  | { shape: 'label'; at: Plan; text: string; isBelow?: boolean }
);

export const TONE_COLOURS: Record<Tone, string> = {
  fault: '#ff5140',
  warning: '#ffc23d',
  good: '#ffffff',
  fix: '#58d0ff',
};

type AnyQuote = Quote & Partial<EditQuote & { shape: RampShape; work: RampWork; chunk: Rect; rect: Rect }>;

/** The ground and the pieces that a planned order would change. */
export function ghostOf({ edit, shape, work, chunk, rect }: AnyQuote): Mark[] {
  const road = shape ?? work?.shape;
  const isNew = (piece: object): boolean => !edit?.remove.some((old) => old === piece);
  const pieces = edit && (edit.add.length > 0 ? edit.add.filter(isNew) : edit.remove);
  // The rest of a road that is only dug out in one place is left as it is.
  const span = work?.spared === undefined ? [] : [work.done, endOf(work)];
  const line = road?.curve?.map(planOf) ?? road?.path.map(([x, y]): Plan => [x + 0.5, y + 0.5]);
  const rects = road ? rampRects(road, ...span) : (pieces?.flatMap(rectsOf) ?? [chunk ?? rect ?? []].flat());
  const marks = rects.map((each): Mark => ({ shape: 'rect', rect: each, tone: 'fix' }));
  return line ? [...marks, { shape: 'line', points: line, tone: 'fix', dashed: true }] : marks;
}
