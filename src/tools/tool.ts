import { attempt, Refusal } from '../core/base/refusal.ts';
import { capitalised } from '../core/base/wording.ts';
import { afford, type Order, planFor, type Quote, type Result } from '../core/commands/order.ts';
import type { Params } from '../core/commands/params.ts';
import type { Conveyor } from '../core/decks/conveyors.ts';
import type { Port } from '../core/decks/ports.ts';
import type { Mark } from '../core/doctor/overlay.ts';
import type { Plan, Rect } from '../core/geometry/plane.ts';
import type { Design } from '../core/saves/surface.ts';
import type { Mine } from '../core/sim/mine.ts';
import type { Piece, RampShape } from '../core/state/world.ts';
import type { RampLine } from '../core/terrain/ramp-path.ts';
import type { Section } from './features/plans/section.ts';
import type { Probe } from './features/routes/probe.ts';

/** The ground that a pit or a tip will be, and its road. */
export interface PlanPicture {
  design: Design;
  road: RampShape | null;
  isHeap: boolean;
}

/** A part of a ghost that can be dragged. */
export interface Handle {
  kind: 'corner' | 'side' | 'whole' | 'mouth' | 'stop' | 'add';
  at: Plan;
  /** Set on the one that the tool's settings act on. */
  isChosen?: boolean;
  label?: string;
  /** Puts it so many whole metres from where it was in this ghost. */
  drag(by: Plan): void;
  /** What a tap on it does, if anything. */
  press?(): void;
}

/** A port that is shown: one that is `free` to be joined, a ghost's `own`, or one that is `joined` or just `missed`. */
export interface PortMark {
  port: Port;
  state: 'free' | 'own' | 'joined' | 'missed';
}

/** What a ghost draws inside its outline. */
export type Shape =
  | { kind: 'pattern'; holes: readonly Plan[] }
  | { kind: 'ramp'; path: readonly Plan[]; rects: readonly Rect[] }
  | { kind: 'building'; pieces: readonly Piece[] }
  /** Pieces that are there already, and would be changed. */
  | { kind: 'chosen'; pieces: readonly Piece[] }
  | { kind: 'outline'; corners: readonly Plan[] }
  | { kind: 'plan'; corners: readonly Plan[]; picture?: PlanPicture }
  /** A belt or a chute through some places, which is only a line until it has been planned. */
  | { kind: 'conveyor'; line: readonly Plan[]; conveyor?: Conveyor; profile?: Profile }
  | { kind: 'plot' | 'oval' };

/** Millimetres, at each metre along a road. */
export interface Profile {
  ground: readonly number[];
  road: readonly number[];
}

export interface Look {
  rect: Rect;
  shape: Shape;
  /** Its size and yield, in a few words. */
  detail: string;
  facts?: string[];
  /** What the player may not have reckoned with, besides the order's own warnings. */
  caution?: string;
  profile?: Profile;
  figures?: [label: string, value: string][];
  section?: Section;
  handles?: Handle[];
  ports?: PortMark[];
  /** Crests that would still give way. */
  failing?: readonly Plan[];
  /** Set if it is less than was asked for: why, and what it is instead, in a word or two. */
  shortfall?: { message: string; instead: string };
}

/** An order that has been planned but not given. A refusal coded `unfinished` is a prompt, not a fault. */
export interface Ghost extends Look {
  order: Order;
  args: Record<string, unknown>;
  outcome: Quote | Refusal;
  /** Set while the tool is still changing it, so that it is not yet what the player asked for. */
  isUnsettled?: boolean;
  /** Roads on offer in place of this one. */
  others?: { line: RampLine; cost: number }[];
}

export interface Choice {
  label: string;
  pressed?: boolean;
  choose(): void;
}

export interface Stepper {
  label: string;
  value: string;
  /** What it is for, where its label does not say. */
  about?: string;
  step(by: 1 | -1): void;
}

