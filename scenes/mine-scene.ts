import Phaser from 'phaser';
import { grow, type Rect, rectAt, rectBetween, union } from '../src/core/geometry/plane.ts';
import type { World } from '../src/core/state/world.ts';
import type { Play, PlayEvent } from '../src/tools/play.ts';
import { agentLayer } from './agent-layer.ts';
import { type Art, installArt } from './art.ts';
import { blastLayer } from './blast-layer.ts';
import { DeckLayer } from './deck-layer.ts';
import { Dust } from './dust.ts';
import { effectsLayer } from './effects-layer.ts';
import { ghostLayer } from './ghost-layer.ts';
import type { GuardedGame } from './guarded-game.ts';
import { heatLayer } from './heat-layer.ts';
import { intentLayer } from './intent-layer.ts';
import type { Layer, Stage } from './layer.ts';
import { lightLayer } from './light-layer.ts';
import { outletLayer } from './outlet-layer.ts';
import { overlayLayer } from './overlay-layer.ts';
import { paceFrames } from './pacing.ts';
import { bindPointers } from './pointers.ts';
import { ReachLayer } from './reach-layer.ts';
import { roomLayer } from './room-layer.ts';
import { routeLayer } from './route-layer.ts';
import { scrubLayer } from './terrain/scrub-layer.ts';
import { SliceLayer } from './terrain/slice-layer.ts';
import { TerrainLayer } from './terrain/terrain-layer.ts';
import { UNIT } from './units.ts';
import type { View } from './view.ts';
import { worksLayer } from './works-layer.ts';

/** Sharper than this costs a phone more than it shows. */
const MAX_PIXEL_RATIO = 2;
/** Metres shown around the flag and the first ore body when a game opens, and around whatever has been built or broken. */
const OPENING_MARGIN = { start: 15, works: 8 };

function openingView({ rally, terrain, buildings, rubble }: World): Rect {
  const works = [...buildings.map(({ rect }) => rect), ...Object.values(rubble).map(({ at }) => rectAt(at))];
  return works.length > 0
    ? grow(works.reduce(union, rectAt(rally)), OPENING_MARGIN.works)
    : grow(rectBetween(rally, terrain.lode), OPENING_MARGIN.start);
}

/** Draws the game that is open, runs its clock, and forwards input to it. */
export class MineScene extends Phaser.Scene {
  private readonly stage: Stage;
  private readonly art: Art;
  /** Empty when the picture has to be built again. */
  private layers: Layer[] = [];
  private again!: () => void;

  constructor(play: Play, view: View, art: Art) {
    super('mine');
    this.stage = { scene: this, play, view };
    this.art = art;
  }

  create(): void {
    const { play, view } = this.stage;
    installArt(this.textures, this.art);
    bindPointers(this.game.canvas, play, view);
    play.listen((event) => this.hear(event));
    this.again = paceFrames(this.game as GuardedGame, play, view);
    this.fitCanvas();
    this.hear({ kind: 'opened' });
  }

  override update(_time: number, realMs: number): void {
    const { play, view } = this.stage;
    const ratio = this.fitCanvas();
    const gameMs = play.survive(() => play.clock.run(play.mine, realMs)) ?? 0;
    this.cameras.main
      .setZoom((view.scale * ratio) / UNIT)
      .centerOn(view.centre[0] * UNIT, view.centre[1] * UNIT);
    play.decks.seen = rectBetween(view.toWorld([0, 0]), view.toWorld(view.size));
    if (this.layers.length === 0) {
      const { stage } = this;
      const dust = new Dust(stage);
      const rooms = roomLayer(stage);
      const lit = [
        worksLayer(stage),
        rooms,
        new DeckLayer(stage, rooms),
        outletLayer(stage),
        agentLayer(stage, dust),
      ];
      this.layers = [
        new TerrainLayer(stage),
        scrubLayer(stage),
        new SliceLayer(stage),
        new ReachLayer(stage),
        heatLayer(stage),
        ...lit,
        intentLayer(stage),
        dust,
        effectsLayer(stage, dust),
        blastLayer(stage, dust),
        lightLayer(stage, lit),
        routeLayer(stage),
        overlayLayer(stage),
        ghostLayer(stage),
      ];
    }
    for (const layer of this.layers) layer.draw({ realMs, gameMs, again: this.again });
  }

  private hear(event: PlayEvent): void {
    const { play, view } = this.stage;
    const { world } = play.mine;
    if (event.kind === 'opened' || event.kind === 'claimed' || event.kind === 'remade') {
      for (const object of [...this.children.list]) object.destroy();
      for (const layer of this.layers) layer.destroy?.();
      this.layers = [];
      view.bounds = world.terrain.box;
    }
    if (event.kind === 'opened') view.frame(openingView(world), world.brief.contracts.length > 0);
    if (event.kind === 'look') view.show(event.at, event.span);
    for (const layer of this.layers) layer.hear?.(event);
  }

  /** Phaser ignores the pixel ratio, so the canvas is sized here and CSS stretches it over the window. */
  private fitCanvas(): number {
    this.stage.view.fit(this.game.canvas);
    const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    const [width, height] = this.stage.view.size.map((pixels) => Math.max(1, Math.round(pixels * ratio)));
    if (width !== this.scale.width || height !== this.scale.height) this.scale.resize(width, height);
    return ratio;
  }
}
