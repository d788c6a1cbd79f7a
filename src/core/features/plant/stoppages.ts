import { nameOf } from '../../decks/naming.ts';
import { isBuilt } from '../../decks/pieces.ts';
import { PORT } from '../../decks/ports.ts';
import { type Plan, planOf, toMetres } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Geology } from '../../state/content.ts';
import type { Rock } from '../../state/world.ts';
import { holds, isEmpty } from '../../terrain/rock.ts';
import { tipSite } from '../tips/filling.ts';
import { type Link, linksOf, networkOf, STREAMS, targetsOf, type Unit } from './network.ts';
import { isStockpile } from './running.ts';
import { placeOf, stockOf } from './stocks.ts';

// Why a line stands still. A unit that only waits for the next has no stoppage of its own.

export interface Stoppage {
  unit: Unit;
  cause: 'untended' | 'loose' | 'missed' | 'unbuilt' | 'refused' | 'tip_full' | 'full' | 'unsold' | 'loop';
  text: string;
  at: Plan;
  /** The outlet at which rock waits, and what waits there. */
  link?: Link;
  rock?: Rock;
}

/** To begin a sentence with: "Belt 9". */
export function unitName({ content }: Mine, { piece }: Unit): string {
  return nameOf(content, piece).replace(/^./, (first) => first.toUpperCase());
}

function called({ kind }: Unit): string {
  return `the ${kind.name.toLowerCase()}`;
}

function whatIs(geology: Geology, rock: Rock): string {
  const ids = Object.keys(rock);
  if (ids.length === 1) return geology.rocks[ids[0]].name.toLowerCase();
  return holds(geology, rock, 'ore') ? 'ore' : 'waste';
}

/** Why an inlet beside an outlet gets nothing from it. */
export function missText({ missed }: Link): string | undefined {
  if (missed?.why === 'coarse')
    return `${called(missed.unit)} takes only crushed rock. Put a crusher between them`;
  if (missed?.why === 'above')
    return `the inlet of ${called(missed.unit)} is higher. Rock does not climb without a belt`;
  return (
    missed &&
    `the inlet of ${called(missed.unit)} is over ${toMetres(PORT.drop)} m lower. Join them with a chute`
  );
}

function stoppageAt(mine: Mine, link: Link, rock: Rock): Pick<Stoppage, 'cause' | 'text'> | undefined {
  const { geology } = mine.content;
  const { to, tip, port } = link;
  const what = whatIs(geology, rock);
  if (to && !isBuilt(to.piece)) return { cause: 'unbuilt', text: `waits for ${called(to)} to be put up` };
  if (to?.machine?.sells && !holds(geology, rock, 'ore'))
    return {
      cause: 'refused',
      text: `is stopped: ${called(to)} does not buy ${what}. Send that to a tip or a bin`,
    };
  if (to) return undefined;
  if (tip && !tipSite(mine, tip))
    return { cause: 'tip_full', text: 'is stopped: the tip that it feeds is full' };
  if (tip && !holds(geology, rock, 'ore')) return undefined;
  if (tip) return { cause: 'refused', text: `is stopped: a tip takes only waste, and it carries ${what}` };
  if (link.missed) return { cause: 'missed', text: `is stopped: ${missText(link)}` };
  const end = port.is === 'side' ? 'side' : port.piece.kind === 'machine' ? 'outlet' : 'head';
  const advice = networkOf(mine).of(port.piece).isCoarse ? ". Set a crusher's inlet against that" : '';
  return { cause: 'loose', text: `is stopped: nothing takes the ${what} from its ${end}${advice}` };
}

/** Whether a unit is part of a line that also has a load-out, as a bin for lean ore may be. */
function isBesideSales(mine: Mine, unit: Unit): boolean {
  return networkOf(mine)
    .hoppers.map(lineFrom)
    .some((line) => line.includes(unit) && line.some(({ machine }) => machine?.sells));
}

