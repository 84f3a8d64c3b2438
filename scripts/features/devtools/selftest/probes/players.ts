/** Probes that need a player. Only the engine's tests run them, so they are not in the bundle. */
import {
  EntityDamageCause,
  EquipmentSlot,
  ItemStack,
  world,
  type EntityEquippableComponent,
  type Player,
} from "@minecraft/server";
import { waitTicks, type Steps } from "../check.ts";
import { healthOf, hit } from "../pig.ts";
import type { Workbench } from "../workbench.ts";
import { interceptHit } from "./entities.ts";
import { partsOf, required, throws, vanilla, type ProbeTable } from "./probe.ts";

export interface Session {
  readonly bench: Workbench;
  /** New for each probe, in survival, and named Tester. */
  readonly player: Player;
  /** Has the player do one of the engine's steps, and waits for it. Text in place of the fields is for the console. */
  act(step: string, fields?: object | string): Steps;
}

const { Head, Chest, Offhand, Mainhand } = EquipmentSlot;
const TOTEM = vanilla("totem_of_undying");

const equipmentOf = (player: Player): EntityEquippableComponent =>
  required(player.getComponent("minecraft:equippable"));

function equip(player: Player, slot: EquipmentSlot, id: string): unknown[] {
  return [equipmentOf(player).setEquipment(slot, new ItemStack(id)), equipmentOf(player).getEquipment(slot)?.typeId];
}

/** The health that each hit takes, after waiting its number of ticks. */
function hits(...series: readonly (readonly [wait: number, damage: number])[]): (session: Session) => unknown {
  return function* ({ player }) {
    const taken: number[] = [];
    for (const [wait, damage] of series) {
      yield* waitTicks(wait);
      taken.push(hit(player, damage));
    }
    return taken;
  };
}

function withEffect(player: Player, effect: string, level: number): Player {
  player.addEffect(effect, 100, { amplifier: level - 1 });
  return player;
}

/** Whether he lives, and whether he still has the totem. Without the rule, a death would drop an unused one. */
function totemAfter(player: Player, harm: () => unknown): boolean[] {
  equip(player, Offhand, TOTEM);
  world.gameRules.keepInventory = true;
  harm();
  world.gameRules.keepInventory = false;
  return [healthOf(player) > 0, equipmentOf(player).getEquipment(Offhand) !== undefined];
}

export function afterLeaving(
  read: (player: Player, equipment: EntityEquippableComponent) => unknown,
): (session: Session) => unknown {
  return function* (session) {
    const equipment = equipmentOf(session.player);
    yield* session.act("leave");
    return read(session.player, equipment);
  };
}

