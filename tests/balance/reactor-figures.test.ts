import { expect, test } from "vitest";
import { GOODS } from "../../scripts/content/goods.ts";
import { REACTOR_EXAMPLE, REACTOR_SHAPE } from "../../scripts/content/reactor/shape.ts";
import { inputsOf } from "../../scripts/content/recipe.ts";
import { partsOf } from "../../scripts/rules/multiblock.ts";
import * as model from "../../scripts/rules/reactor.ts";
import { loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { RECIPES } from "../support/design.ts";

const rules = loadBalance({}).reactor;
const NORMAL = { feed: 1, cooling: 1, overdrive: false };
const OVERDRIVE = { ...NORMAL, overdrive: true };
const WARM = model.steadyState(NORMAL, rules);

/** Runs until it ruptures, `stop` holds or the time is up. */
function run(start, drive, limit, stop = () => false) {
  let [core, seconds] = [start, 0];
  for (; seconds < limit && !stop(core) && !model.ruptureOf(core, rules); seconds += model.STEP_SECONDS)
    core = model.stepCore(core, drive, rules);
  return { core, seconds, rupture: model.ruptureOf(core, rules) };
}

test.each([
  [1, 1020],
  [0.5, 1838],
])("with cooling %s it settles at %s °C, unharmed", (cooling, degrees) => {
  const { core } = run(model.COLD, { ...NORMAL, cooling }, 900);
  expect([Math.round(core.temperature), core.integrity]).toEqual([degrees, 100]);
});

test.each([0.25, 0.5, 1])("a unit of fuel gives 150k HE at a feed of %s", (feed) => {
  const drive = { ...NORMAL, feed };
  expect((model.powerOf(WARM, drive, rules) * model.STEP_SECONDS) / model.burnOf(drive, rules)).toBeCloseTo(150_000);
});

test("without cooling it ruptures after about 100 s, and cutting the feed a second sooner saves it", () => {
  const dry = { ...NORMAL, cooling: 0 };
  const { seconds, rupture } = run(WARM, dry, 900);
  expect(rupture).toBe("integrity");
  expect(Math.abs(seconds - 100)).toBeLessThan(2);
  const cooled = run(run(WARM, dry, seconds - 1).core, { ...dry, feed: 0 }, 3000);
  expect([cooled.rupture, model.isCold(cooled.core)]).toEqual([undefined, true]);
});

test("overdrive peaks at about 54 s and then every 46 s or so, with about 7 s to vent", () => {
  const first = run(WARM, OVERDRIVE, 900, model.isAtPeak);
  expect(Math.abs(first.seconds - 54)).toBeLessThan(2);
  expect(model.powerOf(first.core, OVERDRIVE, rules)).toBe(100_000);
  const ignored = run(first.core, OVERDRIVE, 900);
  expect(ignored.rupture).toBe("pressure");
  expect(Math.abs(ignored.seconds - 7)).toBeLessThan(1);
  const second = run(model.ventCore(first.core, rules), OVERDRIVE, 900, model.isAtPeak);
  expect(Math.abs(second.seconds - 46)).toBeLessThan(3);
});

test("overdrive that is always vented wears it out at 400 s", () => {
  let [last, total] = [{ core: WARM }, 0];
  while (!last.rupture) {
    last = run(total === 0 ? WARM : model.ventCore(last.core, rules), OVERDRIVE, 900, model.isAtPeak);
    total += last.seconds;
  }
  expect([last.rupture, total]).toEqual(["integrity", 400]);
});

test("overdrive overheats below a cooling of 0.82, and is off below half feed", () => {
  const heat = (cooling) => model.steadyState({ ...OVERDRIVE, cooling }, rules).temperature;
  expect([heat(0.81) > rules.overheat, heat(0.83) > rules.overheat]).toEqual([true, false]);
  expect([0.49, 0.5].map((feed) => model.isOverdriven({ ...OVERDRIVE, feed }, rules))).toEqual([false, true]);
});

test("a whole reactor takes 16 Teltnite parts, and the example puts one block in a cell", () => {
  const partsIn = (block) => {
    const recipe = RECIPES.find(({ result }) => result === block);
    return inputsOf(recipe).filter((item) => item === GOODS.part).length / recipe.count;
  };
  const parts = partsOf(REACTOR_SHAPE, { x: 0, y: 0, z: 0 }, "south");
  expect(parts.reduce((sum, { blocks }) => sum + partsIn(blocks[0]), 0)).toBe(16);
  expect(new Set(REACTOR_EXAMPLE.map(({ offset }) => JSON.stringify(offset))).size).toBe(REACTOR_EXAMPLE.length);
});
