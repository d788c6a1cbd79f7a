// The instruments that make-sound.mjs plays.

export const RATE = 22050;
export const TAU = 2 * Math.PI;

export const samples = (seconds) => Math.round(seconds * RATE);

/** Returns a seeded generator of numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

// A voice is a function of time in seconds. Voices keep state, so call each once a sample, in order.

/** A sum of harmonics whose pitch is a number of hertz or a function of time. */
export function tone(pitch, harmonics = [1]) {
  let phase = 0;
  return (t) => {
    phase += (TAU * (typeof pitch === 'function' ? pitch(t) : pitch)) / RATE;
    return harmonics.reduce((sum, level, i) => sum + level * Math.sin(phase * (i + 1)), 0);
  };
}

/** White noise through a state-variable filter; `band` is 'low' or 'mid'. */
export function noise(random, band, cutoff, resonance = 0.7) {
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

export const glide = (from, to, time) => (t) => to + (from - to) * Math.exp(-t / time);
export const ease = (x) => (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, x)))) / 2;

/** Mixes in a voice for `length` seconds, fading in over `attack` and out over `release`. */
export function hold(out, start, length, level, voice, attack, release) {
  const first = samples(start);
  const count = Math.min(samples(length), out.length - first);
  for (let i = 0; i < count; i++) {
    const t = i / RATE;
    out[first + i] += level * ease(t / attack) * ease((length - t) / release) * voice(t);
  }
}

/** Mixes in a struck voice that dies away with the time constant `decay`. */
export function strike(out, start, decay, level, voice) {
  hold(out, start, decay * 8, level, (t) => voice(t) * Math.exp(-t / decay), 0.0015, decay);
}

/** Scatters `count` stone knocks between two times, growing quieter towards the end. */
export function stones(out, random, from, to, count, level) {
  for (let i = 0; i < count; i++) {
    const along = (i + random()) / count;
    const start = from + (to - from) * along;
    const strength = level * (0.3 + 0.7 * random()) * (1 - 0.8 * along);
    const pitch = 450 * 5 ** random();
    strike(out, start, 0.005 + 0.012 * random(), strength, noise(random, 'mid', pitch, 3));
    strike(out, start, 0.01, strength * 0.12, tone(pitch / 3));
  }
}

const hertz = (semitonesFromMiddleC) => 261.63 * 2 ** (semitonesFromMiddleC / 12);

/** A struck steel bar. */
export function chime(out, start, note, decay, level = 1) {
  strike(out, start, decay, level, tone(hertz(note), [1, 0.2]));
  strike(out, start, decay / 4, level * 0.25, tone(hertz(note) * 3.98));
}

/** One note of a colliery band. */
export function horn(out, start, length, note, level = 1) {
  const pitch = (t) =>
    hertz(note) * (1 - 0.02 * Math.exp(-t / 0.03) + 0.004 * ease(t) * Math.sin(TAU * 5.5 * t));
  hold(out, start, length, level, tone(pitch, [1, 0.6, 0.35, 0.18, 0.08]), 0.03, 0.45 * length);
}
