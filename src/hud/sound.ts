import { Howl, Howler, type SoundSpriteDefinitions } from 'howler';
import sprite from '../../assets/sound/effects.json';
import source from '../../assets/sound/effects.wav?url';
import type { Play, PlayEvent } from '../tools/play.ts';

type Effect = keyof typeof sprite;

const EFFECTS: Partial<Record<PlayEvent['kind'], Effect>> = {
  drilled: 'drill',
  charged: 'charge',
  warning: 'siren',
  blast: 'blast',
  dug: 'dig',
  tipped: 'tip',
  sold: 'cash',
  ramp_finished: 'place',
  built: 'charge',
  foreman: 'click',
  blast_held: 'refuse',
  towed: 'refuse',
  agent_stuck: 'refuse',
};

/** The least time between two of the same sound, so that 8x is not a din. */
const REST_MS = 700;

export class Sound {
  muted = false;
  private howl?: Howl;
  private readonly playedAt = new Map<Effect, number>();

  constructor(play: Play) {
    // Browsers allow sound only after a gesture, so nothing is loaded before one.
    const unlock = (): void => {
      this.howl ??= new Howl({
        src: [source],
        format: ['wav'],
        sprite: sprite as unknown as SoundSpriteDefinitions,
        volume: 0.6,
      });
    };
    for (const gesture of ['pointerup', 'keydown']) window.addEventListener(gesture, unlock, { once: true });
    play.listen((event) => {
      const effect = event.kind === 'replied' ? (event.reply.ok ? 'place' : 'refuse') : EFFECTS[event.kind];
      if (effect) this.play(effect);
    });
  }

  play(effect: Effect): void {
    const rested =
      effect === 'click' || performance.now() - (this.playedAt.get(effect) ?? -REST_MS) >= REST_MS;
    if (this.howl?.state() !== 'loaded' || !rested) return;
    this.playedAt.set(effect, performance.now());
    this.howl.play(effect);
  }

  toggle(): void {
    this.muted = !this.muted;
    Howler.mute(this.muted);
  }
}
