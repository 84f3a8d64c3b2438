import { MinecraftBlockTypes, MinecraftEntityTypes, MinecraftItemTypes } from "@minecraft/vanilla-data";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CHECKLIST } from "../../../scripts/content/checklist/index.ts";
import { DEFAULT_SWITCHES } from "../../../tools/engine/switches.ts";
import { loadDesign } from "../../../tools/shared/balance/load-balance.ts";
import { builtPacks, id, openWorld, startWorld } from "../../support/world.ts";

const SPOT = [12288, 300, 12288];
const SECOND_SPOT = "12800 300 12288";
const SCRIPT = "scripts/main.js";

/** Those that a run reports while it has a ticking area. */
const OBSERVED = `currentTickSurvivesRestart listVolumeSearchesBoundingBox
  stateChangeRaisesOnPlace pistonReportsDestination weakerEffectResumes
  rotationTurnsTraitStates
  cancelledHitStartsGrace unlistedBlocksHaveTypes`.split(/\s+/);

/** A view shows neither unnamed mobs nor loaded chunks, so this reports them whenever someone joins. */
const CENSUS = `
  import * as game from "@minecraft/server";
  game.world.afterEvents.playerSpawn.subscribe(({ player: { dimension } }) => {
    const mobs = dimension.getEntities({ excludeTypes: ["minecraft:player"] }).length;
    console.log("census " + JSON.stringify({ mobs, isLoaded: dimension.isChunkLoaded({ x: 12288, y: 0, z: 12288 }) }));
  });`;

/** Lets a test make the game behave otherwise. */
const TAMPERING = `
  const replaceMember = (type, member, value) => Object.defineProperty(game[type].prototype, member, { value });
  function replaceInManager(manager, member, value) {
    const { get } = Object.getOwnPropertyDescriptor(game.World.prototype, manager);
    const wrap = (real) => new Proxy({}, {
      get: (_, key) => (...values) => (key === member ? value(real, ...values) : real[key](...values)),
    });
    Object.defineProperty(game.World.prototype, manager, { get() { return wrap(get.call(this)); } });
  }`;

const textOf = (pack, file) => Buffer.from(pack.get(file)).toString();

/** The built packs with an English console, the census, and whatever `edit` does to the behaviour pack. */
async function packsWith(edit = undefined) {
  const built = await builtPacks();
  const behavior = new Map(built.behavior);
  const rewrite = (file, change) => behavior.set(file, Buffer.from(change(textOf(behavior, file))));
  rewrite(SCRIPT, (script) => script.replace('console_language: "ru"', 'console_language: "en"') + CENSUS + TAMPERING);
  edit?.({ rewrite, remove: (file) => expect(behavior.delete(file), file).toBe(true) });
  return { ...built, behavior };
}

const open = async (options = {}) => openWorld({ packs: await packsWith(), ...options });

function linesOf(world) {
  return world.view().console.flatMap((line) => line.split("[Energatives] selftest: ").slice(1));
}

function named(world, word) {
  const found = linesOf(world).map((line) => new RegExp(`^${word} (\\S+): (.*)`).exec(line));
  return Object.fromEntries(found.filter(Boolean).map(([, name, detail]) => [name, detail]));
}

function waitFor(world, isDone, step = 1) {
  for (let seconds = 0; !isDone(); seconds += step) {
    if (seconds > 120) throw new Error(`not within two minutes: ${linesOf(world).slice(-3).join("\n")}`);
    world.wait(step);
  }
}

function verdictOf(world) {
  const verdict = () => linesOf(world).findLast((line) => line.startsWith("VERDICT"));
  waitFor(world, verdict);
  return verdict();
}

function selftest(world) {
  world.run("selftest");
  return verdictOf(world);
}

function stateOf(world) {
  const { blocks, containers, droppedItems, gameRules, properties } = world.view();
  return { blocks, containers, droppedItems, gameRules, properties: { ...properties, clock: 0, clock_spare: 0 } };
}

