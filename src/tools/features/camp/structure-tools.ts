import { MAX_SITE } from '../../../core/base/limits.ts';
import { attempt, Refusal } from '../../../core/base/refusal.ts';
import { DECK_CLEARANCE, SHAFT } from '../../../core/decks/pieces.ts';
import { isAloft } from '../../../core/decks/plots.ts';
import { MOST, parkedCar } from '../../../core/decks/shapes.ts';
import type { EditQuote } from '../../../core/features/camp/edit.ts';
import {
  deckRamp,
  door,
  floor,
  lift,
  room,
  STOREY,
  stairs,
  wall,
} from '../../../core/features/camp/pieces.ts';
import { levelFor } from '../../../core/features/camp/siting.ts';
import {
  centreOf,
  clip,
  cornersOf,
  cover,
  eachCell,
  type Plan,
  type Rect,
  rectAt,
  rectBetween,
  sizeOf,
  type Turn,
  toMetres,
  toMm,
  turnedBy,
  turnedSize,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Piece, PieceOf } from '../../../core/state/world.ts';
import type { Choice, Ghost, Look, Stepper } from '../../tool.ts';
import { choicesOf } from '../../tool.ts';
import { centred, DeckTool, faceNear, halves, snap } from './deck-tool.ts';
import type { DeckView } from './deck-view.ts';
import { noiseNote } from './rest-notes.ts';

const LENGTHS: Plan = [0.5, MAX_SITE];
/** Metres within which a room's corner snaps to a wall, and within which a door does. */
const SHARED_WALL = 0.5;
const DOOR_REACH = 0.75;
/** At first the order chooses the side. */
const DOOR_SIDES = [undefined, 'west', 'north', 'east', 'south', 'none'] as const;

function lookOf(rect: Rect, size: string, planned?: EditQuote, sketch: Piece[] = []): Look {
  const pieces = planned?.edit.add ?? sketch;
  return {
    rect,
    shape: { kind: 'building', pieces },
    detail: planned ? `${size}, at ${toMetres(pieces[0].z)} m` : '',
  };
}

/** A floor, or a room: a floor with walls and a door. */
export class AreaTool extends DeckTool {
  readonly id: 'floor' | 'room';
  readonly title: string;
  readonly hints: DeckTool['hints'];
  finish: string;
  private size: Plan;
  private height = STOREY;
  private side = 0;
  /** Where the drag began. */
  private start: Plan = [0, 0];
  readonly rotate?: () => void;

  constructor(decks: DeckView, id: 'floor' | 'room') {
    super(decks);
    this.id = id;
    this.title = id === 'room' ? 'Room' : 'Floor';
    this.finish = id === 'room' ? 'planks' : 'concrete';
    this.size = id === 'room' ? [6, 4] : [2, 2];
    this.hints = {
      mouse: `Drag out the ${id}.${id === 'room' ? ' R moves its door.' : ''}`,
      touch: `Drag out the ${id}, or tap. Two fingers move the map.`,
    };
    if (id === 'room') {
      this.rotate = () => {
        this.side = (this.side + 1) % DOOR_SIDES.length;
      };
    }
  }

  override point(mine: Mine, at: Plan): void {
    super.point(mine, at);
    this.start = at;
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    const [first, last] = [from, to].map((at) => this.cornerNear(at));
    // A drag along a line still takes the row of cells that it runs in.
    const [x, y] = last.map((end, axis) => (end !== first[axis] ? end : end + (to[axis] < end ? -0.5 : 0.5)));
    const rect = rectBetween(first, [x, y]);
    this.start = from;
    this.centre = centreOf(rect);
    this.size = sizeOf(rect);
  }

