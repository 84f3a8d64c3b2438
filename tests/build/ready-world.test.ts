import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import nbt from "prismarine-nbt";
import { beforeEach, expect, test } from "vitest";
import { READY_WORLD, writePacks } from "../../tools/build/write-packs.ts";
import { scratchFolder } from "../support/files.ts";
import { builtPacks, id, openWorld } from "../support/world.ts";

let built;
let files;
let packs;

const jsonOf = (bytes) => JSON.parse(Buffer.from(bytes).toString());

function packUnder(folder) {
  const inside = Object.entries(files).filter(([name]) => name.startsWith(folder));
  return new Map(inside.map(([name, bytes]) => [name.slice(folder.length), bytes]));
}

beforeEach(async () => {
  if (files) return;
  built = await builtPacks();
  const out = scratchFolder();
  writePacks(built, out);
  files = unzipSync(readFileSync(path.join(out, READY_WORLD)));
  packs = {
    behavior: packUnder("behavior_packs/energatives_bp/"),
    resource: packUnder("resource_packs/energatives_rp/"),
  };
});

test("the world is flat, in survival mode, with cheats and no experiments", () => {
  const file = Buffer.from(files["level.dat"]);
  expect([file.readInt32LE(0), file.readInt32LE(4)]).toEqual([10, file.length - 8]);
  const level = nbt.simplify(nbt.parseUncompressed(file.subarray(8), "little"));
  expect(level).toMatchObject({ Generator: 2, GameType: 0, commandsEnabled: 1, cheatsEnabled: 1, spawnradius: 0 });
  expect(level.experiments).toEqual({ experiments_ever_used: 0, saved_with_toggled_experiments: 0 });
  expect(level.SpawnY).toBe(JSON.parse(level.FlatWorldLayers).block_layers.reduce((y, { count }) => y + count, -64));
  expect(level.lastOpenedWithVersion.slice(0, 3)).toEqual(
    jsonOf(built.behavior.get("manifest.json")).header.min_engine_version,
  );
});

test.each(["behavior", "resource"])("its %s pack is active, and differs at most by the script's last line", (side) => {
  const { uuid, version } = jsonOf(packs[side].get("manifest.json")).header;
  expect(jsonOf(files[`world_${side}_packs.json`])).toEqual([{ pack_id: uuid, version }]);
  expect([...packs[side].keys()]).toEqual([...built[side].keys()]);
  const changed = [...built[side]].filter(([name, bytes]) => Buffer.compare(bytes, packs[side].get(name)) !== 0);
  expect(changed.map(([name]) => name)).toEqual(side === "behavior" ? ["scripts/main.js"] : []);
  for (const [name, bytes] of changed)
    expect(Buffer.compare(bytes, packs[side].get(name).subarray(0, bytes.length))).toBe(0);
});

test("its packs build the range for the first player, across a restart, and take each player to the entrance once", async () => {
  const world = (await openWorld({ packs })).wait(1);
  expect(world.view().blocks).toEqual({});
  world.join("A", { at: [0, 64, 0], op: true });
  world.until(() => world.view().properties.range_job !== undefined);
  world.do({ restart: true }).wait(3);
  const entrance = [4.5, 65, 0.5];
  expect(world.see().position).toEqual(entrance);
  expect(world.see().chat.at(-1)).toContain("/energatives:checklist");
  expect(world.view().blocks[id("bes")]).toBe(2);

  world
    .move([-9.5, 64, 0.5])
    .join("B", { at: [0, 64, 0] })
    .wait(1);
  expect(world.see("B").position).toEqual(entrance);
  world.do({ restart: true }).wait(1);
  expect(world.see().position).toEqual([-9.5, 64, 0.5]);
  expect(world.view().blocks[id("bes")]).toBe(2);
});

test("its packs, copied to a world with something in the way, ask first", async () => {
  const world = (await openWorld({ packs })).set([20, 64, 0], "minecraft:gold_block").join("A", { op: true }).wait(2);
  expect(world.view().blocks).toEqual({ "minecraft:gold_block": 1 });
  expect(world.see().form.join()).toContain("minecraft:gold_block");
});

test("the ordinary packs build nothing and move nobody", async () => {
  const world = (await openWorld({ packs: built })).join("A", { at: [0, 64, 0], op: true });
  const { position } = world.see();
  expect(world.wait(3).view().blocks).toEqual({});
  expect(world.see()).toMatchObject({ position });
  expect(world.see().form).toBeUndefined();
});
