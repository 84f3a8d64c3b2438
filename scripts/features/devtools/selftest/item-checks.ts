/** Items in the hand, in containers and on the ground. */
import { ItemStack, type Container, type Entity } from "@minecraft/server";
import { DETONATOR } from "../../../content/devices.ts";
import { RICENITE } from "../../../content/elements.ts";
import { DOSIMETER } from "../../../content/ids.ts";
import { isPlain, stacksOfStock, withDataOf } from "../../../platform/item-data.ts";
import { itemEntityOf } from "../../../platform/item-entities.ts";
import { itemName } from "../../../platform/item-names.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import { visitContainer } from "../../../platform/slots.ts";
import { isShovel } from "../../../platform/tools.ts";
import { bottomCenterOf } from "../../../rules/geometry.ts";
import { toolClassOf } from "../../explosives/index.ts";
import { allTrue, expectEqual, passIf, TIMEOUT_TICKS, waitTicks, waitUntil, type Check } from "./check.ts";
import { STICK } from "./container-checks.ts";
import type { Lab } from "./lab.ts";
import { STONE } from "./workbench.ts";

const TEST_KEY = "selftest";

/** At rest, over a floor that is wide enough for a toss. */
function dropped(lab: Lab, stack: ItemStack, height: number): Entity {
  lab.fill([0, 0, 0], [11, 0, 8], STONE);
  const entity = lab.dimension.native.spawnItem(stack, bottomCenterOf(lab.at([3, height, 4])));
  entity.clearVelocity();
  return entity;
}

function contentsOf(chest: Container): string[] {
  const typeIds: string[] = [];
  visitContainer(chest, (_stack, typeId) => void typeIds.push(typeId));
  return typeIds;
}

export const ITEM_CHECKS: readonly Check<Lab>[] = [
  {
    name: "itemFallsAndLands",
    *run(lab) {
      const item = dropped(lab, new ItemStack(STICK), 5);
      const height = (): number => lab.cellOf(item.location)[1];
      const falls = yield* waitUntil(() => height() < 4.5, TIMEOUT_TICKS);
      const isInTheAir = !item.isOnGround;
      const lands = yield* waitUntil(() => item.isOnGround && height() < 1.5, TIMEOUT_TICKS);
      return allTrue({ falls, isInTheAir, lands });
    },
  },
  {
    name: "itemImpulse",
    *run(lab) {
      const item = dropped(lab, new ItemStack(STICK), 1);
      const start = item.location.x;
      item.applyImpulse({ x: 0.3, y: 0.15, z: 0 });
      yield* waitTicks(10);
      const moved = Math.round((item.location.x - start) * 10) / 10;
      return passIf(moved > 1, ">1", moved);
    },
  },
  {
    name: "itemProperties",
    run(lab) {
      const stack = new ItemStack(DOSIMETER);
      stack.setDynamicProperty(TEST_KEY, 7);
      const entity = dropped(lab, stack, 1);
      entity.setDynamicProperty(TEST_KEY, 8);
      const chest = lab.chest();
      chest.setItem(0, stack);
      chest.getItem(0)?.setDynamicProperty(TEST_KEY, 9);
      return expectEqual<Record<string, unknown>>(
        { inChest: 7, onGround: 7, ofItemEntity: 8 },
        {
          inChest: chest.getItem(0)?.getDynamicProperty(TEST_KEY),
          onGround: itemEntityOf(entity)?.stack.getDynamicProperty(TEST_KEY),
          ofItemEntity: entity.getDynamicProperty(TEST_KEY),
        },
      );
    },
  },
  {
    name: "itemsWithPropertiesDoNotStack",
    run() {
      const sizes = [RICENITE.dust.id, DETONATOR].map((id) => new ItemStack(id).maxAmount);
      return expectEqual([1, 1], sizes);
    },
  },
  {
    name: "translatedLore",
    run(lab) {
      const [chest, stack] = [lab.chest(), new ItemStack(DOSIMETER)];
      // A line may have 50 characters. As JSON, or as keys, this one has far more.
      stack.setLore([toRaw(["§r§7", say("energatives.gear.charge", 100_000, 100_000), itemName(RICENITE.dust.id)])]);
      chest.setItem(0, stack);
      return allTrue({
        isKept: JSON.stringify(chest.getItem(0)?.getRawLore()).includes("energatives.gear.charge"),
      });
    },
  },
  {
    name: "namesSurviveMachines",
    run() {
      const [plain, named] = [new ItemStack(STICK, 2), new ItemStack(STICK, 2)];
      named.nameTag = TEST_KEY;
      named.setLore([TEST_KEY]);
      const [back] = stacksOfStock({ [STICK]: 2 }, withDataOf([], named, 2));
      return allTrue({
        toldApart: isPlain(plain, STICK) && !isPlain(named, STICK),
        comesBack: back?.isStackableWith(named) ?? false,
      });
    },
  },
  {
    name: "bundleContents",
    run(lab) {
      const [chest, bundle] = [lab.chest(), new ItemStack("minecraft:bundle")];
      bundle.getComponent("minecraft:inventory")?.container.addItem(new ItemStack(STICK));
      chest.setItem(0, bundle);
      const read = contentsOf(chest);
      visitContainer(chest, (_stack, typeId) => (typeId === STICK ? new ItemStack(DOSIMETER) : undefined));
      return expectEqual(
        { read: ["minecraft:bundle", STICK], rewritten: ["minecraft:bundle", DOSIMETER] },
        { read, rewritten: contentsOf(chest) },
      );
    },
  },
  {
    name: "toolTags",
    run() {
      const tools = [
        "minecraft:netherite_pickaxe",
        "minecraft:diamond_pickaxe",
        "minecraft:iron_pickaxe",
        "minecraft:wooden_pickaxe",
        "minecraft:iron_shovel",
      ].map((id) => new ItemStack(id));
      const seen = tools.map((tool) => (isShovel(tool) ? "shovel" : toolClassOf(tool)));
      return expectEqual(["fine", "fine", "iron", "other", "shovel"], seen);
    },
  },
];
