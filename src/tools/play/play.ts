import { attempt, Refusal } from '../../core/base/refusal.ts';
import { carryOut, type Order } from '../../core/commands/order.ts';
import { isAloft } from '../../core/decks/plots.ts';
import { type Complaint, diagnosisMarks } from '../../core/doctor/diagnose.ts';
import type { Fix } from '../../core/doctor/faults.ts';
import type { Mark } from '../../core/doctor/overlay.ts';
import { edit, play as playLevel, send } from '../../core/features/editor/modes.ts';
import { type Reply, replyOf } from '../../core/game/game.ts';
import { cellOf, type Plan, type Rect } from '../../core/geometry/plane.ts';
import { notices } from '../../core/jobs/notices.ts';
import type { GameEvent } from '../../core/sim/events.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Notice } from '../../core/sim/notice.ts';
import { pointAt, type Spot } from '../../core/sim/places.ts';
import { DeckView } from '../features/camp/deck-view.ts';
import { Consultation } from '../features/doctor/consultation.ts';
import { LevelChecks } from '../features/doctor/level-checks.ts';
import { TrialTool } from '../features/editor/spot-tools.ts';
import { Probe } from '../features/routes/probe.ts';
import { Cursor } from '../input/cursor.ts';
import { type Ghost, isDrawing, type Tool } from '../tool.ts';
import { Clock } from './clock.ts';
import { complaintIn, pick, type Selection } from './selection.ts';
import { type Settings, USUAL_SETTINGS } from './settings.ts';

const NOTICE_MS = 1000;

export type PlayEvent =
  | GameEvent
  /** Another game took this one's place. */
  | { kind: 'opened' }
  | { kind: 'replied'; reply: Reply }
  /** The camera should go here, and show about `span` metres. */
  | { kind: 'look'; at: Plan; span?: number }
  /** Something that the panels show has changed. */
  | { kind: 'updated' };

/** One player's hands on one game: the clock, the tool in use and what is selected. Scenes and panels share it. */
export class Play {
  mine: Mine;
  tool?: Tool;
  ghost?: Ghost;
  /** Whether the ghost has been put down to wait for a yes, and no longer follows the mouse. */
  staged = false;
  selection?: Selection;
  probe?: Probe;
  /** The doctor's answer goes with whichever panel asked. */
  visit?: Consultation;
  checkup = new LevelChecks();
  showsChecks = false;
  /** Whether the last pointer was a finger. */
  touch = false;
  /** Whether the heat map and its panel are showing. */
  showsTraffic = false;
  /** The bench whose rock is drawn over the ground, if any. */
  slice?: number;
  readonly settings: Settings = { ...USUAL_SETTINGS };
  readonly decks = new DeckView(this);
  readonly clock = new Clock(this.decks);
  readonly cursor = new Cursor(this);
  private noticed?: { mine: Mine; key: string; at: number; notices: Notice[] };
  private readonly listeners = new Set<(event: PlayEvent) => void>();

  constructor(mine: Mine) {
    this.mine = mine;
    this.open(mine);
  }

  /** What holds work up. It looks at every pile of rubble, so while the game runs it is worked out only now and then. */
  get notices(): readonly Notice[] {
    const { mine, noticed } = this;
    const { step, nextId, cash, patterns, zones, ramps } = mine.world;
    const key = [
      step,
      nextId,
      cash,
      mine.nav.revision,
      mine.structures.revision,
      zones.length,
      ramps.length,
      ...patterns.map(({ state }) => state),
    ].join();
    const isFresh =
      noticed?.mine === mine &&
      (noticed.key === key || (!this.clock.paused && performance.now() - noticed.at < NOTICE_MS));
    if (isFresh) return noticed.notices;
    this.noticed = { mine, key, at: performance.now(), notices: notices(mine) };
    return this.noticed.notices;
  }

