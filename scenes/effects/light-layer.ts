import Phaser from 'phaser';
import { daylightOf } from '../../src/tools/play/daylight.ts';
import { ATLAS } from '../drawing/art.ts';
import { Depth, UNIT, WHITE } from '../drawing/units.ts';
import type { Layer, Shine, Stage } from '../layer.ts';

const KEY = 'light';
/** Light is soft, so its map has about this many texels along the screen's longer side, or the canvas's own if fewer. */
const MAP_SIDE = 640;
/** The map reaches this share beyond the screen, to cover a shake. */
const OVERSCAN = 1.06;
const LAMPLIGHT = 0xffe6b0;

/** Evening and night: the picture is multiplied by a map of the sky's tint and of every lamp that the layers hold. */
export function lightLayer({ scene, play, view }: Stage, lit: readonly Layer[]): Layer {
  const map = scene.textures.addDynamicTexture(KEY, 2, 2) as Phaser.Textures.DynamicTexture;
  const atlas = scene.textures.get(ATLAS);
  const sheet = scene.add.image(0, 0, KEY).setBlendMode(Phaser.BlendModes.MULTIPLY).setDepth(Depth.light);
  const stamp = { alpha: 1, tint: LAMPLIGHT, rotation: 0, scaleX: 1, scaleY: 1, originX: 0.5 };
  let [texelsToAMetre, lamps] = [1, 0];

  const shine: Shine = (frame, x, y, length, width, strength, rotation = 0) => {
    const picture = atlas.get(frame);
    stamp.alpha = strength * lamps;
    stamp.rotation = rotation;
    stamp.scaleX = (length * texelsToAMetre) / picture.width;
    stamp.scaleY = (width * texelsToAMetre) / picture.height;
    stamp.originX = frame === 'beam' ? 0 : 0.5;
    map.stamp(
      ATLAS,
      frame,
      map.width / 2 + (x - view.centre[0]) * texelsToAMetre,
      map.height / 2 + (y - view.centre[1]) * texelsToAMetre,
      stamp,
    );
  };

  return {
    draw() {
      const daylight = daylightOf(play);
      sheet.setVisible(daylight.tint !== WHITE);
      if (!sheet.visible) return;
      const { width, height } = scene.scale;
      const density = Math.min(MAP_SIDE, Math.max(width, height)) / Math.max(...view.size);
      const [across, down] = view.size.map((pixels) => 2 * Math.ceil((pixels * density * OVERSCAN) / 2));
      if (across !== map.width || down !== map.height) {
        map.setSize(across, down);
        sheet.setTexture(KEY);
      }
      texelsToAMetre = view.scale * density;
      lamps = daylight.lamps;
      sheet.setPosition(view.centre[0] * UNIT, view.centre[1] * UNIT).setScale(UNIT / texelsToAMetre);
      map.fill(daylight.tint);
      if (lamps > 0) for (const layer of lit) layer.shine?.(shine);
      map.render();
    },
    destroy: () => void scene.textures.remove(KEY),
  };
}
