import { Refusal } from '../../base/refusal.ts';
import { dollars } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { setting } from '../../commands/undo.ts';
import { bodyName } from '../../decks/naming.ts';
import { type Plan, toMetres, toMm } from '../../geometry/plane.ts';
import { flooded } from '../../routing/flood.ts';
import type { Mine } from '../../sim/mine.ts';
import { machineBodiesIn } from '../../state/bodies.ts';
import { heightAt } from '../../state/terrain.ts';
import { isInstant, needById, type Ramp, type RampShape, type RampWork } from '../../state/world.ts';
import { centrelineCell, footprintOf, rowsOf } from '../../terrain/ramp-layout.ts';
import { findLineFault, pathThrough, type RampLine, rampLength } from '../../terrain/ramp-path.ts';
import { pileKey } from '../../terrain/rock.ts';
import { type Assessment, assess, effortReport } from './assessment.ts';
import { breaksIn, buriedRows } from './breaks.ts';
import { gradeLine, gradeOfShape, groundDrop } from './grading.ts';
import {
  applyRamp,
  blastWarning,
  DEPTH,
  fleetWarning,
  footWarning,
  GRADE,
  quoteRamp,
  WIDTH,
} from './orders.ts';
import { checkNotPlanned, checkStraight } from './plan-roads.ts';
import { redirected } from './roadworks.ts';
import { checkLine, checkRoom } from './room.ts';
import { builtRows, rowsInPlace } from './rows.ts';
import { surveyRamp } from './survey.ts';
import { newWork, rowPrice, startWork, workWithdrawal } from './work.ts';

// Orders that change a ramp which is already there.

export interface WorkQuote extends Assessment {
  ramp: Ramp;
  /** By tier, once it is done. */
  lanes?: Record<string, number>;
}

export function finishedRamp(mine: Mine, id: number): Ramp {
  const ramp = needById(mine.world.ramps, id, 'ramp');
  if (ramp.work) throw new Refusal('unfinished', `Ramp ${id} is still being worked on.`);
  return ramp;
}

function quoteWork(mine: Mine, ramp: Ramp, work: RampWork, ...warnings: (string | undefined)[]): WorkQuote {
  const isOpened = ramp.oneWay && work.kind !== 'backfill' && !isInstant(mine.world);
  const opened = isOpened ? 'It is two-way until the work is done.' : undefined;
  const isInUse = mine.crew('hauler').some(({ bookings }) => bookings.some(({ link }) => link === ramp.id));
  const assessed = assess(mine, ramp, work);
  const closed =
    isInUse && assessed.blasted === 0 && !isInstant(mine.world)
      ? 'No hauler is sent along it until the work is done.'
      : undefined;
  return {
    ...assessed,
    ramp,
    warnings: [...assessed.warnings, ...warnings, opened, closed].filter((warning) => warning !== undefined),
  };
}

/** The same for work that leaves a road, with its grade and the tiers that will climb it. */
function quoteRoad(mine: Mine, ramp: Ramp, work: RampWork): WorkQuote {
  const { kind, shape, rows } = work;
  const survey = surveyRamp(mine, shape, rows);
  const { lanes } = survey;
  const tiers = machineBodiesIn(mine.content)
    .filter((tier) => lanes[tier] > 0)
    .map((tier) => bodyName(mine.content, tier));
  const foot = kind === 'regrade' && shape !== ramp.shape ? footWarning(mine, shape, survey) : undefined;
  if (kind === 'widen' && breaksIn(mine, ramp).length > 0)
    return quoteWork(
      mine,
      ramp,
      work,
      buriedRows(mine, ramp).length > 0
        ? `Ramp ${ramp.id} is buried, and widening will not clear it. Dig it out.`
        : `Ramp ${ramp.id} is severed, and widening will not mend it. Regrade it.`,
    );
  return {
    ...quoteWork(mine, ramp, work, foot, blastWarning(mine, shape, rows), fleetWarning(mine, shape, survey)),
    lanes,
    result: `${gradeOfShape(shape).toFixed(1)}°, for ${tiers.join(', ') || 'no machine'}`,
  };
}

