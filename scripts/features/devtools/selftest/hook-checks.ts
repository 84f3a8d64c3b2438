/** Whether the game tells the script what happens to its blocks. Every device here is in an inert area. */
import { world } from "@minecraft/server";
import { COOLED_FILM, DEVICES, HALF } from "../../../content/devices.ts";
import { ENERGITE } from "../../../content/elements.ts";
import { stateOf } from "../../../platform/cached-dimension.ts";
import { PISTON_TICKS } from "../../../platform/pistons.ts";
import { placeKey, type Place } from "../../../platform/store.ts";
import { cellKey, centerOf } from "../../../rules/geometry.ts";
import { devicesIn } from "../../sites/index.ts";
import {
  allTrue,
  expectEqual,
  matchSwitch,
  switchResult,
  TIMEOUT_TICKS,
  waitTicks,
  waitUntil,
  type Check,
  type Steps,
} from "./check.ts";
import type { Lab } from "./lab.ts";
import { STONE, type Cell } from "./workbench.ts";

/** Hooks run after the script returns. This is far shorter than a looping tick, which would hide a missing hook. */
export const HOOK_TICKS = 4;

const LOWER: Cell = [4, 1, 4];
const UPPER: Cell = [4, 2, 4];
const BESIDE: Cell = [5, 1, 4];

/** Under a stone, so that it stays a lower half alone. */
function* halfDevice(lab: Lab): Steps {
  lab.set(UPPER, STONE);
  lab.set(LOWER, DEVICES.sound, { [HALF]: "lower" });
  yield* waitTicks(HOOK_TICKS);
}

