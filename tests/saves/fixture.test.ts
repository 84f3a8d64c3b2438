import { describe, expect, test } from "vitest";
import { CHEST, screenText, shifted } from "../support/machines.ts";
import { builtPacks, id, openWorld } from "../support/world.ts";
import { AT, press, use } from "./busy-world.ts";
import { bodyOf, holdersIn } from "./contents.ts";
import { namesIn, readFixture, releases, THIS_RELEASE } from "./fixtures.ts";
import { accountsOf, ledgerOf } from "./ledger.ts";
import { kindOf, recordsOf, REFUGE, STORES } from "./records.ts";

const keysIn = (save) => holdersIn(save).flatMap(({ properties = {} }) => Object.keys(properties));

test("this release has a fixture, with a record in every store", () => {
  expect(releases(), "run npm run fixture").toContain(THIS_RELEASE);
  expect(keysIn(readFixture(THIS_RELEASE).save).map(kindOf)).toEqual(expect.arrayContaining(STORES));
});

describe.each(releases())("a world saved by %s", (release) => {
  const { names, stock, save } = readFixture(release);

  async function opened() {
    const world = await openWorld({ language: "en_US", save });
    world.game.actTogether(["Ann", "Bob", "Dee"].map((who) => ({ join: { who } })));
    return world;
  }

  test("finds its packs, blocks, states and items under the same names", async () => {
    const present = namesIn(await builtPacks({ set: ["give_guide=false"] }));
    expect(present.uuids).toEqual(names.uuids);
    for (const kind of ["blocks", "items"])
      expect(names[kind].filter((name) => !present[kind].includes(name))).toEqual([]);
  });

  test("finds a text for each translation key that its items store", async () => {
    const { resource } = await builtPacks({ set: ["give_guide=false"] });
    const texts = `\n${new TextDecoder().decode(resource.get("texts/en_US.lang"))}`;
    const keys = [...JSON.stringify(save).matchAll(/"translate":"([^"]*energatives[^"]*)"/g)].map(([, key]) => key);
    expect(keys).toContain("energatives.detonator.lore");
    expect(keys.filter((key) => !texts.includes(`\n${key}=`))).toEqual([]);
  });

  test("opens whole, and carries on", async () => {
    const world = (await opened()).wait(0.25);
    const { game } = world;
    const blockAt = (at) => game.blockAt(at).id;
    const screenOf = (item) => screenText(use(world, "Ann", id(item)), "Ann");
    const machineScreen = (at) => {
      world.move(shifted(at, 0, 0, 2), undefined, "Ann").do({ use: { who: "Ann", at } });
      const text = screenText(world.wait(0.1), "Ann");
      press(world, "Ann");
      return text;
    };

    expect(ledgerOf(game.save())).toEqual(accountsOf(stock));
    expect([world.see("Bob").dose, world.see("Cow").dose]).toEqual([800, 950]);
    expect(world.view().gameRules.showDeathMessages).toBe(true);
    expect(world.run("tune dose.viercite.speed")).toMatch(/\b50\b/);
    expect(world.run("tune_undo")).toContain("work.blocks_per_tick");
    expect(world.run("zone_list")).toMatch(/Zone 3 \(class 5, 40 64 -40\)|Зона 3 \(класс 5, 40 64 -40\)/);
    expect(world.run("zone_list", "Ann")).toMatch(/Zone 2 \(class 2, 100 64 0, nether\): radius 10, 4:4\d left/);
    expect(world.run("why Cid", "Ann")).toContain("Ricenite");

    expect(screenOf("transport_safe")).toMatch(/40 × Viercite Dust.*\n3 × Allenite Ingot/);
    expect(press(world, "Ann", "Take out: 3").see("Ann").marked).toMatchObject([{ count: 3, name: "Sample" }]);
    expect(screenOf("portable_cryostat")).toMatch(/Charge: 11,\d{3} of 12,000 HE\nRicenite: 2 of/);
    press(world, "Ann");
    use(world, "Ann", id("ray_gun"));
    expect(JSON.stringify(bodyOf(game.save(), "Ann").player.inventory[0].lore)).toContain('"19"},{"text":"000"');
    expect(world.see("Ann").actionBar).toMatch(/4[89],\d{3} \/ 50,000 HE/);
    expect(machineScreen(shifted(AT.socket, 1, 0, 0))).toContain("3 × Ricenite Dust");
    expect(machineScreen(AT.reactor)).toMatch(/Working[^]*Temperature: 9\d\d/);

    world.move(AT.home, undefined, "Ann").wait(10);
    expect(world.see("Dee").alive).toBe(false);
    expect(world.see("Ann").achievements).toEqual(["quantum_forge", "subject_17"]);
    expect(blockAt(shifted(AT.crater, 0, -8, 0))).not.toBe("minecraft:stone");
    expect(blockAt(AT.litDevice)).not.toBe(id("bes"));
    expect(recordsOf(game.save(), "blasts").map(({ units }) => units)).toEqual([20, 20]);
    expect(game.blockAt(shifted(AT.gate, 0, 5, 1)).states[id("open")]).toBe(true);
    expect(game.blockAt(shifted(AT.home, 1, 0, 0))).toMatchObject({ id: id("energite_layer") });
    expect(machineScreen(AT.mill)).toContain("4 × Copper-Gold Foil");
    use(world, "Ann", id("detonator"));
    expect(world.see("Ann").chat.at(-1)).toContain("Signal sent");

    expect(blockAt(AT.drift)).toBe(id("ricenite_layer"));
    world.run("skip 130");
    expect(world.wait(1).game.blockAt(AT.drift)).toMatchObject({
      id: id("cooled_layer"),
      states: { [id("depth")]: 2 },
    });
    expect(game.blockAt(AT.turret).states[id("awake")]).toBe(false);
    world.do({ use: { who: "Ann", at: AT.cooler } });
    expect(game.blockAt(AT.cooler)).toMatchObject({ id: CHEST, contents: { [id("cooled_mixture")]: 1 } });
    world.move(shifted(AT.farSite, 0, 0, -5), undefined, "Ann").wait(1.5);
    expect(blockAt(AT.farSite)).toBe(id("press_frame"));
    expect(blockAt(AT.range)).not.toBe("minecraft:stone");
    expect(keysIn(game.save()).filter((key) => key.startsWith(REFUGE))).toEqual([]);
  });
});
