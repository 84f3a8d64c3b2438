import { describe, expect, test } from "vitest";
import { count, FILM, GREY } from "../../support/blast.ts";
import { shifted } from "../../support/machines.ts";
import { id } from "../../support/world.ts";
import { gaugesShown, METAL, PRESSED, TT, VR, withReactor } from "./reactor-stage.ts";

const AIR = "minecraft:air";
const PARTS = { [id("teltnite_part")]: 4 };

/** At a steady 1,020 °C, or near it. */
async function warm(pressed = 6, options = {}) {
  const stage = await withReactor(options);
  stage.reactor.fuel(16).load({ [PRESSED]: pressed });
  stage.world.wait(100);
  return stage;
}

function unitsHeld({ inputs, outputs }) {
  const held = Object.entries({ ...inputs, ...outputs }).filter(([item]) => item !== METAL);
  return held.reduce((sum, [, units]) => sum + units, 0);
}

describe("overdrive", () => {
  test("it peaks at about 54 s with red gauges, shake and alarm, and names element-11", async () => {
    const { world, reactor } = await warm();
    expect(world.see().camera).toEqual([]);
    expect(Math.abs(reactor.overdrive().toPeak() - 54)).toBeLessThanOrEqual(2);
    world.wait(2);
    expect(reactor.screen()).toContain("Element-11 is alight");
    expect(reactor.screen()).toContain("Output: 100,000 HE/s");
    expect(reactor.screen().match(/ - DANGER/g)).toHaveLength(4);
    const frames = [0, 1].map(() => gaugesShown(world.wait(0.25)).join());
    expect(frames.sort()).toEqual(["danger,danger,danger,danger,safe", "shaken,shaken,shaken,shaken,safe"]);
    expect(world.see().screen[1]).toEqual({ kind: "button", text: "Vent the pressure" });
    expect(world.see().camera.at(-1)).toBe("shake Positional 0.2 1");
    expect(world.see().sounds.filter((sound) => sound.id.endsWith(".alarm")).length).toBeGreaterThan(20);
  });

  test("venting at a peak freezes up to 8 Ricenite, for whoever vents; venting early makes none", async () => {
    const { world, reactor } = await warm(10);
    const frozen = () => reactor.recordAt(reactor.cryostat).hot.length;
    world.join("B", { at: reactor.stand, mode: "adventure" });
    reactor.overdrive();
    world.wait(30);
    reactor.click("V");
    expect([frozen(), reactor.gauges().singularity < 1]).toEqual([0, true]);
    expect(world.see().chat.at(-1)).toContain("only at the peak");
    world.wait(0.3);
    expect(reactor.screen()).toMatch(/Singularity State: \d % - ok/);
    reactor.toPeak();
    reactor.click("V", "B").click("V", "A");
    expect([frozen(), reactor.record().inputs[PRESSED]]).toEqual([8, 2]);
    expect([world.see("A").achievements.length, world.see("B").achievements.length]).toEqual([0, 1]);
    expect(world.view().particles[id("steam")]).toBe(3);

    world.do({ restart: true });
    expect(Math.abs(reactor.toPeak() - 46)).toBeLessThanOrEqual(3);
    reactor.press("Vent the pressure").overdrive();
    world.wait(160);
    expect([frozen(), reactor.record().inputs[PRESSED]]).toEqual([10, undefined]);
  });

  test("a second cryostat does not double a vent's yield", async () => {
    const { world, reactor } = await withReactor({ set: ["reactor.overdrive.singularity_rise=50"] });
    const second = shifted(reactor.cryostat, 0, 1, 0);
    world.set(second, id("cryostat"));
    reactor.fuel(16).load({ [PRESSED]: 10 });
    world.wait(10);
    reactor.overdrive().toPeak();
    reactor.click("V");
    const frozen = [reactor.cryostat, second].flatMap((at) => reactor.recordAt(at).hot);
    expect([frozen.length, reactor.record().inputs[PRESSED]]).toEqual([8, 2]);
  });

  test.each([
    ["too little feed", "a feed of 50 %", (_, reactor) => [1, 2, 3].forEach(() => reactor.press("Feed: less"))],
    ["no cryostat", "needs a cryostat", (world, reactor) => world.set(reactor.cryostat, AIR)],
    [
      "a halted cryostat",
      "needs a cryostat",
      (world, { cryostat }) => world.do({ power: { at: cryostat, level: 15 } }),
    ],
    [
      "a cryostat without power",
      "needs a cryostat",
      (world, reactor) => world.set(reactor.cryostat, AIR).set(shifted(reactor.at, 0, 0, -4), id("cryostat")),
    ],
    [
      "a full cryostat",
      "needs a cryostat",
      (world, reactor) => {
        const at = shifted(reactor.cryostat, 0, 1, 0);
        world.set(at, "minecraft:barrel");
        for (const count of [27, 27, 10]) world.do({ put: { at, item: id("ricenite_dust"), count } }).wait(4);
      },
    ],
  ])("it will not start with %s", async (_, reason, spoil) => {
    const { world, reactor } = await withReactor();
    reactor.fuel(4);
    world.wait(4);
    expect(reactor.screen()).toContain("Overdrive needs pressed Allenite");
    expect(reactor.screen()).not.toContain("Start or stop overdrive");
    reactor.load({ [PRESSED]: 1 });
    world.wait(6);
    expect(reactor.screen()).toContain("Overdrive is available");
    spoil(world, reactor);
    world.wait(2);
    expect(reactor.screen()).not.toContain("Start or stop overdrive");
    expect(reactor.screen()).toContain(reason);
  });

  test("redstone cuts the feed and ends it, but never vents", async () => {
    const { world, reactor } = await warm();
    reactor.overdrive().toPeak();
    world.do({ power: { at: reactor.cells("V")[0], level: 15 } }, { power: { at: reactor.at, level: 15 } }).wait(1);
    expect(reactor.gauges()).toMatchObject({ singularity: 95, overdrive: 0 });
    expect([reactor.record().inputs[PRESSED], world.view().particles[id("steam")]]).toEqual([6, undefined]);
    world.do({ power: { at: reactor.at, level: 0 } }).wait(30);
    expect(reactor.screen()).toMatch(/Mode: normal[^]*Working/);
  });

  test("a Teltnite dust repairs 10 %, comes back through the bin, and is not taken for nothing", async () => {
    const { world, reactor } = await warm();
    expect(reactor.screen()).not.toContain("Repair");
    reactor.overdrive();
    world.wait(48);
    reactor.overdrive().press("Repair with Teltnite dust");
    expect(reactor.screen()).toContain("needs Teltnite dust");
    const worn = reactor.gauges().integrity;
    expect(worn).toBeCloseTo(88, 0);
    world.give(TT, 3);
    expect(reactor.press("Repair with Teltnite dust").gauges().integrity).toBe(worn + 10);
    expect(reactor.press("Repair with Teltnite dust").screen()).not.toContain("Repair");
    expect([reactor.gauges().integrity, world.see().inventory]).toEqual([100, { [TT]: 1 }]);
    reactor.click("F");
    world.wait(125);
    expect(reactor.settled()).toEqual({ [id("teltnite_ingot")]: 2 });
  });
});

