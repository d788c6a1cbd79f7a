import { type Plan, type Rect, ringOf } from '../../core/geometry/plane.ts';
import { sidesOf } from '../../core/geometry/polygon.ts';
import type { Outline, Shape } from './outline.ts';

// Which shapes each class of object can be drawn as. No other shape is ever replaced by its box.

/** A shape, told apart further where that matters: `boxes` is a polygon whose sides all run along the grid. */
type Form = Shape | 'line' | 'boxes' | 'turned';

const NAMES: Record<Form, string> = {
  point: 'a point',
  rect: 'a rectangle',
  turned: 'a rectangle turned off the grid',
  line: 'a line',
  polyline: 'a polyline of several legs',
  boxes: 'a polygon',
  polygon: 'a polygon with slanting sides',
  ellipse: 'an ellipse',
  capsule: 'a capsule',
  text: 'a text',
};

interface Rule {
  forms: Form[];
  /** To follow "Draw it as". */
  advice: string;
  /** Whether it is the inside of a polygon that counts, and not its sides. */
  isFilled?: boolean;
}

const AREA: Rule = {
  forms: ['rect', 'boxes'],
  advice: 'a rectangle, or a polygon with square corners',
  isFilled: true,
};
const PLACED: Rule = { forms: ['rect', 'point'], advice: 'a rectangle on the grid' };
/** These need only a place, which is the middle of any box. */
const MARKER: Rule = { forms: ['point', 'rect', 'turned', 'ellipse', 'capsule'], advice: 'a point' };
const CONVEYOR: Rule = { forms: ['line', 'polyline'], advice: 'a polyline from its tail to its head' };
const RULES: Record<string, Rule> = {
  ramp: { forms: ['line', 'polyline'], advice: 'a polyline along its middle, from the top down' },
  belt: CONVEYOR,
  chute: CONVEYOR,
  hull: { forms: ['polygon', 'boxes', 'rect', 'turned', 'polyline'], advice: 'a polygon' },
  pit: {
    forms: ['polygon', 'boxes', 'rect', 'turned', 'ellipse'],
    advice: 'a polygon, a rectangle or an ellipse',
  },
  area: { forms: ['rect'], advice: 'a rectangle on the grid' },
  tip: { forms: ['rect'], advice: 'a rectangle on the grid' },
  wall: { forms: ['line', 'polyline', 'polygon', 'boxes', 'rect'], advice: 'a polyline along the grid' },
  door: { forms: ['line', 'rect'], advice: 'a line' },
  room: { forms: ['rect'], advice: 'a rectangle on the grid, or as a floor and a wall' },
  rubble: { ...AREA, forms: [...AREA.forms, 'point'] },
  floor: AREA,
  zone: AREA,
  paint: AREA,
  bolt: AREA,
  building: PLACED,
  object: PLACED,
  machine: PLACED,
  lift: PLACED,
  stairs: PLACED,
  deck_ramp: PLACED,
};

/** Tiles by which a side that was drawn by hand may lean. */
const SLACK = 0.2;

function formOf({ shape, points }: Outline): Form {
  if (shape === 'polyline') return points.length === 2 ? 'line' : shape;
  if (shape !== 'rect' && shape !== 'polygon') return shape;
  const isSquare = sidesOf(points).every(
    ([a, b]) => Math.min(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) <= SLACK,
  );
  if (!isSquare) return shape === 'rect' ? 'turned' : shape;
  return points.length === 4 ? 'rect' : 'boxes';
}

/** Why an outline will not do for a class, to follow the object's name; undefined if it will. */
export function misfitOf(type: string, outline: Outline): string | undefined {
  const { forms, advice } = RULES[type] ?? MARKER;
  const form = formOf(outline);
  return forms.includes(form) ? undefined : `is ${NAMES[form]}. Draw it as ${advice}`;
}

/** The rects that fill a polygon with square corners, by the even-odd rule. Those that lie one above another are joined. */
function rectsIn(points: readonly Plan[]): Rect[] {
  const levels = [...new Set(points.map(([, y]) => y))].sort((a, b) => a - b);
  const sides = sidesOf(points);
  const rects: Rect[] = [];
  let above = new Map<string, Rect>();
  for (const [n, y1] of levels.slice(1).entries()) {
    const y0 = levels[n];
    const crossed = sides.filter(([a, b]) => Math.min(a[1], b[1]) <= y0 && y1 <= Math.max(a[1], b[1]));
    const xs = crossed.map(([[x]]) => x).sort((a, b) => a - b);
    const band = new Map<string, Rect>();
    for (let k = 0; k < xs.length; k += 2) {
      const [x0, x1] = [xs[k], xs[k + 1]];
      if (x0 === x1) continue;
      const rect = above.get(`${x0} ${x1}`) ?? { x0, y0, x1, y1 };
      if (rect.y0 === y0) rects.push(rect);
      band.set(`${x0} ${x1}`, Object.assign(rect, { y1 }));
    }
    above = band;
  }
  return rects;
}

/** An outline as the game builds it: a polygon that covers an area becomes rects. `snap` puts a corner on the class's grid. */
export function partsOf(type: string, outline: Outline, snap: (at: Plan) => Plan): Outline[] {
  if (outline.shape !== 'polygon' || !RULES[type]?.isFilled) return [outline];
  const rects = rectsIn(outline.points.map(snap));
  return rects.length > 0 ? rects.map((rect) => ({ shape: 'rect', points: ringOf(rect) })) : [outline];
}
