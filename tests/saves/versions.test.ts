import { expect, test } from "vitest";
import { machineRecords, placeMachine, shifted } from "../support/machines.ts";
import { id, openWorld } from "../support/world.ts";
import { AT, use } from "./busy-world.ts";
import { bodyOf, holdersIn, itemsOn } from "./contents.ts";
import { readFixture } from "./fixtures.ts";
import { cellsOf, isPacked, isPage, pack, recordsOf, REFUGE, unpack } from "./records.ts";
import { newerPacks, packsWith } from "./releases.ts";

const open = async (save, packs = undefined) => openWorld({ language: "en_US", save, packs: await packs });
const released = () => readFixture("0.1.0").save;
const keysIn = (save) => holdersIn(save).flatMap(({ properties = {} }) => Object.keys(properties));
/** In this release, conduits are in version 2 and everything else is in version 1. */
const newerVersionOf = (key) => (/^(cables|ducts)\//.test(key) ? 3 : 2);
const isNewer = ([key, stored]) => String(stored).startsWith(`[${newerVersionOf(key)},`);
const newerIn = ({ properties = {} }) => Object.fromEntries(Object.entries(properties).filter(isNewer));

/** The released world as the newer build would leave it if it had rewritten every record. Its migrations change nothing. */
function savedByNewer() {
  const save = released();
  for (const { properties = {} } of holdersIn(save))
    for (const [key, stored] of Object.entries(properties)) {
      const isBareList = !isPacked(stored) && String(stored).startsWith("[");
      const value = isBareList ? JSON.parse(stored) : unpack(stored);
      // A cable's record of version 1 is one cell of a cube.
      const latest = key.startsWith("cables/") ? value.map((cell) => ({ ...cell, rows: "1" })) : value;
      properties[key] = pack(latest, newerVersionOf(key));
    }
  return save;
}

test("a record passes through each migration after its own version, and is saved in the latest", async () => {
  const first = (await open({})).join();
  for (const x of [3, 6, 9, 12]) placeMachine(first, "mill", [x, 64, 0]);
  const save = first.wait(1).game.save();
  const fields = { 3: [1, { energy: 10 }], 6: [2, { cell: { he: 20 } }], 9: [3, { energy: 30 }], 12: [2, {}] };
  const keyAt = (x) => `machines/minecraft:overworld/${x},0/0`;
  for (const record of recordsOf(save, "machines")) {
    const [version, own] = fields[record.x];
    const inputs = { "minecraft:copper_ingot": 1 };
    save.properties[keyAt(record.x)] = pack([{ ...record, inputs, energy: undefined, ...own }], version);
  }
  const chain = `versioned(MACHINE_RECORD,
    ({ energy, ...rest }) => ({ ...rest, cell: { he: energy + 1 } }),
    ({ cell, ...rest }) => ({ ...rest, energy: cell.he * 2 }))`;
  const world = (await open(save, packsWith(['"machines", MACHINE_RECORD', `"machines", ${chain}`]))).join().wait(1);
  for (const x of [3, 6, 9]) world.do({ power: { at: [x, 64, 0], level: 15 } });

  const { properties } = world.wait(1).game.save();
  expect([3, 6, 9].map((x) => JSON.parse(properties[keyAt(x)]))).toMatchObject(
    [22, 40, 30].map((energy) => [3, [{ energy, inputs: { "minecraft:copper_ingot": 1 } }]]),
  );
  expect(properties[REFUGE + keyAt(12)], "its migration throws").toBe(save.properties[keyAt(12)]);
});

test("a plain number and a single record are migrated too", async () => {
  const packs = packsWith(
    ['"clock_skipped", TICKS', '"clock_skipped", versioned(TICKS, (seconds) => seconds * 20)'],
    [/"next_roll", (oneOf\(\w+\))/g, '"next_roll", versioned($1, (old) => old.roll)'],
  );
  const world = await open({ properties: { clock_skipped: 5, next_roll: pack({ roll: "success" }) } }, packs);
  world.run("skip 1");
  expect(world.game.save().properties).toMatchObject({
    clock_skipped: pack(120, 2),
    next_roll: pack({ roll: "success" }),
  });
  world.run("roll random");
  expect(keysIn(world.game.save()).filter((key) => key.includes("next_roll"))).toEqual([]);
});

test("going back a release, playing and going forward again loses nothing", async () => {
  const newer = (await open(savedByNewer(), newerPacks())).join("Ann").join("Bob").wait(0.25);
  const before = newer.game.save();
  const machinesBefore = machineRecords(newer);
  expect(machinesBefore.length).toBeGreaterThan(4);

  const older = (await open(before)).join("Ann").join("Bob").wait(1);
  const socket = [0, 64, -3];
  older.set(socket, id("creative_battery")).wait(1);
  for (const item of ["transport_safe", "portable_cryostat", "ray_gun"]) {
    use(older.give(id("energite_dust"), 1, "Ann"), "Ann", id(item), socket);
    expect(older.see("Ann").form, item).toBeFalsy();
    older.wait(5);
  }
  use(older.set([2, 64, -3], id("bes")), "Ann", id("detonator"), [2, 64, -3]);
  older.do({ use: { who: "Ann", at: AT.furnace } }).wait(0.25);
  expect(older.see("Ann").form).toBeFalsy();
  expect(older.see("Ann").chat.filter((line) => line.includes("A newer version"))).toHaveLength(5);
  for (const command of ["hud off Ann", "tune dose.viercite.speed 7", "skip 1000"]) older.run(command);
  // A chest with newer Ricenite feeds a new cryostat, and a cable goes into a region whose page is newer.
  older.set(shifted(AT.cooler, 0, -1, 0), id("cryostat")).set([8, 64, 8], id("cable"));
  const between = older.wait(5).do({ restart: true }).wait(2).game.save();

  expect(newerIn(between)).toEqual(newerIn(before));
  for (const who of ["Ann", "Bob", "Cow"]) {
    const [was, is] = [before, between].map((save) => bodyOf(save, who));
    expect(newerIn(is), who).toEqual(newerIn(was));
    const records = (body) => itemsOn(body).flatMap((item) => Object.entries(newerIn(item)).map(String));
    expect(records(is).sort(), who).toEqual(records(was).sort());
  }
  const deadlines = (save) => holdersIn(save).flatMap((holder) => newerIn(holder).cools_at ?? []);
  expect(deadlines(before)).not.toEqual([]);
  expect(deadlines(between)).toEqual(deadlines(before));
  expect(keysIn(between).filter((key) => key.startsWith(REFUGE))).toEqual([]);
  const reports = older.view().console.filter((line) => line.includes('"machines" is from a newer release'));
  expect(reports, "once for each start").toHaveLength(2);

  const again = await open(between, newerPacks());
  const after = again.wait(0.05).game.save();
  const all = (save, store) =>
    Object.entries(save.properties).flatMap(([key, page]) =>
      isPage(key) && key.startsWith(`${store}/`) ? JSON.parse(page)[1] : [],
    );
  const contents = ({ x, y, z, type, inputs, outputs, hot }) => ({ x, y, z, type, inputs, outputs, hot: hot.length });
  expect(all(after, "machines").map(contents)).toEqual(expect.arrayContaining(machinesBefore.map(contents)));
  expect(all(after, "machines")).toHaveLength(machinesBefore.length + 2);
  const cablesIn = (save) => cellsOf(save, "cables").length;
  // The newer record of the cube wins, so the cable that was added meanwhile is recorded again at its next tick.
  expect(cablesIn(after)).toBe(cablesIn(before));
  again.join("Ann");
  for (let waits = 0; waits < 30 && cablesIn(again.game.save()) === cablesIn(before); waits++) again.wait(10);
  expect(cablesIn(again.game.save())).toBe(cablesIn(before) + 1);
  expect(again.run("tune dose.viercite.speed")).toMatch(/\b50\b/);
});

test("a record that an older release made again gives way to the newer one, whichever page it is on", async () => {
  const pile = { dimension: "minecraft:overworld", x: 1, y: 64, z: 1 };
  const region = "ricenite/minecraft:overworld/0,0";
  const properties = {
    [`${region}/0`]: pack([{ ...pile, coolsAt: 9000 }]),
    [`${region}/1`]: pack([{ ...pile, coolsAt: 500 }], 2),
  };
  const saved = (await open({ properties }, newerPacks())).wait(0.1).game.save().properties;
  expect(Object.entries(saved).filter(([key]) => isPage(key))).toEqual([[`${region}/0`, properties[`${region}/1`]]]);
});

test("a modification table refuses a chestplate from a newer release", async () => {
  const ann = bodyOf(released(), "Ann");
  const plate = { id: id("mk4_chestplate"), amount: 1, properties: { projector: pack({ charge: 5 }, 2) } };
  const world = (await open({ bodies: [{ ...ann, player: { ...ann.player, inventory: { 0: plate } } }] })).join("Ann");
  placeMachine(world, "modificationTable").open("Ann").press("Load the item in the hand", "Ann");
  expect(bodyOf(world.wait(0.25).game.save(), "Ann").player.inventory[0]).toMatchObject(plate);
});
