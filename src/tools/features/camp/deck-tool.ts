import type { Order, Quote } from '../../../core/commands/order.ts';
import type { Params } from '../../../core/commands/params.ts';
import {
  cellOf,
  heading,
  type Plan,
  type Rect,
  TURNS,
  type Turn,
  toMetres,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt } from '../../../core/state/terrain.ts';
import { THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';
import { clamp, type Ghost, ghostOf, type Look, type Stepper, type Tool } from '../../tool.ts';
import { wallNear } from '../ramps/wall-finder.ts';
import type { DeckView } from './deck-view.ts';

export function snap(metres: number): number {
  return Math.round(2 * metres) / 2 + 0;
}

/** A rect of some size on the 0.5 m grid, as near as can be to centred on a place. */
export function centred([x, y]: Plan, [width, depth]: Plan): Rect {
  const [x0, y0] = [snap(x - width / 2), snap(y - depth / 2)];
  return { x0, y0, x1: x0 + width, y1: y0 + depth };
}

/** A pit wall, as something that climbs it sees it. */
export interface Face {
  up: Turn;
  /** Metres, between the decks nearest to its foot and its rim. */
  rise: number;
  /** The middle of something this long that stands against it. */
  centreFor(length: number): Plan;
}

/** The pit wall near a place, unless a deck is chosen or something is built there. */
export function faceNear(decks: DeckView, at: Plan): Face | undefined {
  const wall = decks.level === undefined && !decks.pieceAt(at) && wallNear(decks.mine, cellOf(at));
  if (!wall) return undefined;
  const { rim, down } = wall;
  const [top, foot] = [0, 1].map((out) =>
    snap(toMetres(heightAt(decks.mine.world.terrain, rim[0] + out * down[0], rim[1] + out * down[1]))),
  );
  const along = (axis: number, length: number): number =>
    down[axis] === 0 ? at[axis] : rim[axis] + 0.5 + (down[axis] * (1 + length)) / 2;
  return {
    up: TURNS.find((turn) => heading(turn).every((step, axis) => step === -down[axis])) as Turn,
    rise: top - foot,
    centreFor: (length) => [along(0, length), along(1, length)],
  };
}

/** A length that goes up and down by half metres. */
export function halves(
  label: string,
  value: number,
  [least, most]: Plan,
  set: (value: number) => void,
): Stepper {
  return { label, value: `${value} m`, step: (by) => set(clamp(value + by / 2, least, most)) };
}

/** What the tools that work on the chosen deck share. Each stays in hand after it is used. */
export abstract class DeckTool implements Tool {
  abstract readonly id: string;
  abstract readonly title: string;
  abstract readonly hints: Tool['hints'];
  readonly onDecks: boolean = true;
  protected readonly decks: DeckView;
  protected centre?: Plan;
  private readonly planned = new ThrottledMemo<Ghost>(THROTTLE_MS.quote);

  constructor(decks: DeckView) {
    this.decks = decks;
  }

  point(_mine: Mine, at: Plan): void {
    this.centre = at;
  }

  nudge(by: Plan): void {
    this.centre &&= [this.centre[0] + by[0] / 2, this.centre[1] + by[1] / 2];
  }

  after(_reply: Record<string, unknown>): Tool | undefined {
    this.centre = undefined;
    return this;
  }

  ghost(mine: Mine): Ghost | undefined {
    return this.centre && this.ghostAt(mine, this.centre);
  }

  protected abstract ghostAt(mine: Mine, centre: Plan): Ghost | undefined;

  /** A pointer moves many times within one cell, so the last plan is kept for as long as it holds. */
  protected plan<P extends Params, Q extends Quote>(
    order: Order<P, Q>,
    args: Record<string, unknown>,
    look: (planned?: Q) => Look,
  ): Ghost {
    const { game } = this.decks;
    return this.planned.get(game, [order, JSON.stringify(args)], () => ghostOf(game.mine, order, args, look));
  }
}
