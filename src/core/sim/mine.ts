import { overlaps, planOf, type Rect } from '../geometry/plane.ts';
import { overhang } from '../routing/body.ts';
import type { MineNetwork } from '../routing/mine-network.ts';
import { Navigator } from '../routing/navigator.ts';
import { shortIdOf, steppingTo } from '../state/agents.ts';
import { tierOfKind } from '../state/bodies.ts';
import type { Content, CrewKind } from '../state/content.ts';
import type { FrozenWorld } from '../state/frozen-world.ts';
import { tuned } from '../state/tuning.ts';
import type { Agent, World } from '../state/world.ts';
import { Piles } from '../terrain/piles.ts';
import { Strata } from '../terrain/strata.ts';
import { type Cache, Caches } from './caches.ts';
import type { GameEvent } from './events.ts';
import { History, type Reversal } from './history.ts';
import { Journal } from './journal.ts';
import type { PackOf } from './pack.ts';
import { Roster } from './roster.ts';
import { Spaces } from './spaces.ts';
import { Structures } from './structures.ts';

export type Pack = PackOf<Mine>;

/** A level as it begins, and its undo history in the editor. */
export interface Draft {
  world: World;
  undo: Reversal[];
  redo: Reversal[];
  /** Whether the player made or edited it here, so that playing it is a play-test. */
  isOwn: boolean;
}

/** The draft of a level that has just been opened. */
export function newDraft(world: World, isOwn = false): Draft {
  return { world, undo: [], redo: [], isOwn };
}

/** A world together with what is derived from it. Whoever changes the ground calls `reshaped`. */
export class Mine {
  readonly world: World;
  /** The one that it was opened with, and what its world carries. */
  pack: Pack;
  /** The pack's content, with the level's own tuning. */
  content!: Content;
  nav!: Navigator;
  structures!: Structures;
  roster!: Roster;
  strata!: Strata;
  piles!: Piles;
  /** What features have derived. It is dropped whenever the graph is made anew. */
  readonly caches: Caches<Mine> = new Caches<Mine>(this);
  readonly history = new History();
  readonly journal = new Journal();
  readonly listeners = new Set<(event: GameEvent) => void>();
  /** Set while a level is being played. */
  draft?: Draft;
  /** The id of the level file that it came from, if it did. */
  levelId?: string;
  /** What it goes back to if a change fails. Without one, the next change makes one. */
  checkpoint?: { world: FrozenWorld; isEditing: boolean; since: ((mine: Mine) => unknown)[] };
  private held?: Spaces;

  constructor(world: World, pack: Pack) {
    this.world = world;
    this.pack = pack;
    this.derive();
  }

  /** Replaces its world with another, which the caller must not use again. With none, it derives everything anew, as after a change to the rules. */
  become(world: World = this.world): void {
    Object.assign(this.world, world);
    this.deriveAgain();
    this.emit({ kind: 'remade' });
  }

  /** Takes on other tuned values, which must leave the ground and the buildings as they look. */
  retune(tuning: World['tuning']): void {
    this.world.tuning = tuning;
    this.deriveAgain();
    this.emit({ kind: 'remade', keepsSite: true });
  }

  private deriveAgain(): void {
    const { nav, structures } = this;
    this.checkpoint = undefined;
    this.derive();
    // Kept answers are checked against these counts, so the counts must never repeat.
    this.nav.revision = nav.revision + 1;
    this.nav.layout = nav.layout + 1;
    this.structures.revision = structures.revision + 1;
  }

  /** For a copy that is only asked questions: takes on a later state of its world, but keeps its graph, which the caller must patch. */
  moveOnTo(world: World, kept: readonly Cache<Mine, unknown>[]): void {
    Object.assign(this.world, world);
    this.dropCaches(kept);
    this.deriveAroundGraph();
  }

  /** For when land has been claimed in a rect. The site's box may have grown, which renumbers every cell: only `kept` outlast that. */
  takeInLand(rect: Rect, kept: readonly Cache<Mine, unknown>[]): void {
    const { graph } = this.nav;
    this.nav.takeInLand(rect);
    if (this.nav.graph !== graph) this.dropCaches(kept);
  }

  private dropCaches(kept?: readonly Cache<Mine, unknown>[]): void {
    this.caches.clear(kept);
    this.held = undefined;
  }

  private derive(): void {
    const { world } = this;
    this.dropCaches();
    this.pack = this.pack.carrying(world.content);
    world.content = this.pack.own;
    this.content = tuned(this.pack.content, world.tuning);
    this.nav = new Navigator(world, this.content);
    this.nav.searches.onOverrun = ({ network: { graph }, start, goal }) =>
      this.emit({
        kind: 'pathfinding_budget_exceeded',
        from: planOf(graph.pointOf(start)),
        to: planOf(graph.pointOf(goal)),
      });
    this.deriveAroundGraph();
  }

  private deriveAroundGraph(): void {
    const { world } = this;
    this.piles = new Piles(world);
    this.roster = new Roster(world, this.content);
    this.structures = new Structures(this.nav);
    this.strata = new Strata(world.terrain, this.content);
  }

  emit(event: GameEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  newId(): number {
    return this.world.nextId++;
  }

  kindOf(agent: Agent): CrewKind {
    return this.content.crew[agent.kind];
  }

  crew(role: string): readonly Agent[] {
    return this.roster.inRole(role);
  }

  /** 0 for a person. */
  tierOf(agent: Agent): number {
    return tierOfKind(this.content, agent.kind);
  }

  /** A small whole number, the same for all who have one body. */
  bodyNumberOf(agent: Agent): number {
    return this.nav.bodies.indexOf(this.kindOf(agent).body);
  }

  nameOf(agent: Agent): string {
    return `${this.kindOf(agent).name} ${shortIdOf(agent)}`;
  }

  networkOf(agent: Agent): MineNetwork {
    return this.nav.network(this.kindOf(agent).body);
  }

  nodeOf(agent: Agent): number {
    return this.spaces.of(agent).node;
  }

  get spaces(): Spaces {
    if (!this.held) {
      this.held = new Spaces(this.nav.graph, this);
      for (const agent of this.world.agents) this.held.note(agent);
    }
    return this.held;
  }

  /** To be called when anything but its own walking has changed an agent's place, trip or task. */
  note(agent: Agent): void {
    this.spaces.note(agent);
    this.roster.note(agent);
  }

  /** The cells under an agent, where it is or where it will be. */
  footprintOf(agent: Agent, at = agent.at): Rect {
    const body = this.content.rules.bodies[this.kindOf(agent).body];
    const x0 = Math.floor(at[0] / 1000) - overhang(body);
    const y0 = Math.floor(at[1] / 1000) - overhang(body);
    return { x0, y0, x1: x0 + body.cells, y1: y0 + body.cells };
  }

  /** The cells under each vehicle that is standing still. */
  parked(): Rect[] {
    return this.world.agents
      .filter((agent) => !agent.trip && this.kindOf(agent).body !== 'walker')
      .map((agent) => this.footprintOf(agent));
  }

  /** Whether any of an agent is in a rect, counting the step it is in the middle of. */
  isInside(agent: Agent, rect: Rect): boolean {
    const next = steppingTo(agent);
    return overlaps(rect, this.footprintOf(agent)) || overlaps(rect, this.footprintOf(agent, next));
  }
}
