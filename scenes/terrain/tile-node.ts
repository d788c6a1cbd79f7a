import Phaser from 'phaser';
import fragmentSource from './tiles.frag?raw';

const { SubmitterTilemapGPULayer } = Phaser.Renderer.WebGL.RenderNodes;

export const TILE_NODE = 'Tiles';

/** Draws a GPU tilemap layer without Phaser's flips, animation and lighting, whose shader costs twice as much. */
export class TileNode extends SubmitterTilemapGPULayer {
  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    const config = { name: TILE_NODE, shaderName: TILE_NODE, fragmentSource, shaderAdditions: [] };
    super(manager, config as never);
  }

  override updateRenderOptions(): void {}

  override setupUniforms(
    context: Phaser.Renderer.WebGL.DrawingContext,
    { tileset, layerDataTexture: { width, height }, alpha }: Phaser.Tilemaps.TilemapGPULayer,
  ): void {
    const { programManager } = this;
    const { glTexture, tileWidth } = tileset;
    context.renderer.setProjectionMatrixFromDrawingContext(context);
    programManager.setUniform('uProjectionMatrix', context.renderer.projectionMatrix.val);
    programManager.setUniform('uTiles', 0);
    programManager.setUniform('uLayer', 1);
    programManager.setUniform('uSize', [width, height, 1 / width, 1 / height]);
    if (glTexture)
      programManager.setUniform('uTile', [
        tileWidth / glTexture.width,
        tileWidth / glTexture.height,
        0.5 / tileWidth,
        alpha,
      ]);
  }
}
