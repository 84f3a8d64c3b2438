import { describe, expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { SOUNDS } from "../../../scripts/content/media.ts";
import { MOD_IDS, SUITS } from "../../../scripts/content/suits.ts";
import { contentsAt, placeMachine, screenText } from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";

const [COAL, IRON, COPPER, GOLD] = ["coal", "iron_ingot", "copper_ingot", "gold_ingot"].map(
  (name) => `minecraft:${name}`,
);
const [TT, EG, ER, VR] = ["teltnite", "energite", "aigerite", "viercite"].map((name) => id(`${name}_dust`));
const CONSENT = "Yes, I accept the risk";

const survival = async () => (await openWorld({ language: "en_US", balance: { preset: "quick" } })).join("A");
const plain = (text) => text.replace(/§./g, "");
const buttonsOf = (world) => world.see().screen.flatMap(({ kind, text }) => (kind === "button" ? plain(text) : []));
const picturesOf = (world) =>
  world.see().screen.flatMap(({ path }) => path?.replace(/.*energatives\/|\.png/g, "") ?? []);
const heard = (world, sound) => world.see().sounds.filter(({ id }) => id === sound).length;
const wear = (world, tier) =>
  world.do(
    ...["head", "chest", "legs", "feet"].map((slot, part) => ({ equip: { who: "A", slot, item: SUITS[tier][part] } })),
  );

test("a player who only reads the screens makes 26 Viercite in at most 12 clicks and presses", async () => {
  const world = await survival();
  const [generator, separator, accelerator] = ["generator", "separator", "accelerator"].map((type, index) =>
    placeMachine(world, type, [3, 64, index]),
  );
  const supplies = { [COAL]: 64, [GOODS.canister]: 26, [TT]: 26, [IRON]: 26, [COPPER]: 26 };
  for (const [item, count] of Object.entries(supplies)) world.give(item, count);

  let actions = 0;
  const click = (machine) => (actions++, machine.click());
  const press = (label) => (actions++, world.do({ form: { who: "A", press: label } }));
  /** Presses the button above the recipe that the screen says leads from one thing to the other. */
  const make = (from, product) => {
    const texts = world.see().screen.filter(({ text }) => text !== undefined);
    const line = texts.findIndex(
      ({ kind, text }) => kind === "label" && new RegExp(`${from}.* -> .*${product}`).test(text),
    );
    press(texts[line - 1].text);
    for (let waits = 0; waits < 40 && !screenText(world).includes("The output is ready"); waits++) world.wait(5);
    press(buttonsOf(world).find((label) => /output/.test(label)));
    if (buttonsOf(world).includes(CONSENT)) press(CONSENT);
  };
  click(generator);
  click(separator);
  make("Canister", "Helium");
  world.do({ form: { who: "A", close: true } });
  // The helium has landed in the hand, so the first click loads it.
  for (let clicks = 0; clicks < 2 && !screenText(world); clicks++) click(accelerator);
  make("Teltnite", "Viercite");
  expect(world.see().inventory).toEqual({ [VR]: 26, [GOODS.canister]: 26 });
  expect(actions).toBeLessThanOrEqual(12);
});

describe("a click", () => {
  test("loads the whole stack with a sound and no screen, and says why when it cannot", async () => {
    const world = (await survival()).give(GOLD, 64).give(GOLD, 10);
    const mill = placeMachine(world, "mill").click();
    expect([mill.record().inputs, mill.screen(), heard(world, SOUNDS.machineLoad)]).toEqual([
      { [GOLD]: 64 },
      undefined,
      1,
    ]);
    world.do({ wield: { who: "A", slot: "hand", item: GOLD } });
    expect(mill.click().screen()).toContain("There is no room for more: gold_ingot");

    const accelerator = placeMachine(world, "accelerator", [3, 64, 3]).open().press("Teltnite Dust");
    expect(accelerator.screen()).toMatch(/one batch still needs: Teltnite Dust.*, Helium/);
    world.do({ form: { who: "A", close: true } }, { equip: { who: "A", slot: "hand", item: IRON } });
    expect(accelerator.click().screen()).toContain("The chosen recipe does not use: iron_ingot");
  });

  test("with a powered chestplate opens the modification table, which shows only what can be done", async () => {
    const world = await survival();
    const table = placeMachine(world, "modificationTable").open();
    const recipes = ["Suit Mk. III -> Suit Mk. IV", "Suit Mk. IV -> Suit Mk. V", "The whole chain at once"];
    expect(buttonsOf(world)).toEqual(recipes);
    world
      .do({ form: { who: "A", close: true } })
      .give(SUITS[4][1])
      .give(MOD_IDS.battery);
    table.click().press("Fit: Armour Battery").press("Charge the suit");
    expect(table.screen()).toContain("The network has no power");
    expect(buttonsOf(world)).toEqual(["Charge the suit", "Remove the cell", "Load the item in the hand", ...recipes]);
  });
});

describe("a recipe's button", () => {
  test("loads whole batches, uses the machine's own output, and asks before a dose", async () => {
    const world = (await survival()).give(id("teltnite_ingot"), 3).give(GOODS.helium, 5).give(IRON, 9);
    const accelerator = placeMachine(world, "accelerator").power().open().press("Teltnite Dust");
    expect(accelerator.screen()).toContain("Batches in the machine: 3");
    expect(world.wait(8).see().inventory).toEqual({ [GOODS.helium]: 2, [IRON]: 9 });
    expect([accelerator.record().outputs[EG], heard(world, SOUNDS.machineDone)]).toEqual([3, 3]);
    accelerator.press(buttonsOf(world).find((label) => /^Energite.*Aigerite/.test(label)));
    world.wait(8);
    expect(accelerator.record()).toMatchObject({ inputs: {}, outputs: { [ER]: 3 } });

    // A double click is no consent.
    accelerator.press("Take the output").press("Take the output");
    expect(accelerator.screen()).toMatch(/Without a suit.*Aigerite Dust.*\nYour dose will rise to \d+ EF/);
    expect(accelerator.press("Cancel").screen()).not.toContain(CONSENT);
    expect(world.see().inventory[ER]).toBeUndefined();
    wear(world, 3);
    accelerator.press("Take the output");
    expect(world.see().inventory[ER]).toBe(3);
  });

  test("keeps a chain's half-made goods from the outlet, through a restart", async () => {
    const world = await survival();
    const accelerator = placeMachine(world, "accelerator").power().drain().open().press("The whole chain");
    accelerator.load({ [TT]: 3, [GOODS.helium]: 3, [IRON]: 3, [COPPER]: 2 });
    world.wait(5).do({ restart: true }).wait(30);
    expect(contentsAt(world, accelerator.outlet)).toEqual({ [VR]: 2, [GOODS.canister]: 3 });
    expect(accelerator.open().screen()).toMatch(/It needs: copper_ingot[^]*Chosen recipe: The whole chain/);
  });

  test("takes the worn suit only for a whole batch, and asks if the player needs it", async () => {
    const world = wear(await survival(), 2).give(GOODS.cloth, 16);
    const sewing = placeMachine(world, "sewing").open().press("Mk. II ->");
    expect(sewing.record().inputs).toEqual({ [GOODS.cloth]: 16 });
    world.give(GOODS.gel).give(EG);
    expect(sewing.press("Mk. II ->").screen()).toContain("will take the suit that you wear");
    expect(sewing.press(CONSENT).screen()).toContain("Input: Suit Mk. II, 16 ×");
    expect(world.see().inventory).toEqual({ [EG]: 1 });
  });
});

test("every machine and the safe ask before they hand over active matter", async () => {
  const world = (await survival()).give(id("transport_safe"));
  const reactor = placeMachine(world, "reactor").load({ [VR]: 2 });
  world.wait(3);
  expect(reactor.open().press("Take the input back").screen()).toContain("Viercite Dust");
  expect(world.see().inventory[VR]).toBeUndefined();
  reactor.load({ [GOODS.pressedAllenite]: 1 });
  world.wait(6);
  expect(reactor.press(CONSENT).screen()).toMatch(/this is dangerous: Viercite Dust, .*Allenite/);
  reactor.press(CONSENT);
  const choose = (press) => world.do({ form: { who: "A", press } }).wait(0.2);
  world.do({ form: { who: "A", close: true } }, { wield: { who: "A", slot: "hand", item: id("transport_safe") } });
  world.do({ use: { who: "A" } }).wait(0.2);
  for (const button of ["Put away", "Take out: 2", "Cancel", "Take out: 2"]) choose(button);
  expect(world.see().inventory[VR]).toBeUndefined();
  expect(choose(CONSENT).see().inventory[VR]).toBe(2);
});

test("gauges follow the machine, and the HUD tells of the one in view", async () => {
  const world = (await openWorld({ language: "en_US" })).join("A");
  const bar = () => plain(world.wait(3.5).see().actionBar);
  const generator = placeMachine(world, "generator", [3, 65, 1]).open();
  expect([buttonsOf(world).length, bar()]).toEqual([2, ""]);
  expect(picturesOf(world).slice(0, 3)).toEqual([
    "gauges/progress_0",
    "gauges/reserve_0",
    "recipes/generator/burn_coal",
  ]);

  const mill = placeMachine(world, "mill", [3, 65, 0]).load({ [COPPER]: 2 });
  world.wait(3);
  expect(bar()).toBe("Rolling Mill - It needs: gold_ingot");
  mill.load({ [GOLD]: 2 });
  expect(bar()).toContain("Short of power");
  generator.load({ [COAL]: 1 });
  world.wait(2);
  expect(bar()).toMatch(/Working: Copper-Gold Foil, \d+ %$/);
  expect(picturesOf(world)[0]).toMatch(/progress_[1-9]/);
  world.run("hud off", "A");
  expect(bar()).toBe("");
});
