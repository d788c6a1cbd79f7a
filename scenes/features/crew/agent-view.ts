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
import { headingOf } from '../../../src/core/traffic/detours.ts';
import type { Pose } from '../../../src/tools/features/crew/pose.ts';
import { RockGauge } from '../../../src/tools/features/crew/rock-gauge.ts';
import type { Track } from '../../../src/tools/features/crew/track.ts';
import type { Batch } from '../../drawing/batch.ts';
import { type Batches, batchesOf } from '../../drawing/batches.ts';
import type { Quads } from '../../drawing/quads.ts';
import { Depth, DrawOrder, depthAt, WHITE } from '../../drawing/units.ts';
import type { Dust, Particle } from '../../effects/dust.ts';
import { type Frame, isFar, type Shine, type Stage } from '../../layer.ts';
import { type CrewArt, type KindArt, type Picture, TRAY } from './crew-art.ts';

/** Radians a game millisecond. */
const TURN_RATE = { machine: 0.005, person: 0.02 };
const ARM_LENGTH = 2.67;
/** Millimetres. A machine is drawn over the slabs beside it, and a person is seen this far up a flight. */
const MACHINE_LIFT = 1000;
const STAIRS_SEEN = 1500;
/** Steps of waiting before it shows. */
const BADGE_AFTER = 15;
/** Game milliseconds for a tray to go most of the way up or down. */
const TIP_MS = 300;
/** Puffs of dust for each metre that a machine drives, and a real millisecond of drilling or tipping. */
const DUST = { driving: 0.5, working: 0.008 };

/** What an agent at work is facing. */
function focusOf(mine: Mine, task: NonNullable<Agent['task']>): Plan | undefined {
  if (task.kind === 'drill' || task.kind === 'charge') return centreOf(rectAt(task.hole));
  if (task.kind === 'dig') return centreOf(rectAt(task.pile));
  const piece = task.kind === 'build' ? mine.structures.pending.get(task.piece) : undefined;
  if (piece) return centreOf(piece.rect);
  const ramp = task.kind === 'cut' ? byId(mine.world.ramps, task.ramp) : undefined;
  if (ramp?.work) return centreOf(nextRow(ramp.work).rect);
  const outlet = task.kind === 'tip' ? outletById(mine, task.building) : undefined;
  return outlet && centreOf(outlet.rect);
}

/** How one person or machine is seen. `follow` works that out, and the `draw` methods add it to a batch, bottom first. */
export class AgentView {
  readonly agent: Agent;
  readonly kind: string;
  private readonly stage: Stage;
  private readonly dust: Dust;
  private readonly batches: Batches;
  private readonly crewArt: CrewArt;
  private readonly art: KindArt;
  private readonly role: string;
  private readonly isPerson: boolean;
  private readonly track: Track;
  private readonly gauge = new RockGauge();
  private weighedOn: Agent['trip'] = null;
  private last?: Pose;
  /** What it faces, and the task at which that is. */
  private focus?: Plan;
  private focusedOn?: Agent['task'];
  /** A digger's: the hauler that its bucket is over. */
  private served?: Agent;
  private x = 0;
  private y = 0;
  /** The way that it is turning to, the way that it faces, and the cosine and sine of that. */
  private course = Math.PI / 2;
  private rotation = 0;
  private cos = 1;
  private sin = 0;
  private walked = 0;
  private body: Picture;
  private batch?: Batch;
  private quads!: Quads;
  private isDetailed = true;
  /** On a deck that is cut away, where it shows faintly. */
  private isFaint = false;
  /** A digger's: the way that its house faces, and how far its arm is stretched. */
  private slew = 0;
  private reach = 1;
  /** How far a hauler's tray is up, from 0 to 1. */
  private raised = 0;
  /** The rock in a tray or a bucket: metres ahead of the middle, the scale of its picture, and its colour. */
  private readonly load = { ahead: 0, scale: 0, colour: WHITE };

