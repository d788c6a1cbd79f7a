import type { Mine } from '../../sim/mine.ts';
import { allows, type ToolId } from '../../state/brief.ts';
import { isFullMining } from '../../state/world.ts';

/** Roles that are listed first, the most often wanted at the top. Any other follows them. */
const USUAL_ROLES = ['hauler', 'digger', 'rig', 'shotfirer', 'builder', 'operator', 'driver'];

/** The tool without which a role has no work. */
const WORKS_WITH = new Map<string, ToolId>([
  ['rig', 'drill'],
  ['shotfirer', 'drill'],
  ['builder', 'build'],
]);

/** The kinds of crew that could find work in this level. */
export function kindsOnOffer({ content: { crew }, world }: Mine): string[] {
  const roles = new Set([...USUAL_ROLES, ...Object.values(crew).map(({ role }) => role)]);
  const hasWork = (role: string): boolean => {
    const tool = WORKS_WITH.get(role);
    if (role === 'operator') return isFullMining(world) && allows(world.brief, 'plant');
    return !tool || world.brief.tools.includes(tool);
  };
  return [...roles]
    .filter(hasWork)
    .flatMap((role) => Object.keys(crew).filter((kind) => crew[kind].role === role));
}
