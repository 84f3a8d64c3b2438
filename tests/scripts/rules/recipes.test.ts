import { expect, test } from "vitest";
import { batchesIn, currentStep, needsFor, recipesOf } from "../../../scripts/rules/recipes.ts";

const process = (id, takes, gives, more = {}) => ({ id, cost: "foil", takes, gives, ...more });
const WIRE = process("wire", { ingot: 1 }, { wire: 2, slag: 1 }, { tool: "die" });
const COIL = process("coil", { wire: 3, rod: 1 }, { coil: 1 });

test("a chain runs each step often enough for the next, and lists only what goes in and comes out", () => {
  const chain = recipesOf([WIRE, COIL]).at(-1);
  expect(chain).toMatchObject({ id: "coil", isChain: true, takes: { ingot: 2, rod: 1 } });
  expect(chain.gives).toEqual({ coil: 1, wire: 1, slag: 2 });
  expect(needsFor(chain, 3)).toEqual({ ingot: 6, rod: 3, die: 1 });
  expect([batchesIn(chain, { ingot: 5, rod: 9, die: 1 }), batchesIn(chain, { ingot: 5, rod: 9 })]).toEqual([2, 0]);
  expect([2, 3].map((wire) => currentStep([WIRE, COIL], { wire }).id)).toEqual(["wire", "coil"]);
});

test("a loop or a manual step makes no chain", () => {
  const melt = process("melt", { coil: 1 }, { ingot: 1 });
  for (const processes of [
    [WIRE, COIL, melt],
    [WIRE, { ...COIL, isManual: true }],
  ])
    expect(recipesOf(processes).filter(({ isChain }) => isChain)).toEqual([]);
});
