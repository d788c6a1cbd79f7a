import Phaser from 'phaser';
import { type Rect, rectAt, shift, sizeOf } from '../../src/core/geometry/plane.ts';
import { EMPTY, TILESET_COLUMNS, type Tileset } from '../../src/look/tileset.ts';
import { UNIT } from '../drawing/units.ts';
import { blankTexture, type GlTexture, putTexels, rendererOf } from './gpu-texture.ts';
import { TILE_NODE } from './tile-node.ts';

// All that leans on how Phaser's GPU tilemap layers work inside. They would otherwise want an object for each tile,
// and make their whole texture again for each edit.

/** Rows of tiles by which a picture grows. */
const GROWTH = 16;
/** Pixels a side of the tiles that are shown until sharper ones are ready. */
const BLURRED = 4;
/** Milliseconds of a frame that go on making the sharper ones. */
const BUDGET = 8;

/** A Phaser tileset that draws from a texture of ours, `columns` tiles across. */
export class TilePicture {
  readonly tileset = new Phaser.Tilemaps.Tileset('tiles', 0);

  constructor(columns: number) {
    Object.assign(this.tileset, { columns });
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
    super(TILESET_COLUMNS);
    this.scene = scene;
    this.tiles = tiles;
  }

  /** Gets ready to draw every tile so many pixels across. Returns false if that will take another frame. */
  fit(pixels: number): boolean {
    const side = Math.max(1, Math.min(this.tiles.sheet.side, 2 ** Math.round(Math.log2(pixels) + 0.1)));
    if (side === this.shown && this.sizes.get(side)?.sent === this.tiles.count) return true;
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
      putTexels(scene, size.texture, rectAt([column * side, row * side], count * side, side), strip);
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
    const size = { width: 1, height: 1, tileWidth: metres * UNIT, tileHeight: metres * UNIT };
    const data = [[null]] as never;
    const map = new Tilemap(scene, new MapData({ ...size, layers: [new LayerData({ ...size, data })] }));
    const [x, y] = [rect.x0, rect.y0].map((place) => (place * metres - offset) * UNIT);
    this.object = scene.add.existing(new TilemapGPULayer(scene, map, 0, tileset, x, y));
    // It is made one tile big, and then given its real size.
    rendererOf(scene).deleteTexture(this.object.layerDataTexture);
    this.object.layerDataTexture = blankTexture(scene, width, height, false);
    this.object.setSize(width * size.tileWidth, height * size.tileHeight);
    this.object.setRenderNodeRole('Submitter', TILE_NODE);
    this.rect = rect;
  }

  /** Sets the tiles of a rect, given row by row. */
  put(rect: Rect, tiles: Int16Array): void {
    const { scene, layerDataTexture, tileset } = this.object;
    const texels = new Uint8Array(4 * tiles.length);
    for (let n = 0; n < tiles.length; n++) {
      if (tiles[n] === EMPTY) continue;
      texels[4 * n] = tiles[n] % tileset.columns;
      texels[4 * n + 1] = tiles[n] / tileset.columns;
      texels[4 * n + 2] = 255;
    }
    putTexels(scene, layerDataTexture, shift(rect, [-this.rect.x0, -this.rect.y0]), texels);
  }
}
