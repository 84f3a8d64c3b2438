import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";
import { expect, it } from "vitest";
import { SETTINGS, valuesOf } from "../../scripts/rules/balance/keys.ts";
import { loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { balanceFiles } from "../../tools/port/balance.ts";
import { configClassFile } from "../../tools/port/config-class.ts";
import { scratchFile } from "../support/files.ts";

const JAVA_TYPES = { number: "double", integer: "int", switch: "boolean", choice: "enum", ids: "String[]" };
const hasJavac = spawnSync("javac", ["-version"]).status === 0;
const decode = ([, bytes]) => new TextDecoder().decode(bytes);

it.skipIf(!hasJavac)("compiles for Java 8 from ASCII, with the balance as its defaults", () => {
  const balance = loadBalance({ preset: "quick", set: ["reactor.idle_cooling=1e-7", "machines.battery=1000000000"] });
  const source = scratchFile("EnergeticsConfig.java", configClassFile(balance)[1]);
  const classes = path.dirname(source);
  const helpers = ["Config.java", "Dump.java"].map((name) => path.join(import.meta.dirname, "java", name));
  const flags = ["-J-XX:TieredStopAtLevel=1", "--release", "8", "-encoding", "ascii", "-Xlint:all,-options", "-Werror"];
  execFileSync("javac", [...flags, "-d", classes, source, ...helpers]);
  const lines = execFileSync("java", ["-cp", classes, "Dump"], { encoding: "utf8" }).trim().split(/\r?\n/);

  const compiled = new Map(lines.map((line) => line.split("\t")).map(([key, ...rest]) => [key, rest]));
  expect([...compiled.keys()].sort()).toEqual([...SETTINGS.keys()].sort());
  for (const [key, value] of valuesOf(balance)) {
    const [[type, literal, range, comment], setting] = [compiled.get(key), SETTINGS.get(key)];
    expect(type, key).toBe(JAVA_TYPES[setting.type]);
    expect(comment, key).toContain(setting.about);
    if (setting.type === "ids") {
      expect(literal.split(",")).toEqual([...value, "minecraft:villager_golem"]);
    } else if (typeof value === "number") {
      expect([literal, ...range.split(" ")].map(Number), key).toEqual([value, setting.min, setting.max]);
      expect(comment, key).toContain(`Unit: ${setting.unit}. Origin: ${setting.origin}.`);
    } else {
      expect(literal, key).toBe(String(value));
    }
  }
});

it.each([
  ["", "{}"],
  ["Snow_Golem,hbm:entity_cyber_crab", '{"minecraft:snow_golem", "hbm:entity_cyber_crab", "minecraft:snowman"}'],
])("writes the whitelist %j", (typed, literal) => {
  const source = decode(configClassFile(loadBalance({ set: [`ef_radiation_whitelist=${typed}`] })));
  expect(source).toContain(`public static String[] ef_radiation_whitelist = ${literal};`);
});

it("gives an HBM-scale figure for every amount or flow of HE, and for nothing else", () => {
  const { keys } = JSON.parse(decode(balanceFiles(loadBalance({}))[0]));
  expect(Object.keys(keys)).toEqual([...SETTINGS.keys()]);
  for (const [key, { unit = "", hbm }] of Object.entries(keys)) expect(!!hbm, key).toBe(/^HE/.test(unit));
  expect(keys["gear.field.price"]).toMatchObject({ value: 50, origin: "spec", hbm: { value: 1000, unit: "HE" } });
  expect(keys["reactor.power"].hbm).toEqual({ value: keys["reactor.power"].value, unit: "HE/tick" });
});
