import {
  heading,
  type Plan,
  type Point,
  rectAt,
  type Turn,
  toMetres,
  toMm,
  turnedBy,
  turnWithin,
} from '../geometry/plane.ts';
import type { Content } from '../state/content.ts';
import type { PlantPiece } from '../state/world.ts';
import { type Conveyor, pathOf, runBetween } from './conveyors.ts';
import { type Machine, machineKind } from './machines.ts';

// Where rock goes into and comes out of machines and conveyors. Two ports are joined by being near each other, and by nothing else.

/** Millimetres across which rock passes from one port to another, and down which it may drop on the way. */
export const PORT = { reach: 1000, drop: 1500 };

export interface Port {
  piece: PlantPiece;
  /** Rock comes in, or goes out; what a machine sorts out or leaves over goes out by its `side`. */
  is: 'in' | 'out' | 'side';
  at: Point;
  /** The way that it faces, and the millimetres in plan at which a conveyor that joins it ends. */
  facing: Turn;
  mouth: Plan;
}

function portAt(piece: PlantPiece, is: Port['is'], at: Point, facing: Turn, out: number): Port {
  const [dx, dy] = heading(facing);
  return { piece, is, at, facing, mouth: [at[0] + dx * out, at[1] + dy * out] };
}

function machinePorts(content: Content, machine: Machine): Port[] {
  const { size, ports } = machineKind(content, machine);
  const { rect, z, rot } = machine;
  return ports.map(({ is, side, along, height }) => {
    const place: Plan =
      side % 180 === 0 ? [side === 0 ? size[0] : 0, along] : [along, side === 90 ? size[1] : 0];
    const { x0, y0 } = turnWithin(rectAt(place, 0), size, rot);
    return portAt(
      machine,
      is,
      [toMm(rect.x0 + x0), toMm(rect.y0 + y0), z + toMm(height)],
      turnedBy(side, rot),
      500,
    );
  });
}

function conveyorPorts(conveyor: Conveyor): Port[] {
  const path = pathOf(conveyor);
  const end = (is: Port['is'], [at, next]: Point[]): Port => {
    const [dx, dy] = [at[0] - next[0], at[1] - next[1]];
    const facing = Math.abs(dx) >= Math.abs(dy) ? (dx < 0 ? 180 : 0) : dy < 0 ? 270 : 90;
    return portAt(conveyor, is, at, facing, PORT.reach);
  };
  return [end('in', path), end('out', path.toReversed())];
}

export function portsOf(content: Content, piece: PlantPiece): Port[] {
  return piece.kind === 'machine' ? machinePorts(content, piece) : conveyorPorts(piece);
}

/** In metres. */
export function mouthOf({ mouth }: Port): Plan {
  return [toMetres(mouth[0]), toMetres(mouth[1])];
}

/** Whether two ports are near enough in plan to be joined, if their heights allow it. */
export function isBeside(from: Port, to: Port): boolean {
  return (
    to.is === 'in' && from.is !== 'in' && from.piece !== to.piece && runBetween(from.at, to.at) <= PORT.reach
  );
}

export function isJoined(from: Port, to: Port): boolean {
  return isBeside(from, to) && from.at[2] >= to.at[2] && from.at[2] - to.at[2] <= PORT.drop;
}

/** The ports of some plant, by place. */
export class Ports {
  readonly all: Port[];
  private readonly squares = new Map<string, Port[]>();

  constructor(content: Content, pieces: readonly PlantPiece[]) {
    this.all = pieces.flatMap((piece) => portsOf(content, piece));
    for (const port of this.all) {
      const key = `${port.at[0] >> 11},${port.at[1] >> 11}`;
      this.squares.set(key, [...(this.squares.get(key) ?? []), port]);
    }
  }

  /** All within 2 m of a place, and perhaps some more, the nearest first. */
  near(at: Point | Plan): Port[] {
    const [x, y] = [at[0] >> 11, at[1] >> 11];
    return [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].flatMap((dx) => this.squares.get(`${x + dx},${y + dy}`) ?? []))
      .sort((a, b) => runBetween(a.at, at) - runBetween(b.at, at) || b.at[2] - a.at[2]);
  }

  /** The inlet that an outlet feeds; or an outlet that feeds an inlet. */
  partnerOf(port: Port): Port | undefined {
    return this.near(port.at).find((other) => isJoined(port, other) || isJoined(other, port));
  }
}
