import { cancel } from '../../../core/commands/cancel.ts';
import { ZONE_NAMES } from '../../../core/features/traffic/zones.ts';
import { sizeOf } from '../../../core/geometry/plane.ts';
import type { Zone } from '../../../core/state/world.ts';
import type { Description, Offer } from '../../inspector/description.ts';

export function describeZone({ id, kind, rect }: Zone): Description {
  return { title: `Zone ${id}`, rows: [[ZONE_NAMES[kind], `${sizeOf(rect).join(' × ')} m`]] };
}

export function zoneOffers({ id }: Zone): Offer[] {
  return [['Lift the zone', cancel, { id }]];
}
