/** A powered chestplate. Its charge, reboot time and modifications are in the item's own property `projector`, and nowhere else. */
import type { ContainerSlot, ItemStack } from "@minecraft/server";
import { MOD_IDS, tierOfPiece } from "../../../content/suits.ts";
import { itemName } from "../../../platform/item-names.ts";
import { say, toRaw, type Line } from "../../../platform/messages.ts";
import { hasSetAside, Saved } from "../../../platform/saved.ts";
import { isAmount, isTick, listOf, objectOf, oneOf } from "../../../platform/validators.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { capacityOf, EMPTY_PROJECTOR, type Projector } from "../../../rules/field-projector.ts";
import { CHEST, isPowered, MODS } from "../../../rules/suits.ts";

const KEY = "projector";
const PROJECTOR = objectOf<Projector>({ charge: isAmount, upAt: isTick, mods: listOf(oneOf(MODS)) });

/** Valid only during the call that created it, since the slot may hold another item later. */
export class Chestplate {
  private readonly saved: Saved<Projector>;

  constructor(
    private readonly item: ContainerSlot | ItemStack,
    readonly tier: number,
  ) {
    this.saved = new Saved(item, KEY, PROJECTOR, EMPTY_PROJECTOR);
  }

  static of(item: ContainerSlot | ItemStack, typeId: string | undefined): Chestplate | undefined {
    const tier = tierOfPiece(typeId, CHEST);
    return isPowered(tier) ? new Chestplate(item, tier) : undefined;
  }

  get state(): Projector {
    return this.saved.value;
  }

  /** Whether the item also carries a record that could not be read. */
  get hasUnreadable(): boolean {
    return hasSetAside(this.item, KEY);
  }

  /** Allowed inside a before-event, where `label` is not. */
  patch(changes: Partial<Projector>): void {
    this.saved.patch(changes);
  }

  lines(rules: Balance["gear"]): Line[] {
    const { charge, mods } = this.state;
    return [
      say("energatives.gear.charge", Math.floor(charge), capacityOf(this.tier, mods, rules)),
      ...mods.map((mod) => ["+ ", itemName(MOD_IDS[mod])]),
    ];
  }

  label(rules: Balance["gear"]): void {
    this.item.setLore(this.lines(rules).map((line) => toRaw(["§r§7", line])));
  }
}
