import { unknownId } from '../base/ids.ts';
import { Refusal } from '../base/refusal.ts';
import { type Point, rectAt, shift, toMm, turnWithin } from '../geometry/plane.ts';
import type { Blueprint, Content, Part } from '../state/content.ts';
import type { Building, Piece } from '../state/world.ts';
import { conveyorThrough } from './conveyors.ts';
import { machineAt } from './machines.ts';
import { objectRect, parkedCar, shapeFault } from './shapes.ts';

function shaped(content: Content, part: Part): Piece {
  const known = (table: object, id: string): string => {
    if (Object.hasOwn(table, id)) return id;
    throw new Refusal('bad_shape', unknownId(table, id));
  };
  const { finishes, doors, lifts } = content.pieces;
  if (part.kind === 'conveyor') {
    const points = part.path.map(([x, y, z]): Point => [toMm(x), toMm(y), toMm(z)]);
    return { ...conveyorThrough(part.style, points), building: 1 };
  }
  if (part.kind === 'machine') {
    const { machine, at, rot, z, setting } = part;
    const piece = machineAt(content, known(content.plant.machines, machine), at, rot, toMm(z));
    return { ...piece, building: 1, ...(setting !== undefined && { setting }) };
  }
  const rect =
    part.kind === 'object'
      ? objectRect(content, known(content.objects, part.object), part.at, part.rot)
      : { x0: part.box[0], y0: part.box[1], x1: part.box[2], y1: part.box[3] };
  const placed = { building: 1, rect, z: toMm(part.z) };
  switch (part.kind) {
    case 'floor':
      return { kind: 'floor', ...placed, finish: known(finishes, part.finish) };
    case 'wall':
      return { kind: 'wall', ...placed, height: toMm(part.height) };
    case 'door':
      return {
        kind: 'door',
        ...placed,
        locked: part.locked ?? false,
        rot: part.rot,
        style: known(doors, part.style),
      };
    case 'stairs':
      return { kind: 'stairs', ...placed, rise: toMm(part.rise), rot: part.rot, style: part.style };
    case 'lift':
      return {
        kind: 'lift',
        ...placed,
        rise: toMm(part.rise),
        style: known(lifts, part.style),
        car: parkedCar(),
      };
    default:
      return { kind: 'object', ...placed, object: part.object, rot: part.rot };
  }
}

/** Refuses a part that names what the content does not have, or that has no such shape. */
export function pieceOf(content: Content, part: Part): Piece {
  const piece = shaped(content, part);
  const fault = shapeFault(content, piece);
  if (fault) throw new Refusal('bad_shape', fault);
  return piece;
}

/** A shipped blueprint's pieces, at the origin. */
export function piecesOf(content: Content, { pieces, name }: Blueprint): Piece[] {
  return pieces.map((part) => ({ ...pieceOf(content, part), of: name }));
}

/** Where people wait in a prefab. */
export function seatsOf(blueprint: Blueprint, { rect, z, rot }: Building): Point[] {
  return blueprint.seats.map(([x, y, up]) => {
    const { x0, y0 } = shift(turnWithin(rectAt([x, y], 0), blueprint.size, rot), [rect.x0, rect.y0]);
    return [toMm(x0), toMm(y0), z + toMm(up)];
  });
}
