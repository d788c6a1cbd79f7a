import { SHIPPED_CONTENT } from '../../../src/core/state/content.ts';
import type { Rock } from '../../../src/core/state/world.ts';
import { colourOf } from '../../../src/look/colours.ts';
import { artOf } from '../../../src/tools/features/crew/art-names.ts';
import { ATLAS } from '../../drawing/art.ts';
import type { Cutout } from '../../drawing/quads.ts';
import { cutout } from '../../drawing/sprite.ts';
import { UNIT } from '../../drawing/units.ts';
import type { Stage } from '../../layer.ts';

/** The size of a digger of tier 2 or 3, over that of tier 1. */
const BIG_DIGGER = 1.25;
/** People are drawn this much over life size, to be seen from afar. */
const PERSON_SCALE = 1.25;
/** Where a hauler's tray is in its picture, as shares of its length and width. */
export const TRAY = { back: 0.07, front: 0.625, side: 0.1 };

/** A part of the atlas, and the metres that it covers. */
export interface Picture {
  frame: Cutout;
  length: number;
  width: number;
}

export interface KindArt {
  body: Picture;
  /** A person's two strides. */
  steps?: Picture[];
  house?: Picture;
  arm?: Picture;
  chassis?: Picture;
  tray?: Picture;
}

/** The pictures of each kind of crew, and the colours of what they carry, looked up once. */
export class CrewArt {
  readonly load: Picture;
  readonly badges: Record<'alert' | 'waiting' | 'asleep', Picture>;
  private readonly stage: Stage;
  private readonly kinds = new Map<string, KindArt>();
  private readonly colours: Map<string, number>;

  constructor(stage: Stage) {
    const rocks = Object.entries(stage.play.mine.content.geology.rocks);
    this.stage = stage;
    this.load = this.picture('load');
    this.badges = {
      alert: this.picture('alert'),
      waiting: this.picture('waiting'),
      asleep: this.picture('asleep'),
    };
    this.colours = new Map(rocks.map(([id, { colour }]) => [id, colourOf(colour)]));
  }

  of(kind: string): KindArt {
    const art = this.kinds.get(kind) ?? this.find(kind);
    this.kinds.set(kind, art);
    return art;
  }

  /** The colour of the first rock in a load. */
  colourOf(load: Rock): number | undefined {
    for (const rock in load) return this.colours.get(rock);
    return undefined;
  }

  private picture(name: string, scale = 1): Picture {
    const frame = this.stage.scene.textures.getFrame(ATLAS, name);
    return {
      frame: cutout(frame, 0, 0, 1, 1),
      length: (scale * frame.width) / UNIT,
      width: (scale * frame.height) / UNIT,
    };
  }

  private find(id: string): KindArt {
    const { content } = this.stage.play.mine;
    const kind = content.crew[id];
    const { tier, width } = content.rules.bodies[kind.body];
    const isPerson = kind.body === 'walker';
    const names = artOf(content, id);
    const atlas = this.stage.scene.textures.get(ATLAS);
    const name = names.find((each) => atlas.has(isPerson ? `${each}-2` : each)) ?? names[0];
    if (isPerson) {
      const [body, ...steps] = [0, 1, 2].map((n) => this.picture(`${name}-${n}`, PERSON_SCALE));
      return { body, steps };
    }
    // A tier's pictures are drawn for the width of its shipped body.
    const fit = width / SHIPPED_CONTENT.rules.bodies[`t${tier}`].width;
    if (kind.role === 'digger') {
      const scale = fit * (tier === 1 ? 1 : BIG_DIGGER);
      const arm = this.picture('digger-arm');
      return {
        body: this.picture('digger-tracks', scale),
        house: this.picture(name, scale),
        arm: { ...arm, width: scale * arm.width },
      };
    }
    const body = this.picture(name, fit);
    if (kind.role !== 'hauler') return { body };
    const size = { length: (TRAY.front - TRAY.back) * body.length, width: (1 - 2 * TRAY.side) * body.width };
    return {
      body,
      chassis: { ...this.picture('chassis'), ...size },
      tray: { frame: cutout(body.frame, TRAY.back, TRAY.side, TRAY.front, 1 - TRAY.side), ...size },
    };
  }
}
