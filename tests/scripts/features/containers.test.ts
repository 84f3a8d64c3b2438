import { MinecraftBlockTypes, MinecraftEntityTypes } from "@minecraft/vanilla-data";
import { describe, expect, test } from "vitest";
import { CHESTS_AND_BARRELS, SHULKER_BOXES } from "../../../scripts/content/containers.ts";
import { range, SMALL } from "../../support/blast.ts";
import { contentsAt, openWorkshop, placeMachine } from "../../support/machines.ts";
import { builtPacks, id, withPlayer } from "../../support/world.ts";
import { records } from "./site-stage.ts";

const [VIERCITE, ALLENITE] = [id("viercite_dust"), id("allenite_ingot")];
const BOX = "minecraft:undyed_shulker_box";
const vanilla = (types, pattern) => Object.values(types).filter((type) => pattern.test(type));

describe("chests and barrels", () => {
  test("the lists hold every one that Mojang names, but the ender chest", () => {
    expect([...CHESTS_AND_BARRELS, "minecraft:ender_chest"].sort()).toEqual(
      vanilla(MinecraftBlockTypes, /chest|barrel/).sort(),
    );
    expect([...SHULKER_BOXES].sort()).toEqual(vanilla(MinecraftBlockTypes, /shulker_box/).sort());
  });

  test("each feeds a machine", async () => {
    const world = await openWorkshop();
    const inlets = CHESTS_AND_BARRELS.map((block, index) => {
      const { inlet } = placeMachine(world, "foundry", [3 * index - 15, 64, 3]);
      world.set(inlet, block).do({ put: { at: inlet, item: VIERCITE } });
      return inlet;
    });
    world.wait(5);
    expect(inlets.map((at) => contentsAt(world, at))).toEqual(inlets.map(() => ({})));
  });

  test("each holds heat, and only the wooden ones burn", async () => {
    const world = await openWorkshop({ balance: { set: ["heat.ignite_chance=100"] } });
    const cells = CHESTS_AND_BARRELS.map((block, index) => {
      const at = [8 * index - 40, 64, 8];
      world.set(at, block).set([at[0], 65, 9], "minecraft:snow").give(ALLENITE, 64);
      world.do({ stash: { who: "A", at, item: ALLENITE } });
      return at;
    });
    expect(world.wait(25).view().blocks["minecraft:snow"]).toBeUndefined();
    const burnt = CHESTS_AND_BARRELS.filter((block, index) => world.game.blockAt(cells[index]).id !== block);
    expect(burnt).toEqual(["minecraft:chest", "minecraft:trapped_chest"]);
  });
});

describe("a shulker box", () => {
  const [AT, ABOVE] = [
    [24, 64, 0],
    [24, 65, 0],
  ];
  const filled = (world, at) =>
    world.set(at, BOX).do({ put: { at, item: ALLENITE, count: 5 } }, { put: { at, item: "bread" } });
  const push = { push: { at: AT, by: [0, 0, 1] } };

  test("spills once in two explosions, keeps the rest, and then breaks like any other", async () => {
    const world = filled(await withPlayer(), AT).set(ABOVE, "minecraft:dirt");
    const explode = { explode: { at: AT, radius: 1 } };
    world.game.actTogether([explode, explode]);
    world.wait(0.2);
    const dropped = { [ALLENITE]: 5, "minecraft:cobblestone": 1, "minecraft:dirt": 1 };
    expect(world.view().droppedItems).toEqual(dropped);
    expect([contentsAt(world, AT), world.game.blockAt(ABOVE).id]).toEqual([{ "minecraft:bread": 1 }, "minecraft:air"]);
    expect(world.do(explode).view().droppedItems).toEqual({ ...dropped, [BOX]: 1 });
  });

  test("has let go of what a hopper put in before a piston breaks it, far off and after a restart", async () => {
    const world = (await withPlayer()).give(BOX).set(ABOVE, "minecraft:hopper");
    world
      .do({ place: { who: "A", at: AT, item: BOX } })
      .wait(0.1)
      .do({ restart: true })
      .wait(2);
    world
      .do({ put: { at: ABOVE, item: ALLENITE, count: 4 } })
      .wait(2)
      .do(push);
    expect(world.view().droppedItems).toEqual({ [ALLENITE]: 4, [BOX]: 1 });

    // The next box of a loader, which no player places.
    world
      .wait(1)
      .set(AT, BOX)
      .do({ put: { at: ABOVE, item: ALLENITE } })
      .wait(1)
      .do(push);
    expect(world.view().droppedItems).toEqual({ [ALLENITE]: 5, [BOX]: 2 });
    expect(records(world.set(ABOVE, "minecraft:air").wait(1), "fed_boxes")).toEqual([]);
  });

  test("that a command set under a hopper is found near a player", async () => {
    const world = filled(await withPlayer(), [5, 64, 0]).set([5, 65, 0], "minecraft:hopper");
    expect(world.wait(3).view().droppedItems).toEqual({ [ALLENITE]: 5 });
  });
});

describe("a crater", () => {
  test("takes chests of any kind and shulker boxes with all they hold, while a machine spills", async () => {
    const world = await range(SMALL);
    placeMachine(world, "foundry", [2, 64, 0]).load({ [VIERCITE]: 3 });
    const cells = ["minecraft:ender_chest", "minecraft:copper_chest", BOX].map((block, index) => {
      world.set([-2, 64, index - 1], block);
      return [-2, 64, index - 1];
    });
    for (const at of cells.slice(1)) world.do({ put: { at, item: ALLENITE } });
    world.wait(5).run("detonate 0 64 0");
    expect(world.wait(3).view().droppedItems).toEqual({ [VIERCITE]: 3 });
    expect(cells.map((at) => world.game.blockAt(at).id)).toEqual(cells.map(() => "minecraft:air"));
  });

  test("removes the load of a pack animal that died in it, and not of one outside", async () => {
    // The engine's mobs carry nothing, so this script drops a load for each.
    const loads = `
      import * as game from "@minecraft/server";
      game.world.afterEvents.entityDie.subscribe(({ deadEntity: { dimension, location, typeId } }) => {
        dimension.spawnItem(new game.ItemStack(typeId === "minecraft:donkey" ? "diamond" : "emerald"), location);
      });`;
    const built = await builtPacks({ set: ["give_guide=false", ...SMALL] });
    const script = Buffer.concat([built.behavior.get("scripts/main.js"), Buffer.from(loads)]);
    const world = await range([], {
      packs: { ...built, behavior: new Map(built.behavior).set("scripts/main.js", script) },
    });
    world.do(
      { spawn: { who: "In", type: "donkey", at: [2, 64, 0] } },
      { spawn: { who: "Out", type: "mule", at: [9, 64, 0] } },
    );
    world.run("detonate 0 64 0");
    expect(world.wait(3).view().droppedItems).toEqual({ "minecraft:emerald": 1 });
  });

  test("a blast kills a pack animal, and neither hurts nor doses any boat or minecart", async () => {
    const world = await range(SMALL);
    const vehicles = vanilla(MinecraftEntityTypes, /boat|minecart/);
    for (const type of [...vehicles, "minecraft:donkey"]) world.do({ spawn: { who: type, type, at: [2, 64, 0] } });
    const state = () => vehicles.map((type) => [world.see(type).health, world.see(type).dose]);
    const before = state();
    world.run("detonate 0 64 0");
    world.wait(3);
    expect([vehicles.length, world.see("minecraft:donkey").alive]).toEqual([7, false]);
    expect(state()).toEqual(before);
  });
});
