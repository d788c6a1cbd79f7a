import { Refusal } from '../src/core/base/refusal.ts';
import { dollars } from '../src/core/base/wording.ts';
import type { Conveyor } from '../src/core/decks/conveyors.ts';
import { DeckIndex } from '../src/core/decks/deck-index.ts';
import { isPlant } from '../src/core/decks/machines.ts';
import { landingsOf, swingOf } from '../src/core/decks/pieces.ts';
import { baseOf } from '../src/core/decks/shapes.ts';
import { ALL_AIMS } from '../src/core/features/ramps/road-planner.ts';
import {
  areaOf,
  centreOf,
  grow,
  type Plan,
  type Rect,
  rectAt,
  ringOf,
  sizeOf,
  squaredDistance,
} from '../src/core/geometry/plane.ts';
import type { Piece } from '../src/core/state/world.ts';
import { cornersAround } from '../src/core/terrain/outline.ts';
import { rampRects } from '../src/core/terrain/ramp-path.ts';
import { type Subject, subjectOf } from '../src/tools/play/selection.ts';
import { faultOf, type Ghost } from '../src/tools/tool.ts';
import type { Part } from './drawing/images.ts';
import { addLabel, pinLabel } from './drawing/label.ts';
import { arrows, dot, fillRect, type Pen, strokeLine, strokeRect } from './drawing/pen.ts';
import { AMBER, Depth, DrawOrder, depthAt, RED, WHITE } from './drawing/units.ts';
import { sketchPiece } from './features/camp/piece-art.ts';
import { outlineOfConveyor } from './features/plant/track.ts';
import { markDescent, roadOutlines } from './features/ramps/road-lines.ts';
import type { Layer, Stage } from './layer.ts';

const MOST_MARKED = 500;
/** CSS pixels by which a price stands clear of a ghost's handles, and of other prices. */
const CLEAR = { over: 9, under: 34, beside: 60, line: 20 };
const OBJECTIONS: Partial<Record<string, string>> = {
  insufficient_funds: 'Too dear',
  too_small: 'Too small',
  too_steep: 'Too steep',
  too_low: 'Too low',
  too_high: 'Too high',
  not_crushed: 'Not crushed',
  not_joined: 'Not joined',
  dug_ground: 'Dug ground',
};

/** A line gets some width, to be seen. */
function thick(rect: Rect): Rect {
  return areaOf(rect) === 0 ? grow(rect, 0.15) : rect;
}

function ovalIn(rect: Rect): Plan[] {
  const [[x, y], [width, depth]] = [centreOf(rect), sizeOf(rect)];
  const turns = Array.from({ length: 48 }, (_, n) => (n * Math.PI) / 24);
  return turns.map((turn) => [x + (width / 2) * Math.cos(turn), y + (depth / 2) * Math.sin(turn)]);
}

/** The rects that are tinted to show a ghost. Other shapes have outlines of their own. */
function boxesOf({ shape, rect }: Ghost): readonly Rect[] {
  if (shape.kind === 'ramp') return shape.rects;
  return ['outline', 'oval', 'plan', 'conveyor'].includes(shape.kind) ? [] : [thick(rect)];
}

/** The conveyor that is all of a ghost, whose rect is then only a bounding box. */
function loneConveyorIn({ shape, rect }: Ghost): Conveyor | undefined {
  const [piece, other] = 'pieces' in shape ? shape.pieces : [];
  return piece?.kind === 'conveyor' && !other && areaOf(piece.rect) === areaOf(rect) ? piece : undefined;
}

/** Over the middle of a ghost, or under it if the handle of its road's mouth is there. */
function pricePlace({ rect, handles, shape, ports }: Ghost, scale: number): Plan {
  if (shape.kind === 'conveyor') {
    const [x, y] = shape.line[shape.line.length - 1];
    return [x, y - CLEAR.under / scale];
  }
  if (ports) return [centreOf(rect)[0], rect.y0 - 0.5 - CLEAR.under / scale];
  const over: Plan = [centreOf(rect)[0], rect.y0 - (handles ? CLEAR.over : 2) / scale];
  const isTaken = handles?.some(
    ({ kind, at }) => kind === 'mouth' && squaredDistance(at, over) < (CLEAR.beside / scale) ** 2,
  );
  return isTaken ? [over[0], rect.y1 + CLEAR.under / scale] : over;
}

/** Its price, or in a word or two why it is refused. The editor charges nothing. */
function priceText(ghost: Ghost, isEditing: boolean): string {
  const fault = faultOf(ghost);
  if (fault) return OBJECTIONS[fault.code] ?? 'Not here';
  return ghost.outcome instanceof Refusal || isEditing ? '' : dollars(ghost.outcome.cost);
}

function crossOut(pen: Pen, rect: Rect, line: number): void {
  const corners = ringOf(rect);
  fillRect(pen, thick(rect), RED, 0.35);
  strokeRect(pen, rect, RED, line);
  for (const n of [0, 1]) strokeLine(pen, [corners[n], corners[n + 2]], RED, line);
}