export function stoppageOf(mine: Mine, unit: Unit): Stoppage | undefined {
  const stock = stockOf(mine, unit);
  const own = (cause: Stoppage['cause'], text: string, at = placeOf(unit.piece)): Stoppage => ({
    unit,
    cause,
    text: `${unitName(mine, unit)} ${text}.`,
    at,
  });
  if (stock?.state === 'untended') return own('untended', 'is stopped until someone comes to its controls');
  if (
    stock &&
    isStockpile(unit) &&
    holds(mine.content.geology, stock.held, 'ore') &&
    !isBesideSales(mine, unit)
  )
    return {
      ...own('unsold', 'is filling with ore, and nothing in its line sells any. It needs a load-out'),
      link: unit.links.out[0],
      rock: stock.held,
    };
  if (stock?.state !== 'blocked') return undefined;
  if (isStockpile(unit)) {
    const isOre = holds(mine.content.geology, stock.held, 'ore');
    const text = isOre
      ? 'nothing takes the ore from its outlets'
      : 'haulers have not taken its waste to a tip';
    return { ...own('full', `is full: ${text}`), link: unit.links.out[0], rock: stock.held };
  }
  for (const stream of STREAMS.filter((each) => !isEmpty(stock[each]))) {
    const rock = stock[stream];
    const found = unit.links[stream].map((link) => ({ link, stoppage: stoppageAt(mine, link, rock) }));
    // One outlet that leads on is enough.
    if (found.some(({ stoppage }) => !stoppage)) continue;
    const [{ link, stoppage }] = [...found.filter((each) => each.stoppage?.cause !== 'loose'), ...found];
    if (stoppage) return { ...own(stoppage.cause, stoppage.text, planOf(link.port.at)), link, rock };
  }
  return undefined;
}

/** A unit and all that it feeds, the nearest first. */
function lineFrom(unit: Unit): Unit[] {
  const line = new Set([unit]);
  for (const each of line) for (const next of targetsOf(each)) line.add(next);
  return [...line];
}

/** The stoppage that holds a unit up: its own, or the first one down the line through units that are all backed up. */
export function holdUpOf(mine: Mine, unit: Unit): Stoppage | undefined {
  const isStill = (each: Unit): boolean => ['blocked', 'untended'].includes(stockOf(mine, each)?.state ?? '');
  const line = new Set(isStill(unit) ? [unit] : []);
  let isShut = line.size > 0;
  for (const each of line) {
    const stoppage = stoppageOf(mine, each);
    if (stoppage) return stoppage;
    const waiting = STREAMS.filter((stream) => !isEmpty(stockOf(mine, each)?.[stream] ?? {}));
    const next = waiting.flatMap((stream) => each.links[stream].flatMap(({ to }) => to ?? []));
    isShut &&= next.length > 0 && next.every(isStill);
    for (const to of next.filter(isStill)) line.add(to);
  }
  // Rock can also go round and round, and leave no room for more.
  const isEndless = (each: Unit): boolean => !each.machine?.sells && linksOf(each).every(({ to }) => to);
  const last = [...line].at(-1) as Unit;
  return isShut || (isStill(unit) && lineFrom(unit).every(isEndless))
    ? {
        unit: last,
        cause: 'loop',
        text: `${unitName(mine, last)} is stopped: its line runs in a circle, and is full.`,
        at: placeOf(last.piece),
      }
    : undefined;
}

/** Why no ore from a hopper is being sold, if none is. */
export function deadEndOf(mine: Mine, hopper: Unit): Stoppage | undefined {
  return (
    holdUpOf(mine, hopper) ??
    lineFrom(hopper)
      .map((unit) => stoppageOf(mine, unit))
      .find((each) => each?.cause === 'unsold')
  );
}

/** The unit of a line that is working nearest its full rate. */
export function busiestFrom(mine: Mine, unit: Unit): Unit {
  const busy = (each: Unit): number => stockOf(mine, each)?.busy ?? 0;
  return lineFrom(unit).reduce((best, each) => (busy(each) > busy(best) ? each : best));
}
