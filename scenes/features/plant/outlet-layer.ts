import { centreOf, overlaps } from '../../../src/core/geometry/plane.ts';
import type { Building } from '../../../src/core/state/world.ts';
import { looseVolume } from '../../../src/core/terrain/rock.ts';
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
  /** Degrees that a rotor has turned. */
  angle: number;
  volume: number;
  busyMs: number;
}

/** Each crusher's rotor and each dump's heap. */
export function outletLayer({ scene, play }: Stage): Layer {
  const views = new Map<Building, OutletView>();
  return {
    draw({ gameMs }) {
      const { world, content } = play.mine;
      const { drawn } = play.decks;
      const buildings = new Set(world.buildings.filter(({ rect }) => overlaps(rect, drawn)));
      for (const [building, { image }] of views) {
        if (buildings.has(building)) continue;
        image.destroy();
        views.delete(building);
      }
      for (const building of buildings) {
        const { takes } = content.blueprints[building.blueprint];
        if (!takes) continue;
        const volume = looseVolume(content.geology, building.received);
        const view = views.get(building) ?? {
          image: picture(
            scene,
            takes === 'ore' ? 'flywheel' : 'heap',
            centreOf(building.rect),
            depthAt(building.z, DrawOrder.fittings + 1),
          ),
          angle: 0,
          volume,
          busyMs: 0,
        };
        views.set(building, view);
        view.busyMs = volume > view.volume ? CRUSH_MS : Math.max(0, view.busyMs - gameMs);
        view.volume = volume;
        view.angle += gameMs * (view.busyMs > 0 ? 0.5 : 0.03);
        if (takes === 'ore') view.image.setAngle(view.angle);
        else view.image.setScale(Math.sqrt(volume / (volume + 3 * HALF_HEAP)));
      }
    },
    shine(light) {
      for (const { rect } of views.keys()) light('glow', ...centreOf(rect), FLOODLIT, FLOODLIT, 0.95);
    },
  };
}
