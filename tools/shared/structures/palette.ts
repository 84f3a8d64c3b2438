import type { PaletteEntry } from "./mcstructure.ts";

/** 1.21.60.33, the newest block format. */
export const BLOCK_VERSION = 18_168_865;

const keyOf = ({ name, version, states }: PaletteEntry): string =>
  JSON.stringify([name, version, Object.entries(states).sort()]);

/** Collects each distinct block once. */
export class Palette {
  readonly entries: PaletteEntry[];
  private readonly indices: Map<string, number>;

  /** The first entries keep their indices. */
  constructor(first: readonly PaletteEntry[] = []) {
    this.entries = [...first];
    this.indices = new Map(first.map((entry, index) => [keyOf(entry), index]));
  }

  indexOf(entry: PaletteEntry): number {
    const key = keyOf(entry);
    const index = this.indices.get(key) ?? this.entries.push(entry) - 1;
    this.indices.set(key, index);
    return index;
  }

  /** Turns another palette's indices into this one's, taking only the entries that are asked for. */
  translator(source: readonly PaletteEntry[]): (index: number) => number {
    const known = new Int32Array(source.length).fill(-1);
    return (index) => {
      const entry = index < 0 ? undefined : source[index];
      if (!entry) return -1;
      const found = known[index] ?? -1;
      return found >= 0 ? found : (known[index] = this.indexOf(entry));
    };
  }
}