  /** Returns a function that stops the listening. */
  listen(listener: (event: PlayEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Whether the level itself is open, and not a game of it. */
  get isEditing(): boolean {
    const { mode } = this.mine.world.options;
    return mode === 'edit' || mode === 'trial';
  }

  /** From the editor to the level's start, running; or from a game back to its level. */
  switchMode(): void {
    const wasEditing = this.isEditing;
    this.use(undefined);
    this.give(wasEditing ? playLevel : edit, {});
    this.update(() => Object.assign(this.clock, { paused: !wasEditing }));
  }

  readonly emit = (event: PlayEvent): void => {
    if (event.kind === 'remade' && this.isEditing)
      this.clock.paused = this.mine.world.options.mode === 'edit';
    if (event.kind === 'failed') this.clock.paused = true;
    for (const listener of this.listeners) listener(event);
  };

  open(mine: Mine): void {
    this.mine.listeners.delete(this.emit);
    this.mine = mine;
    mine.listeners.add(this.emit);
    this.clock.paused = true;
    this.checkup = new LevelChecks();
    this.decks.shown = 'roofs';
    this.slice = undefined;
    this.cursor.hide();
    this.emit({ kind: 'opened' });
    this.use(undefined);
  }

  /** Does a frame's work on the game. A fault in it pauses the game and is reported, and the picture goes on. */
  guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.emit({ kind: 'failed' });
      this.emit({ kind: 'updated' });
      reportError(error);
      return undefined;
    }
  }

  /** Makes a change, plans the ghost again and tells the panels. */
  update(change?: () => void): void {
    change?.();
    this.ghost = this.tool?.ghost(this.mine);
    this.emit({ kind: 'updated' });
  }

  /** Puts away whatever is in use, for something else. */
  private turnTo(next: Partial<Pick<Play, 'tool' | 'probe' | 'showsTraffic' | 'showsChecks'>>): void {
    // A trial lasts for as long as its tool is in hand.
    if (this.tool instanceof TrialTool && next.tool !== this.tool && this.mine.world.options.mode === 'trial')
      carryOut(this.mine, edit, {});
    const nothing = {
      tool: undefined,
      selection: undefined,
      probe: undefined,
      visit: undefined,
      showsChecks: false,
    };
    this.update(() => Object.assign(this, nothing, { staged: false, showsTraffic: false }, next));
  }

  use(tool: Tool | undefined): void {
    if (tool?.onDecks) this.decks.lookInside();
    this.turnTo({ tool });
  }

  /** Opens or shuts the view of routes and reach. */
  ask(probe: Probe | undefined): void {
    this.turnTo({ probe });
  }

  watchTraffic(on: boolean): void {
    this.turnTo({ showsTraffic: on });
  }

  check(on: boolean): void {
    this.turnTo({ showsChecks: on });
  }

  select(selection: Selection | undefined, complaint?: Complaint): void {
    this.selection = selection;
    this.consult(complaint);
  }

  consult(complaint: Complaint | undefined): void {
    this.update(() => Object.assign(this, { visit: complaint && new Consultation(this.mine, complaint) }));
  }

  /** Takes the camera and the deck selector to something. */
  show([x, y, z]: readonly number[], { x0, y0, x1, y1 }: Rect): void {
    const { decks, mine } = this;
    const level = Math.round(2 * z) * 500;
    const isBuiltOn = mine.structures.drawings.isNear(...cellOf([x, y]));
    if (isBuiltOn) decks.shown = isAloft(mine.world.terrain, ...cellOf([x, y]), level) ? level : 'ground';
    this.emit({ kind: 'look', at: [x, y], span: Math.max(x1 - x0, y1 - y0) + (isBuiltOn ? 12 : 30) });
    this.update();
  }

  /** Gives the doctor's orders, as far as they are taken, and asks again. */
  mend(fixes: readonly Fix[]): void {
    fixes.flatMap(({ calls }) => calls).every(({ order, args }) => this.give(order, args).ok);
    this.consult(this.visit?.complaint);
  }

