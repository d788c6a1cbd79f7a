import type Phaser from 'phaser';
import { ATLAS } from '../drawing/art.ts';
import { Depth, UNIT } from '../drawing/units.ts';
import type { Layer, Stage } from '../layer.ts';

type Config = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

/** The share of particles that reduced motion keeps. */
const CALM_SHARE = 0.15;
/** A paused game soon stops drawing, so what is in the air settles this much sooner. */
const PAUSED_HASTE = 2.2;

/** `size` is in metres. */
function haze(size: number, lifespan: number, alpha: number, most: number): Config {
  return {
    frame: 'dust',
    maxAliveParticles: most,
    lifespan: { min: 0.6 * lifespan, max: lifespan },
    speed: { min: 0, max: (900 * size * UNIT) / lifespan },
    // The wind blows from the west.
    accelerationX: 0.45 * UNIT,
    accelerationY: -0.12 * UNIT,
    rotate: { min: 0, max: 360 },
    scale: { start: 0.45 * size, end: 1.5 * size, ease: 'Quart.easeOut' },
    alpha: { start: alpha, end: 0, ease: 'Sine.easeInOut' },
    tint: [0xf2dfbd, 0xdcc5a2, 0xfff6e2],
  };
}

function stones(speed: number, size: number, lifespan: number, most: number): Config {
  return {
    frame: 'chip',
    maxAliveParticles: most,
    lifespan: { min: 0.45 * lifespan, max: lifespan },
    speed: { min: 0.15 * speed * UNIT, max: speed * UNIT },
    // A stone looks larger at the top of its flight.
    scale: { values: [0.3 * size, 1.7 * size, 0.3 * size], interpolation: 'bezier' },
    rotate: { start: 0, end: 400, random: true },
    tint: [0xb98456, 0x8d8478, 0xe3c193],
  };
}

const KINDS = {
  wake: haze(1.3, 800, 0.35, 40),
  puff: haze(1.5, 1000, 0.7, 60),
  cloud: { ...haze(7.5, 5000, 1, 90), frame: 'billow', rotate: { min: -25, max: 25 } },
  spill: stones(2.5, 1.3, 500, 40),
  flyrock: stones(15, 4, 1300, 260),
  fire: {
    frame: 'burst',
    maxAliveParticles: 60,
    lifespan: { min: 160, max: 340 },
    speed: { min: 0, max: 4 * UNIT },
    rotate: { min: 0, max: 360 },
    scale: { start: 1.2, end: 3.6, ease: 'Cubic.easeOut' },
    alpha: { start: 1, end: 0, ease: 'Quad.easeIn' },
  },
} satisfies Record<string, Config>;

export type Particle = keyof typeof KINDS;

/** All that flies through the air, for the other layers to throw. */
export class Dust implements Layer {
  private readonly stage: Stage;
  private readonly emitters: Map<string, Phaser.GameObjects.Particles.ParticleEmitter>;

  constructor(stage: Stage) {
    this.stage = stage;
    this.emitters = new Map(
      Object.entries(KINDS).map(([kind, config]) => [
        kind,
        stage.scene.add
          .particles(0, 0, ATLAS, { emitting: false, ...config })
          .setDepth(kind === 'fire' ? Depth.effects : Depth.dust),
      ]),
    );
  }

  /** A fraction of a particle is the chance of one. */
  raise(kind: Particle, x: number, y: number, count: number): void {
    const share = this.stage.play.settings.reducedMotion ? CALM_SHARE : 1;
    const whole = Math.floor(count * share + Math.random());
    if (whole > 0) this.emitters.get(kind)?.emitParticleAt(x * UNIT, y * UNIT, whole);
  }

  draw(): void {
    for (const emitter of this.emitters.values())
      emitter.timeScale = this.stage.play.clock.paused ? PAUSED_HASTE : 1;
  }
}