  constructor(stage: Stage, dust: Dust, crewArt: CrewArt, agent: Agent) {
    const kind = stage.play.mine.kindOf(agent);
    this.stage = stage;
    this.dust = dust;
    this.batches = batchesOf(stage.scene);
    this.crewArt = crewArt;
    this.agent = agent;
    this.track = stage.play.clock.trackOf(agent);
    this.kind = agent.kind;
    this.role = kind.role;
    this.isPerson = kind.body === 'walker';
    this.art = crewArt.of(agent.kind);
    this.body = this.art.body;
    this.slew = this.course = this.courseAhead() ?? this.course;
    this.face(this.course);
  }

  follow({ gameMs, realMs }: Frame): void {
    const { play } = this.stage;
    const { mine } = play;
    const { agent, role, isPerson } = this;
    const pose = this.track.at(mine);
    const dx = pose[0] - (this.last ?? pose)[0];
    const dy = pose[1] - (this.last ?? pose)[1];
    const moved = Math.sqrt(dx * dx + dy * dy);
    const focus = this.findFocus();
    this.last = pose;
    this.walked += moved;
    this.isDetailed = !isFar(this.stage);
    // A machine that makes way backs up, and does not turn round.
    const isBacking = !isPerson && agent.trip?.reserved && dx * this.cos + dy * this.sin < 0;
    if (moved > 1e-4) this.course = Math.atan2(dy, dx) + (isBacking ? Math.PI : 0);
    else if (focus && role !== 'digger')
      this.course = Math.atan2(focus[1] - pose[1], focus[0] - pose[0]) + (role === 'hauler' ? Math.PI : 0);
    // When a paused game is run by `step` or `tick`, there are no frames in which to turn.
    if (moved > 0 && gameMs === 0) {
      this.course = this.courseAhead() ?? this.course;
      this.face(this.course);
    }
    const rate = isPerson ? TURN_RATE.person : TURN_RATE.machine;
    const isDrilling = role === 'rig' && focus && gameMs > 0;
    this.face(Phaser.Math.Angle.RotateTo(this.rotation, this.course, rate * gameMs));
    this.x = pose[0] + (isDrilling && !play.settings.reducedMotion ? (Math.random() - 0.5) * 0.05 : 0);
    this.y = pose[1];
    this.stack(pose);
    const { steps, body } = this.art;
    this.body = steps && this.isDetailed && moved > 1e-4 ? steps[Math.floor(this.walked / 0.7) % 2] : body;
    if (role === 'hauler') this.carry(gameMs, realMs);
    if (isDrilling) this.dust.raise('wake', focus[0], focus[1], DUST.working * realMs);
    if (!isPerson && moved > 0) this.raise('wake', -0.5, Math.min(1, DUST.driving * moved));
    if (role === 'digger') this.swing(pose, focus, gameMs);
  }

  drawShadow(): void {
    if (!this.isDetailed || this.isFaint) return;
    const { frame, length, width } = this.art.body;
    const cast = this.isPerson ? 0.1 : 0.25;
    this.quads.picture(frame, this.x + cast, this.y + cast, length, width, this.cos, this.sin, 0, 0.3);
  }

  drawBody(): void {
    const { frame, length, width } = this.body;
    this.quads.picture(
      frame,
      this.x,
      this.y,
      length,
      width,
      this.cos,
      this.sin,
      WHITE,
      this.isFaint ? 0.35 : 1,
    );
  }

