import Phaser from 'phaser';
import { STEPS_PER_TICK } from '../../../src/core/base/limits.ts';
import { stateOf } from '../../../src/core/features/crew/queries.ts';
import { haulerAt } from '../../../src/core/features/haulage/digging.ts';
import { outletById } from '../../../src/core/features/haulage/outlets.ts';
import { nextRow } from '../../../src/core/features/ramps/roadworks.ts';
import { centreOf, type Plan, rectAt, toMm } from '../../../src/core/geometry/plane.ts';
import { effortOf } from '../../../src/core/jobs/job.ts';
import { SWING_SECONDS } from '../../../src/core/jobs/load-times.ts';
import type { Mine } from '../../../src/core/sim/mine.ts';
import { type Agent, byId } from '../../../src/core/state/world.ts';
import { looseVolume } from '../../../src/core/terrain/rock.ts';
import { headingOf } from '../../../src/core/traffic/routes.ts';
import { artOf } from '../../../src/tools/features/crew/art-names.ts';
import type { Pose } from '../../../src/tools/features/crew/pose.ts';
import { ATLAS } from '../../drawing/art.ts';
import { colourOf, Depth, depthAt, Tier, UNIT } from '../../drawing/units.ts';
import type { Dust } from '../../effects/dust.ts';
import type { Frame, Shine, Stage } from '../../layer.ts';

/** Radians a game millisecond. */
const TURN_RATE = { machine: 0.005, person: 0.02 };
const ARM_LENGTH = 2.67;
/** Millimetres. A machine is drawn over the slabs beside it, and a person is seen this far up a flight. */
const MACHINE_LIFT = 1000;
const STAIRS_SEEN = 1500;
/** Steps of waiting before it shows. */
const BADGE_AFTER = 15;
/** The size of a digger of tier 2 or 3, over that of tier 1. */
const BIG_DIGGER = 1.25;
/** People are drawn this much over life size, to be seen from afar. */
const PERSON_SCALE = 1.25;
/** Where a hauler's tray is in its picture, as shares of its length and width. */
const TRAY = { back: 0.07, front: 0.625, side: 0.1 };
/** Game milliseconds for a tray to go most of the way up or down. */
const TIP_MS = 300;
/** Puffs of dust for each metre that a machine drives, and a real millisecond of drilling or tipping. */
const DUST = { driving: 0.5, working: 0.008 };

type Image = Phaser.GameObjects.Image;

/** What an agent at work is facing. */
function focusOf(mine: Mine, { task, trip }: Agent): Plan | undefined {
  if (trip || !task) return undefined;
  if (task.kind === 'drill' || task.kind === 'charge') return centreOf(rectAt(task.hole));
  if (task.kind === 'dig') return centreOf(rectAt(task.pile));
  const piece = task.kind === 'build' ? mine.structures.pending.get(task.piece) : undefined;
  if (piece) return centreOf(piece.rect);
  const ramp = task.kind === 'cut' ? byId(mine.world.ramps, task.ramp) : undefined;
  if (ramp?.work) return centreOf(nextRow(ramp.work).rect);
  const outlet = task.kind === 'tip' ? outletById(mine, task.building) : undefined;
  return outlet && centreOf(outlet.rect);
}

/** The sprites of one person or machine. */
export class AgentView {
  readonly kind: string;
  private readonly art: string;
  private readonly stage: Stage;
  private readonly agent: Agent;
  private readonly dust: Dust;
  private readonly isPerson: boolean;
  private readonly shadow: Image;
  private readonly body: Image;
  private readonly house?: Image;
  private readonly arm?: Image;
  private readonly cargo?: Image;
  /** A hauler's raised tray, and the frame that shows under it. */
  private readonly tray?: Image;
  private readonly chassis?: Image;
  private readonly alert: Image;
  /** Bottom first. */
  private readonly parts: Image[];
  private depth = 0;
  private raised = 0;
  private last?: Pose;
  private course = Math.PI / 2;
  private walked = 0;

