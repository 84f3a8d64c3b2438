import { describe, expect, test } from "vitest";
import { EQUIPMENT } from "../../../scripts/content/equipment.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { inputsOf } from "../../../scripts/content/recipe.ts";
import { loadDesign } from "../../../tools/shared/balance/load-balance.ts";
import { count, FILM, GREY, range, SMALL } from "../../support/blast.ts";
import { bothWays, id } from "../../support/world.ts";
import { charge, CRYOSTAT, holding, lastLine, layer, MIXTURE, read, use } from "./equipment-stage.ts";

const VACUUM = id("vacuum");
const depthAt = (world, at) => world.game.blockAt(at).states[id("depth")];

test("the navigator is made of vanilla items, and only the safe takes parts", () => {
  const inputs = Object.fromEntries(loadDesign({}).recipes.map((recipe) => [recipe.result, inputsOf(recipe)]));
  expect(inputs[EQUIPMENT.navigator].filter((input) => !input.startsWith("minecraft:"))).toEqual([]);
  const parts = Object.values(EQUIPMENT).map((item) => inputs[item].filter((input) => input === GOODS.part).length);
  expect(parts).toEqual([0, 0, 0, 0, 4]);
});

describe("the vacuum", () => {
  test("lifts exactly the units within 3 blocks, and says when there are none", async () => {
    const world = await holding("vacuum");
    layer(world, [3, 64, 0], "teltnite", 8);
    layer(world, [-2, 64, 2], "cooled", 3);
    layer(world, [4, 64, 0], "teltnite", 2);
    layer(world, [3, 64, 3], "teltnite", 2);
    expect(use(world).see().inventory).toEqual({ [VACUUM]: 1, [id("teltnite_dust")]: 8, [MIXTURE]: 3 });
    expect(world.view().blocks).toEqual({ [id("teltnite_layer")]: 2 });
    expect(lastLine(use(world))).toBe("There is no dust within 3 blocks.");
  });

  test("leaves what does not fit where it lies", async () => {
    const world = (await holding("vacuum")).give(id("teltnite_dust"), 61).give("minecraft:stone", 34 * 64);
    layer(layer(world, [1, 64, 0], "teltnite", 5), [2, 64, 0], "cooled", 4);
    expect(use(world).see().inventory[id("teltnite_dust")]).toBe(64);
    expect([depthAt(world, [1, 64, 0]), depthAt(world, [2, 64, 0]), world.view().droppedItems]).toEqual([2, 4, {}]);
    expect(lastLine(world)).toContain("inventory is full");
  });

  test("moves live Ricenite only into a charged cryostat, as far as it has room", async () => {
    const world = await holding("portable_cryostat");
    charge(world);
    world
      .do({ equip: { who: "A", slot: "hand", item: VACUUM } })
      .join("B")
      .give(VACUUM, 1, "B")
      .give(CRYOSTAT, 1, "B");
    for (const z of [-1, 0, 1]) layer(world, [2, 64, z], "ricenite", 7);
    expect(use(world, undefined, "B").see("B").chat.at(-1)).toContain("charged portable cryostat");
    expect(count(world, id("ricenite_layer"))).toBe(3);

    use(world).wait(2);
    expect([-1, 0, 1].reduce((sum, z) => sum + (depthAt(world, [2, 64, z]) ?? 0), 0)).toBe(5);
    expect(world.see()).toMatchObject({ alive: true, dose: 0, inventory: { [VACUUM]: 1, [CRYOSTAT]: 1 } });
    world.run("skip 150");
    expect(use(world).see().inventory[MIXTURE]).toBe(5);
    world
      .do({ drop: { who: "A", item: CRYOSTAT } })
      .clear()
      .do({ pickup: { who: "A" } });
    expect(read(world)).toContain("Ricenite: 16 of 16");
  });

  test("gets a blast's units from grey film and no more, and none from hot film", async () => {
    const world = await range([], { language: "en_US" });
    for (const change of SMALL) world.run(`tune ${change.replace("=", " ")}`);
    world.run("detonate 0 64 0");
    world
      .wait(5)
      .join("A", { at: [0, 90, 0], mode: "creative" })
      .give(VACUUM)
      .fill([-3, 89, -3], [3, 89, 3], "minecraft:stone");
    const film = (block) => world.fill([-3, 90, -3], [3, 90, 3], block);
    expect(use(film(FILM)).see().inventory).toEqual({ [VACUUM]: 1 });
    expect(world.game.blockAt([1, 90, 0]).id).toBe("minecraft:air");

    world.run("skip 151");
    use(film(GREY).give("minecraft:stone", 35 * 64));
    expect(world.game.blockAt([1, 90, 0]).id).toBe(GREY);
    use(world.do({ clear: { who: "A", item: "minecraft:stone" } }));
    expect(use(film(GREY)).see().inventory).toEqual({ [VACUUM]: 1, [MIXTURE]: 20 });
    expect(world.see().chat.join()).toContain("All the mixture from this blast is gathered");
  });
});

