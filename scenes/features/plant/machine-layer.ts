import { type Machine, machineKind } from '../../../src/core/decks/machines.ts';
import { isBuilt } from '../../../src/core/decks/pieces.ts';
import { networkOf } from '../../../src/core/features/plant/network.ts';
import { stockOf } from '../../../src/core/features/plant/stocks.ts';
import { centreOf, type Plan, sizeOf } from '../../../src/core/geometry/plane.ts';
import type { MachineKind } from '../../../src/core/state/plant.ts';
import type { Stock } from '../../../src/core/state/stock.ts';
import { tonnes } from '../../../src/core/terrain/rock.ts';
import { colourOf } from '../../../src/look/colours.ts';
import { ATLAS } from '../../drawing/art.ts';
import { picture } from '../../drawing/images.ts';
import type { Sprite } from '../../drawing/sprite.ts';
import { DrawOrder, depthAt, UNIT } from '../../drawing/units.ts';
import type { Dust } from '../../effects/dust.ts';
import type { Frame, Layer, Shine, Stage } from '../../layer.ts';
import { type MovingPart, placeIn, type Works, worksOf } from './machine-art.ts';

/** Game milliseconds in which a machine gets most of the way up to speed or to rest, and a heap to its size. */
const EASE_MS = { speed: 700, heap: 400 };
/** Puffs of dust from a crusher in a real millisecond. */
const DUST = 0.002;
/** Metres by which a machine's pool of light is wider than it is. */
const FLOODLIT = 9;

interface MachineView {
  works: Works;
  parts: Sprite[];
  heap?: Sprite;
  /** The share of its full speed at which it runs, the seconds that it has run, and how full it looks. */
  speed: number;
  run: number;
  fill?: number;
}

function pose(
  image: Sprite,
  { at, motion, rate, phase = 0, reach = 0 }: MovingPart,
  machine: Machine,
  size: Plan,
  run: number,
): void {
  const angle = 2 * Math.PI * (run * rate + phase);
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const [dx, dy] = { stroke: [sin, 0], shake: [sin, cos], spin: [0, 0], roll: [0, sin] }[motion];
  const [x, y] = placeIn(machine, size, [at[0] + dx * reach, at[1] + dy * reach]);
  image.setPosition(x * UNIT, y * UNIT);
  if (motion === 'spin') image.setRotation(angle).setScale(0.75);
  if (motion === 'roll') image.setVisible(cos > 0.2).setScale(image.scaleX, image.scaleX * cos);
}

/** What moves in each machine, and the rock that is seen in it. The machine itself is drawn with the other pieces. */
export function machineLayer(stage: Stage, dust: Dust): Layer {
  const { scene, play } = stage;
  const views = new Map<Machine, MachineView>();
  let drawnAs: object | undefined;

  const viewOf = (machine: Machine): MachineView => {
    const kind = machineKind(play.mine.content, machine);
    const works = worksOf(scene, kind, machine);
    const depth = depthAt(machine.z, DrawOrder.fittings);
    const own =
      scene.textures.get(ATLAS).has(machine.machine) && scene.textures.getFrame(ATLAS, machine.machine);
    const scale: Plan = own
      ? [(kind.size[0] * UNIT) / own.width, (kind.size[1] * UNIT) / own.height]
      : [1, 1];
    const spriteOf = (frame: string, at: Plan, over: number): Sprite =>
      picture(scene, frame, placeIn(machine, kind.size, at), depth + over).setAngle(machine.rot);
    return {
      works,
      parts: works.parts.map(({ frame, at, isOverRock }) =>
        spriteOf(frame, at, isOverRock ? 0.6 : 0.2).setScale(...scale),
      ),
      heap: works.heap && spriteOf('load', works.heap.at, 0.4).setVisible(false),
      speed: 0,
      run: 0,
    };
  };

  const refresh = (): void => {
    const { decks } = play;
    const shown = new Set(
      decks.pieces.filter(
        (piece): piece is Machine => piece.kind === 'machine' && isBuilt(piece) && decks.shows(piece),
      ),
    );
    for (const [machine, { parts, heap }] of views) {
      if (shown.has(machine)) continue;
      for (const image of [...parts, heap]) image?.destroy();
      views.delete(machine);
    }
    for (const machine of shown) if (!views.has(machine)) views.set(machine, viewOf(machine));
  };

  const showHeap = (
    view: MachineView,
    { size, holds }: MachineKind,
    { held }: Stock,
    gameMs: number,
  ): void => {
    const { heap, works } = view;
    if (!heap || !works.heap) return;
    const { geology } = play.mine.content;
    const share = Math.min(1, tonnes(geology, held) / holds);
    const before = gameMs > 0 ? (view.fill ?? share) : share;
    view.fill = before + (share - before) * Math.min(1, gameMs / EASE_MS.heap);
    const [most] = Object.keys(held).sort((a, b) => held[b] - held[a]);
    if (most) heap.setTint(colourOf(geology.rocks[most].colour));
    const width = works.heap.size * Math.min(...size) * (0.25 + 0.75 * Math.sqrt(view.fill)) * UNIT;
    heap.setVisible(view.fill > 0.002).setDisplaySize(width, width);
  };

  return {
    draw({ gameMs, realMs, piecesKey, rest }: Frame) {
      const { mine, settings } = play;
      if (piecesKey !== drawnAs) refresh();
      drawnAs = piecesKey;
      if (views.size === 0 && !play.decks.pieces.some(({ kind }) => kind === 'machine')) rest();
      for (const [machine, view] of views) {
        const kind = machineKind(mine.content, machine);
        const stock = stockOf(mine, networkOf(mine).of(machine));
        const isWorking = stock?.state === 'working';
        view.speed += (+isWorking - view.speed) * Math.min(1, gameMs / EASE_MS.speed);
        // At the higher speeds of the game, a part that kept up would only flicker.
        view.run += (view.speed * Math.min(gameMs, 2 * realMs)) / 1000;
        view.works.parts.forEach((part, n) => {
          const isCalmed = settings.reducedMotion && part.motion === 'shake';
          pose(view.parts[n], part, machine, kind.size, isCalmed ? 0 : view.run);
        });
        if (stock) showHeap(view, kind, stock, gameMs);
        if (isWorking && kind.crushes && gameMs > 0)
          dust.raise('wake', ...centreOf(machine.rect), DUST * realMs);
      }
    },
    shine(light: Shine) {
      for (const { rect } of views.keys()) {
        const [width, depth] = sizeOf(rect);
        light('glow', ...centreOf(rect), width + FLOODLIT, depth + FLOODLIT, 0.8);
      }
    },
  };
}
