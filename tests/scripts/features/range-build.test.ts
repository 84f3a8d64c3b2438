import { expect, test } from "vitest";
import { bothWays, id, openWorld } from "../../support/world.ts";
import { at, BOX, contents, idAt, spot, withRange } from "./range-stage.ts";

test("on empty ground the console builds at once, on top of it and within the budget", async () => {
  const world = (await openWorld()).join();
  world.game.resetCost();
  expect(world.run("range build")).toContain("от 0 64 12 до 76 71 50. Вход: 1 65 28");
  world.wait(1.5);
  expect(world.view().console.at(-1)).toContain("Полигон готов");
  expect(world.game.cost().peakBlocksPerTick).toBeLessThanOrEqual(2000);
  expect(world.game.cost().peakCallsPerTick).toBeLessThanOrEqual(800);
  const inside = { ...world.view(BOX).blocks, "minecraft:air": undefined };
  expect(world.view().blocks).toEqual(inside);
  expect(contents(world).containers).toMatchObject({ [id("dosimeter")]: 9, [id("energite_ingot")]: 9 });
  expect(Object.keys(world.view().properties).filter((key) => key.startsWith("range"))).toEqual(["range"]);
});

test("an operator builds beside themselves, and nobody else may", async () => {
  const world = (await openWorld()).join("Op", { op: true, at: [160, 70, 40] });
  world.join("B", { mode: "creative", at: [170, 64, 30] }).run("range build", "B");
  expect(world.wait(1).view().blocks).toEqual({});
  expect(world.run("range build", "Op")).toContain("от 163 64 24 до 239 71 62. Вход: 164 65 40");
  expect(world.wait(1.5).see("Op").chat.at(-1)).toContain("Полигон готов");
  expect(world.see("B").position).toEqual([164.5, 65, 40.5]);
});

test("the console is told what is in the way, and nothing changes until it confirms", async () => {
  const world = (await openWorld())
    .join()
    .set(at(70, 7, 30), "minecraft:torch")
    .set(at(5, 0, 5), "minecraft:gold_block");
  const before = world.view().blocks;
  const reply = world.run("range build");
  expect(reply).toContain("блоков: 2, среди них minecraft:torch, minecraft:gold_block");
  expect(world.wait(2).view().blocks).toEqual(before);
  expect(world.run("range reset")).toContain("нет полигона");
  world.run(reply.match(/energatives:(range build confirm .*)/)[1]);
  expect(world.wait(1.5).view().blocks).toMatchObject({ [id("bes")]: 2 });
  expect(world.view().blocks["minecraft:gold_block"]).toBeUndefined();
});

test.each(bothWays("formBusyAfterCommand"))("a player is asked by a form (%o)", async (switches) => {
  const world = (await openWorld({ switches })).join("Op", { op: true }).set([20, 64, 0], "minecraft:gold_block");
  const answer = (step) => {
    world.run("range build", "Op");
    expect(world.wait(1).see("Op").form.join()).toContain("minecraft:gold_block");
    world.do({ form: { who: "Op", ...step } }).wait(1.5);
    return world.view().blocks;
  };
  expect(answer({ press: "Отмена" })).toEqual({ "minecraft:gold_block": 1 });
  expect(answer({ close: true })).toEqual({ "minecraft:gold_block": 1 });
  expect(answer({ press: "Построить" })[id("bes")]).toBe(2);
});

test("unloaded chunks are loaded and looked at, even across a restart", async () => {
  const world = (await openWorld()).set(at(70, 2, 30), "minecraft:gold_block");
  expect(world.run("range build")).toContain("не загружено");
  world.do({ restart: true }).wait(3);
  expect(world.view().console.join()).toContain("minecraft:gold_block");
  expect(world.view().blocks).toEqual({ "minecraft:gold_block": 1 });
  world.wait(5).run("range build confirm");
  expect(world.wait(4).view().blocks[id("bes")]).toBe(2);
});

test("without a ticking area the request waits for a player", async () => {
  const world = await openWorld({ switches: { tickingAreasRefused: true } });
  world.run("range build");
  expect(world.wait(3).view().blocks).toEqual({});
  expect(world.join().wait(2).view().blocks[id("bes")]).toBe(2);
});

