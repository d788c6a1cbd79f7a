import { contains } from '../geometry/plane.ts';
import type { Content } from '../state/content.ts';
import { byName, type Rule, type Trigger, type Watch } from '../state/story.ts';
import type { Agent, World } from '../state/world.ts';
import { rectOf } from './ground.ts';
import { countBuilt } from './things.ts';

// What a rule notes as it begins, so that it does not go off for those already in its area, or for what is already built.

/** The count of a trigger that starts from when its rule does; 0 for any other. */
export function tallyOf(world: World, content: Content, when: Trigger): number {
  if (when.kind === 'built') return countBuilt(world, content, when.thing);
  return when.kind === 'slips' ? world.walls.slips : 0;
}

/** An agent is where its middle is. */
export function agentsIn({ brief, agents }: World, area: string): Agent[] {
  const found = byName(brief.areas, area);
  const rect = found && rectOf(found.box);
  return rect ? agents.filter(({ at }) => contains(rect, at[0] / 1000, at[1] / 1000)) : [];
}

export function newWatch(world: World, content: Content, { name, when }: Rule): Watch {
  return {
    rule: name,
    before: tallyOf(world, content, when),
    seen: 0,
    inside: when.kind === 'enters' ? agentsIn(world, when.area).map(({ id }) => id) : [],
    turns: [],
    tried: 0,
    fired: 0,
    stopped: false,
  };
}
