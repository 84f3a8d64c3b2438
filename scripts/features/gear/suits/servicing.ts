/** What a player does to a chestplate at a screen. Each press finds the chestplate afresh: the one in hand, or else the one worn. */
import { EquipmentSlot, type Player } from "@minecraft/server";
import { MOD_IDS } from "../../../content/suits.ts";
import { give } from "../../../platform/giving.ts";
import { stacksOf } from "../../../platform/item-entities.ts";
import { itemName } from "../../../platform/item-names.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import { capacityOf, MOD_SLOTS, SLOT_OF_MOD } from "../../../rules/field-projector.ts";
import { MODS, type Mod } from "../../../rules/suits.ts";
import { movableStacks } from "../../core/index.ts";
import type { Behaviour, Machine, PowerGrid } from "../../industry/index.ts";
import { Chestplate } from "./chestplate.ts";
import { drawFrom } from "./transmitters.ts";

type ModSlot = (typeof MOD_SLOTS)[number];

const REMOVALS = {
  cell: "energatives.gear.remove.cell",
  tweaker: "energatives.gear.remove.tweaker",
  cladding: "energatives.gear.remove.cladding",
} as const;

function heldOrWornPlate(player: Player): Chestplate | undefined {
  const equipment = player.getComponent("minecraft:equippable");
  for (const name of [EquipmentSlot.Mainhand, EquipmentSlot.Chest]) {
    const slot = equipment?.getEquipmentSlot(name);
    const plate = slot?.hasItem() ? Chestplate.of(slot, slot.typeId) : undefined;
    if (plate) return plate.restore();
  }
  return undefined;
}

export class Servicing {
  constructor(
    private readonly platform: Platform,
    private readonly grid: PowerGrid,
  ) {}

  /** Says nothing of suits to someone who has none. */
  charger(): Behaviour {
    return {
      readings: (_machine, player) => this.describe(player) ?? [],
      controls: (machine, player) => (heldOrWornPlate(player) ? [this.chargeButton(machine, player)] : []),
    };
  }

  table(): Behaviour {
    return {
      readings: (_machine, player) => this.describe(player) ?? [say("energatives.gear.no_plate")],
      controls: (machine, player) => [
        ...MODS.map((mod) =>
          this.button(say("energatives.gear.fit", itemName(MOD_IDS[mod])), player, (plate) =>
            this.fit(machine, player, plate, mod),
          ),
        ),
        ...MOD_SLOTS.map((slot) =>
          this.button(say(REMOVALS[slot]), player, (plate) => this.exchange(machine, player, plate, slot, [])),
        ),
        this.chargeButton(machine, player),
        "divider",
        { text: say("energatives.gear.upgrade_note") },
      ],
    };
  }

  private describe(player: Player): Line[] | undefined {
    return heldOrWornPlate(player)?.lines(this.platform.settings.balance.gear);
  }

  private button(button: Line, player: Player, act: (plate: Chestplate) => void): Element {
    const press = (): void => {
      const plate = heldOrWornPlate(player);
      if (plate) act(plate);
      else this.platform.hints.show(player, say("energatives.gear.no_plate"));
      plate?.label(this.platform.settings.balance.gear);
    };
    return { button, press };
  }

  private chargeButton({ place }: Machine, player: Player): Element {
    return this.button(say("energatives.gear.charge_suit"), player, (plate) => {
      const { charge, mods } = plate.state;
      const room = capacityOf(plate.tier, mods, this.platform.settings.balance.gear) - charge;
      plate.patch({ charge: charge + drawFrom(this.grid.networkAt(place), room) });
    });
  }

  private fit(table: Machine, player: Player, plate: Chestplate, mod: Mod): void {
    if (plate.state.mods.includes(mod)) return;
    const held = movableStacks(player).find(({ stack }) => stack.typeId === MOD_IDS[mod]);
    if (!held) {
      this.platform.hints.show(player, say("energatives.gear.not_carried", itemName(MOD_IDS[mod])));
      return;
    }
    held.slot.write(undefined);
    this.exchange(table, player, plate, SLOT_OF_MOD[mod], [mod]);
  }

  /** A cell comes out empty: the charge that no longer fits stays in the table. */
  private exchange(table: Machine, player: Player, plate: Chestplate, slot: ModSlot, fitted: readonly Mod[]): void {
    const before = plate.state;
    const removed = before.mods.filter((mod) => SLOT_OF_MOD[mod] === slot);
    const mods = MODS.filter((mod) => (SLOT_OF_MOD[mod] === slot ? fitted : before.mods).includes(mod));
    const charge = Math.min(before.charge, capacityOf(plate.tier, mods, this.platform.settings.balance.gear));
    plate.patch({ mods, charge });
    table.patch({ energy: table.record.energy + before.charge - charge });
    for (const stack of removed.flatMap((mod) => stacksOf(MOD_IDS[mod], 1))) give(player, stack);
  }
}
