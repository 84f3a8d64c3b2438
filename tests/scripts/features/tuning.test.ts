import { describe, expect, test } from "vitest";
import { BALANCE_TEXT } from "../../../scripts/content/text/balance.ts";
import { SETTINGS } from "../../../scripts/rules/balance/keys.ts";
import { brokenCanon } from "../../../scripts/rules/canon.ts";
import { loadBalance } from "../../../tools/shared/balance/load-balance.ts";
import { PHASE_EFFECTS } from "../../support/design.ts";
import { id, openWorld } from "../../support/world.ts";

const designer = async (options = {}) => (await openWorld(options)).join("A", { op: true });
const valueOf = (world, key) => /= (\S+)/.exec(world.run(`tune ${key}`))[1];
const saved = (world) => [world.view().properties.balance, world.view().properties.balance_history];

describe("tune", () => {
  test("acts within a second, outlives a restart, and says unit, range and who changed it", async () => {
    const world = (await designer()).give(id("viercite_ingot")).wait(1);
    expect(world.run("tune Dose.Viercite.Speed 12.5", "A")).toBe("dose.viercite.speed: 40 -> 12.5 дозы/с");
    const rate = () => -world.see().dose + world.wait(1).see().dose;
    expect(rate()).toBeCloseTo(12.5, 6);
    world.do({ restart: true }).wait(1);
    expect(rate()).toBeCloseTo(12.5, 6);
    expect(world.run("tune dose.viercite.speed")).toContain(
      "= 12.5 дозы/с (от 0.01 до 1000 дозы/с; изменил(а): A; в сборке: 40)",
    );
  });

  test("widens the zones of blocks that are already placed", async () => {
    const world = (await designer()).set([20, 64, 0], id("aigerite_block")).move([8, 64, 0]).wait(2);
    world.run("tune zones.block.radius 16");
    expect(world.wait(1).see().dose).toBeGreaterThan(0);
  });

  test("takes every live key, and every key has its words in both languages", async () => {
    const world = await designer();
    for (const [key, setting] of SETTINGS) {
      if (setting.baked || setting.type === "ids") continue;
      const value =
        "min" in setting ? valueOf(world, key) : setting.type === "switch" ? Number(valueOf(world, key) === "true") : 1;
      expect(world.run(`tune ${key} ${value}`), key).toContain("Ничего не изменено");
    }
    expect(Object.entries(BALANCE_TEXT).filter(([, [russian]]) => !/[а-я]/.test(russian))).toEqual([]);
    expect(world.run("tune dose.hold.carried_keeps_all 0")).toContain("true -> false");
    expect(world.run("tune dose.viercite").split("\n")).toHaveLength(4);
  });

  test.each([
    ["tune dose.viercit.sped 5", /Может быть, dose.viercite.speed/],
    ["tune milk 5", /Может быть, dose.milk_limit/],
    ["tune __proto__ 5", /Ключа «__proto__» нет/],
    ["tune dose.viercite 5", /это группа/],
    ["tune dose.viercite.cap 5000", /не принимает «5000»: от 1 до 1000/],
    ["tune layers.spill_radius 1.5", /не принимает/],
    ["tune bes.block_damage 2", /1 = да, 0 = нет/],
    ["tune ef_radiation_whitelist 1", /immune/],
    ["tune dose.phases.mild 400", /не может быть больше, чем dose.phases.moderate \(300\)/],
    ["tune sites.mine.chunks 100", /нужна пересборка/],
    ["tune sites.bunker.generate 0", /нужна пересборка/],
    ["tune dose.allenite.cap 1000", /нарушит канон: слабый источник не убивает.*confirm/],
    ["preset spec_damage", /нарушит канон/],
    ["preset constructor", /Есть: default, .*short_blindness/],
    ["tune_undo", /Отменять нечего/],
  ])("%s is refused, and changes nothing", async (command, message) => {
    const world = await designer();
    expect(world.run(command)).toMatch(message);
    expect([saved(world), world.logged("tune")]).toEqual([[undefined, undefined], []]);
  });

  test("breaks the canon once confirmed, and marks everything that follows", async () => {
    const world = await designer();
    expect(world.run("tune dose.allenite.cap 1000 confirm")).toContain("Баланс нарушает канон");
    expect(world.run("tune dose.milk_limit 50")).toContain("90 -> 50");
    expect(world.give(id("allenite_ingot")).wait(25).logged("death")[0].balance).toMatchObject({ breaksCanon: true });
    expect(world.run("why A")).toContain("Баланс нарушал канон");
    expect(world.run("tune_diff")).toContain("слабый источник не убивает");
  });

  test("has a diff, and undoes step by step over a restart, a preset as one step", async () => {
    const world = await designer({ balance: { set: ["dose.milk_limit=80"] } });
    world.run("tune dose.viercite.speed 50", "A");
    world.run("immune add cow");
    expect(world.run("tune_diff")).toMatch(
      /speed: 40 -> 50.*изменил\(а\): A[^]*milk_limit: 90 -> 80.*из сборки[^]*minecraft:cow.*консоль/,
    );

    world.run("preset short_blindness");
    expect(world.run("tune_diff")).toMatch(
      /Пресет: short_blindness. Отличий от data\/balance.json: 1\.\n.*carried_keeps_all/,
    );
    world.do({ restart: true }).run("tune_undo");
    expect(
      ["dose.viercite.speed", "dose.milk_limit", "dose.hold.carried_keeps_all"].map((key) => valueOf(world, key)),
    ).toEqual(["50", "80", "true"]);
    world.run("tune_undo");
    expect(world.run("tune_undo")).toContain("50 -> 40");
    expect(saved(world)).toEqual([undefined, undefined]);
  });

  test("keeps its history within one property, however long the day", async () => {
    const world = await designer();
    for (let speed = 21; speed < 79; speed += 0.25) world.run(`tune dose.viercite.speed ${speed}`);
    expect(world.run("tune_undo")).toContain("78.75 -> 78.5");
  });
});

