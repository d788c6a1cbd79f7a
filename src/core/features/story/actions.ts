import { MAX_SITE } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { tickOf } from '../../base/ticks.ts';
import { dollars } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { MOST_IN_STORY } from '../../state/story.ts';
import { checkText } from '../editor/briefing.ts';

// The orders that exist mainly for a level's rules to give.

export const say = defineOrder({
  name: 'say',
  summary: 'Editing: shows the player a message, and points at a place if one is given.',
  params: { text: param.bare(param.text('TEXT')), at: param.optional(param.place) },
  needs: 'editing',
  plan(_mine, { text: typed, at }) {
    const text = checkText(typed, MOST_IN_STORY.message, 'A message');
    if (!text) throw new Refusal('missing_argument', 'A message needs some words.');
    if (at?.some((metres) => Math.abs(metres) > MAX_SITE))
      throw new Refusal('outside_area', 'No site reaches that place.');
    return { cost: 0, text, at: at ?? null };
  },
  apply(mine, { text, at }) {
    const { story } = mine.world;
    const said = { tick: tickOf(mine.world), text, at };
    story.said = [...story.said, said].slice(-MOST_IN_STORY.messages);
    story.messages++;
    mine.emit({ kind: 'said', said });
    return { message: `Said "${text}"` };
  },
});

/** Dollars. */
const MOST_CASH = 1e12;

export const grant = defineOrder({
  name: 'grant',
  summary:
    'Editing: gives the player cash, or takes it if it is negative. It counts as neither earned nor spent.',
  params: { cash: param.whole(-1e9, 1e9) },
  needs: 'editing',
  plan({ world }, { cash }) {
    if (Math.abs(world.cash + cash) > MOST_CASH)
      throw new Refusal('too_large', `Cash stays within ${dollars(MOST_CASH)}.`);
    return { cost: 0, cash };
  },
  apply({ world }, { cash }) {
    world.cash += cash;
    return { message: `${cash < 0 ? 'Charged' : 'Granted'} ${dollars(Math.abs(cash))}.` };
  },
});