function expectPutBack(world, before) {
  world.wait(5);
  expect(stateOf(world)).toEqual(before);
  world.join("Far").join("Near", { at: SPOT });
  const census = world.view().console.filter((line) => line.startsWith("census"));
  expect(census.slice(-2).map((line) => JSON.parse(line.slice("census".length)))).toEqual([
    { mobs: 0, isLoaded: false },
    { mobs: 0, isLoaded: true },
  ]);
}

describe("a sound pack", () => {
  it("passes with nobody online, within a minute and the budget, and leaves nothing behind", async () => {
    const world = await open();
    const before = stateOf(world);
    expect(world.run("selftest")).toContain("has started");
    expect(world.run("selftest")).toContain("already running");
    expect(verdictOf(world)).toMatch(/^VERDICT: PASSED/);
    expect(Object.keys(named(world, "SKIP"))).toEqual(["currentTickSurvivesRestart"]);

    const files = [...(await builtPacks()).behavior.keys()];
    const count = (folder) => String(files.filter((file) => file.startsWith(folder)).length);
    const { peakBlocksPerTick, peakCallsPerTick, callsByMember } = world.game.cost();
    expect(named(world, "PASS")).toMatchObject({
      structureIds: count("structures/"),
      lootTables: count("loot_tables/energatives/chests/"),
    });
    expect(callsByMember["StructureManager.place"]).toBeGreaterThanOrEqual(+count("structures/energatives/slices/"));
    // A slice is placed and emptied in one tick.
    expect(peakBlocksPerTick).toBeLessThanOrEqual(2 * 2000);
    expect(peakCallsPerTick).toBeLessThan(700);
    expectPutBack(world, before);
  });

  it("reports to the operator who asked, in their language, and refuses anyone else", async () => {
    const world = (await open()).join("Op", { op: true }).join("Guest").wait(1);
    const { health, inventory, achievements } = world.see("Op");
    world.run("selftest", "Guest");
    expect(linesOf(world.wait(1))).toEqual([]);
    world.run("selftest", "Op");
    verdictOf(world);
    const op = world.see("Op");
    expect(op.chat).toContain("ВАРИАНТ weakerEffectResumes: off");
    expect(op.chat.at(-1)).toMatch(/^ИТОГ: ПРОЙДЕНО/);
    expect(op).toMatchObject({ health, inventory, achievements, dose: 0 });
    expect(world.see("Guest").chat.join()).not.toContain("ИТОГ");
  });

  // Each switch follows the bits of its own number, so it goes both ways and no two go together.
  it.each([1, 2, 4, 8])("reports each switch as it is set, in pattern %i", async (bit) => {
    const settings = OBSERVED.map((name, index) => [name, ((index + 1) & bit) !== 0]);
    const world = await open({ switches: Object.fromEntries(settings) });
    world.wait(5).do({ restart: true });
    expect(selftest(world)).toMatch(/^VERDICT: PASSED/);
    const words = settings.map(([name, isOn]) => [name, isOn ? "on" : "off"]);
    expect(named(world, "SWITCH")).toEqual({ ...Object.fromEntries(words), tickingAreasRefused: "off" });
  });
});

