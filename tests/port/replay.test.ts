import { describe, expect, it } from "vitest";
import { DEVICES } from "../../scripts/content/devices.ts";
import { T_IRIDIUM, TELTNITE } from "../../scripts/content/elements.ts";
import { MOD_IDS, SUITS } from "../../scripts/content/suits.ts";
import { BES, count, FILM } from "../support/blast.ts";
import { hit, wear, whole } from "../support/gear.ts";
import { placeMachine } from "../support/machines.ts";
import { id, openWorld } from "../support/world.ts";
import { casesOf, packs } from "./bundle.ts";

const [ZONE, BLAST, FIELD] = ["zone", "blast", "force_field"].map(casesOf);
const CHEST_HEIGHT = 1.8 * 0.65;
/** In the air, where every direction is free. */
const CENTRE = [0, 200, 0];
/** By the blocks of Teltnite in the way. The last is for T-Iridium. */
// prettier-ignore
const DIRECTIONS = [[1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0]];

const along = (direction, steps, from = CENTRE) => from.map((part, axis) => part + direction[axis] * steps);
const directionOf = ({ teltnite, tIridium }) => DIRECTIONS[tIridium ? 4 : teltnite];
const isBehindItsWall = ({ range, teltnite, tIridium }) => teltnite + tIridium === 0 || range > teltnite + tIridium;
const named = (rows, prefix = "P") => rows.map((row, index) => ({ ...row, who: `${prefix}${index}` }));
const doseOf = ({ properties }) => properties.energative_dose ?? 0;
const chargeOf = ({ items }) => JSON.parse(items.find(({ slot }) => slot === "chest").properties.projector)[1].charge;

function expectNear(seen, wanted, tolerance, what, row) {
  expect(Math.abs(seen - wanted), `${what} is ${seen} for ${JSON.stringify(row)}`).toBeLessThanOrEqual(tolerance);
}

function buildWalls(world) {
  for (const blocks of [1, 2, 3])
    world.fill(along(DIRECTIONS[blocks], 1), along(DIRECTIONS[blocks], blocks), TELTNITE.block.id);
  return world.set(along(DIRECTIONS[4], 1), T_IRIDIUM.block.id);
}

/** A whole, fully charged suit with just these modifications, made as a player makes it. */
async function withSuits(wearers) {
  const world = (await openWorld({ language: "en_US", watchItems: SUITS.map(([, chestplate]) => chestplate) })).join(
    "W",
    { mode: "creative" },
  );
  const [table, battery] = [
    placeMachine(world, "modificationTable"),
    placeMachine(world, "endlessBattery", [0, 64, 3]),
  ];
  for (const { who, tier, mods } of wearers) {
    wear(world.join(who), whole(tier), who).wait(0.25);
    for (const mod of mods) {
      world.give(MOD_IDS[mod], 1, who);
      table.open(who).press("Fit:", who);
    }
    battery.open(who).press("Charge the suit", who);
  }
  return world.wait(1);
}

