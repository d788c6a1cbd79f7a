import { offers } from '../features/haulage/loading.ts';
import { yieldOf } from '../features/pits/yield.ts';
import { designOf } from '../features/plans/designs.ts';
import { takersOf } from '../jobs/cargo.ts';
import type { Mine } from '../sim/mine.ts';
import type { Notice } from '../sim/notice.ts';
import type { Pile, Rock } from '../state/world.ts';
import { addRock, holds } from '../terrain/rock.ts';
import type { Player } from './player.ts';
import type { Turn } from './turn.ts';

// The rock that is broken, or is going to be.

export function rockOf(piles: readonly Pile[]): Rock {
  const rock: Rock = {};
  for (const pile of piles) addRock(rock, pile.rock);
  return rock;
}

/** The rubble that a notice says is out of reach. */
export function strandedBy(mine: Mine, { code, rects = [] }: Notice): Pile[] {
  return code === 'debris_out_of_reach' ? rects.flatMap((rect) => mine.piles.in(rect)) : [];
}

export function pilesInReach({ player: { mine }, notices }: Turn): Pile[] {
  const stranded = new Set(notices.flatMap((notice) => strandedBy(mine, notice)));
  return Object.values(mine.world.rubble).filter((pile) => !pile.abandoned && !stranded.has(pile));
}

/** Whether a pile has ore that lies under too much waste to be dug. */
export function isCovered(mine: Mine, pile: Pile): boolean {
  return holds(mine.content.geology, pile.rock, 'ore') && !offers(mine, pile, 'ore');
}

/** Whether waste has, or can be given, somewhere to go. */
export function canDump(player: Player): boolean {
  const { mine } = player;
  return player.may('dump') || takersOf(mine, 'waste').length + mine.world.tips.length > 0;
}

/** The rock that will get to an outlet without another blast or road. */
export function rockInHand(turn: Turn): Rock {
  const { player } = turn;
  const { mine } = player;
  const canStrip = canDump(player);
  const rock = rockOf(pilesInReach(turn).filter((pile) => canStrip || !isCovered(mine, pile)));
  for (const { load } of mine.crew('hauler')) addRock(rock, load);
  return rock;
}

/** Tonnes of waste that the pit plans may have still to break. */
export function plannedWaste(mine: Mine): number {
  return mine.world.pits
    .filter(({ state }) => state === 'mining')
    .map((pit) => yieldOf(mine, designOf(mine, pit)))
    .reduce((sum, { waste, unknown }) => sum + waste + unknown, 0);
}
