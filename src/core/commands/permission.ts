import { Refusal } from '../base/refusal.ts';
import type { Mine } from '../sim/mine.ts';
import { canBeWon, type ToolId } from '../state/brief.ts';
import type { World } from '../state/world.ts';

export const TOOL_NAMES: Record<ToolId, string> = {
  drill: 'Drilling',
  ramp: 'Ramps',
  crusher: 'Crushers',
  dump: 'Dumps',
  build: 'The camp',
  crew: 'Hiring',
  claim: 'Land',
};

/** The orders that come under each tool. Any other is always allowed. */
const ORDERS_OF: Partial<Record<ToolId, readonly string[]>> = {
  drill: ['drill'],
  ramp: ['build_ramp', 'ramp', 'resume_ramp', 'widen_ramp', 'regrade_ramp', 'backfill_ramp'],
  build: [
    'floor',
    'wall',
    'door',
    'room',
    'stairs',
    'deck_ramp',
    'lift',
    'place',
    'move',
    'upgrade',
    'demolish',
  ],
  crew: ['hire', 'buy', 'refit', 'train', 'sell', 'dismiss'],
  claim: ['claim'],
};

/** Whether a designer's orders are taken. */
export function allowsEditing({ options }: World): boolean {
  return options.mode !== 'campaign' && !options.career;
}

/** Whether a designer's order may be offered as a fix: in the editor, and on a site where there is nothing to win or pay for. */
export function isWorkbench(world: World): boolean {
  const { options, brief } = world;
  if (options.mode === 'edit' || options.mode === 'trial') return true;
  return allowsEditing(world) && !options.economy && !canBeWon(brief);
}

/** Refuses what the mode, or the level, does not allow. */
export function checkPermission(
  { world, content }: Mine,
  order: { name: string; isEditing?: boolean },
  args: Record<string, unknown>,
): void {
  const { mode } = world.options;
  if (order.isEditing && !allowsEditing(world))
    throw new Refusal(
      'editing_refused',
      `${order.name} is an editing command, and this is ${mode === 'campaign' ? 'campaign play' : 'a career'}.`,
    );
  if (mode === 'trial' && !['drop', 'send', 'edit', 'play'].includes(order.name))
    throw new Refusal(
      'in_trial',
      'This is only a trial, and nothing in it is kept. Edit goes back to the level.',
    );
  if (mode === 'edit') return;
  const takes = order.name === 'place' && content.blueprints[String(args.kind).toLowerCase()]?.takes;
  const tool = takes
    ? takes === 'ore'
      ? 'crusher'
      : 'dump'
    : (Object.keys(ORDERS_OF) as ToolId[]).find((id) => ORDERS_OF[id]?.includes(order.name));
  if (tool && !world.brief.tools.includes(tool))
    throw new Refusal('not_allowed', `This level does without ${TOOL_NAMES[tool].toLowerCase()}.`);
}
