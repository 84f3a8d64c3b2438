import { seededRandom } from "../../shared/seeded-random.ts";

export const SAMPLE_RATE = 44100;

/** A value at a time in seconds. Oscillators and filters keep state, so call each once for every sample, in order. */
export type Signal = (time: number) => number;

const TURN = 2 * Math.PI;

function signalOf(value: number | Signal): Signal {
  return typeof value === "number" ? () => value : value;
}

/** A tone whose harmonics have the given levels, the fundamental first. */
export function tone(hertz: number | Signal, harmonics: readonly number[] = [1]): Signal {
  const pitch = signalOf(hertz);
  let phase = 0;
  return (time) => {
    phase += (TURN * pitch(time)) / SAMPLE_RATE;
    let total = 0;
    for (let index = 0; index < harmonics.length; index++)
      total += (harmonics[index] ?? 0) * Math.sin(phase * (index + 1));
    return total;
  };
}

export function noise(seed: number): Signal {
  const random = seededRandom(seed);
  return () => random() * 2 - 1;
}

/** Sparse ticks at the given rate, for a filter to turn into fizz or grit. */
export function crackle(seed: number, perSecond: number | Signal): Signal {
  const random = seededRandom(seed);
  const rate = signalOf(perSecond);
  return (time) => (random() < rate(time) / SAMPLE_RATE ? random() * 2 - 1 : 0);
}

/** A state-variable filter, which stays stable while its centre sweeps. Higher sharpness rings longer. */
export function bandPass(source: Signal, hertz: number | Signal, sharpness: number): Signal {
  const centre = signalOf(hertz);
  let [bandState, lowState] = [0, 0];
  return (time) => {
    const step = Math.tan((Math.PI * centre(time)) / SAMPLE_RATE);
    const band = (bandState + step * (source(time) - lowState)) / (1 + step * (step + 1 / sharpness));
    bandState = 2 * band - bandState;
    lowState += 2 * step * band;
    return band / sharpness;
  };
}

/** Moves by equal ratios, which the ear hears as even, and then holds. */
export function glide(from: number, to: number, seconds: number): Signal {
  return (time) => from * (to / from) ** Math.min(1, time / seconds);
}

/** Swings round 1 by the given depth: multiply a pitch by it for vibrato, or a level for tremolo. */
export function wobble(hertz: number | Signal, depth: number): Signal {
  const swing = tone(hertz);
  return (time) => 1 + depth * swing(time);
}

/** Rises over `attack` seconds, then halves every `halfLife` seconds. */
export function strike(attack: number, halfLife: number): Signal {
  return (time) => (time < attack ? time / attack : 0.5 ** ((time - attack) / halfLife));
}

export function sum(...signals: Signal[]): Signal {
  return (time) => signals.reduce((total, signal) => total + signal(time), 0);
}

export function product(...factors: (number | Signal)[]): Signal {
  const signals = factors.map(signalOf);
  return (time) => signals.reduce((total, signal) => total * signal(time), 1);
}

export function delayed(seconds: number, signal: Signal): Signal {
  return (time) => (time < seconds ? 0 : signal(time - seconds));
}

/** Clicks at the given rate per second. */
export function pulses(hertz: Signal): Signal {
  let phase = 0;
  return (time) => {
    phase = (phase % 1) + hertz(time) / SAMPLE_RATE;
    return Math.floor(phase);
  };
}

/** Repeats after the given delay, and multiplies the level by the given share each time. */
export function echoing(source: Signal, seconds: number, share: number): Signal {
  const past = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  let at = 0;
  return (time) => {
    at = (at + 1) % past.length;
    const value = source(time) + share * (past[at] ?? 0);
    past[at] = value;
    return value;
  };
}

/** Soft overdrive. It adds the overtones that let a small speaker suggest a deep sound. */
export function saturate(source: Signal, drive: number): Signal {
  return (time) => Math.tanh(source(time) * drive);
}

interface Take {
  readonly seconds: number;
  /** The loudest sample, below 1 to leave room for the encoder's overshoot. */
  readonly peak: number;
  readonly fadeIn?: number;
  readonly fadeOut?: number;
}

/** Both ends always fade, so that nothing clicks. The fades keep equal power, so overlapping repeats join. */
export function record(signal: Signal, { seconds, peak, fadeIn = 0.004, fadeOut = 0.08 }: Take): Float32Array {
  const ease = (share: number): number => Math.sin((Math.min(1, share) * Math.PI) / 2);
  const samples = Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => {
    const time = index / SAMPLE_RATE;
    return signal(time) * ease(time / fadeIn) * ease((seconds - time) / fadeOut);
  });
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * peak) / loudest);
}
