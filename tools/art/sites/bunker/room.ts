/** A room in its own coordinates: 0 0 0 is the north-west cell of its air, so its floor and walls are at -1. */
import type { Triple } from "../../../shared/structures/mcstructure.ts";
import type { Block, Facing, Painter, Plan } from "../../../shared/structures/plan.ts";
import { AIR, ARMOUR, CONCRETE, DEBRIS, facing, PAINTED, STRIPES } from "../materials.ts";
import { ROCK, RUBBLE, speckle, worn } from "../wear.ts";

type Material = Block | Painter;
type Legend = Readonly<Record<string, Material>>;

/** Two lines of Russian and two of English fill a sign. */
type Notice = readonly [ru: string, en: string];

/** The first layer of air in every room but the hall and the flooded pit. */
export const LEVEL = 6;

/** Green to shoulder height, bare above. */
export const WALL: Painter = (x, y, z) => worn(y === LEVEL || y === LEVEL + 1 ? PAINTED : CONCRETE)(x, y, z);

export class Room {
  private readonly plan: Plan;
  private readonly origin: Triple;

  constructor(plan: Plan, origin: Triple) {
    this.plan = plan;
    this.origin = origin;
  }

  /** A wall or a doorway that a neighbour has already built stays. */
  hollow([width, height, depth]: Triple, floor: Material, wall: Material = WALL): this {
    this.fillVoid([-1, -1, -1], [width, height, depth], wall);
    this.fill([0, -1, 0], [width - 1, -1, depth - 1], floor);
    this.fill([0, 0, 0], [width - 1, height - 1, depth - 1], AIR);
    return this;
  }

  /** A painter is given the plan's coordinates, so patterns run on from room to room. */
  fill(from: Triple, to: Triple, material: Material): void {
    this.plan.fill(this.inPlan(from), this.inPlan(to), material);
  }

  fillVoid(from: Triple, to: Triple, material: Material): void {
    this.fill(from, to, (x, y, z) => {
      if (this.plan.get(x, y, z)) return undefined;
      return typeof material === "function" ? material(x, y, z) : material;
    });
  }

  put(material: Material, ...cells: readonly Triple[]): void {
    for (const cell of cells) this.fill(cell, cell, material);
  }

  /** Floor plans side by side, the lowest on the left, north at the top. A dot changes nothing. */
  draw([left, bottom, back]: Triple, legend: Legend, map: string): void {
    for (const [z, row] of map.trim().split("\n").entries()) {
      for (const [y, layer] of row.trim().split(/ +/).entries()) {
        for (const [x, mark] of layer.split("").entries()) {
          if (mark === ".") continue;
          const material = mark === "_" ? AIR : legend[mark];
          if (!material) throw new Error(`The legend has no "${mark}".`);
          this.put(material, [left + x, bottom + y, back + z]);
        }
      }
    }
  }

  /** A steel-framed opening in a wall that runs along `axis`. */
  doorway([x, y, z]: Triple, axis: "x" | "z"): void {
    const [dx, dz] = axis === "x" ? [1, 0] : [0, 1];
    this.fill([x - dx, y, z - dz], [x + dx, y + 2, z + dz], ARMOUR);
    this.fill([x, y, z], [x, y + 1, z], AIR);
    this.put(STRIPES, [x, y - 1, z]);
  }

  /** A mound of fallen concrete. It fills only air, so it buries the furniture and does not replace it. */
  heap([x, y, z]: Triple, radius: number, height: number): void {
    const [cx, floor, cz] = this.inPlan([x, y, z]);
    const reach = Math.ceil(radius);
    this.fill([x - reach, y, z - reach], [x + reach, y + Math.ceil(height), z + reach], (px, py, pz) => {
      if (this.plan.get(px, py, pz)?.name !== AIR) return undefined;
      const top = height * (1 - Math.hypot(px - cx, pz - cz) / radius) + 0.7 * (speckle(px, 0, pz) - 0.5);
      const depth = top - (py - floor);
      if (depth < 0.25) return undefined;
      return depth < 0.7 ? DEBRIS : RUBBLE(px, py, pz);
    });
  }

  /** A hole in the ceiling, closed by the rock above. */
  breach(from: Triple, to: Triple): void {
    this.fill(from, to, AIR);
    this.fillVoid([from[0] - 1, from[1], from[2] - 1], [to[0] + 1, to[1] + 1, to[2] + 1], ROCK);
  }

  sign(at: Triple, side: Facing, [ru, en]: Notice): void {
    this.plan.sign(...this.inPlan(at), facing("wall_sign", side), `§4${ru}§r\n${en}`);
  }

  chest(at: Triple, side: Facing, table: string): void {
    this.plan.chest(...this.inPlan(at), `loot_tables/energatives/chests/bunker_${table}.json`, side);
  }

  private inPlan([x, y, z]: Triple): Triple {
    return [this.origin[0] + x, this.origin[1] + y, this.origin[2] + z];
  }
}
