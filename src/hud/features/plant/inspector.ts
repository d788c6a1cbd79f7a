import { STEPS_PER_TICK } from '../../../core/base/limits.ts';
import { tickOf } from '../../../core/base/ticks.ts';
import { grouped } from '../../../core/base/wording.ts';
import { measure } from '../../../core/decks/conveyors.ts';
import { groupName, titleOf } from '../../../core/decks/naming.ts';
import { isBuilt } from '../../../core/decks/pieces.ts';
import { builtShareOf } from '../../../core/features/camp/catalogue.ts';
import type { Link, Unit } from '../../../core/features/plant/network.ts';
import { rateOf } from '../../../core/features/plant/outlets.ts';
import { process } from '../../../core/features/plant/processes.ts';
import { reportOf } from '../../../core/features/plant/report.ts';
import { stockOf } from '../../../core/features/plant/stocks.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Geology } from '../../../core/state/content.ts';
import type { MachineKind } from '../../../core/state/plant.ts';
import type { Building, Rock } from '../../../core/state/world.ts';
import { tonnes, worth } from '../../../core/terrain/rock.ts';
import { percentText, tonnesText } from '../../../tools/features/plans/figures.ts';
import type { Description } from '../../inspector/description.ts';
import { metres } from '../../inspector/description.ts';
import { centsText, rateText } from './figures.ts';

type Rows = Description['rows'];

/** Litres that are put through a recipe to see what comes out. */
const SAMPLE = 1e7;

function backlogText({ world }: Mine, { busyTo = 0 }: Building): string {
  const seconds = Math.ceil((busyTo - world.step) / STEPS_PER_TICK);
  return seconds > 0 ? `Working, with ${seconds} s of loads in hand` : 'Waiting for a load';
}

export function describeBuilding(mine: Mine, building: Building): Description {
  const { geology, blueprints } = mine.content;
  const { id, blueprint, z, received } = building;
  const rate = rateOf(mine, building);
  const rows: Rows = [['Slab', metres(z)]];
  if (rate) rows.push(['Rate', `Up to ${rateText(rate)}`]);
  if (blueprints[blueprint].takes)
    rows.push(['Taken in', `${grouped(Math.floor(tonnes(geology, received)))} t`]);
  if (mine.world.pieces.some((piece) => piece.building === id && !isBuilt(piece)))
    rows.unshift(['State', 'Waiting to be put up']);
  else if (rate) rows.unshift(['State', backlogText(mine, building)]);
  return { title: blueprints[blueprint].name, rows };
}

function namesOf(names: readonly string[]): string {
  return names.length > 0 ? [...new Set(names)].join(', ') : 'Nothing';
}

function linkRows({ links, sources, kind, machine }: Unit): Rows {
  const fed = (all: readonly Link[]): string =>
    namesOf(all.flatMap(({ to, tip }) => to?.kind.name ?? (tip ? 'Tip' : [])));
  const rows: Rows = [
    [
      'Fed by',
      namesOf([...(kind.takes === 'loads' ? ['Haulers'] : []), ...sources.map((each) => each.kind.name)]),
    ],
  ];
  if (!machine?.sells || links.out.length > 0) rows.push(['Feeds', fed(links.out)]);
  if (links.side.length > 0) rows.push(['Its side feeds', fed(links.side)]);
  return rows;
}

function costRows({ machine, conveyor, piece }: Unit): Rows {
  if (machine)
    return [
      ['Running cost', machine.running > 0 ? `${centsText(machine.running)}/min at its full rate` : 'None'],
    ];
  if (!conveyor || piece.kind !== 'conveyor') return [];
  const { running, lifting, lift, ticks } = conveyor;
  const costs = [
    running > 0 && `${centsText(running)}/min`,
    lift * lifting > 0 && `${centsText(lift * lifting)}/t to lift`,
  ];
  return [
    ['Running cost', costs.filter(Boolean).join(', ') || 'None'],
    [
      'Length',
      `${Math.round(measure(piece.path).length)} m in ${ticks} s${lift > 0 ? `, lifting ${lift.toFixed(1)} m` : ''}`,
    ],
  ];
}

function tendingRows(mine: Mine, unit: Unit): Rows {
  const left = (stockOf(mine, unit)?.tended ?? 0) - tickOf(mine.world);
  return unit.machine?.tended
    ? [['Operator', left > 0 ? `Needed again in ${left} s` : 'Needed before it runs']]
    : [];
}

export function describeUnit(mine: Mine, unit: Unit): Description {
  const { content } = mine;
  const { piece, kind, machine } = unit;
  const { rate, rock, tonnes: held } = reportOf(mine, unit);
  // What waits at its outlets takes up none of its room.
  const fill = machine
    ? Math.round(tonnes(content.geology, stockOf(mine, unit)?.held ?? {})) / machine.holds
    : 0;
  const title = titleOf(content, piece);
  const isPart = piece.of !== undefined && piece.of !== title;
  const contents = Object.keys(rock)
    .sort((a, b) => rock[b] - rock[a])
    .map((id): Rows[number] => {
      const { name, colour } = content.geology.rocks[id];
      return [name, tonnesText(tonnes(content.geology, { [id]: rock[id] })), colour];
    });
  const rows: Rows = [
    ['Rate', `${rate} of ${rateText(kind.rate)}`],
    machine
      ? ['Full', `${percentText(fill)} of ${tonnesText(machine.holds)}`]
      : ['Carries', tonnesText(held)],
    ...contents,
    ...linkRows(unit),
    ...costRows(unit),
    ...tendingRows(mine, unit),
  ];
  if (machine) rows.push(['Deck', metres(piece.z)]);
  if (isPart) rows.push(['Part of', groupName(content, piece)]);
  if (!isBuilt(piece)) rows.unshift(['Built', `${Math.round(100 * builtShareOf(content, piece))}%`]);
  const progress = !isBuilt(piece) ? builtShareOf(content, piece) : machine && fill;
  return { title, rows, progress };
}

/** For each rock that a machine has a recipe for: what a tonne of it is worth before the machine, and after. */
export function recipeRows(geology: Geology, kind: MachineKind): Rows {
  return Object.entries(kind.recipe).map(([id, { into }]) => {
    const batch: Rock = { [id]: SAMPLE };
    const made = { out: {}, side: {} };
    process(geology, kind, undefined, batch, made);
    const aTonne = (...rocks: Rock[]): string =>
      centsText(
        Math.round(
          (100 * rocks.reduce((sum, rock) => sum + worth(geology, rock), 0)) / tonnes(geology, batch),
        ) / 100,
      );
    return [
      geology.rocks[id].name,
      `${aTonne(batch)} → ${aTonne(made.out, made.side)}`,
      geology.rocks[into].colour,
    ];
  });
}
