import { expect, test } from "vitest";
import { balanceOf, SETTINGS, valuesOf } from "../../scripts/rules/balance/keys.ts";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { STUDIES } from "../../tools/balance/studies/index.ts";
import { whyUnstudied } from "../../tools/balance/unstudied-keys.ts";

const input = loadStudyInput({});
const defaults = valuesOf(input.balance);

function figuresOf(study, balance) {
  const cells = study.run({ ...input, balance }).tables.flatMap(({ rows }) => rows.flatMap((row) => row.slice(1)));
  return cells.map((cell) => String(typeof cell === "object" ? cell.value : cell)).join();
}

function watched(node, prefix, read) {
  return new Proxy(node, {
    get(target, name) {
      const [value, key] = [target[name], prefix + String(name)];
      if (defaults.has(key)) read.add(key);
      return typeof value === "object" && !defaults.has(key) ? watched(value, `${key}.`, read) : value;
    },
  });
}

/** Only a study that reads a key can be moved by it. Those that read few keys are the quick ones, so they come first. */
const studies = STUDIES.map((study) => {
  const read = new Set();
  return { study, read, figures: figuresOf(study, watched(input.balance, "", read)) };
}).sort((a, b) => a.read.size - b.read.size);

/** Near values first: an extreme one can make a simulation run for its whole hour. */
function otherValues(key) {
  const [setting, value] = [SETTINGS.get(key), defaults.get(key)];
  if (setting.type === "switch") return [!value];
  if (setting.type === "choice") return setting.options.filter((option) => option !== value);
  if (setting.type === "ids") return [[]];
  const values = [value / 2, value * 2, setting.min, setting.max].map((each) =>
    Math.min(setting.max, Math.max(setting.min, each)),
  );
  return [...new Set(setting.type === "integer" ? values.map(Math.round) : values)].filter((each) => each !== value);
}

function movesFigure(key) {
  return otherValues(key).some((value) => {
    const balance = balanceOf(new Map([...defaults, [key, value]]));
    return studies.some(({ study, read, figures }) => read.has(key) && figuresOf(study, balance) !== figures);
  });
}

test("every key moves some figure; if yours is no part of the balance, list it in tools/balance/unstudied-keys.ts", () => {
  expect([...SETTINGS.keys()].filter((key) => !whyUnstudied(key) && !movesFigure(key))).toEqual([]);
});

test("no listed key moves a figure", () => {
  expect([...SETTINGS.keys()].filter((key) => whyUnstudied(key) && movesFigure(key))).toEqual([]);
});
