import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ACTIVE_BLOCKS } from "../../../scripts/content/matter.ts";
import { cellIn, ENTRANCE, STATIONS } from "../../../scripts/content/range.ts";
import { PATH_Z } from "../../../scripts/content/range-station.ts";
import { range } from "../../../tools/art/sites/range/range.ts";
import { loadBalance } from "../../../tools/shared/balance/load-balance.ts";
import { projectPath } from "../../../tools/shared/io/project.ts";
import { playScenario, readScenario } from "../../../tools/playtest/index.ts";
import { findBlocks } from "../../../tools/shared/structures/cells.ts";
import { readMcstructure } from "../../../tools/shared/structures/mcstructure.ts";
import { findRoute } from "../../../tools/shared/structures/route/find-route.ts";
import { Terrain } from "../../../tools/shared/structures/route/terrain.ts";
import { slice } from "../../../tools/shared/structures/slices.ts";
import { writeMcstructure } from "../../../tools/shared/structures/write-mcstructure.ts";
import { builtPacks, id } from "../../support/world.ts";
import { at, contents, CORNER, idAt, spot, withRange } from "./range-stage.ts";

const bytes = readFileSync(projectPath("structures", "energatives", "range.mcstructure"));
const structure = readMcstructure(bytes);
const DEVICE = spot("gallery", [0, 0]);
const hold = (world, item) => world.do({ equip: { who: "A", slot: "hand", item } });

test("the file is what the table of stations draws", () => {
  expect(Buffer.from(writeMcstructure(range().toStructure())).equals(bytes)).toBe(true);
});

test("every sign fits, is in both languages, and has no figure but a number or a distance", () => {
  const texts = [...structure.blockEntities.values()].flatMap(({ FrontText }) => FrontText?.Text ?? []);
  expect(texts.length).toBeGreaterThan(60);
  for (const text of texts) {
    const lines = text.replace(/§./g, "").split("\n");
    expect(lines.length, text).toBeLessThanOrEqual(4);
    expect(lines.filter((line) => line.length > 15)).toEqual([]);
    expect(lines.join(" ")).toMatch(/[а-я].*[a-z]/i);
    expect(lines.filter((line) => /\d/.test(line) && !/^\d+(\. \D+| [мm])$/.test(line))).toEqual([]);
  }
});

test("each sign and button is placed together with the block that holds it", () => {
  const behind = { 2: [0, 1], 3: [0, -1], 4: [1, 0], 5: [-1, 0] };
  for (const { structure: piece } of slice(structure)) {
    const air = new Set(findBlocks(piece, ({ name }) => name === "minecraft:air").map(String));
    for (const [side, [dx, dz]] of Object.entries(behind)) {
      const isHung = ({ name, states }) => /sign|button/.test(name) && states.facing_direction === Number(side);
      for (const [x, y, z] of findBlocks(piece, isHung)) {
        const isInPiece = x + dx >= 0 && x + dx < piece.size[0] && z + dz >= 0 && z + dz < piece.size[2];
        expect(isInPiece && !air.has(String([x + dx, y, z + dz]))).toBe(true);
      }
    }
  }
});

test("every stand can be walked to, and no source reaches a chest, the path or the outside", () => {
  const terrain = new Terrain(structure);
  const { radius } = loadBalance({}).zones.block;
  const sources = [
    ...findBlocks(structure, ({ name }) => ACTIVE_BLOCKS.has(name)).map(([x, , z]) => ({ x, z, radius })),
    ...STATIONS.flatMap((row) => (row.zone ? [{ ...cellIn(row, row.zone.at), radius: row.zone.radius }] : [])),
  ];
  const reaching = (x, z) => sources.filter((from) => Math.hypot(from.x - x, from.z - z) < from.radius);
  expect(sources).toHaveLength(6);
  for (const station of STATIONS) {
    for (const { at: where, stock, is } of station.stands.filter((stand) => stand.stock ?? stand.is)) {
      const { x, z } = cellIn(station, [where[0], where[1] - 1]);
      const isThere = (cell) => String(cell) === String([x, 1, z]);
      const route = findRoute(terrain, [ENTRANCE.x, ENTRANCE.y, ENTRANCE.z], isThere, { allowGapJumps: false });
      expect([route.found, reaching(x, z)], `${station.name}: ${stock ?? is}`).toEqual([true, []]);
    }
  }
  for (let x = 0; x < structure.size[0]; x++) expect([reaching(x, PATH_Z - 2), reaching(x, -1)]).toEqual([[], []]);
});

test("the scenario walks every station in under ten minutes, and never through a block", async () => {
  const file = projectPath("data", "scenarios", "range.yaml");
  const legs = [...readFileSync(file, "utf8").matchAll(/move: .*to: \[(\d+), 65, (\d+)\], speed/g)];
  const cells = legs.map(([, x, z]) => [x - CORNER[0], z - CORNER[2]]);
  const solid = new Set(findBlocks(structure, ({ name }) => !/air$|_layer$|gate$/.test(name)).map(String));
  for (const [index, [x, z]] of cells.slice(1).entries()) {
    for (let share = 0; share <= 1; share += 0.02) {
      const cell = [x + (cells[index][0] - x) * share, 1, z + (cells[index][1] - z) * share].map(Math.round);
      expect(solid.has(String(cell)), String(cell)).toBe(false);
    }
  }
  const result = await playScenario(readScenario(file), { packs: await builtPacks() });
  expect(result.errors).toEqual([]);
  expect(result.snapshots.end.tick).toBeLessThan(10 * 60 * 20);
});

