/** What players, operators and the world do. A move yields its steps, and anything may happen between two of them. */
import { DEVICES } from "../../scripts/content/devices.ts";
import { DUCT, VALVE } from "../../scripts/content/machines/conduits.ts";
import { CABLE, MACHINES } from "../../scripts/content/machines/rows.ts";
import { REACTOR_EXAMPLE, REACTOR_PARTS } from "../../scripts/content/reactor/shape.ts";
import { ACTIVE_BLOCKS, POWDER_OF_DUST } from "../../scripts/content/matter.ts";
import { MOD_IDS, SUITS } from "../../scripts/content/suits.ts";
import { isEmpty, needsOf } from "../../scripts/rules/production.ts";
import { blocksIn, bodyOf, cellOf, itemsOn } from "../saves/contents.ts";
import { recordsOf } from "../saves/records.ts";
import { MACHINE_IDS, PROCESSES } from "../support/design.ts";
import { SLOTS } from "../support/gear.ts";
import { CHEST, shifted } from "../support/machines.ts";
import { id } from "../support/world.ts";
import { HOME, MINEFIELD, REACTOR, WARD } from "./arena.ts";
import { anyBlock, beside, command, containerCell, freeCell, holding, open, pressSome, walkTo } from "./handling.ts";

const DUSTS = [...POWDER_OF_DUST.keys()];
const SURVIVABLE = DUSTS.filter((dust) => dust !== id("ricenite_dust"));
const ELEMENT_BLOCKS = [...ACTIVE_BLOCKS.keys()];
const MAY_LOSE = { mayLose: true };

const isLayer = (block) => /_(layer|film)$/.test(block);
const isDevice = (block) => Object.values(DEVICES).includes(block);
const isMachine = (block) => MACHINE_IDS.includes(block);
const hasValve = ({ states }) => ["open", "filtered"].includes(states[VALVE]);
const isOurs = (block) => block.startsWith("energatives:");

function* place(who, item, at) {
  yield { give: { who, item } };
  yield { place: { who, at, item } };
}

function* throwDust(session, who, item) {
  yield { give: { who, item, count: session.between(1, item === id("ricenite_dust") ? 3 : 20) } };
  yield { drop: { who, item } };
  yield { wait: 1.2 };
}

function* useTool(session, who, tool, at = undefined) {
  if (at) yield walkTo(who, at);
  yield* holding(session, who, id(tool));
  yield { use: { who, at, sneaking: true } };
  yield { wait: 0.25 };
}

const DUST_MOVES = {
  *"throw dust"(session, who) {
    yield walkTo(who, freeCell(session));
    yield* throwDust(session, who, session.pick(DUSTS));
  },
  *"dispense dust"(session) {
    const at = anyBlock(session, (block) => block === "minecraft:dropper");
    yield { put: { at, item: session.pick(DUSTS) } };
    yield { dispense: { at } };
  },
  *"shovel dust"(session, who) {
    yield* holding(session, who, "minecraft:iron_shovel");
    yield {
      mine: { who, at: anyBlock(session, isLayer), with: session.chance(0.3) ? [who === "Ann" ? "Bob" : "Ann"] : [] },
    };
  },
  *vacuum(session, who) {
    yield walkTo(who, anyBlock(session, isLayer));
    yield* useTool(session, who, "vacuum");
  },
  *"walk and pick up"(session, who) {
    yield { move: { who, to: freeCell(session), speed: 12 } };
    yield { pickup: { who, radius: 6 } };
  },
  *"use a chest"(session, who) {
    const at = containerCell(session);
    if (session.chance(0.5)) yield { put: { at, item: session.pick(DUSTS), count: session.between(1, 3) } };
    yield { stash: { who, at, item: session.pick(itemsOn(bodyOf(session.save, who))).id } };
    yield { take: { who, at, item: session.pick(Object.keys(session.world.game.blockAt(at).contents ?? {})) } };
  },
  *"make a zone"(session, who) {
    const at = freeCell(session);
    yield command(
      `zone_add ${at.join(" ")} ${session.between(1, 5)} ${session.between(1, 6)} ${session.pick([0.05, 0.2, 5])}`,
      who,
    );
    if (session.chance(0.5)) yield* place(who, session.pick(ELEMENT_BLOCKS), at);
    else yield { setblock: { at, block: id("zone_marker"), states: { [id("class")]: session.between(1, 4) } } };
  },
  *"end a zone"(session, who) {
    yield* useTool(session, who, "sprayer");
    yield command(
      `zone_remove ${session.pick(recordsOf(session.save, "zones").filter(({ timer }) => timer)).timer.number}`,
    );
  },
  *"expose the patients"(session) {
    const [who, at] = ["Pat", freeCell(session, WARD, 2)];
    yield command(`zone_add ${at.join(" ")} ${session.between(1, 4)} 8 0.3`);
    yield { give: { who, item: session.pick([...SURVIVABLE, id("allenite_ingot")]), count: session.between(1, 9) } };
    yield { move: { who, to: shifted(WARD, session.between(-2, 1), 0, 0), speed: 6 } };
    yield* throwDust(session, who, session.pick([id("allenite_dust"), session.pick(SURVIVABLE)]));
    yield { move: { who, to: shifted(WARD, 1, 0, 0), speed: 6 } };
    if (session.chance(0.7)) return;
    yield { give: { who, item: "minecraft:milk_bucket" } };
    yield { drink: { who } };
  },
};

