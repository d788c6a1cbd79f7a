import { clip, cover, grow, overlaps, type Rect } from '../../src/core/geometry/plane.ts';
import { Backlog } from '../../src/look/backlog.ts';
import { Changes } from '../../src/look/changes.ts';
import { HeapCells } from '../../src/look/heap-cells.ts';
import { FRINGE } from '../../src/look/light.ts';
import { Patch } from '../../src/look/patch.ts';
import { sheetOf } from '../../src/look/sheet.ts';
import { Surface } from '../../src/look/surface.ts';
import { LAYERS, type LayerName, layTiles } from '../../src/look/tiles.ts';
import { EMPTY, Tileset } from '../../src/look/tileset.ts';
import type { PlayEvent } from '../../src/tools/play/open-game.ts';
import { Depth } from '../drawing/units.ts';
import { RIPPLE_MS } from '../features/blasting/blast-layer.ts';
import { type Frame, isFar, type Layer, metresToAPixel, type Stage } from '../layer.ts';
import { Relief } from './relief.ts';
import { SizedTiles, TileLayer } from './tilemap.ts';

/** Milliseconds. `changes` go on ground that has changed. Ground that was never drawn may take until `first` after the frame began. */
const BUDGET = { changes: 4, first: 20 };
/** Milliseconds spent between frames on ground that was never drawn, and the least `pause` after that once all in sight is done, which is longer in a `running` game. With less `leisure`, the rest waits. */
const AHEAD = { ms: 8, pause: 20, running: 60, leisure: 0.2 };
/** From afar, a running game draws changed rubble in one chunk each so many milliseconds. */
const HEAPS_MS = 160;
/** Cells looked over for wear in one frame. */
const WEAR_CELLS = 2048;
/** Steps between two rounds of that. */
const WEAR_STEPS = 200;

/** The ground: layers of 1 m tiles, with the relief over them. A change waits until it is in sight. */
export class TerrainLayer implements Layer {
  hasGaps = true;
  private readonly stage: Stage;
  private readonly surface: Surface;
  private readonly changes: Changes;
  private readonly tileset: Tileset;
  private readonly picture: SizedTiles;
  private readonly layers: [LayerName, TileLayer][];
  private readonly relief: Relief;
  private readonly unseen: Backlog;
  /** Where only the rubble has changed, and the milliseconds since some of that was drawn. */
  private readonly heaps: Backlog;
  private readonly heapCells: HeapCells;
  private heapsWaited = 0;
  private timer: ReturnType<typeof setTimeout>;
  /** The last change, which waits in case a blast made it. */
  private latest?: Rect;
  /** Blasts whose craters are still appearing. `front` is the northmost row that has. */
  private craters: { rect: Rect; front: number }[] = [];
  /** The row that is next looked over for wear, and the step on which that round began. */
  private worn = { row: 0, step: Number.NEGATIVE_INFINITY };

  constructor(stage: Stage) {
    const { scene, play } = stage;
    const { terrain } = play.mine.world;
    const area = grow(terrain.box, FRINGE);
    this.stage = stage;
    this.surface = new Surface(play.mine);
    this.changes = new Changes(this.surface, area);
    this.tileset = new Tileset(sheetOf(play.mine.pack));
    this.picture = new SizedTiles(scene, this.tileset);
    this.layers = (Object.keys(LAYERS) as LayerName[]).map((name, n) => {
      const layer = new TileLayer(scene, this.picture, area, 1, LAYERS[name]);
      layer.object.setDepth(Depth.terrain + n / 100).setVisible(false);
      return [name, layer];
    });
    this.relief = new Relief(stage, this.surface, this.changes.shadows, area);
    this.heaps = new Backlog(area);
    this.heapCells = new HeapCells(this.surface);
    this.unseen = new Backlog(area);
    this.unseen.add(area);
    this.timer = setTimeout(() => this.drawAhead(area));
  }

  hear(event: PlayEvent): void {
    const { latest } = this;
    if (event.kind === 'changed') {
      if (latest) this.changes.heard.add(latest);
      this.latest = cover(event.rect);
    } else if (event.kind === 'blast' && latest && overlaps(latest, event.rect)) {
      this.craters.push({ rect: latest, front: latest.y1 });
      this.latest = undefined;
    }
  }

