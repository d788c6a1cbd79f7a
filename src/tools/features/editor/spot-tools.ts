import { Refusal } from '../../../core/base/refusal.ts';
import type { Order, Result } from '../../../core/commands/order.ts';
import { carryOut } from '../../../core/commands/order.ts';
import { spawn } from '../../../core/features/editor/briefing.ts';
import { drop, edit, send } from '../../../core/features/editor/modes.ts';
import { type Plan, rectAt, toMetres } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Spot } from '../../../core/sim/places.ts';
import { pointAt } from '../../../core/sim/places.ts';
import { bodiesIn } from '../../../core/state/bodies.ts';
import type { BodyId } from '../../../core/state/content.ts';
import { type Choice, type Ghost, ghostOf, type Tool } from '../../tool.ts';
import type { DeckView } from '../camp/deck-view.ts';
import { Probe } from '../routes/probe.ts';

// The editor's tools that work at one place, on whichever deck is showing there.

abstract class SpotTool implements Tool {
  abstract readonly id: string;
  abstract readonly title: string;
  protected body: BodyId = 't1';
  private readonly decks: DeckView;
  private at?: Plan;

  constructor(decks: DeckView) {
    this.decks = decks;
  }

  /** What to click or tap. */
  protected abstract get target(): string;
  protected abstract order(spot: Spot): [Order, Record<string, unknown>];

  get hints(): Tool['hints'] {
    return { mouse: `Click ${this.target}.`, touch: `Tap ${this.target}.` };
  }

  point(_mine: Mine, at: Plan): void {
    this.at = [Math.floor(2 * at[0]) / 2 + 0.25, Math.floor(2 * at[1]) / 2 + 0.25];
  }

  nudge(by: Plan): void {
    this.at &&= [this.at[0] + by[0] / 2, this.at[1] + by[1] / 2];
  }

  ghost(mine: Mine): Ghost | undefined {
    const { at } = this;
    if (!at) return undefined;
    const side = mine.content.rules.bodies[this.body].cells;
    const rect = rectAt([at[0] - side / 2, at[1] - side / 2], side);
    return ghostOf(mine, ...this.order([...at, toMetres(this.decks.heightAt(at))]), () => ({
      rect,
      shape: { kind: 'plot' },
      detail: '',
    }));
  }

  protected again(): Tool {
    this.at = undefined;
    return this;
  }

  protected bodies({ content }: Mine, then = (): void => undefined): Choice[] {
    return bodiesIn(content).map((body) => ({
      label: content.rules.bodies[body].name,
      pressed: body === this.body,
      choose: () => {
        this.body = body;
        then();
      },
    }));
  }
}

export class SpawnTool extends SpotTool {
  readonly id = 'spawn';
  readonly title: string;
  protected readonly target = 'where they start';
  private readonly kind: string;

  constructor(decks: DeckView, kind: string) {
    super(decks);
    const { name, body } = decks.mine.content.crew[kind];
    Object.assign(this, { body });
    this.title = name;
    this.kind = kind;
  }

  after(): Tool {
    return this.again();
  }

  protected order(at: Spot): [Order, Record<string, unknown>] {
    return [spawn, { kind: this.kind, at }];
  }
}

export class ReachGoalTool extends SpotTool {
  readonly id = 'goal';
  readonly title = 'Goal';
  protected readonly target = 'the place to which the player must open a way';
  private readonly list: Order;

  /** `list` is the order that adds it: as a goal, or as a star. */
  constructor(decks: DeckView, list: Order) {
    super(decks);
    this.list = list;
  }

  choices(mine: Mine): Choice[] {
    return this.bodies(mine);
  }

  protected order(reach: Spot): [Order, Record<string, unknown>] {
    return [this.list, { reach, as: this.body }];
  }
}

/** Drops a test mover, and then sends it wherever is chosen. Choosing a body drops another. */
export class TrialTool extends SpotTool {
  readonly id = 'trial';
  readonly title = 'Test';
  /** The one that was dropped last. */
  mover?: number;

  protected get target(): string {
    return this.mover === undefined
      ? 'where to drop a test mover'
      : 'where to send it, or choose a body to drop another';
  }

  choices(mine: Mine): Choice[] {
    return this.bodies(mine, () => Object.assign(this, { mover: undefined }));
  }

  /** A trial lasts for as long as its tool is in hand. */
  putDown(mine: Mine): void {
    if (mine.world.options.mode === 'trial') carryOut(mine, edit, {});
  }

  probeFor(mine: Mine, { outcome, args }: Ghost): Probe | undefined {
    const mover = this.mover === undefined ? undefined : mine.roster.get(this.mover);
    if (!mover || !(outcome instanceof Refusal) || outcome.code === 'no_room') return undefined;
    return Object.assign(new Probe(mine.kindOf(mover).body, mover.at), {
      to: pointAt(mine, args.to as Spot),
    });
  }

  after({ id }: Result): Tool {
    this.mover = (id as number | undefined) ?? this.mover;
    return this.again();
  }

  protected order(spot: Spot): [Order, Record<string, unknown>] {
    return this.mover === undefined
      ? [drop, { as: this.body, at: spot }]
      : [send, { id: this.mover, to: spot }];
  }
}