const BOMB_MOVES = {
  *"set a device off"(session, who) {
    const at = freeCell(session, session.chance(0.9) ? MINEFIELD : HOME);
    yield* place(who, session.pick(Object.values(DEVICES)), at);
    if (session.chance(0.5)) yield { power: { at, level: 15 } };
    else {
      yield* useTool(session, who, "detonator", at);
      yield walkTo(who, HOME);
      yield* useTool(session, who, "detonator");
    }
  },
  *"mine a device"(session, who) {
    yield* place(who, session.pick(Object.values(DEVICES)), freeCell(session, MINEFIELD));
    yield command(`roll ${session.pick(["success", "failure", "random"])}`);
    yield* holding(session, who, session.pick(["minecraft:diamond_pickaxe", "minecraft:stone_pickaxe"]));
    yield [{ mine: { who, at: anyBlock(session, isDevice) } }, MAY_LOSE];
  },
  *"detonate by command"(session) {
    const at = shifted(freeCell(session, MINEFIELD), 0, 2, 0);
    yield [command(`detonate ${at.join(" ")}`), { adds: [[DEVICES.sound, 1]], mayLose: true }];
  },
};

const MACHINE_MOVES = {
  *build(session, who) {
    const { pick } = session;
    const at = session.chance(0.7) ? beside(session, anyBlock(session, isMachine)) : freeCell(session);
    yield* place(
      who,
      pick([pick(MACHINE_IDS), pick(MACHINE_IDS), CABLE, CHEST, "minecraft:hopper", MACHINES.endlessBattery.id]),
      at,
    );
  },
  *"lay a duct"(session, who) {
    let at = anyBlock(session, (block) => isMachine(block) || block === DUCT || block === CHEST);
    for (let left = session.between(1, 3); left > 0; left--) yield* place(who, DUCT, (at = beside(session, at)));
    yield* place(who, session.pick([CHEST, "minecraft:hopper"]), beside(session, at));
  },
  *"set a duct's filter"(session, who) {
    const at = cellOf(session.pick(blocksIn(session.save, (block) => block === DUCT).filter(hasValve)));
    yield* holding(session, who, "minecraft:stick");
    yield* open(session, who, at);
    yield* pressSome(session, who);
    yield { wait: 2 };
  },
  *"feed a machine"(session, who) {
    const machine = session.pick(recordsOf(session.save, "machines").filter(({ type }) => PROCESSES[type]));
    const needs = Object.entries(needsOf(session.pick(PROCESSES[machine.type])));
    for (const [item, count] of needs) yield { give: { who, item, count } };
    yield { wield: { who, slot: "hand", item: session.pick(needs)[0] } };
    yield* open(session, who, cellOf(machine));
    // The first click may have loaded the item instead.
    yield* open(session, who, cellOf(machine));
    yield* pressSome(session, who);
  },
  *"work the reactor"(session, who) {
    for (const { offset, id: block, states } of REACTOR_EXAMPLE) {
      const at = shifted(REACTOR, offset.x, offset.y, offset.z);
      if (!/:(air|water)$/.test(session.world.game.blockAt(at).id)) continue;
      yield [{ setblock: { at, block, states: isOurs(block) ? states : undefined } }, { adds: [[block, 1]] }];
    }
    for (const item of ["viercite_dust", "metal_dust", "pressed_allenite"])
      yield { put: { at: shifted(REACTOR, 0, 1, 0), item: id(item), count: 4 } };
    yield { wait: 4 };
    yield* open(session, who, REACTOR);
    yield* pressSome(session, who, "Start or stop overdrive");
    yield {
      use: { who, at: anyBlock(session, (block) => [REACTOR_PARTS.vent, REACTOR_PARTS.feedSwitch].includes(block)) },
    };
  },
  *"break a machine under its screen"(session, who) {
    const stocked = recordsOf(session.save, "machines").filter(({ inputs, hot }) => !isEmpty(inputs) || hot.length > 0);
    const at = cellOf(session.pick(stocked));
    yield* open(session, who, at);
    yield { mine: { who: who === "Ann" ? "Bob" : "Ann", at, seconds: 5 } };
    yield* pressSome(session, who);
  },
  *signal(session) {
    yield {
      power: { at: anyBlock(session, (block) => isMachine(block) || isDevice(block)), level: session.pick([0, 0, 15]) },
    };
  },
};