  draw({ realMs, began, again }: Frame): void {
    const { changes, relief } = this;
    const { drawn } = this.stage.play.decks;
    const start = performance.now();
    if (this.latest) this.changes.heard.add(this.latest);
    this.latest = undefined;
    this.openCraters(realMs);
    changes.takeIn(this.heaps);
    const isLaid = changes.tiles.work(drawn, start + BUDGET.changes, (rect) => {
      this.heapCells.forget();
      this.lay(new Patch(this.surface, rect), this.layers);
    });
    const isFaced = changes.faces.work(drawn, start + BUDGET.changes, (rect) => relief.bakeFaces(rect));
    const isHeaped = this.layHeaps(drawn, start + BUDGET.changes, realMs);
    const isSeen = this.drawUnseen(drawn, began + BUDGET.first);
    this.wear(clip(drawn, this.surface.terrain.box));
    this.hasGaps = !this.picture.fit(1 / metresToAPixel(this.stage)) || !isSeen;
    if (this.hasGaps || !isLaid || !isHeaped || !isFaced) again();
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.picture.destroy();
    this.relief.destroy();
  }

  private drawUnseen(within: Rect, deadline: number): boolean {
    return this.unseen.work(within, deadline, (rect) => {
      this.lay(new Patch(this.surface, rect), this.layers);
      this.relief.bakeFaces(rect);
    });
  }

  /** Between frames it gets on with what has never been drawn: first what is in sight, and then, gently, the rest. */
  private drawAhead(area: Rect): void {
    const deadline = performance.now() + AHEAD.ms;
    const isSeen = this.drawUnseen(this.stage.play.decks.drawn, deadline);
    const { leisure, paused } = this.stage.play.clock;
    if (!isSeen || leisure < AHEAD.leisure || !this.drawUnseen(area, deadline - AHEAD.ms / 2))
      this.timer = setTimeout(
        () => this.drawAhead(area),
        isSeen ? (paused ? AHEAD.pause : AHEAD.running) / Math.max(leisure, AHEAD.leisure) : 0,
      );
  }

  private layHeaps(within: Rect, deadline: number, realMs: number): boolean {
    if (!isFar(this.stage) || this.stage.play.clock.paused || this.craters.length > 0)
      return this.heaps.work(within, deadline, (rect) => this.layHeap(rect));
    this.heapsWaited += realMs / this.stage.play.clock.patience;
    const rect = this.heapsWaited >= HEAPS_MS ? this.heaps.oldest(within) : undefined;
    if (rect) {
      this.layHeap(rect);
      this.heapsWaited = 0;
    }
    return false;
  }

  /** A crater appears as the firing runs across it, and not at once. */
  private openCraters(realMs: number): void {
    for (const crater of this.craters) {
      const { rect, front } = crater;
      crater.front = Math.max(rect.y0, front - ((rect.y1 - rect.y0) * realMs) / RIPPLE_MS);
      this.changes.heard.add({ ...rect, y0: Math.ceil(crater.front), y1: Math.ceil(front) });
    }
    this.craters = this.craters.filter(({ rect, front }) => front > rect.y0);
  }

  /** Rubble never shows in the lowest layer. */
  private layHeap(rect: Rect): void {
    this.lay(new Patch(this.surface, rect, this.heapCells), this.layers.slice(1));
  }

  private lay(patch: Patch, layers: readonly [LayerName, TileLayer][]): void {
    for (const [name, layer] of layers) {
      const tiles = layTiles(patch, this.tileset, name);
      if (tiles.some((tile) => tile !== EMPTY)) layer.object.setVisible(true);
      if (layer.object.visible) layer.put(patch.rect, tiles);
    }
    this.relief.bakeLight(patch);
  }

  private wear(rect: Rect): void {
    const { mine, clock } = this.stage.play;
    const { step } = mine.world;
    if (this.worn.row >= rect.y1 - rect.y0) {
      if (step - this.worn.step < WEAR_STEPS * clock.patience) return;
      this.worn = { row: 0, step };
    }
    const y0 = rect.y0 + this.worn.row;
    const rows = Math.ceil(WEAR_CELLS / Math.max(1, rect.x1 - rect.x0));
    this.relief.wear({ ...rect, y0, y1: Math.min(rect.y1, y0 + rows) });
    this.worn.row += rows;
  }
}
