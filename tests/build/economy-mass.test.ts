import { describe, expect, test } from "vitest";
import { allSteps } from "../../tools/shared/economy/index.ts";
import { surplusOf, turnOfLoop } from "../../tools/balance/economy/loop.ts";
import { LOSSES } from "../../tools/shared/economy/losses.ts";
import { gainOf, massesOf } from "../../tools/shared/economy/mass.ts";
import { isVanilla, stepNamed, worldStep } from "../../tools/shared/economy/step.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { DESIGN } from "../support/design.ts";
import { id } from "../support/world.ts";

const steps = allSteps(loadDesign({}));

function changing(sign, among = steps) {
  const masses = massesOf(among, DESIGN);
  return among.filter((step) => Math.sign(gainOf(step, masses)) === sign).map((step) => step.id);
}

test("no recipe, process, drop, blast or rupture gives more mass than it takes, so no cycle of them does", () => {
  expect(changing(1)).toEqual([]);
});

test("the steps that lose mass are exactly those in the table of losses", () => {
  expect(changing(-1).sort()).toEqual(LOSSES.flatMap((loss) => loss.steps).sort());
});

test("gear and machines keep their units", () => {
  const masses = massesOf(steps, DESIGN);
  const names = ["mk3_boots", "cryostat", "transport_safe", "reactor_core", "t_iridium_block", "generator"];
  expect(names.map((name) => masses.get(id(name)))).toEqual([8, 2, 4, 4, 9, 0]);
});

test("powered suits, modifications and weapons keep theirs", () => {
  const masses = massesOf(steps, DESIGN);
  const names = ["mk4_boots", "mk5_boots", "mod_quantum_cell", "t_iridium_blade", "ray_gun", "ricenite_emitter"];
  expect(names.map((name) => masses.get(id(name)))).toEqual([14, 17, 2, 2, 5, 6]);
});

test("taking a БЭС apart returns exactly what built it", () => {
  expect(stepNamed(steps, "take_apart_bes").gives).toEqual(stepNamed(steps, "bes").takes);
});

test.each([8, 3, 1])("the loop closes when one unit of fuel in %i is waste: it uses up only metals", (share) => {
  const stages = turnOfLoop(allSteps(loadDesign({ set: [`reactor.waste_every=${share}`] })));
  const items = new Set(stages.flatMap(({ takes, gives }) => Object.keys({ ...takes, ...gives })));
  expect([...items].filter((item) => !isVanilla(item) && surplusOf(item, stages) !== 0)).toEqual([id("metal_dust")]);
});

test("no step of the loop needs a player at a crafting table", () => {
  const byHand = turnOfLoop(steps).filter(({ kind }) => kind === "crafting");
  expect(byHand).toEqual([]);
});

describe("the proof fails", () => {
  const edited = (name, gives) => steps.map((step) => (step.id === name ? { ...step, gives } : step));

  test("on a process that gives one unit too many, or too few", () => {
    expect(changing(1, edited("cast_parts", { [id("teltnite_part")]: 26 }))).toEqual(["cast_parts"]);
    expect(changing(-1, edited("cast_parts", { [id("teltnite_part")]: 24 }))).toContain("cast_parts");
  });

  test("on a machine that is taken apart for more than it was built from", () => {
    const scrap = worldStep("scrap", { [id("cryostat")]: 1 }, { [id("teltnite_part")]: 3 });
    expect(changing(1, [...steps, scrap])).toEqual(["scrap"]);
  });

  test("on an ore that drops two dust", () => {
    expect(changing(1, edited("mine_teltnite_ore", { [id("teltnite_dust")]: 2 }))).toEqual(["mine_teltnite_ore"]);
  });

  test("on a blast that leaves more than its device held", () => {
    expect(changing(1, allSteps(loadDesign({ set: ["bes.old_units=13"] })))).toEqual(["blast_old"]);
  });
});
