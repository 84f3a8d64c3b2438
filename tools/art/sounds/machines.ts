import { sound, type Asset } from "../asset.ts";
import {
  bandPass,
  crackle,
  delayed,
  echoing,
  glide,
  noise,
  product,
  pulses,
  record,
  saturate,
  strike,
  sum,
  tone,
  wobble,
  type Signal,
} from "../toolkit/synth.ts";

/** Quiet, since a workshop plays many at once. Every rhythm fits a whole number of times into two seconds. */
const LOOP = { seconds: 2.1, peak: 0.35, fadeIn: 0.1, fadeOut: 0.1 };

/** An envelope that restarts the given number of times a second. */
function beats(perSecond: number, halfLife: number, attack = 0.004): Signal {
  const envelope = strike(attack, halfLife);
  return (time) => envelope(time % (1 / perSecond));
}

function hiss(seed: number, hertz: number | Signal, sharpness = 1.5): Signal {
  return bandPass(noise(seed), hertz, sharpness);
}

function bubbles(): Signal {
  const blip = (perSecond: number, hertz: number): Signal =>
    product(
      tone((time) => hertz * (1 + 9 * (time % (1 / perSecond)))),
      beats(perSecond, 0.018),
    );
  return sum(blip(3.5, 240), blip(2.5, 330), blip(5.5, 180), product(hiss(44, 300), 0.5));
}

const LOOPS: Readonly<Record<string, () => Signal>> = {
  tinker: () =>
    sum(product(sum(tone(620), tone(1010)), beats(1.5, 0.03)), product(hiss(40, 900, 4), beats(4, 0.02), 5)),
  engine: () => saturate(product(sum(tone(55, [1, 0.7, 0.4]), product(hiss(41, 220), 5)), beats(11, 0.035)), 1.2),
  pump: () => sum(product(tone(82, [1, 0.4]), beats(2, 0.07)), product(hiss(42, 700), wobble(2, 1), 0.9)),
  plasma: () => sum(product(sum(tone(196, [1, 0, 0.3]), tone(199)), 0.3), product(hiss(43, 1500, 5), wobble(1, 0.5))),
  stitch: () => sum(product(hiss(45, 1100, 3), beats(9, 0.008), 9), product(tone(140, [1, 0.5]), wobble(9, 0.6), 0.2)),
  whine: () => product(sum(tone(product(440, wobble(1, 0.09)), [0.5, 0.1]), tone(110, [1, 0.3])), wobble(8, 0.25)),
  bubble: bubbles,
  roar: () => sum(product(hiss(46, 130, 1), wobble(1.5, 0.25)), product(bandPass(crackle(46, 14), 1200, 2), 2)),
  slosh: () => product(hiss(47, product(430, wobble(1, 0.5)), 3), wobble(1, 0.75)),
  spin: () => product(sum(tone(165, [1, 0.2, 0.3]), product(hiss(48, 660, 6), 6)), wobble(14, 0.45)),
  // Iron on 50 Hz mains flexes twice a cycle.
  transformer: () => sum(tone(100, [1, 0.6, 0.45, 0.2, 0.14, 0.08]), tone(50, [0.4, 0, 0.2])),
  arc: () =>
    sum(product(saturate(tone(75), 7), wobble(3.5, 0.4), 0.2), product(bandPass(crackle(49, 160), 1900, 1), 4)),
  roll: () =>
    sum(product(hiss(50, 190, 4), wobble(3, 0.5), 8), product(tone(68, [1, 0.6, 0, 0.4]), beats(1, 0.12), 0.6)),
  ratchet: () =>
    product(
      bandPass(
        pulses(() => 18),
        850,
        7,
      ),
      (time) => (time % 1 < 0.55 ? 1 : 0),
    ),
  laser: () =>
    sum(
      product(
        tone((time) => 760 - 1500 * (time % 0.25)),
        beats(4, 0.04),
      ),
      product(tone(126), 0.3),
    ),
  chill: () => sum(product(tone(62, [1, 0.5, 0.2]), 0.3), product(hiss(51, 2400, 2), wobble(0.5, 0.4), 0.5)),
  sift: () => product(sum(hiss(52, 1500), product(bandPass(crackle(52, 500), 900, 2), 8)), wobble(3, 0.85)),
  // Two low notes a hertz apart, so that the hum throbs.
  emitter: () => saturate(sum(tone(48, [1, 0.7, 0.35, 0.2]), tone(49, [0.7, 0.4]), product(hiss(58, 140, 5), 2)), 0.8),
  reactor: () => product(sum(tone(44, [1, 0.8, 0.5, 0.3]), tone(66.5, [0.6, 0.3]), tone(353, [0.08])), wobble(1, 0.3)),
};

function pressThud(): Float32Array {
  const thud = product(tone(glide(130, 42, 0.12), [1, 0.5, 0.2]), strike(0.003, 0.09));
  const ring = product(sum(tone(233), tone(371), tone(617)), strike(0.002, 0.06), 0.14);
  const release = delayed(0.3, product(hiss(53, 2200), strike(0.05, 0.12), 0.4));
  return record(saturate(sum(thud, ring, release), 1.6), { seconds: 1, peak: 0.75, fadeOut: 0.2 });
}

function reactorVent(): Float32Array {
  const valve = product(tone(160, [1, 0.4, 0.5]), strike(0.002, 0.04), 0.5);
  const steam = product(sum(hiss(54, glide(3400, 1100, 2), 1), product(hiss(55, 180), 2)), strike(0.12, 0.7));
  return record(echoing(sum(valve, steam), 0.11, 0.25), { seconds: 2.4, peak: 0.7, fadeOut: 0.6 });
}

function vacuum(): Float32Array {
  const motor = product(tone(glide(150, 330, 0.25), [1, 0.5, 0.3]), 0.14);
  return record(sum(motor, hiss(56, glide(500, 1500, 0.3))), { seconds: 0.8, peak: 0.45, fadeIn: 0.08, fadeOut: 0.25 });
}

function sprayer(): Float32Array {
  return record(product(hiss(57, glide(5200, 3600, 0.4), 2), strike(0.03, 0.25)), {
    seconds: 0.55,
    peak: 0.4,
    fadeOut: 0.2,
  });
}

export const MACHINE_SOUNDS: readonly Asset[] = [
  ...Object.entries(LOOPS).map(([name, signal]) => sound(`machine_${name}`, () => record(signal(), LOOP))),
  sound("press_thud", pressThud),
  sound("reactor_vent", reactorVent),
  sound("vacuum", vacuum),
  sound("sprayer", sprayer),
];
