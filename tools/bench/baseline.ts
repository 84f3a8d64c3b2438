/**
 * The baseline: a script that reads the spec's section 1 literally. It runs in the game's VM in place of the add-on's.
 * It does less than the add-on (no shielding, suits, holds, machines or fallout), which counts against the add-on.
 */
import {
  CommandPermissionLevel,
  CustomCommandParamType,
  EquipmentSlot,
  Player,
  system,
  world,
} from "@minecraft/server";
import type { Dimension, Entity, Vector3 } from "@minecraft/server";
import type { Design } from "../../scripts/content/design.ts";
import { COMPONENTS, STATES } from "../../scripts/content/ids.ts";
import { activeItemsOf, POWDER_OF_LAYER } from "../../scripts/content/matter.ts";
import { fall } from "../../scripts/rules/dose.ts";
import { phaseOf } from "../../scripts/rules/phases.ts";
import { capOf, layerJump, speedOf } from "../../scripts/rules/source.ts";
import type { EfClass } from "../../scripts/rules/source.ts";
import { MAX_DOSE, TICKS_PER_SECOND, toTicks } from "../../scripts/rules/units.ts";

declare const DESIGN: Pick<Design, "balance" | "items" | "effects">;
const BALANCE = DESIGN.balance;
const ACTIVE_ITEMS = activeItemsOf(DESIGN.items);
/** The packs' blocks and items do not load unless a script registers these. */
declare const COMPONENT_NAMES: Record<"blocks" | "items", string[]>;

interface Marker {
  readonly location: Vector3;
  readonly efClass: EfClass;
  readonly endsAt: number;
}

const DOSE = "energative_dose";
const WORN = [EquipmentSlot.Head, EquipmentSlot.Chest, EquipmentSlot.Legs, EquipmentSlot.Feet, EquipmentSlot.Offhand];
const EFFECT_TICKS = 3 * TICKS_PER_SECOND;

const markers = new Set<Marker>();
/** The entities that have a dose, by id, and whether a source has reached each in this second. */
const dosed = new Map<string, { entity: Entity; isExposed: boolean }>();

function doseOf(entity: Entity): number {
  return Number(entity.getDynamicProperty(DOSE) ?? 0);
}

function expose(entity: Entity, efClass: EfClass, amount: number): void {
  if (BALANCE.ef_radiation_whitelist.includes(entity.typeId)) return;
  const [dose, cap] = [doseOf(entity), Math.min(MAX_DOSE, capOf(efClass, BALANCE.dose))];
  if (dose < cap) entity.setDynamicProperty(DOSE, Math.min(cap, dose + amount));
  dosed.set(entity.id, { entity, isExposed: true });
}

function checkSlots(player: Player): void {
  const container = player.getComponent("minecraft:inventory")?.container;
  const equipment = player.getComponent("minecraft:equippable");
  const stacks = WORN.map((slot) => equipment?.getEquipment(slot));
  for (let slot = (container?.size ?? 0) - 1; slot >= 0; slot--) stacks.push(container?.getItem(slot));
  for (const stack of stacks) {
    const efClass = stack && ACTIVE_ITEMS.get(stack.typeId)?.efClass;
    if (efClass) expose(player, efClass, speedOf(efClass, BALANCE.dose) / TICKS_PER_SECOND);
  }
}

function checkFeet(overworld: Dimension, entity: Entity): void {
  const efClass = POWDER_OF_LAYER.get(overworld.getBlock(entity.location)?.typeId ?? "")?.efClass;
  if (efClass) expose(entity, efClass, layerJump(efClass, BALANCE.dose));
}

function scanMarkers(overworld: Dimension): void {
  for (const marker of markers) {
    const { location, efClass, endsAt } = marker;
    if (system.currentTick >= endsAt) markers.delete(marker);
    const query = { location, maxDistance: BALANCE.zones.marker.radius, excludeTypes: ["minecraft:item"] };
    for (const entity of overworld.getEntities(query)) expose(entity, efClass, speedOf(efClass, BALANCE.dose));
  }
}

function applyDoses(): void {
  for (const [id, state] of dosed) {
    const { entity, isExposed } = state;
    let dose = entity.isValid ? doseOf(entity) : 0;
    if (dose > 0 && !isExposed) entity.setDynamicProperty(DOSE, (dose = fall(dose, 0, 1, BALANCE.dose)));
    state.isExposed = false;
    if (dose === 0) dosed.delete(id);
    for (const [effect, level = 1] of Object.entries(DESIGN.effects[phaseOf(dose, BALANCE.dose)]))
      entity.addEffect(effect, EFFECT_TICKS, { amplifier: level - 1 });
    if (dose > 0 && entity instanceof Player) entity.onScreenDisplay.setActionBar(`EF ${Math.round(dose)}`);
  }
}

function dig(overworld: Dimension, { x, y, z }: Vector3, radius: number): void {
  for (let east = -radius; east <= radius; east++)
    for (let up = -radius; up <= radius; up++)
      for (let south = -radius; south <= radius; south++) {
        if (east * east + up * up + south * south > radius * radius) continue;
        const block = overworld.getBlock({ x: x + east, y: y + up, z: z + south });
        if (block && !["minecraft:air", "minecraft:bedrock"].includes(block.typeId)) block.setType("minecraft:air");
      }
}

system.beforeEvents.startup.subscribe(({ blockComponentRegistry, itemComponentRegistry, customCommandRegistry }) => {
  blockComponentRegistry.registerCustomComponent(COMPONENTS.markerZone, {
    onPlace({ block }) {
      const efClass = block.permutation.getAllStates()[STATES.efClass] as EfClass;
      const endsAt = system.currentTick + toTicks(BALANCE.zones.marker.minutes * 60);
      markers.add({ location: block.location, efClass, endsAt });
    },
    onBreak({ block: { location } }) {
      for (const marker of markers)
        if (marker.location.x === location.x && marker.location.z === location.z) markers.delete(marker);
    },
  });
  for (const name of COMPONENT_NAMES.blocks)
    if (name !== COMPONENTS.markerZone) blockComponentRegistry.registerCustomComponent(name, {});
  for (const name of COMPONENT_NAMES.items) itemComponentRegistry.registerCustomComponent(name, {});

  const mandatoryParameters = [{ name: "pos", type: CustomCommandParamType.Location }];
  const command = {
    name: "energatives:detonate",
    description: "",
    permissionLevel: CommandPermissionLevel.GameDirectors,
    cheatsRequired: false,
  };
  customCommandRegistry.registerCommand({ ...command, mandatoryParameters }, (_origin, position: Vector3) => {
    // The benchmark gives it only a cluster, whose crater is the widest.
    system.run(() => dig(world.getDimension("overworld"), position, Math.floor(BALANCE.bes.crater.max_radius)));
    return undefined;
  });
});

world.afterEvents.worldLoad.subscribe(() => {
  const overworld = world.getDimension("overworld");
  system.runInterval(() => {
    for (const player of world.getAllPlayers()) {
      checkSlots(player);
      checkFeet(overworld, player);
    }
  });
  system.runInterval(() => {
    for (const mob of overworld.getEntities({ families: ["mob"] })) checkFeet(overworld, mob);
    scanMarkers(overworld);
    applyDoses();
  }, TICKS_PER_SECOND);
});
