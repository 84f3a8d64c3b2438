/**
 * One of each thing that the add-on saves, left in the world for a restart to keep: the world property `verify_marker`,
 * a block's state, an item's property in a chest, and an entity's property. Reading them takes them away.
 */
import { ItemStack, world, type Container, type Entity } from "@minecraft/server";
import { SITE_BLOCKS, SITE_STATES } from "../../../content/sites.ts";
import { CachedDimension, permutationOf } from "../../../platform/cached-dimension.ts";
import type { Clock } from "../../../platform/clock.ts";
import type { Place } from "../../../platform/store.ts";
import { bottomCenterOf, offset } from "../../../rules/geometry.ts";
import { anchorIn } from "../../sites/index.ts";
import { allTrue, expectEqual, passIf, TIMEOUT_TICKS, waitUntil, type Check } from "../selftest/check.ts";

export interface Markers {
  /** The lowest of four cells: the block, the chest, and two for the entity that stands on it. */
  readonly place: Place;
  readonly clock: Clock;
}

const KEY = "verify_marker";
const CLOCK_KEY = "verify_clock";
/** Thousands of bytes, and not all of them ASCII. */
const TEXT = "Энергативы №".repeat(500);
const [AIR, CHEST, STAND] = ["minecraft:air", "minecraft:chest", "minecraft:armor_stand"];
/** Not the default states. An anchor that is done does nothing. */
const ANCHOR = { role: "mine_entrance", isDone: true } as const;

function chestAbove(place: Place): Container | undefined {
  const block = CachedDimension.byId(place.dimension).blockAt(offset(place, 0, 1, 0));
  return block?.typeId === CHEST ? block.getComponent("minecraft:inventory")?.container : undefined;
}

function standAbove(place: Place): Entity | undefined {
  const query = { type: STAND, location: bottomCenterOf(offset(place, 0, 2, 0)), maxDistance: 3 };
  return CachedDimension.byId(place.dimension)
    .native.getEntities(query)
    .find((stand) => stand.getDynamicProperty(KEY) === TEXT);
}

export const PLACE_MARKERS: Check<Markers> = {
  name: "markersPlaced",
  run({ place, clock }) {
    const dimension = CachedDimension.byId(place.dimension);
    const cells = [0, 1, 2, 3].map((height) => dimension.blockAt(offset(place, 0, height, 0)));
    if (!cells.every((block) => block?.isAir)) return allTrue({ isVacant: false });

    const states = { [SITE_STATES.role]: ANCHOR.role, [SITE_STATES.done]: ANCHOR.isDone };
    cells[0]?.setPermutation(permutationOf(SITE_BLOCKS.anchor, states));
    cells[1]?.setType(CHEST);
    const item = new ItemStack("minecraft:iron_pickaxe");
    item.setDynamicProperty(KEY, TEXT);
    chestAbove(place)?.setItem(0, item);
    const stand = dimension.native.spawnEntity(STAND, bottomCenterOf(offset(place, 0, 2, 0)));
    stand.setDynamicProperty(KEY, TEXT);
    world.setDynamicProperty(KEY, TEXT);
    world.setDynamicProperty(CLOCK_KEY, clock.played);
    return allTrue({ hasChest: chestAbove(place) !== undefined });
  },
};

/** From the top down, so that nothing falls. Each removes only what it recognises. */
export const READ_MARKERS: readonly Check<Markers>[] = [
  {
    name: "savedEntityProperty",
    *run({ place }) {
      // A chunk's entities may load after its blocks.
      yield* waitUntil(() => standAbove(place) !== undefined, TIMEOUT_TICKS);
      const stand = standAbove(place);
      stand?.remove();
      return allTrue({ hasProperty: stand !== undefined });
    },
  },
  {
    name: "savedItemProperty",
    run({ place }) {
      const chest = chestAbove(place);
      const item = chest?.getItem(0);
      const seen = { hasItem: item !== undefined, hasProperty: item?.getDynamicProperty(KEY) === TEXT };
      if (chest && seen.hasProperty) {
        chest.setItem(0);
        const block = CachedDimension.byId(place.dimension).blockAt(offset(place, 0, 1, 0));
        if (chest.emptySlotsCount === chest.size) block?.setType(AIR);
      }
      return allTrue(seen);
    },
  },
  {
    name: "savedBlockState",
    run({ place }) {
      const block = CachedDimension.byId(place.dimension).blockAt(place);
      const result = expectEqual<ReturnType<typeof anchorIn>>(ANCHOR, anchorIn(block));
      // Without the property, this is a site's own anchor.
      if (result.kind === "passed" && world.getDynamicProperty(KEY) === TEXT) block?.setType(AIR);
      return result;
    },
  },
  {
    name: "savedWorldProperty",
    run() {
      const hasProperty = world.getDynamicProperty(KEY) === TEXT;
      world.setDynamicProperty(KEY);
      return allTrue({ hasProperty });
    },
  },
];

/** `played` is the add-on's clock when the script started. */
export const READ_CLOCK: Check<{ readonly played: number }> = {
  name: "savedClock",
  run({ played }) {
    const before = world.getDynamicProperty(CLOCK_KEY);
    world.setDynamicProperty(CLOCK_KEY);
    return passIf(typeof before === "number" && played >= before, { atLeast: before ?? null }, played);
  },
};
