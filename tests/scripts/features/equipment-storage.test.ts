import { describe, expect, test } from "vitest";
import { seededChance } from "../../../scripts/rules/chance.ts";
import { StepError } from "../../../tools/engine/host/game.ts";
import { bothWays, id } from "../../support/world.ts";
import {
  BATTERY_AT,
  charge,
  choose,
  CRYOSTAT,
  formOf,
  holding,
  MIXTURE,
  press,
  RC,
  read,
  SAFE,
  use,
} from "./equipment-stage.ts";

const CHEST = [2, 64, 0];
const [VR, AL] = [id("viercite_ingot"), id("allenite_dust")];

function machineRecord(world, type) {
  const pages = Object.entries(world.view().properties).filter(([key]) => key.startsWith("machines/"));
  return pages.flatMap(([, page]) => JSON.parse(page)[1]).find((record) => record.type === type);
}

/** Through the ground, a chest and a restart, and back into the hand. */
function travel(world, item) {
  world
    .set([0, 64, -2], "minecraft:barrel")
    .do({ drop: { who: "A", item } })
    .wait(1)
    .do({ pickup: { who: "A" } });
  world.do(
    { stash: { who: "A", at: [0, 64, -2], item } },
    { restart: true },
    { take: { who: "A", at: [0, 64, -2], item } },
  );
  return world;
}

async function withRicenite(units, options = {}) {
  const world = await holding("portable_cryostat", [], options);
  charge(world);
  choose(world.set(CHEST, "minecraft:chest").do({ put: { at: CHEST, item: RC, count: units } }), "Take", CHEST);
  return world;
}

describe("the portable cryostat", () => {
  test.each(bothWays("useOnAlsoRaisesUse"))(
    "takes 16 Ricenite out of a chest with no dose, with %o",
    async (switches) => {
      const world = await withRicenite(18, { switches });
      expect(choose(world, "Take", CHEST)).toMatch(/The cryostat is full[^]*Ricenite: 16 of 16/);
      expect(world.view().containers).toEqual({ [RC]: 2 });
      expect(world.see()).toMatchObject({ alive: true, dose: 0 });
    },
  );

  test("draws 20 HE a second wherever it is; flat, its Ricenite lives out its time and is mixture", async () => {
    const world = travel(await withRicenite(3), CRYOSTAT);
    const left = () => Number(/Charge: (\d+)/.exec(read(world).replaceAll(",", ""))[1]);
    const before = left();
    world.run("skip 500");
    expect(before - left()).toBeGreaterThanOrEqual(10_000);
    expect(before - left()).toBeLessThan(10_060);
    world.run("skip 200");
    expect(read(world)).toMatch(/Charge: 0 [^]*Ricenite: 3 of 16[^]*It is flat/);
    world.run("skip 50");
    expect(read(world)).toMatch(/Ricenite: 0 of 16\nCooled mixture: 3/);
    choose(world, "Empty out");
    expect(world.see()).toMatchObject({ dose: 0, inventory: { [MIXTURE]: 3 } });
    expect(read(world)).not.toContain("Cooled mixture");
  });

  test("is charged over a cable with what the network has, and keeps it while empty", async () => {
    const world = await holding("portable_cryostat");
    const [cable, generator, hopper] = [
      [1, 64, 2],
      [1, 64, 3],
      [1, 65, 3],
    ];
    world.set(BATTERY_AT, id("battery")).set(cable, id("cable")).set(CHEST, "minecraft:chest");
    expect(choose(world, "Charge", cable)).toContain("This network has no power");
    expect(choose(world, "Take", CHEST)).toContain("Charge the cryostat first");
    world.set(generator, id("generator")).set(hopper, "minecraft:chest");
    world.do({ put: { at: hopper, item: "minecraft:coal" } }).wait(25);
    expect(machineRecord(world, "battery").energy).toBe(8000);
    choose(world, "Charge", cable);
    world.run("skip 1000");
    expect([read(world), machineRecord(world, "battery").energy]).toEqual([
      expect.stringContaining("8000 of 12,000"),
      0,
    ]);
  });

  test("trades Ricenite with a fixed cryostat, which gives it no new life", async () => {
    const world = await withRicenite(4);
    const fixed = [-2, 64, 0];
    choose(world.set(fixed, id("cryostat")), "Move Ricenite", fixed);
    expect([machineRecord(world, "cryostat").hot.length, read(world)]).toEqual([4, expect.stringContaining("0 of 16")]);
    world.run("skip 100");
    expect(choose(world, "Take", fixed)).toContain("Ricenite: 4 of 16");
    world.run("skip 300");
    choose(world, "Move Ricenite", fixed);
    world.run("skip 51");
    expect(machineRecord(world.wait(2), "cryostat")).toMatchObject({ hot: [], outputs: { [MIXTURE]: 4 } });
  });

  test("loads from the inventory, refuses dead Ricenite, and cannot reach a block that was left behind", async () => {
    const world = (await withRicenite(1)).do({ mode: { who: "A", mode: "creative" } }).give(RC, 2);
    expect(choose(world, "Load Ricenite")).toContain("Ricenite: 3 of 16");
    world.do({ put: { at: CHEST, item: RC } }, { use: { who: "A", at: CHEST } }).run("skip 151");
    expect(choose(world, "Take", CHEST)).toMatch(/no Ricenite there[^]*3 of 16/);
    expect(world.view().containers).toEqual({ [MIXTURE]: 1 });
    expect(formOf(press(use(world, BATTERY_AT).move([30, 64, 0]), "Charge"))).toContain("out of reach");
  });
});

