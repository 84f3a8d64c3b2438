import { describe, expect, test } from "vitest";
import { id, openWorld, withPlayer } from "../../support/world.ts";

/** A player's time in play runs on, whatever they type. */
const timeless = ({ properties }) => ({ ...properties, play_time: 0 });

function everything(world) {
  const { properties, blocks, entities } = world.view();
  return { world: { ...properties, clock: 0 }, blocks, player: timeless(entities.A), effects: entities.A.effects };
}

describe("a bad argument names the cause and changes nothing", () => {
  test.each([
    ["dose A 1001", /value.*от 0 до 1000.*1001/],
    ["dose A -1", /value.*от 0 до 1000.*-1/],
    ["dose Nobody 5", /нет в сети|No targets/i],
    ["probe", /укажите игрока/],
    ["zone_add 0 64 0 0", /class.*от 1 до 5/],
    ["zone_add 0 64 0 6", /class.*от 1 до 5.*6/],
    ["zone_add 0 64 0 3 0", /radius.*от 1 до 128/],
    ["zone_add 0 64 0 3 5000", /radius.*5000/],
    ["zone_add 0 64 0 3 10 0", /minutes/],
    ["zone_add 0 320 0 3", /y.*от -64 до 319/],
    ["zone_remove 7", /Зоны 7 нет/],
    ["immune toggle cow", /toggle.*add, remove, list/],
    ["immune add", /Укажите тип/],
    ["immune add minecraft:cwo", /minecraft:cwo/],
    ["immune remove cow", /minecraft:cow нет в списке/],
    ["hud loud A", /loud.*on, quiet, off/],
    ["hud off", /укажите игрока/],
    ["skip 0", /seconds/],
    ["skip -5", /seconds.*-5/],
    ["skip 999999", /86400/],
  ])("%s", async (command, message) => {
    const world = (await withPlayer()).wait(1);
    const before = everything(world);
    expect(world.run(command)).toMatch(message);
    expect(everything(world.wait(1))).toEqual(before);
  });

  test("what the user typed comes back as text, not as formatting", async () => {
    const world = (await openWorld()).join("A", { op: true });
    world.run('immune add "§k%s %1"', "A");
    expect(world.view().entities.A.chat.at(-1)).toContain("«¤k％s ％1»");
  });
});

describe("who may run what", () => {
  test.each(["dose A 500", "zone_add 0 64 0 3", "immune add cow", "skip 60", "hud off B"])(
    "%s is refused to a creative player who is not an operator",
    async (command) => {
      const world = (await openWorld()).join("A", { mode: "creative" }).join("B").wait(1);
      const before = [everything(world), timeless(world.see("B"))];
      expect(world.run(command, "A")).not.toBe("");
      expect([everything(world.wait(1)), timeless(world.see("B"))]).toEqual(before);
    },
  );

  test("an operator needs no cheats, and is answered in their own language", async () => {
    const world = (await openWorld({ language: "en_US" })).join("A", { op: true });
    expect(world.run("dose @s 650", "A")).toContain("A: dose 650 (Paralysis)");
    expect(world.run("zone_add ~ ~ ~5 2 8 1.5", "A")).toBe("Zone 1 (class 2, 0 64 5): radius 8, 1:30 left");
  });

  test("the console's language is a balance key", async () => {
    const world = await withPlayer({ balance: { set: ["console_language=en"] } });
    expect(world.run("dose A")).toContain("A: dose 0 (Trace)");
  });
});

test("dose sets everyone that it can, and says whom it could not", async () => {
  const world = (await withPlayer()).join("B", { mode: "creative" }).join("Two Words");
  expect(world.run("dose @a 200")).toMatch(/B: доза не изменена/);
  expect(["A", "B", "Two Words"].map((who) => world.see(who).dose)).toEqual([200, 0, 200]);
});

test("probe lists each source and what weakens it", async () => {
  const world = (await withPlayer()).give(id("energite_dust"), 4).set([0, 64, 0], id("aigerite_layer"));
  world.fill([3, 64, -2], [3, 67, 2], id("teltnite_block")).fill([-2, 64, 3], [2, 67, 3], id("t_iridium_block"));
  for (const zone of ["10 64 0 4", "-24 64 0 3", "-28 64 0 3", "0 64 10 5"]) world.run(`zone_add ${zone}`);
  const reply = world.wait(1).run("probe A");
  expect(reply).toContain("При себе: Энергит, 4 ед.: класс 1, +15/с, потолок 300");
  expect(reply).toContain("Слой под ногами: Айгерит, 1 ед.: класс 2, +20/с, потолок 550");
  expect(reply).toMatch(/Зона 1 .*класс 2, \+20\/с, потолок 550; на пути Тельтнит: 1 бл/);
  expect(reply).toMatch(/Зона 2 .*потолок 450; ослаблено расстоянием$/m);
  expect(reply).toMatch(/Зона 3 .*не учитывается/);
  expect(reply).toMatch(/Зона 4 .*полностью экранировано; на пути Т-Иридий/);
});

test("skip moves zones, Ricenite, the decay and the hold on together", async () => {
  const world = (await withPlayer()).give(id("allenite_ingot")).wait(20).clear().set([9, 64, 9], id("ricenite_layer"));
  world.run("zone_add 60 64 0 3 8 10");
  expect(world.run("skip 470")).toContain("7:50");
  expect(world.wait(1).run("zone_list")).toContain("осталось 2:09");
  expect(world.view().blocks).toEqual({ [id("cooled_layer")]: 1 });
  expect(world.see()).toMatchObject({ dose: 0, effects: { blindness: 1 } });
  expect(world.wait(10).see().effects).toEqual({});
});
