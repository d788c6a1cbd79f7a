import { counted, dollars, Refusal } from '../../base/refusal.ts';
import { defineOrder, type Outcome, type Quote, requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { groupName } from '../../decks/naming.ts';
import { apronOf } from '../../decks/pad.ts';
import { grow, overlaps, type Plan, toMetres, toMm } from '../../geometry/plane.ts';
import { unpark } from '../../jobs/parking.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { canWork } from '../../jobs/work-sites.ts';
import { hasOwnLimit } from '../../routing/body.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import { RAMP_WIDTHS } from '../../state/content.ts';
import { Ground, groundAt, heightAt } from '../../state/terrain.ts';
import { byId, isInstant, type Ramp, type RampShape, type RampWork } from '../../state/world.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { footprintOf, rowsOf, tilesOf } from '../../terrain/ramp-layout.ts';
import { findLineFault, pathThrough, type RampLine, rampLength, rampRects } from '../../terrain/ramp-path.ts';
import { undermines } from '../blasting/undermining.ts';
import { gradeLine, gradeOfShape, groundDrop, naturalDepth, shortOfPit } from './grading.ts';
import { redirected, workRow } from './roadworks.ts';
import { rowSites } from './row-sites.ts';
import { type RampSurvey, surveyRamp } from './survey.ts';

export const WIDTH = param.oneOf(RAMP_WIDTHS);
export const DEPTH = param.number(-1000, 1000, 'D');
export const GRADE = param.number(-90, 90, 'G');

export interface RampQuote extends Quote {
  shape: RampShape;
  survey: RampSurvey;
  work: RampWork;
  /** The ramp that it carries on, if the digging of one was stopped. */
  stopped?: Ramp;
}

/** Dollars for one metre of road. */
export function rowPrice(mine: Mine, width: number): number {
  return width * mine.content.rules.ramp.pricePerMetrePerWidth;
}

export function newWork(
  kind: RampWork['kind'],
  shape: RampShape,
  rows: number,
  price: number,
  skipped = 0,
): RampWork {
  return { kind, shape, rows, skipped, done: skipped, rowPrice: price, newRows: 0, waiting: false };
}

/** How many rows of a shape, from the top, are road at the right height already. They are never dug or paid for again. */
export function rowsInPlace({ world: { terrain } }: Mine, shape: RampShape): number {
  const isBuilt = ({ x, y, height }: Level): boolean =>
    groundAt(terrain, x, y) === Ground.Road && heightAt(terrain, x, y) === height;
  const first = rowsOf(shape).findIndex(({ tiles }) => !tiles.every(isBuilt));
  return first < 0 ? rampLength(shape) : first;
}

/** The price of the rows not yet done. */
export function priceLeft(mine: Mine, work: RampWork): number {
  const extra = Math.max(0, work.newRows - work.done) * (rowPrice(mine, work.shape.width) - work.rowPrice);
  return (work.rows - work.done) * work.rowPrice + extra;
}

export function startWork(mine: Mine, ramp: Ramp, work: RampWork): void {
  ramp.work = work;
  if (ramp.oneWay) redirected(mine, ramp);
  unpark(mine);
  while (isInstant(mine.world) && ramp.work) workRow(mine, ramp, work);
}

/** A ramp keeps the rows that are road. Half widened, it keeps its old width; half regraded, it takes its new line. */
function stopWork(mine: Mine, ramp: Ramp, { kind, shape, rows, skipped, done }: RampWork): void {
  const { world } = mine;
  ramp.work = null;
  if (kind === 'dig') ramp.rows = done;
  if (kind === 'regrade' && done > skipped) Object.assign(ramp, { shape, rows });
  if (kind === 'backfill') ramp.rows = rows - done;
  if (ramp.rows === 0) world.ramps = world.ramps.filter((each) => each !== ramp);
  if (ramp.oneWay) redirected(mine, ramp);
}

/** Stops the work in hand on a ramp, in a way that can be taken back while nothing else is done to it. */
export function workWithdrawal(mine: Mine, ramp: Ramp, label: string): Reversal {
  const { world } = mine;
  const { work } = ramp;
  const stop = (stopped: RampWork, cost: number): Reversal => {
    const [before, slot] = [{ ...ramp }, world.ramps.indexOf(ramp)];
    stopWork(mine, ramp, stopped);
    const after = { ...ramp };
    const resume = (): Reversal => {
      if (after.rows === 0) world.ramps.splice(slot, 0, ramp);
      Object.assign(ramp, { shape: before.shape, rows: before.rows, work: stopped });
      if (ramp.oneWay) redirected(mine, ramp);
      unpark(mine);
      return workWithdrawal(mine, ramp, label);
    };
    return {
      label,
      plan() {
        const isThere = after.rows === 0 || world.ramps.includes(ramp);
        if (!isThere || ramp.work || ramp.shape !== after.shape || ramp.rows !== after.rows) return undefined;
        checkRoom(mine, stopped.shape, stopped.rows);
        return { cost, apply: resume };
      },
    };
  };
  return {
    label,
    plan() {
      if (!work || ramp.work !== work) return undefined;
      const left = priceLeft(mine, work);
      const warnings =
        work.kind === 'regrade' && work.done > work.skipped
          ? ['That leaves a step in the road until it is regraded.']
          : [];
      return { cost: 0 - left, warnings, apply: () => stop(work, left) };
    },
  };
}

export function checkLine(mine: Mine, line: RampLine): void {
  const fault = findLineFault(line, mine.content.rules.ramp.maxLength);
  if (fault) throw fault;
}

/** Refuses a corridor that leaves the site, or meets a building or work in hand on another ramp. */
export function checkRoom(mine: Mine, line: RampLine, rows?: number): void {
  const { ramps } = mine.world;
  for (const [n, rect] of rampRects(line, 0, rows).entries()) {
    requireGround(mine, rect);
    const piece = mine.structures.standingOn(rect);
    if (piece)
      throw new Refusal(
        'leg_hits_building',
        `Leg ${n + 1} runs into ${groupName(mine.content, piece)}.`,
        grow(piece.rect, 0.125),
      );
    const busy = ramps.find((each) => each.work && footprintOf(each).some((other) => overlaps(other, rect)));
    if (busy) throw new Refusal('overlap', `It overlaps ramp ${busy.id}, which is still being dug.`, rect);
  }
}

/** Says that the foot misses the floor, if it does by more than a step. */
export function footWarning(mine: Mine, shape: RampShape, { footGap }: RampSurvey): string | undefined {
  if (footGap === null || toMm(Math.abs(footGap)) <= mine.nav.bodyOf('walker').rise) return undefined;
  const miss = `${Math.abs(footGap).toFixed(1)} m ${footGap > 0 ? 'above' : 'below'} the floor`;
  return `The foot ends ${miss}; a depth of ${(toMetres(shape.drop) + footGap).toFixed(1)} m would meet it.`;
}

export function isDiggable(mine: Mine, shape: RampShape): boolean {
  const sites = rowSites(newWork('dig', shape, rampLength(shape), 0));
  return (
    isInstant(mine.world) ||
    sites.some((site) => oneOfEach(mine, mine.crew('digger')).some((digger) => canWork(mine, digger, site)))
  );
}

/** Names a digger or a hauler of the mine's own that the road would shut out. Where machines may zigzag, that is not certain. */
export function fleetWarning(mine: Mine, shape: RampShape, { lanes }: RampSurvey): string | undefined {
  const kind = oneOfEach(mine, [...mine.crew('hauler'), ...mine.crew('digger')])
    .map((agent) => mine.kindOf(agent))
    .find(({ body }) => lanes[body] === 0 && hasOwnLimit(mine.world, body));
  if (!kind) return undefined;
  const { degrees } = mine.nav.bodyOf(kind.body);
  const cause = gradeOfShape(shape) > degrees ? `it climbs ${degrees}° at most` : 'it does not fit';
  return `Your ${kind.name.toLowerCase()} cannot use it: ${cause}.`;
}

/** Names a pattern that has not fired, and that will spoil the road when it does. */
export function blastWarning(mine: Mine, shape: RampShape, rows?: number): string | undefined {
  for (const pattern of mine.world.patterns) {
    const harm = undermines(mine, pattern, shape, rows);
    if (!harm) continue;
    const what = harm === 'road' ? 'the ground under it' : 'the floor at its foot';
    return `When pattern ${pattern.id} fires, ${what} will drop to ${toMetres(pattern.floor)} m.`;
  }
  return undefined;
}

function warningsFor(mine: Mine, shape: RampShape, survey: RampSurvey, stopped?: Ramp): string[] {
  const { world, content } = mine;
  const rects = rampRects(shape);
  const short = shortOfPit(world.terrain, content.rules, shape);
  const uphill = -groundDrop(world.terrain, shape) >= toMm(content.rules.ramp.minPitDrop);
  const cramped = mine.structures.plots.find(
    (plot) => rects.some((rect) => overlaps(apronOf(plot.cells), rect)) && !plot.aloft,
  );
  const crossed = world.ramps.find(
    (each) =>
      each !== stopped && footprintOf(each).some((other) => rects.some((rect) => overlaps(other, rect))),
  );
  return [
    footWarning(mine, shape, survey),
    blastWarning(mine, shape),
    fleetWarning(mine, shape, survey),
    short > 0 && `It stops ${short} m short of the pit, and leaves a wall there.`,
    uphill && 'Its end is higher than its start, and a ramp is dug downwards: swap them to climb out.',
    cramped && `It cuts into the apron of ${groupName(content, cramped.piece)}.`,
    crossed && `It cuts through ramp ${crossed.id}.`,
    !isDiggable(mine, shape) && 'No digger can reach it.',
  ].filter((warning) => typeof warning === 'string');
}

/** A ramp whose digging was stopped, and all of whose road is the beginning of this one. */
function stoppedOn({ world }: Mine, shape: RampShape): Ramp | undefined {
  return world.ramps.find(
    ({ work, rows, shape: own }) =>
      !work &&
      rows < Math.min(rampLength(own), rampLength(shape)) &&
      JSON.stringify(tilesOf(own, rows)) === JSON.stringify(tilesOf(shape, rows)),
  );
}

export function quoteRamp(mine: Mine, shape: RampShape, preview?: boolean): RampQuote {
  checkRoom(mine, shape);
  const survey = surveyRamp(mine, shape);
  const stopped = stoppedOn(mine, shape);
  const skipped = stopped ? Math.min(stopped.rows, rowsInPlace(mine, shape)) : 0;
  const work = newWork('dig', shape, rampLength(shape), rowPrice(mine, shape.width), skipped);
  const warnings = warningsFor(mine, shape, survey, stopped);
  return { cost: priceLeft(mine, work), warnings, preview, shape, survey, work, stopped };
}

function newRamp(mine: Mine, shape: RampShape): Ramp {
  const ramp = { id: mine.newId(), shape, rows: 0, before: {}, oneWay: null, work: null, queued: 0 };
  mine.world.ramps.push(ramp);
  return ramp;
}

/** Orders a quoted ramp, unless it is only a preview. */
export function applyRamp(mine: Mine, { shape, survey, cost, preview, work, stopped }: RampQuote): Outcome {
  const [length, grade, legs] = [rampLength(shape), gradeOfShape(shape), shape.path.length - 1];
  const summary = `${length} m in ${counted(legs, 'leg')} at ${grade.toFixed(1)}°, for ${dollars(cost)}.`;
  const facts = {
    length,
    grade,
    legs,
    depth: toMetres(shape.drop),
    width: shape.width,
    path: shape.path,
    ...survey,
  };
  if (preview) return { message: `It would be ${summary}`, ...facts };
  const ramp = stopped ?? newRamp(mine, shape);
  Object.assign(ramp, { shape, rows: length });
  for (const pile of Object.values(mine.world.rubble)) delete pile.abandoned;
  startWork(mine, ramp, work);
  return {
    message: `Ramp ${ramp.id}: ${summary}`,
    id: ramp.id,
    ...facts,
    reversal: workWithdrawal(mine, ramp, `ramp ${ramp.id}`),
  };
}

function cornersOf({ start, end, path }: { start?: Plan; end?: Plan; path?: Plan[] }): Plan[] {
  if (path && (start || end))
    throw new Refusal('bad_argument', 'Give either a path, or a start and an end, but not both.');
  if (path) return path;
  if (!start || !end)
    throw new Refusal('missing_argument', 'build_ramp needs a start and an end, or a path.');
  return [start, end];
}

export const buildRamp = defineOrder({
  name: 'build_ramp',
  needs: 'ramp',
  summary:
    'Orders a ramp from its top down. Without a depth it meets the floor at its end, or drops a bench.',
  params: {
    start: param.optional(param.place),
    end: param.optional(param.place),
    path: param.optional(param.places),
    depth: param.optional(DEPTH),
    width: param.optional(WIDTH),
    grade: param.optional(GRADE),
    preview: param.flag,
  },
  plan(mine, args) {
    const { terrain } = mine.world;
    const { rules } = mine.content;
    const line: RampLine = {
      path: pathThrough(cornersOf(args)),
      width: args.width ?? rules.ramp.defaultWidth,
    };
    checkLine(mine, line);
    const depth = args.depth === undefined ? naturalDepth(terrain, rules, line) : toMm(args.depth);
    return quoteRamp(mine, gradeLine(terrain, rules, line, depth, args.grade), args.preview);
  },
  apply: applyRamp,
});

export function cancelWork(mine: Mine, id: number): Withdrawal | undefined {
  const ramp = byId(mine.world.ramps, id);
  if (ramp && !ramp.work) throw new Refusal('finished', `There is no work in hand on ramp ${id}.`);
  return ramp && workWithdrawal(mine, ramp, `cancelling ramp ${id}`).plan();
}