describe("the transport safe", () => {
  test("shields classes 1 to 4 and an old device, keeps them anywhere, and gives them back", async () => {
    const world = (await holding("transport_safe")).do({ mode: { who: "A", mode: "creative" } });
    world.give(VR, 70).give(id("bes_old")).give("minecraft:bread").give(RC);
    world.do({ equip: { who: "A", slot: "offhand", item: AL, count: 5 } });
    expect(choose(world, "Put away")).toMatch(/cannot hold Ricenite[^]*4 of 9/);
    expect(world.see().inventory).toEqual({ [SAFE]: 1, "minecraft:bread": 1, [RC]: 1 });

    world.do({ clear: { who: "A", item: RC } }, { mode: { who: "A", mode: "survival" } });
    expect(travel(world, SAFE).wait(5).see().dose).toBe(0);
    choose(world, "64 × Viercite");
    expect(world.see().inventory[VR]).toBe(64);
    expect(world.see().dose).toBeGreaterThan(0);
    expect(read(world)).toMatch(/6 × Viercite Ingot[^]*5 × Allenite Dust/);
  });

  test("holds nine stacks, and keeps what the inventory cannot take", async () => {
    const world = (await holding("transport_safe")).do({ mode: { who: "A", mode: "creative" } }).give(VR, 9 * 64 + 60);
    expect(choose(world, "Put away")).toContain("The safe is full");
    expect(choose(world.give("minecraft:stone", 34 * 64), "Take out")).toMatch(/inventory is full[^]*572 × Viercite/);
    expect([world.see().inventory[VR], world.view().droppedItems]).toEqual([64, {}]);
  });

  test("does nothing once it has left the hand", async () => {
    const world = (await holding("transport_safe", [], { language: "ru_RU" })).give(id("energite_ingot"));
    press(use(world).do({ drop: { who: "A", item: SAFE } }), "Убрать");
    expect(world.see().inventory).toEqual({ [id("energite_ingot")]: 1 });
    expect(world.see().chat.at(-1)).toContain("сначала возьмите в руку");
  });
});

