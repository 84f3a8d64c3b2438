/** Plays a world up to a tick at which every kind of record is in use. `fixture.test.ts` knows what it holds. */
import { REACTOR_EXAMPLE } from "../../scripts/content/reactor/shape.ts";
import { CHEST, placeMachine, shifted } from "../support/machines.ts";
import { builtPacks, id, startWorld } from "../support/world.ts";
import { recordsOf, valueOf } from "./records.ts";

export const AT = {
  home: [0, 64, 0],
  furnace: [3, 64, 0],
  socket: [4, 64, 0],
  cooler: [0, 64, 3],
  mill: [3, 64, 6],
  reactor: [-20, 65, -20],
  pile: [20, 64, 20],
  drift: [24, 64, 20],
  boundDevice: [-40, 64, 40],
  litDevice: [-50, 64, -50],
  crater: [40, 64, -40],
  gate: [-6, 64, 0],
  turret: [-14, 66, 10],
  mine: [0, 20, -40],
  entrance: [40, 61, 40],
  farSite: [-500, 64, 0],
  fedBox: [-3, 64, -4],
  duct: [-3, 64, 8],
  shield: [0, 64, 50],
  range: [600, 63, 0],
};

export function buildReactor(world, at) {
  for (const { offset, id, states } of REACTOR_EXAMPLE)
    world.set(shifted(at, offset.x, offset.y, offset.z), id, id.startsWith("minecraft:") ? undefined : states);
}

/** Takes the item in hand and uses it, on a block if one is given. */
export function use(world, who, item, at = undefined) {
  return world.do({ wield: { who, slot: "hand", item } }, { use: { who, at, sneaking: true } }).wait(0.25);
}

export function press(world, who, ...buttons) {
  for (const button of buttons) world.do({ form: { who, press: button } }).wait(0.1);
  return world.do({ form: { who, close: true } });
}

const put = (world, at, item, count) => world.do({ put: { at, item: id(item), count } });
const throwDust = (world, who, dust, count) => world.give(id(dust), count, who).do({ drop: { who, item: id(dust) } });

function startMachines(world) {
  buildReactor(world, AT.reactor);
  put(world, shifted(AT.reactor, 0, 1, 0), "viercite_dust", 20);
  put(world, shifted(AT.reactor, 0, 1, 0), "metal_dust", 20);
  const furnace = placeMachine(world, "arcFurnace", AT.furnace).power();
  furnace.load({ [id("teltnite_part")]: 1, [id("iridium")]: 1, [id("argon_canister")]: 1 });
  world.wait(23);
  furnace.open("Ann");
  press(world, "Ann", "Take the output");
  placeMachine(world, "cryostat", [5, 64, 0]).load({ [id("ricenite_dust")]: 3 });
}

function equipAnn(world) {
  for (const command of ["kit Ann mk5", "kit Ann equipment", "hud quiet Ann"]) world.run(command);
  world.give(id("viercite_dust"), 40, "Ann");
  world.do({ give: { who: "Ann", item: id("allenite_ingot"), count: 3, name: "Sample" } });
  press(use(world, "Ann", id("transport_safe")), "Ann", "Put away everything active");
  put(world.set(AT.cooler, CHEST), AT.cooler, "ricenite_dust", 2);
  press(use(world, "Ann", id("portable_cryostat"), AT.socket), "Ann", "Charge from the network");
  press(use(world, "Ann", id("portable_cryostat"), AT.cooler), "Ann", "Take the Ricenite");
  put(world, AT.cooler, "ricenite_dust", 1);
  put(world, AT.cooler, "viercite_dust", 30).do({ use: { who: "Ann", at: AT.cooler } });
  use(world.give(id("ray_gun"), 1, "Ann"), "Ann", id("ray_gun"), AT.socket);
  use(world.set(AT.boundDevice, id("bes")).give(id("detonator"), 1, "Ann"), "Ann", id("detonator"), AT.boundDevice);
}

