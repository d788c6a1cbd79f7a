import type Phaser from 'phaser';
import { type Machine, machineKind } from '../../../src/core/decks/machines.ts';
import { portsOf } from '../../../src/core/decks/ports.ts';
import {
  centreOf,
  grow,
  heading,
  type Plan,
  planOf,
  shift,
  sizeOf,
} from '../../../src/core/geometry/plane.ts';
import type { Content } from '../../../src/core/state/content.ts';
import type { MachineKind } from '../../../src/core/state/plant.ts';
import { colourOf } from '../../../src/look/colours.ts';
import { ATLAS } from '../../drawing/art.ts';
import { patch, picture } from '../../drawing/images.ts';
import type { Sprite } from '../../drawing/sprite.ts';
import { DrawOrder, depthAt, INK, SHADOW, UNIT, WHITE } from '../../drawing/units.ts';

/** A part that moves while its machine works. Places and lengths are shares of the unturned machine, from its middle. */
export interface MovingPart {
  frame: string;
  at: Plan;
  /** It goes to and fro, shakes, turns on the spot, or passes over a drum that lies east and west. */
  motion: 'stroke' | 'shake' | 'spin' | 'roll';
  /** Turns a game second, and the share of a turn at which it begins. */
  rate: number;
  phase?: number;
  reach?: number;
  isOverRock?: boolean;
}

export interface Works {
  parts: MovingPart[];
  /** Where what it holds is seen, and how wide that is when it is full, as a share of its shorter side. */
  heap?: { at: Plan; size: number };
}

const DRUM_BOLTS = [0, 1, 2, 3, 4, 5, 6, 7].map(
  (n): MovingPart => ({
    frame: 'mill-bolts',
    at: [-0.025, 0],
    motion: 'roll',
    rate: 0.3,
    phase: n / 8,
    reach: 0.31,
  }),
);

/** What moves in each picture. */
const WORKS: Record<string, Works> = {
  hopper: { parts: [], heap: { at: [0.01, 0], size: 0.8 } },
  'jaw-crusher': {
    parts: [{ frame: 'jaw', at: [0.03, 0], motion: 'stroke', rate: 2, reach: 0.04 }],
    heap: { at: [-0.17, 0], size: 0.36 },
  },
  screen: {
    parts: [{ frame: 'screen-deck', at: [0, 0], motion: 'shake', rate: 7, reach: 0.012 }],
    heap: { at: [-0.27, 0], size: 0.5 },
  },
  bin: { parts: [], heap: { at: [0, 0], size: 0.78 } },
  mill: { parts: DRUM_BOLTS },
  'load-out': {
    parts: [{ frame: 'spout', at: [0.23, 0.24], motion: 'stroke', rate: 0.3, reach: 0.05, isOverRock: true }],
    heap: { at: [0.29, 0.24], size: 0.3 },
  },
};

function hasPicture(scene: Phaser.Scene, { machine }: Machine): boolean {
  return scene.textures.get(ATLAS).has(machine);
}

/** Whether it is drawn as an open vessel, when it has no picture. */
function isVessel({ takes, stores }: MachineKind): boolean {
  return takes === 'loads' || stores;
}

export function worksOf(scene: Phaser.Scene, kind: MachineKind, machine: Machine): Works {
  if (hasPicture(scene, machine))
    return Object.hasOwn(WORKS, machine.machine) ? WORKS[machine.machine] : { parts: [] };
  if (isVessel(kind)) return { parts: [], heap: { at: [0, 0], size: 0.7 } };
  return { parts: [{ frame: 'flywheel', at: [0, 0], motion: 'spin', rate: 1 }] };
}

/** A place in a picture, on the site. */
export function placeIn({ rect, rot }: Machine, [width, depth]: Plan, [x, y]: Plan): Plan {
  const [[centreX, centreY], [dx, dy]] = [centreOf(rect), heading(rot)];
  return [centreX + x * width * dx - y * depth * dy, centreY + x * width * dy + y * depth * dx];
}

/** A housing in its own colour on a steel skid, lit from the north-west. */
function drawPlain(scene: Phaser.Scene, kind: MachineKind, { rect }: Machine, depth: number): Sprite[] {
  const least = Math.min(...sizeOf(rect));
  const housing = grow(rect, -Math.min(0.3, 0.12 * least));
  const lid = grow(housing, -Math.min(0.25, 0.1 * least));
  const edge = (box: typeof rect): Sprite => patch(scene, grow(box, 0.035), INK, depth);
  const middle = isVessel(kind)
    ? [patch(scene, lid, INK, depth, 0.7)]
    : [
        picture(scene, 'machine-panel', centreOf(rect), depth),
        picture(scene, 'flywheel', centreOf(rect), depth).setScale(0.75),
      ];
  return [
    edge(grow(rect, -0.06)),
    patch(scene, grow(rect, -0.06), 0x5c6368, depth),
    edge(housing),
    patch(scene, housing, colourOf(kind.colour), depth),
    patch(scene, { ...housing, y1: lid.y0 }, WHITE, depth, 0.3),
    patch(scene, { ...housing, y0: lid.y0, x1: lid.x0 }, WHITE, depth, 0.16),
    patch(scene, { ...housing, y0: lid.y1 }, INK, depth, 0.3),
    patch(scene, { ...lid, x0: lid.x1, x1: housing.x1 }, INK, depth, 0.16),
    ...middle.map((part) => part.setDepth(depth + 0.1)),
  ];
}

/** Its picture is stretched over its size. Its ports are drawn from its content, so they are right whatever the picture shows. */
export function drawMachine(scene: Phaser.Scene, content: Content, machine: Machine): Sprite[] {
  const kind = machineKind(content, machine);
  const { rect, z, rot } = machine;
  const depth = depthAt(z, DrawOrder.fittings);
  const cast = SHADOW * Math.min(8, kind.height);
  const body = hasPicture(scene, machine)
    ? [
        picture(scene, machine.machine, centreOf(rect), depth)
          .setAngle(rot)
          .setDisplaySize(kind.size[0] * UNIT, kind.size[1] * UNIT),
      ]
    : drawPlain(scene, kind, machine, depth);
  const lips = portsOf(content, machine).map(({ is, at, facing }) => {
    const [[x, y], [dx, dy]] = [planOf(at), heading(facing)];
    return picture(
      scene,
      is === 'in' ? 'inlet' : 'outlet',
      [x - 0.2 * dx, y - 0.2 * dy],
      depth + 0.8,
    ).setAngle(is === 'in' ? facing + 180 : facing);
  });
  return [
    patch(scene, shift(grow(rect, -0.1), [cast, cast]), INK, depthAt(z, DrawOrder.rugs), 0.28),
    ...body,
    ...lips,
  ];
}
