import { describe, expect, test } from "vitest";
import { FEED_CUT } from "../../../scripts/content/reactor/shape.ts";
import { BES } from "../../support/blast.ts";
import { openWorkshop, placeMachine } from "../../support/machines.ts";
import { id } from "../../support/world.ts";
import { formOf, holding, lastLine, layer, SAFE, use } from "./equipment-stage.ts";
import { withReactor } from "./reactor-stage.ts";
import { records } from "./site-stage.ts";

const become = (world, mode) => world.do({ mode: { who: "A", mode } });
const NEAR = [2, 64, 0];
const DUST = id("energite_dust");

describe.each(["adventure", "spectator"])("in %s mode", (mode) => {
  test("the vacuum lifts nothing", async () => {
    const world = layer(await holding("vacuum"), NEAR, "energite");
    expect(use(become(world, mode)).view().blocks[id("energite_layer")]).toBe(1);
    if (mode === "adventure") expect(lastLine(world)).toContain("adventure mode");
    expect(use(become(world, "survival")).see().inventory[DUST]).toBe(1);
  });

  test("the sprayer shortens no zone", async () => {
    const world = (await holding("sprayer")).set(NEAR, id("zone_marker")).wait(2);
    const before = records(world, "zones");
    expect(records(use(become(world, mode)).wait(1), "zones")).toEqual(before);
    expect(records(use(become(world, "survival")), "zones")).not.toEqual(before);
  });

  test("a detonator lights no fuse", async () => {
    const world = use((await holding("detonator")).set(NEAR, BES).wait(0.2), NEAR).wait(2);
    expect(records(use(become(world, mode)), "fuses")).toEqual([]);
    expect(records(use(become(world, "survival")), "fuses")).toHaveLength(1);
  });
});

test("dust thrown in adventure mode stays an item", async () => {
  const world = become(await holding("energite_dust"), "adventure").do({ drop: { who: "A", item: DUST } });
  expect(world.wait(3).view().droppedItems).toEqual({ [DUST]: 1 });
});

describe("a spectator", () => {
  test("loses a machine's screen, whose last press does nothing, and cannot open another", async () => {
    const world = await openWorkshop();
    const machine = placeMachine(world, "foundry").load({ [id("viercite_dust")]: 3 });
    world.wait(5);
    expect(machine.open().screen()).toContain("Viercite");
    become(world, "spectator");
    if (machine.screen()) machine.press("Take the input back");
    world.wait(0.5);
    expect([machine.screen(), world.see().inventory]).toEqual([undefined, {}]);
    expect(machine.open().screen()).toBeUndefined();
  });

  test("loses an item's menu, and cannot open another", async () => {
    const world = use(await holding("transport_safe"));
    expect(formOf(world)).toBeDefined();
    expect(formOf(become(world, "spectator").wait(0.2))).toBeUndefined();
    expect([formOf(use(world)), world.see().inventory]).toEqual([undefined, { [SAFE]: 1 }]);
  });

  test("cannot open a duct's menu", async () => {
    const world = (await openWorkshop()).set(NEAR, id("duct")).give("minecraft:stick").wait(1);
    const click = () => world.do({ use: { who: "A", at: NEAR } }).wait(0.5);
    become(world, "spectator");
    expect(formOf(click())).toBeUndefined();
    become(world, "adventure");
    expect(formOf(click())).toBeDefined();
  });

  test("cannot work a reactor's switch", async () => {
    const { world, reactor } = await withReactor();
    const isCut = () => world.game.blockAt(reactor.cells("F")[0]).states[FEED_CUT];
    become(world.wait(2), "spectator");
    reactor.click("F");
    expect(isCut()).toBe(false);
    become(world, "adventure");
    reactor.click("F");
    expect(isCut()).toBe(true);
  });
});
