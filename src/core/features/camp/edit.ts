import { isSameList } from '../../base/choosing.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import type { Quote } from '../../commands/order.ts';
import { isBuilt } from '../../decks/pieces.ts';
import type { Plan } from '../../geometry/plane.ts';
import { unpark } from '../../jobs/parking.ts';
import { extentsOf } from '../../routing/supposition.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, Ground, heightAt } from '../../state/terrain.ts';
import { type Agent, type Building, byId, type Piece } from '../../state/world.ts';
import { type Level, regrade } from '../../terrain/earthworks.ts';
import { reshapedIn } from '../../traffic/reshaping.ts';
import { riskOf, riskWarnings } from '../walls/risk.ts';
import { noHaulWarnings, noWayCheck } from './access-warnings.ts';
import { cutOffCheck, runAccessChecks } from './cut-off.ts';
import { type Exchange, inverseOf } from './edit-inverse.ts';
import { checkEdit } from './edit-rules.ts';
import { priceOfAll } from './prices.ts';

// Every order that touches pieces comes down to one edit, and so does the undoing of it.

/** A level, with what else a column had before an edit. */
interface Column extends Level {
  was?: { ground: Ground; fill: number };
}

export interface Edit extends Exchange {
  levels: readonly Column[];
  /** The records of the prefabs that go and come. */
  raze?: readonly Building[];
  raise?: readonly Building[];
}

export interface EditQuote extends Quote {
  edit: Edit;
  /** What it is, to follow "Undo". */
  label: string;
  /** The id that it takes, if it places something new. */
  id?: number;
  /** The full price of what it takes away, if it is a refund. */
  worth?: number;
}

/** What an edit leaves for the one that takes it back, so that the world returns exactly. */
interface Trace {
  step: number;
  slots: number[];
  /** The ids of the prefabs, in their order before it. */
  buildings: number[];
  /** The price that all refunds are shares of, however often it is undone and redone. */
  worth: number;
  /** Steps for which what was paid for had stood before it. */
  stood: number;
  nextId: [before: number, after: number];
  /** The places where walls were waiting to be looked at. */
  changed: [before: Plan[], after: Plan[]];
  agents: [agent: Agent, before: Agent, after: Agent][];
}

/** Checks an edit, and adds what it would cut off to its warnings. */
export function quoteEdit<Q extends EditQuote>(mine: Mine, quote: Q): Q {
  const { edit, cost, warnings = [] } = quote;
  checkEdit(mine, edit);
  const lacksBuilder =
    !edit.add.every(isBuilt) && !mine.world.agents.some((agent) => mine.kindOf(agent).building > 0);
  const [cutOff, noWay] = runAccessChecks(mine, [cutOffCheck(mine, edit), noWayCheck(mine, edit)]);
  const slip = riskOf(mine, edit.levels);
  return {
    ...quote,
    slip,
    cutsOff: cutOff.length > 0,
    cost: Math.round(cost) + 0,
    warnings: [
      ...warnings,
      ...riskWarnings(slip),
      ...cutOff,
      ...noWay,
      ...noHaulWarnings(mine, edit),
      ...(lacksBuilder ? ['There is nobody to build it. Hire a builder.'] : []),
    ],
  };
}

function isSame(a: Agent, b: Agent): boolean {
  return (
    a.at.every((mm, n) => mm === b.at[n]) && a.task === b.task && a.trip === b.trip && a.worked === b.worked
  );
}

/** Returns the columns as they were. */
function level(mine: Mine, levels: readonly Column[]): Column[] {
  const { terrain } = mine.world;
  return levels.map((column) => {
    const { x, y, was } = column;
    const index = columnIndex(terrain, x, y);
    const old = {
      x,
      y,
      height: terrain.heights[index],
      was: { ground: terrain.ground[index] as Ground, fill: terrain.fill[index] },
    };
    regrade(mine, column, was?.ground ?? Ground.Pad);
    if (was) terrain.fill[index] = was.fill;
    return old;
  });
}

