import { describe, expect, test } from "vitest";
import { BES } from "../../support/blast.ts";
import { KITS, RECIPES } from "../../support/design.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const BOOK = id("guide_book");
const GIVEN = { balance: { set: ["give_guide=true"] } };
const press = (world, button) => world.do({ form: { who: "A", press: button } }).wait(0.25);
const read = (world, ...buttons) => buttons.reduce(press, world).see().form.join("\n").replace(/§./g, "");

function guide(world) {
  world.run("guide", "A");
  return world.wait(1);
}

describe("the guide", () => {
  test("is given once, and not into the hand", async () => {
    const world = (await withPlayer(GIVEN)).wait(1);
    expect(world.see().inventory).toEqual({ [BOOK]: 1 });
    expect(() => world.do({ use: { who: "A" } })).toThrow("nothing in the hand");
    world
      .clear()
      .do({ leave: { who: "A" } }, { restart: true })
      .join()
      .wait(70);
    expect(world.see().inventory).toEqual({});
  });

  test("waits for room in a full inventory", async () => {
    const world = (await withPlayer()).give("minecraft:stone", 36 * 64);
    world.run("tune give_guide 1");
    expect(world.wait(61).view().droppedItems).toEqual({});
    expect(world.clear().wait(61).see().inventory).toEqual({ [BOOK]: 1 });
  });

  test.each(["ru_RU", "en_US"])("opens from the book, and every page reads in %s", async (language) => {
    const world = (await withPlayer({ language }))
      .give(BOOK)
      .do({ use: { who: "A" } })
      .wait(0.25);
    const [, , ...pages] = world.see().form;
    expect(pages.length).toBeGreaterThanOrEqual(7);
    for (const page of pages) {
      const texts = press(world, page).see().form;
      expect(texts.join().length, page).toBeGreaterThan(50);
      expect(texts.join(), page).not.toMatch(/(energatives|item|tile|name)\.\w/);
      press(
        world,
        texts.find((text) => /^(Назад|Back)$|Ватные|Cotton/.test(text)),
      );
    }
  });

  test("opens by command for anyone, with the figures in force", async () => {
    const world = await withPlayer();
    world.run("tune dose.viercite.cap 777");
    expect(read(guide(world), "доза")).toContain("Фюрцит: класс 3, потолок 777");
    expect(read(world, "Назад", "Костюмы")).toContain("×0,75");
    expect(read(world, "Назад", "Что значат")).toMatch(/EF — [^]*HE — [^]*БЭС — [^]*РЭС — /);
    expect(world.run("guide").match(/^(Верстак|Печь)[^:\n]*: /gm)).toHaveLength(RECIPES.length);
  });
});

describe("the recipe browser", () => {
  test("leads from a step to a recipe, its ingredients and their uses, and back", async () => {
    const world = guide(await withPlayer({ language: "en_US" }));
    expect(read(world, "What this step needs", "Navigator")).toContain(
      "Row 1: empty | copper_ingot | empty\nRow 2: redstone | compass | redstone",
    );
    expect(read(world, "What it is made of", "copper_ingot", "What it is for")).toContain("Viercite Dust");
    expect(read(world, "Viercite Dust")).toMatch(/How to get it\nParticle Accelerator: Aigerite Dust \+ copper_ingot/);
    expect(read(world, "What it is for")).toMatch(/Viercite Ingot[^]*BES[^]*RES Controller/);
    expect(read(world, "RES Controller")).toContain("Layer 2 of 3\nRow 1: RES Casing | Teltnite Pipe | RES Casing");
    expect(read(world, "Back")).toContain("Viercite Dust. What it is for");
    expect(read(world, "Back", "To the start")).toContain("What to do next");
  });
});

describe("kit", () => {
  test.each(Object.keys(KITS))("%s is given whole, and what does not fit is dropped", async (name) => {
    const world = (await openWorld()).join("A", { mode: "creative" }).give("minecraft:stone", 34 * 64);
    world.run(`kit A ${name}`);
    const [{ inventory }, { droppedItems }] = [world.wait(0.1).see(), world.view()];
    for (const item of KITS[name]) {
      const total = KITS[name].reduce((sum, other) => sum + (other.id === item.id ? (other.count ?? 1) : 0), 0);
      expect((inventory[item.id] ?? 0) + (droppedItems[item.id] ?? 0)).toBe(total);
    }
  });

  test("sapper's first pickaxe has Silk Touch", async () => {
    const world = (await withPlayer()).set([3, 64, 0], BES);
    world.run("kit A sapper");
    world
      .wait(0.1)
      .do({ mine: { who: "A", at: [3, 64, 0] } })
      .wait(0.1);
    expect(world.logged("roll")).toMatchObject([{ tool: "silk" }]);
  });
});
