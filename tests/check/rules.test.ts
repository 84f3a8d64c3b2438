import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkPacks } from "../../tools/check/check-packs.ts";
import { RULES } from "../../tools/check/finding.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { madeUpSamples } from "./made-up-samples.ts";
import { MISTAKES, SAMPLE_MISTAKES } from "./mistakes.ts";
import { packsWith, png } from "./valid-packs.ts";

/** No rule may fire but the expected one, and those that the row lists as following from the mistake. */
function expectOnly(findings, rule, message, followers = []) {
  const own = findings.filter((found) => !followers.includes(found.rule));
  expect(own.map((found) => found.message)).toContainEqual(expect.stringMatching(message));
  expect(own.filter((found) => found.rule !== rule)).toEqual([]);
}

describe("valid packs", () => {
  it("are clean", async () => {
    expect(await checkPacks(packsWith(), {})).toEqual([]);
    expect(await checkPacks(packsWith(), { samples: madeUpSamples() })).toEqual([]);
  });

  it("are clean with a BOM, CRLF and comments", async () => {
    const packs = packsWith();
    for (const pack of Object.values(packs)) {
      for (const [name, bytes] of [...pack].filter(([file]) => /\.(json|lang|js)$/.test(file))) {
        const comment = name.endsWith(".json") ? "// saved on Windows\n/* by hand */" : "";
        pack.set(name, Buffer.from(`\uFEFF${comment}${bytes}`.replaceAll("\n", "\r\n")));
      }
    }
    expect(await checkPacks(packs, {})).toEqual([]);
  });

  it("may leave a material to *, give an item its block's id, return a bucket, and show a cage's far side", async () => {
    const packs = packsWith((d) => {
      d.block.components["minecraft:material_instances"]["*"].render_method = "alpha_test";
      d.block.components["minecraft:precipitation_interactions"] = { precipitation_behavior: "none" };
      delete d.block.components["minecraft:material_instances"].top;
      d.rp["textures/blocks/energatives/ore.png"] = png(16, 32, (x) => x > 0);
      Object.assign(d.model.bones[0].cubes[0], { origin: [-4, 4, -4], size: [8, 8, 8] });
      d.bp["items/ore.json"] = structuredClone(d.bp["items/ingot.json"]);
      d.bp["items/ore.json"]["minecraft:item"].description.identifier = "energatives:ore";
      d.recipe.key.S.item = "minecraft:milk_bucket";
      d.recipe.result = [d.recipe.result, { item: "minecraft:bucket" }];
    });
    expect(await checkPacks(packs, {})).toEqual([]);
  });

  it("in an older format are not told that their components are wrong", async () => {
    const packs = packsWith((d) => {
      d.bp["blocks/ore.json"].format_version = "1.21.40";
      d.block.components["tag:stone"] = {};
    });
    expect((await checkPacks(packs, {})).map(({ rule }) => rule)).toEqual(["format-version"]);
  });

  it("may declare or test for a global that the game lacks", async () => {
    const code = 'export const f = (process) => process + (typeof Intl === "undefined" ? 0 : Intl.x) + world.fetch;';
    expect(
      await checkPacks(
        packsWith((d) => (d.bp["scripts/main.js"] += code)),
        {},
      ),
    ).toEqual([]);
  });
});

describe("planted mistakes", () => {
  it.for(MISTAKES)("%s: %s", async ([rule, , plant, message, followers]) => {
    expectOnly(await checkPacks(packsWith(plant), {}), rule, message, followers);
  });

  it.for(SAMPLE_MISTAKES)("with samples, %s: %s", async ([rule, , plant, message]) => {
    expect(await checkPacks(packsWith(plant), {})).toEqual([]);
    expectOnly(await checkPacks(packsWith(plant), { samples: madeUpSamples() }), rule, message);
  });

  it("cover every rule", () => {
    // The rules about the design are not about packs, and are tested in tests/design.
    const packRules = RULES.filter((rule) => !rule.startsWith("design-"));
    expect(new Set([...MISTAKES, ...SAMPLE_MISTAKES].map(([rule]) => rule))).toEqual(new Set(packRules));
  });

  it("are reported once, at their line", async () => {
    const packs = packsWith((d) => (d.item.components["minecraft:max_stack_size"] = "many"));
    const lines = String(packs.behavior.get("items/ingot.json")).split("\n");
    expect(await checkPacks(packs, { samples: madeUpSamples() })).toMatchObject([
      {
        rule: "component-value",
        file: "behavior_pack/items/ingot.json",
        line: lines.findIndex((line) => line.includes("many")) + 1,
      },
    ]);
  });
});

it("the manual lists every rule", () => {
  const rows = readFileSync(projectPath("docs/check.md"), "utf8").matchAll(/^\| `([a-z-]+)` +\|/gm);
  expect([...rows].map(([, rule]) => rule)).toEqual(RULES);
});
