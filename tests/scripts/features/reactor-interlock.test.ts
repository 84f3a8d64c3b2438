import { expect, test } from "vitest";
import { AT } from "../../saves/busy-world.ts";
import { readFixture } from "../../saves/fixtures.ts";
import { machineRecords, shifted } from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";
import { withReactor } from "./reactor-stage.ts";

const AIR = "minecraft:air";

test("with no loops it starts only at a feed that it can bear, and asks before more", async () => {
  const { world, reactor } = await withReactor();
  reactor.fit("L", AIR).fuel(4);
  world.wait(6);
  expect([reactor.charge(), reactor.screen()]).toEqual([0, expect.stringMatching(/interlock.*cooling is too weak/s)]);
  reactor.press("Start despite the interlock");
  world.wait(2);
  expect([reactor.charge(), reactor.screen()]).toEqual([0, expect.stringContaining("may rupture")]);

  reactor.press("Cancel").press("Feed: less").press("Feed: less").press("Feed: less");
  world.wait(2);
  expect(reactor.screen()).toContain("Working");
  expect(reactor.screen()).not.toMatch(/interlock|Feed: less/);
  expect(reactor.press("Feed: more").gauges().throttle).toBe(0.25);
  reactor.press("Yes, I accept the risk");
  world.wait(2);
  expect(reactor.screen()).toMatch(/Working[^]*Feed: 50 %[^]*cooling is too weak/);
});

test("it follows the loops and the balance while it runs, and restarts by itself", async () => {
  const { world, reactor } = await withReactor();
  const runs = () => {
    world.wait(5);
    const before = reactor.gauges().burnt;
    world.wait(1);
    return reactor.gauges().burnt !== before;
  };
  const loops = reactor.fuel(8).cells("L");
  world.set(loops[0], AIR).set(loops[1], AIR);
  expect(runs()).toBe(true);
  world.set(loops[2], AIR);
  expect(runs()).toBe(false);
  expect(world.see().chat.filter((line) => line.includes("cooling is too weak"))).toHaveLength(1);
  world.run("tune reactor.overheat 3200");
  expect(runs()).toBe(true);
  world.run("tune reactor.rupture_pressure 70");
  expect(runs()).toBe(false);
  world.set(loops[2], id("water_loop"));
  expect(runs()).toBe(true);
});

test("consent to a leak is no consent to overheating, and neither outlasts its cause", async () => {
  const { world, reactor } = await withReactor({ mode: "creative" });
  const status = () => {
    world.wait(5);
    return reactor.screen();
  };
  reactor.fit("P", AIR).fuel(8);
  expect(status()).toContain("interlock");
  reactor.force().fit("L", AIR);
  expect(status()).toMatch(/shut the feed.\s+The cooling is too weak/);
  reactor.force();
  expect(status()).toContain("Working");
  world.do({ power: { at: reactor.at, level: 15 } }).wait(2);
  world.do({ power: { at: reactor.at, level: 0 } });
  expect(status()).toContain("shut the feed");
  reactor.press("Build from the inventory");
  expect(status()).toContain("Working");
  reactor.fit("P", AIR);
  expect(status()).toMatch(/shut the feed.\s+Teltnite pipes/);
});

test("a reactor that ran without a pipe in 0.1.0 carries on", async () => {
  const world = await openWorld({ save: readFixture("0.1.0").save });
  world.game.actTogether([{ join: { who: "Ann" } }, { setblock: { at: shifted(AT.reactor, 0, 0, -1), block: AIR } }]);
  const gauges = () => machineRecords(world).find(({ type }) => type === "reactor").gauges;
  const { burnt } = gauges();
  world.wait(6);
  expect(gauges().burnt).toBeGreaterThan(burnt + 0.1);
  expect(gauges().acceptsLeak).toBe(1);
});
