import { Memo } from '../src/tools/play/memo.ts';
import type { PlayEvent } from '../src/tools/play/open-game.ts';
import { type Frame, isFar, type Layer, type Stage } from './layer.ts';

/** What the crew's work sends several times in a frame. It wakes no layer. */
const ROUTINE = new Set<PlayEvent['kind']>([
  'changed',
  'dug',
  'tipped',
  'sold',
  'drilled',
  'charged',
  'built',
  'pathfinding_budget_exceeded',
]);
/** Milliseconds. The HUD's refresh wakes the layers sooner, but a game that is only watched has none. */
const LONGEST_REST_MS = 300;

/** The layers of one picture. In a running game most have nothing new to show, and rest until something may have given them some. */
export class LayerSet {
  private readonly stage: Stage;
  private readonly all: readonly Layer[];
  private readonly hearing: readonly Layer[];
  private readonly pieces = new Memo<object>();
  private awake: Layer[] = [];
  /** What all were last woken for, and the milliseconds since then. */
  private woken = { orders: 0, view: 0, ms: Number.POSITIVE_INFINITY };
  private isResting = false;
  /** The revision of the pieces that is shown. From afar, those that are finished show only when the layers are woken. */
  private built = 0;

  constructor(stage: Stage, layers: readonly Layer[]) {
    this.stage = stage;
    this.all = layers;
    this.hearing = layers.filter((layer) => layer.hear);
  }

  /** Whether some of what is in sight has not been drawn yet. */
  get hasGaps(): boolean {
    return this.awake.some((layer) => layer.hasGaps);
  }

  hear(event: PlayEvent): void {
    if (!ROUTINE.has(event.kind)) this.woken.ms = Number.POSITIVE_INFINITY;
    for (const layer of this.hearing) layer.hear?.(event);
  }

  draw(realMs: number, gameMs: number, began: number, again: () => void): void {
    const { play, view } = this.stage;
    const { mine, decks, clock } = play;
    const { woken } = this;
    const { orders } = mine.journal;
    woken.ms += realMs;
    if (
      clock.paused ||
      woken.ms >= LONGEST_REST_MS * clock.patience ||
      woken.orders !== orders ||
      woken.view !== view.revision
    ) {
      this.awake = [...this.all];
      this.woken = { orders, view: view.revision, ms: 0 };
    }
    if (this.woken.ms === 0 || !isFar(this.stage)) this.built = mine.structures.revision;
    const piecesKey = this.pieces.get(
      [this.built, mine.structures.replacements, decks.shown, decks.drawn],
      () => ({}),
    );
    const frame: Frame = { realMs, gameMs, began, piecesKey, again, rest: this.rest };
    const { awake } = this;
    let count = 0;
    for (const layer of awake) {
      this.isResting = !layer.draw;
      layer.draw?.(frame);
      if (!this.isResting) awake[count++] = layer;
    }
    awake.length = count;
  }

  destroy(): void {
    for (const layer of this.all) layer.destroy?.();
  }

  private readonly rest = (): void => {
    this.isResting = true;
  };
}
