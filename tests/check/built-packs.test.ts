/** The add-on as it ships, and the fifteen mistakes that other validators were measured on. */
import { beforeAll, describe, expect, it } from "vitest";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { buildPacks } from "../../tools/build/build-packs.ts";
import { checkPacks } from "../../tools/check/check-packs.ts";
import { makeStructure } from "../structures/make-structure.ts";

let built;
let baseline;

beforeAll(async () => {
  built = await buildPacks(loadDesign({}));
  baseline = await checkPacks(built, {});
});

/** The first file whose name and text both match. */
function find(pack, name, text = /^/) {
  const found = [...pack].find(([file, bytes]) => name.test(file) && text.test(Buffer.from(bytes).toString()));
  if (!found) throw new Error(`No file like ${name} holds ${text}.`);
  return found;
}

const edit = (side, name, from, to) => (packs) => {
  const [file, bytes] = find(packs[side], name, from);
  packs[side].set(file, Buffer.from(Buffer.from(bytes).toString().replace(from, to)));
};
const remove = (side, name) => (packs) => packs[side].delete(find(packs[side], name)[0]);
const add = (file, bytes) => (packs) => packs.behavior.set(file, bytes);

const strayRule = {
  format_version: "1.21.40",
  "minecraft:feature_rules": {
    description: { identifier: "energatives:stray", places_feature: "energatives:nothing" },
    conditions: { placement_pass: "underground_pass" },
  },
};

// prettier-ignore
const MISTAKES = [
  ["a misspelt block component", edit("behavior", /^blocks/, /light_emission/, "light_emision"), "component-name", /light_emision/],
  ["a wrong type", edit("behavior", /^items/, /(?<=max_stack_size": )\d+/, '"many"'), "component-value", /"many"/],
  ["a value out of range", edit("behavior", /^blocks/, /(?<=light_emission": )\d+/, "99"), "component-value", /99/],
  ["a missing PNG", remove("resource", /^textures\/items\/.*dosimeter\.png/), "texture-file", /dosimeter/],
  ["a texture key not in the atlas", edit("behavior", /^blocks/, /(?<="texture": ")\w+/, "nothing"), "texture-key", /"nothing"/],
  ["an unknown geometry", edit("behavior", /^blocks/, /geometry\.energatives\.\w+/, "geometry.nothing"), "geometry-id", /geometry.nothing/],
  ["an unknown item in a recipe", edit("behavior", /^recipes/, /minecraft:iron_ingot/, "minecraft:iron_ingt"), "item-id", /iron_ingt/],
  ["an unknown feature in a rule", add("feature_rules/stray.json", Buffer.from(JSON.stringify(strayRule))), "feature-id", /energatives:nothing/],
  ["a missing lang key", edit("resource", /ru_RU/, /^item\.energatives:dosimeter.*\n/m, ""), "lang-key", /dosimeter/],
  ["a wrong dependency UUID", edit("behavior", /^manifest/, /(?<="dependencies": \[\s*{\s*"uuid": ")\w{8}/, "00000000"), "pack-dependency", /00000000/],
  ["@minecraft/server 9.9.0", edit("behavior", /^manifest/, /(?<=server",\s*"version": ")[\d.]+/, "9.9.0"), "script-module", /9\.9\.0/],
  ["a missing script entry", remove("behavior", /^scripts\/main\.js/), "script-entry", /main\.js/],
  ["bad Molang", edit("behavior", /^blocks/, /q\.block_state\(/, "(q.blok_state("), "molang", /never closed/],
  ["a truncated structure", add("structures/energatives/cut.mcstructure", makeStructure().subarray(0, 99)), "structure-file", /cut short/],
  ["broken JSON", edit("behavior", /^items/, /}\s*$/, ""), "json", /close brace/],

  // These depend on how the bundle spells things, which the small test packs cannot vouch for.
  ["a ticking block without its tick", edit("behavior", /zone_marker/, /"minecraft:tick": {[^}]*},/, ""), "component-hook", /onTick/],
  ["an unregistered component", edit("behavior", /zone_marker/, /energatives:marker_zone/, "energatives:nothing"), "custom-component", /nothing/],
  ["a missing glyph sheet", remove("resource", /^font\/glyph_/), "glyph", /missing/],
  ["an undefined sound", edit("resource", /sound_definitions/, /sound\.heartbeat/, "sound.other"), "sound-id", /heartbeat/],
];

describe("the built packs", () => {
  it("are clean", () => {
    expect(baseline).toEqual([]);
  });

  it.skipIf(!process.env.BEDROCK_SAMPLES)("are clean by Mojang's schemas", async () => {
    expect(await checkPacks(built, { samples: process.env.BEDROCK_SAMPLES })).toEqual([]);
  });

  // A check of the whole packs takes seconds, so mistakes that cannot hide one another are planted together.
  const rulesOf = (...rules) => MISTAKES.filter(([, , rule]) => rules.includes(rule));
  const apart = [rulesOf("script-module", "json"), rulesOf("script-entry"), rulesOf("custom-component")];
  const batches = [...apart, MISTAKES.filter((mistake) => !apart.flat().includes(mistake))];
  describe.for(batches.map((batch) => ({ batch })))("with mistakes planted (%#)", ({ batch }) => {
    let findings;
    beforeAll(async () => {
      const packs = { behavior: new Map(built.behavior), resource: new Map(built.resource) };
      for (const [, plant] of batch) plant(packs);
      findings = await checkPacks(packs, {});
    });

    it.for(batch)("show %s", ([, , rule, message]) => {
      expect(findings).toContainEqual(expect.objectContaining({ rule, message: expect.stringMatching(message) }));
    });
  });
});
