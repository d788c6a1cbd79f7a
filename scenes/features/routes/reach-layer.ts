import { subCellRect } from '../../../src/core/decks/pieces.ts';
import { cellUnder, grow } from '../../../src/core/geometry/plane.ts';
import { usesDecks } from '../../../src/core/routing/body.ts';
import { Flag } from '../../../src/core/routing/graph.ts';
import { connectionsIn } from '../../../src/core/routing/legs.ts';
import type { Network } from '../../../src/core/routing/network.ts';
import { fillRect, type Pen } from '../../drawing/pen.ts';
import type { ShaderRect } from '../../drawing/shader-rect.ts';
import { siteQuad, siteTexture } from '../../drawing/site-quad.ts';
import { Depth, RED } from '../../drawing/units.ts';
import type { Frame, Layer, Stage } from '../../layer.ts';
import type { DataTexture } from '../../terrain/data-texture.ts';
import fragmentSource from './reach.frag?raw';

const BLUE = 0x338cff;
/** While diggers keep changing the ground, the whole site is not painted again more often than this. */
const REPAINT_MS = 600;

/** Where the probe's body can get to, where it is cut off, and where it does not fit. */
export class ReachLayer implements Layer {
  private readonly stage: Stage;
  private readonly texture: DataTexture;
  private readonly quad: ShaderRect;
  /** For the 0.5 m nodes. */
  private readonly pen: Pen;
  private question = '';
  private revision = -1;
  private sincePaint = 0;

  constructor(stage: Stage) {
    const { scene, play, view } = stage;
    const { width, cellCount } = play.mine.nav.graph;
    const size = [width, cellCount / width];
    this.stage = stage;
    this.texture = siteTexture(stage, 'exact');
    this.quad = siteQuad(stage, fragmentSource, { uReach: this.texture.texture }, () => ({
      uSize: size,
      uPixel: 1 / view.scale,
    }));
    this.pen = scene.add.graphics().setDepth(Depth.effects);
  }

  draw({ realMs, rest }: Frame): void {
    const { mine, decks, clock, inspection } = this.stage.play;
    const { probe } = inspection;
    if (!probe) rest();
    this.quad.setVisible(probe !== undefined);
    this.pen.setVisible(probe !== undefined);
    this.sincePaint += realMs;
    if (!probe) return;
    const { start } = probe.finding(mine);
    const question = [probe.body, start, decks.shown].join();
    const outdated = this.revision !== mine.nav.revision && (clock.paused || this.sincePaint >= REPAINT_MS);
    if (question === this.question && !outdated) return;
    Object.assign(this, { question, revision: mine.nav.revision, sincePaint: 0 });
    this.paint(mine.nav.network(probe.body), start);
  }

  destroy(): void {
    this.texture.destroy();
  }

  private paint(network: Network, start: number): void {
    const { graph, moves, regions, body } = network;
    this.pen.clear();
    for (let cell = 0; cell < graph.cellCount; cell++) {
      const split = usesDecks(body) && (graph.flags[cell] & Flag.Split) !== 0;
      const fits = moves.canStand(cell);
      const reached = fits && regions.reaches(start, cell);
      const unfit = !fits && !split && graph.cost[cell] > 0;
      this.texture.set(cell, reached ? 255 : 0, fits && !reached ? 255 : 0, unfit ? 255 : 0, 0);
      if (usesDecks(body)) this.paintFine(network, cell, start);
    }
    for (const { at } of connectionsIn(network, graph.box))
      this.texture.bytes[graph.cellAt(...cellUnder(at)) * 4 + 3] = 255;
    this.texture.upload(0, graph.cellCount / graph.width);
  }

  /** In each sub-cell, the floor that is showing. */
  private paintFine({ graph, moves, regions }: Network, cell: number, start: number): void {
    const { decks } = this.stage.play;
    for (const node of graph.fineIn(cell)) {
      const { i, j } = graph.fineNode(node);
      const isShowing = (each: number): boolean =>
        decks.showsAt([i / 2, j / 2], graph.connectorAt(each)?.z ?? graph.pointOf(each)[2]);
      if (!moves.canStand(node) || node !== graph.nodesIn(i, j).findLast(isShowing)) continue;
      const reached = regions.reaches(start, node);
      fillRect(
        this.pen,
        grow(subCellRect([i, j]), reached ? -0.03 : -0.12),
        reached ? BLUE : RED,
        reached ? 0.35 : 0.8,
      );
    }
  }
}
