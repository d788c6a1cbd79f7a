import type Phaser from 'phaser';
import type { Plan } from '../../src/core/geometry/plane.ts';
import type { Stage } from '../layer.ts';
import { Depth, UNIT } from './units.ts';

/** Labels are drawn at twice their size, to stay sharp on dense screens. */
export const OVERSAMPLE = 2;
export const FONT = '"Barlow Semi Condensed", sans-serif';
/** CSS pixels across the line that is drawn round the letters. */
export const LABEL_EDGE = 4;

export function addLabel({ scene }: Stage, pixels: number): Phaser.GameObjects.Text {
  const style = {
    fontFamily: FONT,
    fontSize: pixels * OVERSAMPLE,
    fontStyle: '600',
    stroke: '#2a221c',
    strokeThickness: LABEL_EDGE * OVERSAMPLE,
  };
  return scene.add.text(0, 0, '', style).setOrigin(0.5, 1).setDepth(Depth.labels);
}

/** Stands a label on a place, the same size on screen at any zoom. */
export function pinLabel({ view }: Stage, label: Phaser.GameObjects.Text, [x, y]: Plan): void {
  label.setPosition(x * UNIT, y * UNIT).setScale(UNIT / view.scale / OVERSAMPLE);
}

export interface Caption {
  text: string;
  at: Plan;
  /** As `#rrggbb`. White if it is left out. */
  colour?: string;
  /** Whether it hangs under its place, and does not stand on it. */
  isBelow?: boolean;
}

/** Labels that come and go. Making one is slow, so each is used again. */
export class LabelPool {
  private readonly stage: Stage;
  private readonly pixels: number;
  private readonly labels: Phaser.GameObjects.Text[] = [];

  constructor(stage: Stage, pixels: number) {
    this.stage = stage;
    this.pixels = pixels;
  }

  /** Shows these and no others. */
  show(wanted: readonly Caption[]): void {
    const { stage, labels } = this;
    for (const [n, { text, at, colour = '#fff', isBelow }] of wanted.entries()) {
      labels[n] ??= addLabel(stage, this.pixels);
      // Phaser draws a label afresh whenever its colour is set, even to the same one.
      if (labels[n].style.color !== colour) labels[n].setColor(colour);
      labels[n]
        .setText(text)
        .setOrigin(0.5, isBelow ? 0 : 1)
        .setVisible(true);
      pinLabel(stage, labels[n], at);
    }
    for (const label of labels.slice(wanted.length)) label.setVisible(false);
  }
}
