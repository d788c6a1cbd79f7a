import { Refusal } from '../base/refusal.ts';
import type { Mine } from '../sim/mine.ts';
import { type Allowance, allows, canBeWon } from '../state/brief.ts';
import { isFullMining, type World } from '../state/world.ts';

export const TOOL_NAMES: Record<Allowance, string> = {
  drill: 'Drilling',
  ramp: 'Ramps',
  crusher: 'Crushers',
  dump: 'Dumps',
  build: 'The camp',
  crew: 'Hiring',
  claim: 'Land',
  pit: 'Pit plans',
  bolt: 'Bolts',
  plant: 'Belts and plant',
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

/**
 * What an order needs before it is taken: nothing, a tool that the level must allow, or that the game takes a designer's orders.
 * One that needs `any_mode` is taken in a trial too.
 */
export type Permission = 'nothing' | 'any_mode' | 'editing' | Allowance;

/** Refuses what the mode, or the level, does not allow. */
export function checkPermission({ world }: Mine, name: string, needs: Permission): void {
  const { mode } = world.options;
  if (needs === 'any_mode') return;
  if (needs === 'editing' && !allowsEditing(world))
    throw new Refusal(
      'editing_refused',
      `${name} is an editing command, and this is ${mode === 'campaign' ? 'campaign play' : 'a career'}.`,
    );
  if (mode === 'trial')
    throw new Refusal(
      'in_trial',
      'This is only a trial, and nothing in it is kept. Edit goes back to the level.',
    );
  if (mode === 'edit' || needs === 'nothing' || needs === 'editing' || allows(world.brief, needs)) return;
  throw new Refusal('not_allowed', `This level does without ${TOOL_NAMES[needs].toLowerCase()}.`);
}

/** Refuses what only the full mining rules have. `what` begins the sentence. */
export function requireFullMining({ world }: Mine, what: string): void {
  if (!isFullMining(world))
    throw new Refusal(
      'not_allowed',
      `${what} belongs to the full mining rules, and this site has the simple ones.`,
    );
}
