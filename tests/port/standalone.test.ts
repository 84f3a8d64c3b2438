import path from "node:path";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { designFiles } from "../../tools/port/design.ts";
import { manualFiles } from "../../tools/port/manual.ts";
import { packContentsPage, unaccountedFiles } from "../../tools/port/pack-contents.ts";
import { writeBundle } from "../../tools/port/write-bundle.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { presetOf } from "../design/presets.ts";
import { scratchFolder } from "../support/files.ts";
import { anchorsIn } from "../support/markdown.ts";
import { ASSETS, balance, bundle, filesIn, json, packs, text } from "./bundle.ts";

const NAMES = [...bundle.keys(), "energatives-port.json"];
const PAGES = NAMES.filter((name) => name.endsWith(".md") && !name.includes("node_modules"));
const captures = (page, pattern) => [...text(page).matchAll(pattern)].map(([, capture]) => capture);

it.each(PAGES)("%s links only to files and headings of the bundle", (page) => {
  const isBroken = (link) => {
    const [file, anchor] = link.split("#");
    const target = file ? path.posix.join(path.posix.dirname(page), file) : page;
    return !bundle.has(target) || (anchor !== undefined && !anchorsIn(text(target)).includes(anchor));
  };
  expect(captures(page, /(?:\]\(|src=")([^)"]+)/g).filter(isBroken)).toEqual([]);
});

it("names only paths that are in the bundle", () => {
  const isPath = (code) => /^[\w-]+\/\S*$|^[\w-]+\.(ts|jsonc?|md|png|nbt|mcstructure)$/.test(code);
  const ROOTS = ["", `${ASSETS}/`, `${ASSETS}/loot_tables/`, "scripts/rules/"];
  const isThere = (name) => {
    const pattern = name.replace(/\/$/, "").replaceAll(".", "\\.").replaceAll("*", "[^/]+");
    const found = new RegExp(`^(${ROOTS.join("|")})${pattern}($|/|\\.json$)`);
    return NAMES.some((each) => found.test(each));
  };
  const named = new Set(PAGES.flatMap((page) => captures(page, /`([^`\n]+)`/g)).filter(isPath));
  expect(named.size).toBeGreaterThan(80);
  expect([...named].filter((name) => !isThere(name))).toEqual([]);
});

it("leads from its README to every page", () => {
  const linked = ["README.md", "design.md"].flatMap((page) => captures(page, /\]\(([^)#]+)/g));
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});

it("has rules that run with nothing but the bundle", async () => {
  const out = scratchFolder();
  writeBundle(new Map(filesIn("scripts").map((name) => [name, bundle.get(name)])), out);
  const imports = filesIn("scripts/rules").map((name) => `import "./${name}";`);
  const contents = `${imports.join("")} export { craterRadius } from "./scripts/rules/blast.ts";`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: out },
    bundle: true,
    format: "cjs",
    write: false,
  });
  const module = {};
  new Function("module", outputFiles[0].text)(module);
  expect(module.exports.craterRadius(1, balance.bes)).toBe(24);

  // A bundler does not follow the imports of types.
  for (const name of filesIn("scripts/rules"))
    for (const source of captures(name, /from "(\.[^"]+)"/g))
      expect(bundle.has(path.posix.join(name, "..", source)), `${source} in ${name}`).toBe(true);
});

it("carries over or lists every file of the built packs", () => {
  // A new kind of file needs a row in tools/port/pack-contents.ts.
  expect(unaccountedFiles(packs, bundle)).toEqual([]);
});

it("names a pack's file that is of no known kind, or that did not arrive", () => {
  const resource = new Map(packs.resource).set("animations/spin.json", new Uint8Array());
  const partial = new Map(bundle);
  partial.delete(`${ASSETS}/textures/gui/gauges/safe_3.png`);
  expect(unaccountedFiles({ ...packs, resource }, partial)).toEqual([
    "resource_pack/textures/ui/energatives/gauges/safe_3.png",
    "resource_pack/animations/spin.json",
  ]);
  const [, page] = packContentsPage({ ...packs, resource }, bundle, new Map());
  expect(Buffer.from(page).toString()).toContain("`resource_pack/animations/spin.json` is not here");
});

it("has the design and the phases as the preset makes them", () => {
  const design = loadDesign({ preset: presetOf({ effects: { mild: { hunger: 2 } } }), set: ["dose.phases.mild=50"] });
  const files = new Map([...designFiles(design), ...manualFiles(design)]);
  const read = (name) => Buffer.from(files.get(name)).toString();
  expect(JSON.parse(read("data/design/effects.json")).mild).toEqual({ hunger: 2 });
  expect(JSON.parse(read("data/phases.json"))[1]).toEqual({ phase: "mild", from: 50, to: 300, effects: { hunger: 2 } });
  expect(read("design.md")).toMatch(/`mild` +\| 50 +\| 300 +\| `hunger` 2/);
  expect(read("docs/design-tables.md")).toMatch(/`mild` +\| Hunger II/);
  expect(filesIn("data/design")).toHaveLength(8);
});

it("has the milestones, with their text and the port's names for their items", () => {
  const milestones = json("data/milestones.json");
  const lang = text(`${ASSETS}/lang/ru_ru.lang`);
  for (const { id } of milestones) expect(lang).toContain(`energatives.milestone.${id}.advice=`);
  expect(milestones.find(({ id }) => id === "helium").items).toEqual([{ item: "hbm:gas_full", data: 124 }]);
  expect(milestones.find(({ id }) => id === "power").machine).toBe("energatives:generator");
});