describe.each([
  { tool: SAFE, stock: { [VR]: 200, [AL]: 30 }, button: /^(Take out|Put away)/ },
  { tool: CRYOSTAT, stock: { [RC]: 20 }, button: /^(Take the|Move|Load|Empty|Charge from)/ },
])("random use of two of $tool by two players", ({ tool, stock, button }) => {
  const [FIXED, SPARE] = [
    [-2, 64, 0],
    [0, 64, -2],
  ];

  /** Two newcomers, each with only the hand free, take one each and read its menu. */
  function unitsInTools(world) {
    let units = 0;
    for (const who of ["C", "D"]) {
      world
        .join(who)
        .give("minecraft:stick", 1, who)
        .give("minecraft:stone", 35 * 64, who);
      world.do({ clear: { who, item: "minecraft:stick" } }, { take: { who, at: SPARE, item: tool } });
      const body = use(world, undefined, who).see(who).form[1].replace(/§./g, "");
      const lines = tool === SAFE ? body.split("\n").slice(1).filter(Boolean) : body.match(/(Ricenite|mixture): \d+/g);
      for (const line of lines) units += Number(/\d+/.exec(line)?.[0] ?? 1);
    }
    return units;
  }

  test("copies and loses nothing", async () => {
    const world = await holding(tool.split(":")[1], ["heat.ignite_chance 0"]);
    world
      .do({ mode: { who: "A", mode: "creative" } })
      .join("B", { mode: "creative" })
      .give(tool, 1, "B");
    world
      .set(CHEST, "minecraft:chest")
      .set(SPARE, "minecraft:barrel")
      .set(FIXED, id("cryostat"))
      .set([-3, 64, 0], id("creative_battery"));
    for (const [item, count] of Object.entries(stock)) world.give(item, count / 2).give(item, count / 2, "B");

    let [draws, presses] = [0, 0];
    const pick = (options) => options[Math.floor(seededChance(1, draws++) * options.length)];
    const attempt = (action) => {
      try {
        world.do(action).wait(0.1);
      } catch (error) {
        if (!(error instanceof StepError)) throw error;
      }
    };
    for (let step = 0; step < 250; step++) {
      const [who, item] = [pick(["A", "B"]), pick([tool, ...Object.keys(stock)])];
      const label = pick((world.see(who).form ?? []).slice(2).filter((text) => button.test(text)));
      if (label && pick([true, false])) {
        presses++;
        attempt({ form: { who, press: label } });
        continue;
      }
      const open = [
        { form: { who, close: true } },
        { use: { who, sneaking: true, at: pick([undefined, CHEST, FIXED, FIXED]) } },
      ];
      const moves = [
        [{ drop: { who, item: tool } }],
        [{ pickup: { who } }],
        [{ pickup: { who } }],
        [{ stash: { who, at: CHEST, item } }],
        [{ take: { who, at: CHEST, item } }],
        [{ take: { who, at: CHEST, item: tool } }],
        [{ run: id("skip 4") }],
        pick([[{ reload: true }], [{ restart: true }], [{ leave: { who } }, { join: { who } }]]),
      ];
      pick([open, open, open, open, ...moves]).forEach(attempt);
    }
    for (const who of ["A", "B"])
      [
        { pickup: { who } },
        { take: { who, at: CHEST, item: tool } },
        { stash: { who, at: SPARE, item: tool } },
      ].forEach(attempt);

    const inside = unitsInTools(world);
    const { containers, droppedItems, entities } = world.view();
    const { hot, outputs } = machineRecord(world, "cryostat");
    const places = [containers, droppedItems, outputs, ...Object.values(entities).map(({ inventory }) => inventory)];
    const total = (items) =>
      places.reduce((sum, place) => items.reduce((more, item) => more + (place[item] ?? 0), sum), 0);
    expect(presses).toBeGreaterThan(15);
    expect(total([tool])).toBe(2);
    expect(inside + hot.length + total([VR, AL, RC, MIXTURE])).toBe(Object.values(stock).reduce((a, b) => a + b));
  });
});
