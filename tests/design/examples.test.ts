/** Plays the worked examples of docs/designers.md, as they are printed there. */
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { ACHIEVEMENTS } from "../../scripts/content/achievements.ts";
import { checkedBuild } from "../../tools/check/checked-build.ts";
import { designDoc } from "../../tools/generate/design-doc.ts";
import { advancementFiles } from "../../tools/port/assets/advancements.ts";
import { portBundle } from "../../tools/port/bundle.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { chest, makeStructure } from "../structures/make-structure.ts";
import { scratchFile } from "../support/files.ts";
import { contentsAt, openWorkshop, placeMachine } from "../support/machines.ts";
import { builtPacks, id, openWorld } from "../support/world.ts";
import { allExamples, EXAMPLES, presetOf } from "./presets.ts";

const ASSETS = "src/main/resources/assets/energatives";
const decode = (bytes) => new TextDecoder().decode(bytes);

async function example(heading) {
  const options = {
    preset: scratchFile("mine.json", EXAMPLES[heading]),
    set: ["give_guide=false", "console_language=en"],
  };
  const [doc] = designDoc(loadDesign(options)).values();
  return { packs: await builtPacks(options), doc: doc.replace(/ +/g, " ") };
}

/** The whole guide, as the console prints it. */
const guideOf = (world) => world.run("guide");

/** All five together, through `check` and `port`, since those take the longest. */
async function portAll() {
  const design = loadDesign({ preset: presetOf(allExamples()) });
  return portBundle(design, await checkedBuild(design, {}));
}

let bundle;
async function ported(file) {
  bundle ??= portAll();
  const text = decode((await bundle).get(file));
  return file.endsWith(".json") ? JSON.parse(text) : text;
}

test("change a recipe", async () => {
  const { packs, doc } = await example("Change a recipe");
  const world = (await openWorld({ packs, language: "en_US" })).join("A");
  world.give("minecraft:iron_ingot", 4).give("minecraft:glass_pane").give("minecraft:redstone");
  const craft = () => world.do({ craft: { who: "A", item: id("dosimeter") } });
  world.give("minecraft:copper_ingot");
  expect(craft).toThrow(/amethyst_shard/);
  world.give("minecraft:amethyst_shard");
  expect(craft().see().inventory).toEqual({ "minecraft:copper_ingot": 1, [id("dosimeter")]: 1 });

  expect(guideOf(world)).toMatch(/amethyst.shard/i);
  expect(doc).toMatch(/`dosimeter` \| Energative Dosimeter \| amethyst shard, 4 iron ingot/);
  const { key } = await ported(`${ASSETS}/recipes/dosimeter_from_vanilla_amethyst_shard.json`);
  expect(key.A.item).toBe("energatives:vanilla_amethyst_shard");
  expect(await ported("recipes.md")).toMatch(/`minecraft:amethyst_shard` +\| 1.12.2 has no such item/);
});

