import { describe, expect, it } from "vitest";
import { effectNames } from "../../scripts/rules/phases.ts";
import { ELEMENT_OF_CLASS } from "../../scripts/rules/source.ts";
import { PLAYER_PERIOD } from "../../scripts/rules/units.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { doseCases } from "../../tools/port/traces/dose.ts";
import { PRESSED, withReactor } from "../scripts/features/reactor-stage.ts";
import { PHASE_EFFECTS } from "../support/design.ts";
import { id, withPlayer } from "../support/world.ts";
import { balance, casesOf, filesIn, json } from "./bundle.ts";

const [DOSE, REACTOR] = [casesOf("dose"), casesOf("reactor")];
const DRINKING = 31;

describe("the dose traces against the built packs", () => {
  /** A world just after one of the player's turns, so that each stage's changes fall between two turns. */
  async function atATurn(suit) {
    const world = await withPlayer();
    world.give(id("energite_dust")).until(() => world.see().dose > 0);
    const turn = world.view().tick;
    world.clear().wait(0.5).run("dose A 0");
    if (suit !== undefined) world.run(`kit A mk${suit}`);
    const waitUntil = (tick) => world.wait(Math.max(0, tick - world.view().tick) / 20);
    waitUntil(turn + 40);
    return { world, waitUntil: (tick) => waitUntil(turn + 40 + tick) };
  }

  function enter(world, { carried = [], layer, zone }, before) {
    // Putting everything down, even for a tick, would end the exposure and start its hold.
    const kept = carried.length === before?.carried?.length ? before.carried : [];
    if (before?.carried && kept.length === 0) world.clear();
    for (const [index, { efClass, units }] of carried.entries())
      world.give(id(`${ELEMENT_OF_CLASS[efClass]}_dust`), units - (kept[index]?.units ?? 0));
    if (layer) world.set([2, 64, 0], id(`${ELEMENT_OF_CLASS[layer]}_layer`)).move([2, 64, 0]);
    if (zone && !before) world.run(`zone_add ${zone.range} 64 0 ${zone.efClass}`);
    if ((before?.zone && !zone) || before?.layer) world.move([-40, 64, 0]);
  }

  // The plateaus and the long decays are these cases' beginnings and ends, at several times the cost.
  it.each(Object.keys(DOSE).filter((name) => !/^plateau|^decay_and_hold|ricenite$/.test(name)))("%s", async (name) => {
    const { given, rows } = DOSE[name];
    const { world, waitUntil } = await atATurn(given.stages[0].suit);
    let start = 0;
    for (const [index, stage] of given.stages.entries()) {
      enter(world, stage, given.stages[index - 1]);
      const end = start + stage.ticks;
      const willDrink = given.stages[index + 1]?.milk;
      const stride = stage.ticks > 1000 ? 100 : 20;
      for (let tick = start + 20; tick <= Math.min(rows.length, willDrink ? end - DRINKING : end); tick += stride) {
        waitUntil(tick);
        const [seen, row] = [world.see(), rows[tick - 1]];
        const effects = effectNames(PHASE_EFFECTS)
          .filter((effect) => row[effect] > 0)
          .map((effect) => [effect, row[effect]]);
        expect(seen.dose, `dose at ${tick}`).toBeCloseTo(row.dose, 6);
        expect(Math.abs(seen.health - row.health), `health at ${tick}`).toBeLessThanOrEqual(1);
        // A heavy suit has a Slowness of its own.
        if (stage.suit !== 3) expect(seen.effects, `effects at ${tick}`).toEqual(Object.fromEntries(effects));
      }
      waitUntil(willDrink ? end - DRINKING : Math.min(end, rows.length + PLAYER_PERIOD));
      if (willDrink) world.drinkMilk();
      start = end;
    }
    expect(world.see().alive).toBe(rows.at(-1).health > 0);
  });

  it("death_by_ricenite", async () => {
    const { world } = await atATurn();
    world.give(id("ricenite_dust")).until(() => world.see().dose === 1000);
    const ticks = world.clear().until(() => !world.see().alive) * 20 + 1;
    expect(DOSE.death_by_ricenite.rows.at(-1)).toMatchObject({ tick: ticks, health: 0 });
  });
});

describe("the reactor traces against the built packs", () => {
  it("overdrive_vented, from cold until after its first venting", async () => {
    const rows = REACTOR.overdrive_vented.rows.slice(0, 4 * 125);
    expect(rows.some(({ vent }) => vent)).toBe(true);
    const { world, reactor } = await withReactor({ mode: "creative" });
    reactor.fuel(16).load({ [PRESSED]: 8 });
    world.until(() => reactor.gauges().temperature > 20);
    const start = world.view().tick - 20;
    for (let step = 4; step < rows.length; step += 4) {
      const [last, next] = [rows[step - 1], rows[step]];
      for (const gauge of ["temperature", "pressure", "singularity", "integrity"])
        expect(reactor.gauges()[gauge], `${gauge} at ${last.tick}`).toBeCloseTo(last[gauge], 6);
      if (next.overdrive !== last.overdrive) reactor.overdrive();
      if (next.vent) reactor.click("V");
      world.wait((start + last.tick + 20 - world.view().tick) / 20);
    }
  });
});

describe("the traces", () => {
  it("stand alone, with their balance and tolerance", () => {
    expect(filesIn("traces")).toHaveLength(5);
    for (const file of filesIn("traces")) {
      const trace = json(file);
      expect(trace).toMatchObject({ tolerance: 1e-6, balance });
      for (const { inputs, columns, rows } of trace.cases) {
        expect(columns).toEqual(expect.arrayContaining(inputs));
        expect(new Set(rows.map((row) => row.length))).toEqual(new Set([columns.length]));
      }
    }
  });

  it("show the specification's plateaus, and a rupture of each kind", () => {
    const ends = [1, 2, 3, 4].map((efClass) => DOSE[`plateau_${ELEMENT_OF_CLASS[efClass]}`].rows.at(-1));
    expect(ends).toMatchObject([300, 550, 800, 950].map((dose) => ({ dose, health: 20 })));
    expect(REACTOR.cooling_lost.rows.at(-1).rupture).toBe("integrity");
    expect([0, -1].map((row) => REACTOR.cooling_lost.rows.at(row).hazard)).toEqual([null, "cooling"]);
    expect(REACTOR.overdrive_not_vented.rows.at(-1).rupture).toBe("pressure");
    expect(REACTOR.cooling_lost_and_feed_cut.rows.at(-1).rupture).toBeNull();
  });

  it("let only a nearly full Mk. V behind three walls outlive a near blast", () => {
    const survivors = casesOf("blast").through_a_force_field.rows.filter(({ passed }) => passed < 20);
    expect(survivors.map(({ teltnite, charge }) => `${teltnite} ${charge}`)).toEqual(["3 47500", "3 50000"]);
  });

  it("show a field's reboot, and a zone's fringe", () => {
    const { rows } = casesOf("force_field").critical_hit_and_reboot;
    expect([0, 20, 219, 220].map((tick) => rows[tick].up)).toEqual([true, false, false, true]);
    expect([200, 220].map((tick) => rows[tick].passed)).toEqual([1.5, 0]);
    expect(casesOf("zone").class_3_by_range.rows[24]).toMatchObject({ range: 24, speed: 20, cap: 450 });
  });

  it("follow a changed balance", () => {
    const [{ rows }] = doseCases(loadDesign({ set: ["dose.energite.cap=250"] }));
    expect(rows.at(-1).dose).toBe(250);
  });
});