export const HOOK_CHECKS: readonly Check<Lab>[] = [
  {
    name: "onPlaceAndOnBreak",
    *run(lab) {
      const hasZone = (): boolean => lab.services.zones.ofBlock(lab.place(LOWER)) !== undefined;
      lab.set(LOWER, ENERGITE.block.id);
      const onPlace = yield* waitUntil(hasZone, HOOK_TICKS);
      lab.set(LOWER, "minecraft:air");
      return allTrue({ onPlace, onBreak: onPlace && (yield* waitUntil(() => !hasZone(), HOOK_TICKS)) });
    },
  },
  {
    name: "loopingOnTick",
    *run(lab) {
      const { zones } = lab.services;
      const reconciled: boolean[] = [];
      const zoneOf = (): ReturnType<typeof zones.ofBlock> => zones.ofBlock(lab.place(LOWER));
      lab.set(LOWER, ENERGITE.block.id);
      yield* waitTicks(HOOK_TICKS);
      for (let round = 0; round < 2; round++) {
        // Each tick of the block restores its zone.
        const zone = zoneOf();
        if (zone) zones.remove(zone);
        reconciled.push(yield* waitUntil(() => zoneOf() !== undefined, TIMEOUT_TICKS));
      }
      return expectEqual([true, true], reconciled);
    },
  },
  {
    name: "oneOffOnTick",
    *run(lab) {
      lab.set([4, 0, 4], STONE);
      lab.set(LOWER, ENERGITE.layer.id);
      const [{ dustMap }, place] = [lab.services, lab.place(LOWER)];
      // `onPlace` and `onTick` make the same call, and may come in one tick.
      return expectEqual({ hooks: 2 }, { hooks: yield* spyOnCalls(dustMap, "add", place, 2) });
    },
  },
  {
    name: "stateChangeRaisesOnPlace",
    *run(lab) {
      yield* halfDevice(lab);
      // An upper half with nothing under it removes itself as soon as it is noticed.
      lab.set(LOWER, DEVICES.sound, { [HALF]: "upper" });
      return switchResult(yield* waitUntil(() => lab.block(LOWER).isAir, HOOK_TICKS));
    },
  },
  {
    name: "deviceHalves",
    *run(lab) {
      lab.set(LOWER, DEVICES.sound);
      const completes = yield* waitUntil(() => stateOf(lab.block(UPPER).permutation, HALF) === "upper", HOOK_TICKS);
      yield* waitTicks(HOOK_TICKS);
      const isFoundOnce = devicesIn(lab.dimension, lab.at(LOWER), lab.at(UPPER)).length === 1;
      lab.set(UPPER, "minecraft:air");
      return allTrue({
        completes,
        isFoundOnce,
        breaksWhole: yield* waitUntil(() => lab.block(LOWER).isAir, HOOK_TICKS),
      });
    },
  },
  {
    name: "onRedstoneUpdate",
    *run(lab) {
      const { sites, fuses } = lab.services;
      if (!sites.isInert(lab.place(LOWER))) throw new Error("the scratch area is not inert, so no device was powered");
      yield* halfDevice(lab);
      lab.set(BESIDE, "minecraft:redstone_block");
      // A powered device asks this before it lights its fuse.
      const isHeard = (yield* spyOnCalls(sites, "isInert", lab.place(LOWER), 1)) === 1;
      const staysUnlit = ![...fuses.all()].some((fuse) => cellKey(fuse) === cellKey(lab.at(LOWER)));
      // A machine reads its signal when its chunk loads.
      return allTrue({ isHeard, staysUnlit, isReadable: (lab.block(LOWER).getRedstonePower() ?? 0) > 0 });
    },
  },
  {
    name: "blockExplode",
    *run(lab) {
      const signal = world.afterEvents.blockExplode;
      let lost: string | undefined;
      const listener = signal.subscribe(({ block, explodedBlockPermutation }) => {
        if (cellKey(block.location) === cellKey(lab.at(UPPER))) lost = explodedBlockPermutation.type.id;
      });
      try {
        // Film drops nothing, and the blast is too small to reach outside the area.
        lab.set(UPPER, COOLED_FILM);
        lab.dimension.native.createExplosion(centerOf(lab.at(UPPER)), 1, { breaksBlocks: true, causesFire: false });
        yield* waitUntil(() => lost !== undefined, TIMEOUT_TICKS);
        return expectEqual(COOLED_FILM, lost);
      } finally {
        signal.unsubscribe(listener);
      }
    },
  },
  {
    name: "pistonReportsDestination",
    *run(lab) {
      const signal = world.afterEvents.pistonActivate;
      let moved: Cell[] | undefined;
      const listener = signal.subscribe(({ block, piston }) => {
        if (cellKey(block.location) !== cellKey(lab.at(LOWER)) || !piston.isValid) return;
        moved ??= piston.getAttachedBlocksLocations().map((cell) => lab.cellOf(cell));
      });
      try {
        lab.set(LOWER, "minecraft:piston", { facing_direction: 1 });
        lab.set(UPPER, STONE);
        yield* waitTicks(HOOK_TICKS);
        lab.set(BESIDE, "minecraft:redstone_block");
        yield* waitUntil(() => moved !== undefined, TIMEOUT_TICKS);
        yield* waitTicks(PISTON_TICKS);
        return matchSwitch<Cell[]>(moved, { on: [[4, 3, 4]], off: [UPPER] });
      } finally {
        signal.unsubscribe(listener);
      }
    },
  },
];

/**
 * Counts a feature's calls about a place, up to `enough`. The game offers no second listener to a block's hooks,
 * so one that leaves no trace is seen by the call that it makes. The call goes through unchanged.
 */
function* spyOnCalls<Name extends string>(
  feature: Record<NoInfer<Name>, (place: Place) => unknown>,
  method: Name,
  about: Place,
  enough: number,
): Steps<number> {
  const original = feature[method];
  let calls = 0;
  feature[method] = (place): unknown => {
    if (placeKey(place) === placeKey(about)) calls++;
    return original.call(feature, place);
  };
  try {
    yield* waitUntil(() => calls >= enough, TIMEOUT_TICKS);
    return Math.min(calls, enough);
  } finally {
    feature[method] = original;
  }
}