function applyWork(doing: string) {
  return (mine: Mine, planned: WorkQuote) => {
    const { ramp, work, cost, lanes, result } = planned;
    const effort = effortReport(mine, planned);
    startWork(mine, ramp, work);
    return {
      message: `${doing} ramp ${ramp.id} for ${dollars(cost)}.${result ? ` It will be ${result}.` : ''}${effort.text}`,
      id: ramp.id,
      width: work.shape.width,
      length: work.rows,
      grade: gradeOfShape(work.shape),
      ...(lanes && { lanes }),
      ...effort.facts,
      reversal: workWithdrawal(mine, ramp, `${doing.toLowerCase()} ramp ${ramp.id}`),
    };
  };
}

function reworkPrice(mine: Mine, width: number): number {
  return Math.round(rowPrice(mine, width) * mine.content.rules.ramp.reworkShare);
}

export const widenRamp = defineOrder({
  name: 'widen_ramp',
  needs: 'ramp',
  summary: 'Digs extra strips along both sides of a ramp, to its own floor line.',
  params: { id: param.id, width: WIDTH },
  plan(mine, { id, width }) {
    const ramp = finishedRamp(mine, id);
    if (width <= ramp.shape.width)
      throw new Refusal('not_wider', `Ramp ${id} is already ${ramp.shape.width} m wide.`);
    checkNotPlanned(mine, ramp);
    const shape = { ...ramp.shape, width };
    checkLine(mine, shape);
    checkRoom(mine, shape, ramp.rows);
    const skipped = Math.min(ramp.rows - 1, rowsInPlace(mine, shape));
    const price = rowPrice(mine, width - ramp.shape.width);
    return quoteRoad(mine, ramp, newWork('widen', shape, ramp.rows, price, skipped));
  },
  apply: applyWork('Widening'),
});

export const resumeRamp = defineOrder({
  name: 'resume_ramp',
  needs: 'ramp',
  summary: 'Digs the rest of a ramp whose digging was stopped.',
  params: { id: param.id },
  plan(mine, { id }) {
    const ramp = finishedRamp(mine, id);
    const { shape, rows } = ramp;
    if (rows === rampLength(shape)) throw new Refusal('no_change', `Ramp ${id} has been dug to its end.`);
    checkStraight(mine, ramp, 'dug further');
    return quoteRamp(mine, shape);
  },
  apply: applyRamp,
});

/** Higher ground behind a ramp's top adds to its fall, and may add more than the length makes up for. */
function checkEased(old: RampShape, eased: RampShape, extend: number): void {
  const climb = eased.top - old.top;
  const unextended = gradeOfShape({ ...old, drop: eased.drop - climb, run: eased.run - extend });
  const [from, to] = [gradeOfShape(old), gradeOfShape(eased)];
  if (to <= Math.max(from, unextended)) return;
  throw new Refusal(
    'not_gentler',
    `The ground ${extend} m back is ${toMetres(climb).toFixed(1)} m higher, so it would go from ${from.toFixed(1)}° to ${to.toFixed(1)}°.`,
  );
}

/** Cuts a ramp back to its own line, from the first row that is off it to the last. */
function quoteRecut(mine: Mine, ramp: Ramp): WorkQuote {
  const { id, shape, rows } = ramp;
  const built = builtRows(mine, shape).slice(0, rows);
  if (!built.includes(false)) throw new Refusal('no_change', `Ramp ${id} is true to its line already.`);
  checkRoom(mine, shape, rows);
  const work = newWork('regrade', shape, rows, reworkPrice(mine, shape.width), built.indexOf(false));
  return quoteRoad(mine, ramp, { ...work, spared: rows - 1 - built.lastIndexOf(false) });
}

