import { describe, expect, it } from "vitest";
import { CABLE, MACHINES } from "../../../scripts/content/machines/rows.ts";
import { BLADE, RAY_GUN } from "../../../scripts/content/weapons.ts";
import { chargeOf, wear, whole } from "../../support/gear.ts";
import { contentsAt, placeMachine } from "../../support/machines.ts";
import { bothWays, builtPacks, id, openWorld } from "../../support/world.ts";

const [RC, MIXTURE, TELTNITE] = [id("ricenite_dust"), id("cooled_mixture"), id("teltnite_block")];
const NO_PVP = { gamerule: { name: "pvp", value: false } };
const SOCKET = [0, 64, -2];

/** A stands at the origin and looks east, at B. */
async function duel(item, options = {}, at = [10, 64, 0]) {
  const world = await openWorld({ language: "en_US", ...options });
  return world
    .join("A", { op: true })
    .join("B", { at })
    .do({ equip: { who: "A", slot: "hand", item } });
}

describe("the ray gun", () => {
  const plug = (world) =>
    world
      .set(SOCKET, CABLE)
      .set([1, 64, -2], MACHINES.endlessBattery.id)
      .do({ use: { who: "A", at: SOCKET } })
      .wait(0.6);
  const shoot = (world) => world.do({ use: { who: "A" } }).wait(0.5);
  const armed = async (options, at) => plug(await duel(RAY_GUN, options, at));

  it("fires towards a hill in an unloaded chunk", async () => {
    const world = (await armed({}, [20, 64, 0])).move([15, 64, 0]).set([80, 65, 0], "minecraft:stone");
    world.run("tune weapons.ray_gun.range 64");
    expect(shoot(world).see("B").dose).toBeGreaterThan(0);
  });

  it.each(bothWays("useOnAlsoRaisesUse"))(
    "starts flat, and charges on a cable without firing: %o",
    async (switches) => {
      const world = shoot(await duel(RAY_GUN, { switches }));
      expect(world.see().chat.at(-1)).toContain("flat");
      expect(plug(world).see().chat.at(-1)).toBe("Charge: 20,000 of 20,000 HE");
      expect(world.see("B").dose).toBe(0);
      expect(shoot(world).see("B").dose).toBe(200);
      expect(world.view().particles[id("allenite_ray")]).toBe(1);
    },
  );

  it("stops at the cap of class 4, and keeps its charge through a restart", async () => {
    const world = await duel(RAY_GUN);
    world.run("tune weapons.ray_gun.charge 6000");
    plug(world);
    for (let shot = 0; shot < 3; shot++) shoot(world);
    world.do({ restart: true });
    for (let shot = 0; shot < 4; shot++) shoot(world);
    expect(world.view().particles[id("allenite_ray")]).toBe(6);
    expect(world.see("B")).toMatchObject({ dose: 950, health: 20 });
    expect(world.see().dose).toBe(0);
  });

  it("takes its charge from the network", async () => {
    const world = await duel(RAY_GUN);
    world
      .set(SOCKET, CABLE)
      .do({ use: { who: "A", at: SOCKET } })
      .wait(0.6);
    expect(world.see().chat.at(-1)).toBe("This network has no power.");
    const generator = placeMachine(world, "generator", [1, 64, -2]).load({ "minecraft:coal": 1 });
    world
      .wait(25)
      .do({ use: { who: "A", at: SOCKET } })
      .wait(0.6);
    expect(world.see().chat.at(-1)).toBe("Charge: 8000 of 20,000 HE");
    expect(generator.record().energy).toBe(0);
  });

  it("reaches 24 blocks along its line, through stone but not Teltnite", async () => {
    const world = await armed({}, [24, 64, 0]);
    world
      .join("far", { at: [25, 64, 0] })
      .join("aside", { at: [10, 64, 2] })
      .join("behind", { at: [-3, 64, 0] });
    shoot(world.set([5, 65, 0], "minecraft:stone"));
    expect(["B", "far", "aside", "behind"].map((who) => world.see(who).dose)).toEqual([200, 0, 0, 0]);
    world.move([3, 64, 0], undefined, "aside").set([5, 65, 0], TELTNITE);
    shoot(world);
    expect(["B", "aside"].map((who) => world.see(who).dose)).toEqual([200, 200]);
  });

  it("spares Mk. III, the immune, and players with pvp off", async () => {
    const world = wear(await armed(), whole(3), "B")
      .wait(0.5)
      .join("C", { at: [12, 64, 0] });
    world.do({ spawn: { who: "golem", type: "minecraft:iron_golem", at: [6, 64, 0] } });
    world.do({ spawn: { who: "zombie", type: "minecraft:zombie", at: [8, 64, 0] } });
    shoot(shoot(world).do(NO_PVP));
    expect(["B", "C", "golem", "zombie"].map((who) => world.see(who).dose)).toEqual([0, 200, 0, 400]);
  });

  it("is named by why, with the shooter", async () => {
    const world = shoot(await armed())
      .do({ hurt: { who: "B", amount: 100 } })
      .wait(0.5);
    expect(world.run("why B", "A")).toMatch(/a beam of Allenite.*the work of A/);
  });
});

