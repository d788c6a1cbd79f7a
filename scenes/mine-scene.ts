import Phaser from 'phaser';
import { openingMessages } from '../src/core/features/story/opening.ts';
import { grow, type Rect, rectAt, rectBetween, union } from '../src/core/geometry/plane.ts';
import type { Mine } from '../src/core/sim/mine.ts';
import { isFullMining } from '../src/core/state/world.ts';
import { Memo } from '../src/tools/play/memo.ts';
import { outdatesPicture, type PlayEvent } from '../src/tools/play/open-game.ts';
import type { Play } from '../src/tools/play/play.ts';
import { stageChooser } from './backdrop.ts';
import { type Art, installArt } from './drawing/art.ts';
import { batchesOf, dropBatches } from './drawing/batches.ts';
import { paint } from './drawing/painter.ts';
import { UNIT } from './drawing/units.ts';
import type { GuardedGame } from './guarded-game.ts';
import { bindPointers } from './input/pointers.ts';
import { isFar, type Stage } from './layer.ts';
import { LayerSet } from './layer-set.ts';
import { makeLayers } from './layers.ts';
import { type Pacing, paceFrames } from './pacing.ts';
import type { View } from './view.ts';

/** Metres shown around the flag and the first ore body when a game opens, and around whatever has been built, broken or pointed at. */
const OPENING_MARGIN = { start: 15, works: 8 };
/** The same around the ore body, where there has to be room for a pit. */
const PIT_MARGIN = 26;

/** For how long the old picture is kept on the screen while a new one has gaps. */
const LONGEST_HOLD_MS = 700;

function openingView(mine: Mine): Rect {
  const { world } = mine;
  const { rally, terrain, buildings, rubble, pits, tips } = world;
  const works = [...buildings.map(({ rect }) => rect), ...Object.values(rubble).map(({ at }) => rectAt(at))];
  works.push(...[...pits, ...tips].map(({ surface }) => surface.rect));
  works.push(
    ...openingMessages(mine).flatMap(({ at }) => (at ? grow(rectAt(at), OPENING_MARGIN.works) : [])),
  );
  if (works.length > 0) return grow(works.reduce(union, rectAt(rally)), OPENING_MARGIN.works);
  const start = grow(rectBetween(rally, terrain.lode), OPENING_MARGIN.start);
  return isFullMining(world) ? union(start, grow(rectAt(terrain.lode), PIT_MARGIN)) : start;
}

/** Draws the game that is open, runs its clock, and forwards input to it. */
export class MineScene extends Phaser.Scene {
  private readonly stage: Stage;
  /** The stage that the layers draw, which on the title is not the player's. */
  private drawn: Stage;
  private readonly chooseStage: () => Stage;
  private readonly art: Art;
  /** Unset when the picture has to be built again. */
  private layers?: LayerSet;
  private readonly fitted = new Memo<void>();
  /** What the canvas's `aria-busy` says. */
  private isBusy = false;
  private heldUntil = 0;
  /** Whether a frame has gone by without a picture. */
  private hasWaited = false;
  private pacing!: Pacing;

  constructor(play: Play, view: View, art: Art) {
    super('mine');
    this.stage = { scene: this, play, view };
    this.drawn = this.stage;
    this.chooseStage = stageChooser(this.stage, (event) =>
      outdatesPicture(event) ? this.dropLayers() : this.layers?.hear(event),
    );
    this.art = art;
  }

  create(): void {
    const { play, view } = this.stage;
    installArt(this.textures, this.art);
    this.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => installArt(this.textures, this.art));
    Object.assign(this.cameras, { render: () => paint(this, !this.drawn.play.showsMarks) });
    bindPointers(this.game.canvas, play, view);
    play.listen((event) => this.hear(event));
    this.pacing = paceFrames(this.game as GuardedGame, play, view);
    view.follow(this.game.canvas);
    this.fit(this.stage);
    this.hear({ kind: 'opened' });
  }

  override update(_time: number, realMs: number): void {
    // The order that outdates a picture may be in the same task as the next frame, so that one is left out.
    this.hasWaited = !this.layers && !this.hasWaited;
    if (this.hasWaited) {
      this.pacing.again();
      return;
    }
    const began = performance.now();
    const stage = this.chooseStage();
    if (stage !== this.drawn) this.dropLayers();
    this.drawn = stage;
    const { play, view } = stage;
    // Building the picture again is a frame's work in itself, so time waits for it.
    const gameMs = this.layers ? (play.guarded(() => play.clock.run(play.mine, realMs)) ?? 0) : 0;
    this.fit(stage);
    // A shake moves the camera for one frame.
    this.cameras.main.centerOn(view.centre[0] * UNIT, view.centre[1] * UNIT);
    batchesOf(this).beginFrame();
    this.layers ??= new LayerSet(stage, makeLayers(stage));
    this.layers.draw(realMs, gameMs, began, this.pacing.again);
    this.release(this.layers.hasGaps);
  }

  /** Lets a new picture on to the screen once it is whole, or has been waited for long enough. */
  private release(hasGaps: boolean): void {
    const game = this.game as GuardedGame;
    this.showBusy(game.isHeld || hasGaps);
    if (!game.isHeld) return;
    game.isHeld = hasGaps && performance.now() < this.heldUntil;
    this.pacing.again();
  }

  private showBusy(isBusy: boolean): void {
    if (isBusy !== this.isBusy) this.game.canvas.setAttribute('aria-busy', `${isBusy}`);
    this.isBusy = isBusy;
  }

  private hear(event: PlayEvent): void {
    const { play, view } = this.stage;
    const { world } = play.mine;
    if (outdatesPicture(event)) {
      this.dropLayers();
      view.bounds = world.terrain.box;
    }
    if (event.kind === 'opened') view.frame(openingView(play.mine), world.brief.contracts.length > 0);
    if (event.kind === 'look') view.show(event.at, event.span);
    if (this.drawn === this.stage) this.layers?.hear(event);
  }

  private dropLayers(): void {
    for (const object of [...this.children.list]) object.destroy();
    this.layers?.destroy();
    dropBatches(this);
    this.layers = undefined;
    this.showBusy(true);
    this.heldUntil = performance.now() + LONGEST_HOLD_MS;
    (this.game as GuardedGame).isHeld = true;
  }

  /** Follows the screen and the zoom. Phaser ignores the pixel ratio, so the canvas is sized here and CSS stretches it over the window. */
  private fit(stage: Stage): void {
    const { play, view } = stage;
    const ratio = this.pacing.pixelRatio();
    this.fitted.get([ratio, play, view, view.revision], () => {
      const [width, height] = view.size.map((pixels) => Math.max(1, Math.round(pixels * ratio)));
      if (width !== this.scale.width || height !== this.scale.height) this.scale.resize(width, height);
      this.cameras.main.setZoom((view.scale * ratio) / UNIT);
      play.clock.isDetailed = !isFar(stage);
      play.decks.seen = rectBetween(view.toWorld([0, 0]), view.toWorld(view.size));
    });
  }
}