export const regradeRamp = defineOrder({
  name: 'regrade_ramp',
  needs: 'ramp',
  summary:
    'Cuts a ramp again: to another depth or grade, gentler by starting it farther back, or out from under a slip.',
  params: {
    id: param.id,
    depth: param.optional(DEPTH),
    grade: param.optional(GRADE),
    extend: param.optional(param.whole(0, 400)),
  },
  plan(mine, { id, depth, grade, extend = 0 }) {
    const { terrain } = mine.world;
    const { rules } = mine.content;
    const ramp = finishedRamp(mine, id);
    const old = ramp.shape;
    const isBare = depth === undefined && grade === undefined && extend === 0;
    if (isBare && (old.curve || buriedRows(mine, ramp).length > 0)) return quoteRecut(mine, ramp);
    checkStraight(mine, ramp, 'given another depth, grade or start');
    const corners = old.path.filter(
      (_, n) => n > 0 && rampLength({ path: old.path.slice(0, n + 1) }) < ramp.rows,
    );
    const path: Plan[] = pathThrough([
      centrelineCell(old, -extend),
      ...corners,
      centrelineCell(old, ramp.rows),
    ]);
    const line: RampLine = { path, width: old.width };
    checkLine(mine, line);
    checkRoom(mine, line);
    // With no depth given it meets the floor at its end, or else keeps its foot where it is.
    const toFloor = groundDrop(terrain, line);
    const toOldFoot =
      heightAt(terrain, ...path[0]) - old.top + Math.round(old.drop * Math.min(1, ramp.rows / old.run));
    const natural = toFloor >= toMm(rules.ramp.minPitDrop) ? toFloor : toOldFoot;
    const graded = gradeLine(terrain, rules, line, depth === undefined ? natural : toMm(depth), grade);
    const same = extend === 0 && grade === undefined && graded.top === old.top && graded.drop === old.drop;
    const shape = same ? { ...graded, run: Math.min(old.run, graded.run) } : graded;
    const length = rampLength(shape);
    if (extend > 0 && depth === undefined && grade === undefined) checkEased(old, shape, extend);
    const skipped = rowsInPlace(mine, shape);
    if (skipped === length) {
      throw new Refusal(
        'no_change',
        `Ramp ${id} already goes down ${toMetres(shape.drop).toFixed(1)} m at that grade.`,
      );
    }
    // An easing that was stopped has left some of its new length undug.
    const undug = rowsOf(shape).findLastIndex((row) => !(pileKey(row.cellAcross(0)) in ramp.before));
    const work = newWork('regrade', shape, length, reworkPrice(mine, old.width), skipped);
    return quoteRoad(mine, ramp, { ...work, newRows: Math.max(extend, undug + 1) });
  },
  apply: applyWork('Regrading'),
});

/** Whether some other road joins a ramp's two ends. */
function isBypassed(mine: Mine, ramp: Ramp): boolean {
  const network = mine.nav.network('t1');
  const [top, foot] = [-2, ramp.rows + 1].map((step) =>
    network.graph.cellAt(...centrelineCell(ramp.shape, step)),
  );
  return Math.min(top, foot) >= 0 && flooded(network, [foot], { block: footprintOf(ramp) }).has(top);
}

export const backfillRamp = defineOrder({
  name: 'backfill_ramp',
  needs: 'ramp',
  summary: 'Puts the ground under a ramp back as it was.',
  params: { id: param.id },
  plan(mine, { id }) {
    const ramp = finishedRamp(mine, id);
    checkStraight(mine, ramp, 'backfilled');
    // A widening that was stopped has left its strips to be filled too.
    const isTouched = (shape: RampShape): boolean =>
      rowsOf(shape)[0].tiles.every(({ x, y }) => pileKey([x, y]) in ramp.before) &&
      !findLineFault(shape, Number.POSITIVE_INFINITY);
    const shape = ([7, 5] as const).map((width) => ({ ...ramp.shape, width })).find(isTouched) ?? ramp.shape;
    checkRoom(mine, shape, ramp.rows);
    const work = newWork('backfill', shape, ramp.rows, reworkPrice(mine, ramp.shape.width));
    return quoteWork(
      mine,
      ramp,
      work,
      isBypassed(mine, ramp) ? undefined : 'No other road leads to its foot.',
    );
  },
  apply: applyWork('Backfilling'),
});

export const oneWay = defineOrder({
  name: 'one_way',
  needs: 'nothing',
  summary:
    'Lets a finished ramp be travelled only up, only down, or both ways again. While it is worked on, it is two-way.',
  params: { id: param.id, dir: param.oneOf(['up', 'down', 'both']) },
  plan(mine, { id, dir }) {
    const ramp = finishedRamp(mine, id);
    if (dir === 'both') return { cost: 0, ramp, way: null };
    return {
      cost: 0,
      ramp,
      way: dir,
      warnings: isBypassed(mine, ramp) ? [] : [`No other road leads back ${dir === 'up' ? 'down' : 'up'}.`],
    };
  },
  apply(mine, { ramp, way }) {
    const label = `making ramp ${ramp.id} ${way ? 'one-way' : 'two-way'}`;
    return {
      message: `Ramp ${ramp.id} is ${way ? `one-way, ${way}` : 'two-way'}.`,
      reversal: setting(label, way, ramp.oneWay, (oneWay) =>
        redirected(mine, Object.assign(ramp, { oneWay })),
      ),
    };
  },
});
