import Phaser from 'phaser';
import { type Rect, rectAt, shift, sizeOf } from '../../src/core/geometry/plane.ts';
import { EMPTY, TILESET_COLUMNS, type Tileset } from '../../src/look/tileset.ts';
import { UNIT } from '../drawing/units.ts';
import { DataTexture } from './data-texture.ts';
import { blankTexture, type GlTexture, putTexels, rendererOf } from './gpu-texture.ts';

// All that leans on how Phaser's GPU tilemap layers work inside. They would otherwise want an object for each tile,
// and make their whole texture again for each edit.

/** What the layer's shader takes for no tile. */
const NO_TILE = 0x10000000;
/** Rows of tiles by which a picture grows. */
const GROWTH = 16;
/** Pixels a side of the tiles that are shown until sharper ones are ready, and the milliseconds of a frame that go on those. */
const BLURRED = 4;
const BUDGET = 8;
const STAND_IN = 'unblended';

/** A Phaser tileset that draws from a texture of ours, `columns` tiles across. */
export class TilePicture {
  readonly tileset = new Phaser.Tilemaps.Tileset('tiles', 0);

  constructor(scene: Phaser.Scene, columns: number) {
    // With a smooth image the shader blends each tile with its neighbours, at four times the cost. So it is shown one that is not.
    if (!scene.textures.exists(STAND_IN)) new DataTexture(scene, STAND_IN, 1, new Uint8Array(4), 'exact');
    Object.assign(this.tileset, { image: scene.textures.get(STAND_IN), columns });
  }

  use(texture: GlTexture): void {
    const side = texture.width / this.tileset.columns;
    Object.assign(this.tileset, { glTexture: texture, tileWidth: side, tileHeight: side });
  }
}

/** A site's tileset on the GPU. A layer cannot use mipmaps, so each size that a zoom calls for is a texture of its own. */
export class SizedTiles extends TilePicture {
  private readonly scene: Phaser.Scene;
  private readonly tiles: Tileset;
  /** By the side of a tile: its texture, and how many tiles have been sent to it. */
  private readonly sizes = new Map<number, { texture: GlTexture; sent: number }>();

  private shown = BLURRED;

  constructor(scene: Phaser.Scene, tiles: Tileset) {
    super(scene, TILESET_COLUMNS);
    this.scene = scene;
    this.tiles = tiles;
  }

  /** Gets ready to draw every tile so many pixels across. It says false if that will take another frame. */
  fit(pixels: number): boolean {
    const side = Math.max(1, Math.min(this.tiles.sheet.side, 2 ** Math.round(Math.log2(pixels) + 0.1)));
    const deadline = performance.now() + BUDGET;
    const wanted = this.filled(side, side > BLURRED ? deadline : Number.POSITIVE_INFINITY);
    const texture =
      wanted ?? this.filled(this.shown, deadline + BUDGET) ?? this.filled(BLURRED, Number.POSITIVE_INFINITY);
    this.use(texture as GlTexture);
    this.shown = this.tileset.tileWidth;
    return wanted !== undefined;
  }

  destroy(): void {
    for (const { texture } of this.sizes.values()) rendererOf(this.scene).deleteTexture(texture);
  }

  /** The texture of one size, if all its tiles can be sent by a time. */
  private filled(side: number, deadline: number): GlTexture | undefined {
    const { scene, tiles, sizes } = this;
    const height = side * GROWTH * Math.ceil((tiles.count + 1) / (GROWTH * TILESET_COLUMNS));
    let size = sizes.get(side);
    if (size?.texture.height !== height) {
      if (size) rendererOf(scene).deleteTexture(size.texture);
      size = { texture: blankTexture(scene, side * TILESET_COLUMNS, height), sent: 0 };
      sizes.set(side, size);
    }
    while (size.sent < tiles.count && performance.now() < deadline) {
      const [column, row] = [size.sent % TILESET_COLUMNS, Math.floor(size.sent / TILESET_COLUMNS)];
      const count = Math.min(tiles.count - size.sent, TILESET_COLUMNS - column);
      const strip = new Uint8Array(4 * count * side * side);
      for (let n = 0; n < count; n++) tiles.draw(size.sent++, side, strip, n * side, count * side);
      putTexels(scene, size.texture, rectAt([column * side, row * side], count * side, side), strip, true);
    }
    return size.sent === tiles.count ? size.texture : undefined;
  }
}

/** One layer of a tilemap, empty at first. Places are counted in tiles from the origin. */
export class TileLayer {
  readonly object: Phaser.Tilemaps.TilemapGPULayer;
  readonly rect: Rect;

  /** A tile is `metres` across, and lies `offset` metres to the north-west of its place. */
  constructor(scene: Phaser.Scene, { tileset }: TilePicture, rect: Rect, metres: number, offset = 0) {
    const { LayerData, MapData, Tilemap, TilemapGPULayer } = Phaser.Tilemaps;
    const [width, height] = sizeOf(rect);
    const size = { width, height, tileWidth: metres * UNIT, tileHeight: metres * UNIT };
    const data = new Array(height).fill(new Array(width).fill(null));
    const map = new Tilemap(scene, new MapData({ ...size, layers: [new LayerData({ ...size, data })] }));
    const [x, y] = [rect.x0, rect.y0].map((place) => (place * metres - offset) * UNIT);
    this.object = scene.add.existing(new TilemapGPULayer(scene, map, 0, tileset, x, y));
    this.rect = rect;
  }

  /** Sets the tiles of a rect, given row by row. */
  put(rect: Rect, tiles: Int16Array): void {
    const { scene, layerDataTexture } = this.object;
    const words = new Uint32Array(tiles.length);
    for (let n = 0; n < tiles.length; n++) words[n] = tiles[n] === EMPTY ? NO_TILE : tiles[n];
    putTexels(scene, layerDataTexture, shift(rect, [-this.rect.x0, -this.rect.y0]), words, true);
  }
}
