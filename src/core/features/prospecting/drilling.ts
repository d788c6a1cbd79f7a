import { centreOf, grow, rectAt, toMetres, toMm } from '../../geometry/plane.ts';
import { isAt, type Job, labour, take } from '../../jobs/job.ts';
import { lossOfRole, needOf } from '../../jobs/notices.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { canWork, cellSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import { idSchema } from '../../state/measures.ts';
import type { Core } from '../../state/prospect.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import { byId } from '../../state/world.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    core: { core: number };
  }
}

/** Metres from a core at which its rig may stand. */
const GAP = 3;
/** Metres of an ore that are worth telling of. */
const THINNEST = 0.5;

function siteOf(mine: Mine, { at }: Pick<Core, 'at'>): WorkSite {
  return cellSite(mine, at, GAP);
}

export function toDrill({ world }: Mine): Core[] {
  return world.prospect.cores.filter(({ left, at }) => left > 0 && isSolid(world.terrain, ...at));
}

/** The metres of each ore that are left in a core, and the depth at which it begins, from the top down. */
export function oresInCore({ world, content, strata }: Mine, { at, bottom }: Core): string[] {
  const top = heightAt(world.terrain, ...at);
  const ores = new Map<string, { from: number; thickness: number }>();
  for (const layer of strata.layers(...at, top, bottom)) {
    const { price, gradeOf = layer.rock } = content.geology.rocks[layer.rock];
    const { from, thickness } = ores.get(gradeOf) ?? { from: top - layer.top, thickness: 0 };
    if (price > 0) ores.set(gradeOf, { from, thickness: thickness + layer.top - layer.bottom });
  }
  const metres = (mm: number): string => `${Math.round(toMetres(mm))} m`;
  return [...ores]
    .filter(([, { thickness }]) => thickness >= toMm(THINNEST))
    .map(
      ([id, { from, thickness }]) =>
        `${metres(thickness)} of ${content.geology.rocks[id].name.toLowerCase()} ${from < toMm(0.5) ? 'at the surface' : `from ${metres(from)} down`}`,
    );
}

export function findingsOf(mine: Mine, core: Core): string {
  return `The core has ${new Intl.ListFormat('en').format(oresInCore(mine, core)) || 'no ore'}.`;
}

export function showCore(mine: Mine, { at }: Core): void {
  mine.emit({ kind: 'revealed', rect: grow(rectAt(at), mine.content.rules.core.reach) });
}

/** A rig drills the oldest core that it can reach, a metre at a time, before it goes back to blast holes. */
export const coring: Job<'core'> = {
  kind: 'core',
  fields: { core: idSchema },
  roles: ['rig'],
  needsMachine: true,
  doing: ['Driving to a core', 'Drilling a core'],
  seek(mine, rig) {
    const isTaken = ({ id }: Core): boolean =>
      mine.crew('rig').some(({ task }) => task?.kind === 'core' && task.core === id);
    return toDrill(mine).some(
      (core) =>
        !isTaken(core) &&
        canWork(mine, rig, siteOf(mine, core)) &&
        take(mine, rig, { kind: 'core', core: core.id }, siteOf(mine, core)),
    );
  },
  work(mine, rig, task) {
    const core = byId(mine.world.prospect.cores, task.core);
    if (!core || core.left === 0 || !isAt(mine, rig, siteOf(mine, core))) return false;
    if (!labour(mine, rig, mine.content.rules.core.slowness)) return true;
    const at = centreOf(rectAt(core.at));
    if (--core.left % 5 === 0) mine.emit({ kind: 'drilled', at });
    if (core.left > 0) return true;
    showCore(mine, core);
    mine.emit({ kind: 'news', at, message: findingsOf(mine, core) });
    return false;
  },
};

export function coreNotices(mine: Mine): Notice[] {
  const cores = toDrill(mine);
  const rigs = cores.length > 0 ? oneOfEach(mine, mine.crew('rig')) : [];
  return cores
    .filter((core) => !rigs.some((rig) => canWork(mine, rig, siteOf(mine, core))))
    .map(({ at }) => ({
      code: 'target_unreachable',
      message: 'No rig can reach the place of a core.',
      at,
      loss: lossOfRole(mine, 'rig') / 4,
      rects: [rectAt(at)],
      need: needOf(mine, 'rig', (cell) => siteOf(mine, { at: cell })),
    }));
}