const GEAR_MOVES = {
  *"use a safe"(session, who) {
    yield { give: { who, item: session.pick([id("viercite_dust"), id("allenite_ingot"), DEVICES.old]), count: 2 } };
    yield* useTool(session, who, "transport_safe");
    yield { form: { who, press: "Put away everything active" } };
    yield* pressSome(session, who);
  },
  *"use a portable cryostat"(session, who) {
    yield* useTool(
      session,
      who,
      "portable_cryostat",
      anyBlock(session, (block) => /battery|cryostat/.test(block)),
    );
    yield { form: { who, press: "Charge from the network" } };
    yield* pressSome(session, who);
    const at = containerCell(session);
    yield { put: { at, item: id("ricenite_dust"), count: 2 } };
    yield* useTool(session, who, "portable_cryostat", at);
    yield* pressSome(session, who, "Take the Ricenite");
  },
  *"refit a suit"(session, who) {
    const at = anyBlock(session, (block) => block === MACHINES.modificationTable.id);
    yield { give: { who, item: session.pick(Object.values(MOD_IDS)) } };
    yield* open(session, who, at);
    yield* pressSome(session, who, session.pick(["Remove the cell", "Remove the cladding", "Fit: Field Tweaker"]));
  },
  *dress(session, who) {
    if (session.chance(0.5)) yield [command(`kit ${who} mk${session.between(4, 5)}`), { adds: "anything" }];
    else for (const [part, item] of session.pick(SUITS).entries()) yield* holding(session, who, item, SLOTS[part]);
    yield {
      hurt: { who, amount: session.between(1, 12), cause: session.pick(["entityAttack", "projectile", "magic"]) },
    };
  },
  *fight(session, who) {
    yield* useTool(
      session,
      who,
      "ray_gun",
      anyBlock(session, (block) => block.includes("battery")),
    );
    yield { wait: 0.5 };
    yield* useTool(session, who, session.pick(["ray_gun", "ray_gun", "navigator", "guide_book"]));
    yield* holding(session, who, id("t_iridium_blade"));
    yield { attack: { who, target: who === "Ann" ? "Bob" : "Ann" } };
  },
};

const WORLD_MOVES = {
  *piston(session) {
    const at = anyBlock(session, isOurs);
    yield {
      push: {
        at: session.chance(0.5) ? at : shifted(at, 0, -1, 0),
        by: session.pick([
          [1, 0, 0],
          [0, 0, -1],
          [0, 1, 0],
        ]),
      },
    };
  },
  *water(session) {
    yield { flood: { at: anyBlock(session, session.pick([isLayer, isOurs])) } };
  },
  *explosion(session) {
    const hurts = session.chance(0.3);
    yield [{ explode: { at: anyBlock(session, isOurs), radius: session.pick([1, 1.5]), hurts } }, { mayLose: hurts }];
  },
  *"remove by command"(session) {
    yield [{ setblock: { at: anyBlock(session, isOurs), block: "air" } }, MAY_LOSE];
  },
  *operate(session, who) {
    const [tuned, value] = session.pick([
      ["dose.ricenite.lifetime", session.pick([5, 150])],
      ["work.blocks_per_tick", session.pick([50, 2000])],
      ["machines.battery", session.pick([1000, 1_000_000])],
      ["zones.block.radius", session.between(2, 8)],
    ]);
    yield command(`tune ${tuned} ${value} confirm`, who);
    yield command(
      session.pick([`dose ${who} ${session.between(0, 1000)}`, `why ${who}`, "probe", "zone_list", "hud", "guide"]),
      who,
    );
    yield command(`skip ${session.pick([1, 20, 200])}`);
    if (session.chance(0.3)) yield [command(`cleanup ${HOME.join(" ")} 4`), MAY_LOSE];
    yield [{ wait: 0.5 }, MAY_LOSE];
  },
  *wait(session) {
    yield { wait: session.pick([1, 3, 20]) };
  },
};

export const MOVES = { ...DUST_MOVES, ...BOMB_MOVES, ...MACHINE_MOVES, ...GEAR_MOVES, ...WORLD_MOVES };
