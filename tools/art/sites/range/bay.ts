/** Draws in a station's own coordinates. Height 0 is the floor. */
import { FACING, type MachineType } from "../../../../scripts/content/machines/rows.ts";
import { cellIn, RANGE_BLOCKS } from "../../../../scripts/content/range.ts";
import type { Spot, Stand, Station } from "../../../../scripts/content/range-station.ts";
import type { Translated } from "../../../../scripts/content/languages.ts";
import { loadTables } from "../../../shared/design/load-tables.ts";
import type { Triple } from "../../../shared/structures/mcstructure.ts";
import type { Block, Facing, Painter, Plan } from "../../../shared/structures/plan.ts";
import { AIR, CONSOLE, facing, WHITE_HULL } from "../materials.ts";

/** Nothing here burns, falls or is a kind of ground. */
export const FLOOR = "minecraft:light_gray_concrete";
export const ASPHALT = "minecraft:gray_concrete";
export const WHITE = "minecraft:white_concrete";
export const YELLOW = "minecraft:yellow_concrete";
export const ORANGE = "minecraft:orange_concrete";
export const RED = "minecraft:red_concrete";
export const GREEN = "minecraft:green_concrete";
export const LIGHT = "minecraft:sea_lantern";

export function putSign(plan: Plan, at: Triple, side: Facing, [ru, en]: Translated): void {
  plan.sign(...at, facing("birch_wall_sign", side), `§4${ru}§r\n${en}`);
}

export function gateTowards(side: Facing): Block {
  return { name: RANGE_BLOCKS.gate, states: { "minecraft:cardinal_direction": side } };
}

export class Bay {
  readonly plan: Plan;
  readonly station: Station;
  /** From its middle to its last cell on either side. */
  readonly half: number;

  constructor(plan: Plan, station: Station) {
    this.plan = plan;
    this.station = station;
    this.half = (station.width - 1) / 2;
  }

  fill(from: Spot, to: Spot, [low, high]: readonly [number, number], material: Block | Painter): void {
    this.plan.fill(this.inPlan(from, low), this.inPlan(to, high), material);
  }

  put(at: Spot, y: number, block: Block): void {
    this.plan.set(...this.inPlan(at, y), block);
  }

  /** Paints the floor, and leaves its lamps. */
  pave(from: Spot, to: Spot, block: Block): void {
    this.fill(from, to, [0, 0], (x, y, z) => (this.plan.get(x, y, z)?.name === LIGHT ? undefined : block));
  }

  /** Paints the floor of every cell whose middle is nearer than `radius`. */
  disc([across, depth]: Spot, radius: number, block: Block): void {
    const reach = Math.floor(radius);
    for (let a = -reach; a <= reach; a++) {
      for (let d = -reach; d <= reach; d++) {
        if (Math.hypot(a, d) < radius) this.pave([across + a, depth + d], [across + a, depth + d], block);
      }
    }
  }

  sign(at: Spot, y: number, text: Translated): void {
    putSign(this.plan, this.inPlan(at, y), this.station.faces, text);
  }

  /** The script fills the chests. A wall that already stands behind serves as the pillar. */
  stand({ at, sign, stock, is, machine }: Stand): void {
    const { faces } = this.station;
    const behind: Spot = [at[0], at[1] + 1];
    this.fill(behind, behind, [1, 2], (x, y, z) => (this.plan.get(x, y, z)?.name === AIR ? WHITE_HULL : undefined));
    this.sign(at, 2, sign);
    if (stock) this.put(at, 1, { name: "minecraft:chest", states: { "minecraft:cardinal_direction": faces } });
    if (machine) this.machine([at[0] - 1, at[1] + 1], machine);
    if (is === "bin") this.put(at, 1, facing("barrel", "up"));
    if (is !== "button") return;
    if (this.plan.get(...this.inPlan(behind, 1))?.name === WHITE_HULL) this.put(behind, 1, CONSOLE);
    this.put(at, 1, facing(RANGE_BLOCKS.button.replace("minecraft:", ""), faces));
  }

  /** One that stores no HE of its own stands on an endless battery. */
  machine(at: Spot, type: MachineType, y = 1): void {
    const row = loadTables().design.machines[type];
    if (!row) throw new Error(`The design has no machine "${type}".`);
    this.put(at, y, { name: row.id, states: { [FACING]: this.station.faces } });
    if (!row.store) this.machine(at, "endlessBattery", y - 1);
  }

  private inPlan(at: Spot, height: number): Triple {
    const { x, y, z } = cellIn(this.station, at, height);
    return [x, y, z];
  }
}