test("a restart in the middle loses nothing", async () => {
  const whole = contents(await withRange());
  const world = (await openWorld()).join();
  world.run("range build");
  expect(contents(world.wait(0.3))).not.toEqual(whole);
  expect(contents(world.do({ restart: true }).wait(2))).toEqual(whole);
});

test("a second range needs consent, and takes the first one's place", async () => {
  const world = await withRange();
  expect(world.run("range build")).toContain("уже стоит здесь");
  expect(world.run("range build ask 0 64 -40")).toContain("уже есть (угол: 0 64 12)");
  expect(world.run("range build ask 0 315 0")).toContain("y не больше 312");
  expect(world.wait(1).view().blocks[id("bes")]).toBe(2);
  world.run("range build confirm 0 64 -40");
  expect(world.wait(2).run("range reset")).toContain("от 0 64 -40");
  expect(world.wait(2).run("zone_list")).not.toContain("63 65 19");
});

test("reset restores the inside and nothing else", async () => {
  const world = await withRange();
  const fresh = contents(world);
  world.join("Op", { op: true, mode: "creative", at: at(38, 1, 20) });
  world.do({ take: { who: "A", at: spot("start", [0, 2]), item: id("teltnite_ingot") } });
  world.do({ stash: { who: "A", at: spot("milk", [0, 4]), item: id("teltnite_ingot") } });
  world.do({ mine: { who: "Op", at: spot("walls", [0, 6]) } }, { mine: { who: "Op", at: spot("zone", [0, 7]) } });
  world.fill(at(10, 1, 31), at(10, 2, 31), "minecraft:air").fill(at(20, 1, 15), at(30, 1, 15), id("cooled_film"));
  world
    .set(at(0, 7, 0), id("viercite_block"))
    .set(at(-1, 0, 5), id("viercite_layer"))
    .set(at(5, 8, 5), "minecraft:dirt");
  world.give("minecraft:stick").do({ drop: { who: "A", item: "minecraft:stick" } });
  world
    .move(at(76, 0, 39))
    .give("minecraft:bone")
    .do({ drop: { who: "A", item: "minecraft:bone" } })
    .move(at(38, 1, 16));
  world.run("zone_add 20 65 33 1 2");
  world.run("zone_add -3 64 20 1 6");
  world.wait(1).run("range reset");

  expect(contents(world.wait(1.5))).toEqual(fresh);
  expect(world.view().droppedItems).toEqual({ "minecraft:bone": 1 });
  expect([idAt(world, at(-1, 0, 5)), idAt(world, at(5, 8, 5))]).toEqual([id("viercite_layer"), "minecraft:dirt"]);
  const zones = world.wait(4).run("zone_list");
  for (const kept of ["-3 64 20", "63 65 19"]) expect(zones).toContain(kept);
  for (const gone of ["20 65 33", "0 71 12"]) expect(zones).not.toContain(gone);
  expect(
    world
      .move(spot("walls", [-3, 6]))
      .wait(3)
      .see().dose,
  ).toBeGreaterThan(50);
});

test("reset puts out a burning fuse, and lays no Ricenite under anyone", async () => {
  const world = (await withRange()).move(spot("gallery", [0, -28]));
  world.set(spot("ricenite", [0, 9]), id("cooled_layer")).join("B", { at: spot("ricenite", [0, 9]) });
  world
    .do({ use: { who: "A", at: spot("gallery", [0, -27]) } })
    .wait(1)
    .run("range reset");
  world.wait(12);
  expect([world.see().alive, world.see("B").alive]).toEqual([true, true]);
  expect(world.see("B").position).toEqual([1.5, 65, 28.5]);
});

test("a reset from afar says that it waits for the chunks, and then loads them", async () => {
  const world = await withRange();
  const fresh = contents(world);
  world
    .set(at(70, 1, 16), "minecraft:dirt")
    .do({ leave: { who: "A" } })
    .wait(6);
  expect(world.run("range reset")).toContain("не загружена");
  expect(contents(world.wait(3))).toEqual(fresh);
});

test("a range costs nothing while players are far from it", async () => {
  const callsOf = (world) => {
    world.move([500, 64, 0]).wait(6).game.resetCost();
    return world.wait(10).game.cost().calls;
  };
  expect(callsOf(await withRange())).toBe(callsOf((await openWorld()).join()));
});
