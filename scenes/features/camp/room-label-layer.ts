import type Phaser from 'phaser';
import { subCellRect } from '../../../src/core/decks/pieces.ts';
import type { Room } from '../../../src/core/decks/rooms.ts';
import { reportOn } from '../../../src/core/features/camp/room-report.ts';
import { centreOf, overlaps, type Plan, union } from '../../../src/core/geometry/plane.ts';
import { isFullMining } from '../../../src/core/state/world.ts';
import { Memo } from '../../../src/tools/play/memo.ts';
import { addLabel, pinLabel } from '../../drawing/label.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Pixels to the metre under which labels would hide their rooms. */
const LEAST_SCALE = 6;
/** Each colour is for ratings from its figure up. */
const COLOURS = [
  [70, '#9be58a'],
  [50, '#ffdb4d'],
  [0, '#ff9c8a'],
] as const;

/** While the roofs are off, the rating of each bunkroom and canteen, over its north wall. */
export function roomLabelLayer(stage: Stage): Layer {
  const { play, view } = stage;
  let labels: [label: Phaser.GameObjects.Text, at: Plan][] = [];
  const drawn = new Memo<void>();

  const labelOf = (room: Room): typeof labels => {
    const [{ cells, z }] = room.spaces;
    const rect = cells.map(subCellRect).reduce(union);
    if (!overlaps(rect, play.decks.drawn) || (play.decks.level ?? z) !== z) return [];
    const { name, rating } = reportOn(play.mine, room);
    if (rating === null || !play.decks.showsAt(centreOf(subCellRect(cells[0])), z)) return [];
    const [, colour] = COLOURS.find(([least]) => rating >= least) ?? COLOURS[2];
    return [
      [addLabel(stage, 14).setText(`${name} ${rating}%`).setColor(colour), [centreOf(rect)[0], rect.y0]],
    ];
  };

  return {
    draw({ piecesKey, rest }) {
      const { mine, decks } = play;
      const { world, structures } = mine;
      const isShown = isFullMining(world) && decks.shown !== 'roofs' && view.scale >= LEAST_SCALE;
      if (!isShown) rest();
      // Noise comes and goes with plans and patterns, which change no piece.
      const sources = [
        ...world.patterns.map(({ id }) => id),
        ...world.pits.map(({ state, litres }) => `${state}${litres}`),
      ];
      drawn.get(isShown ? [piecesKey, ...sources] : [], () => {
        for (const [label] of labels) label.destroy();
        labels = isShown ? structures.rooms.all.flatMap(labelOf) : [];
      });
      for (const [label, at] of labels) pinLabel(stage, label, at);
    },
  };
}