  /** A digger's house and arm, or a hauler's raised tray and the frame that shows under it. Then the rock in either. */
  drawWorks(): void {
    const { house, arm, chassis, tray, body } = this.art;
    const { raised, load, reach } = this;
    const cos = house ? Math.cos(this.slew) : this.cos;
    const sin = house ? Math.sin(this.slew) : this.sin;
    if (house && arm) {
      this.drawPart(house, cos, sin, 0, 1, 1);
      this.drawPart(arm, cos, sin, (reach * arm.length) / 2, reach, 1);
    }
    if (chassis && tray && raised > 0.02 && this.isDetailed) {
      const back = (TRAY.back - 0.5) * body.length;
      const short = 1 - 0.35 * raised;
      const hinge = back - 0.08 * raised * body.length;
      this.drawPart(chassis, cos, sin, back + chassis.length / 2, 1, 1);
      this.drawPart(tray, cos, sin, hinge + (short * tray.length) / 2, short, 1 + 0.14 * raised);
    }
    if (load.scale > 0)
      this.drawPart(this.crewArt.load, cos, sin, load.ahead, load.scale, load.scale, load.colour);
  }

  /** Red for stuck, amber for waiting in traffic, and blue for asleep. */
  drawBadge(): void {
    const badge = this.badge();
    if (!badge) return;
    const isSmall = this.isPerson && badge !== 'alert';
    const { frame, length, width } = this.crewArt.badges[badge];
    const scale = (isSmall ? 0.5 : 1) * Math.max(1, 24 / this.stage.view.scale);
    const y = this.y - (isSmall ? 0.6 : 1.6);
    this.batches
      .at(Depth.labels - 0.1)
      .moving.picture(frame, this.x, y, length * scale, width * scale, 1, 0, WHITE, 1);
  }

  /** Headlights, or a lamp on a helmet, which is off indoors so as not to shine through the roof. */
  shine(light: Shine): void {
    const { x, y } = this;
    const { house, body } = this.art;
    const { trip, task } = this.agent;
    if (!this.isPerson && (trip || task)) {
      const ahead = house ? 0 : 0.45 * body.length;
      light('glow', x, y, 7, 7, 0.6);
      light(
        'beam',
        x + this.cos * ahead,
        y + this.sin * ahead,
        11,
        8,
        0.95,
        house ? this.slew : this.rotation,
      );
    } else if (trip && !this.isOnDeck()) light('beam', x, y, 3.5, 2.6, 0.8, this.rotation);
  }

  private drawPart(
    part: Picture,
    cos: number,
    sin: number,
    ahead: number,
    scaleX: number,
    scaleY: number,
    tint = WHITE,
  ): void {
    const { frame, length, width } = part;
    this.quads.picture(
      frame,
      this.x + cos * ahead,
      this.y + sin * ahead,
      length * scaleX,
      width * scaleY,
      cos,
      sin,
      tint,
      1,
    );
  }

  private face(rotation: number): void {
    if (rotation === this.rotation) return;
    this.rotation = rotation;
    this.cos = Math.cos(rotation);
    this.sin = Math.sin(rotation);
  }

  /** Only a ramp's face moves in the course of a task. */
  private findFocus(): Plan | undefined {
    const { task, trip } = this.agent;
    if (trip || !task) return undefined;
    if (task !== this.focusedOn || task.kind === 'cut') this.focus = focusOf(this.stage.play.mine, task);
    this.focusedOn = task;
    return this.focus;
  }

  private courseAhead(): number | undefined {
    const { agent } = this;
    const mover = this.stage.play.mine.spaces.of(agent);
    return agent.trip ? Math.atan2(headingOf(mover, 1), headingOf(mover, 0)) : undefined;
  }

  private isOnDeck(): boolean {
    return this.stage.play.mine.nav.decks.bandsAt(Math.floor(2 * this.x), Math.floor(2 * this.y)).length > 0;
  }

  /** Throws dust from a share of the body's length ahead of its middle. */
  private raise(kind: Particle, share: number, count: number): void {
    const ahead = share * this.art.body.length;
    this.dust.raise(kind, this.x + this.cos * ahead, this.y + this.sin * ahead, count);
  }