describe("the sprayer", () => {
  test.each(bothWays("useOnAlsoRaisesUse"))("cuts a minute a click, through a restart, with %o", async (switches) => {
    const world = (await holding("sprayer", [], { switches })).do({ mode: { who: "A", mode: "creative" } });
    world.run("zone_add 5 64 0 4 32 3");
    expect(lastLine(use(world, [0, 63, 0]))).toMatch(/2:00 left/);
    expect(lastLine(use(world.do({ restart: true }).wait(1)))).toMatch(/0:5\d left/);
    expect(lastLine(use(world.wait(1)))).toContain("decontaminated");
    expect(lastLine(use(world.wait(1)))).toBe("There is no contaminated zone here.");
  });

  test("brings the fading forward with the end", async () => {
    const world = (await holding("sprayer")).do({ mode: { who: "A", mode: "creative" } });
    world.run("zone_add 5 64 0 4 32 3");
    use(world).run("skip 90");
    const { dose } = world
      .do({ mode: { who: "A", mode: "survival" } })
      .wait(8)
      .see();
    expect(dose).toBeGreaterThan(100);
    expect(dose).toBeLessThan(950 / 2);
  });

  test("says why it cannot, and still finds a weaker zone under a strong one", async () => {
    const world = (await holding("sprayer")).do({ mode: { who: "A", mode: "creative" } });
    expect(lastLine(use(world.set([2, 64, 0], id("aigerite_block"))))).toContain("as long as its source stands");
    world.run("zone_add 0 64 0 5");
    expect(lastLine(use(world.wait(1)))).toContain("A class 5 zone is beyond the sprayer");
    world.run("zone_add 0 64 0 2");
    expect(lastLine(use(world.wait(1)))).toMatch(/class 2.*29:00|28:5\d left/);
  });
});

describe("the navigator", () => {
  const ask = (world) => use(world).wait(3).see().chat;

  test("points to the nearest meteorite and entrance among the loaded chunks", async () => {
    const world = await holding("navigator");
    world.set([150, 64, 0], id("teltnite_ore"));
    expect(ask(world).at(-1)).toContain("No meteorite or site is near");
    world.set([30, 60, -30], id("teltnite_ore")).set([-50, 64, 0], id("teltnite_ore"));
    world.set([0, 20, 55], id("site_anchor"), { [id("role")]: "bunker_entrance", [id("done")]: true });
    expect(ask(world).slice(-2)).toEqual([
      "A meteorite: 42 blocks north-east (x 30, z -30).",
      "The Forgotten Bunker: 55 blocks south (x 0, z 55).",
    ]);
    expect(ask(world.set([30, 60, -30], "minecraft:air")).at(-2)).toContain("50 blocks west");
    expect(ask(world.move([0, 64, 55])).at(-1)).toContain("right here, at height 20");
    expect(world.game.cost().callsByMember["Dimension.getBlocks"]).toBeLessThan(30);
  });

  test("remembers what it has seen through a restart, until it sees that it is gone", async () => {
    const world = await holding("navigator");
    world.set([30, 60, 0], id("teltnite_ore"));
    world.set([0, 20, 55], id("site_anchor"), { [id("role")]: "mine_entrance", [id("done")]: true });
    ask(world);
    expect(ask(world.move([730, 64, 0]).do({ restart: true }).wait(1)).slice(-2)).toEqual([
      "A meteorite: 700 blocks west (x 30, z 0).",
      "Mine No. 0: 732 blocks west (x 0, z 55).",
    ]);
    ask(world.move([0, 64, 0]).set([30, 60, 0], "minecraft:air").wait(1));
    expect(ask(world.move([730, 64, 0]).wait(1)).at(-2)).toContain("searching");
  });

  test("gives the Mine's address inside a bunker, but not outside it", async () => {
    const world = await holding("navigator");
    world.set([0, 70, 20], id("site_anchor"), { [id("role")]: "bunker_entrance", [id("done")]: true });
    expect(ask(world.move([0, 64, -40])).at(-1)).toContain("Bunker");
    expect(ask(world.move([0, 64, 0])).at(-1)).toMatch(/^Mine No. 0: 1\d{3} blocks/);
  });

  test("is jammed by a whole heavy suit only", async () => {
    const world = await holding("navigator");
    const wear = (suit) =>
      ["head", "chest", "legs", "feet"].map((slot, index) =>
        world.do({ equip: { who: "A", slot, item: suit[index] } }),
      );
    wear([...SUITS[3].slice(0, 3), SUITS[1][3]]);
    expect(ask(world).at(-1)).toContain("No meteorite");
    wear(SUITS[2]);
    expect(ask(world).at(-1)).toContain("jams the navigator");
  });
});
