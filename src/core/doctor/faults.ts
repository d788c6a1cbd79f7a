import { capitalised, placeText } from '../base/wording.ts';
import type { Call } from '../commands/order.ts';
import { groupName, nameOf } from '../decks/naming.ts';
import { breaksIn, buriedRows, dropAtFoot } from '../features/ramps/breaks.ts';
import { gradeOfShape } from '../features/ramps/grading.ts';
import { cellOf, centreOf, grow, type Plan, planOf, type Rect, rectAt, toMetres } from '../geometry/plane.ts';
import { gradeOf } from '../geometry/slope.ts';
import { usesDecks } from '../routing/body.ts';
import { nearestStand } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import { StepRule } from '../routing/step-rule.ts';
import type { Mine } from '../sim/mine.ts';
import type { BodyId } from '../state/content.ts';
import { Ground, groundAt } from '../state/terrain.ts';
import { byId, type Ramp } from '../state/world.ts';
import { centrelineCell } from '../terrain/ramp-layout.ts';
import { type Cause, rampNear } from './hindrance.ts';
import type { Mark } from './overlay.ts';
import { isAtBreak, type Obstacle, type Way } from './way.ts';

/** Orders that mend a fault, which have been tried on a copy of the world. */
export interface Fix {
  calls: Call[];
  /** What it does, in a few words. */
  label: string;
  cost: number;
  warnings: string[];
  ghost: Mark[];
}

/** One reason why a way is shut. */
export interface Fault {
  cause: Cause;
  message: string;
  /** The same for an alert, where the message is too long for one. */
  brief?: string;
  /** Metres. */
  at: [x: number, y: number, z: number];
  rect: Rect;
  /** The figures in the message: metres and degrees. */
  numbers: Record<string, number>;
  fix?: Fix;
}

/** Whole cells across the narrowest part of a way, for a body one cell wide. */
function widthOf({ graph, body }: Network, { nodes }: Obstacle): number {
  const rule = new StepRule(graph, { ...body, cells: 1, rise: body.twist });
  const run = (start: number, dir: number, by: number): number => {
    let cells = 0;
    for (
      let cell = start;
      cells < body.cells && rule.canStand(cell + by) && rule.canCross(cell, dir);
      cell += by
    )
      cells++;
    return cells;
  };
  const across = (cell: number): number =>
    1 + Math.min(run(cell, 0, 1) + run(cell, 4, -1), run(cell, 2, graph.width) + run(cell, 6, -graph.width));
  // A gap in a wall is an edge, and has open ground on both sides.
  return Math.min(body.cells - 1, ...nodes.filter((cell) => rule.canStand(cell)).map(across));
}

/** Where else to ask for, if the body is only a little short of room. */
function roomNear(network: Network, node: number): string {
  const { graph, body } = network;
  const [at, z] = [planOf(graph.pointOf(node)), graph.heightOf(node)];
  const isLevel = (each: number): boolean => Math.abs(graph.heightOf(each) - z) <= body.rise;
  const near = nearestStand(network, at, isLevel, body.cells);
  return near < 0 ? '' : ` It has room at ${placeText(planOf(graph.pointOf(near)))}.`;
}

/** The ramp at a place, unless the body can go all the way along it. A road that serves is never blamed. */
function rampAtFault(mine: Mine, { graph, regions }: Network, rect: Rect, metres: number): Ramp | undefined {
  const ramp = rampNear(mine, rect, metres);
  if (!ramp) return undefined;
  const [top, foot] = [1, ramp.rows - 2].map((step) => graph.cellAt(...centrelineCell(ramp.shape, step)));
  return regions.reaches(top, foot) || regions.reaches(foot, top) ? undefined : ramp;
}

type Wording = [message: string, numbers: Fault['numbers'], brief?: string];

/** A step in a severed ramp, a drop at a ramp's foot, or else a face. */
function tellStep(mine: Mine, network: Network, { main, nodes }: Obstacle, who: string, at: string): Wording {
  const heights = nodes.map((node) => network.graph.heightOf(node));
  const limit = toMetres(network.body.rise);
  const telling = (what: string, rise: number, brief = `${what}.`): Wording => [
    `${what}; ${who} climbs ${limit.toFixed(2)} m in a metre.`,
    { rise, limit },
    brief,
  ];
  const step = toMetres(main.size ?? 0);
  for (const ramp of mine.world.ramps) {
    if (breaksIn(mine, ramp).some((each) => isAtBreak(each, main)))
      return telling(`Ramp ${ramp.id} is severed by a step of ${step.toFixed(1)} m at ${at}`, step);
    const drop = dropAtFoot(mine, ramp);
    if (drop && isAtBreak(drop, main))
      return telling(`Ramp ${ramp.id} ends ${step.toFixed(1)} m above the floor at ${at}`, step);
  }
  const rise = Math.max(step, toMetres(Math.max(...heights) - Math.min(...heights)));
  const brief = `It needs a ramp${usesDecks(network.body) ? ' or stairs' : ''}.`;
  return telling(`A face ${rise.toFixed(1)} m high at ${at} has no ramp`, rise, brief);
}

