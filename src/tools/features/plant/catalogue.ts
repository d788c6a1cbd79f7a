import { attempt, Refusal } from '../../../core/base/refusal.ts';
import { checkPermission } from '../../../core/commands/permission.ts';
import { piecesOf } from '../../../core/decks/blueprints.ts';
import { isPlant } from '../../../core/decks/machines.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Allowance } from '../../../core/state/brief.ts';
import type { Blueprint, Content } from '../../../core/state/content.ts';
import { isFullMining, type Piece } from '../../../core/state/world.ts';

function allows(mine: Mine, tool: Allowance): boolean {
  const refusal = attempt(() => checkPermission(mine, 'place', tool));
  return !(refusal instanceof Refusal && refusal.code === 'not_allowed');
}

export function isPlantBlueprint(content: Content, blueprint: Blueprint): boolean {
  return piecesOf(content, blueprint).some(isPlant);
}

/** Whether a blueprint is listed. One with plant in it is left out where this site cannot use plant. */
export function isOffered(mine: Mine, pieces: readonly Piece[]): boolean {
  return (
    !pieces.some(isPlant) || (isFullMining(mine.world) && allows(mine, 'plant') && allows(mine, 'build'))
  );
}
