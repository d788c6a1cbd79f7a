import { type Plan, type Rect, rectAt, type Turn, turnedSize } from '../geometry/plane.ts';
import type { Content, Geology } from '../state/content.ts';
import type { MachineKind } from '../state/plant.ts';
import type { Piece, PieceOf, PlantPiece } from '../state/world.ts';
import { oresIn } from '../terrain/rock.ts';

export type Machine = PieceOf<'machine'>;

export const GRADES = ['lean', 'plain', 'rich'] as const;

export function isPlant(piece: Piece): piece is PlantPiece {
  return piece.kind === 'machine' || piece.kind === 'conveyor';
}

export function machineKind({ plant }: Content, { machine }: Machine): MachineKind {
  return plant.machines[machine];
}

export function machineAt(content: Content, machine: string, at: Plan, rot: Turn = 0, z = 0): Machine {
  const rect: Rect = rectAt(at, ...turnedSize(content.plant.machines[machine].size, rot));
  return { kind: 'machine', building: 0, rect, z, machine, rot };
}

/** What a machine can be set to, its default first. A screen sorts out a grade, waste, or every grade of one ore. */
export function settingsOf(geology: Geology, { sorts, stores }: MachineKind): string[] {
  if (sorts) return [...GRADES, 'waste', ...oresIn(geology).filter((id) => !geology.rocks[id].gradeOf)];
  return stores ? ['pass', 'blend'] : [];
}

export function settingOf(content: Content, machine: Machine): string | undefined {
  return machine.setting ?? settingsOf(content.geology, machineKind(content, machine))[0];
}

/** A setting, for a player. */
export function settingName({ rocks }: Geology, setting: string): string {
  const names: Record<string, string> = {
    lean: 'Lean ore',
    plain: 'Plain ore',
    rich: 'Rich ore',
    waste: 'Waste',
    pass: 'Pass on',
    blend: 'Blend',
  };
  return Object.hasOwn(rocks, setting) ? rocks[setting].name : names[setting];
}

/** Why a kind of machine could never work, if it could not. */
export function machineFault({
  ports,
  size,
  height,
  takes,
  sells,
  sorts,
  recipe,
}: MachineKind): string | undefined {
  const has = (is: string): boolean => ports.some((port) => port.is === is);
  if (ports.some((port) => port.along > size[port.side % 180 === 0 ? 1 : 0] || port.height > height))
    return 'expected every port to be on one of its sides';
  if (takes !== 'loads' && !has('in')) return 'expected a port that is "in", or that it takes "loads"';
  if (!sells && !has('out')) return 'expected a port that is "out", or that it sells';
  const hasLeavings = sorts || Object.values(recipe).some(({ share }) => share < 1);
  return hasLeavings && !has('side')
    ? 'expected a port that is "side", for what it sorts out or leaves over'
    : undefined;
}
