import { isSameList } from '../../../src/core/base/choosing.ts';
import { isBuilt } from '../../../src/core/decks/pieces.ts';
import {
  centreOf,
  gapBetween,
  grow,
  type Plan,
  planOf,
  type Rect,
  squaredDistance,
} from '../../../src/core/geometry/plane.ts';
import type { Piece } from '../../../src/core/state/world.ts';
import type { Pose } from '../../../src/tools/features/crew/pose.ts';
import type { PlayEvent } from '../../../src/tools/play/open-game.ts';
import { patch, showAsPlanned } from '../../drawing/images.ts';
import { type Pen, strokeLine } from '../../drawing/pen.ts';
import type { Sprite } from '../../drawing/sprite.ts';
import { Depth, DrawOrder, depthAt, WHITE } from '../../drawing/units.ts';
import { type Frame, isFar, type Layer, type Shine, type Stage } from '../../layer.ts';
import { boxesAround } from './clusters.ts';
import { FloorTiles } from './floor-tiles.ts';
import { type Drawing, drawPiece, sketchPiece } from './piece-art.ts';
import type { RoomLayer } from './room-layer.ts';

const VEIL = { colour: 0x14171c, alpha: 0.5 };
/** Game milliseconds for a door to swing most of the way. */
const SWING_MS = 120;
/** Metres across the light of a lamp. */
const LAMP_POOL = 9;

interface PieceView extends Drawing {
  built: boolean;
  /** Whether it is drawn for a high camera. */
  far: boolean;
  /** How far a door is open. */
  open: number;
}

/** Every piece but conveyors that the deck selector shows, with a veil over what is below the chosen deck. */
export class DeckLayer implements Layer {
  private readonly stage: Stage;
  private readonly rooms: RoomLayer;
  private readonly views = new Map<Piece, PieceView>();
  private readonly floors: FloorTiles;
  private readonly veil: Sprite;
  private readonly hull: Pen;
  /** Doors and lifts that are built. */
  private readonly moving = new Map<Piece, PieceView>();
  /** Around each cluster of the pieces that are drawn. */
  private boxes: Rect[] = [];
  private readonly lamps = new Map<Piece, Plan>();
  private changed: Rect[] = [];
  /** The pieces in sight that were waiting to be built, and all else that the views were made from. */
  private planned: Piece[] = [];
  private drawnWith: unknown[] = [];
  private drawnAs?: object;

  constructor(stage: Stage, rooms: RoomLayer) {
    const { scene, play } = stage;
    this.stage = stage;
    this.rooms = rooms;
    this.floors = new FloorTiles(stage);
    this.veil = patch(scene, play.mine.world.terrain.box, VEIL.colour, 0, VEIL.alpha);
    this.hull = scene.add.graphics().setDepth(Depth.effects - 2);
  }

  hear(event: PlayEvent): void {
    if (event.kind !== 'changed' || event.keepsShape) return;
    const { drawn } = this.stage.play.decks;
    if (!this.boxes.some((box) => gapBetween(event.rect, box) < 0.5)) return;
    if (this.changed.length < 1000) this.changed.push(event.rect);
    else this.changed = [drawn];
  }

  draw({ gameMs, piecesKey, again }: Frame): void {
    const { mine, decks, clock } = this.stage.play;
    const look = [decks.pieces, decks.shown, isFar(this.stage), mine.world.hull];
    if (this.changed.length > 0 || !isSameList(look, this.drawnWith)) this.refresh();
    else if (piecesKey !== this.drawnAs) this.showFinished();
    this.drawnWith = look;
    this.drawnAs = piecesKey;
    this.floors.draw(again);
    let walkers: Pose[] | undefined;
    for (const [piece, view] of this.moving) {
      if (!view.pose) continue;
      if (piece.kind === 'lift') {
        view.pose(piece.z + piece.car.at, decks.heightAt(centreOf(piece.rect), piece.z + piece.rise));
        continue;
      }
      if (isFar(this.stage)) continue;
      walkers ??= mine.world.agents
        .filter((agent) => agent.trip && agent.person && clock.isInSight(agent))
        .map((agent) => clock.poseOf(mine, agent));
      const isNear = ([x, y, z]: Pose): boolean =>
        squaredDistance([x, y], centreOf(piece.rect)) < 1.5 && Math.abs(z - piece.z / 1000) < 1;
      const wanted = piece.kind === 'door' && !piece.locked && walkers.some(isNear) ? 1 : 0;
      view.open += (wanted - view.open) * Math.min(1, gameMs / SWING_MS);
      view.pose(view.open, 0);
    }
  }

