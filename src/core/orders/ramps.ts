import { apronOf } from '../decks/pad.ts';
import { cellOf, cover, overlaps, toMetres, toMm } from '../geometry/plane.ts';
import { gradeOf } from '../geometry/slope.ts';
import type { Mine } from '../mine/mine.ts';
import { unpark } from '../mine/rally.ts';
import { canWork, rowSite } from '../mine/stands.ts';
import { cutRow } from '../mine/works.ts';
import {
  floorHeight,
  groundDrop,
  type RampLine,
  rampCell,
  rampLength,
  rampRect,
  shortestRamp,
  shortOfPit,
  snapToFloor,
  steepestCut,
} from '../ramps/layout.ts';
import { flood } from '../routing/flood.ts';
import { dollars, Refusal } from '../state/refusal.ts';
import { heightAt } from '../state/terrain.ts';
import { byId, type Ramp } from '../state/world.ts';
import { buildingName, defineOrder, requireGround } from './order.ts';
import * as param from './params.ts';

export function rampPrice(mine: Mine, length: number, width: number): number {
  return length * width * mine.content.rules.ramp.pricePerMetrePerWidth;
}

function checkLine(mine: Mine, line: RampLine): void {
  const [start, end] = line.path;
  const length = rampLength(line);
  const { maxLength } = mine.content.rules.ramp;
  if (start[0] !== end[0] && start[1] !== end[1]) {
    throw new Refusal('not_straight', 'A ramp runs north, south, east or west: its ends must share x or y.');
  }
  if (length > maxLength)
    throw new Refusal('too_long', `A ramp is ${maxLength} m long at most; this is ${length} m.`);
  if (length < line.width) {
    throw new Refusal(
      'leg_too_short',
      `A ramp ${line.width} m wide must be at least that long; this is ${length} m.`,
    );
  }
}

function checkRoom(mine: Mine, line: RampLine): void {
  const corridor = rampRect(line);
  requireGround(mine, corridor);
  const building = mine.world.buildings.find((each) => overlaps(cover(each.rect), corridor));
  if (building)
    throw new Refusal('leg_hits_building', `It runs into ${buildingName(mine, building)}.`, building.rect);
  const busy = mine.world.ramps.find(
    (each) => each.dug < rampLength(each) && overlaps(rampRect(each), corridor),
  );
  if (busy)
    throw new Refusal('overlap', `It overlaps ramp ${busy.id}, which is still being dug.`, rampRect(busy));
}

function rampWarnings(mine: Mine, ramp: Ramp): string[] {
  const { world, content } = mine;
  const warnings: string[] = [];
  const drop = groundDrop(world.terrain, ramp);
  const miss = floorHeight(ramp, rampLength(ramp)) - (ramp.top - drop);
  if (drop >= toMm(content.rules.ramp.minPitDrop) && Math.abs(miss) > mine.nav.network('walker').body.rise) {
    const side = miss > 0 ? 'above' : 'below';
    const by = toMetres(Math.abs(miss)).toFixed(1);
    warnings.push(
      `The foot ends ${by} m ${side} the floor; a depth of ${toMetres(drop).toFixed(1)} m would meet it.`,
    );
  }
  if (-drop >= toMm(content.rules.ramp.minPitDrop))
    warnings.push('Its end is higher than its start, and a ramp is dug downwards: swap them to climb out.');
  const short = shortOfPit(world.terrain, content.rules, ramp);
  if (short > 0) warnings.push(`It stops ${short} m short of the pit, and leaves a wall there.`);
  const cramped = world.buildings.find((each) => overlaps(apronOf(each.rect), rampRect(ramp)));
  if (cramped) warnings.push(`It cuts into the apron of ${buildingName(mine, cramped)}.`);
  if (
    world.options.build === 'crew' &&
    !mine.crew('digger').some((digger) => canWork(mine, digger, rowSite(ramp)))
  ) {
    warnings.push('No digger can reach its top.');
  }
  return warnings;
}