/** The state of one way of giving orders. It knows places in metres, and nothing of pointers or pixels. */
export interface Tool {
  readonly id: string;
  readonly title: string;
  readonly hints: { mouse: string; touch: string };
  /** Puts the ghost at a place. */
  point(mine: Mine, at: Plan): void;
  /** Set if each `point` adds to the ghost, so that it must not follow the mouse. */
  readonly collects?: boolean;
  /** For one that collects: shows what a press at a place would add. */
  hover?(mine: Mine, at: Plan): void;
  /** Present if a mouse drag shapes the ghost. Such a ghost waits to be confirmed; any other is placed by a click. */
  stretch?(mine: Mine, from: Plan, to: Plan): void;
  /** Set if it works on decks: a finger then draws with it as a mouse does, and it shows its settings from the start. */
  readonly onDecks?: boolean;
  /** Set if it joins things on several decks, so that taking it up hides none of them. */
  readonly spansDecks?: boolean;
  /** Set if a finger draws with it too, though it does not work on decks. */
  readonly draws?: boolean;
  /** Present if a finger draws only from some places, and moves the map from any other. */
  drawsFrom?(mine: Mine, at: Plan): boolean;
  /** Set if its ghost is shaped by handles, and so needs no buttons to nudge it. */
  readonly hasHandles?: boolean;
  /** Set while it is changing its ghost by itself. */
  readonly isShaping?: boolean;
  /** What it shows besides its ghost. */
  marks?(mine: Mine): Mark[];
  /** The ports that its ghost could be joined to. */
  ports?(mine: Mine): PortMark[];
  /** At the end of a tap or a drag: the tool to go on with, if this one only chooses. */
  handOver?(mine: Mine): Tool | undefined;
  /** Once its order has been given: the tool to go on with, if any. */
  after?(reply: Result): Tool | undefined;
  /** When it leaves the hand. */
  putDown?(mine: Mine): void;
  /** After a press: the route to put before the doctor, if its ghost is refused for want of one. */
  probeFor?(mine: Mine, ghost: Ghost): Probe | undefined;
  /** Text that the order needs. */
  readonly field?: { label: string; value: string };
  /** Moves the ghost by one unit of its own grid. */
  nudge(by: Plan): void;
  rotate?(mine: Mine): void;
  readonly undo?: () => void;
  /** A frame's share of any long planning. Returns true if the ghost has changed. */
  workSlice?(): boolean;
  choices?(mine: Mine): Choice[];
  /** The kinds of outline that it can draw. */
  forms?(): Choice[];
  /** A change that would give what was asked for, where its ghost falls short of that. */
  remedy?(): Choice | undefined;
  steppers?(mine: Mine): Stepper[];
  /** Undefined until the tool has been pointed somewhere. */
  ghost(mine: Mine): Ghost | undefined;
}

/** Plans an order for a ghost; `look` gets the quote, or nothing if it was refused. */
export function ghostOf<P extends Params, Q extends Quote>(
  mine: Mine,
  order: Order<P, Q>,
  args: Record<string, unknown>,
  look: (planned?: Q) => Look,
): Ghost {
  // What is only too dear is still drawn in full, so that it can be trimmed.
  const planned = attempt(() => planFor(mine, order, args));
  const outcome = planned instanceof Refusal ? planned : attempt(() => afford(mine, planned));
  return {
    order: order as unknown as Order,
    args,
    outcome,
    ...look(planned instanceof Refusal ? undefined : planned),
  };
}

/** Why a ghost is refused, unless that is only a prompt to go on. */
export function faultOf({ outcome }: Ghost): Refusal | undefined {
  return outcome instanceof Refusal && outcome.code !== 'unfinished' ? outcome : undefined;
}

/** Whether a drag draws with it, by mouse or by finger. */
export function isDrawing(tool?: Tool): boolean {
  return Boolean(tool?.onDecks || tool?.draws);
}

/** Whether what a mouse has drawn with it needs no confirming. */
export function isGivenAtOnce(tool?: Tool): boolean {
  return isDrawing(tool) && !tool?.field && !tool?.hasHandles;
}

/** A button for each of some words. */
export function choicesAmong<T extends string>(
  words: readonly T[],
  chosen: T,
  choose: (word: T) => void,
): Choice[] {
  return words.map((word) => ({
    label: capitalised(word),
    pressed: word === chosen,
    choose: () => choose(word),
  }));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** A button for each entry of a table, by its name. */
export function choicesOf(
  table: Record<string, { name: string }>,
  chosen: string,
  set: (id: string) => void,
): Choice[] {
  return Object.entries(table).map(([id, { name }]) => ({
    label: name,
    pressed: id === chosen,
    choose: () => set(id),
  }));
}
