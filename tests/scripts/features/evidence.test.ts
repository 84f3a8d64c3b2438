import { describe, expect, test } from "vitest";
import { BES, count, FILM, range, SMALL } from "../../support/blast.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const RICENITE = id("ricenite_dust");
const answer = (world, name = "A") => world.run(`why ${name}`).split("\n")[0];

describe("why", () => {
  test("names the layer, its place, who laid it and what was missing, with the victim offline and the server restarted", async () => {
    const world = (await openWorld()).join("Mine Layer", { mode: "creative", at: [4, 64, 0] }).join("Two Words");
    world
      .give(RICENITE, 1, "Mine Layer")
      .do({ drop: { who: "Mine Layer", item: RICENITE } }, { restart: true })
      .wait(3);
    world
      .move([6, 64, 0], 5.6, "Two Words")
      .do({ leave: { who: "Two Words" } }, { restart: true })
      .join("Two Words")
      .wait(2);
    world.do({ leave: { who: "Two Words" } }, { restart: true });
    expect(answer(world, "two WORDS")).toContain(
      "Two Words: контакт с Риценитом: слой (Риценит) в 5 64 0; виновник: Mine Layer; не было экранированной обуви.",
    );
  });

  test("then gives the last 30 s, and no more", async () => {
    const world = (await withPlayer())
      .join("B", { op: true, mode: "creative" })
      .give(id("energite_ingot"))
      .wait(50)
      .clear()
      .drinkMilk();
    world.run("zone_add 20 64 0 5", "B");
    const [first, , ...moments] = world.wait(12).run("why A").split("\n");
    expect(first).toContain(
      "смертельная доза: зона (Риценит) в 20 64 0; виновник: B; в 20 бл., без Тельтнита на пути.",
    );
    expect(moments[0]).toMatch(/^-(29|28|30)[.\d]* с: доза 300, здоровье 20; Энергит при себе/);
    expect(moments.join("\n")).toMatch(/доза 90.*выпито молоко[^]*доза 1000, здоровье \d\b/);
  });

  test("blames what was carried, even if it was thrown away", async () => {
    const world = (await withPlayer())
      .give(id("energite_dust"))
      .give(RICENITE)
      .do({ drop: { who: "A", item: RICENITE } })
      .wait(2);
    expect(answer(world)).toContain("контакт с Риценитом: Риценит при себе в 0 64 0; от источника в инвентаре");
  });

  test("names who set off a blast, and the wall that was too thin", async () => {
    const world = (await range(SMALL))
      .join("A", { at: [8, 64, 0] })
      .fill([6, 64, -1], [6, 66, 1], id("teltnite_block"));
    world.set([0, 64, 0], BES).run("detonate 0 64 0", "W");
    expect(answer(world.wait(1))).toContain(
      "взрыв БЭС: эпицентр в 0 64 0; виновник: W; в 8 бл.; Тельтнита на пути не хватило: 1 бл.",
    );
  });

  test("tells a fall from an EF death, and says what had blinded the faller", async () => {
    const world = (await withPlayer())
      .join("B", { mode: "creative", at: [3, 64, 0] })
      .give(id("viercite_block"), 1, "B");
    world
      .do({ place: { who: "B", at: [1, 64, 0], item: id("viercite_block") } })
      .wait(25)
      .move([30, 64, 0])
      .give(id("energite_dust"))
      .wait(5);
    world.do({ hurt: { who: "A", amount: 99, cause: "fall" } });
    expect(answer(world)).toContain("не EF, а fall, при дозе 800 от источника: блок (Фюрцит) в 1 64 0; виновник: B");

    world.do({ respawn: { who: "A", at: [30, 64, 0] } }, { hurt: { who: "A", amount: 99, cause: "lava" } });
    expect(world.run("why A")).toMatch(/A: не EF, а lava\.\n.*\n.*дозы не было/);
  });

  test("says when it knows of no death, and suggests a name", async () => {
    const world = (await openWorld()).join("Tester").do({ hurt: { who: "Tester", amount: 99 } });
    expect(world.run("why Testr")).toMatch(/«Testr» нет.*tester/);
  });

  test("keeps no record of a layer's owner once the layer is gone", async () => {
    const world = (await withPlayer())
      .give(id("energite_dust"))
      .do({ drop: { who: "A", item: id("energite_dust") } })
      .wait(2);
    const owners = () => Object.keys(world.view().properties).filter((key) => key.startsWith("layer_owners"));
    expect(owners()).toHaveLength(1);
    world
      .give("minecraft:iron_shovel")
      .do({ mine: { who: "A", at: [1, 64, 0] } })
      .wait(1);
    expect(owners()).toEqual([]);
  });
});

