import type { ScreenElement } from "../engine/protocol.ts";

export interface SeenScreen {
  readonly tick: number;
  readonly who: string;
  readonly elements: readonly ScreenElement[];
}

const MAX_SCREENS = 2000;

/** The screens that were open after each step. One that looks as it did before is kept once. */
export class SeenScreens {
  readonly all: SeenScreen[] = [];
  private readonly looks = new Set<string>();

  add(tick: number, open: Readonly<Record<string, readonly ScreenElement[]>>): void {
    for (const [who, elements] of Object.entries(open)) {
      const look = JSON.stringify([who, elements]);
      if (this.looks.has(look) || this.all.length >= MAX_SCREENS) continue;
      this.looks.add(look);
      this.all.push({ tick, who, elements });
    }
  }
}