  /** What the doctor, a probe or the checks have to show. */
  get overlay(): Mark[] {
    const { visit, mine } = this;
    if (visit?.outcome && !visit.isOver(mine)) return diagnosisMarks(visit.outcome);
    const checks = this.showsChecks
      ? this.checkup.report?.findings.flatMap(({ overlay }) => overlay)
      : undefined;
    const goals = mine.world.brief.goals.flatMap((goal): Mark[] => {
      const at: Plan | undefined = goal.kind === 'reach' ? [goal.at[0], goal.at[1]] : undefined;
      return at
        ? [
            { shape: 'dot', at, tone: 'warning' },
            { shape: 'label', at, text: 'Goal', tone: 'warning' },
          ]
        : [];
    });
    return [...goals, ...(this.tool?.marks?.(mine) ?? this.probe?.overlay(mine) ?? checks ?? [])];
  }

  hover(at: Plan): void {
    if (this.tool && !this.tool.collects && !this.staged) this.update(() => this.tool?.point(this.mine, at));
  }

  /** A click or a tap. `slack` is the pointer's size in metres. */
  tap(at: Plan, slack: number): void {
    const { tool, probe } = this;
    if (probe) {
      probe.point(at, this.decks.heightAt(at));
      this.consult(undefined);
      return;
    }
    if (!tool) {
      const selection = pick(this.decks, at, slack);
      this.select(selection, complaintIn(this.mine, this.notices, selection, at, slack));
      return;
    }
    const waits =
      this.touch ||
      tool.collects === true ||
      (tool.stretch !== undefined && !isDrawing(tool)) ||
      tool.field !== undefined;
    this.update(() => {
      tool.point(this.mine, at);
      this.staged = waits;
    });
    if (!this.explainTrial()) this.release(!waits);
  }

  /** If a test mover has no way to where it is being sent, ends the trial and asks the doctor. */
  private explainTrial(): boolean {
    const { ghost, mine } = this;
    const mover =
      ghost?.order === send &&
      ghost.outcome instanceof Refusal &&
      ghost.outcome.code !== 'no_room' &&
      mine.roster.get(Number(ghost.args.id));
    if (!mover) return false;
    const probe = Object.assign(new Probe(mine.kindOf(mover).body, mover.at), {
      to: pointAt(mine, ghost.args.to as Spot),
    });
    this.ask(probe);
    this.consult(probe.question(mine));
    return true;
  }

  stretch(from: Plan, to: Plan): void {
    this.staged = true;
    this.update(() => this.tool?.stretch?.(this.mine, from, to));
  }

  /** The end of a gesture. If it is `final` the order is given, unless it would cut something off: that waits for a yes. */
  release(final: boolean): void {
    const { tool, ghost } = this;
    const next = tool?.handOver?.(this.mine);
    const warns = tool?.onDecks && ghost && 'cost' in ghost.outcome && ghost.outcome.warnings?.length;
    if (next) this.use(next);
    else if (final && warns) this.update(() => Object.assign(this, { staged: true }));
    else if (final) this.confirm();
    // A refused ghost goes on following the mouse.
    if (final && !warns) this.staged = false;
  }

  nudge(by: Plan): void {
    this.staged = this.ghost !== undefined;
    this.update(() => this.tool?.nudge(by));
  }

  undo(): void {
    this.update(() => this.tool?.undo?.());
  }

  /** Gives one frame's share of time to any long planning. */
  workSlice(): void {
    const { tool, checkup, visit } = this;
    if (
      tool?.workSlice?.() ||
      ((this.showsChecks || this.mine.world.options.mode === 'edit') && checkup.workSlice(this.mine))
    )
      this.update();
    if (!visit?.workSlice()) return;
    const [fault] = visit.outcome?.faults ?? [];
    if (fault) this.show(fault.at, fault.rect);
    else this.update();
  }

  rotate(): void {
    this.update(() => this.tool?.rotate?.(this.mine));
  }

  /** Gives the ghost's order. A refused ghost stays, to be mended. */
  confirm(): void {
    const reply = this.ghost && this.give(this.ghost.order, this.ghost.args);
    if (reply?.ok) this.use(this.tool?.after?.(reply));
  }

  give(order: Order, args: Record<string, unknown>): Reply {
    const reply = replyOf(attempt(() => carryOut(this.mine, order, args)));
    this.emit({ kind: 'replied', reply });
    this.update();
    return reply;
  }
}