describe("the blade", () => {
  const strike = (world, target = "B") => world.do({ attack: { who: "A", target } });

  it("deals 9 once however fast it is swung, with Weakness IV and Slowness IV for 2.5 s", async () => {
    const world = strike(strike(await duel(BLADE)));
    expect(world.see("B")).toMatchObject({ health: 11, effects: { weakness: 4, slowness: 4 } });
    expect(world.wait(2.2).see("B").effects).toEqual({ weakness: 4, slowness: 4 });
    expect(world.wait(0.4).see("B").effects).toEqual({});
    expect(strike(strike(world).wait(0.5)).see("B").alive).toBe(false);
  });

  it("gets its piercing part past any protection", async () => {
    const world = await duel(BLADE);
    world.do({ effect: { who: "B", effect: "resistance", level: 4 } });
    expect(strike(world).see("B").health).toBeCloseTo(20 - 5 * 0.2 - 4);
  });

  it("is a plain weapon against the immune, and none against players with pvp off", async () => {
    const world = await duel(BLADE);
    world.do({ spawn: { who: "golem", type: "minecraft:iron_golem", at: [2, 64, 0] } }, NO_PVP);
    const before = world.see("golem").health;
    strike(strike(world), "golem");
    expect([world.see("B").health, before - world.see("golem").health]).toEqual([20, 5]);
    expect([world.see("B").effects, world.see("golem").effects]).toEqual([{}, {}]);
  });

  it.each(bothWays("cancelledHitStartsGrace"))("costs a field all 9, and still weakens: %o", async (switches) => {
    const world = await duel(BLADE, { switches });
    world.run("kit B mk5");
    const before = chargeOf(world.wait(2), "B");
    expect(strike(world).see("B")).toMatchObject({ health: 20, effects: { weakness: 4, slowness: 4 } });
    expect(before - chargeOf(world, "B")).toBe(9 * 50);
  });

  it("is fire resistant", async () => {
    const file = (await builtPacks({ set: ["give_guide=false"] })).behavior.get(
      "items/energatives/t_iridium_blade.json",
    );
    const { components } = JSON.parse(new TextDecoder().decode(file))["minecraft:item"];
    expect(components["minecraft:fire_resistant"]).toEqual({ value: true });
  });

  it("outlasts explosions that destroy other items, and is never copied", async () => {
    const world = (await duel(BLADE)).give("minecraft:stick");
    world.do({ mode: { who: "A", mode: "creative" } }, { drop: { who: "A", item: BLADE } });
    world.do({ drop: { who: "A", item: "minecraft:stick" } }).wait(1);
    const blast = { explode: { at: [0, 67, 0], radius: 3, hurts: true } };
    expect(world.do(blast).view().droppedItems).toEqual({});
    expect(world.wait(0.5).do(blast, blast, blast, blast).wait(0.5).view().droppedItems).toEqual({ [BLADE]: 1 });
    world.do({ explode: { at: [30, 70, 0], radius: 1 } }, { pickup: { who: "A" } }).wait(0.5);
    expect([world.view().droppedItems, world.see().inventory]).toEqual([{}, { [BLADE]: 1 }]);
  });

  it("is not put back where a portal may have taken it", async () => {
    const world = await duel(BLADE);
    world.do({ mode: { who: "A", mode: "creative" } }, { drop: { who: "A", item: BLADE } }).wait(1);
    world.set([2, 64, 0], "minecraft:portal").do({ explode: { at: [30, 70, 0], radius: 1 } });
    // No item travels on this engine, and to the script one in an unloaded dimension is just as gone.
    world.do({ run: "kill @e[type=item]" }).wait(0.5);
    expect(world.view().droppedItems).toEqual({});
  });
});

