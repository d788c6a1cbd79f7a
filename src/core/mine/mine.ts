import { columnOver, DECK_CLEARANCE, type Extent } from '../decks/pieces.ts';
import {
  cellUnder,
  contains,
  cover,
  grow,
  overlaps,
  type Point,
  planOf,
  type Rect,
} from '../geometry/plane.ts';
import { footprint, usesDecks } from '../routing/body.ts';
import { Navigator } from '../routing/navigator.ts';
import { nearestStand } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import { CONTENT, type Content, type CrewKind } from '../state/content.ts';
import type { Agent, World } from '../state/world.ts';
import { Strata } from '../terrain/strata.ts';
import type { GameEvent } from './events.ts';
import { Fabric } from './fabric.ts';
import { History } from './history.ts';
import { requestRoute } from './trips.ts';

/** Cells beyond a change within which a body's steps can be affected. */
const INFLUENCE = 3;
/** The same in millimetres of height. */
const HEADROOM = 4000;
/** Nodes of a stale route that a mover may still follow while it waits for the new one. */
const LEAD_IN = 2;

/** A world together with what is derived from it. Whoever changes the ground tells it so. */
export class Mine {
  readonly world: World;
  readonly content: Content = CONTENT;
  readonly nav: Navigator;
  readonly fabric: Fabric;
  readonly strata: Strata;
  readonly history = new History();
  readonly listeners = new Set<(event: GameEvent) => void>();

  constructor(world: World) {
    this.world = world;
    this.nav = new Navigator(world, this.content);
    this.fabric = new Fabric(this.nav);
    this.nav.searches.onOverrun = ({ network: { graph }, start, goal }) =>
      this.emit({
        kind: 'pathfinding_budget_exceeded',
        from: planOf(graph.pointOf(start)),
        to: planOf(graph.pointOf(goal)),
      });
    this.strata = new Strata(world.terrain, this.content.geology);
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

  crew(role: CrewKind['role']): Agent[] {
    return this.world.agents.filter((agent) => this.kindOf(agent).role === role);
  }

  nameOf(agent: Agent): string {
    return `${this.kindOf(agent).name} ${agent.id}`;
  }

  networkOf(agent: Agent): Network {
    return this.nav.network(this.kindOf(agent).body);
  }

  nodeOf(agent: Agent): number {
    return this.networkOf(agent).nodeAt(agent.at);
  }

  /** The cells under an agent, where it is or where it will be. */
  footprintOf(agent: Agent, at = agent.at): Rect {
    return footprint(this.networkOf(agent).body, cellUnder(at));
  }

  /** The cells under each vehicle that is standing still, but for `mover` itself. */
  parked(mover?: Agent): Rect[] {
    return this.world.agents
      .filter((agent) => agent !== mover && !agent.trip && this.kindOf(agent).body !== 'walker')
      .map((agent) => this.footprintOf(agent));
  }

  /** Whether any of an agent is in a rect, counting the step it is in the middle of. */
  isInside(agent: Agent, rect: Rect): boolean {
    const next = agent.trip?.progress ? agent.trip.ahead.at(-1) : undefined;
    return overlaps(rect, this.footprintOf(agent)) || overlaps(rect, this.footprintOf(agent, next));
  }

  /** Heights or holes changed inside `rect`. */
  reshaped(rect: Rect): void {
    this.reshapedIn([columnOver(rect)]);
    this.emit({ kind: 'changed', rect });
  }

  /** Patches the graph after a change, and sends the routes through it to be found again. */
  reshapedIn(extents: readonly Extent[]): void {
    if (extents.length === 0) return;
    this.nav.patch(extents);
    const near = this.nav
      .withShafts(extents)
      .map(({ rect, ...heights }) => ({ rect: grow(cover(rect), INFLUENCE), ...heights }));
    const isNear = (point: Point): boolean =>
      near.some(
        ({ rect, bottom, top }) =>
          contains(rect, ...planOf(point)) && point[2] >= bottom - HEADROOM && point[2] <= top + HEADROOM,
      );
    for (const agent of this.world.agents) {
      const here = isNear(agent.at);
      if (here) this.refoot(agent);
      const { trip } = agent;
      if (trip?.due === null && (here || trip.ahead.some(isNear)))
        requestRoute(this.world.step, agent, trip.goal, LEAD_IN);
    }
  }

  /** Stands an agent on the new ground, or beside it if it no longer fits there. */
  private refoot(agent: Agent): void {
    const network = this.networkOf(agent);
    const own = network.nodeAt(agent.at);
    const fits = own >= 0 && network.moves.canStand(own);
    const node = fits ? own : this.footingNear(agent, network);
    if (node < 0) return;
    const [x, y] = agent.at;
    agent.at = network.graph.pointOf(node);
    if (agent.at[0] === x && agent.at[1] === y) return;
    Object.assign(agent, { task: null, trip: null, worked: 0 });
  }

  /** Main ground if it is about as near as any, so that a shove does not strand anyone. */
  private footingNear(agent: Agent, network: Network): number {
    const { graph, regions } = network;
    const at = planOf(agent.at);
    const isLevel = (node: number): boolean =>
      Math.abs(graph.pointOf(node)[2] - agent.at[2]) < DECK_CLEARANCE;
    const isMain = (node: number): boolean => regions.regionOf(node) === regions.main;
    const aside = usesDecks(network.body)
      ? nearestStand(network, at, (node) => isLevel(node) && isMain(node), INFLUENCE)
      : -1;
    if (aside >= 0) return aside;
    const nearest = nearestStand(network, at);
    if (nearest < 0) return nearest;
    const around = grow(this.footprintOf(agent, graph.pointOf(nearest)), INFLUENCE + 1);
    const inReach = (node: number): boolean => contains(around, ...planOf(graph.pointOf(node)));
    const main = nearestStand(network, at, isMain);
    return inReach(main) ? main : nearest;
  }
}
