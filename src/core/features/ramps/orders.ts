import { Refusal } from '../../base/refusal.ts';
import { counted, dollars } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { groupName } from '../../decks/naming.ts';
import { apronOf } from '../../decks/pad.ts';
import { overlaps, type Plan, toMetres, toMm } from '../../geometry/plane.ts';
import { oneOfEach, reachTestOf } from '../../jobs/screening.ts';
import { hasOwnLimit } from '../../routing/body.ts';
import type { Mine } from '../../sim/mine.ts';
import { RAMP_WIDTHS } from '../../state/content.ts';
import { isInstant, type Ramp, type RampShape } from '../../state/world.ts';
import { tilesOf } from '../../terrain/ramp-layout.ts';
import { pathThrough, type RampLine, rampLength, rampRects } from '../../terrain/ramp-path.ts';
import { undermines } from '../blasting/undermining.ts';
import { type Assessment, assess, effortReport } from './assessment.ts';
import { gradeLine, gradeOfShape, groundDrop, naturalDepth, shortOfPit } from './grading.ts';
import { checkLine, checkRoom, groundOfRamp } from './room.ts';
import { rowSites } from './row-sites.ts';
import { rowsInPlace } from './rows.ts';
import { type RampSurvey, surveyRamp } from './survey.ts';
import { newWork, rowPrice, startWork, workWithdrawal } from './work.ts';

export const WIDTH = param.oneOf(RAMP_WIDTHS);
export const DEPTH = param.number(-1000, 1000, 'D');
export const GRADE = param.number(-90, 90, 'G');

export interface RampQuote extends Assessment {
  shape: RampShape;
  survey: RampSurvey;
  /** The ramp that it carries on, if the digging of one was stopped. */
  stopped?: Ramp;
}

/** Says that the foot misses the floor, if it does by more than a step. */
export function footWarning(mine: Mine, shape: RampShape, { footGap }: RampSurvey): string | undefined {
  if (footGap === null || toMm(Math.abs(footGap)) <= mine.nav.bodyOf('walker').rise) return undefined;
  const miss = `${Math.abs(footGap).toFixed(1)} m ${footGap > 0 ? 'above' : 'below'} the floor`;
  return `The foot ends ${miss}; a depth of ${(toMetres(shape.drop) + footGap).toFixed(1)} m would meet it.`;
}

export function isDiggable(mine: Mine, shape: RampShape): boolean {
  const sites = rowSites(newWork('dig', shape, rampLength(shape), 0));
  return isInstant(mine.world) || sites.some(reachTestOf(mine, 'digger'));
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

/** Names a pattern of the player's that has not fired, and that will spoil the road when it does. */
export function blastWarning(mine: Mine, shape: RampShape, rows?: number): string | undefined {
  for (const pattern of mine.world.patterns.filter(({ shot }) => !shot)) {
    const harm = undermines(mine, pattern, shape, rows);
    if (!harm) continue;
    const what = harm === 'road' ? 'the ground under it' : 'the floor at its foot';
    return `When pattern ${pattern.id} fires, ${what} will drop to ${toMetres(pattern.floor)} m.`;
  }
  return undefined;
}

function warningsFor(
  mine: Mine,
  shape: RampShape,
  survey: RampSurvey,
  stopped?: Ramp,
  joined?: Ramp,
): string[] {
  const { world, content } = mine;
  const rects = rampRects(shape);
  const short = shortOfPit(world.terrain, content.rules, shape);
  const uphill = !joined && -groundDrop(world.terrain, shape) >= toMm(content.rules.ramp.minPitDrop);
  const cramped = mine.structures.plots.find(
    (plot) => rects.some((rect) => overlaps(apronOf(plot.cells), rect)) && !plot.aloft,
  );
  const crossed = world.ramps.find(
    (each) =>
      each !== stopped &&
      each !== joined &&
      groundOfRamp(each).some((other) => rects.some((rect) => overlaps(other, rect))),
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
      !own.curve &&
      rows < Math.min(rampLength(own), rampLength(shape)) &&
      JSON.stringify(tilesOf(own, rows)) === JSON.stringify(tilesOf(shape, rows)),
  );
}

/** `joined` is a ramp that it carries on, and whose last row it may share. */
export function quoteRamp(mine: Mine, shape: RampShape, preview?: boolean, joined?: Ramp): RampQuote {
  checkRoom(mine, shape);
  const survey = surveyRamp(mine, shape);
  const stopped = stoppedOn(mine, shape);
  const skipped = stopped ? Math.min(stopped.rows, rowsInPlace(mine, shape)) : 0;
  const work = newWork('dig', shape, rampLength(shape), rowPrice(mine, shape.width), skipped);
  const assessed = assess(mine, stopped, work);
  const warnings = [...assessed.warnings, ...warningsFor(mine, shape, survey, stopped, joined)];
  return { ...assessed, warnings, preview, shape, survey, stopped };
}

function newRamp(mine: Mine, shape: RampShape): Ramp {
  const ramp = { id: mine.newId(), shape, rows: 0, before: {}, oneWay: null, work: null, queued: 0 };
  mine.world.ramps.push(ramp);
  return ramp;
}

/** Orders a quoted ramp, unless it is only a preview. */
export function applyRamp(mine: Mine, planned: RampQuote) {
  const { shape, survey, cost, preview, work, stopped } = planned;
  const effort = effortReport(mine, planned);
  const [length, grade, legs] = [rampLength(shape), gradeOfShape(shape), shape.path.length - 1];
  const summary = `${length} m in ${counted(legs, 'leg')} at ${grade.toFixed(1)}°, for ${dollars(cost)}.${effort.text}`;
  const facts = {
    length,
    grade,
    legs,
    depth: toMetres(shape.drop),
    width: shape.width,
    path: shape.path,
    ...survey,
    ...effort.facts,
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
