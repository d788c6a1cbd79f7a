import type Phaser from 'phaser';
import { blocksOf } from '../../../src/core/features/blasting/crater.ts';
import { centreOf, overlaps, type Plan, type Rect, sizeOf } from '../../../src/core/geometry/plane.ts';
import { ATLAS } from '../../drawing/art.ts';
import { Depth, UNIT } from '../../drawing/units.ts';
import type { Dust } from '../../effects/dust.ts';
import { shakeCamera } from '../../effects/shake.ts';
import { FRESH_STEPS, type Layer, type Stage } from '../../layer.ts';

/** Real milliseconds in which the firing runs across a pattern, from south to north. */
export const RIPPLE_MS = 600;
/** The share of that by which a row's ends fire after its middle. */
const ROW_LAG = 0.2;
const SCATTER_MS = 90;
const WAVE_MS = 1000;
/** Metres that the shock ring runs beyond the pattern. */
const WAVE_REACH = 26;
/** CSS pixels. */
const SHAKE = 5;
/** Particles for a whole blast, shared among its holes. */
const MOST = { cloud: 55, flyrock: 240, fire: 90 };

interface Blast {
  rect: Rect;
  step: number;
  ms: number;
  count: number;
  holes: { at: Plan; dueMs: number }[];
  flash: Phaser.GameObjects.Image;
  ring: Phaser.GameObjects.Image;
}

/** A pattern going up: hole after hole throws fire, rock and dust, inside a flash and a shock ring. */
export function blastLayer(stage: Stage, dust: Dust): Layer {
  const { scene, play } = stage;
  let blasts: Blast[] = [];

  const begin = (rect: Rect): Blast => {
    const [x, y] = centreOf(rect);
    const [width, height] = sizeOf(rect);
    const holes = blocksOf(rect, play.mine.content.rules.blast.spacing).map((block) => {
      const at = centreOf(block);
      const share =
        ((1 - ROW_LAG) * (rect.y1 - block.y1)) / height + (2 * ROW_LAG * Math.abs(at[0] - x)) / width;
      return { at, dueMs: share * RIPPLE_MS + SCATTER_MS * Math.random() };
    });
    const [flash, ring] = ['glow', 'ring'].map((frame) =>
      scene.add.image(x * UNIT, y * UNIT, ATLAS, frame).setDepth(Depth.effects - 1),
    );
    flash.setTint(0xffe2a0).setDisplaySize(3 * width * UNIT, 3 * height * UNIT);
    return { rect, step: play.mine.world.step, ms: 0, count: holes.length, holes, flash, ring };
  };

  const advance = (blast: Blast, realMs: number): void => {
    const isCalm = play.settings.reducedMotion;
    for (const { at, dueMs } of blast.holes) {
      if (dueMs < blast.ms || dueMs >= blast.ms + realMs) continue;
      dust.raise('cloud', ...at, Math.min(1.5, MOST.cloud / blast.count));
      dust.raise('flyrock', ...at, Math.min(9, MOST.flyrock / blast.count));
      if (!isCalm) dust.raise('fire', ...at, Math.min(1, MOST.fire / blast.count));
    }
    blast.ms += realMs;
    const left = isCalm ? 0 : Math.max(0, 1 - blast.ms / WAVE_MS);
    const across = Math.max(...sizeOf(blast.rect)) + 2 * WAVE_REACH;
    blast.flash.setAlpha(0.75 * left ** 4);
    blast.ring.setAlpha(0.8 * left).setScale(((1 - left ** 2) * across * UNIT) / blast.ring.width);
    shakeCamera(stage, SHAKE * left ** 2, [blast.ms / 13, blast.ms / 17]);
  };

  return {
    hear(event) {
      if (event.kind === 'blast' && overlaps(event.rect, play.decks.drawn)) blasts.push(begin(event.rect));
    },
    draw({ realMs, rest }) {
      blasts = blasts.filter((blast) => {
        const isStale = blast.ms === 0 && play.mine.world.step - blast.step > FRESH_STEPS;
        if (!isStale) advance(blast, realMs);
        if (!isStale && blast.ms < WAVE_MS) return true;
        blast.flash.destroy();
        blast.ring.destroy();
        return false;
      });
      if (blasts.length === 0) rest();
    },
  };
}
