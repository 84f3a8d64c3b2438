import { expect, test } from "vitest";
import { contentsAt, machineRecords, openWorkshop, placeMachine, screenText } from "../support/machines.ts";
import { id, openWorld } from "../support/world.ts";
import { press, use } from "./busy-world.ts";
import { bodyOf, holdersIn } from "./contents.ts";
import { readFixture } from "./fixtures.ts";
import { pack, recordsOf, REFUGE, valueOf } from "./records.ts";
import { packsWith } from "./releases.ts";

const [COPPER, GOLD, GONE] = ["minecraft:copper_ingot", "minecraft:gold_ingot", id("gone")];
const PAGE = "machines/minecraft:overworld/3,0/0";
const setAsideIn = (save) =>
  holdersIn(save).flatMap(({ properties = {} }) => Object.keys(properties).filter((key) => key.startsWith(REFUGE)));

/** A save with an idle mill, and a function that gives its page with some fields changed. */
async function savedMill() {
  const world = await openWorkshop();
  placeMachine(world, "mill");
  const save = world.wait(1).game.save();
  const [record] = recordsOf(save, "machines");
  return { save, page: (...changes) => pack(changes.map((fields) => ({ ...record, ...fields }))) };
}

const reopen = (save, properties) =>
  openWorkshop({ save: { ...save, properties: { ...save.properties, ...properties } } });

async function annWith(item, properties, own = {}) {
  const ann = bodyOf(readFixture("0.1.0").save, "Ann");
  const player = { mode: "survival", op: true, worn: {}, inventory: { 0: { id: id(item), amount: 1, properties } } };
  return (await openWorld({ language: "en_US", save: { bodies: [{ ...ann, properties: own, player }] } })).join("Ann");
}
const heldBy = (world) => bodyOf(world.game.save(), "Ann").player.inventory[0];

test("after a process is renamed, a machine keeps its contents and starts the job again", async () => {
  const first = await openWorkshop();
  const mill = placeMachine(first, "mill")
    .power()
    .load({ [COPPER]: 2, [GOLD]: 2 });
  first.until(() => mill.record()?.job);
  const save = first.game.save();
  const [record] = JSON.parse(save.properties[PAGE])[1];
  expect(record.job.process).toBe("foil");
  save.properties[PAGE] = pack([{ ...record, chosen: "foil" }]);

  const world = await openWorkshop({ save, packs: await packsWith(['id: "foil"', 'id: "rolled_foil"']) });
  const current = () => machineRecords(world).find(({ type }) => type === "mill");
  world.until(() => current().job?.process === "rolled_foil");
  expect(current().inputs).toEqual(record.inputs);
  expect(current().chosen).toBeUndefined();
  expect(setAsideIn(world.game.save())).toEqual([]);
});

test("a machine keeps items of an unknown id while the rest are shown and taken", async () => {
  const { save, page } = await savedMill();
  const marked = [{ id: GONE, count: 1, marks: { name: "Sample" } }];
  const [inputs, outputs] = [
    { [GONE]: 2, [COPPER]: 1 },
    { "minecraft:gone": 3, [GOLD]: 1 },
  ];
  const world = await reopen(save, { [PAGE]: page({ inputs, outputs, marked, facing: "up", energy: 7 }) });
  const mill = placeMachine(world, "mill").drain();
  world.wait(3);
  expect(contentsAt(world, mill.outlet)).toEqual({ [GOLD]: 1 });
  expect(mill.open().screen()).not.toContain("gone");
  mill.press("Take the input");
  expect(world.wait(0.25).see().inventory).toEqual({ [COPPER]: 1 });
  expect(mill.record()).toMatchObject({ marked, energy: 7, facing: "south" });
  expect([mill.record().inputs, mill.record().outputs]).toEqual([{ [GONE]: 2 }, { "minecraft:gone": 3 }]);
  world.set(mill.at, "minecraft:air").wait(8);
  expect(world.view().console.join()).toContain(`held unknown items: {"${GONE}":2,"minecraft:gone":3}`);
});

test("a machine whose type was renamed keeps its contents, and one with no block keeps its record", async () => {
  const { save, page } = await savedMill();
  const contents = { inputs: { [COPPER]: 1 }, energy: 7 };
  const world = await reopen(save, {
    [PAGE]: page({ type: "old", ...contents }, { type: "gone", y: 70, ...contents }),
  });
  expect(machineRecords(world.wait(8))).toMatchObject([
    { type: "gone", ...contents },
    { type: "mill", ...contents },
  ]);
});