describe("the zone traces against the built packs", () => {
  const SECONDS = 2.5;

  /** Each row's player shows its floor, then its speed, and then its cap. `fading` is the strength lost in a second. */
  function expectSources(world, rows, fading = 0) {
    const dosesAfter = (seconds) => {
      const { entities } = world.wait(seconds).view();
      return rows.map(({ who }) => doseOf(entities[who]));
    };
    const [first, second] = [dosesAfter(0.5), dosesAfter(0.5)];
    const rising = rows.filter(({ direct, speed }) => !direct && speed > 0);
    world.game.actTogether(
      rising.map(({ who, cap, speed }) => ({ run: id(`dose ${who} ${Math.max(0, (cap ?? 950) - speed)}`) })),
    );
    const last = dosesAfter(SECONDS - 1);

    rows.forEach((row, index) => {
      const { direct, floor, speed, cap, strength = 1 } = row;
      const slack = (figure, seconds) => 1e-6 + (strength > 0 ? (figure / strength) * fading * seconds : 0);
      expect(first[index] === 1000, `direct for ${JSON.stringify(row)}`).toBe(direct);
      if (direct) return;
      const start = Math.min(floor, cap ?? Infinity);
      expectNear(first[index], start, speed * 0.75 + slack(cap ?? 0, SECONDS), "the first dose", row);
      if (cap === null || cap > floor + speed * 1.5)
        expectNear((second[index] - first[index]) * 2, speed, slack(speed, SECONDS), "the speed", row);
      // The floor lifts a dose to a lower cap at once, before that has faded any further.
      expectNear(last[index], cap ?? 1000, slack(cap ?? 0, cap <= floor ? 1.75 : 1), "the cap", row);
    });
  }

  it.each([1, 2, 3, 4, 5])("class_%i_by_range", async (efClass) => {
    // Both sides of the core's edge, of the inner fringe's and of the zone's.
    const ranges = [0, 8, 16, 17, 24, 25, 31, 32];
    const all = ZONE[`class_${efClass}_by_range`].rows;
    const rows = named(all.filter((row) => ranges.includes(row.range) && isBehindItsWall(row)));
    expect(rows).toHaveLength(36);
    const world = await openWorld();
    const placeOf = (row) => {
      const [x, y, z] = along(directionOf(row), row.range);
      // The range is to the nearest point of the body, which is the head from above.
      return [x, row.tIridium ? y + 0.5 - 1.8 : y, z];
    };
    world.game.actTogether(rows.map((row) => ({ join: { who: row.who, at: placeOf(row) } })));
    buildWalls(world).run(`zone_add ${CENTRE.join(" ")} ${efClass}`);
    expectSources(world, rows);
  });

  it("class_*_by_age", async () => {
    const cases = [1, 2, 3, 4, 5].map((efClass) => ZONE[`class_${efClass}_by_age`]);
    const [{ given, rows: ages }] = cases;
    const placeOf = (index) => [70 * index, 64, 0];
    const world = await openWorld();
    const zones = cases.map(({ given: { efClass } }, index) => `zone_add ${placeOf(index).join(" ")} ${efClass}`);
    let born = world.view().tick;
    world.game.actTogether(zones.map((command) => ({ run: id(command) })));
    for (const [step, { tick, strength }] of ages.entries()) {
      if (tick > 0 && tick < given.fadesAt) continue;
      // A reading takes time, and so does each of its three actions. It ends at the row's age.
      const start = strength > 0 ? tick - SECONDS * 20 - 3 : tick;
      const skipped = Math.max(0, start - (world.view().tick - born));
      if (skipped > 0) world.run(`skip ${skipped / 20}`);
      born -= skipped;
      const rows = named(
        cases.map((each) => each.rows[step]),
        `Age${step}_`,
      );
      world.game.actTogether(rows.map(({ who }, index) => ({ join: { who, at: placeOf(index) } })));
      expectSources(world, rows, 20 / (given.endsAt - given.fadesAt));
      world.do(...rows.map(({ who }) => ({ leave: { who } })));
    }
  });
});

