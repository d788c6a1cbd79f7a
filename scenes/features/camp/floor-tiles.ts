import {
  areaOf,
  clip,
  cover,
  eachCell,
  overlaps,
  type Rect,
  union,
} from '../../../src/core/geometry/plane.ts';
import { floorTiler } from '../../../src/look/floors.ts';
import { sheetOf } from '../../../src/look/sheet.ts';
import { EMPTY, Tileset } from '../../../src/look/tileset.ts';
import { PLANNED_ALPHA } from '../../drawing/images.ts';
import { metresToAPixel, type Stage } from '../../layer.ts';
import { SizedTiles, TileLayer } from '../../terrain/tilemap.ts';
import type { Flooring } from './piece-art.ts';

/** Metres a side of the squares whose floors share a layer, so that two far camps do not make one huge one. */
const REGION = 64;
/** Sub-cells to which a layer's sides are rounded out, so that it is seldom made again. */
const ROUNDING = 8;

interface Deck {
  depth: number;
  isPlanned: boolean;
  /** Each with its rect in sub-cells. */
  floors: Map<Flooring, Rect>;
  layer?: TileLayer;
  changed?: Rect;
}

/** Floors, as a tilemap layer of 0.5 m tiles for each deck. */
export class FloorTiles {
  private readonly stage: Stage;
  private readonly tileset: Tileset;
  private readonly picture: SizedTiles;
  private readonly decks = new Map<string, Deck>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.tileset = new Tileset(sheetOf(stage.play.mine.pack));
    this.picture = new SizedTiles(stage.scene, this.tileset);
  }

  set(floor: Flooring, isPlanned: boolean, isThere: boolean): void {
    const { depth, rect } = floor;
    const key = [depth, isPlanned, Math.round(rect.x0 / REGION), Math.round(rect.y0 / REGION)].join();
    const deck: Deck = this.decks.get(key) ?? { depth, isPlanned, floors: new Map() };
    const cells = { x0: 2 * rect.x0, y0: 2 * rect.y0, x1: 2 * rect.x1, y1: 2 * rect.y1 };
    if (isThere) deck.floors.set(floor, cells);
    else deck.floors.delete(floor);
    deck.changed = union(cells, deck.changed ?? cells);
    this.decks.set(key, deck);
  }

  draw(again: () => void): void {
    for (const [key, deck] of this.decks) {
      if (deck.floors.size === 0) {
        deck.layer?.object.destroy();
        this.decks.delete(key);
      } else if (deck.changed) this.lay(deck, deck.changed);
      deck.changed = undefined;
    }
    if (this.decks.size > 0 && !this.picture.fit(0.5 / metresToAPixel(this.stage))) again();
  }

  destroy(): void {
    this.picture.destroy();
  }

  private lay(deck: Deck, changed: Rect): void {
    const { scene, play } = this.stage;
    const whole = cover([...deck.floors.values()].reduce(union), ROUNDING);
    let rect = changed;
    if (!deck.layer || areaOf(union(whole, deck.layer.rect)) > areaOf(deck.layer.rect)) {
      deck.layer?.object.destroy();
      deck.layer = new TileLayer(scene, this.picture, whole, 0.5);
      deck.layer.object.setDepth(deck.depth).setAlpha(deck.isPlanned ? PLANNED_ALPHA : 1);
      rect = whole;
    }
    if (!overlaps(rect, deck.layer.rect)) return;
    rect = clip(rect, deck.layer.rect);
    const { x0, y0, x1 } = rect;
    const tiles = new Int16Array(areaOf(rect)).fill(EMPTY);
    for (const [{ finish }, cells] of deck.floors) {
      const tileAt = floorTiler(this.tileset, play.mine.content, finish, deck.isPlanned);
      eachCell(clip(cells, rect), (i, j) => {
        tiles[(j - y0) * (x1 - x0) + i - x0] = tileAt(i, j);
      });
    }
    deck.layer.put(rect, tiles);
  }
}