describe("the form", () => {
  const open = (world, group) => (
    world.run("tune", "A"),
    world
      .wait(0.5)
      .do({ form: { who: "A", press: group } })
      .wait(0.5)
  );
  const submit = (world, set) => world.do({ form: { who: "A", set } }).wait(0.5);

  test("shows each key with its range, and applies what was edited without undoing another's change", async () => {
    const world = open(await designer(), "dose.viercite");
    expect(world.see().form.join()).toMatch(/dose.viercite.cap\n.*Потолок дозы\nот 1 до 1000 дозы/);
    world.run("tune dose.viercite.jump 600");
    submit(world, { "dose.viercite.speed": " 45 ", "dose.viercite.cap": 850 });
    expect(["speed", "cap", "jump"].map((key) => valueOf(world, `dose.viercite.${key}`))).toEqual(["45", "850", "600"]);
  });

  test("takes nothing from someone who stopped being an operator while it was open", async () => {
    const world = open(await designer(), "dose.viercite").do({ run: "deop A" });
    expect(valueOf(submit(world, { "dose.viercite.speed": 45 }), "dose.viercite.speed")).toBe("40");
  });

  test("keeps a list that is longer than a text field", async () => {
    const world = await designer();
    const mobs = ["cow", "pig", "sheep", "chicken", "creeper", "zombie"];
    submit(open(world, "ef_radiation_whitelist"), { "строка 2": mobs.join(", ") });
    submit(open(world, "ef_radiation_whitelist"), { "строка 3": "bee" });
    for (const mob of ["wither", "iron_golem", ...mobs, "bee"])
      expect(world.run("tune_diff")).toContain(`minecraft:${mob}`);
  });

  test("sets switches and lists too", async () => {
    const world = submit(open(await designer(), "dose.hold"), { "dose.hold.carried_keeps_all": false });
    submit(open(world, "ef_radiation_whitelist"), { ef_radiation_whitelist: "Cow, pig" });
    expect(world.run("tune_diff")).toMatch(/true -> false[^]*-> minecraft:cow, minecraft:pig/);
  });

  test.each([
    ["dose.viercite", { "dose.viercite.speed": 45, "dose.viercite.cap": "1,000" }, /не принимает «1,000»/],
    ["ef_radiation_whitelist", { ef_radiation_whitelist: "cow, iron_golen" }, /minecraft:iron_golen/],
    ["sites.mine", { "sites.mine.old_device_chance": 50, "sites.mine.chunks": 99 }, /нужна пересборка/],
  ])("applies none of %s if one value is bad", async (group, set, message) => {
    const world = submit(open(await designer(), group), set);
    expect([world.see().chat.at(-1), saved(world)[0]]).toEqual([expect.stringMatching(message), undefined]);
  });

  test.each([
    ["Отмена", "950"],
    ["Всё равно", "1000"],
  ])("asks before breaking the canon: %s", async (press, cap) => {
    const world = submit(open(await designer(), "dose.allenite"), { "dose.allenite.cap": 1000 });
    expect(valueOf(world.do({ form: { who: "A", press } }).wait(0.25), "dose.allenite.cap")).toBe(cap);
  });
});

test.each([
  [[], []],
  [["dose.phases.lethal=940"], ["weak_never_kills"]],
  [["dose.energite.cap=600"], ["heavier_is_stronger"]],
  [["dose.allenite.cap=850"], ["allenite_is_a_coma"]],
  [["dose.ricenite.death_delay=30"], ["ricenite_kills"]],
  [["shielding.classes_per_block=0"], ["teltnite_shields"]],
  [["bes.units=21"], ["mass_is_conserved"]],
])("%j breaks %j", (set, broken) => {
  expect(brokenCanon(loadBalance({ set }), PHASE_EFFECTS)).toEqual(broken);
});
