import { cellOf, type Plan } from '../../core/geometry/plane.ts';
import { planAt } from '../features/plans/picking.ts';
import type { Hand } from '../play/hand.ts';
import type { Inspection } from '../play/inspection.ts';
import type { OpenGame } from '../play/open-game.ts';
import { pick } from '../play/selection.ts';
import type { Tool } from '../tool.ts';
import { isDrawing } from '../tool.ts';

type Viewed = OpenGame & { readonly showsWalls: boolean };

/** Decides what a click or a tap on the map means: a place for the probe, a selection, or a press of the tool. */
export class Pointer {
  /** Whether the last pointer was a finger. */
  touch = false;
  private readonly game: Viewed;
  private readonly hand: Hand;
  private readonly inspection: Inspection;

  constructor(game: Viewed, hand: Hand, inspection: Inspection) {
    this.game = game;
    this.hand = hand;
    this.inspection = inspection;
  }

  /** `slack` is the pointer's size in metres. */
  tap(at: Plan, slack: number): void {
    const { game, hand, inspection } = this;
    if (inspection.probe) {
      inspection.probe.point(at, game.decks.heightAt(at));
      inspection.consult(undefined);
    } else if (hand.tool) {
      this.press(hand.tool, at);
    } else {
      // A second tap on a machine selects the ramp or the like that it stands on, but not bare ground.
      const under = pick(game.decks, at, slack, inspection.selection);
      const picked = typeof under === 'number' ? under : pick(game.decks, at, slack);
      // A second tap on a pit or a tip selects the ground under it. In the Walls view, so does the first.
      const isThrough = picked === inspection.selection || game.showsWalls;
      const selection = isThrough && picked === planAt(game.mine, at)?.id && picked ? cellOf(at) : picked;
      inspection.selectAt(selection, at, slack);
      if (selection !== undefined && this.touch) game.emit({ kind: 'selected', at });
    }
  }

  private press(tool: Tool, at: Plan): void {
    const { game, hand, inspection } = this;
    const waits =
      this.touch ||
      tool.collects === true ||
      (tool.stretch !== undefined && !isDrawing(tool)) ||
      tool.field !== undefined;
    hand.point(at, waits);
    const probe = hand.ghost && tool.probeFor?.(game.mine, hand.ghost);
    if (probe) {
      hand.use(undefined, { probe });
      inspection.consult(probe.question(game.mine));
    } else hand.release(!waits);
  }
}
