import { expect, test } from "vitest";
import {
  allowedProcesses,
  energyOf,
  hasRoomFor,
  inputLimits,
  isEmpty,
  isSupplied,
  subtractStock,
  nearestProcess,
  addStock,
  secondsOf,
  missingInputs,
} from "../../../scripts/rules/production.ts";

const recipe = (id, takes, changes = {}) => ({ id, cost: "press", takes, gives: { part: 1 }, ...changes });
const STAMP = recipe("stamp", { dust: 4 }, { tool: "mould" });
const ALLOY = recipe("alloy", { dust: 1, iron: 2 });
const SPOILT = recipe("spoilt", { dust: 1, iron: 2, slag: 1 }, { variantOf: "alloy" });
const UPGRADE = recipe("upgrade", { suit: 1, ricenite: 4 }, { fromCryostat: "ricenite", isManual: true });
const ALL = [STAMP, SPOILT, ALLOY, UPGRADE];

test.each([
  [{}, {}, {}, {}],
  [{ a: 3 }, { a: 1 }, { a: 4 }, { a: 2 }],
  [{ a: 3 }, { a: 3 }, { a: 6 }, {}],
  [{ a: 3 }, { b: 1 }, { a: 3, b: 1 }, { a: 3 }],
])("%j and %j have the sum %j and the difference %j", (stock, other, sum, difference) => {
  expect([addStock(stock, other), subtractStock(stock, other)]).toEqual([sum, difference]);
});

test.each([
  [{}, true],
  [{ a: 1 }, false],
])("%j is empty: %s", (stock, expected) => {
  expect(isEmpty(stock)).toBe(expected);
});

test.each(
  [
    [STAMP, {}, { dust: 4, mould: 1 }],
    [STAMP, { dust: 4 }, { mould: 1 }],
    [STAMP, { dust: 3, mould: 1 }, { dust: 1 }],
    [STAMP, { dust: 4, mould: 1 }, {}],
    [ALLOY, { dust: 9, iron: 2, gold: 1 }, {}],
    [UPGRADE, {}, { suit: 1 }],
    [UPGRADE, { suit: 1 }, {}],
  ].map((row) => [row[0].id, ...row.slice(1), row[0]]),
)("%s with %j lacks %j", (_, inputs, missing, process) => {
  expect(missingInputs(process, inputs)).toEqual(missing);
  expect(isSupplied(process, inputs)).toBe(Object.keys(missing).length === 0);
});

test.each([
  [{}, true],
  [{ part: 60, slag: 63, other: 64 }, true],
  [{ part: 61 }, false],
  [{ slag: 64 }, false],
])("an output of %j has room for 4 parts and 1 slag: %s", (outputs, expected) => {
  expect(hasRoomFor({ part: 4, slag: 1 }, outputs)).toBe(expected);
});

test.each([
  [undefined, ["stamp", "spoilt", "alloy"]],
  ["alloy", ["spoilt", "alloy"]],
  ["upgrade", ["upgrade"]],
  ["gone", []],
])("choosing %s allows %j", (chosen, ids) => {
  expect(allowedProcesses(ALL, chosen).map(({ id }) => id)).toEqual(ids);
});

test.each([
  ["two batches and one tool", [STAMP], { dust: 8, mould: 1 }],
  ["the most that any recipe needs", [STAMP, ALLOY], { dust: 8, iron: 4, mould: 1 }],
  ["one manual batch, without its Ricenite", [UPGRADE], { suit: 1 }],
])("the input holds %s", (_, processes, limits) => {
  expect(inputLimits(processes)).toEqual(limits);
});

test.each([
  [1, false, 45, 1000],
  [0.1, false, 5, 100],
  [0.001, false, 1, 1],
  [2, true, 90, 1000],
])(
  "at a factor of %d, with makesPower %s, 45 s and 1000 HE become %i s and %i HE",
  (factor, makesPower, seconds, energy) => {
    const processes = { press: { seconds: 45, energy: 1000 } };
    expect(secondsOf(STAMP, { processes, machines: { time_factor: factor } })).toBe(seconds);
    expect(energyOf({ ...STAMP, makesPower }, { processes, machines: { energy_factor: factor } })).toBe(energy);
  },
);

test.each([
  [{}, "stamp"],
  [{ dust: 1 }, "stamp"],
  [{ iron: 1 }, "alloy"],
  [{ iron: 1, slag: 1 }, "alloy"],
  [{ suit: 1 }, "upgrade"],
])("an input of %j is nearest to %s", (inputs, id) => {
  expect(nearestProcess(ALL, inputs).id).toBe(id);
});
