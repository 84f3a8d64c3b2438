import { expect, it } from "vitest";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { recipeFiles } from "../../tools/port/recipes.ts";
import { isReplaced } from "../../tools/port/stand-ins.ts";
import { PROCESSES, RECIPES } from "../support/design.ts";
import { ASSETS, filesIn, json, text } from "./bundle.ts";

const recipe = (name) => json(`${ASSETS}/recipes/${name}.json`);

it("keeps every recipe and process, except recipes for what HBM makes", () => {
  const written = filesIn(`${ASSETS}/recipes`).length + json("data/smelting.json").length;
  expect(written).toBe(RECIPES.filter(({ result }) => !isReplaced(result)).length);
  const processes = Object.values(json("data/machines.json")).flatMap((machine) => machine.processes);
  expect(processes).toHaveLength(Object.values(PROCESSES).flat().length);
});

it("writes crafting with 1.12.2's names and data values", () => {
  expect(recipe("hazard_sign_from_iron_ingot")).toEqual({
    type: "minecraft:crafting_shapeless",
    ingredients: [
      { item: "minecraft:iron_ingot", data: 0 },
      { item: "minecraft:dye", data: 1 },
    ],
    result: { item: "energatives:hazard_sign", data: 0, count: 4 },
  });
  expect(recipe("dosimeter_from_ingot_copper").key.C).toEqual({ item: "hbm:ingot_copper", data: 0 });
  expect(recipe("tungsten_mould_from_ingot_tungsten").key.O.item).toBe("hbm:ingot_tungsten");
});

it("has no two recipes that the stand-ins have made alike", () => {
  const grids = filesIn(`${ASSETS}/recipes`).map((file) => {
    const { pattern, key, ingredients } = json(file);
    const named = (item) => JSON.stringify(item ?? null);
    return String(ingredients?.map(named).sort() ?? pattern.map((row) => `${[...row].map((at) => named(key[at]))}/`));
  });
  expect(new Set(grids).size).toBe(grids.length);
});

it("names none of our items that the port is not told to register", () => {
  const { items, blocks } = json("data/registry.json");
  const folders = ["recipes", "loot_tables", "advancements"].flatMap((folder) => filesIn(`${ASSETS}/${folder}`));
  const all = [...folders, "data/machines.json", "data/smelting.json"].map(text).join("");
  const named = [...all.matchAll(/"(?:item|name)": "(energatives:\w+)"/g)].map(([, id]) => id);
  expect(named.length).toBeGreaterThan(300);
  expect(named.filter((id) => !items[id] && !blocks[id])).toEqual([]);
});

it("gives a process the time and energy of the chosen preset", () => {
  const file = new Map(recipeFiles(loadDesign({ preset: "quick" }))).get("data/machines.json");
  expect(JSON.parse(new TextDecoder().decode(file))["energatives:accelerator"].processes[0]).toMatchObject({
    takes: [{ item: "energatives:teltnite_dust" }, { item: "hbm:gas_full", data: 124, count: 1 }],
    ticks: 20,
    energy: 400,
    hbm_energy: 8000,
    hbm_energy_per_tick: 400,
  });
});

it("flags what HBM lacks", () => {
  const [, missing] = text("recipes.md").split("## ");
  for (const name of ["argon", "iridium", "nickel", "zinc", "silver", "hbm:cyber_zombie"])
    expect(missing).toMatch(new RegExp(`^\\| \`(energatives:)?${name}`, "m"));
});

it("names each loot pool and entry, as Forge demands, and keeps an item's data value", () => {
  const [pool] = json(`${ASSETS}/loot_tables/chests/mine_supplies.json`).pools;
  expect(pool).toMatchObject({
    name: "mine_supplies_helium_canister",
    entries: [{ entryName: "entry0", name: "hbm:gas_full" }],
  });
  expect(pool.entries[0].functions).toContainEqual({ function: "set_data", data: 124 });
});
