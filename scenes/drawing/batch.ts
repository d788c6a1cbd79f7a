import Phaser from 'phaser';
import { ATLAS } from './art.ts';
import { QUAD_NODE, type QuadNode } from './quad-node.ts';
import { Quads } from './quads.ts';

/** Something that stays in a batch from frame to frame. */
export interface Kept {
  write(quads: Quads): void;
}

/**
 * The one game object for all that is drawn from the atlas at one depth. Batches with nothing else between them
 * make one draw call. It is an image only to have a depth, a blend mode and the atlas.
 */
export class Batch extends Phaser.GameObjects.Image {
  /** What is drawn in this frame only, over what is kept. */
  readonly moving = new Quads();
  private readonly kept = new Set<Kept>();
  private readonly keptQuads = new Quads();
  private readonly node: QuadNode;
  private isStale = false;

  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, ATLAS);
    const { renderNodes } = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    this.node = renderNodes.getNode(QUAD_NODE) as QuadNode;
  }

  /** Takes something in, or notes that it has changed. */
  keep(item: Kept): void {
    this.kept.add(item);
    this.isStale = true;
  }

  drop(item: Kept): void {
    this.kept.delete(item);
    this.isStale = true;
  }

  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    return (this.moving.count > 0 || this.kept.size > 0) && super.willRender(camera);
  }

  /** Phaser calls this without a `this`. */
  renderWebGL(_renderer: unknown, batch: Batch, context: Phaser.Renderer.WebGL.DrawingContext): void {
    batch.submit(context);
  }

  private submit(context: Phaser.Renderer.WebGL.DrawingContext): void {
    if (this.isStale) {
      this.keptQuads.count = 0;
      for (const item of this.kept) item.write(this.keptQuads);
      this.isStale = false;
    }
    this.node.add(context, this.frame.glTexture, this.keptQuads);
    this.node.add(context, this.frame.glTexture, this.moving);
  }
}

/** A scene's batches, by depth. Each is made when it is first needed, and only then is the scene sorted. */
export class Batches {
  private readonly scene: Phaser.Scene;
  private readonly byDepth = new Map<number, Batch>();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    scene.events.on('preupdate', () => {
      for (const { moving } of this.byDepth.values()) moving.count = 0;
    });
  }

  at(depth: number): Batch {
    return this.byDepth.get(depth) ?? this.make(depth);
  }

  private make(depth: number): Batch {
    const batch = this.scene.add.existing(new Batch(this.scene)).setDepth(depth);
    this.byDepth.set(depth, batch);
    return batch.once('destroy', () => this.byDepth.delete(depth));
  }
}

export function batchesOf(scene: Phaser.Scene): Batches {
  if (!scene.registry.has('batches')) scene.registry.set('batches', new Batches(scene));
  return scene.registry.get('batches');
}
