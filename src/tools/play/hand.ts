import { leastFirst } from '../../core/base/choosing.ts';
import { type Plan, rectAt, squaredDistance, union } from '../../core/geometry/plane.ts';
import type { Ghost, Handle, Tool } from '../tool.ts';
import type { Inspection, OpenViews } from './inspection.ts';
import type { OpenGame } from './open-game.ts';

/** The tool in hand and its ghost, from the first gesture to the order. */
export class Hand {
  tool?: Tool;
  ghost?: Ghost;
  /** Whether the ghost has been put down to wait for Confirm, and no longer follows the mouse. */
  staged = false;
  private readonly game: OpenGame;
  private readonly inspection: Inspection;

  constructor(game: OpenGame, inspection: Inspection) {
    this.game = game;
    this.inspection = inspection;
    game.beforeUpdate.add(() => {
      this.ghost = this.tool?.ghost(game.mine);
    });
  }

  /** Takes up a tool, or none, and closes whatever was being inspected but for `views`. */
  use(tool: Tool | undefined, views: OpenViews = {}): void {
    const { mine, decks } = this.game;
    if (tool?.onDecks && !tool.spansDecks) decks.lookInside();
    if (tool !== this.tool) this.tool?.putDown?.(mine);
    this.tool = tool;
    this.staged = false;
    this.inspection.showOnly(views);
    this.game.update();
  }

  /** Has the ghost wait for Confirm. */
  stage(): void {
    this.staged = true;
    this.game.update();
    this.settle();
  }

  /** The nearest handle of a ghost that has been put down, if one is within `reach` metres. */
  handleNear(at: Plan, reach: number): Handle | undefined {
    const [nearest] = leastFirst((this.staged && this.ghost?.handles) || [], (handle) =>
      squaredDistance(handle.at, at),
    );
    return nearest && squaredDistance(nearest.at, at) <= reach * reach ? nearest : undefined;
  }

  /** Asks for a ghost that has been put down to be brought into the open, with any handles that it has. */
  settle(): void {
    const { ghost, staged, tool } = this;
    if (!ghost || !staged || tool?.isShaping) return;
    const rect = (ghost.handles ?? []).reduce((all, { at }) => union(all, rectAt(at, 0)), ghost.rect);
    this.game.emit({ kind: 'placed', rect });
  }

  hover(at: Plan): void {
    const { tool, game } = this;
    if (tool?.hover) game.update(() => tool.hover?.(game.mine, at));
    else if (tool && !tool.collects && !this.staged) this.point(at, false);
  }

  point(at: Plan, staged: boolean): void {
    this.staged = staged;
    this.game.update(() => this.tool?.point(this.game.mine, at));
  }

  stretch(from: Plan, to: Plan): void {
    this.staged = true;
    this.game.update(() => this.tool?.stretch?.(this.game.mine, from, to));
  }

  /** The end of a gesture. If it is `final` the order is given, unless it would cut something off: that waits for Confirm. */
  release(final: boolean): void {
    const { tool, ghost } = this;
    const next = tool?.handOver?.(this.game.mine);
    const warns = tool?.onDecks && ghost && 'cost' in ghost.outcome && ghost.outcome.warnings?.length;
    if (next) this.use(next);
    else if (final && warns) this.stage();
    else if (final) this.confirm();
    // A refused ghost goes on following the mouse.
    if (final && !warns) this.staged = false;
  }

  nudge(by: Plan): void {
    this.staged = this.ghost !== undefined;
    this.game.update(() => this.tool?.nudge(by));
  }

  undo(): void {
    this.game.update(() => this.tool?.undo?.());
  }

  rotate(): void {
    this.game.update(() => this.tool?.rotate?.(this.game.mine));
  }

  /** Gives the ghost's order. A refused ghost stays, to be mended. */
  confirm(): void {
    const { ghost } = this;
    if (!ghost || ghost.isUnsettled) return;
    const reply = this.game.give(ghost.order, ghost.args);
    if (reply.ok) this.use(this.tool?.after?.(reply));
  }
}
