import type Phaser from 'phaser';
import { centreOf, grow, shift, squaredDistance } from '../src/core/geometry/plane.ts';
import type { Building } from '../src/core/state/world.ts';
import { looseVolume } from '../src/core/terrain/rock.ts';
import { ATLAS } from './art.ts';
import type { Frame, Layer, Stage } from './layer.ts';
import { fillRect } from './pen.ts';
import { type DrawnPiece, drawPieces } from './piece-art.ts';
import { Depth, INK, UNIT } from './units.ts';

/** Loose cubic metres at which a dump's heap is drawn at half its full size. */
const HALF_HEAP = 60;
/** Game milliseconds for which a crusher runs fast on one load. */
const CRUSH_MS = 6000;
const DOOR_SWING = 80;

interface BuildingView {
  pieces: DrawnPiece[];
  shadow: Phaser.GameObjects.Graphics;
  /** A crusher's rotor or a dump's heap. */
  works?: Phaser.GameObjects.Image;
  volume: number;
  busyMs: number;
}

export class BuildingLayer implements Layer {
  private readonly stage: Stage;
  private readonly views = new Map<Building, BuildingView>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  draw({ gameMs }: Frame): void {
    const { buildings } = this.stage.play.mine.world;
    for (const [building, view] of this.views) {
      if (buildings.includes(building)) continue;
      for (const object of [view.shadow, view.works, ...view.pieces.map((each) => each.object)])
        object?.destroy();
      this.views.delete(building);
    }
    for (const building of buildings)
      this.animate(building, this.views.get(building) ?? this.build(building), gameMs);
  }

  private build(building: Building): BuildingView {
    const { scene, play } = this.stage;
    const { world, content } = play.mine;
    const pieces = drawPieces(
      scene,
      world.pieces.filter((piece) => piece.building === building.id),
      0,
    );
    const { takes } = content.blueprints[building.blueprint];
    const shadow = scene.add.graphics().setDepth(Depth.shadows);
    const cast = 0.25 + 0.7 * Math.max(...pieces.map(({ storey }) => storey));
    for (const share of [0.5, 1])
      fillRect(shadow, shift(building.rect, [cast * share, cast * share]), INK, 0.18);
    fillRect(shadow, grow(building.rect, 0.04), INK, 0.8);
    const [x, y] = centreOf(building.rect);
    const works = takes && scene.add.image(x * UNIT, y * UNIT, ATLAS, takes === 'ore' ? 'flywheel' : 'heap');
    const view = { pieces, shadow, works: works?.setDepth(Depth.fittings + 1), volume: 0, busyMs: 0 };
    this.views.set(building, view);
    return view;
  }

  private animate(building: Building, view: BuildingView, gameMs: number): void {
    const { mine, cutaway, clock } = this.stage.play;
    const volume = looseVolume(mine.content.geology, building.received);
    view.busyMs = volume > view.volume ? CRUSH_MS : Math.max(0, view.busyMs - gameMs);
    view.volume = volume;
    if (view.works?.frame.name === 'heap') view.works.setScale(Math.sqrt(volume / (volume + 3 * HALF_HEAP)));
    else if (view.works) view.works.angle += gameMs * (view.busyMs > 0 ? 0.5 : 0.03);
    for (const { piece, storey, object } of view.pieces) {
      object.setVisible(storey === 0 || !cutaway);
      if (piece.kind !== 'door') continue;
      const inUse = mine.crew('shotfirer').some((agent) => {
        const [x, y] = clock.poseOf(mine, agent);
        return agent.trip && squaredDistance([x, y], centreOf(piece.rect)) < 2;
      });
      const angle = (piece.rect.y0 === piece.rect.y1 ? 0 : 90) + (inUse ? DOOR_SWING : 0);
      object.angle += (angle - object.angle) * Math.min(1, gameMs / 120);
    }
  }
}
