import { expect, test } from "vitest";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { runStudies } from "../../tools/balance/results.ts";
import { id, withPlayer } from "../support/world.ts";

const figures = new Map(runStudies(loadStudyInput({}), "en").figures.map((figure) => [figure.id, figure.value]));
const near = (found, name, slack) => expect(Math.abs(found - figures.get(name))).toBeLessThanOrEqual(slack);

test("the field's figures agree with sums done on paper", () => {
  // 18 points a second cost 900 HE. 10,000 HE and 20 HP make 220 points, and 40,000 HE make 820.
  expect(figures.get("field.t_iridium_blade.mk_iv")).toBe(Math.ceil(220 / 18));
  expect(figures.get("field.t_iridium_blade.mk_v")).toBe(Math.ceil(820 / 18));
  expect(figures.get("field.ricenite_emitter.mk_v_network")).toBe(20 / 2);
  // A hit above 100 reboots the field, so the next one kills whatever the network gives.
  expect(figures.get("field.an_explosion_120.mk_v_network")).toBe(2);
  // Three blocks leave 960 points, and the suit pays for 1,000. The epicentre then takes 1 HP every 2 s.
  expect([20, 30].map((range) => figures.get(`subject_17.${range}.3_teltnite`))).toEqual([18, 20]);
  expect(figures.get("subject_17.30.2_teltnite")).toBe(0);
});

test("the built add-on bears out the figures for suits, and for milk inside a zone", async () => {
  const world = await withPlayer();
  const wear = (tier) => {
    for (const [slot, part] of Object.entries({ head: "helmet", chest: "chestplate", legs: "leggings", feet: "boots" }))
      world.do({ equip: { who: "A", slot, item: id(`mk${tier}_${part}`) } });
    world.wait(0.5);
  };

  world.run("zone_add 100 64 0 3");
  world.move([100, 64, 0]).wait(20).drinkMilk();
  near(
    world.until(() => world.see().dose > 600),
    "milk_in_zone.viercite_a_zone_s_core.severe",
    0.5,
  );
  world.move([0, 64, 0]).wait(1).drinkMilk().wait(65);

  wear(1);
  world.give(id("viercite_ingot"));
  near(
    world.until(() => world.see().dose >= 800),
    "suit_seconds.viercite_carried.mk_i",
    0.5,
  );
  world.clear().drinkMilk().wait(65);

  wear(3);
  world.run("zone_add 0 64 0 5");
  near(
    world.until(() => world.see().dose >= 1000),
    "suit_seconds.ricenite_a_zone_s_core.mk_iii",
    0.5,
  );
});
