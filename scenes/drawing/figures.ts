import type { Plan } from '../../src/core/geometry/plane.ts';
import type { Stage } from '../layer.ts';
import { type Art, ATLAS, canvasOf } from './art.ts';
import { batchesOf } from './batches.ts';
import { FONT, LABEL_EDGE, OVERSAMPLE } from './label.ts';
import type { Cutout } from './quads.ts';
import { Depth, INK } from './units.ts';

// Sums of money, set from the atlas. A label would have to be drawn and sent to the GPU anew for each sum.

const CHARACTERS = '0123456789+-$,';
/** CSS pixels: the size of the type, and the height of a line of it with its outline. */
const TYPE = { size: 20, line: 28 };
/** All outlines are drawn first, so that none covers the character before. */
const PARTS = ['outline', 'face'] as const;
type Part = (typeof PARTS)[number];

function frameName(part: Part, character: string): string {
  return `${part} of ${character}`;
}

function drawCharacter(part: Part, character: string): HTMLCanvasElement {
  const pen = canvasOf(1, TYPE.line * OVERSAMPLE);
  const { canvas } = pen;
  const font = `600 ${TYPE.size * OVERSAMPLE}px ${FONT}`;
  const lineWidth = LABEL_EDGE * OVERSAMPLE;
  pen.font = font;
  canvas.width = Math.round(pen.measureText(character).width) + 2 * lineWidth;
  Object.assign(pen, { font, lineWidth, lineJoin: 'round', fillStyle: '#fff', strokeStyle: '#fff' });
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  pen[part === 'face' ? 'fillText' : 'strokeText'](character, canvas.width / 2, canvas.height / 2);
  return canvas;
}

/** The font must have been loaded. */
export function drawFigures(): Art {
  return new Map(
    PARTS.flatMap((part) =>
      [...CHARACTERS].map((character) => [frameName(part, character), drawCharacter(part, character)]),
    ),
  );
}

/** A sum that has been set once, to be drawn in each frame at the same size on screen. */
export class Figure {
  private readonly stage: Stage;
  /** Each has its width, and its middle from the figure's left end, in CSS pixels. */
  private readonly glyphs: { frame: Cutout; part: Part; x: number; width: number }[] = [];
  private width = 0;

  constructor(stage: Stage, text: string) {
    this.stage = stage;
    for (const part of PARTS) {
      this.width = 0;
      for (const character of text) {
        const frame = stage.scene.textures.getFrame(ATLAS, frameName(part, character));
        const width = frame.width / OVERSAMPLE;
        const advance = width - 2 * LABEL_EDGE;
        this.glyphs.push({ frame, part, x: this.width + advance / 2, width });
        this.width += advance;
      }
    }
  }

  /** Stands it on a place. */
  draw([x, y]: Plan, colour: number, alpha: number): void {
    const { moving } = batchesOf(this.stage.scene).at(Depth.labels);
    const pixel = 1 / this.stage.view.scale;
    const left = x - (pixel * this.width) / 2;
    const height = pixel * TYPE.line;
    for (const { frame, part, x: along, width } of this.glyphs) {
      const tint = part === 'face' ? colour : INK;
      moving.picture(frame, left + pixel * along, y - height / 2, pixel * width, height, 1, 0, tint, alpha);
    }
  }
}
