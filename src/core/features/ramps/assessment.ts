import { grouped } from '../../base/wording.ts';
import type { Quote } from '../../commands/order.ts';
import { toMetres } from '../../geometry/plane.ts';
import { durationText, ticksToMine } from '../../jobs/estimate.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt } from '../../state/terrain.ts';
import { isFullMining, isInstant, type Ramp, type RampShape, type RampWork } from '../../state/world.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { rowsOf, tilesOf } from '../../terrain/ramp-layout.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
import { orderedBlasts } from '../blasting/blast.ts';
import { blastingPrice } from '../blasting/shots.ts';
import { riskOf, riskWarnings } from '../walls/risk.ts';
import { boundsOfCells, groundAround, type Slip } from '../walls/slip.ts';
import { failingWalls } from '../walls/stability.ts';
import { BURIED } from './breaks.ts';
import { litresToBlast, litresToBlastIn } from './deep-rock.ts';
import { checkPlans, pitOver } from './room.ts';
import { SHOT_ROWS } from './row-shots.ts';
import { levelsLeft, newGround } from './rows.ts';
import { priceLeft, rowPrice } from './work.ts';

// What work on a ramp takes in money, rock and time, and what it does to the walls.

/** Seconds that a digger takes to get to the work and to move up a row, and that the crew loses to each shot. */
const DELAYS = { start: 8, row: 0.8, shot: 20 };
/** The roles that a deep cut takes, besides the digger. */
const BLASTING_CREW = { rig: 'drill rig', shotfirer: 'shotfirer', hauler: 'hauler' };

export interface Assessment extends Quote {
  work: RampWork;
  warnings: string[];
  /** Cubic metres: all that is cut or filled, and the part that is drilled, blasted and hauled. */
  volume: number;
  blasted: number;
  /** How long the present crew would take; undefined if it lacks a role. */
  ticks?: number;
  /** A pit plan that is going to mine the ground which it is on. */
  inPit?: number;
}

/** The ground that the patterns and the other ramps in hand will leave. */
function orderedGround(mine: Mine): Level[] {
  const roads = mine.world.ramps.flatMap((ramp) =>
    ramp.work ? levelsLeft(mine, ramp, ramp.work).flat() : [],
  );
  return [...orderedBlasts(mine), ...roads];
}

/** Whether the walls near these changes would stand, once all that is ordered has been done too. */
export function leavesSoundWalls(mine: Mine, levels: readonly Level[]): boolean {
  if (!isFullMining(mine.world) || levels.length === 0) return true;
  const near = boundsOfCells(levels.map(({ x, y }) => [x, y]));
  const ground = groundAround(mine, near, [...orderedGround(mine), ...levels]);
  return !ground || failingWalls(ground, near).length === 0;
}

/** The dollars for blasting the whole of a new road. */
export function blastingFor(mine: Mine, shape: RampShape): number {
  if (!isFullMining(mine.world)) return 0;
  const rows = rowsOf(shape).map(({ tiles }) => tiles);
  return blastingPrice(mine, litresToBlastIn(mine, undefined, rows));
}

export function priceOfRoad(mine: Mine, shape: RampShape): number {
  return rampLength(shape) * rowPrice(mine, shape.width) + blastingFor(mine, shape);
}

/** The first role that blasting takes and that nobody is hired for, by name. */
export function lackForBlasting(mine: Mine): string | undefined {
  if (isInstant(mine.world)) return undefined;
  return Object.entries(BLASTING_CREW).find(([role]) => mine.crew(role).length === 0)?.[1];
}

function litresMoved({ world }: Mine, row: readonly Level[]): number {
  return row.reduce((sum, { x, y, height }) => sum + Math.abs(heightAt(world.terrain, x, y) - height), 0);
}

/** The cubic metres that a digger works through to cut a row. */
export function effortOf(mine: Mine, row: readonly Level[]): number {
  return Math.max(row.length, litresMoved(mine, row) / 1000);
}

/** `deep` is the litres to blast in each row. */
function ticksFor(mine: Mine, work: RampWork, rows: readonly Level[][], deep: number[]): number | undefined {
  if (isInstant(mine.world)) return 0;
  const rate = Math.max(0, ...mine.crew('digger').map((digger) => mine.kindOf(digger).rate));
  if (rate === 0) return undefined;
  const [dug, blasted] = [rows.filter((_, n) => deep[n] === 0), rows.filter((_, n) => deep[n] > 0)];
  const digging = dug.reduce((sum, row) => sum + effortOf(mine, row) / rate + DELAYS.row, DELAYS.start);
  if (blasted.length === 0) return Math.ceil(digging);
  const climb = work.done + deep.findIndex((litres) => litres > 0) + blasted.length / 2;
  const mining = ticksToMine(mine, litresMoved(mine, blasted.flat()), work.shape.path[0], climb);
  if (mining === undefined || lackForBlasting(mine)) return undefined;
  return Math.ceil(digging + mining + Math.ceil(blasted.length / SHOT_ROWS) * DELAYS.shot);
}

function buries(slip: Slip, { kind, shape, rows }: RampWork): boolean {
  if (kind === 'backfill') return false;
  const road = new Map(tilesOf(shape, rows).map(({ x, y, height }) => [`${x},${y}`, height]));
  return slip.levels.some(({ x, y, height }) => height - (road.get(`${x},${y}`) ?? height) >= BURIED);
}

/** Prices some work, with its blasting. It refuses work that takes the ground of a plan, or that undermines a building. */
export function assess(mine: Mine, ramp: Ramp | undefined, bare: RampWork): Assessment {
  const rows = levelsLeft(mine, ramp, bare);
  const levels = rows.flat();
  const isFull = isFullMining(mine.world);
  const taken = isFull && bare.kind !== 'backfill' ? newGround(ramp, levels) : [];
  checkPlans(mine, taken);
  const deep = rows.map((row) => litresToBlast(mine, ramp, row));
  const litres = deep.reduce((sum, each) => sum + each, 0);
  const work = litres > 0 ? { ...bare, blasting: blastingPrice(mine, litres) } : bare;
  const slip = isFull ? riskOf(mine, levels, orderedGround(mine)) : undefined;
  const inPit = pitOver(mine, taken)?.id;
  const lack = litres > 0 && lackForBlasting(mine);
  const warnings = [
    ...riskWarnings(slip),
    slip && buries(slip, bare) && 'That would bury this road.',
    inPit !== undefined && `It runs through pit ${inPit}, which will mine the ground from under it.`,
    lack && `It is deeper than a bench, so it must be blasted and hauled, and there is no ${lack}.`,
  ].filter((warning) => typeof warning === 'string');
  return {
    cost: priceLeft(mine, work),
    volume: toMetres(litresMoved(mine, levels)),
    blasted: toMetres(litres),
    ticks: ticksFor(mine, work, rows, deep),
    work,
    warnings,
    slip,
    inPit,
  };
}

/** For a reply: a sentence on the volume and the time, which only the full mining rules give, and the same as fields. */
export function effortReport(
  { world }: Mine,
  { volume, blasted, ticks }: Assessment,
): { text: string; facts: { volume: number; blasted: number; ticks: number | null } } {
  const part = blasted > 0 ? `, of which ${grouped(Math.ceil(blasted))} m³ is blasted` : '';
  const time = ticks === undefined ? ', once there is the crew for it' : `, ${durationText(ticks)}`;
  return {
    text: isFullMining(world)
      ? ` It moves ${grouped(Math.ceil(volume))} m³${part}${ticks === 0 ? '' : time}.`
      : '',
    facts: { volume, blasted, ticks: ticks ?? null },
  };
}
