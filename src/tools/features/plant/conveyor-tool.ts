import { leastFirst } from '../../../core/base/choosing.ts';
import { MAX_CONVEYOR_POINTS } from '../../../core/base/limits.ts';
import { attempt, Refusal } from '../../../core/base/refusal.ts';
import { afford, type Call, type Order } from '../../../core/commands/order.ts';
import { legsOf, pathOf } from '../../../core/decks/conveyors.ts';
import type { Port } from '../../../core/decks/ports.ts';
import { belt, type ConveyorQuote, chute } from '../../../core/features/plant/orders.ts';
import {
  grow,
  inMetres,
  type Plan,
  type Point,
  planOf,
  rectAt,
  squaredDistance,
  toMetres,
  union,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { ConveyorId } from '../../../core/state/plant.ts';
import { Memo } from '../../play/memo.ts';
import type { Choice, Ghost, Handle, Look, PortMark, Stepper, Tool } from '../../tool.ts';
import { snap } from '../camp/deck-tool.ts';
import type { DeckView } from '../camp/deck-view.ts';
import { plus } from '../plans/sketch.ts';
import { Planner } from './planner.ts';
import { type End, endFor, freePorts, isSamePort, portAt, reachOf } from './ports.ts';
import { factsOf, profileOf } from './side-view.ts';
import { endAt, heightNear, legNear, type Stop, spotOf, stopOn, tailFor, turnAt, turnsOf } from './stops.ts';

const ORDERS = { belt, chute } as unknown as Record<ConveyorId, Order>;
/** A leg has a handle for a new turn if it is this many times the pointer's reach. */
const ROOMY_LEG = 3;
const FINDING = 'Finding a way…';

/**
 * Lays a belt or a chute between two presses, or along a drag. A belt finds its own way until one of its turns is changed; from then on it
 * keeps to the player's turns, and finds only the heights that they have not set.
 */
export class ConveyorTool implements Tool {
  readonly id: ConveyorId;
  readonly title: string;
  readonly hints: Tool['hints'];
  readonly onDecks = true;
  readonly spansDecks = true;
  readonly hasHandles = true;
  readonly collects = true;
  private readonly decks: DeckView;
  private readonly planner: Planner<ConveyorQuote>;
  private readonly sideViews = new Memo<Pick<Look, 'facts' | 'profile'>>();
  /** The end that has been given, while the other has not. */
  private first?: Stop;
  /** From tail to head. With `first`, they are only where the mouse is. */
  private stops: Stop[] = [];
  private finds = false;
  /** The stop that a tap, a nudge and the height act on, by its place in `line`. */
  private chosen: number | 'head' = 'head';
  /** The path as it was last planned, if the stops have not changed since. */
  private path?: Point[];

  /** It may begin at a port. */
  constructor(decks: DeckView, style: ConveyorId, from?: Port) {
    const { name } = decks.mine.content.plant.conveyors[style];
    const inlet = style === 'belt' ? 'a blue inlet or a tip' : 'a blue inlet below it';
    this.id = style;
    this.title = name;
    this.decks = decks;
    this.planner = new Planner(decks.game);
    this.first = from && stopOn(from);
    this.hints = {
      mouse: `Drag from a yellow outlet to ${inlet}, or click one and then the other.`,
      touch: `Drag from a yellow outlet to ${inlet}, or tap one and then the other.`,
    };
  }

  get undo(): (() => void) | undefined {
    const { line, index } = this;
    if (this.first || index <= 0 || index >= line.length - 1) return undefined;
    return () => this.reshape(line.toSpliced(index, 1), index - 1);
  }

  /** The stops, with the turns that were found. */
  private get line(): Stop[] {
    const { stops, path, finds } = this;
    return finds && path ? [stops[0], ...turnsOf(path), stops[1]] : stops;
  }

  private get index(): number {
    const last = this.line.length - 1;
    return this.chosen === 'head' ? last : Math.min(last, this.chosen);
  }

  point(_mine: Mine, at: Plan): void {
    if (this.first) this.span(this.first, at, false);
    else if (this.stops.length === 0) this.first = endAt(this.decks, at);
    else this.amend(at);
  }

  hover(_mine: Mine, at: Plan): void {
    if (this.first) this.span(this.first, at, true);
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    this.span(endAt(this.decks, from), to, false);
  }

  drawsFrom(_mine: Mine, at: Plan): boolean {
    return portAt(this.decks, at) !== undefined;
  }

  nudge(by: Plan): void {
    const { line, index } = this;
    if (this.first || index < 0) return;
    this.replace(line, index, { at: plus(line[index].at, [by[0] / 2, by[1] / 2]), z: line[index].z });
  }

  workSlice(): boolean {
    return this.planner.workSlice();
  }

  after(): Tool {
    return new ConveyorTool(this.decks, this.id);
  }

  ports(): PortMark[] {
    const { first, stops } = this;
    const taken = (stops.length > 0 ? stops : [first]).flatMap((stop) => stop?.port ?? []);
    return freePorts(this.decks).flatMap((port): PortMark[] => {
      if (taken.some((each) => isSamePort(each, port))) return [{ port, state: 'joined' }];
      return first && endFor(port) === this.endOf(first) ? [] : [{ port, state: 'free' }];
    });
  }

  choices(): Choice[] {
    const { line, index, stops, undo } = this;
    if (this.first || index < 0) return [];
    const offers: (Choice | false)[] = [
      undo !== undefined && { label: 'Remove turn', choose: undo },
      line[index].z !== undefined && {
        label: 'Any height',
        choose: () => this.replace(line, index, { ...line[index], z: undefined }),
      },
      this.id === 'belt' &&
        !this.finds && { label: 'Find a way', choose: () => this.between(stops[0], stops[stops.length - 1]) },
      { label: 'Start again', choose: () => Object.assign(this, { stops: [], path: undefined }) },
    ];
    return offers.filter((offer) => offer !== false);
  }

  steppers(): Stepper[] {
    const { line, index } = this;
    if (this.first || index < 0) return [];
    const height = this.heightOf(line[index]);
    return [
      {
        label: `${index === 0 ? 'Tail' : index === line.length - 1 ? 'Head' : 'Turn'} height`,
        value: `${Math.round(10 * height) / 10} m`,
        step: (by) => this.replace(line, index, { ...line[index], z: snap(height + by / 2) }),
      },
    ];
  }

  ghost(mine: Mine): Ghost | undefined {
    const { first, stops } = this;
    const order = ORDERS[this.id];
    if (stops.length === 0) return first && this.prompt(order, first);
    const call: Call = {
      order,
      args: { path: stops.map((stop) => spotOf(mine, stop)), ...(this.finds && { find: true }) },
    };
    const planned = this.planner.outcomeOf(call) ?? new Refusal('unfinished', FINDING);
    const quote = planned instanceof Refusal ? undefined : planned;
    const path = quote && pathOf(quote.conveyor);
    this.path = path;
    const places = this.places();
    const { facts, profile } = this.sideViews.get([quote], () => {
      const side = path && profileOf(mine, path);
      return { profile: side, facts: path && factsOf(path, side) };
    });
    return {
      order,
      // What was found is given as it is drawn, and is not looked for again.
      args: path && path.length <= MAX_CONVEYOR_POINTS ? { path: path.map(inMetres) } : call.args,
      outcome: quote ? attempt(() => afford(mine, quote)) : planned,
      rect: grow(places.map((at) => rectAt(at, 0)).reduce(union), 0.5),
      shape: { kind: 'conveyor', line: places, conveyor: quote?.conveyor, profile },
      detail: quote?.result ?? '',
      facts,
      handles: first ? undefined : this.handlesAt(places),
    };
  }

  private prompt(order: Order, { at, port }: Stop): Ghost {
    const wanted =
      port?.is === 'in'
        ? 'where it starts: a yellow outlet'
        : 'where it ends: a blue inlet, a tip or open ground';
    return {
      order,
      args: { path: [at] },
      outcome: new Refusal('unfinished', `Now choose ${wanted}.`),
      rect: grow(rectAt(at, 0), 0.5),
      shape: { kind: 'conveyor', line: [at] },
      detail: '',
    };
  }

  /** Where each stop is drawn. The order may have moved an end, as to the edge of a tip. */
  private places(): Plan[] {
    const { line, path } = this;
    const places = line.map(({ at }) => at);
    return path ? [planOf(path[0]), ...places.slice(1, -1), planOf(path[path.length - 1])] : places;
  }

  private handlesAt(places: readonly Plan[]): Handle[] {
    const { line, index } = this;
    const stops = places.map(
      (at, n): Handle => ({
        kind: 'stop',
        at,
        isChosen: n === index,
        label: `${this.heightOf(line[n]).toFixed(1)} m`,
        drag: (by) => this.move(line, n, plus(at, by)),
        press: () => this.choose(line, n),
      }),
    );
    const least = (ROOMY_LEG * reachOf(this.decks)) ** 2;
    const middles = legsOf(places).flatMap(([a, b], n): Handle[] => {
      const at: Plan = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
      const drag = (by: Plan): void => this.reshape(line.toSpliced(n + 1, 0, turnAt(plus(at, by))), n + 1);
      return squaredDistance(a, b) < least ? [] : [{ kind: 'add', at, drag, press: () => drag([0, 0]) }];
    });
    return [...stops, ...middles];
  }

  /** Metres. */
  private heightOf({ at, z, port }: Stop): number {
    const { path, decks } = this;
    return z ?? (path ? heightNear(path, at) : toMetres(port?.at[2] ?? decks.heightAt(at)));
  }

  private endOf({ port }: Stop): End {
    return port ? endFor(port) : 'tail';
  }

  /** From an end that has been given, to a place. */
  private span(first: Stop, to: Plan, isTrial: boolean): void {
    const isTail = this.endOf(first) === 'tail';
    const other = endAt(this.decks, to, isTail ? 'head' : 'tail');
    const isApart = other.port !== undefined || squaredDistance(first.at, other.at) >= 1;
    this.between(...((isTail ? [first, other] : [other, first]) as [Stop, Stop]));
    this.first = isTrial || !isApart ? first : undefined;
    if (!isApart) this.stops = [];
  }

  private between(tail: Stop, head: Stop): void {
    const stops = [tailFor(this.decks, tail, head), head];
    Object.assign(this, { stops, finds: this.id === 'belt', chosen: 'head', path: undefined });
  }

  /** A press chooses a stop, takes an end to a port, adds a turn on the line, or else moves the chosen stop. */
  private amend(at: Plan): void {
    const { line, index, decks } = this;
    const places = this.places();
    const miss = (n: number): number => Math.sqrt(squaredDistance(places[n], at));
    const [nearest] = leastFirst([...places.keys()], miss);
    const port = portAt(decks, at);
    const leg = legNear(places, at, reachOf(decks) / 2);
    if (miss(nearest) <= reachOf(decks) / 2) this.choose(line, nearest);
    else if (port) this.replace(line, endFor(port) === 'tail' ? 0 : line.length - 1, stopOn(port));
    else if (leg >= 0) this.reshape(line.toSpliced(leg + 1, 0, turnAt(at)), leg + 1);
    else this.move(line, index, at);
  }

  private choose(line: readonly Stop[], n: number): void {
    this.chosen = n === line.length - 1 ? 'head' : n;
  }

  private move(line: readonly Stop[], n: number, to: Plan): void {
    const end = n === 0 ? 'tail' : n === line.length - 1 ? 'head' : undefined;
    this.replace(line, n, end ? endAt(this.decks, to, end) : { ...turnAt(to), z: line[n].z });
  }

  /** A belt that is finding its way goes on doing so if only an end is changed. */
  private replace(line: readonly Stop[], n: number, stop: Stop): void {
    const changed = line.with(n, stop);
    if (this.finds && (n === 0 || n === line.length - 1)) this.between(changed[0], changed[line.length - 1]);
    else this.reshape(changed, n);
    this.choose(line, n);
  }

  private reshape(stops: Stop[], chosen: number): void {
    Object.assign(this, { stops, finds: false, path: undefined });
    this.choose(stops, chosen);
  }
}