export const buildRamp = defineOrder({
  name: 'build_ramp',
  summary:
    'Orders a straight ramp from start down to end. Without a depth it meets the ground at end, or drops a bench.',
  params: {
    start: param.place,
    end: param.place,
    depth: param.optional(param.number(-1000, 1000, 'D')),
    width: param.optional(param.oneOf([3, 5, 7])),
  },
  plan(mine, args) {
    const { terrain } = mine.world;
    const { rules } = mine.content;
    const line: RampLine = {
      path: [cellOf(args.start), cellOf(args.end)],
      width: args.width ?? rules.ramp.defaultWidth,
    };
    checkLine(mine, line);
    const length = rampLength(line);
    const fall = groundDrop(terrain, line);
    const natural = fall >= toMm(rules.ramp.minPitDrop) ? fall : toMm(rules.bench);
    const depth = args.depth === undefined ? natural : toMm(args.depth);
    if (depth <= 0) throw new Refusal('bad_depth', 'A ramp goes down from its start: give a depth above 0.');
    if (shortestRamp(rules, depth) > length) {
      const grades = `${gradeOf(depth, toMm(length)).toFixed(1)}° is over the ${gradeOf(steepestCut(rules), 1).toFixed(1)}° limit`;
      const need = `a drop of ${toMetres(depth).toFixed(1)} m needs ${shortestRamp(rules, depth)} m of ramp`;
      throw new Refusal('grade_too_steep', `${grades}: ${need}.`);
    }
    checkRoom(mine, line);
    const top = heightAt(terrain, ...line.path[0]);
    const ramp: Ramp = {
      id: mine.world.nextId,
      ...line,
      top,
      drop: snapToFloor(terrain, rules, line, depth),
      dug: 0,
      oneWay: null,
    };
    if (top - ramp.drop <= terrain.base)
      throw new Refusal('bad_depth', `The rock ends at ${toMetres(terrain.base)} m.`);
    const grade = gradeOf(ramp.drop, toMm(length));
    return {
      cost: rampPrice(mine, length, line.width),
      warnings: rampWarnings(mine, ramp),
      ramp,
      length,
      grade,
    };
  },
  apply(mine, { ramp: planned, length, grade, cost }) {
    const ramp = { ...planned, id: mine.newId() };
    mine.world.ramps.push(ramp);
    unpark(mine);
    while (mine.world.options.build === 'instant' && ramp.dug < length) cutRow(mine, ramp);
    return {
      message: `Ramp ${ramp.id}: ${length} m at ${grade.toFixed(1)}° for ${dollars(cost)}.`,
      id: ramp.id,
      length,
      grade,
    };
  },
});

export const oneWay = defineOrder({
  name: 'one_way',
  summary: 'Lets a finished ramp be travelled only up, only down, or both ways again.',
  params: { id: param.id, dir: param.oneOf(['up', 'down', 'both']) },
  plan(mine, { id, dir }) {
    const ramp = byId(mine.world.ramps, id);
    if (!ramp) throw new Refusal('not_found', `There is no ramp ${id}.`);
    if (ramp.dug < rampLength(ramp)) throw new Refusal('unfinished', `Ramp ${id} is still being dug.`);
    if (dir === 'both') return { cost: 0, ramp, way: null };
    const network = mine.nav.network('t1');
    const [top, foot] = [-2, rampLength(ramp) + 1].map((along) =>
      network.graph.cellAt(...rampCell(ramp, along)),
    );
    const joined = Math.min(top, foot) >= 0 && flood(network, [foot], { block: [rampRect(ramp)] })[top] === 1;
    return {
      cost: 0,
      ramp,
      way: dir,
      warnings: joined ? [] : [`No other road leads back ${dir === 'up' ? 'down' : 'up'}.`],
    };
  },
  apply(mine, { ramp, way }) {
    ramp.oneWay = way;
    mine.reshaped(rampRect(ramp));
    return { message: `Ramp ${ramp.id} is ${way ? `one-way, ${way}` : 'two-way'}.` };
  },
});
