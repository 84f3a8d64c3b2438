import { describe, expect, test } from "vitest";
import { FACING } from "../../../scripts/content/machines/rows.ts";
import { REACTOR_SHAPE } from "../../../scripts/content/reactor/shape.ts";
import { partsOf } from "../../../scripts/rules/multiblock.ts";
import { machineRecords, shifted } from "../../support/machines.ts";
import { bothWays, id, openWorld } from "../../support/world.ts";
import { AL, gaugesShown, METAL, VR, WASTE, withReactor } from "./reactor-stage.ts";

const AIR = "minecraft:air";
const FAST = ["reactor.fuel_seconds=1"];

describe("normal running", () => {
  test("a unit of Viercite and of metal gives 150k HE and an Allenite ingot in 30 s, and harms nobody", async () => {
    const { world, reactor } = await withReactor();
    reactor.fuel(1);
    expect(reactor.until(() => reactor.made()[AL], 40)).toBeGreaterThanOrEqual(30);
    expect([reactor.made(), reactor.record().inputs, reactor.charge()]).toEqual([{ [AL]: 1 }, {}, 150_000]);
    expect(world.see().dose).toBe(0);
    expect(reactor.screen()).toContain("No fuel");
  });

  test("Viercite alone does not burn", async () => {
    const { world, reactor } = await withReactor();
    reactor.load({ [VR]: 2 });
    world.wait(5);
    expect([reactor.record().inputs, reactor.charge()]).toEqual([{ [VR]: 2 }, 0]);
  });

  test("of 8 units, 7 become Allenite and one is waste, which the bin settles into Teltnite", async () => {
    const { world, reactor } = await withReactor({ set: FAST });
    reactor.fuel(8);
    world.wait(76);
    expect([reactor.made(), reactor.settled()]).toEqual([{ [AL]: 7 }, { [id("teltnite_ingot")]: 1 }]);
  });

  test("without a bin, waste leaves with the Allenite", async () => {
    const { world, reactor } = await withReactor({ set: FAST });
    world.set(shifted(reactor.at, -2, 0, -2), AIR);
    reactor.fuel(16);
    world.wait(22);
    expect(reactor.made()).toEqual({ [AL]: 14, [WASTE]: 2 });
  });

  test.each([
    ["coolant_loop", 1020],
    ["water_loop", 1838],
  ])("on a %s it settles at %s °C with every gauge green", async (loop, degrees) => {
    const { world, reactor } = await withReactor();
    reactor.fit("L", id(loop)).fuel(16);
    world.wait(330);
    const screen = reactor.screen();
    expect(screen).toContain(`Temperature: ${degrees} °C - ok`);
    expect(screen.match(/ - ok/g)).toHaveLength(5);
    expect(gaugesShown(world)).toEqual(Array(5).fill("safe"));
    expect(screen).toContain("the surplus is lost");
  });

  test.each([0, 1])("with %s of its 2 turbines it gives that share of the HE", async (turbines) => {
    const { world, reactor } = await withReactor({ set: FAST });
    for (const cell of reactor.cells("T").slice(turbines)) world.set(cell, id("reactor_casing"));
    reactor.fuel(2);
    world.wait(8);
    expect([reactor.made(), reactor.charge()]).toEqual([{ [AL]: 2 }, 5000 * turbines]);
  });

  test("half feed burns half as fast for the same HE", async () => {
    const { world, reactor } = await withReactor({ set: ["reactor.fuel_seconds=5"] });
    reactor.press("Feed: less").press("Feed: less").fuel(1);
    expect(reactor.until(() => reactor.made()[AL], 20)).toBeGreaterThanOrEqual(10);
    world.wait(1);
    expect(reactor.charge()).toBe(25_000);
  });

  test("a full output stalls it and loses nothing", async () => {
    const { world, reactor } = await withReactor({ set: [...FAST, "reactor.waste_every=1000"] });
    world.set(reactor.outlet, AIR).set(reactor.disperser, AIR);
    reactor.fuel(70);
    world.wait(75);
    expect(reactor.screen()).toContain("The output is full");
    expect(reactor.record()).toMatchObject({ inputs: { [VR]: 6, [METAL]: 6 }, outputs: { [AL]: 64 } });
    world.set(reactor.outlet, "minecraft:chest").wait(14);
    expect(reactor.made()).toEqual({ [AL]: 70 });
  });

  test("without one of its pipes it leaks class 3 while it runs, and no longer", async () => {
    const { world, reactor } = await withReactor();
    world.set(reactor.cells("P")[0], id("reactor_casing"));
    world.move(shifted(reactor.at, 0, -1, 2)).wait(5);
    expect(world.see().dose).toBe(0);
    reactor.fuel(4);
    world.wait(4);
    expect([reactor.charge(), reactor.screen()]).toEqual([0, expect.stringMatching(/interlock.*pipes are missing/s)]);
    reactor.force();
    world.wait(10).do({ restart: true }).wait(20);
    expect(world.see().dose).toBe(800);
    expect(reactor.screen()).toContain("it leaks while it runs");
    reactor.press("Cut or restore the feed");
    world.wait(25);
    expect(world.see().dose).toBeLessThan(800);
    expect(Object.keys(world.view().properties).filter((key) => key.startsWith("zones/"))).toEqual([]);
  });

  test("ingots that no chest takes go to a disperser that touches it", async () => {
    const { world, reactor } = await withReactor({ set: FAST });
    world.set(reactor.outlet, AIR);
    reactor.fuel(3);
    world.wait(8);
    expect([reactor.recordAt(reactor.disperser).inputs, reactor.record().outputs]).toEqual([{ [AL]: 2 }, { [AL]: 1 }]);
  });

  test("the disperser works only while the reactor that it touches runs", async () => {
    const { world, reactor } = await withReactor();
    const apart = shifted(reactor.at, -3, 0, 0);
    world.set(shifted(reactor.at, -2, 0, 0), id("creative_battery")).set(apart, id("laser_disperser"));
    for (const at of [shifted(reactor.disperser, 0, 1, 0), shifted(apart, 0, 1, 0)])
      world.set(at, "minecraft:barrel").do({ put: { at, item: AL } });
    world.wait(35);
    expect(reactor.recordAt(reactor.disperser)).toMatchObject({ inputs: { [AL]: 1 }, hot: [] });
    reactor.fuel(2);
    world.wait(35);
    expect([reactor.disperser, apart].map((at) => reactor.recordAt(at).hot.length)).toEqual([1, 0]);
    world.move(shifted(apart, 0, -1, 2)).do({ use: { who: "A", at: apart } });
    expect(world.wait(0.2).see().form.join()).toContain("only while it touches a running RES");
  });
});

