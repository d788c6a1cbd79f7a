import { attempt, Refusal } from '../../base/refusal.ts';
import { quoted } from '../../base/wording.ts';
import { thingsIn } from '../../levels/things.ts';
import type { Pack } from '../../sim/mine.ts';
import type { Fault } from '../../sim/rulebook.ts';
import type { Brief } from '../../state/brief.ts';
import { byName, type Rule, ruleName, type Trigger } from '../../state/story.ts';
import type { World } from '../../state/world.ts';
import { callOf } from './lines.ts';

type Script = Pick<Brief, 'areas' | 'rules'>;

/** The rules that wait for one another in a ring with this one, if any do. */
function ringFrom(rules: readonly Rule[], first: Rule): Rule[] | undefined {
  const ring = [first];
  for (let { when } = first; when.kind === 'after'; ) {
    const leader = byName(rules, when.rule);
    if (leader === first) return ring;
    if (!leader || ring.includes(leader)) break;
    ring.push(leader);
    when = leader.when;
  }
  return undefined;
}

export function happensOnce(when: Trigger): boolean {
  return when.kind === 'goal' || when.kind === 'contract' || (when.kind === 'time' && when.amount === 0);
}

/** Refuses a rule that could never be carried out, whatever happens on the site. */
export function checkRule(pack: Pack, { areas, rules }: Script, rule: Rule): void {
  const { when, times } = rule;
  if (when.kind === 'enters' && !byName(areas, when.area))
    throw new Refusal('not_found', `There is no area ${quoted(when.area)}.`);
  if (when.kind === 'after' && !byName(rules, when.rule))
    throw new Refusal('not_found', `There is no rule ${quoted(when.rule)} to come after.`);
  if (when.kind === 'built' && !thingsIn(pack.content).has(when.thing))
    throw new Refusal('not_found', `There is no ${quoted(when.thing)} to build.`);
  const ring = ringFrom(rules, rule)?.map(({ name }) => ruleName(name));
  if (ring) throw new Refusal('rule_loop', `That is a loop: ${[...ring, ring[0]].join(' comes after ')}.`);
  if (happensOnce(when) && times !== 1)
    throw new Refusal('bad_rule', 'That happens only once, so the rule cannot repeat.');
  for (const line of rule.do) callOf(pack, line);
}

/** The first area or rule in a file that no editor could have made. */
export function storyFault(pack: Pack, { brief }: World): Fault | undefined {
  for (const list of ['areas', 'rules'] as const) {
    const n = brief[list].findIndex((each) => byName<{ name: string }>(brief[list], each.name) !== each);
    if (n >= 0) return { path: ['brief', list, n, 'name'], problem: 'another has the same name' };
  }
  const empty = brief.areas.findIndex(
    ({ box: [west, north, east, south] }) => east <= west || south <= north,
  );
  if (empty >= 0) return { path: ['brief', 'areas', empty, 'box'], problem: 'it holds no ground' };
  for (const [n, rule] of brief.rules.entries()) {
    const refusal = attempt(() => checkRule(pack, brief, rule));
    if (refusal instanceof Refusal)
      return { path: ['brief', 'rules', n], problem: refusal.message.replace(/\.$/, '') };
  }
  return undefined;
}