describe("the blast traces against the built packs", () => {
  // prettier-ignore
  const PAIRS = [[1, 0, 1], [-1, 0, -1], [1, 0, -1], [-1, 0, 1], [2, 0, 2], [-2, 0, -2]];

  function standAt(row) {
    const [x, y, z] = along(directionOf(row), row.range);
    return [x, y + 0.5 - CHEST_HEIGHT, z];
  }

  /** The walls stand inside the crater, and still count. */
  function detonate(world, devices) {
    const cells = devices === 1 ? [CENTRE] : PAIRS.slice(0, devices).map((pair) => along(pair, 1));
    for (const cell of cells) world.set(cell, BES);
    buildWalls(world)
      .wait(0.1)
      .run(`detonate ${cells[0].join(" ")}`);
  }

  function expectHealth(seen, damage, row) {
    expectNear(seen.alive ? seen.health : 0, Math.max(0, 20 - damage), 1e-4, "health", row);
  }

  it.each([1, 2, 6])("hit_of_%i", async (devices) => {
    const { reach } = BLAST.radii.rows[devices - 1];
    const tells = ({ range, damage }) => (damage > 0 && damage < 40) || Math.abs(range - reach) <= 1;
    const rows = named(BLAST[`hit_of_${devices}`].rows.filter(tells));
    expect(rows.length).toBeGreaterThan(60);
    const world = (await openWorld()).join("W", { at: along([1, 1, 1], 4), mode: "creative" });
    world.game.actTogether(rows.map((row) => ({ join: { who: row.who, at: standAt(row) } })));
    detonate(world, devices);
    // So many players are hit a few in each tick.
    const { entities } = world.wait(2).view();
    for (const row of rows) {
      expectHealth(entities[row.who], row.damage, row);
      if (row.damage < 20) expectNear(doseOf(entities[row.who]), row.dose, 1e-6, "the dose", row);
    }
  });

  it("through_a_force_field", async () => {
    const { given, rows: all } = BLAST.through_a_force_field;
    const rows = named(all.map((row) => ({ ...given, ...row })));
    const world = await withSuits(rows);
    // Hits that the field stops spend the charge down to the row's.
    for (let round = 0; round < 5; round++) {
      const { entities } = world.view();
      for (const { who, charge } of rows) {
        const surplus = chargeOf(entities[who]) - charge;
        if (surplus > 0) hit(world, Math.min(100, surplus / 50), "fall", who);
      }
      world.wait(0.5);
    }
    for (const row of rows) world.move(standAt(row), undefined, row.who);
    const before = world.view().entities;
    expect(rows.map(({ who }) => chargeOf(before[who]))).toEqual(rows.map(({ charge }) => charge));
    detonate(world, given.devices);
    const { entities } = world.wait(1).view();
    for (const row of rows) {
      expectHealth(entities[row.who], row.passed, row);
      if (row.passed < 20) expect(chargeOf(entities[row.who])).toBe(row.charge_left);
    }
  });

  it("crater_and_fallout_cells", async () => {
    const { given, rows } = BLAST.crater_and_fallout_cells;
    // A blast draws its seed at random.
    const roll = Buffer.from(`Math.random = () => ${given.seed} / 2 ** 31;`);
    const script = Buffer.concat([roll, packs.behavior.get("scripts/main.js")]);
    const world = await openWorld({
      packs: { ...packs, behavior: new Map(packs.behavior).set("scripts/main.js", script) },
    });
    world.join("W", { at: [0, 120, 8], mode: "creative" });
    for (const { x, y, z } of rows) world.set([x, y, z], "minecraft:obsidian");
    world.run(`detonate ${given.x} ${given.y} ${given.z}`);
    world.wait(15);
    const seen = rows.map(({ x, y, z }) => ({
      x,
      in_crater: world.game.blockAt([x, y, z]).id !== "minecraft:obsidian",
      fallout: count(world, FILM, { from: [x, 38, z], to: [x, 68, z] }) > 0,
    }));
    expect(seen).toEqual(rows.map(({ x, in_crater, fallout }) => ({ x, in_crater, fallout })));
  });

  it("mining", async () => {
    const TOOLS = {
      silk: { item: "minecraft:iron_pickaxe", enchant: { silk_touch: 1 } },
      fine: { item: "minecraft:diamond_pickaxe" },
      iron: { item: "minecraft:iron_pickaxe" },
      other: { item: "minecraft:stone_pickaxe" },
    };
    const world = (await openWorld()).join();
    const seen = BLAST.mining.rows.map(({ device, tool }) => {
      const dropped = () => world.view().droppedItems[DEVICES[device]] ?? 0;
      const before = dropped();
      world.run("roll success");
      world.set([4, 64, 0], DEVICES[device]).do({ equip: { who: "A", slot: "hand", ...TOOLS[tool] } });
      world.do({ mine: { who: "A", at: [4, 64, 0] } }).wait(0.1);
      return { device, tool, risk_percent: world.logged("roll").at(-1).risk, drops: dropped() > before };
    });
    expect(seen).toEqual(BLAST.mining.rows);
  });
});

describe("the force field's traces against the built packs", () => {
  const CAUSES = { projectile: "projectile", blast: "entityExplosion", other: "entityAttack" };

  it.each(Object.keys(FIELD))("%s", async (name) => {
    const { given, rows } = FIELD[name];
    const world = await withSuits([{ who: "A", ...given }]);
    expect(chargeOf(world.see())).toBe(given.charge);
    const start = world.view().tick;
    for (const row of rows.filter(({ kind }) => kind)) {
      const { health } = world.wait((start + row.tick - world.view().tick) / 20).see();
      const seen = hit(world, row.damage, CAUSES[row.kind]).wait(0.05).see();
      expectNear(health - seen.health, row.passed, 1e-4, "the damage", row);
      expect(chargeOf(seen), `the charge at ${row.tick}`).toBe(row.charge);
    }
  });
});