/** The order being shaped, with its price or a cross, and the outline of what is selected. */
export function ghostLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.labels - 1);
  const price = addLabel(stage, 17);
  const otherPrices = ALL_AIMS.map(() => addLabel(stage, 13).setColor('#ffc23d'));
  let drawn: Part[] = [];
  let drawnAs = '';
  // A ghost is drawn whole, before its pad has been cut.
  const noGround = { ...play.mine.world.terrain, box: rectAt([0, 0], 0) };

  const showPieces = (pieces: readonly Piece[]): void => {
    if (JSON.stringify(pieces) === drawnAs) return;
    drawnAs = JSON.stringify(pieces);
    for (const part of drawn) part.destroy();
    const base = baseOf(pieces);
    const lowest = pieces.filter((piece) => piece.z === base || isPlant(piece));
    const index = new DeckIndex(play.mine.content, { terrain: noGround, hull: play.mine.world.hull }, lowest);
    drawn = lowest.flatMap((piece) => sketchPiece(scene, index, piece));
    for (const part of drawn) {
      const order = part.depth - depthAt(base, 0);
      // The shadow under a floor would show through it.
      part
        .setAlpha(order < DrawOrder.floor - 0.25 ? 0 : 0.75 * part.alpha)
        .setDepth(Depth.ghost + order / 100);
    }
  };

  /** A price that would lie on another is left to its button. */
  const showOthers = (ghost: Ghost | undefined, line: number): void => {
    const taken = ghost ? [pricePlace(ghost, view.scale)] : [];
    otherPrices.forEach((label, n) => {
      const other = ghost?.others?.[n];
      label.setVisible(other !== undefined);
      if (!other) return;
      const rects = rampRects(other.line);
      for (const rect of rects) strokeRect(pen, rect, AMBER, line / 2);
      const at = centreOf(rects[0]);
      const isFree = taken.every(
        ([x, y]) =>
          Math.abs(x - at[0]) * view.scale > CLEAR.beside || Math.abs(y - at[1]) * view.scale > CLEAR.line,
      );
      if (isFree) taken.push(at);
      pinLabel(stage, label.setText(dollars(other.cost)).setVisible(isFree), at);
    });
  };

  /** The swing of a door and the landings of a flight. */
  const showReserved = (piece: Piece, line: number): void => {
    const rects =
      piece.kind === 'door'
        ? [swingOf(play.mine.content, piece)]
        : piece.kind === 'stairs'
          ? landingsOf(piece).map(({ rect }) => rect)
          : [];
    for (const rect of rects) strokeRect(pen, rect, AMBER, line / 2);
  };

  const outlinesOf = (subject: Subject): (readonly Plan[])[] => {
    const { kind, rect } = subject;
    if (kind === 'pit') return [subject.pit.crest];
    if (kind === 'ramp') {
      const { shape, rows } = subject.ramp.work ?? subject.ramp;
      return roadOutlines(shape, 0, rows);
    }
    if (kind === 'piece' && subject.piece.kind === 'conveyor') return [outlineOfConveyor(subject.piece)];
    if (kind !== 'agent') return [cornersAround(thick(rect))];
    const [x, y] = play.clock.poseOf(play.mine, subject.agent);
    return [cornersAround(grow(rectAt([x, y], 0), (rect.x1 - rect.x0) / 2 + 0.3))];
  };

  const showSelection = (line: number): void => {
    const subject = subjectOf(play.mine, play.inspection.selection);
    if (!subject) return;
    for (const outline of outlinesOf(subject)) strokeLine(pen, outline, AMBER, line, true);
    if (subject.kind === 'piece') showReserved(subject.piece, line);
    if (subject.kind === 'ramp') markDescent(pen, subject.ramp.shape, AMBER, line);
  };

  return {
    draw({ rest }) {
      const { ghost } = play.hand;
      if (!ghost && play.inspection.selection === undefined) rest();
      const line = 2 / view.scale;
      pen.clear();
      showSelection(line);
      showPieces(ghost?.shape.kind === 'building' ? ghost.shape.pieces : []);
      showOthers(ghost, line);
      price.setVisible(ghost !== undefined);
      if (!ghost) return;
      const { rect, shape } = ghost;
      const fault = faultOf(ghost);
      const colour = fault ? RED : WHITE;
      const lone = loneConveyorIn(ghost);
      if (lone) strokeLine(pen, outlineOfConveyor(lone), colour, line, true);
      for (const part of lone ? [] : boxesOf(ghost)) {
        fillRect(pen, part, colour, fault ? 0.3 : 0.14);
        strokeRect(pen, part, colour, line);
      }
      if (shape.kind === 'oval') strokeLine(pen, ovalIn(rect), colour, line, true);
      if (shape.kind === 'pattern')
        for (const at of shape.holes) dot(pen, centreOf(rectAt(at)), 0.25, colour);
      if (shape.kind === 'ramp') arrows(pen, shape.path, colour, 1.5 * line);
      if (shape.kind === 'outline') {
        strokeLine(pen, shape.corners, colour, line, shape.corners.length > 2);
        for (const corner of shape.corners) dot(pen, corner, 2 * line, colour);
      }
      if (shape.kind === 'chosen')
        for (const piece of shape.pieces.slice(0, MOST_MARKED)) {
          if (piece.kind === 'conveyor') strokeLine(pen, outlineOfConveyor(piece), AMBER, line, true);
          else fillRect(pen, thick(piece.rect), AMBER, 0.3);
        }
      if (shape.kind === 'building') {
        const base = baseOf(shape.pieces);
        for (const piece of shape.pieces) if (piece.z === base) showReserved(piece, line);
      }
      // A plan that is refused as a whole is red already.
      if (fault?.where && !(shape.kind === 'plan' && areaOf(fault.where) === areaOf(rect)))
        crossOut(pen, fault.where, line);
      pinLabel(stage, price.setText(priceText(ghost, play.isEditing)), pricePlace(ghost, view.scale));
    },
  };
}
