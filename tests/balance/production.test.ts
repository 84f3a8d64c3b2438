import { describe, expect, test } from "vitest";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { runStudy } from "../../tools/balance/results.ts";
import { ECONOMY } from "../../tools/balance/studies/economy.ts";
import { REACTOR } from "../../tools/balance/studies/reactor.ts";

/** By table, row and column. */
function figures(study, options = {}) {
  const byColumn = (headings, row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]]));
  const { tables } = runStudy(study, loadStudyInput(options), "json");
  return Object.fromEntries(
    tables.map(({ id, headings, rows }) => [
      id,
      Object.fromEntries(rows.map((row) => [row[0], byColumn(headings, row)])),
    ]),
  );
}

describe("the economy agrees with sums done on paper", () => {
  const { steps, loop, milestones } = figures(ECONOMY);

  test("a step counts the vanilla items in its supplies", () => {
    expect(steps["sputtering chamber: cloth"]).toMatchObject({
      seconds: 10,
      HE: -2000,
      "vanilla inputs": "0.5 string, 0.06 iron",
    });
  });

  test("16 fuel make 14 Ricenite, 7 separations and 9 runs up the accelerator", () => {
    expect(loop["The whole turn"]).toMatchObject({
      HE: 16 * 150_000 - 14 * 60_000 - 7 * 2000 - 9 * (1000 + 2000 + 4000 + 8000),
      "vanilla inputs": "13 iron, 13 copper, 4 flint",
    });
  });

  test("a milestone counts all that leads up to it", () => {
    expect(milestones["Mk. III"]).toMatchObject({ HE: 32 * (1000 + 2000) + 3 * 4000, "teltnite dust": 32 });
    expect(milestones["A casting batch"]).toMatchObject({ HE: 25 * 15_000 + 100_000, iridium: 7, meteorites: 25 / 20 });
  });

  test("Mk. V takes about six meteorites, for their iridium", () => {
    expect(milestones["Mk. IV"].iridium).toBe(7 + 16);
    expect(milestones["Mk. V"]).toMatchObject({ iridium: 2 * 7 + 24, meteorites: 6.33 });
  });

  test("a preset changes it", () => {
    const quick = figures(ECONOMY, { preset: "quick" });
    expect(quick.milestones["Mk. III"].HE).toBeCloseTo(milestones["Mk. III"].HE / 5);
    expect(quick.steps["accelerator: viercite"].seconds).toBe(2);
  });
});

describe("the reactor does what it was designed to", () => {
  const { reactor, overdrive } = figures(REACTOR);
  const near = (found, figure) => expect(Math.abs(found - figure)).toBeLessThanOrEqual(1);

  test("it is steady in normal mode", () => {
    const steady = { "bursts at, s": undefined, "HE a fuel": 150_000 };
    expect(reactor["Normal, coolant loops"]).toMatchObject({ ...steady, "most °C": 1020 });
    expect(reactor["Normal, water loops"]).toMatchObject({ ...steady, "most °C": 1838 });
  });

  test("without cooling it bursts, unless the feed is cut", () => {
    near(reactor["Cooling lost"]["bursts at, s"], 100);
    expect(reactor["Cooling lost, feed cut with 2 s left"]).toMatchObject({ "bursts at, s": undefined });
  });

  test("overdrive peaks, leaves time to vent, and wears it out", () => {
    near(overdrive["Seconds to the first peak"].value, 54);
    near(overdrive["Seconds between peaks"].value, 46);
    near(overdrive["Seconds to vent"].value, 7);
    expect(overdrive["The least cooling that does not overheat"].value).toBeCloseTo(0.82);
    expect(reactor["Overdrive, never vented"]).toMatchObject({ from: "pressure", Ricenite: 0 });
    expect(reactor["Overdrive, always vented"]).toMatchObject({ from: "integrity", "bursts at, s": 400 });
  });

  test("other numbers give other cases", () => {
    const tuned = figures(REACTOR, { set: ["reactor.overdrive.wear=0.5"] });
    expect(tuned.reactor["Overdrive, always vented"]["bursts at, s"]).toBe(200);
  });
});

test.each([
  [["reactor.idle_cooling=0", "reactor.loop_cooling=0"]],
  [["reactor.heating=0", "reactor.power=0", "reactor.vent_yield=0", "reactor.waste_every=1"]],
  [["reactor.rupture_pressure=1", "processes.coal.energy=0"]],
  [["machines.energy_factor=0", "reactor.overdrive.singularity_rise=0"]],
])("%j still gives figures, in tables of the same shape", (set) => {
  const shape = (tables) => Object.values(tables).map(Object.keys);
  for (const study of [ECONOMY, REACTOR]) {
    const tables = figures(study, { set });
    expect(shape(tables)).toEqual(shape(figures(study)));
    expect(Object.values(tables).flatMap(Object.values).flatMap(Object.values).filter(Number.isNaN)).toEqual([]);
  }
});