  /** The nearest grid point; a room's is drawn to a wall close by, which it then shares. */
  private cornerNear(at: Plan): Plan {
    const lineNear = (matches: (line: Rect) => boolean): Rect | undefined =>
      this.id === 'room' ? this.decks.wallNear(at, SHARED_WALL, matches)?.rect : undefined;
    return [
      lineNear(({ x0, x1 }) => x0 === x1)?.x0 ?? snap(at[0]),
      lineNear(({ y0, y1 }) => y0 === y1)?.y0 ?? snap(at[1]),
    ];
  }

  choices({ content }: Mine): Choice[] {
    return choicesOf(content.pieces.finishes, this.finish, (finish) => Object.assign(this, { finish }));
  }

  steppers(): Stepper[] {
    const sides = ['Width', 'Length'].map((label, axis) =>
      halves(label, this.size[axis], LENGTHS, (value) => {
        const size: Plan = axis === 0 ? [value, this.size[1]] : [this.size[0], value];
        const old = this.centre && centred(this.centre, this.size);
        Object.assign(this, { size, centre: old && centreOf(rectAt([old.x0, old.y0], ...size)) });
      }),
    );
    return this.id === 'room'
      ? [
          ...sides,
          halves('Height', this.height, [2, MOST.wallHeight], (height) => Object.assign(this, { height })),
        ]
      : sides;
  }

  protected ghostAt(mine: Mine, centre: Plan): Ghost {
    const rect = centred(centre, this.size);
    const ghost = this.ghostOn(rect, this.decks.zAt(this.start));
    const isRefused =
      this.id === 'floor' && this.decks.level === undefined && ghost.outcome instanceof Refusal;
    return (isRefused && this.catwalk(mine, rect)) || ghost;
  }

  /** Where no pad can be levelled, a floor runs out over a drop from where it began. */
  private catwalk({ world: { terrain } }: Mine, rect: Rect): Ghost | undefined {
    const z = snap(toMetres(this.decks.heightAt(this.start)));
    let isOverDrop = false;
    eachCell(clip(cover(rect), terrain.box), (x, y) => {
      isOverDrop ||= isAloft(terrain, x, y, toMm(z));
    });
    if (!isOverDrop) return undefined;
    const ghost = this.ghostOn(rect, z);
    const [x, y] = centreOf(rect);
    const step = snap(z - toMetres(this.decks.heightAt([2 * x - this.start[0], 2 * y - this.start[1]])));
    const end = `Its far end is ${Math.abs(step)} m ${step > 0 ? 'over' : 'under'} the ground.`;
    return step === 0 ? ghost : { ...ghost, detail: `${ghost.detail}. ${end}` };
  }

  private ghostOn(rect: Rect, z: number | undefined): Ghost {
    const args = { rect: cornersOf(rect), z, finish: this.finish };
    const look = (planned?: EditQuote): Look => lookOf(rect, `${this.size.join(' × ')} m`, planned);
    if (this.id === 'floor') return this.plan(floor, { ...args, fill: true }, look);
    return this.plan(room, { ...args, height: this.height, door: DOOR_SIDES[this.side] }, (planned) => {
      const { detail, ...rest } = look(planned);
      const hasDoor = planned?.edit.add.some(({ kind }) => kind === 'door');
      const caution = noiseNote(this.decks.mine, rect);
      return { ...rest, caution, detail: planned ? `${detail}${hasDoor ? '' : ', no new door'}.` : '' };
    });
  }
}