/** All that was paid, unless it bought something that has been built and has stood for more than a moment. */
function refundOf(
  { content }: Mine,
  cost: number,
  bought: readonly Piece[],
  worth: number,
  stood: number,
): number {
  if (cost <= 0 || stood <= content.pieces.undoSeconds * STEPS_PER_TICK) return cost;
  const [whole, unbuilt] = [bought, bought.filter((piece) => !isBuilt(piece))].map((pieces) =>
    priceOfAll(content, pieces),
  );
  const share = whole > 0 ? unbuilt / whole : 0;
  return Math.min(cost, worth * (share + (1 - share) * content.rules.refundShare));
}

export function performEdit(mine: Mine, quote: EditQuote, earlier?: Trace): Reversal {
  const { world } = mine;
  const { edit, label } = quote;
  const { remove, add, raze = [], raise = [] } = edit;
  const { step, buildings, nextId } = world;
  const fresh =
    earlier?.step === step ? earlier.agents.filter(([agent, , after]) => isSame(agent, after)) : [];
  const crew = world.agents.map((agent) => ({ ...agent }));
  const changed = [...world.walls.changed];
  const columns = level(mine, edit.levels);
  if (earlier?.step === step && isSameList(changed, earlier.changed[1]))
    world.walls.changed = [...earlier.changed[0]];
  const gone = mine.structures.replace(remove, add, earlier?.slots);
  world.buildings = [...buildings.filter((each) => !raze.includes(each)), ...raise];
  if (earlier)
    world.buildings.sort((a, b) => earlier.buildings.indexOf(a.id) - earlier.buildings.indexOf(b.id));
  if (quote.id !== undefined) mine.newId();
  if (earlier?.nextId[1] === nextId) world.nextId = earlier.nextId[0];
  reshapedIn(
    mine,
    extentsOf(mine.content, { ...edit, remove: remove.filter(isBuilt), add: add.filter(isBuilt) }),
  );
  for (const { rect } of extentsOf(mine.content, edit)) mine.emit({ kind: 'changed', rect });
  unpark(mine);
  if (earlier?.step === step) {
    // With no time gone by, those whom the edit disturbed go back to what they were doing.
    for (const [agent] of fresh) mine.spaces.release(agent);
    for (const [agent, before] of fresh) mine.note(Object.assign(agent, before));
  }
  const trace: Trace = {
    step,
    slots: remove.map((piece) => gone.get(piece) as number),
    buildings: buildings.map(({ id }) => id),
    worth: earlier?.worth ?? quote.worth ?? quote.cost,
    stood: earlier?.stood ?? 0,
    nextId: [nextId, world.nextId],
    changed: [changed, [...world.walls.changed]],
    agents: world.agents.flatMap((agent, n) =>
      isSame(agent, crew[n]) ? [] : [[agent, crew[n], { ...agent }]],
    ),
  };
  return {
    label,
    plan() {
      const exchange = inverseOf(world, edit);
      if (!exchange) return undefined;
      // Ground that has been dug since stays as it is.
      const levels = columns.filter(({ x, y }, n) => heightAt(world.terrain, x, y) === edit.levels[n].height);
      const standing = world.buildings.filter(({ id }) => byId(raise, id));
      const restored = raze.map((each) => ({
        ...each,
        received: (byId(standing, each.id) ?? each).received,
      }));
      const stood = trace.stood + (quote.cost > 0 ? world.step - step : 0);
      const back = quoteEdit(mine, {
        label,
        cost: -refundOf(mine, quote.cost, exchange.remove, trace.worth, stood),
        edit: { ...exchange, levels, raze: standing, raise: restored },
      });
      return { ...back, apply: () => performEdit(mine, back, { ...trace, stood }) };
    },
  };
}

/** Makes an edit, and gives the reply for it. */
export function applyEdit<F extends object = Record<never, never>>(
  mine: Mine,
  quote: EditQuote,
  message: string,
  facts = {} as F,
): F & { message: string; id?: number; reversal: Reversal } {
  return {
    message,
    ...(quote.id !== undefined && { id: quote.id }),
    ...facts,
    reversal: performEdit(mine, quote),
  };
}
