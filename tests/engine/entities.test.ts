import { describe, expect, it } from "vitest";
import { evaluate, stage, VMS } from "./stage.ts";

const who = "Ann";
const totem = { equip: { who, slot: "offhand", item: "totem_of_undying" } } as const;

describe.each(VMS)("on %s", (vm) => {
  it("freezes and invalidates an entity whose chunk unloads, and announces its return", async () => {
    const game = await stage({
      vm,
      top: `world.afterEvents.entityLoad.subscribe(({ entity }) => log([entity.id === kept.cow.id, entity.isValid]));`,
      calls: {
        keep: `[kept.cow] = d.getEntities({ type: "cow" }); kept.cow.addEffect("speed", 100);`,
        look: `const { cow } = kept; return [cow.isValid, cow.typeId, attempt(() => cow.location), !!world.getEntity(cow.id)];`,
      },
    });
    game.act({ spawn: { who: "Cow", type: "cow", at: [0, 64, 0] } });
    game.call("keep");
    game.do({ move: { who, to: [80, 64, 0] } }, { wait: 10 });
    expect(game.call("look")).toEqual([false, "minecraft:cow", "InvalidEntityError", false]);
    expect(game.view().entities.Cow.effectSeconds).toEqual({ speed: 5 });
    game.act({ move: { who, to: [79, 64, 0] } });
    expect(game.logs()).toEqual([[true, true]]);
  });

  it("lets the stronger effect win, or the longer of two equals", async () => {
    const { result } = await evaluate(
      `const add = (ticks, amplifier) => { const e = p.addEffect("slowness", ticks, { amplifier }); return [e.duration, e.amplifier]; };
       return [add(100, 1), add(900, 0), add(50, 1), add(200, 1), add(10, 2), attempt(() => add(0, 3))];`,
      { vm },
    );
    expect(result).toEqual([[100, 1], [100, 1], [100, 1], [200, 1], [10, 2], "ArgumentOutOfBoundsError"]);
  });
});

it.each([
  [false, {}],
  [true, { slowness: 1 }],
])("weakerEffectResumes: %s", async (weakerEffectResumes, effects) => {
  const body = `p.addEffect("slowness", 100); p.addEffect("slowness", 20, { amplifier: 2 });`;
  const { game } = await evaluate(body, { switches: { weakerEffectResumes } });
  game.act({ wait: 0.95 });
  expect(game.ann().effects).toEqual({ slowness: 3 });
  game.act({ wait: 0.05 });
  expect(game.ann().effects).toEqual(effects);
});

it("freezes effects offline, and gives a returning player the same id and a new handle", async () => {
  const game = await stage({
    calls: { keep: "kept.p = p", compare: "return [kept.p.id === p.id, kept.p.isValid, p.isValid]" },
  });
  game.call("keep");
  game.do({ move: { who, to: [7, 64, 2] } }, { effect: { who, effect: "speed", seconds: 5 } }, { leave: { who } });
  game.do({ wait: 60 }, { join: { who } });
  expect(game.ann()).toMatchObject({ position: [7.5, 64, 2.5], effectSeconds: { speed: 4.9 } });
  expect(game.call("compare")).toEqual([true, false, true]);
});

it("counts only the excess of a hit inside the grace window", async () => {
  const game = await stage();
  const hit = (amount: number, cause?: string) => (game.act({ hurt: { who, amount, cause } }), game.ann().health);
  expect([hit(4), hit(4), hit(6), hit(1, "override")]).toEqual([16, 16, 14, 13]);
  game.act({ wait: 0.4 });
  expect(hit(4)).toBe(9);
});

it("models Resistance, Absorption and Regeneration, and no natural healing", async () => {
  const game = await stage();
  game.do({ effect: { who, effect: "resistance" } }, { effect: { who, effect: "absorption" } });
  game.do({ hurt: { who, amount: 10 } }, { wait: 20 });
  expect(game.ann().health).toBe(16);
  game.do({ effect: { who, effect: "regeneration", seconds: 5 } }, { wait: 10 });
  expect(game.ann().health).toBe(18);
});

it("spends a totem on damage, and spares a creative player", async () => {
  const game = await stage();
  game.do(totem, { hurt: { who, amount: 99 } });
  expect(game.ann()).toMatchObject({ alive: true, health: 1, effects: { regeneration: 2, absorption: 2 } });
  expect(game.ann().inventory).toEqual({});
  game.do({ mode: { who, mode: "creative" } }, { wait: 1 }, { hurt: { who, amount: 99 } });
  expect(game.ann().alive).toBe(true);
});

it.each([false, true])("totemStopsKill: %s", async (totemStopsKill) => {
  const game = await stage({ switches: { totemStopsKill }, calls: { kill: "p.kill()" } });
  game.act(totem);
  game.call("kill");
  expect(game.ann().alive).toBe(totemStopsKill);
});

