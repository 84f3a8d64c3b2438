import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runBalance } from "../../tools/balance/command.ts";
import { balanceDoc } from "../../tools/generate/balance-doc.ts";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { balance as run } from "../support/balance.ts";
import { SMALL } from "../support/blast.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";
import { id, withPlayer } from "../support/world.ts";

test("a failure exits 1 and names the figure, its corridor and its keys", () => {
  const { code, text, page } = run({ set: ["dose.viercite.hold=200"] });
  expect(code).toBe(1);
  expect(text).toContain("Viercite's hold: 200 s; should be 120 to 180 s.\n    Keys: dose.viercite.hold=200");
  expect(page).toContain("should be 120 to 180 s");
});

test("a comparison marks what differs, and only that", () => {
  const { code, text, page } = run({ preset: "short_blindness", compare: "default" });
  expect(code).toBe(0);
  expect(text).toMatch(/Viercite, carried +\[22\.25 \| 150\] +\[33 \| 150\] +150 +150 /);
  expect(text).toMatch(/Viercite, a zone +22\.25 +33 /);
  expect(page).toContain('<mark class="own">22.25</mark> <mark class="other">150</mark>');
});

test("the compared preset is judged too, and --set does not reach it", () => {
  const { code, text } = run({ set: ["dose.viercite.speed=50"], compare: "spec_damage", json: true });
  const { ok, failures, tables, compare } = JSON.parse(text);
  expect([code, ok, failures, compare.ok]).toEqual([1, false, [], false]);
  expect([tables, compare.tables].map(({ phases }) => phases["Viercite, one carried"]["its cap"])).toEqual([16, 20]);
  expect([tables, compare.tables].map(({ phases }) => phases["Allenite, a layer"].death)).toEqual([null, 10]);
});

test("a time beyond the hour is not called never", () => {
  const { text, page } = run({ set: ["dose.energite.speed=0.01"], json: true });
  expect(JSON.parse(text).tables.phases["Energite, one carried"]).toMatchObject({ mild: "over 1 h", moderate: null });
  expect(page.split("<script")[0]).not.toMatch(/NaN|Infinity/);
});

test("a preset's name stays text in the page", () => {
  const { page } = run({ preset: scratchFile("a&b'c.json", "{}") });
  expect(page).toContain("a&#38;b&#39;c.json");
  expect(page.split("<script")[0]).not.toContain("a&b");
});

test("an unknown preset to compare is bad input, and nothing is written", () => {
  const out = scratchFolder();
  expect(() => runBalance({ compare: "nope", out })).toThrow(InputError);
  expect(readdirSync(out)).toEqual([]);
});

test("docs/balance.md is up to date; if not, run npm run generate", () => {
  expect(readFileSync(projectPath("docs", "balance.md"), "utf8")).toBe(balanceDoc().get("docs/balance.md"));
});

test("the built add-on bears the figures out", async () => {
  const set = [...SMALL, "bes.damage.margin=30", "dose.viercite.speed=50"];
  const { tables } = JSON.parse(run({ set, json: true }).text);
  const world = await withPlayer({ balance: { set } });
  const near = (found, figure, slack = 0.3) => expect(Math.abs(found - figure)).toBeLessThanOrEqual(slack);
  const timeUntil = (holds) => world.until(() => holds(world.see()));

  world.give(id("viercite_ingot"));
  near(
    timeUntil(({ effects }) => effects.blindness),
    tables.phases["Viercite, one carried"].severe,
  );
  world.clear().drinkMilk();

  world.run("zone_add 0 64 0 3");
  world.move([24, 64, 0]).wait(20);
  near(world.see().dose, tables.zone_distance["Class 3"][24], 2);
  world.move([0, 64, 0]).wait(10).move([45, 64, 0]);
  near(
    timeUntil(({ effects }) => !effects.nausea),
    tables.recovery["Viercite, a zone"].nausea,
  );

  world.drinkMilk().run("detonate 0 64 0");
  world.wait(0.1);
  near(world.see().health, parseFloat(tables.blast_of_1[45].open));

  world.join("B", { at: [220, 64, 0] });
  world.run("zone_add 200 64 0 5");
  near(
    world.until(() => !world.see("B").alive),
    tables.phases["Ricenite, a zone's inner fringe"].death,
  );
});