  private badge(): keyof CrewArt['badges'] | undefined {
    const { agent } = this;
    const state = stateOf(agent);
    if (state === 'stuck') return 'alert';
    if (state === 'waiting' && agent.waited >= BADGE_AFTER) return 'waiting';
    const isInBed = agent.task?.kind === 'sleep' && agent.person?.berth?.machine === null;
    return isInBed && this.stage.play.decks.shown !== 'roofs' && !this.isFaint ? 'asleep' : undefined;
  }

  /** Finds its place among the decks. */
  private stack(pose: Pose): void {
    const { decks, mine } = this.stage.play;
    const z = toMm(pose[2]);
    const depth = depthAt(z + (this.isPerson ? 0 : MACHINE_LIFT), DrawOrder.agents);
    if (this.batch?.depth !== depth) this.batch = this.batches.at(depth);
    this.quads = this.batch.moving;
    this.isFaint =
      this.isPerson &&
      decks.shown !== 'roofs' &&
      !decks.showsAt(
        [pose[0], pose[1]],
        z - (mine.nav.graph.connectorAt(mine.nodeOf(this.agent)) ? STAIRS_SEEN : 0),
      );
  }

  /** The load grows as it is filled. To tip, the tray rears up on its hinge and the load slides off the back. */
  private carry(gameMs: number, realMs: number): void {
    const { mine } = this.stage.play;
    const { agent, load } = this;
    // Nothing is loaded or tipped in the course of a trip.
    if (agent.trip && agent.trip === this.weighedOn && this.raised < 0.02) return;
    this.weighedOn = agent.trip;
    const { length, width } = this.art.body;
    const { rate, capacity } = mine.kindOf(agent);
    const tipped = agent.task?.kind === 'tip' ? (effortOf(mine, agent) * rate) / STEPS_PER_TICK : 0;
    const share = Math.max(0, this.gauge.read(mine.content.geology, agent.load) - tipped) / capacity;
    load.ahead = (-0.15 - (0.45 * tipped) / capacity) * length;
    load.scale = (Math.sqrt(share) * width) / 1.6;
    load.colour = this.crewArt.colourOf(agent.load) ?? load.colour;
    this.raised += (+(tipped > 0) - this.raised) * Math.min(1, gameMs / TIP_MS);
    if (tipped > 0 && gameMs > 0) this.raise('spill', -0.65, 3 * DUST.working * realMs);
  }

  /** The house slews from the rock to the hauler and back once a bucket. */
  private swing(pose: Pose, focus: Plan | undefined, gameMs: number): void {
    const { mine, clock } = this.stage.play;
    const { agent, load } = this;
    const phase =
      (Math.max(0, effortOf(mine, agent) + clock.fraction) / (SWING_SECONDS * STEPS_PER_TICK)) % 1;
    const isLoading = agent.task?.kind === 'dig' && agent.worked > 0 && phase > 0.5;
    const { served } = this;
    const isKnown = gameMs > 0 && served && !served.trip && mine.roster.get(served.id) === served;
    if (!isLoading || !isKnown) this.served = isLoading ? haulerAt(mine, agent) : undefined;
    const hauler = this.served;
    const target = hauler ? clock.poseOf(mine, hauler) : focus;
    const dx = target ? target[0] - pose[0] : Math.cos(this.course);
    const dy = target ? target[1] - pose[1] : Math.sin(this.course);
    const rake = agent.worked > 0 && !hauler ? 0.5 * Math.cos(phase * 2 * Math.PI) : 0;
    const reach = Phaser.Math.Clamp(Math.sqrt(dx * dx + dy * dy) + rake, 1.9, 4) / ARM_LENGTH;
    this.slew = Phaser.Math.Angle.RotateTo(this.slew, Math.atan2(dy, dx), TURN_RATE.machine * gameMs);
    this.reach += (reach - this.reach) * Math.min(1, gameMs / 200);
    load.ahead = this.reach * ARM_LENGTH;
    load.scale = hauler ? 0.45 : 0;
    if (hauler) load.colour = this.crewArt.colourOf(hauler.load) ?? load.colour;
  }
}