function tell(mine: Mine, id: BodyId, obstacle: Obstacle, at: string): Wording {
  const network = mine.nav.network(id);
  const { body } = network;
  const { cause, main, hindrances } = obstacle;
  const { piece, size = 0 } = main;
  const who = usesDecks(body) ? 'a person' : mine.content.rules.bodies[id].name.toLowerCase();
  const what = piece ? (usesDecks(body) ? nameOf : groupName)(mine.content, piece) : 'something built';
  const What = capitalised(what);
  const ramp = rampAtFault(mine, network, main.rect, cause === 'too_narrow' ? 1 : 0);
  switch (cause) {
    case 'no_ramp':
      return tellStep(mine, network, obstacle, who, at);
    case 'buried': {
      const rows = buriedRows(mine, byId(mine.world.ramps, main.id ?? 0) as Ramp);
      const depth = toMetres(Math.max(...rows.map(({ rise }) => rise)));
      return [
        `A slip has buried ramp ${main.id} at ${at}, under ${depth.toFixed(1)} m of loose ground.`,
        { depth, length: rows.length },
      ];
    }
    case 'too_steep': {
      const own = ramp ? gradeOfShape(ramp.shape) : 0;
      const grade = own > body.degrees ? own : gradeOf(size, 1000);
      return [
        `${ramp ? `Ramp ${ramp.id}` : 'The slope'} at ${at} is too steep for ${who}: ${grade.toFixed(1)}° against ${body.degrees}°.`,
        { grade, limit: body.degrees },
      ];
    }
    case 'too_narrow': {
      const width = widthOf(network, obstacle);
      const ends = [obstacle.nodes[0], obstacle.nodes[obstacle.nodes.length - 1]];
      const cramped = ends.find((node) => !network.moves.canStand(node));
      if (cramped !== undefined)
        return [
          `${piece ? What : 'The ground'} at ${at} leaves ${who} no room to stand: it needs ${body.cells} m each way.${roomNear(network, cramped)}`,
          { width, needs: body.cells },
        ];
      const way = piece ? `The way past ${what}` : ramp ? `Ramp ${ramp.id}` : 'The way';
      return [
        `${way} at ${at} is too narrow for ${who}: ${width} m against ${body.cells} m.`,
        { width, needs: body.cells },
      ];
    }
    case 'too_low': {
      const [headroom, needs] = [
        Math.min(...hindrances.map((each) => (each.cause === cause ? (each.size ?? size) : size))),
        body.height,
      ].map(toMetres);
      return [
        `${What} at ${at} is too low for ${who}: ${headroom} m against ${needs} m.`,
        { headroom, needs },
      ];
    }
    case 'locked_door':
      return [`${What} at ${at} is locked.`, {}];
    case 'no_door':
      return [`${What} at ${at} has no ${usesDecks(body) ? 'door' : 'gap'} that leads through.`, {}];
    case 'no_stairs':
      return [
        `No stairs climb the ${toMetres(size)} m at ${at}; ${who} steps up ${toMetres(body.deckStep)} m.`,
        { rise: toMetres(size), limit: toMetres(body.deckStep) },
      ];
    case 'no_floor':
      return [`A gap of ${toMetres(size)} m at ${at} has no floor.`, { span: toMetres(size) }];
    case 'no_ground':
      return [`There is no ground at ${at}.`, {}];
    case 'unclaimed':
      return [`The land at ${at} is not claimed.`, {}];
    case 'parked_vehicle': {
      const vehicle = byId(mine.world.agents, main.id ?? 0);
      return [`${vehicle ? mine.nameOf(vehicle) : 'A vehicle'} is parked across the way at ${at}.`, {}];
    }
    case 'keep_out':
      return [`Zone ${main.id} at ${at} is closed to ${who}.`, {}];
    case 'one_way':
      return [`Ramp ${main.id} at ${at} is one-way, against it.`, {}];
    default:
      return [`${What} is in the way at ${at}.`, {}];
  }
}

const HEADINGS: Record<Cause, string> = {
  no_ramp: 'No ramp',
  buried: 'Buried',
  too_steep: 'Too steep',
  too_narrow: 'Too narrow',
  too_low: 'Too low',
  locked_door: 'Locked',
  no_door: 'No door',
  no_stairs: 'No stairs',
  no_floor: 'No floor',
  no_ground: 'No ground',
  in_the_way: 'In the way',
  parked_vehicle: 'Parked',
  unclaimed: 'Not claimed',
  keep_out: 'Keep out',
  one_way: 'One-way',
  no_driver: 'No driver',
  no_crew: 'Nobody to do it',
};

export function faultMarks({ rect, cause, at }: Fault, number: string): Mark[] {
  const label: Mark = {
    shape: 'label',
    at: [centreOf(rect)[0], rect.y0],
    text: `${number} ${HEADINGS[cause]}`.trim(),
    tone: 'fault',
  };
  return [{ shape: 'rect', rect, tone: 'fault', z: at[2] }, label];
}

/** The fault of a place that is off the site, if it is. */
export function unclaimedAt({ world }: Mine, at: Plan): Fault | undefined {
  const cell = cellOf(at);
  if (groundAt(world.terrain, ...cell) !== Ground.Unclaimed) return undefined;
  const message = `The land at ${placeText(at)} is not claimed.`;
  return { cause: 'unclaimed', message, at: [...at, 0], rect: rectAt(cell), numbers: {} };
}

export function faultOf(mine: Mine, body: BodyId, obstacle: Obstacle): Fault {
  const { cause, main, nodes, rect } = obstacle;
  const at = centreOf(main.rect);
  const [message, numbers, brief] = tell(mine, body, obstacle, placeText(at));
  const z = toMetres(mine.nav.graph.heightOf(nodes[0]));
  return {
    cause,
    message,
    brief,
    numbers,
    at: [...at, z],
    rect: rect.x0 === rect.x1 || rect.y0 === rect.y1 ? grow(rect, 0.25) : rect,
  };
}

export function faultsAlong(mine: Mine, body: BodyId, { obstacles }: Way): Fault[] {
  return obstacles.map((obstacle) => faultOf(mine, body, obstacle));
}
