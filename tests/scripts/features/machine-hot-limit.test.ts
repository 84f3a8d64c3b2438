import { expect, test } from "vitest";
import { contentsAt, screenText, shifted } from "../../support/machines.ts";
import { id } from "../../support/world.ts";
import { AL, withReactor } from "./reactor-stage.ts";

test("a machine stalls with 4 live Ricenite in it, and carries on once they have somewhere to go", async () => {
  const { world, reactor } = await withReactor({ mode: "creative", set: ["processes.ricenite.seconds=1"] });
  const { disperser } = reactor;
  const [inlet, outlet] = [shifted(disperser, 0, 1, 0), shifted(disperser, 0, -1, 0)];
  world.set(shifted(disperser, -1, 0, 0), id("creative_battery")).set(inlet, "minecraft:chest");
  world.do({ put: { at: inlet, item: AL, count: 6 } });
  reactor.fuel(4);

  world.wait(30);
  const { hot, inputs } = reactor.recordAt(disperser);
  expect([hot.length, inputs]).toEqual([4, { [AL]: 2 }]);
  world.do({ use: { who: "A", at: disperser } }).wait(0.1);
  expect(screenText(world)).toContain("The output is full");

  world.set(outlet, "minecraft:chest").wait(40);
  expect(contentsAt(world, outlet)[id("ricenite_dust")]).toBe(6);
});
