import type Phaser from 'phaser';
import { centreOf, contains, type Plan, type Rect, rectAt } from '../src/core/geometry/plane.ts';
import { dollars } from '../src/core/state/refusal.ts';
import type { PlayEvent } from '../src/tools/play.ts';
import { ATLAS } from './art.ts';
import { addLabel, pinLabel } from './label.ts';
import type { Layer, Stage } from './layer.ts';
import { Depth, UNIT } from './units.ts';

const SALE_MS = 1600;
/** What happened longer ago than this, in the middle of a long `tick`, is not shown. */
const FRESH_STEPS = 25;
const MOST_SALES = 6;
const MOST_PARTICLES = 500;

/** Dust, flying stone, and the price of each load. */
export function effectsLayer(stage: Stage): Layer {
  const { scene } = stage;
  const emitter = (
    config: Phaser.Types.GameObjects.Particles.ParticleEmitterConfig,
  ): Phaser.GameObjects.Particles.ParticleEmitter =>
    scene.add
      .particles(0, 0, ATLAS, { emitting: false, maxAliveParticles: MOST_PARTICLES, ...config })
      .setDepth(Depth.effects);
  const dust = (size: number, lifespan: number): Phaser.GameObjects.Particles.ParticleEmitter =>
    emitter({
      frame: 'dust',
      lifespan: { min: lifespan / 2, max: lifespan },
      speed: { min: 0, max: 0.6 * size * UNIT },
      scale: { start: size / 2, end: size * 1.6 },
      alpha: { start: 0.8, end: 0 },
      tint: [0xd9c5a5, 0xbfa98a, 0xeee3cf],
    });
  const puffs = dust(1.4, 900);
  const clouds = dust(5, 2800);
  const chips = emitter({
    frame: 'chip',
    lifespan: { min: 400, max: 1100 },
    speed: { min: 2 * UNIT, max: 11 * UNIT },
    scale: { start: 3, end: 1 },
    rotate: { min: 0, max: 360 },
    tint: [0xa9784c, 0x8d8478, 0xd3b183],
  });
  const heard: { event: PlayEvent; step: number }[] = [];
  let sales: { label: Phaser.GameObjects.Text; at: Plan; age: number }[] = [];

  const scatter = (source: Phaser.GameObjects.Particles.ParticleEmitter, rect: Rect, count: number): void => {
    const within = (from: number, to: number): number => (from + Math.random() * (to - from)) * UNIT;
    for (let n = 0; n < count; n++)
      source.emitParticleAt(within(rect.x0, rect.x1), within(rect.y0, rect.y1), 1);
  };

  const show = (event: PlayEvent): void => {
    if (
      event.kind === 'dug' ||
      event.kind === 'drilled' ||
      event.kind === 'tipped' ||
      event.kind === 'built'
    ) {
      scatter(puffs, rectAt(event.at, 0), event.kind === 'tipped' ? 8 : 3);
    } else if (event.kind === 'blast') {
      const { rect } = event;
      const area = (rect.x1 - rect.x0) * (rect.y1 - rect.y0);
      scatter(chips, rect, Math.min(300, area));
      scatter(clouds, rect, Math.min(80, 6 + area / 5));
      const onScreen = scene.cameras.main.worldView.contains(
        ...(centreOf(rect).map((m) => m * UNIT) as [number, number]),
      );
      if (onScreen && !matchMedia('(prefers-reduced-motion: reduce)').matches)
        scene.cameras.main.shake(450, 0.05);
    } else if (event.kind === 'sold' && sales.length < MOST_SALES) {
      sales.push({
        label: addLabel(stage, 20)
          .setText(`+${dollars(event.amount)}`)
          .setColor('#b9f58a'),
        at: event.at,
        age: 0,
      });
    }
  };

  return {
    hear(event) {
      const isUnseen = 'at' in event && !contains(stage.play.decks.drawn, ...event.at);
      if (!isUnseen) heard.push({ event, step: stage.play.mine.world.step });
    },
    draw({ realMs }) {
      for (const { event, step } of heard.splice(0)) {
        if (stage.play.mine.world.step - step <= FRESH_STEPS) show(event);
      }
      for (const sale of sales) {
        sale.age += realMs / SALE_MS;
        pinLabel(stage, sale.label.setAlpha(2 - 2 * sale.age), [sale.at[0], sale.at[1] - 4 * sale.age]);
        if (sale.age >= 1) sale.label.destroy();
      }
      sales = sales.filter(({ age }) => age < 1);
    },
  };
}
