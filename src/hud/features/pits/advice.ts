import { isRunning } from '../../../core/features/career/run.ts';
import { pilesOnHoles } from '../../../core/features/haulage/buried-holes.ts';
import { awaitsHauling } from '../../../core/features/pits/mining.ts';
import { pitProgress } from '../../../core/features/pits/queries.ts';
import { centreOf, contains } from '../../../core/geometry/plane.ts';
import { takersOf } from '../../../core/jobs/cargo.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { allows } from '../../../core/state/brief.ts';
import type { World } from '../../../core/state/world.ts';
import { percentText } from '../../../tools/features/plans/figures.ts';
import type { Advice } from '../../alerts/advice-text.ts';

// What to do next under the full mining rules, where a pit plan takes the place of drilling and blasting by hand.

/** What a pit that is being mined is going to need, before the want of it holds work up. */
export function adviceOnOutlets(mine: Mine): Advice | undefined {
  const { pits, tips, brief } = mine.world;
  const pit = pits.find(({ state }) => state === 'mining');
  if (!pit) return undefined;
  const at = pit.road.path[0];
  if (takersOf(mine, 'ore').length === 0 && brief.tools.includes('crusher'))
    return {
      text: `${allows(brief, 'plant') ? 'Open Plant, and place' : 'Place'} a crusher near the top of the pit's road, with room to widen the pit. It buys the ore.`,
      at,
      action: 'crusher',
    };
  if (tips.length + takersOf(mine, 'waste').length > 0 || !brief.tools.includes('dump')) return undefined;
  const { waste, unknown } = pitProgress(mine, pit);
  if (waste + unknown === 0) return undefined;
  return {
    text: 'Mark a tip for the waste: near the pit, with room between them to widen it.',
    at,
    action: 'tip',
  };
}

/** How the first pit that is being mined is getting on. */
export function adviceOnProgress(mine: Mine): Advice | undefined {
  const mined = mine.world.pits.filter(({ state }) => state === 'mining');
  const pit = mined.find(({ urgent }) => urgent) ?? mined[0];
  if (!pit) return undefined;
  const { id, bench, benches, done } = pitProgress(mine, pit);
  const isBuried = pilesOnHoles(mine).some(({ at }) => contains(pit.surface.rect, ...at));
  const held = isBuried || awaitsHauling(mine, pit) ? ' Blasting waits for the rubble to go.' : '';
  return {
    text: `The crew is mining pit ${id}: bench ${bench ?? benches} of ${benches}, ${percentText(done)} blasted.${held}`,
    at: centreOf(pit.surface.rect),
  };
}

/** What lies deeper, as far as the player can know. */
function deeperText({ prospect, campaign }: World): string {
  // A level's ore lies wherever its designer put it.
  if (campaign !== null) return 'Select it to push a wall back or go deeper';
  return prospect.hidden && prospect.cores.length === 0
    ? 'Select it to drill a core and see what lies deeper'
    : 'Select it to go deeper, where the ore is richer';
}

/** A career's quota goes on rising while its last pit is hauled, so the next must be planned by then. */
export function adviceOnLastRubble({ world }: Mine): Advice | undefined {
  const pit = world.pits.findLast(({ state }) => state === 'hauling');
  if (!pit || !isRunning(world) || world.pits.some(({ state }) => state === 'paused')) return undefined;
  return {
    text: `Pit ${pit.id} is all blasted. ${deeperText(world)}, or plan another.`,
    at: centreOf(pit.surface.rect),
    action: 'pit',
  };
}

/** For when there is nothing left to blast or haul. */
export function adviceOnNextPit({ world }: Mine): Advice | undefined {
  const pit = world.pits.find(({ state }) => state === 'paused') ?? world.pits.at(-1);
  const at = pit ? centreOf(pit.surface.rect) : world.terrain.lode;
  if (pit?.state === 'paused') return { text: `Pit ${pit.id} is paused. Select it to resume.`, at };
  if (!allows(world.brief, 'pit')) return undefined;
  if (pit)
    return {
      text: `Pit ${pit.id} is ${pit.stopped ? 'cancelled' : 'mined out'}. ${deeperText(world)}, or plan another.`,
      at,
      action: 'pit',
    };
  const text =
    world.ledger.earned > 0
      ? 'All hauled. Plan a pit: richer ore lies further down.'
      : 'Plan a pit over the stony, blue-green ground: copper lies under it.';
  return { text, at, action: 'pit' };
}