describe("rupture", () => {
  const GROUND = { from: [-16, 56, -16], to: [31, 63, 31] };
  const WHOLE_GROUND = 48 * 48 * 8;

  test("started with no cooling it lasts about 100 s, and spills what it held as Allenite", async () => {
    const { world, reactor } = await warm();
    reactor.fit("L", AIR);
    world.wait(4);
    reactor.force();
    world.wait(90);
    expect(reactor.screen()).toContain("Overheating");
    const [held, made] = [unitsHeld(reactor.record()), reactor.made()];
    expect(Math.abs(90 + reactor.until(() => !reactor.isStanding(), 30) - 100)).toBeLessThanOrEqual(4);
    world.wait(3);
    let spilled = 0;
    for (let x = 4; x <= 12; x++) {
      for (let z = 5; z <= 13; z++) {
        const block = world.game.blockAt([x, 64, z]);
        if (block.id === id("allenite_layer")) spilled += Object.values(block.states)[0];
      }
    }
    expect([spilled, reactor.made()]).toEqual([held, made]);
    expect(world.view().droppedItems).toEqual({ ...PARTS, [METAL]: 9 });
    expect([count(world, FILM), count(world, "minecraft:stone", GROUND)]).toEqual([0, WHOLE_GROUND]);
    expect([reactor.record(), world.see().form]).toEqual([undefined, undefined]);
  });

  test("cutting the feed at the last moment saves it", async () => {
    const { world, reactor } = await warm();
    reactor.fit("L", AIR);
    world.wait(4);
    reactor.force().until(() => reactor.gauges().integrity <= 4, 110);
    reactor.click("F");
    // The core is still too hot for the feed, even with its loops back, and the earlier consent has ended.
    reactor.fit("L", id("coolant_loop"));
    world.wait(3);
    reactor.click("F");
    expect(world.see().chat.at(-1)).toContain("Let it cool");
    world.wait(200);
    expect(reactor.screen()).toMatch(/Working[^]*Temperature: 102\d °C[^]*Integrity: [1-4] %/);
  });

  test("an unvented peak covers the chunk with film, which yields only what the reactor held", async () => {
    const { world, reactor } = await warm(2, { mode: "creative" });
    world.join("B", { at: shifted(reactor.stand, 2, 0, 0) });
    reactor.overdrive().toPeak();
    world.move([8, 100, 8]).wait(4);
    const held = unitsHeld(reactor.record());
    expect(4 + reactor.until(() => !reactor.isStanding(), 4)).toBeGreaterThanOrEqual(6);
    world.wait(0.5).do({ restart: true }).wait(5);
    expect(world.see("B").alive).toBe(false);
    // All but the clearing round the two players and the tops of chests.
    expect(count(world, FILM, { from: [0, 64, 0], to: [15, 68, 15] })).toBeGreaterThan(200);
    expect([count(world, "minecraft:stone", GROUND), count(world, id("reactor_core"))]).toEqual([WHOLE_GROUND, 0]);
    expect(world.view().droppedItems).toMatchObject(PARTS);
    expect(world.view().droppedItems[VR]).toBeUndefined();

    world.run("skip 150");
    world.wait(5).do({ equip: { who: "A", slot: "hand", item: "minecraft:diamond_shovel" } });
    expect([count(world, FILM), count(world, GREY) > 200]).toEqual([0, true]);
    world.move([8, 64, -1]).do({ mode: { who: "A", mode: "survival" } });
    for (let cell = 0; cell < held + 5; cell++) world.do({ mine: { who: "A", at: [cell % 16, 64, cell >> 4] } });
    expect(world.wait(0.2).view().droppedItems[id("cooled_mixture")]).toBe(held);

    world.set(reactor.cells("O")[0], id("reactor_core")).move(reactor.stand);
    reactor.rebuild().wait(2);
    expect(reactor.screen()).toMatch(/Temperature: 20 °C[^]*Integrity: 100 %/);
  });
});