describe("the log", () => {
  test("has a line for each exposure, milk, roll, award, tuning and death, each with the balance in force", async () => {
    const world = (await range(SMALL, { balance: { preset: "short_blindness", set: SMALL } })).join("A", {
      at: [3, 64, 0],
    });
    world.give(id("aigerite_ingot")).wait(10).clear().drinkMilk().wait(5).run("tune dose.milk_limit 50", "W");
    world.set([0, 64, 0], BES).clear().give("minecraft:diamond_pickaxe").run("roll failure");
    world.do({ mine: { who: "A", at: [0, 64, 0] } }).wait(1);

    const [exposure] = world.logged("exposure");
    expect(exposure).toMatchObject({
      player: "A",
      culprit: { kind: "carried", efClass: 2 },
      seconds: expect.closeTo(10, 0),
      balance: { preset: "short_blindness" },
    });
    expect(exposure.balance.changes).toMatchObject({ "dose.hold.carried_keeps_all": false });
    expect(exposure.balance.changes).not.toHaveProperty(["dose.milk_limit"]);
    expect(world.logged("milk")).toMatchObject([{ from: exposure.peak, to: 90 }]);
    expect(world.logged("tune")).toMatchObject([{ player: "W", key: "dose.milk_limit", from: 90, to: 50 }]);
    expect(world.logged("roll")).toMatchObject([
      { player: "A", device: "sound", tool: "fine", risk: 2, failed: true, forced: true },
    ]);
    expect(world.logged("achievement")).toMatchObject([{ player: "A", id: "sapper" }]);
    expect(world.logged("death")).toMatchObject([
      { cause: "blast", culprit: { by: "A" }, balance: { changes: { "dose.milk_limit": 50 } } },
    ]);
  });

  const timesOf = (world) =>
    world.logged("exposure").map(({ culprit, seconds }) => [culprit.kind, culprit.efClass, Math.round(seconds)]);

  test("gives each source its own time when one follows another", async () => {
    const world = (await withPlayer()).give(id("viercite_ingot")).wait(20).clear().give(RICENITE).wait(5);
    expect(timesOf(world)).toEqual([
      ["carried", 3, 20],
      ["carried", 5, 0],
    ]);
  });

  test("gives each source its own time when they overlap", async () => {
    const world = (await withPlayer()).give(id("aigerite_ingot")).wait(4);
    world.run("zone_add 3 64 0 1");
    world.wait(6).clear().wait(8);
    expect(timesOf(world)).toEqual([["carried", 2, 10]]);
    expect(timesOf(world.do({ leave: { who: "A" } }).wait(1))[1]).toEqual(["zone", 1, 14]);
  });

  test("takes ten notes a minute from each sender, and a logout does not reset that", async () => {
    const world = (await withPlayer()).join("Op", { op: true });
    const replies = Array.from({ length: 20 }, () => world.run("note flood", "A"));
    expect(replies[10]).toContain("не больше 10 в минуту. Повторите через 60 с.");
    expect([world.logged("note").length, world.view().entities.Op.chat.length]).toEqual([10, 10]);
    expect(world.run("note mine", "Op")).toContain("Заметка записана");
    world.do({ leave: { who: "A" } }).join("A");
    expect(world.wait(50).run("note early", "A")).toMatch(/через (8|9) с/);
    expect(world.wait(10).run("note later", "A")).toContain("Заметка записана");
  });

  test.each(["hud", "hud on", "guide", "achievements", "achievements A", 'note " "'])(
    "gets no line when a player without rights repeats %s",
    async (command) => {
      const world = (await withPlayer()).wait(1);
      const before = world.view().console;
      for (let time = 0; time < 20; time++) world.run(command, "A");
      expect(world.wait(1).view().console).toEqual(before);
    },
  );

  test("takes a note from anyone, word for word, and shows it to operators as text", async () => {
    const world = (await withPlayer()).join("Op", { op: true }).join("C");
    world.run('note "§k=cmd() 100%s <b>"', "A");
    world.run("note this wall is too thin", "A");
    expect(world.logged("note")).toMatchObject([
      { player: "A", text: "§k=cmd() 100%s <b>", at: ["minecraft:overworld", 0, 64, 0] },
      { text: "this wall is too thin" },
    ]);
    expect(world.view().entities.Op.chat[0]).toContain("¤k=cmd() 100％s <b>");
    expect(world.see("C").chat).toEqual([]);
    expect(world.run(`note ${"я".repeat(1001)}`, "A")).toContain("Предел: 1000");
    expect(world.logged("note")).toHaveLength(2);
  });
});

