import type { Call } from '../../../core/commands/order.ts';
import type { Entry, Rule } from '../../../core/state/story.ts';
import type { OpenGame } from '../../play/open-game.ts';

/** A rule that is being made or changed. A new one has no name. */
export interface RuleDraft extends Omit<Rule, 'name' | 'do'> {
  name?: string;
  calls: Call[];
}

/** What the Events panel keeps while it is out of the way, as when the designer is pointing at the map. */
export class RuleEditor {
  draft?: RuleDraft;
  /** The timeline of the last play-test. */
  lastRun: readonly Entry[] = [];

  constructor(game: OpenGame) {
    game.listen((event) => {
      if (event.kind === 'opened') Object.assign(this, { draft: undefined, lastRun: [] });
      if (event.kind === 'leaving' && !game.isEditing) this.lastRun = game.mine.world.story.timeline;
      if (event.kind === 'opened' || (event.kind === 'remade' && !game.isEditing)) game.capture = undefined;
    });
  }
}
