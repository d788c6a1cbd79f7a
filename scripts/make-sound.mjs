// Synthesises the effects and the ambience loops, each as one WAV file and a howler sprite map, in assets/sound/.
// Usage: node scripts/make-sound.mjs
import { mkdirSync, writeFileSync } from 'node:fs';
import {
  chime,
  ease,
  glide,
  hold,
  horn,
  noise,
  RATE,
  samples,
  seeded,
  stones,
  strike,
  TAU,
  tone,
} from './synth.mjs';

// Starts and lengths are multiples of 20 ms, and of 40 ms for loops: a whole number of samples.
const GAP_MS = 80;
// Loops hold nothing above 5 kHz, so they are kept at half the rate.
const LOOP_STRIDE = 2;
const CROSSFADE_MS = 400;
const OUT = new URL('../assets/sound/', import.meta.url);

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
      // The holes go off one after another, as they are drawn.
      for (let start = 0.08; start < 0.6; start += 0.06 + 0.05 * random())
        strike(out, start, 0.04, 2.2, noise(random, 'low', glide(2200, 400, 0.02)));
      // Saturation adds overtones that carry the boom on a phone's speaker.
      for (let i = 0; i < out.length; i++) out[i] = Math.tanh(out[i] * 1.3);
      stones(out, random, 0.45, 1.88, 60, 0.7);
    },
  },
  crack: {
    ms: 600,
    peak: 0.55,
    render(out, random) {
      for (const start of [0, 0.05, 0.16])
        strike(out, start, 0.012, 2, noise(random, 'mid', glide(2600, 700, 0.02), 2));
      strike(out, 0.16, 0.05, 0.7, tone(glide(120, 60, 0.05), [1, 0.4]));
      stones(out, random, 0.2, 0.52, 9, 0.5);
    },
  },
  slip: {
    ms: 2000,
    peak: 0.8,
    render(out, random) {
      hold(out, 0, 1.95, 3, noise(random, 'low', glide(420, 130, 0.7)), 0.2, 1.3);
      hold(out, 0, 1.7, 0.35, noise(random, 'mid', glide(1500, 500, 0.6)), 0.3, 1.1);
      for (let start = 0.1; start < 1.1; start += 0.1 + 0.15 * random())
        strike(out, start, 0.06, 0.4, tone(glide(110, 48, 0.04), [1, 0.4]));
      for (let i = 0; i < out.length; i++) out[i] = Math.tanh(out[i] * 1.2);
      stones(out, random, 0.05, 1.88, 150, 0.8);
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
  offer: {
    ms: 500,
    peak: 0.3,
    render(out) {
      chime(out, 0, 14, 0.07);
      chime(out, 0.13, 19, 0.09);
    },
  },
  contract: {
    ms: 900,
    peak: 0.5,
    render(out) {
      for (const [n, note] of [12, 16, 19, 24].entries()) chime(out, 0.09 * n, note, n < 3 ? 0.09 : 0.15);
      horn(out, 0.27, 0.6, 0, 0.25);
    },
  },
  won: {
    ms: 2000,
    peak: 0.62,
    render(out) {
      for (const [n, note] of [-5, 0, 4].entries()) horn(out, 0.15 * n, 0.17, note);
      for (const note of [-3, 5, 9]) horn(out, 0.45, 0.38, note, 0.55);
      for (const note of [-12, 4, 7, 12]) horn(out, 0.82, 1.16, note, 0.5);
      for (const [n, note] of [24, 28, 31].entries()) chime(out, 0.82 + 0.1 * n, note, 0.2, 0.4);
    },
  },
  lost: {
    ms: 1800,
    peak: 0.45,
    render(out) {
      for (const [n, note] of [3, 2].entries()) horn(out, 0.34 * n, 0.36, note);
      for (const note of [-12, -9, -5, 0]) horn(out, 0.7, 1.08, note, 0.5);
      strike(out, 0.7, 0.2, 0.9, tone(glide(90, 55, 0.08)));
    },
  },
};

// Whatever has a pitch or a beat fits a whole number of times into its loop.
const LOOPS = {
  wind: {
    ms: 5600,
    peak: 0.2,
    render(out, random, length) {
      const gust = (t) => 0.5 + 0.3 * Math.sin((TAU * t) / 5.6) + 0.2 * Math.sin((3 * TAU * t) / 5.6 + 1);
      const rush = noise(random, 'low', (t) => 260 + 260 * gust(t));
      const whistle = noise(random, 'mid', (t) => 520 + 300 * gust(t), 7);
      hold(
        out,
        0,
        length,
        1,
        (t) => (0.7 + 0.3 * gust(t)) * rush(t) + 0.5 * gust(t) * whistle(t),
        0.001,
        0.001,
      );
    },
  },
  engines: {
    ms: 2000,
    peak: 0.24,
    render(out, random, length) {
      // Two diesels a little out of step, with overtones that a phone can play.
      for (const firing of [31, 38.5]) {
        hold(out, 0, length, 0.1, tone(firing * 2, [1, 0.8, 0.6, 0.45, 0.3, 0.2]), 0.001, 0.001);
        for (let start = 0; start < length; start += 1 / firing)
          strike(out, start, 0.007, 0.8 + 0.5 * random(), noise(random, 'mid', 420, 1.4));
      }
    },
  },
  crusher: {
    ms: 2000,
    peak: 0.34,
    render(out, random, length) {
      hold(out, 0, length, 0.05, tone(100, [1, 0.5, 0.3]), 0.001, 0.001);
      hold(out, 0, length, 0.7, noise(random, 'low', 300), 0.001, 0.001);
      for (let start = 0.1; start < length; start += 0.5) {
        strike(out, start, 0.05, 0.5, tone(glide(150, 70, 0.03), [1, 0.4]));
        strike(out, start, 0.05, 1, noise(random, 'mid', 700));
        stones(out, random, start, start + 0.42, 16, 0.8);
      }
    },
  },
  belts: {
    ms: 1600,
    peak: 0.16,
    render(out, random, length) {
      // A drive's whine, rubber over the idlers, and a splice that knocks as it passes each.
      hold(out, 0, length, 0.03, tone(310, [1, 0.3, 0.15]), 0.001, 0.001);
      hold(out, 0, length, 0.3, noise(random, 'mid', 1100), 0.001, 0.001);
      for (let start = 0; start < length; start += 0.1)
        strike(out, start, 0.008, 0.5 + 0.4 * random(), noise(random, 'mid', 650, 3));
    },
  },
  mill: {
    ms: 2400,
    peak: 0.3,
    render(out, random, length) {
      // The charge is lifted and falls twice in each turn of the drum.
      const rumble = noise(random, 'low', 380);
      hold(out, 0, length, 0.06, tone(75, [1, 0.7, 0.4, 0.3]), 0.001, 0.001);
      hold(out, 0, length, 1.4, (t) => rumble(t) * (0.75 + 0.25 * Math.sin((TAU * t) / 1.2)), 0.001, 0.001);
      for (let start = 0; start < length; start += 0.6) stones(out, random, start, start + 0.7, 40, 0.4);
    },
  },
  screen: {
    ms: 1200,
    peak: 0.22,
    render(out, random, length) {
      // Unbalanced weights throw the deck 15 times a second, and the stones land on its mesh.
      hold(out, 0, length, 0.05, tone(150, [1, 0.4, 0.3]), 0.001, 0.001);
      for (let start = 0; start < length; start += 1 / 15) {
        strike(out, start, 0.014, 0.8 + 0.3 * random(), noise(random, 'mid', 1700, 2));
        stones(out, random, start, start + 0.05, 3, 0.5);
      }
    },
  },
  chutes: {
    ms: 1600,
    peak: 0.17,
    render(out, random, length) {
      // Rock slides down a steel plate, which rings a little.
      hold(out, 0, length, 0.25, noise(random, 'mid', 1900), 0.001, 0.001);
      hold(out, 0, length, 0.6, noise(random, 'mid', 520, 9), 0.001, 0.001);
      for (let start = 0; start < length; start += 0.2) stones(out, random, start, start + 0.3, 9, 0.6);
    },
  },
  night: {
    ms: 3200,
    peak: 0.07,
    render(out, random, length) {
      for (const [pitch, every, level] of [
        [3900, 0.8, 1],
        [3400, 0.64, 0.5],
        [4200, 1.6, 0.35],
      ]) {
        for (let start = every * random(); start < length; start += every)
          for (let pulse = 0; pulse < 4; pulse++)
            hold(out, start + 0.036 * pulse, 0.026, level, tone(pitch), 0.008, 0.014);
      }
    },
  },
};

/** Renders so many milliseconds with no DC offset, scaled to a peak. */
function rendered({ peak, render }, ms) {
  const out = new Float64Array(samples(ms / 1000));
  render(out, seeded(ms), ms / 1000);
  let drift = 0;
  for (let i = 0; i < out.length; i++) {
    drift += ((out[i] - drift) * TAU * 20) / RATE;
    out[i] -= drift;
  }
  const loudest = out.reduce((max, value) => Math.max(max, Math.abs(value)), 0);
  return out.map((value) => (value * peak) / loudest);
}

/** An effect with silent ends, and silence around it. */
function effectClip(effect) {
  const out = rendered(effect, effect.ms);
  const margin = samples(GAP_MS / 2000);
  const clip = new Float64Array(out.length + 2 * margin);
  clip.set(
    out.map((value, i) => value * ease(i / samples(0.001)) * ease((out.length - 1 - i) / samples(0.02))),
    margin,
  );
  return clip;
}

/** A loop whose end runs into its start. It also runs on into its margins, which a browser reads as it resamples. */
function loopClip(loop) {
  const out = rendered(loop, loop.ms + CROSSFADE_MS);
  const [count, overlap, margin] = [loop.ms, CROSSFADE_MS, GAP_MS / 2].map((ms) => samples(ms / 1000));
  const at = (index) => {
    const i = (index + count) % count;
    return i < overlap
      ? out[i] * Math.sqrt(i / overlap) + out[count + i] * Math.sqrt(1 - i / overlap)
      : out[i];
  };
  return Float64Array.from({ length: (count + 2 * margin) / LOOP_STRIDE }, (_, n) => {
    const i = n * LOOP_STRIDE - margin;
    return (at(i - 1) + 2 * at(i) + at(i + 1)) / 4;
  });
}

/** Encodes samples in [-1, 1] as a mono 16-bit WAV file. */
function encodeWav(track, rate) {
  const wav = Buffer.alloc(44 + track.length * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // format chunk size
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(rate, 24);
  wav.writeUInt32LE(rate * 2, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a frame
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(track.length * 2, 40);
  for (let i = 0; i < track.length; i++) wav.writeInt16LE(Math.round(track[i] * 32767), 44 + i * 2);
  return wav;
}

function writeSprite(file, sounds, clipOf, rate) {
  let endMs = 0;
  const entries = Object.entries(sounds).map(([name, { ms }]) => {
    endMs += ms + GAP_MS;
    return `  "${name}": [${endMs - ms - GAP_MS / 2}, ${ms}${clipOf === loopClip ? ', true' : ''}]`;
  });
  const track = Object.values(sounds).flatMap((sound) => [...clipOf(sound)]);
  writeFileSync(new URL(`${file}.wav`, OUT), encodeWav(track, rate));
  writeFileSync(new URL(`${file}.json`, OUT), `{\n${entries.join(',\n')}\n}\n`);
}

mkdirSync(OUT, { recursive: true });
writeSprite('effects', EFFECTS, effectClip, RATE);
writeSprite('ambience', LOOPS, loopClip, RATE / LOOP_STRIDE);
