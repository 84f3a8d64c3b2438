import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { blastDamage, craterRadius, pulseRadius, pulseSource } from "../../scripts/rules/blast.ts";
import { advance, CLEAN } from "../../scripts/rules/condition.ts";
import type { Cover } from "../../scripts/rules/shielding.ts";
import { FULL_HEALTH } from "../../scripts/rules/units.ts";
import { reachOf, teltnite } from "./situations.ts";

/** What a blast does to a player with no suit, behind a wall of Teltnite. */
export class Blast {
  readonly crater: number;
  readonly pulse: number;

  constructor(
    devices: number,
    private readonly balance: Balance,
  ) {
    this.crater = craterRadius(devices, balance.bes);
    this.pulse = pulseRadius(this.crater, balance.bes);
  }

  hit(range: number, walls: number): number {
    return blastDamage(range, this.crater, this.cover(range, walls), this.balance.bes);
  }

  healthLeft(range: number, walls: number): number {
    return Math.max(0, FULL_HEALTH - this.hit(range, walls));
  }

  dose(range: number, walls: number): number {
    const source = range <= this.pulse && pulseSource(this.cover(range, walls), this.balance);
    return source ? advance(CLEAN, [source], 0, this.balance.dose).dose : 0;
  }

  killsWithin(walls: number): number | undefined {
    return reachOf((range) => this.healthLeft(range, walls) === 0);
  }

  /** Only as much of a wall counts as fits between the device and the player. */
  private cover(range: number, walls: number): Cover {
    return teltnite(Math.max(0, Math.min(walls, Math.floor(range - 1))));
  }
}
