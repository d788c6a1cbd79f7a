import type Phaser from 'phaser';
import type { Conveyor } from '../../../src/core/decks/conveyors.ts';
import { isBuilt } from '../../../src/core/decks/pieces.ts';
import { roadTest } from '../../../src/core/features/camp/plant-rules.ts';
import { networkOf } from '../../../src/core/features/plant/network.ts';
import { stockOf } from '../../../src/core/features/plant/stocks.ts';
import { contains, gapBetween, grow, planOf, type Rect } from '../../../src/core/geometry/plane.ts';
import { colourOf } from '../../../src/look/colours.ts';
import type { PlayEvent } from '../../../src/tools/play/open-game.ts';
import { ATLAS } from '../../drawing/art.ts';
import type { Batch } from '../../drawing/batch.ts';
import { batchesOf } from '../../drawing/batches.ts';
import { showAsPlanned } from '../../drawing/images.ts';
import { UNIT } from '../../drawing/units.ts';
import type { Frame, Layer, Shine, Stage } from '../../layer.ts';
import { depthOf, drawConveyor, drawSupports } from './conveyor-art.ts';
import { HEAPS, Load } from './loads.ts';
import { type Section, sectionsOf } from './track.ts';

/** Lumps are `spacing` metres apart, but at least so many `pixels`. Each lies up to `sway` metres off the middle. */
const LUMP = { spacing: 0.3, pixels: 2.5, sway: 0.09 };
/** Sections from one lamp to the next, and metres across its light. */
const LAMP = { every: 4, pool: 7 };

interface ConveyorView {
  sections: Section[];
  /** By section: the batch for the rock on it, or nothing if it is not drawn. */
  batches: (Batch | undefined)[];
  /** All that its parts were drawn from. */
  drawnAs: string;
  parts: { destroy(): void }[];
  load: Load;
}

/** Belts and chutes, with the rock on them. One may cross half the site, so only its sections that are in sight are drawn. */
export class ConveyorLayer implements Layer {
  private readonly stage: Stage;
  private readonly views = new Map<Conveyor, ConveyorView>();
  private readonly heaps: Phaser.Textures.Frame[];
  private readonly colours: Record<string, number>;
  private changed: Rect[] = [];
  private drawnAs?: object;

  constructor(stage: Stage) {
    const rocks = Object.entries(stage.play.mine.content.geology.rocks);
    this.stage = stage;
    this.heaps = Array.from({ length: HEAPS }, (_, n) => stage.scene.textures.getFrame(ATLAS, `lumps-${n}`));
    this.colours = Object.fromEntries(rocks.map(([id, { colour }]) => [id, colourOf(colour)]));
  }

  hear(event: PlayEvent): void {
    if (event.kind !== 'changed' || this.views.size === 0) return;
    if (this.changed.length < 100) this.changed.push(grow(event.rect, 1));
    else this.changed = [this.stage.play.decks.drawn];
  }

  draw({ gameMs, piecesKey, rest }: Frame): void {
    if (piecesKey !== this.drawnAs || this.changed.length > 0) this.refresh();
    this.drawnAs = piecesKey;
    if (this.views.size === 0) rest();
    for (const [conveyor, view] of this.views) this.drawLoad(conveyor, view, gameMs);
  }

  shine(light: Shine): void {
    for (const [conveyor, { sections, batches }] of this.views) {
      for (let n = 0; n < sections.length && isBuilt(conveyor); n += LAMP.every)
        if (batches[n]) light('glow', ...planOf(sections[n].middle), LAMP.pool, LAMP.pool, 0.5);
    }
  }

  private drawLoad(conveyor: Conveyor, { sections, batches, load }: ConveyorView, gameMs: number): void {
    const { play, view } = this.stage;
    const unit = networkOf(play.mine).of(conveyor);
    const stock = stockOf(play.mine, unit);
    if (!stock) return;
    load.follow(stock, gameMs);
    if (gapBetween(conveyor.rect, play.decks.seen) > 1) return;
    const seen = grow(play.decks.seen, 1);
    const spacing = Math.max(LUMP.spacing, LUMP.pixels / view.scale);
    let n = sections.length - 1;
    const whole = sections[n].start + sections[n].length;
    load.eachLump(play.mine.content.geology, unit, stock, whole, spacing, (along, sway, rock, heap) => {
      while (n > 0 && sections[n].start > along) n--;
      const { from, start, length, run, way } = sections[n];
      const out = ((along - start) * run) / length;
      const x = from[0] / 1000 + way[0] * out - way[1] * sway * LUMP.sway;
      const y = from[1] / 1000 + way[1] * out + way[0] * sway * LUMP.sway;
      if (!contains(seen, x, y)) return;
      const frame = this.heaps[heap];
      const width = (sway > 0 ? -frame.width : frame.width) / UNIT;
      batches[n]?.moving.picture(frame, x, y, width, frame.height / UNIT, 1, 0, this.colours[rock], 1);
    });
  }

  private refresh(): void {
    const { mine, decks } = this.stage.play;
    const near = new Set(decks.pieces.filter((piece) => piece.kind === 'conveyor'));
    const changed = this.changed.splice(0);
    for (const [conveyor, { parts }] of this.views) {
      if (near.has(conveyor)) continue;
      for (const part of parts) part.destroy();
      this.views.delete(conveyor);
    }
    const { drawn } = decks;
    for (const conveyor of near) {
      const view = this.views.get(conveyor) ?? {
        sections: sectionsOf(conveyor),
        batches: [],
        drawnAs: '',
        parts: [],
        load: new Load(),
      };
      this.views.set(conveyor, view);
      // It is shown whole or not at all, since a gap in it would look like a break in the line.
      const isShown = view.sections.some(({ middle }) => decks.showsAt(planOf(middle), middle[2]));
      const shown = view.sections.filter(({ middle }) => isShown && contains(drawn, ...planOf(middle)));
      const drawnAs = [isBuilt(conveyor), ...shown.map(({ start }) => start)].join();
      const isStale = changed.some((rect) => shown.some(({ middle }) => contains(rect, ...planOf(middle))));
      if (drawnAs !== view.drawnAs || isStale) this.redraw(conveyor, view, shown, roadTest(mine));
      view.drawnAs = drawnAs;
    }
  }

  private redraw(
    conveyor: Conveyor,
    view: ConveyorView,
    shown: readonly Section[],
    isRoad: (x: number, y: number) => boolean,
  ): void {
    const { scene, play } = this.stage;
    const { drawings } = play.mine.structures;
    const starts = new Set(shown.map(({ start }) => start));
    for (const part of view.parts) part.destroy();
    const strip = drawConveyor(scene, drawings, conveyor, ({ start }) => starts.has(start));
    if (!isBuilt(conveyor)) showAsPlanned(strip);
    view.parts = isBuilt(conveyor) ? [...strip, ...drawSupports(scene, drawings, shown, isRoad)] : strip;
    const own = view.sections.map((section) =>
      starts.has(section.start) ? depthOf(drawings, section) : undefined,
    );
    // A lump overhangs the end of its section, and must not go under the next.
    view.batches = own.map((depth, n) =>
      depth === undefined
        ? undefined
        : batchesOf(scene).at(Math.max(depth, own[n - 1] ?? 0, own[n + 1] ?? 0) + 0.5),
    );
  }
}
