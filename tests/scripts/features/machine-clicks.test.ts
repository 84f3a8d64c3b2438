import { expect, test } from "vitest";
import { REACTOR_PARTS } from "../../../scripts/content/reactor/shape.ts";
import { RAY_GUN } from "../../../scripts/content/weapons.ts";
import { openWorkshop, placeMachine, screenText } from "../../support/machines.ts";
import { bothWays } from "../../support/world.ts";
import { CRYOSTAT } from "./equipment-stage.ts";

const HOPPER = "minecraft:hopper";
const click = (world, at, sneaking = false) => world.do({ use: { who: "A", at, sneaking } }).wait(0.5);
const hold = (world, item, count = 1) => world.clear().do({ equip: { who: "A", slot: "hand", item, count } });

test.each(bothWays("emptyHandNeedsInteractHook"))("an empty hand works screens and switches: %o", async (switches) => {
  const world = await openWorkshop({ switches });
  const at = [0, 64, 3];
  for (const part of [REACTOR_PARTS.vent, REACTOR_PARTS.feedSwitch]) {
    const before = world.set(at, part).wait(5).see().chat.length;
    expect(click(world, at).see().chat.slice(before)).toEqual([expect.stringContaining("controller")]);
  }
  expect(placeMachine(world, "mill").open().screen()).toContain("Rolling Mill");
});

test.each(bothWays("sneakingSkipsInteractHook"))("a sneaking player's tool reaches a machine: %o", async (switches) => {
  const world = await openWorkshop({ switches });
  const { at } = placeMachine(world, "endlessBattery");
  expect(click(hold(world, RAY_GUN), at, true).see().chat).toEqual([expect.stringMatching(/20,000.*20,000/)]);
  expect(screenText(click(hold(world, CRYOSTAT), at, true))).toContain("Charge from");
});

test("a hopper is set against a machine even if the machine takes the sneaking click", async () => {
  const world = await openWorkshop({ switches: { sneakingSkipsInteractHook: false } });
  const { at } = placeMachine(world, "mill");
  hold(world.do({ mode: { who: "A", mode: "survival" } }), HOPPER, 3);
  click(click(world, at, true), at, true);
  expect(world.game.blockAt([2, 64, 0])).toMatchObject({ id: HOPPER, states: { facing_direction: 5 } });
  expect(world.see().inventory).toEqual({ [HOPPER]: 2 });
  world.set([2, 64, 0], "air").do({ mode: { who: "A", mode: "adventure" } });
  expect(click(world, at, true).game.blockAt([2, 64, 0]).id).toBe("minecraft:air");
});
