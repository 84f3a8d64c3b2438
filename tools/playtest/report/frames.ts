/** What the page hands to its script for one entity. Texts repeat, so a frame has their places in `texts`. */
export interface FrameData {
  readonly texts: readonly string[];
  readonly frames: readonly Frame[];
  /** Whether every change has a frame, so that a frame holds until the next. */
  readonly isComplete: boolean;
}

export type Frame = readonly [
  seconds: number,
  dose: number,
  health: number,
  phase: number,
  effects: number,
  actionBar: number,
];
