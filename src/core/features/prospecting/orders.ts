import { Refusal } from '../../base/refusal.ts';
import { dollars } from '../../base/wording.ts';
import { defineOrder, requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { cellOf, rectAt, toMetres, toMm } from '../../geometry/plane.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import { type Core, MAX_CORES } from '../../state/prospect.ts';
import { heightAt } from '../../state/terrain.ts';
import { byId, isInstant } from '../../state/world.ts';
import { knownTo } from '../../terrain/known.ts';
import { findingsOf, showCore } from './drilling.ts';

export const DEEPEST_CORE = 100;

/** For the metres that have not been drilled. */
function refundOf({ paid, left, length }: Core): number {
  return Math.floor((paid * left) / length);
}

/** A finished core cannot be taken back, since the player has seen what it shows. */
function withdrawalOf({ world: { prospect } }: Mine, core: Core): Reversal {
  const label = 'the core';
  const removal: Reversal = {
    label,
    plan() {
      if (core.left === 0 || !prospect.cores.includes(core)) return undefined;
      const cost = refundOf(core);
      const restore = (): Reversal => {
        prospect.cores.push(core);
        return removal;
      };
      const apply = (): Reversal => {
        prospect.cores.splice(prospect.cores.indexOf(core), 1);
        return { label, plan: () => ({ cost, apply: restore }) };
      };
      return { cost: 0 - cost, apply };
    },
  };
  return removal;
}

export function cancelCore(mine: Mine, id: number): Withdrawal | undefined {
  const core = byId(mine.world.prospect.cores, id);
  if (core?.left === 0) throw new Refusal('finished', 'That core has been drilled already.');
  return core && withdrawalOf(mine, core).plan();
}

export const core = defineOrder({
  name: 'core',
  needs: 'drill',
  summary: 'Has a rig drill a core, which shows the hidden rock around it. It is paid for by the metre.',
  params: { at: param.place, depth: param.optional(param.whole(1, DEEPEST_CORE)) },
  plan(mine, args) {
    const { terrain, prospect } = mine.world;
    const rules = mine.content.rules.core;
    const at = cellOf(args.at);
    if (!prospect.hidden)
      throw new Refusal('not_allowed', 'No ore is hidden on this site, so it needs no cores.');
    requireGround(mine, rectAt(at));
    if (prospect.cores.length >= MAX_CORES)
      throw new Refusal('too_many', `A site has ${MAX_CORES} cores at most.`);
    const top = heightAt(terrain, ...at);
    const length = Math.min(args.depth ?? rules.depth, Math.floor(toMetres(top - terrain.base)));
    const bottom = top - toMm(length);
    if (length < 1) throw new Refusal('bad_depth', 'The rock ends there.', rectAt(at));
    const isKnown = mine.world.options.mode !== 'edit' && knownTo(mine, ...at) <= bottom;
    const warnings = isKnown ? ['The rock right under it is known already.'] : [];
    return { cost: length * rules.price, warnings, at, length, bottom };
  },
  apply(mine, { at, length, bottom, cost }) {
    const left = isInstant(mine.world) ? 0 : length;
    const added = { id: mine.newId(), at, bottom, length, left, paid: cost };
    mine.world.prospect.cores.push(added);
    if (left === 0) showCore(mine, added);
    const message =
      left === 0 ? findingsOf(mine, added) : `A rig will drill a core of ${length} m, for ${dollars(cost)}.`;
    return { message, id: added.id, reversal: withdrawalOf(mine, added) };
  },
});
