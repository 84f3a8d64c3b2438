import { describe, expect, it } from "vitest";
import { openGame } from "../../tools/engine/host/game.ts";
import { evaluate, stage, VMS } from "./stage.ts";
import { block, item, testPacks } from "./test-packs.ts";

const one = (text: string) => [expect.stringContaining(text)];

describe("a mistake is recorded even when the script catches it", () => {
  it.each([
    ["p.getRotation()", "does not implement Entity.getRotation"],
    ["world.afterEvents.leverAction", "does not implement WorldAfterEvents.leverAction"],
    ["new ui.MessageFormData()", "does not implement new MessageFormData"],
    ["mc.ItemTypes.getAll()", "does not implement ItemTypes.getAll"],
    ["p.getComponent('minecraft:onfire')", "does not implement the entity component minecraft:onfire"],
    ["d.getEntities({ tags: ['a'] })", "does not implement EntityQueryOptions.tags"],
    ["world.afterEvents.entityDie.subscribe(log, { entities: [p] })", "does not implement EntityEventOptions.entities"],
    ["world.afterEvents.playerSpawn.subscribe(log, {})", "takes 1 to 1 arguments, not 2"],
    ["new mc.Entity()", "has no public constructor"],
    ["new mc.ItemStack('t:dost')", 'Unknown item "t:dost". Did you mean "t:dust"?'],
    ["d.setBlockType(at(0, 64, 0), 't:nothing')", 'Unknown block "t:nothing"'],
    ["d.containsBlock(new mc.BlockVolume(p.location, p.location), { includeTypes: ['t:x'] })", 'Unknown block "t:x"'],
    ["mc.BlockPermutation.resolve('t:layer', { 't:width': 1 })", 'Unknown state "t:width"'],
    ["mc.BlockPermutation.resolve('t:layer').withState('t:depth', 5)", "must be one of 1, 2, 3, 4"],
    ["mc.BlockPermutation.resolve('dropper', { triggered_bit: 1 })", "must be a boolean"],
    ["p.addEffect('slownes', 20)", 'Did you mean "slowness"?'],
    ["d.getEntities({ type: 'minecraft:kow' })", "Unknown entity type"],
    ["d.getBlock({ x: NaN, y: 0, z: 0 })", "must be a finite number"],
    ["d.getEntities({ excludeTypes: 'cow' })", "Dimension.getEntities cannot use its arguments"],
    ["p.playSound('t.hun')", 'Unknown sound "t.hun"'],
    ["d.spawnParticle('t:poof', p.location)", 'Unknown particle "t:poof"'],
    ["new ui.ActionFormData().button('a', 'textures/ui/none')", "Unknown texture"],
    ["p.sendMessage({ translate: 'gone' })", 'Unknown translation key "gone"'],
    ["p.sendMessage({ translate: 'hello', with: ['a'] })", "lacks argument 2"],
    ["p.sendMessage({ translate: 'hello', with: ['a', 2] })", "needs a string"],
    ["console.error('oh', 1)", "console.error: oh 1"],
  ])("%s", async (code, problem) => {
    expect((await evaluate(`attempt(() => ${code})`)).problems).toEqual(one(problem));
  });
});

