import type { Mine } from '../../../core/sim/mine.ts';
import type { Building } from '../../../core/state/world.ts';
import { tonnes } from '../../../core/terrain/rock.ts';
import type { Description } from '../../inspector/description.ts';
import { metres } from '../../inspector/description.ts';

export function describeBuilding({ content }: Mine, building: Building): Description {
  const { geology, blueprints } = content;
  const { id, blueprint, z, received } = building;
  const rows: Description['rows'] = [['Slab', metres(z)]];
  if (blueprints[blueprint].takes) rows.push(['Taken in', `${Math.floor(tonnes(geology, received))} t`]);
  return { title: `${blueprints[blueprint].name} ${id}`, rows };
}