export class WallTool extends DeckTool {
  readonly id = 'wall';
  readonly title = 'Wall';
  readonly hints = {
    mouse: 'Drag along the wall. One of 1 m or less is a railing.',
    touch: 'Drag along the wall, or tap. Two fingers move the map.',
  };
  height = STOREY;
  private length = 2;
  private rot: Turn = 0;

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    const [x, y] = from.map(snap);
    const [dx, dy] = [snap(to[0]) - x, snap(to[1]) - y];
    this.rot = Math.abs(dx) >= Math.abs(dy) ? 0 : 90;
    this.length = Math.max(0.5, Math.abs(dx), Math.abs(dy));
    this.centre = this.rot === 0 ? [x + dx / 2, y] : [x, y + dy / 2];
  }

  rotate(): void {
    this.rot = turnedBy(this.rot, 90);
  }

  steppers(): Stepper[] {
    return [
      halves('Length', this.length, LENGTHS, (length) => Object.assign(this, { length })),
      halves('Height', this.height, [0.5, MOST.wallHeight], (height) => Object.assign(this, { height })),
    ];
  }

  protected ghostAt(_mine: Mine, centre: Plan): Ghost {
    const rect = centred(centre, turnedSize([this.length, 0], this.rot));
    const [from, to] = cornersOf(rect);
    return this.plan(
      wall,
      { from, to, z: this.decks.zAt(centre), height: this.height, fill: true },
      (planned) => lookOf(rect, `${this.length} m long, ${this.height} m high`, planned),
    );
  }
}

export class DoorTool extends DeckTool {
  readonly id = 'door';
  readonly title = 'Door';
  readonly hints = {
    mouse: 'Click a wall, from the side to which the door should open. R turns it.',
    touch: 'Tap a wall, from the side to which the door should open.',
  };
  style = 'swing';
  private rot: Turn = 270;

  /** It snaps to the nearest wall that is showing, and faces the pointer if there is floor on that side. */
  override point({ structures }: Mine, at: Plan): void {
    const near = this.decks.wallNear(at, DOOR_REACH);
    this.centre = at;
    if (!near) return;
    const { x0, y0, y1 } = near.rect;
    const axis = y0 === y1 ? 1 : 0;
    const centre: Plan = axis === 1 ? [at[0], y0] : [x0, at[1]];
    const isFloored = (side: number): boolean =>
      structures.drawings
        .bandsAt(
          Math.floor(2 * centre[0] + (side * (1 - axis)) / 2),
          Math.floor(2 * centre[1] + (side * axis) / 2),
        )
        .some(({ role, bottom }) => role === 'floor' && bottom === near.z);
    const wanted = at[axis] >= centre[axis] ? 1 : -1;
    const side = isFloored(wanted) || !isFloored(-wanted) ? wanted : -wanted;
    this.centre = centre;
    this.rot = (axis * 90 + (side > 0 ? 0 : 180)) as Turn;
  }

  rotate(): void {
    this.rot = turnedBy(this.rot, 90);
  }

  choices({ content }: Mine): Choice[] {
    return choicesOf(content.pieces.doors, this.style, (style) => Object.assign(this, { style }));
  }

  protected ghostAt(_mine: Mine, centre: Plan): Ghost {
    const { rot, style } = this;
    const rect = centred(centre, turnedSize([0, 1], rot));
    const [from, to] = cornersOf(rect);
    const sketch: Piece = { kind: 'door', building: 0, rect, z: 0, rot, style, locked: false };
    return this.plan(door, { from, to, z: this.decks.zAt(centre), rot, style }, (planned) =>
      lookOf(rect, '1 m wide', planned, [sketch]),
    );
  }
}

/** Stairs, a deck ramp or a lift, from the chosen deck up or down. */
export class ConnectorTool extends DeckTool {
  readonly id: 'stairs' | 'ramp' | 'lift';
  readonly title: string;
  readonly hints: DeckTool['hints'];
  /** Metres; negative for one that goes down from the chosen deck. */
  rise: number;
  width = 1;
  rot: Turn = 0;
  style = 'hoist';
  readonly rotate?: () => void;
  /** The player's own settings, while a pit wall's stand in for them. */
  private own?: { rot: Turn; rise: number };
  /** Whether it fits itself to a pit wall. It stops once the player changes what a wall has set. */
  private fitsWalls = true;