describe("the structure", () => {
  test.each(["I", "O", "S", "V", "F", "C"])("without its %s it burns nothing, and says so", async (letter) => {
    const { world, reactor } = await withReactor();
    const [cell] = reactor.cells(letter);
    world.set(cell, AIR);
    reactor.fuel(1);
    world.wait(5);
    expect(reactor.charge()).toBe(0);
    expect(reactor.screen()).toMatch(/Blocks missing: 1[^]*1 × /);
  });

  test.each(["north", "east", "west"])("it runs facing %s, and its switch finds it", async (facing) => {
    const world = (await openWorld()).join();
    const parts = partsOf(REACTOR_SHAPE, { x: 8, y: 65, z: 8 }, facing);
    for (const { letter, cell, blocks } of parts)
      world.set(Object.values(cell), blocks[0], letter === "@" ? { [FACING]: facing } : undefined);
    world.set([8, 66, 8], "minecraft:chest");
    world.do(...[VR, METAL].map((item) => ({ put: { at: [8, 66, 8], item } }))).wait(5);
    world.do({ use: { who: "A", at: Object.values(parts.find(({ letter }) => letter === "F").cell) } }).wait(0.1);
    expect(machineRecords(world)).toMatchObject([{ energy: 10_000, gauges: { isCut: 1 } }]);
  });

  test("it pauses while a part is unloaded, through a restart, and loses nothing", async () => {
    const { world, reactor } = await withReactor({ at: [8, 65, 16] });
    reactor.fuel(1);
    world.wait(10).move([8, 64, 88]).wait(2);
    const paused = reactor.record();
    world.wait(10).do({ restart: true }).wait(10);
    expect(reactor.record()).toEqual(paused);
    world.move(reactor.stand).wait(30);
    expect([reactor.made(), reactor.charge()]).toEqual([{ [AL]: 1 }, 150_000]);
  });

  test("a controller that is broken drops its fuel, and a new one starts cold and empty", async () => {
    const { world, reactor } = await withReactor();
    reactor.fuel(3);
    world.wait(10);
    reactor.click("F");
    world.set(reactor.at, AIR).wait(2);
    expect(world.view().droppedItems).toEqual({ [VR]: 3, [METAL]: 2 });
    reactor.rebuild().wait(2);
    expect(reactor.screen()).toContain("Temperature: 20 °C");
    expect(reactor.record().inputs).toEqual({});
    expect(world.game.blockAt(reactor.cells("F")[0]).states).toMatchObject({ [id("cut")]: false });
  });
});

describe("cutting the feed", () => {
  test.each(bothWays("useOnAlsoRaisesUse"))("takes anyone one click, and outlasts a restart (%o)", async (switches) => {
    const { world, reactor } = await withReactor({ switches });
    world.join("B", { at: reactor.stand, mode: "adventure" });
    reactor.fuel(2);
    world.wait(5);
    // The second click is another player's, at the same moment.
    reactor.click("F", "B").click("F", "A");
    const charge = reactor.charge();
    world.do({ restart: true }).wait(5);
    expect([reactor.charge(), world.game.blockAt(reactor.cells("F")[0]).states]).toMatchObject([
      charge,
      { [id("cut")]: true },
    ]);
    reactor.click("F", "B");
    world.wait(2);
    expect(reactor.charge()).toBeGreaterThanOrEqual(charge + 10_000);
  });

  test("a switch that is not on a reactor says so", async () => {
    const world = (await openWorld({ language: "en_US" })).join().set([2, 64, 0], id("reactor_vent"));
    world.do({ use: { who: "A", at: [2, 64, 0] } }).wait(0.1);
    expect(world.see().chat.join()).toContain("not in its place on a RES");
  });
});

test("an idle reactor costs at most 5 engine calls a second, and a running one at most 40", async () => {
  const { world, reactor } = await withReactor();
  const callsPerSecond = () => {
    world.wait(10).game.resetCost();
    return world.wait(60).game.cost().calls / 60;
  };
  world.set(reactor.at, AIR);
  const without = callsPerSecond();
  reactor.rebuild();
  const idle = callsPerSecond() - without;
  reactor.fuel(4);
  const running = callsPerSecond() - without;
  expect(idle).toBeLessThanOrEqual(5);
  expect(running).toBeLessThanOrEqual(40);
});