function contaminate(world) {
  world.set([30, 64, 0], id("allenite_block")).set([0, 64, 60], id("zone_marker"), { [id("class")]: 1 });
  world.set(AT.shield, id("teltnite_block"));
  world.do({ spawn: { who: "Cow", type: "cow", at: [31, 64, 0] } });
  world.join("Bob", { at: shifted(AT.pile, -1, 0, 0), op: true });
  world.do({ move: { who: "Bob", to: [0, 64, 0], dimension: "nether" } }).run("zone_add 100 64 0 2 10 5", "Bob");
  world.do({ move: { who: "Bob", to: shifted(AT.pile, -1, 0, 0), dimension: "overworld" } });
  world.do({ effect: { who: "Bob", effect: "slowness", seconds: 600 } });
  throwDust(world, "Bob", "viercite_dust", 5).wait(2).give("minecraft:stick", 1, "Bob").move(AT.pile, 4, "Bob").wait(6);
  world.set(AT.drift, id("ricenite_layer"), { [id("depth")]: 2 });
  world.join("Cid", { at: AT.drift }).wait(2);
  world.do({ respawn: { who: "Cid", at: [10, 64, -10] } }, { leave: { who: "Cid" } });
  world
    .join("Dee", { at: AT.drift })
    .wait(0.3)
    .do({ leave: { who: "Dee" } });
}

function feedBox(world) {
  world.set(AT.fedBox, "minecraft:undyed_shulker_box").set(shifted(AT.fedBox, 0, 1, 0), "minecraft:hopper");
}

/** Two barrels, of which the upper one collects everything. */
function layDuct(world) {
  world.set(shifted(AT.duct, 0, 0, 1), "minecraft:barrel").set(shifted(AT.duct, 0, 2, 0), "minecraft:barrel");
  world.fill(AT.duct, shifted(AT.duct, 0, 1, 0), id("duct")).move(shifted(AT.duct, 1, 0, 0), undefined, "Ann");
  world.do({ use: { who: "Ann", at: shifted(AT.duct, 0, 1, 0) } }).wait(0.25);
  press(world, "Ann", "Collect: everything").move(AT.home, undefined, "Ann");
}

function beginSites(world) {
  const anchor = (at, role, done) => world.set(at, id("site_anchor"), { [id("role")]: role, [id("done")]: done });
  anchor(AT.mine, "mine", true);
  anchor(AT.entrance, "bunker_entrance", false);
  world.fill(AT.gate, shifted(AT.gate, 0, 5, 1), id("gate")).set(AT.turret, id("turret"));
  world.set([-10, 64, 7], id("laser_sensor")).set([-10, 64, 13], id("laser_sensor"));
  world.run(`site press ${AT.farSite.join(" ")} edit`);
}

/** These last a few ticks each, so the shortest comes last. */
function catchInFlight(world) {
  world.move([-8, 64, 10], undefined, "Ann").wait(1.5).move([-12, 64, 10], 5, "Ann");
  placeMachine(world, "mill", AT.mill).power(3).load({ "minecraft:copper_ingot": 2, "minecraft:gold_ingot": 2 });
  world.set(AT.litDevice, id("bes")).do({ power: { at: AT.litDevice, level: 15 } });
  world.run("selftest");
  world.until(() => valueOf(world.game.save(), "selftest"));
  for (const command of ["roll success", "tune work.blocks_per_tick 50"]) world.run(command);
  world.run(`range build confirm ${AT.range.join(" ")}`);
  world.until(() => valueOf(world.game.save(), "range_job"));
  world.move(shifted(AT.crater, -25, 0, 0), undefined, "Ann").run(`detonate ${AT.crater.join(" ")}`);
  world.until(() => recordsOf(world.game.save(), "blasts").length > 0);
  world.move(AT.home, undefined, "Ann").do({ use: { who: "Ann", at: AT.gate } });
  world.join("Eve", { at: AT.drift });
  throwDust(world, "Ann", "energite_dust", 3).until(() => valueOf(world.game.save(), "death_messages_muted"));
  world.run("range build ask 900 63 0");
}

export async function busyWorld() {
  const world = (await startWorld({ packs: await builtPacks(), language: "en_US" })).join("Ann", { op: true });
  // A zone has its walls saved only if it is wider than 32 blocks.
  for (const value of ["bes.crater.radius 8", "dose.viercite.speed 50", "zones.marker.radius 33"])
    world.run(`tune ${value}`);
  beginSites(world);
  world.run("skip 1000");
  for (const act of [feedBox, layDuct, startMachines, equipAnn, contaminate, catchInFlight]) act(world);
  const save = world.game.save();
  world.finish();
  return save;
}