describe.each(VMS)("on %s", (vm) => {
  it("counts an exception of the game as a problem only when it is uncaught", async () => {
    const body = "d.setBlockType(at(999, 64, 0), 'stone')";
    const game = await stage({ vm, calls: { caught: `return attempt(() => ${body})`, uncaught: body } });
    expect(game.call("caught")).toBe("LocationInUnloadedChunkError");
    expect(game.problems()).toEqual([]);
    game.call("uncaught");
    expect(game.problems()).toEqual(one("Uncaught in a timer: LocationInUnloadedChunkError"));
  });

  it("records a repeated error once, names its function, and keeps the other timers going", async () => {
    const top = `system.runInterval(function broken() { throw new Error("again"); }); system.runInterval(() => log(1), 1);`;
    const game = await stage({ vm, top });
    game.act({ wait: 0.2 });
    expect(game.problems()).toEqual(one("again (in broken"));
    expect(game.logs()).toHaveLength(5);
  });

  it("records unhandled rejections and no handled ones", async () => {
    const { problems } = await evaluate(
      `Promise.reject(new Error("plain"));
       (async () => { await 1; throw new Error("awaited"); })();
       Promise.reject(new Error("caught")).then(log).catch(() => {});
       (async () => { try { await Promise.reject(new Error("tried")); } catch {} })();`,
      { vm },
    );
    expect(problems).toEqual([...one("rejection: Error: plain"), ...one("rejection: Error: awaited")]);
  });

  it("bars the world in early execution", async () => {
    const top = `attempt(() => world.getDimension("overworld")); log(system.currentTick);`;
    const game = await stage({ vm, top, startup: `attempt(() => new mc.ItemStack("stick"));` });
    expect(game.logs()).toEqual([0]);
    expect(game.problems()).toEqual([
      ...one("World.getDimension is not allowed in early"),
      ...one("new ItemStack is not allowed in early"),
    ]);
  });

  it("allows reads and dynamic properties in a before-event, and bars other writes", async () => {
    const top = `world.beforeEvents.playerBreakBlock.subscribe(({ player }) => {
      player.setDynamicProperty("seen", player.nameTag);
      attempt(() => player.addEffect("speed", 20));
      attempt(() => { player.nameTag = "x"; });
    });`;
    const game = await stage({ vm, top });
    game.act({ mine: { who: "Ann", at: [1, 63, 0] } });
    expect(game.ann()).toMatchObject({ properties: { seen: "Ann" }, effects: {} });
    expect(game.problems()).toEqual([
      ...one("Entity.addEffect is not allowed in restricted"),
      ...one("Entity.nameTag is not allowed in restricted"),
    ]);
  });

  it.each(["for (;;) {}", "Promise.resolve().then(() => { for (;;) {} })"])("stops the loop in %s", async (body) => {
    const { problems, game } = await evaluate(body, { vm, hangMs: 2500 });
    expect(problems).toContainEqual(expect.stringContaining("The script hung"));
    game.act({ give: { who: "Ann", item: "stick" } });
    expect(game.ann().inventory).toEqual({ "minecraft:stick": 1 });
  });

  it("survives a stack overflow", async () => {
    const { problems } = await evaluate("(function deeper() { deeper(); deeper(); })()", { vm });
    expect(problems).toEqual([expect.stringMatching(/stack/)]);
  });
});

describe("loading", () => {
  it.each([
    ["const x = /[a]/v;", "regular expression flag"],
    ["import { wrld } from '@minecraft/server';", 'does not export "wrld"'],
    ["import fs from 'node:fs';", 'no module "node:fs"'],
    ["throw new Error('at once');", "top level: Error: at once"],
  ])("refuses %s", async (source, problem) => {
    expect((await openGame({ packs: testPacks(source) })).problems()).toEqual(one(problem));
  });

  it("refuses a module that the manifest does not name, and a missing entry", async () => {
    const load = async (entry: string) => {
      const files = { "manifest.json": { modules: [{ type: "script", entry }] } };
      return (await openGame({ packs: testPacks("import '@minecraft/server';", files) })).problems();
    };
    expect(await load("scripts/main.js")).toEqual(one("does not depend on @minecraft/server"));
    expect(await load("scripts/other.js")).toEqual(one("scripts/other.js is missing"));
  });

  it("names broken JSON", async () => {
    const game = await stage({ files: { "loot_tables/bad.json": "{ oops" } });
    expect(game.problems()).toEqual(one("loot_tables/bad.json is not valid JSON"));
  });

  it("names each component that no script registered", async () => {
    const files = {
      ...block("b", { "t:known": {} }, {}, [{ condition: "", components: { "t:lost": {} } }]),
      ...item("i", { "t:known": {} }),
    };
    const game = await stage({ files, startup: `e.blockComponentRegistry.registerCustomComponent("t:known", {});` });
    expect(game.problems()).toEqual([
      ...one('t:b names the component "t:lost"'),
      ...one('t:i names the component "t:known"'),
    ]);
    expect(game.registered()).toEqual({
      blockComponents: ["t:known"],
      itemComponents: [],
      commands: ["t:call"],
      enums: [],
    });
  });

  it("refuses a hook that it would never call, and a registration after startup", async () => {
    const startup = `kept.registry = e.blockComponentRegistry;
      attempt(() => kept.registry.registerCustomComponent("t:a", { onStepOn() {} }));`;
    const late = `return attempt(() => kept.registry.registerCustomComponent("t:b", {}))`;
    const { result, problems } = await evaluate(late, { startup });
    expect(result).toBe("CustomComponentInvalidRegistryError");
    expect(problems).toEqual(one("does not implement BlockCustomComponent.onStepOn"));
  });
});
