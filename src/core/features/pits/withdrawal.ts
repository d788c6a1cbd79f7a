import { dollars } from '../../base/wording.ts';
import { eachCell, type Rect } from '../../geometry/plane.ts';
import { litresOff } from '../../saves/surface.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import type { Pit } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import { byId } from '../../state/world.ts';
import { Outline } from '../../terrain/outline.ts';
import { dropShots } from '../blasting/shots.ts';
import { designOf } from '../plans/designs.ts';

export function litresLeft(mine: Mine, pit: Pit): number {
  return pit.state === 'done' ? 0 : litresOff(mine.world.terrain, designOf(mine, pit), 1);
}

/** The dollars that were paid for the blasting that is still to be done. */
export function refundFor(mine: Mine, pit?: Pit): number {
  return pit ? Math.floor(pit.paid * Math.min(1, litresLeft(mine, pit) / Math.max(1, pit.litres))) : 0;
}

/** Puts one plan in the place of another, either of which may be none. A plan can be brought back while the ground is as it left it. */
export function replacePit(mine: Mine, label: string, from: Pit | undefined, to: Pit | undefined): Reversal {
  const { world } = mine;
  const { id, surface } = (from ?? to) as Pit;
  dropShots(mine, id);
  world.pits = [...world.pits.filter((pit) => pit !== from), ...(to ? [to] : [])].sort((a, b) => a.id - b.id);
  for (const pit of [from, to]) if (pit) mine.emit({ kind: 'changed', rect: pit.surface.rect });
  const groundNow = (): string =>
    `${groundPrint(mine, surface.rect)} ${to && groundPrint(mine, to.surface.rect)} ${mine.structures.revision}`;
  const ground = groundNow();
  return {
    label,
    plan() {
      const isOverlaid = from && world.tips.some((tip) => new Outline(from.crest).find(tip.surface.rect));
      if (
        byId(world.pits, id) !== to ||
        (from && (groundNow() !== ground || isOverlaid)) ||
        (!from && (to?.state === 'done' || to?.state === 'hauling'))
      )
        return undefined;
      return {
        cost: refundFor(mine, from) - refundFor(mine, to),
        apply: () => replacePit(mine, label, to, from),
      };
    },
  };
}

/** It differs once any of the ground in a rect has been cut or filled. */
function groundPrint({ world }: Mine, rect: Rect): number {
  let print = 0;
  eachCell(rect, (x, y) => {
    print = (Math.imul(print, 31) + heightAt(world.terrain, x, y)) | 0;
  });
  return print;
}

/** A pit that has been opened keeps its plan, so that its road can be carried on later. Cancelling it again forgets the plan. */
export function cancelPit(mine: Mine, id: number): Withdrawal | undefined {
  const pit = byId(mine.world.pits, id);
  if (!pit) return undefined;
  const back = refundFor(mine, pit);
  const isOpened = byId(mine.world.ramps, pit.ramp) !== undefined;
  const stopped: Pit | undefined =
    isOpened && pit.state !== 'done'
      ? { ...pit, state: 'done', urgent: false, paid: 0, ...(litresLeft(mine, pit) > 0 && { stopped: true }) }
      : undefined;
  return {
    cost: 0 - back,
    warnings: pit.state === 'done' ? ['Without its plan, the pit cannot be pushed back.'] : [],
    message: `Pit ${id} is given up, with ${dollars(back)} back. ${stopped ? 'A pushback takes it up again.' : 'What has been dug stays as it is.'}`,
    apply: () => replacePit(mine, `cancelling pit ${id}`, pit, stopped),
  };
}