test("an empty chest fills and a full bin empties at the next click", async () => {
  const world = await withRange();
  const fresh = contents(world);
  const [chest, bin] = [spot("milk", [2, 4]), spot("milk", [0, 4])];
  world.do({ take: { who: "A", at: chest, item: "minecraft:milk_bucket" } });
  world.do({ put: { at: bin, item: "minecraft:bucket", count: 27 * 16 } });
  expect(contents(world)).not.toEqual(fresh);
  world.do({ use: { who: "A", at: chest } }, { use: { who: "A", at: bin } });
  expect(contents(world.wait(0.1))).toEqual(fresh);
});

test("a dug layer comes back once the tester has gone, and thrown dust settles", async () => {
  const world = hold((await withRange()).move(spot("layers", [0, 4])), "minecraft:iron_shovel");
  world.do({ mine: { who: "A", at: spot("layers", [0, 5]) } }).wait(4);
  expect(idAt(world, spot("layers", [0, 5]))).toBe("minecraft:air");
  world.do({ pickup: { who: "A" } }).move(at(20, 1, 16));
  world.do({ drop: { who: "A", item: id("energite_dust") } }).wait(3);
  for (const cell of [spot("layers", [0, 5]), at(21, 1, 16)]) expect(idAt(world, cell)).toBe(id("energite_layer"));
});

test("hours later the zone is at full strength and the Ricenite still kills", async () => {
  const world = (await withRange()).move([500, 64, 0]);
  world.run("skip 7200");
  world
    .wait(2)
    .move(at(63, 1, 16))
    .wait(5);
  expect(
    world
      .move(spot("zone", [0, 5]))
      .wait(2)
      .see().dose,
  ).toBeGreaterThan(150);
  expect(
    world
      .move(spot("ricenite", [0, 9]))
      .wait(1.5)
      .see().alive,
  ).toBe(false);
});

test("the gallery's blast is real at each post, and nothing outside the gallery feels it", async () => {
  const world = (await withRange()).move(spot("gallery", [0, -62]));
  const posts = {
    Near: spot("gallery", [0, -28]),
    Open: spot("gallery", [0, -45]),
    Concrete: spot("gallery", [3, -45]),
    Teltnite: spot("gallery", [-3, -45]),
    Path: at(10, 1, 23),
    Outside: at(10, 0, 39),
    Roof: at(10, 8, 31),
    Below: at(10, -2, 31),
  };
  for (const [who, cell] of Object.entries(posts)) world.join(who, { at: cell });
  world.do({ spawn: { who: "Cow", type: "minecraft:cow", at: at(1, 0, 31) } });
  const fresh = world.view().blocks;
  const press = () => world.do({ use: { who: "A", at: spot("gallery", [0, -61]) } }).wait(0.1);
  press().wait(11);

  const outcome = (who) => [Math.round(world.see(who).health), world.see(who).dose];
  expect(world.see("Near").alive).toBe(false);
  expect(["Open", "Concrete", "Teltnite"].map(outcome)).toEqual([
    [18, 950],
    [18, 950],
    [19, 0],
  ]);
  for (const who of ["A", "Path", "Outside", "Roof", "Below"]) expect(outcome(who), who).toEqual([20, 0]);
  expect(outcome("Cow")).toEqual([10, 0]);
  expect(world.see().camera.join()).toContain("fade");
  expect(world.see("Path").chat.join()).toContain("A: пуск!");
  expect(world.view({ from: at(3, 1, 25), to: at(20, 1, 37) }).blocks[id("fallout_film")]).toBe(
    world.view().blocks[id("fallout_film")],
  );
  expect(press().see().chat.at(-1)).toContain("будет готова");
  expect(
    world
      .move(spot("gallery", [0, -4]))
      .wait(1.5)
      .see().alive,
  ).toBe(false);

  world.do({ restart: true }, { leave: { who: "A" } }, { leave: { who: "Below" } });
  expect(world.wait(21).view().blocks).toEqual(fresh);
  expect(world.run("zone_list")).not.toContain("10 65 43");
});

test.each(["success", "failure"])("a tester can mine the device (%s), and the range gets another", async (roll) => {
  const world = hold((await withRange()).move(spot("gallery", [0, -1])), "minecraft:iron_pickaxe");
  const fresh = world.view().blocks;
  world.run(`roll ${roll}`);
  world.do({ mine: { who: "A", at: DEVICE } }).wait(0.5);
  expect([world.see().alive, world.view().droppedItems[id("bes")]]).toEqual(
    roll === "success" ? [true, 1] : [false, undefined],
  );
  world.do({ leave: { who: "A" } }).join("B", { at: at(38, 1, 16) });
  expect(world.wait(23).view().blocks).toEqual(fresh);
});
