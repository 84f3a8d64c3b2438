import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { portBundle } from "../../tools/port/bundle.ts";
import { builtPacks } from "../support/world.ts";

export const ASSETS = "src/main/resources/assets/energatives";

/** The packs are those that the tests on the engine build anyway. */
const options = { set: ["give_guide=false"] };
export const design = loadDesign(options);
export const { balance } = design;
export const packs = await builtPacks(options);
export const bundle = portBundle(design, packs);

export const text = (name) => new TextDecoder().decode(bundle.get(name));
export const json = (name) => JSON.parse(text(name));
export const filesIn = (folder) => [...bundle.keys()].filter((name) => name.startsWith(`${folder}/`));
export const stem = (name) => name.replace(/^.*\/|\.\w+$/g, "");

/** A trace's cases by name, each row an object, as a port's own test would read them. */
export function casesOf(rule) {
  const named = ({ columns, rows, ...rest }) => ({
    ...rest,
    rows: rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]]))),
  });
  return Object.fromEntries(json(`traces/${rule}.json`).cases.map((each) => [each.name, named(each)]));
}
