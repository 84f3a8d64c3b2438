import type { LogLine } from "../../scripts/rules/log-line.ts";

/** As many bits as a small integer holds. */
const LINES_PER_BLOCK = 30;
const MAX_BLOCKS = 200_000;

/** Which lines have been read, at one bit each. */
export class Seen {
  /** When it is full, a repeat of a line that was not remembered counts again. */
  isFull = false;
  private readonly blocks = new Map<string, number>();

  constructor(private readonly maxBlocks: number = MAX_BLOCKS) {}

  /** Returns whether the line is new. */
  add({ run, line }: Pick<LogLine, "run" | "line">): boolean {
    const key = `${Math.floor(line / LINES_PER_BLOCK)} ${run}`;
    const bit = 1 << (line % LINES_PER_BLOCK);
    const bits = this.blocks.get(key) ?? 0;
    if (bits === 0 && this.blocks.size >= this.maxBlocks) this.isFull = true;
    else this.blocks.set(key, bits | bit);
    return (bits & bit) === 0;
  }
}