  constructor(stage: Stage, dust: Dust, agent: Agent) {
    const { role } = stage.play.mine.kindOf(agent);
    const image = (frame: string): Image => stage.scene.add.image(0, 0, ATLAS, frame);
    this.isPerson = stage.play.mine.kindOf(agent).body === 'walker';
    const names = artOf(agent.kind, stage.play.mine.kindOf(agent));
    this.art =
      names.find((name) => stage.scene.textures.get(ATLAS).has(this.isPerson ? `${name}-0` : name)) ??
      names[0];
    const frame = this.isPerson ? `${this.art}-0` : role === 'digger' ? 'digger-tracks' : this.art;
    this.stage = stage;
    this.dust = dust;
    this.agent = agent;
    this.kind = agent.kind;
    this.course = this.courseAhead() ?? this.course;
    this.shadow = image(frame).setTint(0).setAlpha(0.3);
    this.body = image(frame).setRotation(this.course);
    this.alert = image('alert').setDepth(Depth.labels);
    if (this.isPerson) for (const part of [this.body, this.shadow]) part.setScale(PERSON_SCALE);
    if (role === 'hauler') {
      const { width, height } = this.body;
      const [length, across] = [(TRAY.front - TRAY.back) * width, (1 - 2 * TRAY.side) * height];
      this.chassis = image('chassis').setDisplaySize(length, across);
      this.chassis.setOrigin((0.5 - TRAY.back) / (TRAY.front - TRAY.back), 0.5);
      this.tray = image(frame)
        .setCrop(TRAY.back * width, TRAY.side * height, length, across)
        .setOrigin(TRAY.back, 0.5);
    }
    if (role === 'digger') {
      this.house = image(this.art).setRotation(this.course);
      this.arm = image('digger-arm').setOrigin(0, 0.5);
      if (stage.play.mine.tierOf(agent) > 1)
        for (const part of [this.shadow, this.body, this.house, this.arm]) part.setScale(BIG_DIGGER);
    }
    if (role === 'hauler' || role === 'digger') this.cargo = image('load');
    this.parts = [
      this.shadow,
      this.body,
      this.house ?? this.chassis,
      this.arm ?? this.tray,
      this.cargo,
    ].filter((part) => part !== undefined);
  }

  draw({ gameMs, realMs }: Frame): void {
    const { play } = this.stage;
    const { mine, clock } = play;
    const { agent, body } = this;
    const { role } = mine.kindOf(agent);
    const pose = clock.poseOf(mine, agent);
    const [dx, dy] = this.last ? [pose[0] - this.last[0], pose[1] - this.last[1]] : [0, 0];
    const moved = Math.hypot(dx, dy);
    const focus = focusOf(mine, agent);
    const facing = focus && Math.atan2(focus[1] - pose[1], focus[0] - pose[0]);
    this.last = pose;
    this.walked += moved;
    // A machine that makes way backs up, and does not turn round.
    const isBacking =
      !this.isPerson &&
      agent.trip?.reserved &&
      dx * Math.cos(body.rotation) + dy * Math.sin(body.rotation) < 0;
    if (moved > 1e-4) this.course = Math.atan2(dy, dx) + (isBacking ? Math.PI : 0);
    else if (facing !== undefined && role !== 'digger')
      this.course = facing + (role === 'hauler' ? Math.PI : 0);
    // A paused game that is stepped on has no time in which to turn.
    if (moved > 0 && gameMs === 0) body.rotation = this.course = this.courseAhead() ?? this.course;
    const rate = this.isPerson ? TURN_RATE.person : TURN_RATE.machine;
    const isDrilling = role === 'rig' && focus && gameMs > 0;
    const shudder = isDrilling && !play.settings.reducedMotion ? (Math.random() - 0.5) * 0.05 : 0;
    body.rotation = Phaser.Math.Angle.RotateTo(body.rotation, this.course, rate * gameMs);
    body.setPosition((pose[0] + shudder) * UNIT, pose[1] * UNIT);
    const cast = (this.isPerson ? 0.1 : 0.25) * UNIT;
    this.shadow.setPosition(body.x + cast, body.y + cast).setRotation(body.rotation);
    this.badge();
    this.stack(pose);
    if (this.isPerson)
      body.setFrame(`${this.art}-${moved > 1e-4 ? 1 + (Math.floor(this.walked / 0.7) % 2) : 0}`);
    if (role === 'hauler') this.carry(gameMs, realMs);
    if (isDrilling) this.dust.raise('wake', ...focus, DUST.working * realMs);
    if (!this.isPerson && moved > 0)
      this.dust.raise('wake', ...this.along(-0.5), Math.min(1, DUST.driving * moved));
    if (role === 'digger') this.swing(pose, focus, gameMs);
  }

