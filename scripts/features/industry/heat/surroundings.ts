/** What heat does to blocks: snow and ice melt, and wooden chests smoke and then burn. */
import { world } from "@minecraft/server";
import { WOODEN_CHESTS } from "../../../content/containers.ts";
import { PARTICLES } from "../../../content/media.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { containerSlots } from "../../../platform/slots.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { centerOf, distance, offset } from "../../../rules/geometry.ts";
import { SMOKING_SECONDS } from "../../../rules/heat.ts";
import { toTicks } from "../../../rules/units.ts";
import { isAnyoneNear, SIMULATION_REACH, type Subjects } from "../../core/index.ts";
import { containerOf } from "../machines/hoppers.ts";
import { SCAN_TICKS, type Cube, type HeatMap } from "./heat-map.ts";
import { isScorching, isScorchingVerified } from "./scorching.ts";

const SNOW = ["minecraft:snow_layer", "minecraft:snow", "minecraft:powder_snow"];
const ICE = ["minecraft:ice", "minecraft:frosted_ice", "minecraft:packed_ice", "minecraft:blue_ice"];
const MELTS_PER_SCAN = 16;
const SCANS_PER_ROLL = toTicks(SMOKING_SECONDS) / SCAN_TICKS;
const WARNING_BLOCKS = 8;
/** Over the lid, from the middle of the chest. */
const PLUMES = [
  [-0.3, -0.3],
  [0.3, -0.3],
  [0, 0],
  [-0.3, 0.3],
  [0.3, 0.3],
] as const;

export class WarmSurroundings {
  /** For how many scans in a row each chest has smoked. A restart resets it, which only gives the owner more time. */
  private readonly smoking = new WeakMap<Place, Map<string, number>>();

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly map: HeatMap,
    private readonly isProtected: (place: Place) => boolean,
  ) {
    platform.scheduler.every(1, "work", "storage heat", () => {
      if (!map.isEmpty) for (const cube of map.dueAt(platform.clock.played)) this.scan(cube);
    });
  }

  private scan(cube: Cube): void {
    const { melts, ignites } = this.platform.settings.balance.heat;
    const [dimension, before] = [CachedDimension.byId(cube.corner.dimension), this.smoking.get(cube.corner)];
    this.smoking.delete(cube.corner);
    if (!isAnyoneNear(this.subjects, cube.corner, SIMULATION_REACH)) return;
    const ceiling = this.map.maxHeatOf(cube);
    if (ceiling < Math.min(melts, ignites) || !dimension.isLoaded(cube.corner)) return;

    const [from, to] = this.map.warmPartOf(cube);
    const cellsOf = (types: string[], threshold: number): Place[] =>
      (ceiling >= threshold && dimension.contains(from, to, types) ? dimension.findAll(from, to, types) : [])
        .map((cell) => placeAt(dimension.id, cell))
        .filter((cell) => this.isAsHotAs(cell, threshold) && !this.isProtected(cell));
    for (const cell of cellsOf([...SNOW, ...ICE], melts).slice(0, MELTS_PER_SCAN)) this.melt(dimension, cell, melts);

    const chests = cellsOf([...WOODEN_CHESTS], ignites).filter((cell) =>
      isScorching(this.platform, this.map, cell, ignites),
    );
    const scansAt = (cell: Place): number => before?.get(placeKey(cell)) ?? 0;
    this.smoking.set(cube.corner, new Map(chests.map((cell) => [placeKey(cell), scansAt(cell) + 1])));
    for (const cell of chests) this.smoke(dimension, cell, scansAt(cell));
  }

  private isAsHotAs(cell: Place, threshold: number): boolean {
    const heat = this.map.heatAt(cell);
    return heat > 0 && heat >= threshold;
  }

  private melt(dimension: CachedDimension, cell: Place, threshold: number): void {
    this.map.verifyAround(cell, threshold);
    const block = this.isAsHotAs(cell, threshold) ? dimension.blockAt(cell) : undefined;
    if (!block) return;
    const leavesWater = ICE.includes(block.typeId) && dimension.id !== "minecraft:nether";
    block.setType(leavesWater ? "minecraft:water" : "minecraft:air");
    dimension.native.spawnParticle(PARTICLES.steam, centerOf(cell));
  }

  private smoke(dimension: CachedDimension, cell: Place, previousScans: number): void {
    const { ignites, ignite_chance: chance } = this.platform.settings.balance.heat;
    this.plume(dimension, cell, "minecraft:basic_smoke_particle");
    if (previousScans === 0) this.warn(cell);
    if (previousScans === 0 || previousScans % SCANS_PER_ROLL !== 0) return;
    const isLit = world.gameRules.doFireTick && Math.random() * 100 < chance;
    if (isLit && isScorchingVerified(this.platform, this.map, cell, ignites)) this.burn(dimension, cell);
  }

  private warn(cell: Place): void {
    for (const { player, place } of this.subjects.players()) {
      if (place.dimension === cell.dimension && distance(place, cell) <= WARNING_BLOCKS && player.isValid)
        this.platform.hints.show(player, say("energatives.heat.smoking"));
    }
  }

  /** It burns out at once and leaves no fire block, which would destroy what has just spilled. */
  private burn(dimension: CachedDimension, cell: Place): void {
    const block = dimension.blockAt(cell);
    const container = containerOf(block);
    if (!block || !container) return;
    // Emptied by hand, since whether replacing a chest drops its contents is not documented.
    for (const slot of containerSlots(container)) {
      const stack = slot.read();
      if (!stack) continue;
      this.platform.itemEntities.drop(dimension, stack, centerOf(cell));
      slot.write(undefined);
    }
    block.setType("minecraft:air");
    this.plume(dimension, cell, "minecraft:basic_flame_particle");
    dimension.native.playSound("fire.ignite", centerOf(cell));
    this.platform.scheduler.defer("a burnt chest", () => this.map.verifyBeside(cell));
  }

  private plume(dimension: CachedDimension, cell: Place, particle: string): void {
    for (const [x, z] of PLUMES) dimension.native.spawnParticle(particle, offset(centerOf(cell), x, 0.45, z));
  }
}
