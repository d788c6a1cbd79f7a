import { outletHeadway, rampHeadway } from '../../src/core/features/haulage/capacity.ts';
import { allOutlets } from '../../src/core/features/haulage/outlets.ts';
import { tonnes } from '../../src/core/terrain/rock.ts';
import { diagnosed, LIMITS } from '../support/bottlenecks.ts';
import { FLEETS, fleetMine, outputOf } from '../support/fleets.ts';
import { percent, sum, table } from './measure.ts';

const SIZES = [3, 6, 9, 12, 15, 21, 30, 45, 60];
/** Metres. 0 is a heap on the flat. */
const WIDTHS = [3, 5, 7, 0];
/** Each size is run with the flag in this many places, since a jam or a convoy falls differently each time. */
const RUNS = 8;
const MINES = 200;
/** A fix counts only if it raises the rate by more than this share. */
const NOISE = 0.05;

/** Tonnes a minute that the ramp could take with the biggest hauler, or on the flat the two outlets. */
function onPaper(mine) {
  const { world, content } = mine;
  const hauler = mine.crew('hauler').toSorted((a, b) => mine.tierOf(b) - mine.tierOf(a))[0];
  const { swell } = content.geology.rocks.sandstone;
  const load = tonnes(content.geology, { sandstone: (1000 * mine.kindOf(hauler).capacity) / swell });
  const headways =
    world.ramps.length > 0
      ? [rampHeadway(mine, world.ramps[0], mine.kindOf(hauler))]
      : allOutlets(mine).map((outlet) => outletHeadway(mine, outlet, hauler));
  return Math.round(sum(headways.map((seconds) => (60 * load) / seconds)));
}

/** The least that any size moves, as a share of the most that a smaller one does. */
function worstOf(outputs) {
  return Math.min(...outputs.slice(1).map((output, n) => output / Math.max(...outputs.slice(0, n + 1))), 1);
}

export function fleets() {
  const widths = process.env.FLEET_WIDTHS?.split(',').map(Number) ?? WIDTHS;
  const rows = widths.flatMap((width) =>
    Object.entries(FLEETS).map(([name, tiers]) => {
      const runs = Array.from({ length: RUNS }, (_, run) =>
        SIZES.map((size) => outputOf(fleetMine(width, tiers, size, run))),
      );
      const means = SIZES.map((_, n) => sum(runs.map((run) => run[n])) / RUNS);
      const paper = onPaper(fleetMine(width, tiers, 3));
      return [
        `${width ? `${width} m` : 'Flat'}, ${name}`,
        ...means.map(Math.round),
        paper,
        percent(worstOf(means), 1),
        percent(Math.min(...runs.map(worstOf)), 1),
      ];
    }),
  );
  table(
    'Tonnes a minute, by the number of haulers',
    ['Road and fleet', ...SIZES, 'On paper', 'Worst', 'In one run'],
    rows,
  );
}

export function bottlenecks() {
  const [first, last] = process.env.FLOW_SEEDS?.split('..').map(Number) ?? [0, MINES - 1];
  const runs = Array.from({ length: last - first + 1 }, (_, n) => {
    const run = diagnosed(first + n);
    const [isNamed, isRaised] = [run.named === run.planted, run.is > (1 + NOISE) * run.was];
    if (!isNamed || !isRaised)
      console.log(
        `Seed ${first + n}, ${run.planted}: ${run.reason} ${run.fix ?? 'No fix'}: ${run.was} > ${run.is}`,
      );
    return { ...run, isNamed, isRaised };
  });
  const row = (name, some) => [
    name,
    some.length,
    ...['isNamed', 'isRaised'].map((field) => some.filter((run) => run[field]).length),
  ];
  table(
    'Mines with one planted bottleneck',
    ['Planted', 'Mines', 'Named', 'Raised by the fix'],
    [
      ...LIMITS.map((limit) =>
        row(
          limit,
          runs.filter(({ planted }) => planted === limit),
        ),
      ),
      row('All', runs),
    ],
  );
}
