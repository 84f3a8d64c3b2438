import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { brokenCanon } from "../../scripts/rules/canon.ts";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { SOUNDNESS } from "../../tools/balance/studies/soundness.ts";
import { buildPacks } from "../../tools/build/build-packs.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { DESIGN_FOLDER, loadTables } from "../../tools/shared/design/load-tables.ts";
import { tableProblems } from "../../tools/shared/design/soundness.ts";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { DESIGN } from "../support/design.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";
import { DOUBLING, presetOf } from "./presets.ts";

const title = { ru: "Икс", en: "X" };
const process = (fields) => ({ processes: { x: { machine: "foundry", takes: { coal: 1 }, seconds: 5, ...fields } } });
const recipe = (fields) => ({ recipes: { x: { result: "gel", ...fields } } });
const find = (item, fields) => ({ loot: { x: { table: "chests/mine_archive", items: [item], ...fields } } });
const load = (design) => loadDesign({ preset: presetOf(design) });
/** The build gets no further than the design, so it needs no structures. */
const build = async (preset) => buildPacks(loadDesign({ preset }), preset, {});

/** The design, the text on the line that the message must name, and the cause. */
test.each([
  [{ effects: { severe: { darknes: 1 } } }, "darknes", /unknown effect "darknes". Did you mean "darkness"/],
  [{ effects: { sever: {} } }, "sever", /unknown phase.*"severe"/],
  [{ effects: { mild: { speed: 0 } } }, "speed", /must be a whole number from 1 to 255, not 0/],
  [process({ seconds: undefined, cost: "centrifug" }), "cost", /unknown cost key "centrifug".*"centrifuge"/],
  [process({ seconds: undefined }), '"x"', /its own "seconds" and "energy", or the "cost"/],
  [process({ cost: "gas" }), '"x"', /either its own/],
  [process({ secnds: 5, seconds: undefined }), "secnds", /unknown field "secnds". Did you mean "seconds"/],
  [process({ takes: undefined }), '"x"', /"takes" is missing/],
  [process({ takes: {} }), "takes", /must take something/],
  [process({ takes: { iron_ingott: 1 } }), "ingott", /unknown item.*"iron_ingot"/],
  [process({ takes: { ricenite_dust: 1 } }), "takes", /Ricenite cannot lie/],
  [process({ gives: { gel: 65 } }), "gel", /from 1 to 64, not 65/],
  [process({ machine: "reactor" }), "machine", /runs no processes/],
  [process({ makes_power: true }), "makes_power", /needs a "store"/],
  [process({ variant_of: "helium" }), "variant_of", /unknown process of this machine/],
  [{ processes: { foil: process({}).processes.x } }, "seconds", /is in data\/balance.json/],
  [recipe({ pattern: ["AAAA"], key: { A: "coal" } }), "AAAA", /a row of 1 to 3/],
  [recipe({ pattern: ["AZ"], key: { A: "coal" } }), "pattern", /"Z" is not in "key"/],
  [recipe({ ingredients: Array(10).fill("coal") }), "ingredients", /a list of 1 to 9.*not a list of 10/],
  [recipe({ ingredients: ["red_dye", "iron_ingot"] }), '"x"', /cannot tell it from the recipe "hazard_sign"/],
  [recipe({ ingredients: ["bedrock"] }), '"x"', /cannot reach minecraft:bedrock/],
  [recipe({ result: "teltnite_dust", ingredients: ["coal"] }), '"x"', /creates energative matter/],
  [{ recipes: { arc_furnace: null } }, null, /cannot reach energatives:arc_furnace: no recipe/],
  [
    { recipes: { arc_furnace: { result: "arc_furnace", ingredients: ["t_iridium_block", "coal"] } } },
    "arc_furnace",
    /needs arc_furnace/,
  ],
  [{ items: { x: { title } } }, '"x"', /cannot reach energatives:x/],
  [{ items: { cable: { title } } }, "cable", /has this name/],
  [{ items: { Графит: { title } } }, "Графит", /Latin letters/],
  [{ items: { x: { title: { ru: "а\nб", en: "X" } } } }, '"ru"', /one line/],
  [{ items: { gel: null } }, "gel", /cannot be removed/],
  [{ machines: { press: { title } } }, "press", /has this name/],
  [{ machines: { reactor: { title, store: "buffer" } } }, "reactor", /"holds" must list viercite_dust/],
  [{ machines: { cryostat: { title, holds: { ice: 1 } } } }, "holds", /"holds" must list ricenite_dust/],
  [{ machines: { foundry: { title, holds: { ricenite_dust: 1 } } } }, "holds", /only the cryostat/],
  [{ machines: { modification_table: { title } } }, "modification_table", /needs a "store"/],
  [{ kits: { x: [{ item: "gel", worn: "head" }] } }, "worn", /not worn there/],
  [find({ item: "bread", enchantments: { silk_touch: 1 } }), "silk", /does not fit minecraft:bread/],
  [find({ item: "iron_axe", enchantments: { silk_touch: 2 } }), "silk", /highest level/],
  [find({ item: "iron_axe", enchantments: { silk_touch: 1, fortune: 1 } }), "fortune", /cannot have both/],
  [find({ item: "bread", count: [5, 2] }), "count", /the least and the most/],
  [find({ item: "bread" }, { table: "chests/mine_archiv" }), "table", /Did you mean "chests\/mine_archive"/],
  [find({ item: "teltnite_dust" }, { table: "blocks/teltnite_ore" }), '"x"', /creates energative matter/],
  [{ recipe: {} }, "recipe", /no part "recipe". Did you mean "recipes"/],
  [DOUBLING, "separate", /processes.separate: it creates energative matter. Units taken: 2; units given: 4\.$/],
])("the build refuses %j", async (design, marker, cause) => {
  const preset = presetOf(design);
  const error = await build(preset).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
  const lines = readFileSync(preset, "utf8").split("\n");
  const line = lines.findIndex((text) => text.includes(marker ?? "null")) + 1;
  expect(error.message).toContain(`${preset}:${line}: `);
});

