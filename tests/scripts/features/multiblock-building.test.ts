import { expect, test } from "vitest";
import { FACING } from "../../../scripts/content/machines/rows.ts";
import { BLOCKS } from "../../../tools/shared/design/default-pieces.ts";
import { screenText } from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";
import { spot, withRange } from "./range-stage.ts";
import { withReactor } from "./reactor-stage.ts";

const AIR = "minecraft:air";
const AT = [8, 65, 8];
const BUILD = "Build from the inventory";

const open = (world, at = AT) => screenText(world.do({ use: { who: "A", at } }).wait(0.1));
const close = (world) => world.do({ form: { who: "A", close: true } });
const press = (world, button) => screenText(world.do({ form: { who: "A", press: button } }).wait(0.1));
const ghosts = (world) =>
  Object.entries(world.view().particles).reduce((sum, [name, count]) => sum + (name.includes("ghost") ? count : 0), 0);

/** As the creative inventory finds a block by its name. */
const blockNamed = (name) => BLOCKS.find(({ title }) => title[1] === name).id;

test.each([
  ["thermo_press", [8, 64, 11], 28],
  ["reactor", [8, 64, 11], 27],
  ["reactor", [11, 64, 8], 27],
  ["thermo_press", [8, 64, 5], 28],
  ["reactor", [5, 64, 8], 27],
])("a player who knows only the screen builds the %s from %j in two openings", async (controller, stand, blocks) => {
  const world = (await openWorld({ language: "en_US" })).join("A", { at: stand });
  const facing = { "8,11": "south", "11,8": "east", "8,5": "north", "5,8": "west" }[`${stand[0]},${stand[2]}`];
  world.set(AT, id(controller), { [FACING]: facing });
  const first = open(world);
  expect(first).toContain(`Blocks missing: ${blocks}`);
  expect(first).not.toMatch(/Ready|Vent the pressure/);
  expect(ghosts(world)).toBe(blocks);
  close(world).wait(7);
  expect(ghosts(world)).toBe(3 * blocks);

  for (const [, count, name] of first.matchAll(/^(\d+) × ([^(:]+?)(?: \(.*)?: you have 0/gm))
    world.give(blockNamed(name), Number(count));
  open(world);
  const second = press(world, BUILD);
  expect(second).toContain("Every block is in place");
  expect(second).not.toMatch(/Unfinished|Build from/);
  expect([world.see().inventory, world.view().droppedItems]).toEqual([{}, {}]);
  if (controller !== "reactor") return;

  world.set([8, 66, 8], "minecraft:chest");
  for (const item of ["viercite_dust", "metal_dust"]) world.do({ put: { at: [8, 66, 8], item: id(item), count: 8 } });
  const seconds = facing === "south" ? 150 : 5;
  expect(screenText(world.wait(seconds))).toMatch(/Working([^]*? - ok){5}[^]*Cooling: 100 %. Turbines: 100 %/);
  expect(world.see().dose).toBe(0);
});

test("it builds round blocks and bodies, takes only what it sets, and says why the rest is left", async () => {
  const { world, reactor } = await withReactor();
  const [[stencil], [casing], loops] = [reactor.cells("S"), reactor.cells("C"), reactor.cells("L")];
  reactor.fit("L", AIR).fit("T", AIR);
  world.set(stencil, "minecraft:dirt").set(casing, AIR);
  world.join("B", { at: loops[0] });
  world.give(id("reactor_stencil")).give(id("coolant_loop"), 1).give(id("water_loop"), 5);
  expect(reactor.screen()).toContain(`outlined in red: ${stencil.join(" ")}`);
  expect(reactor.press(BUILD).screen()).toMatch(/placed: 3.*inventory: 3.*other blocks: 1.*standing in the way/);
  expect([stencil, casing, ...loops].map((cell) => world.game.blockAt(cell).id)).toEqual([
    "minecraft:dirt",
    AIR,
    AIR,
    id("coolant_loop"),
    id("water_loop"),
    id("water_loop"),
  ]);
  const left = { [id("reactor_stencil")]: 1, [id("water_loop")]: 3 };
  expect(reactor.press(BUILD).screen()).toContain("Blocks placed: 0");
  expect(world.see().inventory).toEqual(left);

  world.move([20, 64, 20], undefined, "B").do({ mode: { who: "A", mode: "adventure" } });
  expect(reactor.press(BUILD).screen()).toContain("adventure mode");
  expect([world.game.blockAt(loops[0]).id, world.see().inventory]).toEqual([AIR, left]);
});

test("a controller on the ground, or at the top of the world, says where it must go", async () => {
  const world = (await openWorld({ language: "en_US" })).join("A", { at: [8, 64, 11], mode: "creative" });
  world.set([8, 64, 8], id("thermo_press"), { [FACING]: "south" });
  expect(open(world, [8, 64, 8])).toContain("one block above the ground");
  close(world)
    .set([8, 319, 8], id("thermo_press"), { [FACING]: "south" })
    .set([8, 317, 11], "minecraft:stone");
  open(world.move([8, 318, 11]), [8, 319, 8]);
  expect(press(world, BUILD)).toContain("does not fit");
});

test("a tester who is no operator cannot build in the range", async () => {
  const world = await withRange({ language: "en_US" });
  const [controller, frame] = [spot("press", [-1, 3], 2), spot("press", [-1, 4], 2)];
  expect(world.game.blockAt(frame).id).toBe(id("press_frame"));
  world
    .move(spot("press", [-1, 1]))
    .set(frame, AIR)
    .give(id("press_frame"));
  open(world, controller);
  expect(press(world, BUILD)).toMatch(/Only operators/);
  expect([world.game.blockAt(frame).id, world.see().inventory[id("press_frame")]]).toEqual([AIR, 1]);
});
