// Synthesises the sound effects as one WAV file and a howler sprite map in assets/sound/.
// Usage: node scripts/make-sound.mjs
import { mkdirSync, writeFileSync } from 'node:fs';

const RATE = 22050;
const TAU = 2 * Math.PI;
// Starts and lengths are multiples of 20 ms, a whole number of samples at this rate.
const GAP_MS = 80;
const OUT = new URL('../assets/sound/', import.meta.url);

const samples = (seconds) => Math.round(seconds * RATE);

/** Returns a seeded generator of numbers in [0, 1). */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

// A voice is a function of time in seconds. Voices keep state, so call each once a sample, in order.

/** A sum of harmonics whose pitch is a number of hertz or a function of time. */
function tone(pitch, harmonics = [1]) {
  let phase = 0;
  return (t) => {
    phase += (TAU * (typeof pitch === 'function' ? pitch(t) : pitch)) / RATE;
    return harmonics.reduce((sum, level, i) => sum + level * Math.sin(phase * (i + 1)), 0);
  };
}

/** White noise through a state-variable filter; `band` is 'low' or 'mid'. */
function noise(random, band, cutoff, resonance = 0.7) {
  let s1 = 0;
  let s2 = 0;
  return (t) => {
    const g = Math.tan((Math.PI * (typeof cutoff === 'function' ? cutoff(t) : cutoff)) / RATE);
    const mid = (s1 + g * (random() * 2 - 1 - s2)) / (1 + g * (g + 1 / resonance));
    const low = s2 + g * mid;
    s1 = 2 * mid - s1;
    s2 = 2 * low - s2;
    return band === 'low' ? low : mid / resonance;
  };
}

const glide = (from, to, time) => (t) => to + (from - to) * Math.exp(-t / time);
const ease = (x) => (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, x)))) / 2;

/** Mixes in a voice for `length` seconds, fading in over `attack` and out over `release`. */
function hold(out, start, length, level, voice, attack, release) {
  const first = samples(start);
  const count = Math.min(samples(length), out.length - first);
  for (let i = 0; i < count; i++) {
    const t = i / RATE;
    out[first + i] += level * ease(t / attack) * ease((length - t) / release) * voice(t);
  }
}

/** Mixes in a struck voice that dies away with the time constant `decay`. */
function strike(out, start, decay, level, voice) {
  hold(out, start, decay * 8, level, (t) => voice(t) * Math.exp(-t / decay), 0.0015, decay);
}

/** Scatters `count` stone knocks between two times, growing quieter towards the end. */
function stones(out, random, from, to, count, level) {
  for (let i = 0; i < count; i++) {
    const along = (i + random()) / count;
    const start = from + (to - from) * along;
    const strength = level * (0.3 + 0.7 * random()) * (1 - 0.8 * along);
    const pitch = 450 * 5 ** random();
    strike(out, start, 0.005 + 0.012 * random(), strength, noise(random, 'mid', pitch, 3));
    strike(out, start, 0.01, strength * 0.12, tone(pitch / 3));
  }
}

