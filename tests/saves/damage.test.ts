import { group } from "d3-array";
import { expect, test } from "vitest";
import { placeMachine } from "../support/machines.ts";
import { id, openWorld } from "../support/world.ts";
import { AT, press } from "./busy-world.ts";
import { bodyOf, itemsIn, itemsOn } from "./contents.ts";
import { WHOLE_DAMAGE, withOneBadField } from "./damage.ts";
import { readFixture, THIS_RELEASE } from "./fixtures.ts";
import { isPage, kindOf, nowIn, pack, pageBeside, recordsOf, REFUGE, valueOf } from "./records.ts";

const sound = () => readFixture(THIS_RELEASE).save;
const open = (save) => openWorld({ language: "en_US", save });
const propertiesOf = (holders) => holders.flatMap(({ properties = {} }) => Object.entries(properties));

/** By kind of record, all the damages of all its samples. */
function damagesOf(samples) {
  return [...group(samples, ([key]) => kindOf(key)).values()].map((alike) => {
    const [[key, stored]] = alike;
    const whole = Object.values(WHOLE_DAMAGE).map((spoil) => spoil(stored));
    const byField = new Map(alike.flatMap(([, sample]) => withOneBadField(key, sample)));
    return [key, [...whole, ...byField.values()]];
  });
}

/** Properties for as many holders as it takes to have each damage once. */
function dealt(damages) {
  const length = Math.max(...damages.map(([, bad]) => bad.length));
  return Array.from({ length }, (_, turn) =>
    Object.fromEntries(damages.flatMap(([key, bad]) => (turn < bad.length ? [[key, bad[turn]]] : []))),
  );
}

/** The planted values that are not in their refuge. */
function notSetAside(planted, holder) {
  const isKept = ([key, bad]) => JSON.stringify(holder.properties[REFUGE + key]) === JSON.stringify(bad);
  return Object.entries(planted).filter((entry) => !isKept(entry));
}

function unreported(world, keys) {
  const log = world.view().console.join("\n");
  return keys.filter((key) => !log.includes(`"${key}" is damaged;`));
}

test("each damaged page and death record is set aside and reported, and the sound ones beside it stay", async () => {
  const save = sound();
  const samples = Object.entries(save.properties).filter(([key]) => key.includes("/"));
  const planted = Object.fromEntries(
    damagesOf(samples).flatMap(([key, damages]) =>
      damages.map((bad, turn) => [isPage(key) ? pageBeside(key, turn + 1) : key + turn, bad]),
    ),
  );
  const [clean, world] = [await open(save), await open({ ...save, properties: { ...planted, ...save.properties } })];
  for (const each of [clean, world]) each.join("Ann").wait(0.5);
  const [expected, found] = [clean.game.save(), world.game.save()];
  for (const store of new Set(
    samples
      .map(([key]) => key)
      .filter(isPage)
      .map(kindOf),
  ))
    expect(recordsOf(found, store)).toEqual(recordsOf(expected, store));
  expect(found.terrain).toEqual(expected.terrain);

  const deaths = Object.keys(planted).filter((key) => !isPage(key));
  world.game.actTogether(deaths.map((key) => ({ run: id(key.replace("/", " ")) })));
  expect(Object.keys(planted).length).toBeGreaterThan(250);
  expect(notSetAside(planted, world.game.save())).toEqual([]);
  expect(unreported(world, Object.keys(planted))).toEqual([]);
});

test("each damaged property of the world is set aside and reported, and the add-on starts", async () => {
  const samples = Object.entries({ ...sound().properties, range_clears_at: pack(100) });
  for (const properties of dealt(damagesOf(samples.filter(([key]) => !key.includes("/"))))) {
    const world = await open({ properties });
    expect(notSetAside(properties, world.game.save())).toEqual([]);
    expect(unreported(world, Object.keys(properties))).toEqual([]);
    expect(world.run("zone_add 0 64 0 2")).toContain("1");
  }
});

test("each damaged property of an entity is set aside and reported, and the dose goes on", async () => {
  const { bodies } = sound();
  const dust = bodies.find(({ properties }) => properties.thrown_by);
  const [players, mobs, dusts] = [
    bodies.filter(({ player }) => player),
    [bodyOf({ bodies }, "Cow")],
    [{ ...dust, properties: { settles_at: dust.properties.settles_at } }],
  ].map((models) => dealt(damagesOf(propertiesOf(models))).map((properties) => ({ ...models.at(0), properties })));
  const bare = { ...players[0].player, inventory: { 0: { id: "minecraft:stick", amount: 1 } }, worn: {} };
  const planted = [
    ...players.map((body, turn) => ({ ...body, who: `P${turn}`, player: bare, position: [turn + 0.5, 64, 0.5] })),
    ...mobs.map((body, turn) => ({ ...body, who: `M${turn}`, position: [turn + 0.5, 64, 0.5] })),
    ...dusts,
  ].map((body, serial) => ({ ...body, serial }));
  const nameless = { ...dust, serial: planted.length, properties: { settles_at: 0, thrown_by: 7 } };
  const world = await open({ bodies: [...planted, nameless] });
  world.run("tune give_guide 1");
  world.fill([0, 64, 0], [players.length, 64, 0], id("allenite_layer"));
  world.game.actTogether(players.map((_, turn) => ({ join: { who: `P${turn}` } })));
  world.wait(3).run("achievements @a");

  const found = world.game.save().bodies;
  for (const { serial, who, properties } of planted) {
    const body = found.find((each) => each.serial === serial);
    expect(notSetAside(properties, body)).toEqual([]);
    expect(unreported(world, Object.keys(properties))).toEqual([]);
    if (who) expect(body.properties.energative_dose).toBe(950);
  }
  expect(unreported(world, ["thrown_by"])).toEqual([]);
});

