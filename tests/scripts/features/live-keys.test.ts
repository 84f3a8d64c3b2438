import { expect, test } from "vitest";
import { placeMachine, shifted } from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";
import { charge, choose, holding, RC } from "./equipment-stage.ts";
import { withReactor } from "./reactor-stage.ts";

test("a running reactor's leak and water loops follow their keys", async () => {
  const { world, reactor } = await withReactor();
  world.set(reactor.cells("P")[0], id("reactor_casing"));
  reactor.fit("L", id("water_loop")).fuel(4);
  world.wait(4);
  reactor.force();
  world.move(shifted(reactor.at, 0, -1, 20));
  expect(world.wait(5).see().dose).toBe(0);
  for (const change of ["leak.class 1", "leak.radius 30", "leak.core 25", "water_cooling 0.8"])
    world.run(`tune reactor.${change}`);
  expect(world.wait(25).see().dose).toBe(300);
  world.move(reactor.stand);
  expect(reactor.screen()).toMatch(/cooling:? 80 %/i);
});

test("the emitter's cone follows its key", async () => {
  const world = (await openWorld()).join("A", { at: [9, 64, 1] });
  placeMachine(world, "emitter");
  placeMachine(world, "cryostat", [4, 64, 0])
    .power()
    .load({ [RC]: 1 });
  expect(world.wait(5).see().health).toBe(20);
  world.run("tune weapons.emitter.angle 90");
  expect(world.wait(2).see().health).toBeLessThan(20);
});

test("a safe and a portable cryostat hold what their keys say", async () => {
  const [creative, VR] = [{ mode: { who: "A", mode: "creative" } }, id("viercite_ingot")];
  const safe = (await holding("transport_safe", ["equipment.safe_stacks 1"])).do(creative).give(VR, 70);
  expect(choose(safe, "Put away")).toContain("1 of 1");
  expect(safe.see().inventory[VR]).toBe(6);

  const cryostat = (await holding("portable_cryostat", ["equipment.cryostat_units 2"])).do(creative);
  charge(cryostat);
  expect(choose(cryostat.give(RC, 3), "Load")).toContain("2 of 2");
  expect(cryostat.see().inventory[RC]).toBe(1);
});
