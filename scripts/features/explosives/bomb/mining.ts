/** The roll for mining a device. The world property `next_roll` holds an outcome that an operator has forced. */
import { ItemStack, world, type Block, type Player } from "@minecraft/server";
import { DEVICES } from "../../../content/devices.ts";
import { SOUNDS } from "../../../content/media.ts";
import { interceptBreaking } from "../../../platform/breaking.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { say } from "../../../platform/messages.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt } from "../../../platform/store.ts";
import { wearHeldTool } from "../../../platform/tools.ts";
import { oneOf } from "../../../platform/validators.ts";
import { dropsWhenMined, miningRisk, type ToolClass } from "../../../rules/devices.ts";
import { centerOf } from "../../../rules/geometry.ts";
import { DEVICE_TYPES, deviceIn, isDevicePresent, removeDevice, type SiteServices } from "../../sites/index.ts";
import type { Ignition } from "./ignition.ts";

export const ROLLS = ["success", "failure", "random"] as const;
type Roll = (typeof ROLLS)[number];

/** By tag, so that other packs' pickaxes count too. */
export function toolClassOf(tool: ItemStack | undefined): ToolClass {
  if (!tool?.hasTag("minecraft:is_pickaxe")) return "other";
  if (tool.getComponent("minecraft:enchantable")?.getEnchantment("minecraft:silk_touch")) return "silk";
  if (tool.hasTag("minecraft:diamond_tier") || tool.hasTag("minecraft:netherite_tier")) return "fine";
  return tool.hasTag("minecraft:iron_tier") ? "iron" : "other";
}

export class Mining {
  readonly nextRoll = new Saved<Roll>(world, "next_roll", oneOf(ROLLS), "random");

  constructor(
    private readonly services: SiteServices,
    private readonly ignition: Ignition,
  ) {
    interceptBreaking(services.scheduler, DEVICE_TYPES, (block, player, tool) =>
      this.resolve(block, player, toolClassOf(tool)),
    );
  }

  /** Either outcome removes both halves at once, so a second miner finds nothing to roll for. */
  private resolve(block: Block, player: Player, tool: ToolClass): void {
    const { subjects, events, fuses, sites } = this.services;
    const [dimension, device] = [CachedDimension.of(block), deviceIn(block)];
    if (!device || !isDevicePresent(dimension, device)) return;
    const place = placeAt(dimension.id, device);
    wearHeldTool(player);

    const roll = this.roll(
      sites.isInert(place) ? 0 : miningRisk(device.kind, tool, this.services.settings.balance.bes),
    );
    events.emit({ kind: "roll", subject: subjects.ofPlayer(player), device: device.kind, tool, ...roll });
    if (roll.failed) {
      this.ignition.fire(dimension, device, player.name);
      return;
    }
    removeDevice(dimension, device);
    fuses.disarm(place);
    dimension.native.playSound(SOUNDS.detonatorClick, centerOf(device));
    if (dropsWhenMined(tool))
      this.services.itemEntities.drop(dimension, new ItemStack(DEVICES[device.kind]), centerOf(device));
    else this.services.hints.show(player, say("energatives.device.wrecked"));
  }

  /** With no risk there is no roll, and a forced outcome waits for the next one. */
  private roll(risk: number): { risk: number; failed: boolean; forced: boolean } {
    if (risk === 0) return { risk, failed: false, forced: false };
    const outcome = this.nextRoll.value;
    this.nextRoll.set("random");
    const forced = outcome !== "random";
    return { risk, forced, failed: forced ? outcome === "failure" : Math.random() * 100 < risk };
  }
}
