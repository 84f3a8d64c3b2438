import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { gridOf, inputsOf } from "../../scripts/content/recipe.ts";
import { buildPictures } from "../../tools/build/pictures.ts";
import { PROJECT_ROOT } from "../../tools/shared/io/project.ts";
import { readPacks } from "../../tools/shared/packs.ts";
import { DESIGN, PROCESSES, RECIPES } from "../support/design.ts";

const { resource } = readPacks(PROJECT_ROOT);
const built = buildPictures(resource, DESIGN);

test("everything in a recipe has a square icon", () => {
  const files = new Map([...resource, ...built.files]);
  const processes = Object.values(PROCESSES).flat();
  const inMachines = processes.flatMap(({ takes, gives }) => Object.keys({ ...takes, ...gives }));
  for (const id of new Set([...inMachines, ...RECIPES.flatMap((recipe) => [recipe.result, ...inputsOf(recipe)])])) {
    const { width, height } = PNG.sync.read(Buffer.from(files.get(`${built.paths.icons[id]}.png`)));
    expect(height, id).toBe(width);
  }
});

test("a recipe is still drawn when its items have no art", () => {
  const bare = buildPictures(new Map(), DESIGN);
  const path = `${built.paths.recipes["mill/foil"]}.png`;
  expect(bare.paths.crafting).toHaveLength(RECIPES.length);
  expect(bare.paths.recipes).toEqual(built.paths.recipes);
  expect(Buffer.compare(new Map(bare.files).get(path), new Map(built.files).get(path))).not.toBe(0);
});

test("a pattern that is smaller than the table keeps its shape in the grid", () => {
  expect(gridOf({ type: "shaped", pattern: ["A ", "AB"], key: { A: "a", B: "b" } })).toEqual([
    ["a", undefined, undefined],
    ["a", "b", undefined],
    [undefined, undefined, undefined],
  ]);
});

test("a machine shows a picture of its model, and not the model's sheet", () => {
  const own = { id: "energatives:crusher", title: ["Дробилка", "Crusher"] };
  const { icons } = buildPictures(resource, { ...DESIGN, machines: { ...DESIGN.machines, crusher: own } }).paths;
  expect([icons["energatives:foundry"], icons[own.id]]).toEqual([
    "textures/items/energatives/foundry",
    "textures/items/energatives/generic_machine",
  ]);
});