// `peak` sets the balance: effects that repeat all the time are the quietest.
const EFFECTS = {
  click: {
    ms: 60,
    peak: 0.25,
    render(out, random) {
      strike(out, 0, 0.007, 1, tone(glide(1500, 1000, 0.006)));
      strike(out, 0, 0.003, 0.4, noise(random, 'mid', 2600));
    },
  },
  place: {
    ms: 220,
    peak: 0.6,
    render(out, random) {
      strike(out, 0, 0.04, 1, tone(glide(240, 110, 0.02), [1, 0.35]));
      strike(out, 0, 0.02, 0.5, tone(430));
      strike(out, 0, 0.014, 1.2, noise(random, 'mid', 900));
    },
  },
  refuse: {
    ms: 300,
    peak: 0.28,
    render(out) {
      const buzz = [1, 0.5, 0.55, 0.2, 0.2];
      hold(out, 0, 0.11, 1, tone(185, buzz), 0.012, 0.04);
      hold(out, 0.15, 0.15, 1, tone(156, buzz), 0.012, 0.08);
    },
  },
  drill: {
    ms: 600,
    peak: 0.35,
    render(out, random) {
      hold(out, 0, 0.6, 0.12, tone(glide(70, 96, 0.08), [1, 0.7, 0.5, 0.3]), 0.05, 0.15);
      hold(out, 0, 0.6, 0.12, noise(random, 'mid', 1600), 0.08, 0.2);
      for (let start = 0; start < 0.56; start += 1 / 26) {
        const level = (0.8 + 0.2 * random()) * ease((start + 0.04) / 0.1) * ease((0.62 - start) / 0.18);
        strike(out, start, 0.009, level * 1.5, noise(random, 'mid', 1000, 1.5));
        strike(out, start, 0.01, level * 0.4, tone(290, [1, 0, 0.3]));
      }
    },
  },
  charge: {
    ms: 120,
    peak: 0.35,
    render(out, random) {
      strike(out, 0, 0.004, 0.7, noise(random, 'mid', 1800, 2));
      strike(out, 0.03, 0.006, 1, noise(random, 'mid', 2800, 2));
      strike(out, 0.03, 0.012, 0.5, tone(glide(900, 620, 0.008)));
    },
  },
  siren: {
    ms: 1400,
    peak: 0.3,
    render(out) {
      const wail = (t) => 400 + 280 * Math.sin((Math.PI * t) / 0.7) ** 2;
      const third = (t) => wail(t) * 1.2;
      hold(out, 0, 1.4, 1, tone(wail, [1, 0.25, 0.15]), 0.12, 0.25);
      hold(out, 0, 1.4, 0.35, tone(third), 0.12, 0.25);
    },
  },
  blast: {
    ms: 2000,
    peak: 0.88,
    render(out, random) {
      strike(out, 0, 0.28, 0.9, tone(glide(130, 42, 0.08), [1, 0.3]));
      strike(out, 0, 0.22, 3, noise(random, 'low', glide(3000, 320, 0.07)));
      strike(out, 0.07, 0.14, 2, noise(random, 'low', 600));
      strike(out, 0.12, 0.48, 3, noise(random, 'low', 160));
      // Saturation adds overtones that carry the boom on a phone's speaker.
      for (let i = 0; i < out.length; i++) out[i] = Math.tanh(out[i] * 1.3);
      stones(out, random, 0.45, 1.88, 60, 0.7);
    },
  },
  dig: {
    ms: 500,
    peak: 0.33,
    render(out, random) {
      const scrape = noise(random, 'mid', (t) => 500 + 1300 * t, 1.6);
      const judder = (t) => scrape(t) * (0.7 + 0.3 * Math.sin(TAU * (28 + 20 * t) * t));
      strike(out, 0, 0.04, 0.2, tone(glide(170, 95, 0.03)));
      hold(out, 0, 0.48, 1, judder, 0.08, 0.24);
      hold(out, 0, 0.45, 0.8, noise(random, 'low', 240), 0.03, 0.25);
      stones(out, random, 0.04, 0.44, 14, 0.9);
    },
  },
  tip: {
    ms: 800,
    peak: 0.42,
    render(out, random) {
      hold(out, 0, 0.78, 1.3, noise(random, 'low', 280), 0.12, 0.5);
      hold(out, 0, 0.76, 0.25, noise(random, 'mid', glide(1800, 800, 0.4)), 0.15, 0.45);
      stones(out, random, 0.03, 0.73, 64, 1.2);
    },
  },
  cash: {
    ms: 500,
    peak: 0.33,
    render(out) {
      strike(out, 0, 0.05, 0.8, tone(1046.5, [1, 0.2, 0.06]));
      strike(out, 0.08, 0.09, 1, tone(1568, [1, 0.15, 0.03]));
    },
  },
};

/** Renders one effect with no DC offset and silent ends, scaled to its peak. */
function renderEffect({ ms, peak, render }) {
  const out = new Float64Array(samples(ms / 1000));
  render(out, seeded(ms));
  let drift = 0;
  for (let i = 0; i < out.length; i++) {
    drift += ((out[i] - drift) * TAU * 20) / RATE;
    out[i] = (out[i] - drift) * ease(i / samples(0.001)) * ease((out.length - 1 - i) / samples(0.02));
  }
  const loudest = out.reduce((max, value) => Math.max(max, Math.abs(value)), 0);
  return out.map((value) => (value * peak) / loudest);
}

/** Encodes samples in [-1, 1] as a mono 16-bit WAV file. */
function encodeWav(track) {
  const wav = Buffer.alloc(44 + track.length * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // format chunk size
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(RATE * 2, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a frame
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(track.length * 2, 40);
  for (let i = 0; i < track.length; i++) wav.writeInt16LE(Math.round(track[i] * 32767), 44 + i * 2);
  return wav;
}

const totalMs = Object.values(EFFECTS).reduce((sum, { ms }) => sum + ms + GAP_MS, 0);
const track = new Float64Array(samples(totalMs / 1000));
const entries = [];
let startMs = 0;
for (const [name, effect] of Object.entries(EFFECTS)) {
  track.set(renderEffect(effect), samples(startMs / 1000));
  entries.push(`  "${name}": [${startMs}, ${effect.ms}]`);
  startMs += effect.ms + GAP_MS;
}

mkdirSync(OUT, { recursive: true });
writeFileSync(new URL('effects.wav', OUT), encodeWav(track));
writeFileSync(new URL('effects.json', OUT), `{\n${entries.join(',\n')}\n}\n`);
