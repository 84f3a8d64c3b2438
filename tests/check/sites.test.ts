/** Mistakes that an edit in the game can make, planted in the built sites. */
import { describe, expect, it } from "vitest";
import { DEVICES, HALF } from "../../scripts/content/devices.ts";
import { SILO, SITE_BLOCKS, SITE_STATES, STRUCTURES } from "../../scripts/content/sites.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { buildPacks } from "../../tools/build/build-packs.ts";
import { checkPacks } from "../../tools/check/check-packs.ts";
import { checkSiteWorth } from "../../tools/check/rules/site-worth.ts";
import { checkSites } from "../../tools/check/rules/sites.ts";
import { AIR, plus } from "../../tools/shared/structures/cells.ts";
import { crop, paste, voidStructure } from "../../tools/shared/structures/edit.ts";
import { readMcstructure } from "../../tools/shared/structures/mcstructure.ts";
import { Plan } from "../../tools/shared/structures/plan.ts";
import { devicesIn } from "../../tools/shared/structures/route/site-route.ts";
import { anchorsIn } from "../../tools/shared/structures/sites.ts";
import { writeMcstructure } from "../../tools/shared/structures/write-mcstructure.ts";

const packs = await buildPacks(loadDesign({}));
const pathOf = (name) => `structures/energatives/${name}.mcstructure`;
const built = Object.fromEntries(STRUCTURES.map((name) => [name, readMcstructure(packs.behavior.get(pathOf(name)))]));

function check(sites, rule = checkSites) {
  const structures = Object.entries(sites).flatMap(([name, structure]) =>
    structure ? { file: `behavior_pack/${pathOf(name)}`, structure } : [],
  );
  return [...rule({ structures, blocks: [{ id: SITE_BLOCKS.anchor }] })];
}

const swap = (isIt, name) => (site) => ({
  ...site,
  palette: site.palette.map((entry) => (isIt(entry) ? { ...entry, name, states: {} } : entry)),
});
const named = (id) => (entry) => entry.name === id;
const anchor = (role) => ({ name: SITE_BLOCKS.anchor, states: { [SITE_STATES.role]: role } });
const isAnchor = (role) => (entry) => entry.states[SITE_STATES.role] === role;
const grown =
  (more, at = [0, 0, 0]) =>
  (site) =>
    paste(voidStructure(plus(site.size, more)), site, at);

function put(site, at, size, block) {
  const plan = new Plan(size);
  plan.fill([0, 0, 0], plus(size, [1, 1, 1], -1), block);
  return paste(site, plan.toStructure(), at);
}

const device = (_x, y) => ({ name: DEVICES.sound, states: { [HALF]: y === 0 ? "lower" : "upper" } });
const floorOf = (mine) => anchorsIn(mine, "mine")[0];

function walledIn(bunker) {
  const [at] = devicesIn(bunker);
  return paste(put(bunker, plus(at, [-1, -1, -1]), [3, 4, 3], "minecraft:stone"), crop(bunker, at, [1, 2, 1]), at);
}

function lidded(mine) {
  const corner = plus(floorOf(mine), [-SILO.radius, 40, -SILO.radius]);
  return put(mine, corner, [2 * SILO.radius + 1, 1, 2 * SILO.radius + 1], "minecraft:stone");
}

/** The shaft's lowest rungs are gone: one can drop in, but not climb out. */
function oneWay(bunker) {
  const [[x, y, z]] = anchorsIn(bunker, "bunker_entrance");
  const isRung = (dx, dz) => dx !== 1 || dz !== 1;
  return put(bunker, [x - 1, y - 3, z - 1], [3, 2, 3], (dx, _, dz) => (isRung(dx, dz) ? AIR : undefined));
}