describe("it fails, and still tidies up", () => {
  async function broken(edit) {
    const world = await startWorld({ packs: await packsWith(edit) });
    onTestFinished(() => world.game.close());
    const before = stateOf(world);
    expect(selftest(world)).toMatch(/^VERDICT: FAILED.* 0 not run/);
    expectPutBack(world, before);
    return named(world, "FAIL");
  }

  it("when the pack lacks files or components", async () => {
    const failures = await broken(({ rewrite, remove }) => {
      remove("blocks/energatives/iridium_ore.json");
      remove("items/energatives/schematic.json");
      remove("structures/energatives/slices/n1_rocket_1.mcstructure");
      remove("loot_tables/energatives/chests/mine_archive.json");
      rewrite("blocks/energatives/bes.json", (json) => json.replace(/minecraft:(redstone_consumer|tick)/g, "tag:$1"));
      for (const name of ["energite_layer", "energite_block"])
        rewrite(`blocks/energatives/${name}.json`, (json) => json.replace("minecraft:tick", "tag:tick"));
    });
    expect(failures).toEqual({
      blockIds: expect.stringContaining(id("iridium_ore")),
      itemIds: expect.stringContaining(id("schematic")),
      structureIds: expect.stringContaining(id("slices/n1_rocket_1")),
      lootTables: expect.stringContaining("mine_archive"),
      loopingOnTick: "expected [true,true], saw [false,false]",
      oneOffOnTick: "expected {hooks:2}, saw {hooks:1}",
      onRedstoneUpdate: expect.stringContaining("saw {isHeard:false"),
      "place.n1_rocket": expect.stringMatching(/^threw/),
      "place.meteorite": expect.stringMatching(/^threw/),
    });
  });

  it("when the game behaves otherwise, or throws", async () => {
    const otherGame = `
      replaceMember("Block", "isLiquidBlocking", () => { throw new Error("no such thing"); });
      replaceMember("Entity", "kill", () => true);
      replaceMember("Entity", "applyImpulse", () => {});
      replaceMember("Dimension", "createExplosion", () => true);
      replaceMember("ItemStack", "hasTag", () => false);
      replaceMember("ItemStack", "getRawLore", () => []);
      replaceMember("Block", "matches", () => false);
      Object.defineProperty(game.Container.prototype, "isValid", { get: () => true });
      const realGetEffect = game.Entity.prototype.getEffect;
      replaceMember("Entity", "getEffect", function (type) {
        const effect = realGetEffect.call(this, type);
        return effect && { amplifier: effect.amplifier, duration: 200 };
      });
      replaceInManager("structureManager", "place", (real, id, ...rest) => {
        if (!id.includes("bunker_head")) real.place(id, ...rest);
      });`;
    const failures = await broken(({ rewrite }) => rewrite(SCRIPT, (script) => script + otherGame));
    const isProbe = ([name]) => /^(JSP|LK|Cob)\./.test(name);
    expect(failures).toMatchObject({
      "JSP.block-members.30": "threw Error: no such thing",
      "JSP.entity-effects.27": "expected 55, saw 200",
      "JSP.entities.49": "expected throws InvalidEntityError, saw true",
    });
    expect(Object.fromEntries(Object.entries(failures).filter((entry) => !isProbe(entry)))).toEqual({
      blocksBearDust: "threw Error: no such thing",
      kill: expect.stringContaining("saw {diesAtOnce:false"),
      itemImpulse: "expected >1, saw 0",
      blockExplode: `expected ${id("cooled_film")}, saw null`,
      translatedLore: expect.stringContaining("saw {isKept:false"),
      namesSurviveMachines: expect.stringContaining("comesBack:false"),
      hopperLocks: expect.stringContaining("locks:false"),
      keptContainer: expect.stringContaining("endsWithItsBlock:false"),
      toolTags: expect.stringContaining("saw [other,"),
      "place.bunker_head": expect.stringContaining("saw {slices:1,blocks:0"),
    });
  });

  it("when the server gives no ticking area", async () => {
    const world = await open({ switches: { tickingAreasRefused: true } });
    const before = stateOf(world);
    expect(selftest(world)).toMatch(/^VERDICT: FAILED. 1 failed \(scratchArea\)/);
    expect(named(world, "SWITCH")).toEqual({ tickingAreasRefused: "on" });
    expectPutBack(world, before);
  });

  it("when the chunks never load", async () => {
    const stalled = `replaceInManager("tickingAreaManager", "createTickingArea", () => new Promise(() => {}));`;
    const world = await open({ packs: await packsWith(({ rewrite }) => rewrite(SCRIPT, (text) => text + stalled)) });
    const before = stateOf(world);
    selftest(world);
    expect(named(world, "FAIL")).toEqual({ scratchArea: "the chunks at 12288 300 12288 did not load in 30 s" });
    expectPutBack(world, before);
  });

  it("when a player comes near", async () => {
    const world = await open();
    const before = stateOf(world);
    world.run("selftest");
    waitFor(world, () => world.view().blocks[id("bes")], 0.25);
    world.join("Visitor", { at: [12288, 64, 12288] });
    expect(verdictOf(world)).toMatch(/1 failed \(nobodyNear\)/);
    world.do({ leave: { who: "Visitor" } });
    expectPutBack(world, before);
  });
});

