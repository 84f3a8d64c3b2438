/** Allows each sender so many uses in any window of ticks. Kept in memory, by name, so a logout does not reset it. */
export class RateLimit {
  private uses: { readonly sender: string; readonly tick: number }[] = [];

  constructor(
    readonly maxUses: number,
    private readonly windowTicks: number,
  ) {}

  /** Counts a use and returns 0, or counts nothing and returns the ticks left to wait. */
  tryUse(sender: string, tick: number): number {
    this.uses = this.uses.filter((use) => tick - use.tick < this.windowTicks);
    const blocking = this.uses.filter((use) => use.sender === sender).at(-this.maxUses);
    if (blocking) return blocking.tick + this.windowTicks - tick;
    this.uses.push({ sender, tick });
    return 0;
  }
}
