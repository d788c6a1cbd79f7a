import { Refusal } from './refusal.ts';

/** Metres a side. */
export const MAX_SITE = 1024;
/** People and machines on a site. A machine and the driver that it came with count as one. */
export const MAX_AGENTS = 2000;
export const MAX_ZONES = 200;
/** Rects of painted rock. */
export const MAX_PAINT = 5000;
export const MAX_PIECES = 20_000;
/** Piles of rubble, drill patterns and ramps that a level begins with. */
export const MAX_PILES = 100_000;
export const MAX_PATTERNS = 10_000;
export const MAX_RAMPS = 1000;
/** Square metres, over all decks. */
export const MAX_FLOOR_AREA = 100_000;
export const MAX_BLUEPRINTS = 200;
export const MAX_HULL_CORNERS = 64;
/** Of a pit plan or a tip: metres a side, benches or lifts, corners of its outline, and metres of its road. */
export const MAX_PLAN_SIDE = 256;
export const MAX_BENCHES = 24;
export const MAX_CREST_CORNERS = 64;
export const MAX_CURVE = 1000;
/** Pit plans on a site, and as many tips. */
export const MAX_PLANS = 50;
/** Of one belt or chute: its points, and its metres. */
export const MAX_CONVEYOR_POINTS = 100;
export const MAX_CONVEYOR_LENGTH = 400;
/** Metres of belt and chute on a site, or in a blueprint. */
export const MAX_CONVEYING = 20_000;
/** Rects of bolted ground. */
export const MAX_BOLTS = 1000;
/** Characters in the name of a blueprint or a level. */
export const MAX_NAME = 40;
/** Metres a side of the largest body. */
export const MAX_BODY_SIDE = 5;
/** The highest tier of a machine, and of a driver's licence. */
export const TOP_TIER = 3;
/** Characters of JSON in which a game's content differs from the shipped content. */
export const MAX_CONTENT = 250_000;
/** JSON values in a save. Most of a large one is the routes of its agents. */
export const MAX_SAVE_VALUES = 16_000_000;
export const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** Metres above or below the datum. */
export const MAX_HEIGHT = 10_000;
/** Metres a side of the unit in which land is claimed. */
export const CHUNK = 16;
export const STEPS_PER_TICK = 10;

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new Refusal('too_large', `${name} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB a file.`);
}