test("a centrifuge that doubles matter fails balance, while the default design in the same process passes", () => {
  const failures = (options) =>
    SOUNDNESS.run(loadStudyInput(options)).checks.flatMap(({ ok, found }) => (ok ? [] : found));
  expect(failures({ preset: presetOf(DOUBLING) })).toContainEqual(
    expect.stringMatching(/mine.json:4: processes.separate: it creates/),
  );
  expect(failures({})).toEqual([]);
});

test("numbers alone never make the build refuse, so every preset of 0.1.0 still builds", () => {
  expect(tableProblems(loadDesign({ set: ["reactor.waste_every=1", "bes.old_units=20"] }))).toEqual([]);
});

test("an item for Creative alone, and a suit that takes more cloth, are no mistakes", () => {
  const { takes, gives } = DESIGN.processes.sewing[0];
  const mk1 = {
    machine: "sewing_machine",
    cost: "suit",
    takes: { ...takes, "energatives:energative_cloth": 12 },
    gives,
  };
  expect(tableProblems(load({ items: { x: { title, creative_only: true } }, processes: { mk1 } }))).toEqual([]);
});

test("an effect that kills breaks the canon, except in the lethal phase", () => {
  const broken = (phase) => brokenCanon(DESIGN.balance, load({ effects: { [phase]: { wither: 1 } } }).effects);
  expect(["coma", "slow", "lethal"].map(broken)).toEqual([["weak_never_kills"], ["weak_never_kills"], []]);
});

function editedFolder(part, edit) {
  const folder = scratchFolder();
  cpSync(DESIGN_FOLDER, folder, { recursive: true });
  const file = path.join(folder, `${part}.jsonc`);
  writeFileSync(file, edit(readFileSync(file, "utf8")));
  return folder;
}

test("a mistake in a file of data/design names that file and line", () => {
  const folder = editedFolder("processes", (text) => text.replace('"cost": "centrifuge"', '"cost": "spin"'));
  const file = path.join(folder, "processes.jsonc");
  const line = readFileSync(file, "utf8").split('"spin"')[0].split("\n").length;
  expect(() => loadTables(undefined, folder)).toThrow(`${file}:${line}: processes.separate: unknown cost key "spin"`);
});

test.each([
  ["a BOM and CRLF", (text) => `\uFEFF${text.replace(/\r?\n/g, "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["capitals", (text) => text.replace(/"(title|ru|finds|gel)"/g, (name) => name.toUpperCase())],
])("a file with %s gives the same design", (_what, edit) => {
  expect(loadTables(undefined, editedFolder("items", edit)).design.items).toEqual(DESIGN.items);
});

test("an entry that is given twice is refused", () => {
  const preset = scratchFile("a.json", '{ "design": { "effects": { "mild": {},\n"Mild": {} } } }');
  expect(() => loadDesign({ preset })).toThrow(/:2: "mild" is given twice/);
});