export const PLAYER_PROBES: ProbeTable<Session> = {
  "World.getAllPlayers Player.name": [
    ["JSP players 4", ["Tester"], () => world.getAllPlayers().map(({ name }) => name)],
  ],
  "Player.name": [["JSP players 41", throws("Error"), afterLeaving((player) => player.name)]],
  "Player.getGameMode": [["JSP players 15", "Survival", ({ player }) => player.getGameMode()]],
  "Player.selectedSlotIndex": [
    ["JSP players 17", 0, ({ player }) => player.selectedSlotIndex],
    ["JSP players 19", throws("PropertyOutOfBoundsError"), ({ player }) => (player.selectedSlotIndex = 9)],
  ],
  "Player.sendMessage": [["JSP players 23", undefined, ({ player }) => player.sendMessage("hello")]],
  "Player.playSound": [
    [
      "JSP player-feedback 9",
      "object",
      ({ player }) => typeof player.playSound("random.fizz", { volume: 0.5, pitch: 1.5 }),
    ],
  ],
  "Player.spawnParticle": [
    [
      "JSP entity-components 57",
      undefined,
      ({ player }) => player.spawnParticle("minecraft:basic_flame_particle", player.location),
    ],
  ],
  "Player.onScreenDisplay": [
    ["JSP player-feedback 2", 1, ({ player }) => new Set([player.onScreenDisplay, player.onScreenDisplay]).size],
  ],
  "ScreenDisplay.setTitle": [
    [
      "JSP player-feedback 6",
      throws("ArgumentOutOfBoundsError"),
      ({ player }) =>
        player.onScreenDisplay.setTitle("Title", { fadeInDuration: 5, stayDuration: -1, fadeOutDuration: 5 }),
    ],
  ],
  "ScreenDisplay.setActionBar": [
    ["JSP player-feedback 8", undefined, ({ player }) => player.onScreenDisplay.setActionBar(["a", { text: "b" }])],
  ],
  "EntityInventoryComponent.container": [
    ["JSP players 28", 36, ({ player }) => player.getComponent("minecraft:inventory")?.container.size],
  ],
  "EntityEquippableComponent.getEquipment": [
    ["JSP entity-components 14", undefined, ({ player }) => equipmentOf(player).getEquipment(Mainhand)],
    ["JSP entity-components 63", throws("Error"), afterLeaving((_player, equipment) => equipment.getEquipment(Head))],
  ],
  "Component.isValid": [["JSP entity-components 64", false, afterLeaving((_player, equipment) => equipment.isValid)]],
  "EntityEquippableComponent.setEquipment": [
    ["JSP entity-components 15", [true, vanilla("iron_helmet")], ({ player }) => equip(player, Head, "iron_helmet")],
    ["JSP entity-components 17", [true, vanilla("shield")], ({ player }) => equip(player, Offhand, "shield")],
    ["JSP entity-components 20", [false, undefined], ({ player }) => equip(player, Chest, "apple")],
  ],
  "EntityEquippableComponent.getEquipmentSlot ContainerSlot.hasItem": [
    ["JSP entity-components 25", false, ({ player }) => equipmentOf(player).getEquipmentSlot(Head).hasItem()],
  ],
  "ContainerSlot.typeId": [
    [
      "JSP entity-components 42",
      throws("InvalidContainerSlotError"),
      ({ player }) => equipmentOf(player).getEquipmentSlot(Mainhand).typeId,
    ],
  ],
  "ContainerSlot.setLore": [
    [
      "JSP entity-components 53",
      2,
      ({ player }) => {
        equip(player, Mainhand, "apple");
        equipmentOf(player).getEquipmentSlot(Mainhand).setLore(["one", "two"]);
        return equipmentOf(player).getEquipment(Mainhand)?.getRawLore().length;
      },
    ],
  ],
  "Entity.applyDamage": [
    ["LK X22 16", [10, 0], hits([0, 10], [9, 10])],
    ["LK X22 17", [10, 10], hits([0, 10], [10, 10])],
    ["LK X22 20", [5, 3], hits([0, 5], [1, 8])],
    ["LK X22 88", [5, 3, 0, 8], hits([0, 5], [5, 8], [7, 8], [4, 8])],
    [
      "LK X22 70",
      throws("UnsupportedFunctionalityError"),
      ({ player }) => player.applyDamage(1, { cause: EntityDamageCause.projectile }),
    ],
    ["LK probe-storm P2c", 4.8, ({ player }) => hit(withEffect(player, "resistance", 1), 6)],
    ["LK probe-storm P2d", 4, ({ player }) => hit(withEffect(player, "absorption", 1), 8)],
    ["LK probe-storm P3a", [true, false], ({ player }) => totemAfter(player, () => hit(player, 30))],
  ],
  "Entity.getVelocity": [
    ["LK probe-storm P4", [4, [0, 0, 0]], ({ player }) => [hit(player, 4), partsOf(player.getVelocity())]],
  ],
  "EntityHurtBeforeEvent.damage": [
    [
      "LK probe-storm P2a",
      ["6.40", 13.6],
      ({ player }) =>
        interceptHit(
          withEffect(player, "resistance", 1),
          () => hit(player, 8),
          ({ damage }) => damage.toFixed(2),
        ),
    ],
    [
      "LK probe-storm P2b",
      ["7.60", 12.4],
      ({ player }) =>
        interceptHit(
          withEffect(player, "resistance", 4),
          () => hit(player, 8),
          (event) => (event.damage += 6).toFixed(2),
        ),
    ],
    [
      "LK probe-storm P3b",
      [false, false],
      ({ player }) =>
        totemAfter(player, () =>
          interceptHit(
            player,
            () => hit(player, 8),
            (event) => (event.damage = 30),
          ),
        ),
    ],
  ],
  "EntityAttributeComponent.setCurrentValue": [
    [
      "LK X26 26",
      16.2,
      ({ player }) => player.getComponent("minecraft:health")?.setCurrentValue(16.2) && healthOf(player),
    ],
    [
      "LK X26 155",
      14,
      ({ player }) =>
        withEffect(player, "absorption", 4).getComponent("minecraft:health")?.setCurrentValue(14) && healthOf(player),
    ],
    [
      "LK probe-storm P3c",
      [false, false],
      ({ player }) => totemAfter(player, () => player.getComponent("minecraft:health")?.setCurrentValue(0)),
    ],
  ],
};