describe("the scratch area", () => {
  it.each([
    ["restart", "a device is powered", (blocks) => blocks[id("bes")] && blocks["minecraft:redstone_block"]],
    ["restart", "a pig stands by a zone", (blocks) => blocks[id("teltnite_block")]],
    ["reload", "a layer is on the dust map", (blocks) => blocks[id("energite_layer")]],
  ])("is put back after a %s while %s", async (step, _, isUnderWay) => {
    const world = await open();
    const before = stateOf(world);
    world.run("selftest");
    waitFor(world, () => isUnderWay(world.view().blocks), 0.05);
    world.do({ [step]: true });
    expect(world.run("selftest")).toContain("still clearing");
    world.wait(3);
    expect(linesOf(world).at(-1)).toContain("was interrupted");
    expectPutBack(world, before);
  });

  it("moves on from a spot where something is built", async () => {
    const world = await open();
    world.set([12290, 310, 12290], "minecraft:chest");
    const before = stateOf(world);
    expect(selftest(world)).toMatch(/^VERDICT: PASSED/);
    expect(named(world, "PASS").scratchArea).toBe(SECOND_SPOT);
    expectPutBack(world, before);
  });

  it("touches nothing when every spot is taken", async () => {
    const world = await open();
    world.join("Builder", { at: [12288, 64, 12288] });
    world.do({ spawn: { who: "Pet", type: "pig", at: [12800, 305, 12288] } });
    world.set([13312 - 12, 300, 12288 - 12], "minecraft:stone").set([13824 + 12, 319, 12288 + 12], "minecraft:stone");
    const before = stateOf(world.wait(1));
    selftest(world);
    expect(named(world, "FAIL")).toEqual({ scratchArea: expect.stringContaining("at every spot") });
    expect([stateOf(world), world.see("Pet").alive]).toEqual([before, true]);
  });
});

it("leaves no engine switch out of both the run and the checklist", () => {
  const reported = [...OBSERVED, "tickingAreasRefused"];
  const unnamed = Object.keys(DEFAULT_SWITCHES).filter(
    (name) => !reported.includes(name) && !CHECKLIST.some((step) => step.switch === name),
  );
  expect(unnamed).toEqual([]);
});

it("lists every vanilla block, item and entity that the script names", async () => {
  // The lists include the recipes' items, which the build hands to the script as a constant.
  vi.stubGlobal("BUILT_DESIGN", loadDesign({}));
  onTestFinished(() => void vi.unstubAllGlobals());
  const { VANILLA_BLOCKS, VANILLA_ENTITIES, VANILLA_ITEMS } =
    await import("../../../scripts/features/devtools/selftest/vanilla-ids.ts");
  const vanilla = [MinecraftBlockTypes, MinecraftItemTypes, MinecraftEntityTypes].flatMap(Object.values);
  const script = textOf((await builtPacks()).behavior, SCRIPT);
  const listed = [...VANILLA_BLOCKS, ...VANILLA_ITEMS, ...VANILLA_ENTITIES];
  const unlisted = vanilla.filter((name) => script.includes(`"${name}"`) && !listed.includes(name));
  expect([...new Set(unlisted)], "add these to scripts/features/devtools/selftest/vanilla-ids.ts").toEqual([]);
});
