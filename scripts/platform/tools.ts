import { EquipmentSlot, type ItemStack, type Player } from "@minecraft/server";

export function isShovel(tool: ItemStack | undefined): boolean {
  return tool?.hasTag("minecraft:is_shovel") ?? false;
}

/** A cancelled break does not damage the tool, so the script damages it as the game would. */
export function wearHeldTool(player: Player): void {
  const equipment = player.getComponent("minecraft:equippable");
  const tool = equipment?.getEquipment(EquipmentSlot.Mainhand);
  const durability = tool?.getComponent("minecraft:durability");
  if (!equipment || !tool || !durability) return;
  const unbreaking = tool.getComponent("minecraft:enchantable")?.getEnchantment("minecraft:unbreaking")?.level ?? 0;
  if (Math.random() >= 1 / (unbreaking + 1)) return;

  const isBroken = durability.damage >= durability.maxDurability;
  if (isBroken) player.playSound("random.break");
  else durability.damage++;
  equipment.setEquipment(EquipmentSlot.Mainhand, isBroken ? undefined : tool);
}