// prettier-ignore
const MISTAKES = [
  ["a missing file", "bunker_head", () => undefined, /file is missing/],
  ["no entrance", "bunker", swap(isAnchor("bunker_entrance"), AIR), /bunker_entrance anchor is missing/],
  ["no anchor in the silo", "mine_zero", swap(isAnchor("mine"), AIR), /mine anchor is missing/],
  ["an anchor twice", "mine_zero", (site) => put(site, [0, 0, 0], [1, 1, 1], anchor("mine")), /2 mine anchors, at 0 0 0, /],
  ["another site's anchor", "mine_zero_head", (site) => put(site, [0, 0, 0], [1, 1, 1], anchor("bunker_entrance")), /belongs in bunker/],
  ["an export one layer too high", "bunker", grown([0, 1, 0]), /must lie in the top layer/],
  ["no old device", "bunker", swap(named(DEVICES.old), AIR), /needs one energatives:bes_old, and has 0/],
  ["half a device", "bunker", swap((entry) => entry.states[HALF] === "upper", AIR), /has no upper half/],
  ["an upper half alone", "n1_rocket", (site) => put(site, [0, 0, 0], [1, 1, 1], device(0, 1)), /at 0 0 0 has no lower half/],
  ["an empty fairing", "n1_rocket", swap(named(DEVICES.sound), AIR), /needs 3 to 6 .* has 0/],
  ["too many devices", "n1_rocket", (site) => put(site, [5, 70, 5], [4, 2, 1], device), /needs 3 to 6 .* has (7|8|9|10)/],
  ["a low device", "n1_rocket", (site) => put(site, [5, 58, 5], [1, 2, 1], device), /at least 60 above the floor, unlike 5 58 5/],
  ["too tall a rocket", "n1_rocket", grown([0, 20, 0], [0, 20, 0]), /does not fit the silo/],
  ["a rocket off centre", "n1_rocket", grown([20, 0, 0]), /does not fit the silo/],
  ["no gate", "mine_zero_head", swap(named(SITE_BLOCKS.gate), AIR), /has no energatives:gate/],
  ["a thick shaft", "bunker_shaft", grown([0, 1, 0]), /one layer high, and this has 2/],
  ["no ladder", "mine_zero_shaft", swap(named("minecraft:ladder"), AIR), /has no ladder/],
  ["a walled-in device", "bunker", walledIn, /way to the device .* is broken/],
  ["a way in with no way out", "bunker", oneWay, /way back out is broken/],
  ["a floor across the silo", "mine_zero", lidded, /way to the device .* broken: it gets as far as .*, 3\d(\.\d+)? above its start/],
];

describe("the built sites", () => {
  it("are clean", () => {
    expect(check(built)).toEqual([]);
  });

  it.for(MISTAKES)("show %s", ([, name, plant, message]) => {
    const expected = { file: `behavior_pack/${pathOf(name)}`, message: expect.stringMatching(message) };
    expect(check({ ...built, [name]: plant(built[name]) })).toContainEqual(expect.objectContaining(expected));
  });

  it.for([
    ["mine_zero", "minecraft:iron_block", 7, undefined],
    ["mine_zero", "minecraft:iron_block", 8, /give 72 of iron, and the limit is 64.*8 of minecraft:iron_block/],
    ["bunker", "minecraft:waxed_oxidized_copper", 8, /give 72 of copper/],
    ["bunker_shaft", "minecraft:deepslate_gold_ore", 1, /give 100 of gold/],
    ["meteorite", "energatives:allenite_block", 1, /give 9 of active elements/],
  ])("are weighed: %s with %s × %i", ([name, block, count, message]) => {
    const found = check({ ...built, [name]: put(built[name], [0, 0, 0], [count, 1, 1], block) }, checkSiteWorth);
    expect(found.map((each) => each.message)).toEqual(message ? [expect.stringMatching(message)] : []);
  });

  it("are judged by energatives check", async () => {
    const bare = writeMcstructure(swap(named("minecraft:ladder"), AIR)(built.mine_zero_shaft));
    const behavior = new Map(packs.behavior).set(pathOf("mine_zero_shaft"), bare);
    expect(await checkPacks({ ...packs, behavior })).toContainEqual(
      expect.objectContaining({ rule: "structure-file", message: "The shaft has no ladder." }),
    );
  });
});