test("add a process, whose keys can be tuned in the game", async () => {
  const { packs, doc } = await example("Add a process");
  const world = await openWorkshop({ packs });
  const centrifuge = placeMachine(world, "centrifuge").power().drain();
  const batchSeconds = (made) => {
    centrifuge.load({ [id("active_waste")]: 2, [id("acid")]: 1 });
    world.until(() => centrifuge.record()?.job);
    return world.until(() => contentsAt(world, centrifuge.outlet)[id("teltnite_dust")] === made);
  };
  expect(batchSeconds(2)).toBeGreaterThanOrEqual(13);
  expect(world.run("tune processes.wash_waste.seconds 5", "A")).toMatch(/15.*5/);
  expect(world.do({ restart: true }).run("tune processes.wash_waste", "A")).toMatch(/seconds[^\n]*\b5\b[^]*energy/);
  expect(batchSeconds(4)).toBeLessThan(8);

  expect(world.run("preset quick", "A")).toMatch(/quick has other tables \(processes\).*rebuild/);
  expect(guideOf(world)).toMatch(/centrifuge: 2 × \S*active.waste.*teltnite.dust \(5 s/i);
  expect(packs.resource.has("textures/ui/energatives/recipes/centrifuge/wash_waste.png")).toBe(true);
  expect(doc).toContain(
    "| Centrifuge | `wash_waste` | 2 Active Waste, Acid | 2 Teltnite Dust | `wash_waste` | 15 | 3000 |",
  );
  const { processes } = (await ported("data/machines.json"))[id("centrifuge")];
  expect(processes.at(-1)).toMatchObject({ id: "wash_waste", ticks: 300, energy: 3000 });
  expect((await ported("data/balance.json")).keys["processes.wash_waste.seconds"].value).toBe(15);
});

test("add an item and a machine", async () => {
  const { packs, doc } = await example("Add an item and a machine");
  const world = await openWorkshop({ packs });
  const kiln = placeMachine(world, "foundry", [3, 64, 0]);
  world.set(kiln.at, "minecraft:air").set(kiln.at, id("kiln"), { "minecraft:cardinal_direction": "south" });
  kiln.power().drain().load({ "minecraft:coal": 4 });
  world.until(() => kiln.record()?.job);
  world.do({ restart: true }).until(() => contentsAt(world, kiln.outlet)[id("graphite")] === 1);
  expect(kiln.open().screen()).toContain("Kiln");

  const textures = ["items/energatives/graphite", "items/energatives/kiln"];
  const images = textures.map((name) => PNG.sync.read(Buffer.from(packs.resource.get(`textures/${name}.png`))));
  expect(new Set(images.map(({ data }) => data.toString("hex"))).size).toBe(2);
  expect(decode(packs.resource.get("texts/ru_RU.lang"))).toContain("item.energatives:graphite.name=Графит\n");
  expect(guideOf(world)).toMatch(/kiln: 4 × coal[^\n]*graphite/i);
  expect(doc).toContain("| Kiln | `graphite` | 4 coal | Graphite |");
  expect(await ported(`${ASSETS}/lang/en_us.lang`)).toContain("tile.energatives.kiln.name=Kiln\n");
  expect((await ported("data/registry.json")).items).toHaveProperty([id("graphite")]);
  expect(Object.keys((await ported(`${ASSETS}/blockstates/kiln.json`)).variants)).toHaveLength(8);
  expect((await bundle).has(`${ASSETS}/textures/items/graphite.png`)).toBe(true);
});

test("give a phase an effect", async () => {
  const { packs, doc } = await example("Give a phase an effect");
  const world = (await openWorld({ packs, language: "en_US" })).join("A");
  const darknessAt = (dose) => (world.run(`dose A ${dose}`), world.wait(1.5).see().effects.darkness);
  expect([500, 700, 0].map(darknessAt)).toEqual([undefined, 1, undefined]);

  expect(guideOf(world)).toMatch(/Paralysis: Blindness I, .*, Darkness I/);
  expect(doc).toMatch(/`severe` \| Blindness I, .*, Darkness I \|/);
  expect((await ported("data/design/effects.json")).severe.darkness).toBe(1);
  expect(JSON.stringify(await ported("traces/dose.json"))).toContain('"darkness"');
  expect(await ported("recipes.md")).toMatch(/`darkness` +\| 1.12.2 has no such effect/);
});

test("add enchanted loot", async () => {
  const { packs, doc } = await example("Add enchanted loot");
  const file = "loot_tables/energatives/chests/mine_workshop.json";
  const room = makeStructure({
    palette: [{ name: "minecraft:chest", states: { "minecraft:cardinal_direction": "south" } }],
    blockEntities: { 0: chest({ loot: file }) },
  });
  const behavior = new Map([...packs.behavior, ["structures/test/room.mcstructure", room]]);
  const world = await openWorkshop({ packs: { ...packs, behavior } });
  world.do({ generate: { structure: "test:room", at: [3, 64, 0] } });
  expect(JSON.stringify(world.game.save())).toContain('{"minecraft:silk_touch":1,"minecraft:unbreaking":2}');

  expect(guideOf(world)).toMatch(/In the Mine's chests: .*enchanted diamond.pickaxe/i);
  expect(doc).toContain("| diamond pickaxe with silk touch I and unbreaking II |");
  const { pools } = await ported(`${ASSETS}/loot_tables/chests/mine_workshop.json`);
  expect(pools.at(-1).entries[0].functions).toEqual([
    { function: "set_nbt", tag: "{ench:[{id:33s,lvl:1s},{id:34s,lvl:2s}]}" },
  ]);
});

test("a preset changes a suit and a kit, and gives a phase an instant effect", async () => {
  const kits = {
    runner: ["helmet", "chestplate", "leggings", "boots"].map((piece, part) => ({
      item: `mk0_${piece}`,
      worn: ["head", "chest", "legs", "feet"][part],
    })),
  };
  const preset = presetOf({ kits, suits: { mk0: { slows: true } }, effects: { mild: { instant_health: 1 } } });
  const world = (await openWorld({ balance: { preset } })).join("A");
  world.run("kit A runner");
  expect(world.wait(2).see().effects).toEqual({ slowness: 1 });
  expect(guideOf(world)).toContain("Замедляют: Mk. 0, Mk. II, Mk. III.");

  // It lasts one tick, since the game would repeat it in every tick of a longer one.
  world.run("dose A 200");
  const ticks = Array.from({ length: 60 }, () => world.wait(0.05).see().effects.instant_health);
  expect(ticks.filter(Boolean).length).toBeGreaterThanOrEqual(2);
  expect(ticks.filter(Boolean).length).toBeLessThanOrEqual(5);
});

test("the guide's advice and its chain of elements follow a changed process", async () => {
  const aigerite = {
    machine: "foundry",
    cost: "aigerite",
    takes: { energite_dust: 1, quartz: 3 },
    gives: { aigerite_dust: 1 },
  };
  const balance = { preset: presetOf({ processes: { aigerite } }), set: ["console_language=en"] };
  const sections = guideOf(await openWorld({ balance })).split("== ");
  for (const title of ["The whole way", "Machines"]) {
    const text = sections.find((section) => section.startsWith(title));
    expect(text, title).toMatch(/foundry: \S*energite.dust \+ 3 × quartz -> \S*aigerite.dust/i);
    expect(text, title).not.toMatch(/\biron/i);
  }
});

test("a new achievement is ported with no other edit", () => {
  const files = new Map(advancementFiles({ ...ACHIEVEMENTS, first_ingot: ACHIEVEMENTS.sapper }));
  const { display } = JSON.parse(decode(files.get(`${ASSETS}/advancements/first_ingot.json`)));
  expect(display.icon.item).toBe(id("guide_book"));
});
