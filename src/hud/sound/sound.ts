import { Howl, Howler, type SoundSpriteDefinitions } from 'howler';
import loopSprite from '../../../assets/sound/ambience.json';
import loopSource from '../../../assets/sound/ambience.wav?url';
import effectSprite from '../../../assets/sound/effects.json';
import effectSource from '../../../assets/sound/effects.wav?url';
import { centreOf, type Plan } from '../../core/geometry/plane.ts';
import type { PlayEvent } from '../../tools/play/open-game.ts';
import type { Play } from '../../tools/play/play.ts';
import { ambience, type Ear, type Loop, place } from './soundscape.ts';

type Effect = keyof typeof effectSprite;

/** Each event's effect, and the share of its loudness that is heard however far off it is. At 1 it is not placed. */
const CUES: Partial<Record<PlayEvent['kind'], [Effect, number]>> = {
  drilled: ['drill', 0],
  charged: ['charge', 0],
  dug: ['dig', 0],
  tipped: ['tip', 0],
  built: ['charge', 0],
  sold: ['cash', 0.3],
  warning: ['siren', 0.4],
  blast: ['blast', 0.45],
  cracked: ['crack', 0.5],
  slip: ['slip', 0.45],
  pit_finished: ['offer', 1],
  ramp_finished: ['place', 0.6],
  foreman: ['click', 1],
  blast_held: ['refuse', 1],
  towed: ['refuse', 1],
  agent_stuck: ['refuse', 1],
  offer: ['offer', 1],
  said: ['offer', 1],
  contract: ['contract', 1],
  rank: ['contract', 1],
  won: ['won', 1],
  lost: ['lost', 1],
};

/** The least time between two of the same sound, so that 8x is not a din. */
const REST_MS = 700;
/** A sound fainter than this is not played, and so does not keep a nearer one waiting. */
const FAINTEST = 0.03;
/** The share by which the pitch of work varies, so that it does not drone. */
const DETUNE = 0.16;
const MIX_MS = 250;
/** How long a crusher is heard to work on one load. */
const CRUSH_MS = 6000;

function load(source: string, sprite: object, volume: number): Howl {
  return new Howl({ src: [source], format: ['wav'], sprite: sprite as SoundSpriteDefinitions, volume });
}

/** Effects and ambience, as heard from the camera. */
export class Sound {
  private readonly game: Play;
  private readonly ear: Ear;
  private howls?: { effects: Howl; loops: Howl };
  private readonly playedAt = new Map<Effect, number>();
  private readonly voices = new Map<Loop, { id: number; level: number }>();
  private soldAt = -CRUSH_MS;

  constructor(game: Play, ear: Ear) {
    this.game = game;
    this.ear = ear;
    // Browsers allow sound only from a gesture, and a phone takes it away again for a call.
    for (const gesture of ['pointerup', 'touchend', 'click', 'keydown'])
      window.addEventListener(gesture, () => this.unlock(), { capture: gesture !== 'click' });
    document.addEventListener('visibilitychange', () => this.followSettings());
    game.listen((event) => this.hear(event));
  }

  get muted(): boolean {
    return this.game.settings.muted;
  }

  toggle(): void {
    this.game.update(() => Object.assign(this.game.settings, { muted: !this.muted }));
  }

  /** With a place, it is panned, and fades with distance to no less than `floor`. */
  play(effect: Effect, at?: Plan, floor = 0): void {
    const effects = this.howls?.effects;
    const isRested =
      effect === 'click' || performance.now() - (this.playedAt.get(effect) ?? -REST_MS) >= REST_MS;
    if (effects?.state() !== 'loaded' || this.isSilent || !isRested) return;
    const { level, pan } = at ? place(this.ear, at) : { level: 1, pan: 0 };
    if (Math.max(floor, level) < FAINTEST) return;
    this.playedAt.set(effect, performance.now());
    const id = effects.play(effect);
    if (!at) return;
    effects.volume(Math.max(floor, level), id);
    effects.stereo(pan, id);
    if (floor === 0) effects.rate(1 + DETUNE * (Math.random() - 0.5), id);
  }

  private get isSilent(): boolean {
    return this.muted || this.game.settings.volume === 0 || document.hidden;
  }

  private hear(event: PlayEvent): void {
    if (event.kind === 'updated') this.followSettings();
    if (event.kind === 'replied') this.play(event.reply.ok ? 'place' : 'refuse');
    if (event.kind === 'sold') this.soldAt = performance.now();
    const cue = CUES[event.kind];
    if (!cue) return;
    const at = 'at' in event ? event.at : 'rect' in event ? centreOf(event.rect) : undefined;
    this.play(cue[0], cue[1] < 1 ? at : undefined, cue[1]);
  }

  /** Nothing is fetched before a gesture, nor for a player who has turned sound off. */
  private unlock(): void {
    if (!this.howls && !this.isSilent) {
      Howler.autoSuspend = false;
      this.howls = { effects: load(effectSource, effectSprite, 1), loops: load(loopSource, loopSprite, 0) };
      setInterval(() => this.mix(), MIX_MS);
    }
    this.followSettings();
  }

  private followSettings(): void {
    if (!this.howls) return;
    // Squared, a slider's travel is heard as even steps.
    const volume = this.isSilent ? 0 : this.game.settings.volume ** 2;
    if (Howler.volume() !== volume) Howler.volume(volume);
    if (!Howler.usingWebAudio || (Howler.ctx.state === 'running') !== this.isSilent) return;
    // A browser that refuses is asked again at the next gesture.
    (this.isSilent ? Howler.ctx.suspend() : Howler.ctx.resume()).catch(() => undefined);
  }

  private mix(): void {
    const loops = this.howls?.loops;
    this.followSettings();
    if (loops?.state() !== 'loaded' || this.isSilent) return;
    const wanted = ambience(this.game, this.ear, performance.now() - this.soldAt < CRUSH_MS);
    for (const loop of Object.keys(wanted) as Loop[]) {
      const { level, pan } = wanted[loop];
      const voice = this.voices.get(loop) ?? { id: loops.play(loop), level: 0 };
      this.voices.set(loop, voice);
      if (!loops.playing(voice.id)) continue;
      loops.stereo(pan, voice.id);
      if (Math.abs(level - voice.level) < 0.005) continue;
      const next = Math.abs(level - voice.level) < FAINTEST ? level : (level + voice.level) / 2;
      loops.fade(voice.level, next, 0.8 * MIX_MS, voice.id);
      voice.level = next;
    }
  }
}
