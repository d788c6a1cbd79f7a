import { MAX_ZONES } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { clipToSite, defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { assignment } from '../../commands/undo.ts';
import { unpark } from '../../jobs/parking.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import { byId, ZONE_KINDS, type Zone } from '../../state/world.ts';
import { reshaped } from '../../traffic/reshaping.ts';

export const ZONE_NAMES: Record<Zone['kind'], string> = {
  high: 'High priority',
  low: 'Low priority',
  keep_out: 'Keep out',
  no_machines: 'No machines',
};

/** Adds a zone or takes it away, in a way that can be undone. */
function setZone(mine: Mine, zone: Zone, present: boolean): Reversal {
  const { world } = mine;
  const plan = (wanted: boolean) => (): void => {
    world.zones = [...world.zones.filter((each) => each !== zone), ...(wanted ? [zone] : [])].sort(
      (a, b) => a.id - b.id,
    );
    if (zone.kind === 'high' || zone.kind === 'low') return;
    reshaped(mine, zone.rect);
    unpark(mine);
  };
  return assignment(`${present ? '' : 'cancelling '}zone ${zone.id}`, present, plan, !present);
}

export const zone = defineOrder({
  name: 'zone',
  needs: 'nothing',
  summary:
    'Marks an area whose work comes first or last, or that everyone, or only machines, must keep out of. Cancel removes it.',
  params: { kind: param.bare(param.oneOf(ZONE_KINDS)), rect: param.rect },
  plan(mine, { kind, rect: given }) {
    const rect = clipToSite(mine, given);
    if (mine.world.zones.length >= MAX_ZONES)
      throw new Refusal('too_many', `A site has ${MAX_ZONES} zones at most.`);
    return { cost: 0, kind, rect };
  },
  apply(mine, { kind, rect }) {
    const id = mine.newId();
    return {
      message: `Zone ${id}: ${ZONE_NAMES[kind].toLowerCase()}.`,
      id,
      reversal: setZone(mine, { id, kind, rect }, true),
    };
  },
});

export function liftZone(mine: Mine, id: number): Withdrawal | undefined {
  const found = byId(mine.world.zones, id);
  return found && { cost: 0, message: `Zone ${id} is lifted.`, apply: () => setZone(mine, found, false) };
}
