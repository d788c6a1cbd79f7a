import { centreOf, overlaps } from '../../../src/core/geometry/plane.ts';
import type { Building } from '../../../src/core/state/world.ts';
import { RockGauge } from '../../../src/tools/features/crew/rock-gauge.ts';
import { picture } from '../../drawing/images.ts';
import type { Sprite } from '../../drawing/sprite.ts';
import { DrawOrder, depthAt } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Loose cubic metres at which a dump's heap is drawn at half its full size. */
const HALF_HEAP = 60;
/** Game milliseconds for which a crusher runs fast on one load. */
const CRUSH_MS = 6000;
/** Metres across the pool of light on a crusher or a dump. */
const FLOODLIT = 20;

interface OutletView {
  image: Sprite;
  isCrusher: boolean;
  received: RockGauge;
  /** Degrees that a rotor has turned. */
  angle: number;
  volume: number;
  busyMs: number;
}

/** Each crusher's rotor and each dump's heap. */
export function outletLayer({ scene, play }: Stage): Layer {
  const views = new Map<Building, OutletView>();
  let drawnAs: object | undefined;

  const refresh = (): void => {
    const { world, content } = play.mine;
    const buildings = new Set(world.buildings.filter(({ rect }) => overlaps(rect, play.decks.drawn)));
    for (const [building, { image }] of views) {
      if (buildings.has(building)) continue;
      image.destroy();
      views.delete(building);
    }
    for (const building of buildings) {
      const { takes } = content.blueprints[building.blueprint];
      if (!takes || views.has(building)) continue;
      const isCrusher = takes === 'ore';
      const depth = depthAt(building.z, DrawOrder.fittings + 1);
      const image = picture(scene, isCrusher ? 'flywheel' : 'heap', centreOf(building.rect), depth);
      const received = new RockGauge();
      const volume = received.read(content.geology, building.received);
      views.set(building, { image, isCrusher, received, angle: 0, volume, busyMs: 0 });
    }
  };

  return {
    draw({ gameMs, piecesKey }) {
      if (piecesKey !== drawnAs) refresh();
      drawnAs = piecesKey;
      views.forEach((view, building) => {
        const volume = view.received.read(play.mine.content.geology, building.received);
        view.busyMs = volume > view.volume ? CRUSH_MS : Math.max(0, view.busyMs - gameMs);
        view.volume = volume;
        view.angle += gameMs * (view.busyMs > 0 ? 0.5 : 0.03);
        if (view.isCrusher) view.image.setAngle(view.angle);
        else view.image.setScale(Math.sqrt(volume / (volume + 3 * HALF_HEAP)));
      });
    },
    shine(light) {
      for (const { rect } of views.keys()) light('glow', ...centreOf(rect), FLOODLIT, FLOODLIT, 0.95);
    },
  };
}