  constructor(decks: DeckView, id: ConnectorTool['id']) {
    super(decks);
    this.id = id;
    this.title = id === 'lift' ? 'Lift' : decks.mine.content.pieces.flights[id].name;
    const here = decks.level ?? decks.heightAt(centreOf(decks.seen));
    const next = decks
      .stops()
      .find((stop): stop is number => typeof stop === 'number' && stop >= here + DECK_CLEARANCE);
    this.rise = id === 'ramp' ? 0.5 : next === undefined ? STOREY : Math.min(5, snap(toMetres(next - here)));
    const about =
      id === 'lift'
        ? 'It serves each deck and bench that it passes.'
        : 'The arrow points up. It fits itself to a pit wall.';
    this.hints = {
      mouse: `Click to build. ${about}${id === 'lift' ? '' : ' R turns it.'}`,
      touch: `Tap where it should stand. ${about}`,
    };
    if (id !== 'lift') {
      this.rotate = () => this.adjust({ rot: turnedBy(this.rot, 90) });
    }
  }

  /** Near a pit wall, it stands against it and climbs it. */
  override point(mine: Mine, at: Plan): void {
    Object.assign(this, this.own, { centre: at, own: undefined });
    const face = this.fitsWalls && faceNear(this.decks, at);
    if (!face) return;
    this.own = { rot: this.rot, rise: this.rise };
    this.rot = face.up;
    this.rise = face.rise;
    this.centre = face.centreFor(this.lengthIn(mine));
  }

  private adjust(change: { rot: Turn } | { rise: number }): void {
    this.fitsWalls &&= !this.own;
    Object.assign(this, change, { own: undefined });
  }

  private lengthIn({ content }: Mine): number {
    return this.id === 'lift' ? SHAFT : Math.abs(this.rise) * content.pieces.flights[this.id].run;
  }

  choices({ content }: Mine): Choice[] {
    return this.id === 'lift'
      ? choicesOf(content.pieces.lifts, this.style, (style) => Object.assign(this, { style }))
      : [];
  }

  steppers(): Stepper[] {
    const most = this.id === 'lift' ? MOST.liftRise : MOST.flightRise;
    const rise = halves('Rise', this.rise, [-most, most], (value) =>
      this.adjust({ rise: value || -this.rise }),
    );
    return this.id === 'lift'
      ? [rise]
      : [
          rise,
          halves('Width', this.width, [0.5, MOST.flightWidth], (width) => Object.assign(this, { width })),
        ];
  }

  protected ghostAt(mine: Mine, centre: Plan): Ghost {
    const { id, rot, width, style } = this;
    const size = turnedSize([this.lengthIn(mine), id === 'lift' ? SHAFT : width], rot);
    const rect = centred(centre, size);
    // A flight down starts from its head, and any other from its foot.
    const [x, y] = centreOf(rect);
    const back = id === 'lift' ? 0 : (Math.sign(this.rise) * (turnedSize(size, rot)[0] + 0.5)) / 2;
    const start: Plan =
      rot % 180 === 0 ? [x - (rot === 0 ? back : -back), y] : [x, y - (rot === 90 ? back : -back)];
    const level = attempt(() => levelFor(mine, centred(start, [0.5, 0.5]), this.decks.zAt(start)));
    const z = level instanceof Refusal ? 0 : toMetres(level);
    const placed = { building: 0, rect, z: 0, rise: toMm(Math.abs(this.rise)) };
    const sketch: PieceOf<'stairs' | 'lift'> =
      id === 'lift'
        ? { kind: 'lift', ...placed, style, car: parkedCar() }
        : { kind: 'stairs', ...placed, rot, style: id };
    const args = { at: [rect.x0, rect.y0], z, to: z + this.rise };
    const look = (planned?: EditQuote): Look => ({
      ...lookOf(rect, '', planned, [sketch]),
      detail: `from ${z} m to ${args.to} m`,
    });
    return id === 'lift'
      ? this.plan(lift, { ...args, style }, look)
      : this.plan(id === 'stairs' ? stairs : deckRamp, { ...args, rot, width }, look);
  }
}
