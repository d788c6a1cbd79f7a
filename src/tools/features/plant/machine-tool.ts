import { attempt, Refusal } from '../../../core/base/refusal.ts';
import type { Call, Order } from '../../../core/commands/order.ts';
import { type Machine, machineAt } from '../../../core/decks/machines.ts';
import { move } from '../../../core/features/camp/alterations.ts';
import type { EditQuote } from '../../../core/features/camp/edit.ts';
import { place } from '../../../core/features/camp/place.ts';
import { levelFor } from '../../../core/features/camp/siting.ts';
import {
  centreOf,
  type Plan,
  TURNS,
  type Turn,
  toMetres,
  turnedBy,
  turnedSize,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';
import { type Ghost, ghostOf, type PortMark, type Tool } from '../../tool.ts';
import { centred, DeckTool } from '../camp/deck-tool.ts';
import type { DeckView } from '../camp/deck-view.ts';
import { type Joins, joinsOf } from './joins.ts';
import { freePorts, reachOf } from './ports.ts';
import { fitNear } from './snapping.ts';

/** Places a machine. Near a free port that it can join, it sets itself against that. */
export class MachineTool extends DeckTool {
  readonly id: string;
  readonly title: string;
  readonly hints: Tool['hints'];
  readonly spansDecks = true;
  rot: Turn = 0;
  /** The machine that is being moved, if one is. */
  protected readonly going?: Machine;
  private readonly machine: string;
  /** Whether it turns and moves to meet a port. Turning it at a port stops the first, and a nudge the second. */
  private snaps = { turns: true, moves: true };
  /** Where it was last shown. */
  private shown?: Machine;
  private readonly ghosts = new ThrottledMemo<Ghost & { ports: PortMark[] }>(THROTTLE_MS.quote);

  constructor(decks: DeckView, machine: string, going?: Machine) {
    super(decks);
    const { name, about } = decks.mine.content.plant.machines[machine];
    this.id = going ? 'move' : machine;
    this.title = going ? `Move ${name.toLowerCase()}` : name;
    this.machine = machine;
    this.going = going;
    this.hints = {
      mouse: `${about} Click to ${going ? 'put it down' : 'build'}; R turns it.`,
      touch: `${about} Tap where it should stand.`,
    };
  }

  override point(mine: Mine, at: Plan): void {
    super.point(mine, at);
    this.snaps.moves = true;
  }

  override nudge(by: Plan): void {
    if (this.centre && this.shown)
      Object.assign(this, { centre: centreOf(this.shown.rect), rot: this.shown.rot });
    this.snaps.moves = false;
    super.nudge(by);
  }

  rotate(): void {
    const shown = this.centre && this.shown;
    this.snaps.turns &&= !shown || !this.snaps.moves || !this.fitAt(this.decks.mine, this.centre as Plan);
    this.rot = turnedBy(shown?.rot ?? this.rot, 90);
  }

  override after(reply: Record<string, unknown>): Tool | undefined {
    this.snaps.turns = true;
    return super.after(reply);
  }

  ports(): PortMark[] {
    return freePorts(this.decks, this.going).map((port) => ({ port, state: 'free' }));
  }

  /** The order that puts it somewhere, on the deck at `z` metres or else on the ground. */
  protected callFor({ rect, rot }: Machine, z?: number): Call {
    return { order: place as unknown as Order, args: { kind: this.machine, at: [rect.x0, rect.y0], rot, z } };
  }

  private looseAt({ content }: Mine, centre: Plan): Machine {
    const { x0, y0 } = centred(centre, turnedSize(content.plant.machines[this.machine].size, this.rot));
    return machineAt(content, this.machine, [x0, y0], this.rot);
  }

  /** Millimetres. */
  private levelOf(mine: Mine, { rect }: Machine): number {
    const going = mine.world.pieces.filter(({ building }) => building === this.going?.building);
    const level = attempt(() => levelFor(mine, rect, this.decks.zAt(centreOf(rect)), going));
    return level instanceof Refusal ? 0 : level;
  }

  private fitAt(mine: Mine, centre: Plan): Machine | undefined {
    const { decks, rot } = this;
    const turns = this.snaps.turns ? TURNS.map((by) => turnedBy(rot, by)) : [rot];
    const free = freePorts(decks, this.going);
    const levelAt = (machine: Machine): number => this.levelOf(mine, machine);
    return fitNear(mine.content, this.looseAt(mine, centre), free, turns, reachOf(decks), levelAt)?.machine;
  }

  protected ghostAt(mine: Mine, centre: Plan): Ghost {
    const machine = (this.snaps.moves && this.fitAt(mine, centre)) || this.looseAt(mine, centre);
    const { order, args } = this.callFor(machine, this.decks.zAt(centreOf(machine.rect)));
    this.shown = machine;
    return this.ghosts.get(this.decks.game, [JSON.stringify(args)], () => {
      let joins!: Joins;
      const ghost = ghostOf(mine, order, args, (planned) => {
        const built = (planned as EditQuote | undefined)?.edit.add.find(({ kind }) => kind === 'machine');
        const z = built?.z ?? this.levelOf(mine, machine);
        joins = joinsOf(mine, { ...machine, z }, this.going);
        const detail = [`at ${toMetres(z)} m`, joins.text].filter(Boolean).join(', ');
        return { rect: machine.rect, shape: { kind: 'building', pieces: [machine] }, detail };
      });
      const { outcome } = ghost;
      const warned =
        outcome instanceof Refusal
          ? outcome
          : { ...outcome, warnings: [...joins.warnings, ...(outcome.warnings ?? [])] };
      return { ...ghost, outcome: warned, ports: joins.ports };
    });
  }
}

/** Carries a machine that was placed by itself, with its slab. */
export class MoveMachineTool extends MachineTool {
  private readonly from: Machine;

  constructor(decks: DeckView, machine: Machine) {
    super(decks, machine.machine, machine);
    this.from = machine;
    this.rot = machine.rot;
  }

  override rotate(): void {
    this.centre ??= centreOf(this.from.rect);
    super.rotate();
  }

  override after(): undefined {}

  protected override callFor({ rect, rot }: Machine, z?: number): Call {
    const { from, decks } = this;
    const hasSlab = decks.mine.world.pieces.some(
      ({ kind, building }) => kind === 'floor' && building === from.building,
    );
    const args = {
      id: from.building,
      at: [rect.x0, rect.y0],
      rot: (rot - from.rot + 360) % 360,
      // With no slab of its own it needs the floor that is showing.
      onto: z ?? (hasSlab ? undefined : Math.round(decks.heightAt(centreOf(rect)) / 500) / 2),
    };
    return { order: move as unknown as Order, args };
  }
}