  shine(light: Shine): void {
    for (const [x, y] of this.lamps.values()) light('glow', x, y, LAMP_POOL, LAMP_POOL, 0.9);
  }

  destroy(): void {
    this.floors.destroy();
  }

  /** Most pieces are furniture, and one that is finished changes the look of no other. */
  private showFinished(): void {
    const finished = this.planned.filter(isBuilt);
    if (finished.some(({ kind }) => kind !== 'object')) {
      this.refresh();
      return;
    }
    this.planned = this.planned.filter((piece) => !isBuilt(piece));
    for (const piece of finished) {
      this.remove(piece);
      if (this.shows(piece)) this.add(piece);
    }
  }

  private shows(piece: Piece): boolean {
    return piece.kind !== 'conveyor' && this.stage.play.decks.shows(piece) && !this.rooms.hides(piece);
  }

  private add(piece: Piece): void {
    const { scene, play } = this.stage;
    const { drawings } = play.mine.structures;
    const [built, far] = [isBuilt(piece), isFar(this.stage)];
    // From afar a floor's tiles cannot be seen, and each of their layers is a draw call.
    const drawing: Drawing =
      far && piece.kind !== 'lift'
        ? { parts: sketchPiece(scene, drawings, piece) }
        : drawPiece(scene, drawings, piece);
    if (!built) showAsPlanned(drawing.parts);
    for (const floor of drawing.floors ?? []) this.floors.set(floor, !built, true);
    const view = { ...drawing, built, far, open: 0 };
    this.views.set(piece, view);
    if (built && view.pose) this.moving.set(piece, view);
    if (built && piece.kind === 'object' && piece.object === 'lamp')
      this.lamps.set(piece, centreOf(piece.rect));
  }

  private remove(piece: Piece): void {
    const view = this.views.get(piece);
    if (!view) return;
    for (const part of view.parts) part.destroy();
    for (const floor of view.floors ?? []) this.floors.set(floor, !view.built, false);
    for (const list of [this.views, this.moving, this.lamps]) list.delete(piece);
  }

  private refresh(): void {
    const { mine, decks } = this.stage.play;
    const shown = new Set(decks.pieces.filter((piece) => this.shows(piece)));
    const far = isFar(this.stage);
    const changed = this.changed.splice(0).map((rect) => grow(rect, 0.5));
    this.views.forEach((view, piece) => {
      const isStale =
        piece.kind !== 'object' &&
        piece.kind !== 'door' &&
        changed.some((rect) => gapBetween(rect, piece.rect) < 0);
      if (!shown.has(piece) || view.built !== isBuilt(piece) || view.far !== far || isStale)
        this.remove(piece);
    });
    for (const piece of shown) if (!this.views.has(piece)) this.add(piece);
    this.planned = decks.pieces.filter((piece) => !isBuilt(piece));
    this.boxes = boxesAround(shown);
    const { level } = decks;
    this.veil.setVisible(level !== undefined).setDepth(depthAt(level ?? 0, DrawOrder.veil));
    // The outline says where one may build, so it is not drawn over the roofs.
    const corners =
      (decks.shown !== 'roofs' && mine.world.hull?.map(([x, y]): Plan => planOf([x, y, 0]))) || [];
    this.hull.clear();
    if (corners.length > 0) strokeLine(this.hull, corners, WHITE, 0.1, true);
  }
}
