import type Phaser from 'phaser';
import { clockText } from '../../../src/core/base/wording.ts';
import { secondsLeft } from '../../../src/core/features/walls/notices.ts';
import type { Plan } from '../../../src/core/geometry/plane.ts';
import type { Crack } from '../../../src/core/state/mining.ts';
import { GroundMemo } from '../../../src/tools/features/plans/ground-memo.ts';
import { addLabel, pinLabel } from '../../drawing/label.ts';
import { fillCells, fillRect, strokeRect, trace } from '../../drawing/pen.ts';
import { Depth, RED, UNIT } from '../../drawing/units.ts';
import type { Dust } from '../../effects/dust.ts';
import type { Layer, Stage } from '../../layer.ts';
import { crackLines } from './crack-lines.ts';

const CRACK_COLOUR = 0x17110d;
/** Metres across a crack, and the CSS pixels that it keeps from afar. */
const WIDTH = { metres: 0.2, pixels: 2 };
/** Stones that fall from a crack in a second of game time. */
const TRICKLE = 3;

interface Drawn {
  crests: readonly Plan[];
  lines: Plan[][];
}

/** Each wall that is going to slip: its crack, the time that is left, and at the last, the ground that is being cleared. */
export function crackLayer(stage: Stage, dust: Dust): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.marks + 0.1);
  const labels: Phaser.GameObjects.Text[] = [];
  const memo = new GroundMemo<Drawn[]>();

  const drawnOf = (crack: Crack): Drawn => {
    const crests = play.watch.seen.crests[crack.id] ?? [];
    return { crests, lines: crackLines(play.mine.world.terrain, crests) };
  };

  return {
    draw({ gameMs, rest }) {
      const { mine } = play;
      const { cracks } = mine.world.walls;
      if (cracks.length === 0) rest();
      pen.clear();
      while (labels.length > cracks.length) labels.pop()?.destroy();
      if (cracks.length === 0) return;
      const drawn = memo.get(play, [play.watch.seen, `${cracks.map(({ id }) => id)}`], () =>
        cracks.map(drawnOf),
      );
      for (const [n, crack] of cracks.entries()) {
        const { crests, lines } = drawn[n];
        labels[n] ??= addLabel(stage, 16).setColor('#ffa396');
        labels[n].setVisible(crests.length > 0);
        if (crests.length === 0) continue;
        if (crack.zone) {
          fillRect(pen, crack.zone, RED, 0.16 + 0.07 * Math.sin(mine.world.step / 2));
          strokeRect(pen, crack.zone, RED, 3 / view.scale);
        }
        fillCells(pen, crests, RED, 0.35);
        pen.lineStyle(Math.max(WIDTH.metres, WIDTH.pixels / view.scale) * UNIT, CRACK_COLOUR, 1);
        for (const line of lines) trace(pen, line).strokePath();
        const seconds = secondsLeft(mine, crack);
        labels[n].setText(seconds > 0 ? `Slips in ${clockText(seconds)}` : 'Slipping');
        pinLabel(stage, labels[n], crests[crests.length >> 1]);
        const [x, y] = crests[Math.floor(Math.random() * crests.length)];
        dust.raise('spill', x + 0.5, y + 0.5, Math.min(1, (TRICKLE * gameMs) / 1000));
      }
    },
  };
}