test("each damaged property of an item is set aside and reported, and the item works as a new one", async () => {
  const save = sound();
  const models = itemsIn(save).filter(({ properties }) => properties);
  const owners = dealt(damagesOf(propertiesOf(models))).map((planted, serial) => {
    const items = models.flatMap((item) => {
      const own = Object.entries(planted).filter(([key]) => key in item.properties);
      return own.length > 0 ? [{ ...item, properties: Object.fromEntries(own) }] : [];
    });
    const player = { mode: "creative", op: false, inventory: { ...items }, worn: {} };
    return { ...bodyOf(save, "Ann"), serial, who: `P${serial}`, position: [0.5, 64, 0.5], properties: {}, player };
  });
  const world = await open({ bodies: owners });
  world.set(AT.socket, id("creative_battery")).set(AT.cooler, id("bes"));
  const act = (item, step) => {
    const holders = owners.filter((body) => itemsOn(body).some((held) => held.id === id(item)));
    for (const each of [(who) => ({ wield: { who, slot: "hand", item: id(item) } }), ...step]) {
      world.game.actTogether(holders.map(({ who }) => each(who)));
      world.wait(0.2);
    }
  };
  const click =
    (at, sneaking = true) =>
    (who) => ({ use: { who, at, sneaking } });
  const choose = (button) => [(who) => ({ form: { who, press: button } }), (who) => ({ form: { who, close: true } })];
  world.game.actTogether(owners.map(({ who }) => ({ join: { who } })));
  act("transport_safe", [click(), ...choose("Put away everything active")]);
  act("portable_cryostat", [click(AT.socket), ...choose("Charge from the network")]);
  act("ray_gun", [click(AT.socket)]);
  act("mk5_chestplate", [click(AT.socket, false), ...choose("Charge the suit")]);
  act("detonator", [click(AT.cooler)]);

  const after = world.game.save();
  for (const owner of owners) {
    for (const { id: itemId, properties } of itemsOn(owner)) {
      const item = itemsOn(bodyOf(after, owner.who)).find((held) => held.id === itemId);
      const keys = Object.keys(properties);
      expect(notSetAside(properties, item)).toEqual([]);
      expect(unreported(world, keys)).toEqual([]);
      if (itemId !== id("transport_safe")) expect(valueOf(item, keys[0])).toBeTruthy();
    }
  }
});

test("a second damage does not overwrite the first, and the same one is kept once", async () => {
  let save = { properties: {} };
  for (const bad of ["first", "second", "first"])
    save = (await open({ properties: { ...save.properties, zone_count: bad } })).game.save();
  expect(save.properties).toEqual({
    [`${REFUGE}zone_count`]: "first",
    [`${REFUGE}zone_count/2`]: "second",
    untimed: 0,
  });
});

test("a damaged clock carries on from less than a minute before", async () => {
  const first = await open({});
  first.run("skip 5000");
  const { properties } = first.wait(70).game.save();
  const world = await open({ properties: { ...properties, clock: "?", clock_skipped: -1 } });
  expect(nowIn({ properties }) - nowIn(world.game.save())).toBeLessThan(60 * 20);
});

test("a record on the page of another region does not come back once it is gone", async () => {
  const [[key, page]] = Object.entries(sound().properties).filter(([name]) => /^zones.*nether/.test(name));
  const world = await open({ properties: { [key.replace("nether", "the_end")]: page } });
  world.run("zone_remove 2");
  expect(recordsOf(world.wait(1).game.save(), "zones")).toEqual([]);
});

test("a modification table, which keeps only counts, refuses a chestplate with a record set aside", async () => {
  const ann = bodyOf(sound(), "Ann");
  const inventory = { 0: { id: id("mk4_chestplate"), amount: 1, properties: { projector: pack({}) } } };
  const world = (await open({ bodies: [{ ...ann, player: { ...ann.player, inventory } }] })).join("Ann");
  placeMachine(world, "modificationTable").click("Ann");
  expect(press(world, "Ann", "Load the item in the hand").see("Ann").inventory).toHaveProperty([id("mk4_chestplate")]);
});