  /** Headlights, or a lamp on a helmet, which is off indoors so as not to shine through the roof. */
  shine(light: Shine): void {
    const { x, y, rotation } = this.house ?? this.body;
    const { trip, task } = this.agent;
    if (!this.isPerson && (trip || task)) {
      light('glow', x / UNIT, y / UNIT, 7, 7, 0.6);
      light('beam', ...this.along(this.house ? 0 : 0.45), 11, 8, 0.95, rotation);
    } else if (trip && !this.isOnDeck()) light('beam', x / UNIT, y / UNIT, 3.5, 2.6, 0.8, rotation);
  }

  destroy(): void {
    for (const part of [...this.parts, this.alert]) part.destroy();
  }

  private courseAhead(): number | undefined {
    const { agent } = this;
    const mover = this.stage.play.mine.spaces.of(agent);
    return agent.trip ? Math.atan2(headingOf(mover, 1), headingOf(mover, 0)) : undefined;
  }

  private isOnDeck(): boolean {
    const [i, j] = this.along(0).map((metres) => Math.floor(2 * metres));
    return this.stage.play.mine.nav.decks.bandsAt(i, j).length > 0;
  }

  /** The place that is a share of the body's length ahead of its middle. */
  private along(share: number): Plan {
    const { x, y, rotation, width } = this.body;
    return [(x + Math.cos(rotation) * share * width) / UNIT, (y + Math.sin(rotation) * share * width) / UNIT];
  }

  /** Red for stuck, amber for waiting in traffic, and blue for asleep. */
  private badge(): void {
    const { agent, body, alert } = this;
    const { view, play } = this.stage;
    const state = stateOf(agent);
    const isAsleep =
      agent.task?.kind === 'sleep' &&
      agent.person?.berth?.machine === null &&
      play.decks.shown !== 'roofs' &&
      body.alpha === 1;
    const frame =
      state === 'stuck'
        ? 'alert'
        : state === 'waiting' && agent.waited >= BADGE_AFTER
          ? 'waiting'
          : isAsleep
            ? 'asleep'
            : undefined;
    alert.setVisible(frame !== undefined);
    if (!frame) return;
    const isSmall = this.isPerson && state !== 'stuck';
    alert
      .setFrame(frame)
      .setPosition(body.x, body.y - (isSmall ? 0.6 : 1.6) * UNIT)
      .setScale((isSmall ? 0.5 : 1) * Math.max(1, 24 / view.scale));
  }

  /** Sorts it among the decks. Someone on a deck that is cut away shows faintly. */
  private stack([x, y, z]: Pose): void {
    const { decks, mine } = this.stage.play;
    const depth = depthAt(toMm(z) + (this.isPerson ? 0 : MACHINE_LIFT), Tier.agents);
    const hidden =
      this.isPerson &&
      !decks.showsAt(
        [x, y],
        toMm(z) - (mine.nav.graph.connectorAt(mine.nodeOf(this.agent)) ? STAIRS_SEEN : 0),
      );
    if (depth !== this.depth) for (const [n, part] of this.parts.entries()) part.setDepth(depth + n - 1);
    this.depth = depth;
    this.body.setAlpha(hidden ? 0.35 : 1);
    this.shadow.setVisible(!hidden);
  }

