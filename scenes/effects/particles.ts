import type Phaser from 'phaser';
import type { Quads } from '../drawing/quads.ts';
import { UNIT } from '../drawing/units.ts';

type Range = readonly [least: number, most: number];

export interface ParticleKind {
  frame: string;
  /** How many may be in the air at once. */
  most: number;
  /** Milliseconds, metres a second, and degrees. */
  life: Range;
  speed: Range;
  angle: Range;
  /** Metres a second that it gains each second, east and south. */
  wind?: readonly [number, number];
  /** The angle to which it turns by the end. */
  turnsTo?: number;
  tints: readonly number[];
  /** Each by the share of its life that has gone. */
  scale(age: number): number;
  alpha(age: number): number;
}

const Field = { x: 0, y: 1, speedX: 2, speedY: 3, age: 4, life: 5, angle: 6, tint: 7, count: 8 } as const;

function within([least, most]: Range): number {
  return least + (most - least) * Math.random();
}

/** The particles of one kind, oldest first, as rows of numbers. */
export class Particles {
  private readonly kind: ParticleKind;
  private readonly frame: Phaser.Textures.Frame;
  private readonly rows: Float32Array;
  private end = 0;

  constructor(kind: ParticleKind, frame: Phaser.Textures.Frame) {
    this.kind = kind;
    this.frame = frame;
    this.rows = new Float32Array(kind.most * Field.count);
  }

  /** Throws some from a place, in any direction. */
  add(x: number, y: number, count: number): void {
    const { rows, kind } = this;
    for (let n = 0; n < count && this.end < rows.length; n++, this.end += Field.count) {
      const way = 2 * Math.PI * Math.random();
      const speed = within(kind.speed);
      const tint = kind.tints[Math.floor(kind.tints.length * Math.random())];
      rows.set(
        [x, y, speed * Math.cos(way), speed * Math.sin(way), 0, within(kind.life), within(kind.angle), tint],
        this.end,
      );
    }
  }

  /** Moves them on by some milliseconds, and draws those that are left. */
  draw(quads: Quads, ms: number): void {
    const { rows, kind, frame, end } = this;
    const seconds = ms / 1000;
    this.end = 0;
    for (let from = 0; from < end; from += Field.count) {
      const age = rows[from + Field.age] + ms / rows[from + Field.life];
      if (age >= 1) continue;
      const at = this.end;
      this.end += Field.count;
      if (at < from) rows.copyWithin(at, from, from + Field.count);
      rows[at + Field.age] = age;
      for (let axis = 0; axis < 2; axis++) {
        rows[at + Field.speedX + axis] += (kind.wind?.[axis] ?? 0) * seconds;
        rows[at + Field.x + axis] += rows[at + Field.speedX + axis] * seconds;
      }
      const first = rows[at + Field.angle];
      const angle = ((first + ((kind.turnsTo ?? first) - first) * age) * Math.PI) / 180;
      const scale = kind.scale(age) / UNIT;
      quads.picture(
        frame,
        rows[at + Field.x],
        rows[at + Field.y],
        frame.width * scale,
        frame.height * scale,
        Math.cos(angle),
        Math.sin(angle),
        rows[at + Field.tint],
        kind.alpha(age),
      );
    }
  }
}
