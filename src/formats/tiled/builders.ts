import { MAX_PILES } from '../../core/base/limits.ts';
import { attempt, Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import type { Order, Result } from '../../core/commands/order.ts';
import { checkArgs } from '../../core/commands/params.ts';
import { ruleIn, when } from '../../core/features/story/orders.ts';
import { ORDERS } from '../../core/game/features.ts';
import {
  areaOf,
  cellOf,
  centreOf,
  eachCell,
  type Plan,
  type Rect,
  rectAt,
  sizeOf,
  union,
} from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { shortIdOf } from '../../core/state/agents.ts';
import { FIGURES } from '../../core/state/brief.ts';
import { byName, MOST_IN_STORY, TRIGGERS } from '../../core/state/story.ts';
import { isSolid } from '../../core/state/terrain.ts';
import { SHIFTS } from '../../core/state/world.ts';
import { cornersAround } from '../../core/terrain/outline.ts';
import { badMap, isYes, numberOf } from './document.ts';
import { partsOf } from './shapes.ts';
import { OWN_TEXTS, type Thing } from './things.ts';

// An object that is new in a map, or changed, is built by the game's own order: its shape gives the
// order's places, and its properties the other arguments.

export interface Drawn extends Thing {
  /** Its name in a message, such as "Object 12 (ramp)". */
  label: string;
}

/** What the builders of one import share. */
interface Importing {
  mine: Mine;
  /** Changes that the mine is not told of, and so are made after the last order. */
  last: (() => void)[];
  /** Cells that rubble may still be spread over. */
  pilesLeft: number;
}

type Builder = (importing: Importing, thing: Thing) => unknown;

/** The most orders in one import. Each is planned against the whole site, so they take most of its time. */
const MOST_ORDERED = 2500;

const snapped = ([x, y]: Plan, step: number): Plan => [
  Math.round(x / step) * step + 0,
  Math.round(y / step) * step + 0,
];
const boundsOf = ({ points }: Thing): Rect => points.map((at) => rectAt(at, 0)).reduce(union);
const valueIn = ({ values }: Thing, name: string): string | undefined =>
  Object.hasOwn(values, name) ? `${values[name]}`.trim().toLowerCase() || undefined : undefined;

export const placeOf = (thing: Thing): Plan => centreOf(boundsOf(thing));

function cornersOf(thing: Thing, step: number): [Plan, Plan] {
  const { x0, y0, x1, y1 } = boundsOf(thing);
  return [snapped([x0, y0], step), snapped([x1, y1], step)];
}

function numberIn(thing: Thing, name: string): number | undefined {
  const given = valueIn(thing, name);
  if (given !== undefined && !Number.isFinite(numberOf(given)))
    throw badMap(`${name} must be a number, not ${quoted(given)}`);
  return given === undefined ? undefined : numberOf(given);
}

function spotOf(thing: Thing): number[] {
  const z = numberIn(thing, 'z');
  return [
    ...placeOf(thing).map((metres) => Math.round(metres * 1000) / 1000 + 0),
    ...(z === undefined ? [] : [z]),
  ];
}

/** `fields` are the properties that are passed on under their own names. */
function argsIn({ params }: Pick<Order, 'params'>, thing: Thing, fields: string): Record<string, unknown> {
  const read = (field: string): unknown => {
    const { form } = params[field];
    if (valueIn(thing, field) === undefined) return undefined;
    if (form === 'flag') return isYes(valueIn(thing, field)) || undefined;
    const text = `${thing.values[field]}`.trim();
    if (form === 'lines') return text.split(/\s*[\r\n]\s*/);
    if (form === 'number') return numberIn(thing, field);
    return OWN_TEXTS.includes(field) ? text : text.toLowerCase();
  };
  return Object.fromEntries((fields.match(/\w+/g) ?? []).map((field) => [field, read(field)]));
}

function give(mine: Mine, name: string, args: Record<string, unknown>, thing?: Thing, fields = ''): Result {
  const order = ORDERS.find((each) => each.name === name) as Order;
  const own = thing && argsIn(order, thing, fields);
  return order.apply(mine, order.plan(mine, checkArgs(mine.pack, name, order.params, { ...own, ...args })));
}

const inRect =
  (name: string, step: number, fields: string): Builder =>
  ({ mine }, thing) =>
    give(mine, name, { rect: cornersOf(thing, step) }, thing, fields);

const atCorner =
  (name: string, fields: string): Builder =>
  ({ mine }, thing) =>
    give(mine, name, { at: cornersOf(thing, 0.5)[0] }, thing, fields);

const flight =
  (name: string): Builder =>
  ({ mine }, thing) => {
    const [[x0, y0], [x1, y1]] = cornersOf(thing, 0.5);
    const across = (numberIn(thing, 'rot') ?? 0) % 180 === 0 ? y1 - y0 : x1 - x0;
    give(
      mine,
      name,
      { at: [x0, y0], width: numberIn(thing, 'width') ?? (across || undefined) },
      thing,
      'z to rot',
    );
  };

const wall: Builder = ({ mine }, thing) => {
  const points = thing.points.map((at) => snapped(at, 0.5));
  if (thing.shape !== 'polyline') points.push(points[0]);
  for (const [n, to] of points.slice(1).entries())
    give(mine, 'wall', { from: points[n], to }, thing, 'z height');
};

const door: Builder = ({ mine }, thing) => {
  const [from, to] =
    thing.shape === 'polyline' ? thing.points.map((at) => snapped(at, 0.5)) : cornersOf(thing, 0.5);
  give(mine, 'door', { from, to }, thing, 'z style rot locked');
};

const machine: Builder = ({ mine }, thing) => {
  const { id } = give(mine, 'place', { at: cornersOf(thing, 0.5)[0] }, thing, 'kind z rot');
  const setting = valueIn(thing, 'setting');
  const outcome = setting && attempt(() => give(mine, 'adjust', { id, setting }));
  if (outcome instanceof Refusal && outcome.code !== 'no_change') throw outcome;
};

/** With no heights it finds its own, and its points go to the grid. */
const conveyor =
  (name: string): Builder =>
  ({ mine }, thing) => {
    const heights = valueIn(thing, 'heights')
      ?.split(/[\s;]+/)
      .map(numberOf);
    if (heights && (heights.length !== thing.points.length || !heights.every(Number.isFinite)))
      throw badMap(
        `heights must be ${thing.points.length} numbers with spaces between, one for each point, or be left empty`,
      );
    const path = thing.points.map((at, n) =>
      heights ? [...snapped(at, 0.001), heights[n]] : snapped(at, 0.5),
    );
    give(mine, name, { path });
  };

const ramp: Builder = ({ mine }, thing) => {
  const { id } = give(mine, 'build_ramp', { path: thing.points.map(cellOf) }, thing, 'depth width grade');
  const dir = valueIn(thing, 'oneway') ?? 'both';
  if (dir !== 'both') give(mine, 'one_way', { id, dir });
};

/** An ellipse has the corners of its box, which may be turned. */
const pit: Builder = ({ mine }, thing) => {
  const [[x, y], across, , down] = thing.points;
  const inBox = ([u, v]: Plan): Plan => [
    x + ((across[0] - x) * u + (down[0] - x) * v) / 1000,
    y + ((across[1] - y) * u + (down[1] - y) * v) / 1000,
  ];
  const path =
    thing.shape === 'ellipse' ? cornersAround(rectAt([0, 0], 1000), true).map(inBox) : thing.points;
  give(mine, 'pit', { path }, thing, 'depth width as later');
};

const aim =
  (order: 'goal' | 'star'): Builder =>
  ({ mine }, thing) => {
    const amounts = Object.keys(FIGURES).filter(
      (field) => (order === 'star' || field !== 'time') && numberIn(thing, field),
    );
    for (const field of amounts) give(mine, order, {}, thing, field);
    if (amounts.length === 0) give(mine, order, { reach: spotOf(thing) }, thing, 'as');
  };

const crew: Builder = ({ mine, last }, thing) => {
  const { world } = mine;
  const { id } = give(mine, 'spawn', { at: spotOf(thing) }, thing, 'kind');
  const [licence, shift] = [numberIn(thing, 'licence'), valueIn(thing, 'shift') ?? 'early'];
  if (licence && ![1, 2, 3].includes(licence)) throw badMap('licence must be 1, 2 or 3');
  if (!SHIFTS.some((each) => each === shift)) throw badMap(`shift must be ${SHIFTS.join(' or ')}`);
  const holder = world.agents.find((agent) => agent.person && shortIdOf(agent) === id);
  last.push(() => {
    if (holder?.person)
      Object.assign(holder.person, { shift }, licence && holder.person.licence > 0 && { licence });
    if (holder?.id !== id && isYes(valueIn(thing, 'empty')))
      world.agents = world.agents.filter((each) => each !== holder);
  });
};

const rubble: Builder = (importing, thing) => {
  const { world } = importing.mine;
  const amounts = Object.keys(importing.mine.content.geology.rocks).map((id): [string, number] => [
    id,
    Math.round(numberIn(thing, id) ?? 0),
  ]);
  const rock = Object.fromEntries(amounts.filter(([, litres]) => litres > 0));
  if (Object.keys(rock).length === 0)
    throw badMap('It needs the litres of some rock in each cell, such as copper: 2000');
  const drawn = cornersOf(thing, 1)
    .map((at) => rectAt(at, 0))
    .reduce(union);
  const cells = sizeOf(drawn).includes(0) ? rectAt(cellOf(placeOf(thing))) : drawn;
  importing.pilesLeft -= areaOf(cells);
  if (importing.pilesLeft < 0)
    throw new Refusal('too_many', `A level has ${MAX_PILES} piles of rubble at most.`);
  importing.last.push(() =>
    eachCell(cells, (x, y) => isSolid(world.terrain, x, y) && importing.mine.piles.add([x, y], rock)),
  );
};

const area: Builder = ({ mine }, thing) => {
  const name = valueIn(thing, 'name');
  if (!name) throw badMap('It needs a name');
  if (byName(mine.world.brief.areas, name)) throw badMap('Another area has the same name');
  give(mine, 'area', { rect: cornersOf(thing, 1) }, thing, 'name');
};

/** One rule may come after a later one, so they are checked against each other once all are there. */
const rule: Builder = ({ mine }, thing) => {
  const { brief } = mine.world;
  const args = argsIn(when, thing, `name ${TRIGGERS.join(' ')} who count wait repeat times do`);
  if (brief.rules.length >= MOST_IN_STORY.rules)
    throw badMap(`A level has ${MOST_IN_STORY.rules} rules at most`);
  brief.rules = [...brief.rules, ruleIn(mine, checkArgs(mine.pack, 'A rule', when.params, args))];
};

/** By class, in the order in which they are built. */
const BUILDERS: Record<string, Builder> = {
  hull: ({ mine }, { points }) => give(mine, 'hull', { path: points.map((at) => snapped(at, 0.5)) }),
  paint: inRect('paint', 1, 'rock bench'),
  bolt: inRect('bolt', 1, ''),
  pit,
  ramp,
  tip: inRect('tip', 1, 'width as'),
  building: atCorner('place', 'kind z rot'),
  floor: inRect('floor', 0.5, 'z finish'),
  room: inRect('room', 0.5, 'z height finish door'),
  wall,
  door,
  stairs: flight('stairs'),
  deck_ramp: flight('deck_ramp'),
  lift: atCorner('lift', 'z to style'),
  object: atCorner('place', 'kind z rot'),
  machine,
  chute: conveyor('chute'),
  belt: conveyor('belt'),
  crew,
  zone: inRect('zone', 1, 'kind'),
  goal: aim('goal'),
  star: aim('star'),
  contract: ({ mine }, thing) => give(mine, 'contract', {}, thing, 'tonnes ore due reward'),
  area,
  rule,
  rubble,
};

export const BUILT_CLASSES = Object.keys(BUILDERS);

/** The things to give orders for, with each filled polygon as its rects. */
function partsToOrder(things: readonly Drawn[]): Drawn[] {
  const parts: Drawn[] = [];
  let orders = 0;
  for (const thing of things) {
    const { type, shape, points } = thing;
    const outlines = partsOf(type, thing, (at) => snapped(at, type === 'floor' ? 0.5 : 1));
    const isPile = type === 'rubble' && shape !== 'polygon';
    orders += isPile ? 0 : type === 'wall' ? points.length - 1 : outlines.length;
    if (orders > MOST_ORDERED)
      throw new Refusal('too_many', `A map has ${MOST_ORDERED} new or changed objects at most.`);
    for (const outline of outlines) parts.push({ ...thing, ...outline });
  }
  return parts;
}

/** Refuses at the first that cannot be built, and names it. The mine is good only for its world afterwards. */
export function build(mine: Mine, drawn: readonly Drawn[], hired: readonly string[]): void {
  const things = partsToOrder(drawn);
  const importing: Importing = { mine, last: [], pilesLeft: MAX_PILES };
  const heightOf = (thing: Thing): number => numberOf(valueIn(thing, 'z') ?? '') || 0;
  for (const [type, builder] of Object.entries(BUILDERS)) {
    const all = things.filter((each) => each.type === type);
    for (const thing of type === 'floor' || type === 'room'
      ? all.sort((a, b) => heightOf(a) - heightOf(b))
      : all) {
      const outcome = attempt(() => builder(importing, thing));
      if (outcome instanceof Refusal) throw badMap(`${thing.label}: ${outcome.message}`);
    }
  }
  // A site with no room for the standard crew still opens.
  for (const kind of hired) attempt(() => give(mine, 'hire', { kind }));
  for (const change of importing.last) change();
}
