import { ATLAS } from '../drawing/art.ts';
import { batchesOf } from '../drawing/batches.ts';
import { Depth, WHITE } from '../drawing/units.ts';
import { type Frame, isFar, type Layer, type Stage } from '../layer.ts';
import { type ParticleKind, Particles } from './particles.ts';

/** The share of particles that reduced motion keeps. */
const CALM_SHARE = 0.15;
/** A paused game soon stops drawing, so what is in the air settles this much sooner. */
const PAUSED_HASTE = 2.2;

/** `**` calls a library, even for a small whole power. */
function squared(value: number): number {
  return value * value;
}

/** `size` is in metres. */
function haze(size: number, life: number, alpha: number, most: number): ParticleKind {
  return {
    frame: 'dust',
    most,
    life: [0.6 * life, life],
    speed: [0, (900 * size) / life],
    angle: [0, 360],
    // The wind blows from the west.
    wind: [0.45, -0.12],
    tints: [0xf2dfbd, 0xdcc5a2, 0xfff6e2],
    scale: (age) => size * (1.5 - 1.05 * squared(squared(1 - age))),
    alpha: (age) => (alpha * (1 + Math.cos(Math.PI * age))) / 2,
  };
}

function stones(speed: number, size: number, life: number, most: number): ParticleKind {
  return {
    frame: 'chip',
    most,
    life: [0.45 * life, life],
    speed: [0.15 * speed, speed],
    angle: [0, 400],
    turnsTo: 400,
    tints: [0xb98456, 0x8d8478, 0xe3c193],
    // A stone looks larger at the top of its flight.
    scale: (age) => size * (0.3 + 2.8 * age * (1 - age)),
    alpha: () => 1,
  };
}

const KINDS = {
  wake: haze(1.3, 800, 0.35, 40),
  puff: haze(1.5, 1000, 0.7, 60),
  cloud: { ...haze(7.5, 5000, 1, 90), frame: 'billow', angle: [-25, 25] },
  spill: stones(2.5, 1.3, 500, 40),
  flyrock: stones(15, 4, 1300, 260),
  fire: {
    frame: 'burst',
    most: 60,
    life: [160, 340],
    speed: [0, 4],
    angle: [0, 360],
    tints: [WHITE],
    scale: (age) => 3.6 - 2.4 * (1 - age) ** 3,
    alpha: (age) => 1 - age ** 2,
  },
} satisfies Record<string, ParticleKind>;

export type Particle = keyof typeof KINDS;

/** All that flies through the air, for the other layers to throw. */
export class Dust implements Layer {
  private readonly stage: Stage;
  private readonly kinds = new Map<string, Particles>();

  constructor(stage: Stage) {
    this.stage = stage;
    for (const [name, kind] of Object.entries(KINDS))
      this.kinds.set(name, new Particles(kind, stage.scene.textures.getFrame(ATLAS, kind.frame)));
  }

  /** A fraction of a particle is the chance of one. */
  raise(kind: Particle, x: number, y: number, count: number): void {
    // From afar these stones are a pixel or two.
    if (kind === 'spill' && isFar(this.stage)) return;
    const share = this.stage.play.settings.reducedMotion ? CALM_SHARE : 1;
    const whole = Math.floor(count * share + Math.random());
    if (whole > 0) this.kinds.get(kind)?.add(x, y, whole);
  }

  draw({ realMs }: Frame): void {
    const { scene, play } = this.stage;
    for (const [name, particles] of this.kinds) {
      const { moving } = batchesOf(scene).at(name === 'fire' ? Depth.effects : Depth.dust);
      particles.draw(moving, realMs * (play.clock.paused ? PAUSED_HASTE : 1));
    }
  }
}
