/** What a player does to a chestplate at a screen. Each press finds the chestplate afresh: the one in hand, or else the one worn. */
import { EquipmentSlot, type Player } from "@minecraft/server";
import { MOD_IDS, TIER_NAMES } from "../../../content/suits.ts";
import { give } from "../../../platform/giving.ts";
import { stacksOf } from "../../../platform/item-entities.ts";
import { itemName } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { gauge, type Element } from "../../../platform/screen-elements.ts";
import { capacityOf, MOD_SLOTS, SLOT_OF_MOD } from "../../../rules/field-projector.ts";
import { MODS, type Mod } from "../../../rules/suits.ts";
import { movableStacks, stockOf } from "../../core/index.ts";
import type { Behaviour, Machine, PowerGrid } from "../../industry/index.ts";
import { Chestplate } from "./chestplate.ts";
import { drawFrom } from "./transmitters.ts";

type ModSlot = (typeof MOD_SLOTS)[number];

/** What a screen shows of the chestplate. */
interface PlateView {
  readonly mods: readonly Mod[];
  readonly text: Line;
  readonly share: number;
}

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
    return { controls: (machine, player) => this.charging(machine, player, this.viewOf(player)) };
  }

  table(): Behaviour {
    return {
      controls: (table, player) => {
        const shown = this.viewOf(player);
        const carried = this.platform.screens.cached(() => stockOf(movableStacks(player)));
        const canFit = (mod: Mod): boolean => shown()?.mods.includes(mod) === false && MOD_IDS[mod] in carried();
        const canRemove = (slot: ModSlot): boolean => shown()?.mods.some((mod) => SLOT_OF_MOD[mod] === slot) ?? false;
        return [
          { text: ["§7", say("energatives.gear.no_plate")], visible: () => !shown() },
          ...this.charging(table, player, shown),
          ...MODS.map((mod) => ({
            button: say("energatives.gear.fit", itemName(MOD_IDS[mod])),
            visible: () => canFit(mod),
            press: this.onPlate(player, (plate) => this.fit(table, player, plate, mod)),
          })),
          ...MOD_SLOTS.map((slot) => ({
            button: say(REMOVALS[slot]),
            visible: () => canRemove(slot),
            press: this.onPlate(player, (plate) => this.exchange(table, player, plate, slot, [])),
          })),
          {
            text: ["§7", say("energatives.gear.no_mods")],
            visible: () => shown()?.mods.length === 0 && !MODS.some(canFit),
          },
          { text: ["§7", say("energatives.gear.upgrade_note")], visible: () => shown() !== undefined },
        ];
      },
    };
  }

  private viewOf(player: Player): () => PlateView | undefined {
    return this.platform.screens.cached(() => {
      const [plate, rules] = [heldOrWornPlate(player), this.platform.settings.balance.gear];
      if (!plate) return undefined;
      const { charge, mods } = plate.state;
      const name = say("energatives.machine.suit", TIER_NAMES[plate.tier] ?? "");
      const text = joined([name, ...plate.lines(rules)], "\n§r");
      return { mods, text, share: charge / capacityOf(plate.tier, mods, rules) };
    });
  }

  private onPlate(player: Player, act: (plate: Chestplate) => void): () => void {
    return () => {
      const plate = heldOrWornPlate(player);
      if (plate) act(plate);
      plate?.label(this.platform.settings.balance.gear);
    };
  }

  private charging({ place }: Machine, player: Player, shown: () => PlateView | undefined): Element[] {
    const press = this.onPlate(player, (plate) => {
      const { charge, mods } = plate.state;
      const room = capacityOf(plate.tier, mods, this.platform.settings.balance.gear) - charge;
      const drawn = drawFrom(this.grid.networkAt(place), room);
      plate.patch({ charge: charge + drawn });
      const answer =
        drawn > 0 ? say("energatives.gear.charged", Math.round(drawn)) : say("energatives.gear.transmitter_dead");
      this.platform.screens.notify(player, [drawn > 0 ? "§a" : "§e", answer]);
    });
    return [
      { divider: true, visible: () => shown() !== undefined },
      ...gauge(
        "reserve",
        () => shown()?.text ?? "",
        () => shown()?.share ?? 0,
        () => shown() !== undefined,
      ),
      { button: say("energatives.gear.charge_suit"), visible: () => (shown()?.share ?? 1) < 1, press },
    ];
  }

  private fit(table: Machine, player: Player, plate: Chestplate, mod: Mod): void {
    const held = movableStacks(player).find(({ stack }) => stack.typeId === MOD_IDS[mod]);
    if (!held) return;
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
