import { expect, test } from "vitest";
import manifest from "../../package.json";
import { MATERIALS } from "../../scripts/content/elements.ts";
import { inputsOf } from "../../scripts/content/recipe.ts";
import { RECIPES } from "../support/design.ts";
import { builtPacks, id } from "../support/world.ts";

const { behavior, resource } = await builtPacks();
const text = (pack, file) => new TextDecoder().decode(pack.get(file));
const json = (pack, file) => JSON.parse(text(pack, file));
const light = (name) =>
  json(behavior, `blocks/energatives/${name}.json`)["minecraft:block"].components["minecraft:light_emission"];
const ELEMENTS = ["teltnite", "energite", "aigerite", "viercite", "allenite"];

test("the UUIDs that worlds file their data under never change", () => {
  const { header, modules } = json(behavior, "manifest.json");
  expect(header.uuid).toBe("ce4b7279-a82c-49d6-8fe3-5865248f63be");
  expect(modules.find(({ type }) => type === "script").uuid).toBe("1479f7d3-d72d-4f76-a0c7-6ca5d8b56104");
  expect(json(resource, "manifest.json").header.uuid).toBe("85bcc520-c1b0-4598-b9ca-3213930e20fa");
});

test("the manifests carry the package's version and the API versions that the script is typed against", () => {
  const versions = [behavior, resource]
    .map((pack) => json(pack, "manifest.json"))
    .flatMap(({ header, modules, dependencies }) => [header, ...modules, dependencies[0]])
    .map(({ version }) => version.join("."));
  expect(versions).toEqual(Array(7).fill(manifest.version.split("-")[0]));
  const modules = json(behavior, "manifest.json").dependencies.filter((dependency) => dependency.module_name);
  expect(modules).toHaveLength(2);
  for (const { module_name, version } of modules) expect(version).toBe(manifest.dependencies[module_name]);
});

test("every element, in every form, is in a creative group", () => {
  const { categories } = json(behavior, "item_catalog/crafting_item_catalog.json")["minecraft:crafting_items_catalog"];
  const forms = ELEMENTS.flatMap((name) => ["dust", "ingot", "block"].map((form) => `${name}_${form}`));
  const others = ["ricenite_dust", "cooled_mixture", "t_iridium_ingot", "t_iridium_block", "dosimeter", "hazard_sign"];
  const listed = categories.flatMap(({ groups }) => groups.flatMap(({ items }) => items));
  expect(listed).toEqual(expect.arrayContaining([...forms, ...others].map(id)));
});

test("tooltips give the class and the cap that the pack was built with", async () => {
  expect(text(resource, "texts/ru_RU.lang")).toMatch(/^item.energatives:viercite_ingot.name=.*класс 3, потолок 800/m);
  expect(text(resource, "texts/en_US.lang")).toMatch(/^item.energatives:ricenite_dust.name=.*class 5, no cap/m);
  const tuned = await builtPacks({ set: ["dose.viercite.cap=777"] });
  expect(text(tuned.resource, "texts/en_US.lang")).toMatch(/^tile.energatives:viercite_block.name=.*class 3, cap 777/m);
});

test("active matter gives light, and Teltnite and cooled mixture never do", () => {
  for (const name of ["hazard_sign", "ricenite_layer", "energite_block", "allenite_block"])
    expect(light(name)).toBeGreaterThan(0);
  for (const name of ["teltnite_block", "teltnite_layer", "cooled_layer"]) expect(light(name)).toBe(0);
});

test("the active layers shimmer", () => {
  const animated = json(resource, "textures/flipbook_textures.json").map((flipbook) => flipbook.atlas_tile);
  for (const name of [...ELEMENTS.slice(1), "ricenite"]) expect(animated).toContain(`energatives_${name}_layer`);
});

test.each(MATERIALS.filter(({ block }) => block))("no recipe makes or loses $block.id", ({ dust, ingot, block }) => {
  const units = (item) => (item === block.id ? 9 : item === dust?.id || item === ingot.id ? 1 : 0);
  // Recipes that involve parts and gear are weighed in economy-mass.test.ts.
  const relevant = RECIPES.filter((recipe) => units(recipe.result) > 0 && inputsOf(recipe).some(units));
  expect(relevant.length).toBeGreaterThanOrEqual(2);
  for (const recipe of relevant) {
    expect(inputsOf(recipe).reduce((sum, item) => sum + (item ? units(item) : 0), 0)).toBe(
      units(recipe.result) * recipe.count,
    );
  }
});
