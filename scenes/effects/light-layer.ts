import Phaser from 'phaser';
import { daylightOf } from '../../src/tools/play/daylight.ts';
import { ATLAS } from '../drawing/art.ts';
import type { Context } from '../drawing/program.ts';
import { quadProgramOf } from '../drawing/quad-program.ts';
import { QUAD_WORDS, Quads } from '../drawing/quads.ts';
import { Depth, UNIT, WHITE } from '../drawing/units.ts';
import type { Layer, Shine, Stage } from '../layer.ts';

const KEY = 'light';
/** Light is soft, so its map has about this many texels along the screen's longer side, or the canvas's own if fewer. */
const MAP_SIDE = 640;
/** The map reaches this share beyond the screen, to cover a shake. */
const OVERSCAN = 1.06;
const LAMPLIGHT = 0xffe6b0;

/** The lights of one frame, as a game object that can be drawn into a texture. */
class Lights extends Phaser.GameObjects.Image {
  readonly quads = new Quads();

  /** Phaser calls this without a `this`. */
  renderWebGL(_renderer: unknown, { scene, frame, quads }: Lights, context: Context): void {
    const program = quadProgramOf(scene);
    program.load(quads.words.subarray(0, quads.count * QUAD_WORDS));
    program.draw(context, frame.glTexture, 0, quads.count);
  }
}

/** Evening and night: the picture is multiplied by a map of the sky's tint and of every lamp that the layers hold. */
export function lightLayer({ scene, play, view }: Stage, lit: readonly Layer[]): Layer {
  const map = scene.textures.addDynamicTexture(KEY, 2, 2) as Phaser.Textures.DynamicTexture;
  const atlas = scene.textures.get(ATLAS);
  const sheet = scene.add.image(0, 0, KEY).setBlendMode(Phaser.BlendModes.MULTIPLY).setDepth(Depth.light);
  const lights = new Lights(scene, 0, 0, ATLAS);
  let [texelsToAMetre, lamps] = [1, 0];

  const shine: Shine = (frame, x, y, length, width, strength, rotation = 0) => {
    // The map has no camera to zoom, so a quad's metre is `UNIT` of its texels.
    const zoom = texelsToAMetre / UNIT;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    const ahead = frame === 'beam' ? length / 2 : 0;
    const across = map.width / 2 / UNIT + (x + cos * ahead - view.centre[0]) * zoom;
    const down = map.height / 2 / UNIT + (y + sin * ahead - view.centre[1]) * zoom;
    lights.quads.picture(
      atlas.get(frame),
      across,
      down,
      length * zoom,
      width * zoom,
      cos,
      sin,
      LAMPLIGHT,
      strength * lamps,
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
      lights.quads.count = 0;
      if (lamps > 0) for (const layer of lit) layer.shine?.(shine);
      map.draw(lights).render();
    },
    destroy() {
      lights.destroy();
      scene.textures.remove(KEY);
    },
  };
}
