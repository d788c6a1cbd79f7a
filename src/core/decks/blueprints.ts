import { type Point, rectAt, shift, toMm, turnWithin } from '../geometry/plane.ts';
import type { Blueprint, Content } from '../state/content.ts';
import type { Building, Piece } from '../state/world.ts';
import { objectRect, parkedCar } from './shapes.ts';

/** A shipped blueprint's pieces, at the origin. */
export function piecesOf(content: Content, blueprint: Blueprint): Piece[] {
  return blueprint.pieces.map((part): Piece => {
    const rect =
      part.kind === 'object'
        ? objectRect(content, part.object, part.at, part.rot)
        : { x0: part.box[0], y0: part.box[1], x1: part.box[2], y1: part.box[3] };
    const placed = { building: 1, rect, z: toMm(part.z), of: blueprint.name };
    switch (part.kind) {
      case 'floor':
        return { kind: 'floor', ...placed, finish: part.finish };
      case 'wall':
        return { kind: 'wall', ...placed, height: toMm(part.height) };
      case 'door':
        return { kind: 'door', ...placed, locked: false, rot: part.rot, style: part.style };
      case 'stairs':
        return { kind: 'stairs', ...placed, rise: toMm(part.rise), rot: part.rot, style: part.style };
      case 'lift':
        return { kind: 'lift', ...placed, rise: toMm(part.rise), style: part.style, car: parkedCar() };
      default:
        return { kind: 'object', ...placed, object: part.object, rot: part.rot };
    }
  });
}

/** Where people wait in a prefab. */
export function seatsOf(blueprint: Blueprint, { rect, z, rot }: Building): Point[] {
  return blueprint.seats.map(([x, y, up]) => {
    const { x0, y0 } = shift(turnWithin(rectAt([x, y], 0), blueprint.size, rot), [rect.x0, rect.y0]);
    return [toMm(x0), toMm(y0), z + toMm(up)];
  });
}