test("perf reports time, the heaviest task, the server's pace and the load", async () => {
  const world = (await range(SMALL)).do({ lag: { ms: 50 } });
  world.wait(10).run("detonate 0 64 0");
  const reply = world.wait(11).run("perf");
  expect(reply).toMatch(
    /Замерено тиков: 200.*в секунду: (9,9|9\.9|10)\.[^]*- craters and fallout[^]*Игроков: 1.*зон: 1.*байт: [1-9]\d+/,
  );
});

test("cleanup removes layers, film and zones within its radius, and nothing else", async () => {
  const world = (await range(SMALL))
    .fill([-20, 64, 12], [20, 64, 16], id("viercite_layer"))
    .set([0, 64, 11], id("energite_block"));
  world.set([0, 64, 31], id("ricenite_layer")).set([5, 70, 5], id("zone_marker")).run("zone_add 40 64 0 2");
  world.run("detonate 0 64 0");
  expect(count(world.wait(2), FILM)).toBeGreaterThan(0);
  expect(world.run("cleanup 0 64 0 30")).toMatch(/Убрано зон: 2[^]*осталось: 1/);
  expect(world.wait(3).view({ from: [-40, 64, -40], to: [40, 70, 40] }).blocks).toEqual({
    "minecraft:air": expect.any(Number),
    [id("energite_block")]: 1,
    [id("ricenite_layer")]: 1,
  });
  expect([count(world, FILM), world.run("zone_list").match(/Зона/g).length]).toEqual([0, 1]);
});

test("achievements_reset forgets awards and progress, so that they can be earned again", async () => {
  const world = await withPlayer();
  const recover = () => (world.run("dose A 0"), world.wait(0.5).see().achievements);
  world.run("dose A 800");
  expect(recover()).toEqual(["cotton_legs"]);
  world.run("dose A 800");
  world.wait(20).run("achievements_reset A");
  expect(recover()).toEqual([]);
  world.run("dose A 800");
  expect(recover()).toEqual(["cotton_legs"]);
});

test.each([
  "tune dose.milk_limit 1",
  "tune_diff",
  "tune_undo",
  "preset default",
  "why A",
  "perf",
  "kit A sapper",
  "cleanup 0 64 0 5",
  "achievements_reset A",
  "detonate 0 64 0",
  "roll failure",
])("%s is for operators only", async (command) => {
  const world = (await openWorld()).join("A", { mode: "creative" });
  expect(world.run(command, "A")).toBe(world.run("skip 1", "A").replace("skip", command.split(" ")[0]));
});
