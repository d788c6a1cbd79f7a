import { type Rect, toMm } from '../geometry/plane.ts';
import type { Content, Material } from '../state/content.ts';
import type { Piece, World } from '../state/world.ts';
import { type Machine, machineKind } from './machines.ts';

/** Something built that haulers tip into. */
export interface Intake {
  /** The id that it was placed under. */
  building: number;
  name: string;
  takes: Material;
  rect: Rect;
  z: number;
  /** Millimetres over `z` from which it can also be tipped into. */
  lip: number;
}

export function isHopper(content: Content, piece: Piece): piece is Machine {
  return piece.kind === 'machine' && machineKind(content, piece).takes === 'loads';
}

export function hopperIntake(content: Content, hopper: Machine): Intake {
  const { name, height } = machineKind(content, hopper);
  const { building, rect, z } = hopper;
  return { building, name, takes: 'ore', rect, z, lip: toMm(height) };
}

/** The crushers, dumps and hoppers, whether or not they are working yet. */
export function intakesOf(content: Content, { buildings, pieces }: World): Intake[] {
  const prefabs = buildings.flatMap(({ id, blueprint, rect, z }): Intake[] => {
    const { name, takes } = content.blueprints[blueprint];
    return takes ? [{ building: id, name, takes, rect, z, lip: 0 }] : [];
  });
  const hoppers = pieces.filter((piece) => isHopper(content, piece));
  return [...prefabs, ...hoppers.map((hopper) => hopperIntake(content, hopper))];
}
