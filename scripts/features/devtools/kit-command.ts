import { EnchantmentType, type Player } from "@minecraft/server";
import type { KitItem } from "../../content/design.ts";
import { enumeration, players } from "../../platform/command-parameters.ts";
import { command } from "../../platform/commands.ts";
import { KITS } from "../../platform/design.ts";
import { give } from "../../platform/giving.ts";
import { stacksOf } from "../../platform/item-entities.ts";
import { quoted, say } from "../../platform/messages.ts";
import type { Platform } from "../../platform/platform.ts";
import { playerSlots } from "../../platform/slots.ts";
import type { Balance } from "../../rules/balance/schema.ts";
import { capacityOf } from "../../rules/field-projector.ts";
import type { Events } from "../core/index.ts";
import { Chestplate } from "../gear/index.ts";

function giveItem(
  player: Player,
  { id, count, enchantments = {}, part, mods = [] }: KitItem,
  rules: Balance["gear"],
): void {
  for (const stack of stacksOf(id, count)) {
    for (const [name, level] of Object.entries(enchantments))
      stack.getComponent("minecraft:enchantable")?.addEnchantment({ type: new EnchantmentType(name), level });
    const plate = Chestplate.of(stack, id);
    plate?.patch({ mods, charge: capacityOf(plate.tier, mods, rules) });
    plate?.label(rules);
    const slot = part === undefined ? undefined : playerSlots(player).armour[part];
    const toInventory = slot ? slot.read() : stack;
    slot?.write(stack);
    if (toInventory) give(player, toInventory);
  }
}

export type KitServices = Platform & { readonly events: Events };

export function giveKit(player: Player, kit: string, { settings, events }: KitServices): void {
  events.emit({ kind: "kit_given", player });
  for (const item of KITS[kit] ?? []) giveItem(player, item, settings.balance.gear);
}

export const KIT_COMMAND = command({
  name: "energatives:kit",
  about: ["Выдать набор для испытаний", "Give a kit for testing"],
  parameters: [players("player"), enumeration("energatives:kit_name", Object.keys(KITS))],
  run(services: KitServices, [named, kit]) {
    services.scheduler.defer("giving a kit", () => {
      for (const player of named) if (player.isValid) giveKit(player, kit, services);
    });
    return named.map(({ name }) => say("energatives.kit.given", quoted(name), kit));
  },
});