describe("the emitter", () => {
  /** It faces south from 3 64 0, and A watches from behind it. */
  async function battery(units) {
    const world = await openWorld({ language: "en_US" });
    world.join("A", { at: [0, 64, -2] });
    const emitter = placeMachine(world, "emitter");
    const cryostat = placeMachine(world, "cryostat", [4, 64, 0])
      .power()
      .load({ [RC]: units });
    return { world: world.wait(3), emitter, cryostat };
  }

  it("burns nothing without a target, and says why it waits", async () => {
    const { world, emitter, cryostat } = await battery(1);
    expect(emitter.open().screen()).toContain("nobody is in front");
    expect([cryostat.record().hot.length, world.see().health]).toEqual([1, 20]);
    world.set(cryostat.at, "minecraft:air").wait(2);
    expect(emitter.screen()).toContain("needs a cryostat");
  });

  it("deals 2 HP a second within 16 blocks in front, but not behind Teltnite or to the immune", async () => {
    const { world } = await battery(1);
    world.fill([0, 64, 3], [1, 66, 3], TELTNITE).do({ join: { who: "immune", at: [4, 64, -9] } });
    world.do({ tag: { who: "immune", tag: "ef_immune" } }).move([4, 64, 6], undefined, "immune");
    world
      .join("far", { at: [3, 64, 17] })
      .join("walled", { at: [0, 64, 4] })
      .join("B", { at: [3, 64, 15] });
    world.until(() => world.see("B").health < 20);
    world.wait(3);
    const health = ["B", "far", "walled", "immune", "A"].map((who) => world.see(who).health);
    expect(health).toEqual([12, 20, 20, 20, 20]);
    expect(world.see().sounds.map((sound) => sound.id)).toContain("energatives.sound.machine_emitter");
  });

  it("drains a Mk. V by 5,000 HE a second, and kills through its field", async () => {
    const { world } = await battery(1);
    world.join("B", { at: [3, 64, -5] }).run("kit B mk5");
    const before = chargeOf(world.wait(2), "B");
    world.move([3, 64, 5], undefined, "B").until(() => world.see("B").health <= 16);
    world.move([3, 64, -5], undefined, "B");
    expect([world.see("B").health, before - chargeOf(world, "B")]).toEqual([16, 10_000]);
    world.move([3, 64, 5], undefined, "B").wait(8.5);
    expect(world.see("B").alive).toBe(false);
  });

  it("turns each unit into one of mixture, across a restart, and stops when they are gone", async () => {
    const { world, emitter, cryostat } = await battery(2);
    world.run("tune weapons.emitter.fuel_seconds 3");
    emitter.drain();
    world
      .join("B", { at: [3, 64, 5] })
      .wait(2)
      .do({ restart: true })
      .wait(10);
    expect(world.see("B").health).toBe(8);
    expect([cryostat.record().hot, contentsAt(world, emitter.outlet)]).toEqual([[], { [MIXTURE]: 2 }]);
  });

  it("fires only at mobs with pvp off, and at nobody under a redstone signal", async () => {
    const { world, emitter } = await battery(1);
    world.do(NO_PVP, { spawn: { who: "zombie", type: "minecraft:zombie", at: [3, 64, 4] } });
    world
      .join("B", { at: [3, 64, 5] })
      .wait(2)
      .do({ power: { at: emitter.at, level: 15 } });
    const wounded = world.see("zombie").health;
    expect(wounded).toBeLessThan(20);
    world.wait(3);
    expect([world.see("B").health, world.see("zombie").health]).toEqual([20, wounded]);
  });
});
