/** A powered chestplate. Its charge, reboot time and modifications are in the item's own property `projector`, and nowhere else. */
import type { ContainerSlot, ItemStack } from "@minecraft/server";
import { MOD_IDS, tierOfPiece } from "../../../content/suits.ts";
import { itemName } from "../../../platform/item-names.ts";
import { say, toRaw, type Line } from "../../../platform/messages.ts";
import { hasSetAside, Saved } from "../../../platform/saved.ts";
import { isAmount, isString, isTick, listOf, objectOf, oneOf } from "../../../platform/validators.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { capacityOf, EMPTY_PROJECTOR, type Projector } from "../../../rules/field-projector.ts";
import { CHEST, isPowered, MODS } from "../../../rules/suits.ts";

const KEY = "projector";

/** A modification is an item, so one that this release lacks stays in the record. */
interface StoredProjector extends Omit<Projector, "mods"> {
  readonly mods: readonly string[];
}

const PROJECTOR = objectOf<StoredProjector>({ charge: isAmount, upAt: isTick, mods: listOf(isString) });
const isMod = oneOf(MODS);

/** Valid only during the call that created it, since the slot may hold another item later. */
export class Chestplate {
  private readonly saved: Saved<StoredProjector>;

  constructor(
    private readonly item: ContainerSlot | ItemStack,
    readonly tier: number,
  ) {
    this.saved = new Saved(item, KEY, PROJECTOR, EMPTY_PROJECTOR);
  }

  /** One that a newer release saved is treated as plain armour. */
  static of(item: ContainerSlot | ItemStack, typeId: string | undefined): Chestplate | undefined {
    const tier = tierOfPiece(typeId, CHEST);
    const plate = isPowered(tier) ? new Chestplate(item, tier) : undefined;
    return plate?.saved.isNewer ? undefined : plate;
  }

  get state(): Projector {
    return { ...this.saved.value, mods: this.saved.value.mods.filter(isMod) };
  }

  /** Whether the item also carries a modification or a record that this release cannot read. */
  get hasUnreadable(): boolean {
    return !this.saved.value.mods.every(isMod) || hasSetAside(this.item, KEY);
  }

  /** See `Saved.restore`. It costs a call, so it is done only at a machine's screen. */
  restore(): this {
    this.saved.restore();
    return this;
  }

  /** Allowed inside a before-event, where `label` is not. */
  patch(changes: Partial<Projector>): void {
    const { mods } = this.saved.value;
    this.saved.patch({
      ...changes,
      mods: changes.mods ? [...changes.mods, ...mods.filter((mod) => !isMod(mod))] : mods,
    });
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
