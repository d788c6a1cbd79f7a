import { MAX_SITE } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import * as param from '../commands/params.ts';
import { beginCareer } from '../features/career/progress.ts';
import { parkingSpot } from '../jobs/parking.ts';
import { addHired } from '../jobs/staff.ts';
import { readLevel } from '../levels/text.ts';
import type { Pack } from '../sim/mine.ts';
import { Mine, newDraft } from '../sim/mine.ts';
import { MINING } from '../state/mining.ts';
import type { Terrain } from '../state/terrain.ts';
import { copyOf, emptyWorld, enterCampaign, type World } from '../state/world.ts';
import { flatSite, generatedSite } from '../terrain/site.ts';
import { levelIdsOf } from './campaign.ts';
import { SHIPPED_PACK } from './packs.ts';
import { settleSite } from './settle-site.ts';

const DEFAULT_SIZE = 128;
export const DEFAULT_SEED = 1;

/** The options of any new game, whatever its ground comes from. */
export const START_PARAMS = {
  seed: param.optional(param.whole(-(2 ** 31), 2 ** 32 - 1)),
  cash: param.optional(param.whole(0, 1e12)),
  crew: param.optional(param.oneOf(['none', 'standard'])),
  progression: param.optional(param.onOff),
  economy: param.optional(param.onOff),
  mining: param.optional(param.oneOf(MINING)),
  hidden: param.optional(param.onOff),
  foreman: param.optional(param.onOff),
  build: param.optional(param.oneOf(['crew', 'instant'])),
};

export const NEW_PARAMS = {
  site: param.bare(param.optional(param.oneOf(['flat', 'generated']))),
  level: param.optional(param.keyOf(levelIdsOf)),
  size: param.optional(param.whole(1, MAX_SITE)),
  career: param.optional(param.onOff),
  endless: param.optional(param.onOff),
  ...START_PARAMS,
};

export type StartOptions = Partial<param.Args<typeof START_PARAMS>>;
export type NewOptions = Partial<param.Args<typeof NEW_PARAMS>>;

/** A new game on any terrain, with its flag, its first ore body and its crew in place. */
export function startMine(terrain: Terrain, options: NewOptions, pack: Pack): Mine {
  const { rules, crew } = pack.base.content;
  const settings = {
    progression: options.progression === 'on',
    build: options.build ?? 'crew',
    mode: 'play' as const,
    economy: (options.economy ?? options.career) === 'on',
    career: options.career === 'on',
    mining: options.mining ?? (options.career === 'on' ? 'full' : 'simple'),
  };
  if (settings.economy) terrain.ore = settings.mining === 'full' ? 'deep' : 'graded';
  const mine = new Mine(emptyWorld(terrain, options.cash ?? rules.startingCash, settings), pack);
  mine.world.prospect.hidden = (options.hidden ?? options.career) === 'on';
  mine.world.foreman.on = options.foreman !== 'off';
  settleSite(mine);
  for (const kind of options.crew === 'none' ? [] : rules.standardCrew) {
    const node = parkingSpot(mine, mine.nav.network(crew[kind].body));
    if (node >= 0) addHired(mine, kind, node);
  }
  if (settings.career) beginCareer(mine, options);
  return mine;
}

/** A game on the world that a level begins with. */
export function beginLevel(world: World, pack: Pack): Mine {
  const mine = new Mine(world, pack);
  mine.draft = newDraft(copyOf(world));
  return mine;
}

/** `shipped` is needed only to begin one of the campaign's levels. */
export function newMine(
  options: NewOptions,
  pack = SHIPPED_PACK,
  shipped?: ReadonlyMap<string, string>,
): Mine {
  const { level, ...settings } = options;
  const [setting] = Object.entries(settings).filter(([, value]) => value !== undefined);
  if (level && setting)
    throw new Refusal('bad_argument', `A level has its own settings, and takes no ${setting[0]}.`);
  if (level) {
    const mine = Object.assign(
      beginLevel(readLevel((pack.levels.get(level) ?? shipped?.get(level)) as string, pack), pack),
      {
        levelId: level,
      },
    );
    enterCampaign(mine.world, level);
    return mine;
  }
  if (options.endless === 'on' && options.career !== 'on')
    throw new Refusal('bad_argument', 'endless is a setting of a career, and needs career:on.');
  if (!options.site)
    throw new Refusal('missing_argument', 'new needs a site, flat or generated, or a level.');
  const site = options.site === 'flat' ? flatSite : generatedSite;
  return startMine(site(options.size ?? DEFAULT_SIZE, (options.seed ?? DEFAULT_SEED) + 0), options, pack);
}