it.each([true, false])("dies and respawns, with deathDropsRaiseDropEvent: %s", async (deathDropsRaiseDropEvent) => {
  const top = `world.afterEvents.entityDie.subscribe((e) => log([e.damageSource.cause, e.deadEntity.isValid]));
    world.afterEvents.entityItemDrop.subscribe((e) => log(e.items.length));
    world.afterEvents.playerSpawn.subscribe((e) => e.initialSpawn || log("respawn"));`;
  const calls = { drain: `p.getComponent("health").setCurrentValue(0)` };
  const game = await stage({ top, calls, switches: { deathDropsRaiseDropEvent } });
  game.do(
    { give: { who, item: "t:dust", count: 70 } },
    { effect: { who, effect: "speed" } },
    { move: { who, to: [9, 64, 9] } },
  );
  game.call("drain");
  const { alive, health, effects, inventory, chat } = game.ann();
  expect([alive, health, effects, inventory, chat]).toEqual([false, 0, {}, {}, ["Ann умер"]]);
  expect(game.view().droppedItems).toEqual({ "t:dust": 70 });
  game.act({ respawn: { who } });
  expect(game.ann()).toMatchObject({ alive: true, health: 20, position: [0.5, 64, 0.5] });
  expect(game.logs()).toEqual([["override", true], ...(deathDropsRaiseDropEvent ? [2] : []), "respawn"]);
});

it("keeps the inventory under keepInventory", async () => {
  const game = await stage();
  game.do(
    { gamerule: { name: "keepinventory", value: true } },
    { give: { who, item: "t:dust" } },
    { hurt: { who, amount: 99 } },
  );
  expect(game.ann()).toMatchObject({ alive: false, inventory: { "t:dust": 1 } });
});

it.each([
  [false, []],
  [true, ["Ann умер"]],
])("deathMessageRuleReadLate: %s", async (deathMessageRuleReadLate, chat) => {
  const body = "world.gameRules.showDeathMessages = false; p.kill(); world.gameRules.showDeathMessages = true;";
  const { game } = await evaluate(body, { switches: { deathMessageRuleReadLate } });
  game.act({ wait: 1 });
  expect(game.ann().chat).toEqual(chat);
});

it("drinks milk in 32 ticks, unless the player dies first", async () => {
  const top = `world.afterEvents.itemCompleteUse.subscribe((e) => log([e.itemStack.typeId, system.currentTick]));`;
  const game = await stage({ top, calls: { killLater: "system.runTimeout(() => p.kill(), 10)" } });
  game.do({ give: { who, item: "milk_bucket", count: 2 } }, { effect: { who, effect: "speed" } }, { drink: { who } });
  expect(game.logs()).toEqual([["minecraft:milk_bucket", 35]]);
  expect([game.ann().effects, game.ann().inventory]).toEqual([
    {},
    { "minecraft:bucket": 1, "minecraft:milk_bucket": 1 },
  ]);
  game.act({ gamerule: { name: "keepInventory", value: true } });
  game.call("killLater");
  game.act({ drink: { who } });
  expect(game.logs()).toEqual([]);
});

it("walks a straight line at the given speed", async () => {
  const top = `system.runInterval(() => world.getAllPlayers().forEach((p) => log([p.location.x, p.getVelocity().x])));`;
  const game = await stage({ top });
  game.logs();
  game.act({ move: { who, to: [2, 64, 0], speed: 10 } });
  expect(game.logs()).toEqual([1, 1.5, 2, 2.5].map((x) => [x, 0.5]));
});

it("announces a change of dimension or mode, and loads chunks only where the player is", async () => {
  const top = `world.afterEvents.playerDimensionChange.subscribe((e) => log([e.fromDimension.id, e.toDimension.id]));
    world.afterEvents.playerGameModeChange.subscribe((e) => log([e.fromGameMode, e.toGameMode]));`;
  const game = await stage({ top, calls: { look: "return [d.isChunkLoaded(p.location), p.dimension.heightRange]" } });
  game.do({ move: { who, to: [0, 64, 0], dimension: "nether" } }, { mode: { who, mode: "creative" } });
  expect(game.logs()).toEqual([
    ["minecraft:overworld", "minecraft:nether"],
    ["Survival", "Creative"],
  ]);
  expect(game.call("look")).toEqual([false, { min: 0, max: 128 }]);
});

it("finds entities by type, family, distance and volume", async () => {
  const body = `const find = (options) => d.getEntities(options).map((entity) => entity.nameTag).join(" ");
    return [find({ families: ["mob"] }), find({ families: ["mob"], excludeFamilies: ["inanimate"] }),
      find({ excludeTypes: ["player", "cow"] }), find({ location: p.location, maxDistance: 5 }),
      find({ location: at(8, 64, 0), volume: at(3, 1, 1) }), p.matches({ families: ["mob"] }), p.getAABB().center.y];`;
  const game = await stage({ calls: { find: body } });
  game.do(
    { spawn: { who: "Cow", type: "cow", at: [4, 64, 0] } },
    { spawn: { who: "Stand", type: "armor_stand", at: [10, 64, 0] } },
  );
  expect(game.call("find")).toEqual(["Cow Stand", "Cow", "Stand", "Ann Cow", "Stand", false, 64.9]);
});

it("keeps a dead mob valid for its death event, then removes it", async () => {
  const top = `world.afterEvents.entityDie.subscribe((e) => log((kept.dead = e.deadEntity).isValid), { entityTypes: ["minecraft:cow"] });`;
  const game = await stage({ top, calls: { look: "return kept.dead.isValid" } });
  game.do({ spawn: { who: "Cow", type: "cow", at: [4, 64, 0] } }, { hurt: { who: "Cow", amount: 10 } });
  game.do({ hurt: { who, amount: 20 } }, { wait: 1 });
  expect([game.logs(), game.call("look"), game.view().entities.Cow.alive]).toEqual([[true], false, false]);
});