test("the records of a missing dimension wait under their own key", async () => {
  const { save, page } = await savedMill();
  const properties = { "machines/other:moon/3,0/0": page({ dimension: "other:moon" }) };
  expect((await reopen(save, properties)).wait(1).game.save().properties).toMatchObject(properties);
});

test("a safe and a chestplate keep unknown items", async () => {
  const safe = await annWith("transport_safe", { contents: pack({ [GONE]: 2, [COPPER]: 3 }) });
  press(use(safe, "Ann", id("transport_safe")), "Ann", "Take out: 3");
  expect(valueOf(heldBy(safe), "contents")).toEqual({ [GONE]: 2 });
  expect(safe.see("Ann").inventory[COPPER]).toBe(3);

  const suit = await annWith("mk4_chestplate", { projector: pack({ charge: 5, upAt: 0, mods: ["gone"] }) });
  const table = placeMachine(suit, "modificationTable").power();
  suit.wait(1);
  for (const button of ["Load the item in the hand", "Charge the suit"]) table.click("Ann").press(button, "Ann");
  const { charge, mods } = valueOf(heldBy(suit.wait(0.25)), "projector");
  expect([charge > 5, mods]).toEqual([true, ["gone"]]);
});

test("an unknown mode, hold, effect or cause falls back to the default, and nothing is set aside", async () => {
  const world = await annWith("detonator", undefined, {
    energative_dose: 500,
    hud: pack("gone"),
    condition: pack([0, { gone: 100 }, []]),
    effects: pack({ ours: { gone: 1 }, displaced: { gone: { level: 1, ticks: 5 } } }),
    fate: pack({ hasTasted: true, doom: { cause: "gone", ticks: 1 } }),
  });
  expect(world.wait(1).see("Ann")).toMatchObject({ alive: true });
  expect(world.see("Ann").dose).toBeGreaterThan(400);
  world.run("hud", "Ann");
  expect(valueOf(bodyOf(world.game.save(), "Ann"), "hud"), "the command toggles from the default").toBe("off");
  expect(setAsideIn(world.game.save())).toEqual([]);
});

test("a machine that 0.1.0 set aside comes back once, on top of what its block has gathered since", async () => {
  const { save, page } = await savedMill();
  const lost = page({ inputs: { [COPPER]: 1 }, energy: 7, job: { process: "gone", done: 0.5 } });
  const world = await reopen(save, { [PAGE]: page({ inputs: { [COPPER]: 2 } }), [REFUGE + PAGE]: lost });
  world.wait(1).do({ restart: true }).wait(1);
  expect(machineRecords(world)).toMatchObject([{ inputs: { [COPPER]: 3 }, energy: 7 }]);
  expect(setAsideIn(world.game.save())).toEqual([]);

  const interrupted = await reopen(save, { [PAGE]: lost, [REFUGE + PAGE]: lost });
  expect(machineRecords(interrupted.wait(1))).toMatchObject([{ inputs: { [COPPER]: 1 }, energy: 7 }]);
});

test("a page of several machines stays set aside, since some of them stayed in play", async () => {
  const { save, page } = await savedMill();
  const world = await reopen(save, { [REFUGE + PAGE]: page({ energy: 7 }, { y: 70, chosen: "gone" }) });
  expect(machineRecords(world.wait(1))).toMatchObject([{ energy: 0 }]);
  expect(setAsideIn(world.game.save())).toEqual([REFUGE + PAGE]);
});

test("a safe and a chestplate get back what 0.1.0 set aside", async () => {
  const safe = await annWith("transport_safe", { [`${REFUGE}contents`]: pack({ [GONE]: 2, [COPPER]: 3 }) });
  expect(screenText(use(safe, "Ann", id("transport_safe")), "Ann")).toContain("Take out: 3");
  press(safe, "Ann", "Take out: 3");
  expect(heldBy(safe).properties).toEqual({ contents: pack({ [GONE]: 2 }) });

  const projector = pack({ charge: 5, upAt: 0, mods: ["gone"] });
  const suit = await annWith("mk4_chestplate", { [`${REFUGE}projector`]: projector });
  placeMachine(suit, "modificationTable").open("Ann");
  expect(heldBy(suit).properties).toEqual({ projector });
});
