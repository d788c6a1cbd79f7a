import { objectRect } from '../../../core/decks/shapes.ts';
import { FOR_LOOKS, purposeOf } from '../../../core/features/camp/purposes.ts';
import { placeRow, rowOf, WIDEST_GAP } from '../../../core/features/camp/rows.ts';
import { type Plan, sizeOf, turnedSize, union } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Piece } from '../../../core/state/world.ts';
import type { Ghost, Stepper } from '../../tool.ts';
import { centred, halves, snap } from './deck-tool.ts';
import type { DeckView } from './deck-view.ts';
import { PlaceTool } from './place-tool.ts';
import { restNote } from './rest-notes.ts';

/** One object, or with a drag, a row of them. */
export class FurnitureTool extends PlaceTool {
  /** Metres between two in a row. Beds, seats and tables start with room to walk between them. */
  private gap: number;
  /** From the first of the row towards its last, along one axis. */
  private run: Plan = [0, 0];

  constructor(decks: DeckView, id: string) {
    super(decks, id);
    const { use } = decks.mine.content.objects[id];
    const { about } = purposeOf(decks.mine, id) ?? FOR_LOOKS;
    this.gap = use === 'bed' || use === 'seat' || use === 'table' ? 0.5 : 0;
    this.hints = {
      mouse: `${about} Click for one, or drag a row; R turns it.`,
      touch: `${about} Tap for one, or drag a row. Two fingers move the map.`,
    };
  }

  override point(mine: Mine, at: Plan): void {
    super.point(mine, at);
    this.run = [0, 0];
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    const [dx, dy] = [snap(to[0] - from[0]), snap(to[1] - from[1])];
    this.centre = from;
    this.run = Math.abs(dx) >= Math.abs(dy) ? [dx, 0] : [0, dy];
  }

  steppers(): Stepper[] {
    return [halves('Gap', this.gap, [0, WIDEST_GAP], (gap) => Object.assign(this, { gap }))];
  }

  protected override ghostAt(mine: Mine, centre: Plan): Ghost {
    const { id: kind, rot, gap, run } = this;
    const { x0, y0 } = centred(centre, turnedSize(sizeOf(this.pieces[0].rect), rot));
    const rects = rowOf(objectRect(mine.content, kind, [x0, y0], rot), run, gap);
    if (rects.length === 1) return super.ghostAt(mine, centre);
    const args = {
      kind,
      from: [x0, y0],
      to: [x0 + run[0], y0 + run[1]],
      z: this.decks.zAt(centre),
      rot,
      gap,
    };
    return this.plan(placeRow, args, (planned) => {
      const sketch = rects.map(
        (rect): Piece => ({ kind: 'object', building: 0, rect, z: 0, object: kind, rot }),
      );
      const pieces = planned?.edit.add ?? sketch;
      const count = `${pieces.length} in a row${planned?.skipped ? `, and ${planned.skipped} left out for want of room` : ''}`;
      return {
        rect: pieces.map(({ rect }) => rect).reduce(union),
        shape: { kind: 'building', pieces },
        detail: planned ? `${count}.` : '',
        caution: restNote(mine, pieces),
      };
    });
  }
}
