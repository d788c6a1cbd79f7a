import { attempt, Refusal } from '../base/refusal.ts';
import type { Call } from '../commands/order.ts';
import { callsOf, planOfCall } from '../features/story/lines.ts';
import { askedOf, placeOfCall } from '../features/story/wording.ts';
import { grow, overlaps } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { type Rule, ruleName } from '../state/story.ts';

/** Why an order will be refused whatever the player has dug or built by then, if that is plain. */
function obstacleTo(mine: Mine, call: Call): string | undefined {
  const { order } = call;
  const place = placeOfCall(call);
  if (
    place &&
    order.name !== 'land' &&
    order.name !== 'claim' &&
    !overlaps(grow(place, 1), mine.world.terrain.box)
  )
    return 'Its place is off the site.';
  const planned = attempt(() => planOfCall(mine, call));
  return planned instanceof Refusal && planned.code === 'not_allowed' ? planned.message : undefined;
}

function doubtAbout(mine: Mine, rule: Rule): string | undefined {
  const { when } = rule;
  if ((when.kind === 'goal' || when.kind === 'contract') && !askedOf(mine, when.kind)[when.amount - 1])
    return `waits for a ${when.kind} that the level does not have.`;
  const obstacle = callsOf(mine.pack, rule)
    .map((call) => obstacleTo(mine, call))
    .find(Boolean);
  return obstacle && `cannot be carried out. ${obstacle}`;
}

/** The rules that look as if they will never fire, or will fail, each in a sentence or two. */
export function doubtfulRules(mine: Mine): string[] {
  return mine.world.brief.rules.flatMap((rule) => {
    const doubt = doubtAbout(mine, rule);
    return doubt ? `${ruleName(rule.name)} ${doubt}` : [];
  });
}
