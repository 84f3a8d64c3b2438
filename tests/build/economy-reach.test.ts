import { MinecraftItemTypes } from "@minecraft/vanilla-data";
import { describe, expect, test } from "vitest";
import { BLOCKS, ITEMS } from "../../tools/shared/design/default-pieces.ts";
import { collisions } from "../../tools/shared/design/recipes.ts";
import { mostFrom } from "../../tools/shared/economy/finds.ts";
import { allSteps } from "../../tools/shared/economy/index.ts";
import { reach } from "../../tools/shared/economy/reach.ts";
import { isVanilla, POWER, standing } from "../../tools/shared/economy/step.ts";
import { countBlocks } from "../../tools/shared/structures/cells.ts";
import { shipped } from "../structures/shipped.ts";
import { DESIGN, RECIPES } from "../support/design.ts";
import { id } from "../support/world.ts";

/** The test range is no site: only a command builds it. */
const SITES = {
  meteorite: ["meteorite"],
  bunker: ["bunker", "bunker_shaft", "bunker_head"],
  mine: ["mine_zero", "mine_zero_shaft", "mine_zero_head", "n1_rocket"],
};

/** A structure's standing blocks, and whatever its chests can hold. */
function findsIn(name) {
  const structure = shipped(name);
  const tables = [...structure.blockEntities.values()].flatMap(({ LootTable }) => LootTable ?? []);
  return [
    ...Object.keys(countBlocks(structure)).map(standing),
    ...tables.flatMap((table) => Object.keys(mostFrom(table, DESIGN))),
  ];
}

/** Survival neither yields nor meets these. */
const OUT_OF_REACH = {
  [id("guide_book")]: "is handed to each player on joining",
  [id("zone_marker")]: "is a technical block for operators and map makers",
  [id("creative_battery")]: "is endless power, for testing",
};

/** Met in the world but never held: they drop something else, or nothing. */
const NEVER_HELD = /_(layer|film|anchor)$/;

const steps = allSteps(DESIGN);
const finds = Object.fromEntries(Object.entries(SITES).map(([site, files]) => [site, files.flatMap(findsIn)]));
const everywhere = Object.values(finds).flat();
const pieces = [...ITEMS, ...BLOCKS].map((piece) => piece.id);

function unreached(found, usable = steps) {
  const reached = reach(found, usable);
  return pieces.filter((piece) => !reached.has(NEVER_HELD.test(piece) ? standing(piece) : piece));
}

test("every item and block can be reached in survival, but for those listed", () => {
  expect(unreached(everywhere).sort()).toEqual(Object.keys(OUT_OF_REACH).sort());
});

test("a meteorite is the only site that anything made depends on", () => {
  const reached = reach(finds.meteorite, steps);
  const made = steps.filter(({ kind }) => kind !== "world").flatMap(({ gives }) => Object.keys(gives));
  expect(made.length).toBeGreaterThan(RECIPES.length);
  expect(made.filter((item) => !isVanilla(item) && !reached.has(item))).toEqual([]);
});

test("every recipe and process can be run, and names only items that exist", () => {
  const reached = reach(everywhere, steps);
  const vanilla = new Set(Object.values(MinecraftItemTypes));
  const named = steps
    .filter(({ kind }) => kind !== "world")
    .flatMap(({ takes, gives, needs }) => [...Object.keys(takes), ...Object.keys(gives), ...needs]);
  const isSound = (item) => vanilla.has(item) || (reached.has(item) && (item === POWER || pieces.includes(item)));
  expect(named.filter((item) => !isSound(item))).toEqual([]);
});

describe("the proof fails", () => {
  const without = (item) => steps.filter(({ gives }) => !gives[id(item)]);
  const withIngredient = (item, extra) =>
    steps.map((step) =>
      step.kind === "crafting" && step.gives[id(item)] ? { ...step, takes: { ...step.takes, [extra]: 1 } } : step,
    );

  test.each([
    ["a machine", "accelerator", "energite_dust"],
    ["power", "generator", "argon_canister"],
    ["a blueprint", "reactor_blueprint", "allenite_dust"],
    ["a part of the press", "press_ram", "pressed_allenite"],
    ["a part of the reactor", "reactor_core", "allenite_dust"],
    ["the modification table", "modification_table", "mk4_helmet"],
    ["a cryostat to hold the Ricenite", "cryostat", "mk5_helmet"],
    ["the suit before", "mk3_boots", "mk5_helmet"],
    ["Allenite", "allenite_ingot", "ray_gun"],
    ["T-Iridium", "t_iridium_ingot", "ricenite_emitter"],
    ["a tool", "tungsten_mould", "pressed_allenite"],
  ])("without %s", (_what, removed, lost) => {
    expect(unreached(finds.meteorite)).not.toContain(id(lost));
    expect(unreached(finds.meteorite, without(removed))).toContain(id(lost));
  });

  test("when a machine is built from its own product", () => {
    expect(unreached(everywhere, withIngredient("arc_furnace", id("t_iridium_ingot")))).toContain(id("arc_furnace"));
  });

  test("when a recipe needs a creative-only vanilla item", () => {
    expect(unreached(everywhere, withIngredient("dosimeter", "minecraft:bedrock"))).toContain(id("dosimeter"));
  });

  test("without the sites, or without one of them", () => {
    expect(unreached([])).toContain(id("teltnite_dust"));
    expect(unreached([...finds.meteorite, ...finds.mine])).toContain(id("bunker_log"));
  });
});

describe("the crafting grid", () => {
  const make = (result, pattern) => ({
    type: "shaped",
    result,
    pattern: pattern.split("/"),
    key: { A: "a", B: "b", X: "a" },
  });

  test.each([
    ["other letters", make("second", "XB/X ")],
    ["a mirror image", make("second", "BA/ A")],
    ["a margin", make("second", "   / AB/ A ")],
    ["a shapeless recipe of the same items", { type: "shapeless", ingredients: ["b", "a", "a"] }],
  ])("is not fooled by %s", (_what, second) => {
    const first = make("first", "AB/A ");
    expect(collisions([first, second])).toEqual([[first, second]]);
  });

  test("tells a pattern from its upside-down twin", () => {
    expect(collisions([make("first", "AB/A "), make("second", "A /AB")])).toEqual([]);
  });
});