  private tint(carrier: Agent): void {
    const [rock] = Object.keys(carrier.load);
    if (rock) this.cargo?.setTint(colourOf(this.stage.play.mine.content.geology.rocks[rock].colour));
  }

  /** The load grows as it is filled. To tip, the tray rears up on its hinge and the load slides off the back. */
  private carry(gameMs: number, realMs: number): void {
    const { mine } = this.stage.play;
    const { agent, body, tray, chassis, cargo } = this;
    if (!tray || !chassis || !cargo) return;
    const kind = mine.kindOf(agent);
    const tipped =
      agent.task?.kind === 'tip' ? (effortOf(this.stage.play.mine, agent) * kind.rate) / STEPS_PER_TICK : 0;
    const share = Math.max(0, looseVolume(mine.content.geology, agent.load) - tipped) / kind.capacity;
    const [x, y] = this.along(-0.15 - (0.45 * tipped) / kind.capacity);
    this.tint(agent);
    cargo
      .setVisible(share > 0)
      .setPosition(x * UNIT, y * UNIT)
      .setRotation(body.rotation)
      .setScale((Math.sqrt(share) * body.height) / (1.6 * UNIT));
    this.raised += (+(tipped > 0) - this.raised) * Math.min(1, gameMs / TIP_MS);
    chassis.visible = tray.visible = this.raised > 0.02;
    if (!tray.visible) return;
    const hinge = this.along(TRAY.back - 0.5 - 0.08 * this.raised);
    chassis.setPosition(body.x, body.y).setRotation(body.rotation);
    tray
      .setPosition(hinge[0] * UNIT, hinge[1] * UNIT)
      .setRotation(body.rotation)
      .setScale(1 - 0.35 * this.raised, 1 + 0.14 * this.raised);
    if (tipped > 0 && gameMs > 0) this.dust.raise('spill', ...this.along(-0.65), 3 * DUST.working * realMs);
  }

  /** The house slews from the rock to the hauler and back once a bucket. */
  private swing(pose: Pose, focus: Plan | undefined, gameMs: number): void {
    const { mine, clock } = this.stage.play;
    const { agent, body, house, arm, cargo } = this;
    if (!house || !arm || !cargo) return;
    const phase = ((effortOf(mine, agent) + clock.fraction) / (SWING_SECONDS * STEPS_PER_TICK)) % 1;
    const hauler = agent.task?.kind === 'dig' && agent.worked > 0 ? haulerAt(mine, agent) : undefined;
    const tray = hauler && phase > 0.5 ? clock.poseOf(mine, hauler) : undefined;
    const target = tray ?? focus;
    const [dx, dy] = target
      ? [target[0] - pose[0], target[1] - pose[1]]
      : [Math.cos(this.course), Math.sin(this.course)];
    const rake = agent.worked > 0 && !tray ? 0.5 * Math.cos(phase * 2 * Math.PI) : 0;
    const reach = Phaser.Math.Clamp(Math.hypot(dx, dy) + rake, 1.9, 4) / ARM_LENGTH;
    const rotation = Phaser.Math.Angle.RotateTo(
      house.rotation,
      Math.atan2(dy, dx),
      TURN_RATE.machine * gameMs,
    );
    house.setPosition(body.x, body.y).setRotation(rotation);
    arm.setPosition(body.x, body.y).setRotation(rotation);
    arm.scaleX += (reach - arm.scaleX) * Math.min(1, gameMs / 200);
    const out = arm.scaleX * ARM_LENGTH * UNIT;
    if (hauler) this.tint(hauler);
    cargo
      .setPosition(body.x + Math.cos(rotation) * out, body.y + Math.sin(rotation) * out)
      .setScale(0.45)
      .setVisible(tray !== undefined);
  }
}
