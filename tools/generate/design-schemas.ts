/** The JSON schemas that give an editor completion in `data/design`, and in the design of a preset. */
import { z } from "zod";
import { blocksOf } from "../../scripts/content/blocks/index.ts";
import type { Design } from "../../scripts/content/design.ts";
import { itemsOf } from "../../scripts/content/items.ts";
import { nameOf } from "../../scripts/content/piece.ts";
import { ENCHANTMENTS } from "../shared/design/enchantments.ts";
import { PARTS, type Part } from "../shared/design/entries.ts";
import { soundNames, VANILLA_EFFECTS, VANILLA_ITEMS } from "../shared/design/names.ts";
import { SHAPES, type Completion } from "../shared/design/shapes.ts";
import { REQUIRED } from "../shared/design/tables.ts";

const FOLDER = "data/schemas";
const NAMES = "names.schema.json";
/** The last two are VS Code's own words. */
export const SCHEMA_HEAD = {
  $schema: "http://json-schema.org/draft-07/schema#",
  allowComments: true,
  allowTrailingCommas: true,
};

/** An editor offers these names and accepts any other, since a designer may just have added it. The build checks them. */
function namesSchema(design: Design): object {
  const own = [...itemsOf(design), ...blocksOf(design)].flatMap(({ id, group }) => (group ? id : []));
  const lists: Readonly<Record<Completion, readonly string[]>> = {
    items: [...own, ...VANILLA_ITEMS].map(nameOf),
    machines: Object.values(design.machines).map(({ id }) => nameOf(id)),
    costs: Object.keys(design.balance.processes),
    sounds: soundNames().filter((name) => name.startsWith("machine_")),
    effects: VANILLA_EFFECTS,
    enchantments: Object.keys(ENCHANTMENTS),
    tables: Object.keys(design.loot),
  };
  const definitions = Object.entries(lists).flatMap(([list, names]): [string, object][] => [
    [list, { examples: [...new Set(names)] }],
    [`${list}_as_keys`, { properties: Object.fromEntries(names.map((name) => [name, {}])) }],
  ]);
  return { ...SCHEMA_HEAD, definitions: Object.fromEntries(definitions) };
}

function partSchema(part: Part): object {
  const entry = z.toJSONSchema(SHAPES[part], {
    target: "draft-7",
    override({ jsonSchema: schema }) {
      const suffix = schema.type === "object" ? "_as_keys" : "";
      if (typeof schema.completion === "string") {
        schema.allOf = [{ $ref: `${NAMES}#/definitions/${schema.completion}${suffix}` }];
      }
      delete schema.completion;
    },
  });
  const named = (REQUIRED[part] ?? []).map((name) => [name, { $ref: "#/definitions/entry" }] as const);
  const removable = { if: { type: "null" }, else: { $ref: "#/definitions/entry" } };
  return {
    ...SCHEMA_HEAD,
    type: "object",
    properties: { $schema: { type: "string" }, ...Object.fromEntries(named) },
    additionalProperties: part === "effects" || part === "suits" ? false : removable,
    definitions: { entry: { ...entry, $schema: undefined } },
  };
}

/** For `data/balance.schema.json`, which presets use. */
export const PRESET_DESIGN_SCHEMA = {
  description: "Entries that replace those of the same name in data/design. They are baked into the packs.",
  type: "object",
  properties: Object.fromEntries(PARTS.map((part) => [part, { $ref: `schemas/${part}.schema.json` }])),
  additionalProperties: false,
};

export function designSchemas(design: Design): Map<string, string> {
  return new Map([
    ...PARTS.map(
      (part) => [`${FOLDER}/${part}.schema.json`, `${JSON.stringify(partSchema(part), null, 2)}\n`] as const,
    ),
    [`${FOLDER}/${NAMES}`, `${JSON.stringify(namesSchema(design))}\n`],
  ]);
}
