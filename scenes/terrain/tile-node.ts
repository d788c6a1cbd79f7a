import type Phaser from 'phaser';
import type { Context } from '../drawing/program.ts';
import { RectProgram } from '../drawing/rect-program.ts';
import fragmentSource from './tiles.frag?raw';

export const TILE_NODE = 'Tiles';

/** A render node that draws a GPU tilemap layer without Phaser's flips, animation and lighting, whose shader costs twice as much. */
export class TileNode {
  private program?: RectProgram;

  run(context: Context, layer: Phaser.Tilemaps.TilemapGPULayer): void {
    const { layerDataTexture: cells, tileset } = layer;
    const { glTexture: tiles, tileWidth: side } = tileset;
    if (!tiles) return;
    this.program ??= new RectProgram(context.renderer, fragmentSource);
    const { program } = this;
    program.use(context);
    program.sample('uTiles', tiles, 0);
    program.sample('uLayer', cells, 1);
    program.set('uSize', [cells.width, cells.height, 1 / cells.width, 1 / cells.height]);
    program.set('uTile', [side / tiles.width, side / tiles.height, 0.5 / side, layer.alpha]);
    program.fill(context, layer.x, layer.y, layer.width, layer.height);
  }
}
