import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hit, suited } from "../../support/gear.ts";
import { bothWays, id, openWorld } from "../../support/world.ts";

const TOTEM = "minecraft:totem_of_undying";
const holdTotem = (who, slot = "offhand") => ({ equip: { who, slot, item: TOTEM } });
const totemsOf = (world, who) => world.see(who).inventory[TOTEM] ?? 0;

/** At this price, a Mk. IV from the kit stops 20 points of damage. */
const BALANCE = ["gear.field.price=1000", "bes.block_damage=false", "bes.fallout.share=0", "bes.damage.peak=18"];
const LIMITS = { totems: 2, absorption: 4, resistance: 5, suit: 3, field: 19 };

/** Each attack is a list of steps, one a tick. */
const ATTACKS = {
  blast: () => [[{ run: `${id("detonate")} 0 64 0` }]],
  "two blasts in a row": () => [[{ run: `${id("detonate")} 0 64 0` }], [{ run: `${id("detonate")} 0 64 1` }]],
  blade: (victims) => [victims.map(({ who }) => ({ attack: { who: "Knight", target: who } }))],
  "an ordinary hit": (victims) => [victims.map(({ who, power }) => ({ hurt: { who, amount: power, cause: "lava" } }))],
};

const VICTIM = fc.record({
  health: fc.integer({ min: 1, max: 20 }),
  power: fc.integer({ min: 1, max: 45 }),
  /** A hit just before, which starts the grace window and never kills. */
  earlier: fc.constantFrom(0, 0, 0.5, 0.9),
  hasField: fc.boolean(),
  ...Object.fromEntries(Object.entries(LIMITS).map(([name, max]) => [name, fc.oneof(fc.constant(0), fc.nat(max))])),
});

/** The victim, and then the same one with each kind of protection raised. */
function withMoreProtection(victim) {
  const names = Object.keys(LIMITS).filter((name) => name !== (victim.hasField ? "suit" : "field"));
  const raise = (name) => Math.min(LIMITS[name], victim[name] + (name === "field" ? 5 : 1));
  return [victim, ...names.map((name) => ({ ...victim, [name]: raise(name) }))];
}

async function play(victims, attack, switches) {
  const world = await openWorld({ balance: { set: BALANCE }, switches });
  const each = (stepsOf) => world.game.actTogether(victims.flatMap(stepsOf));
  world.join("Knight", { at: [28, 64, 1], mode: "creative" });
  world.do({ equip: { who: "Knight", slot: "hand", item: id("t_iridium_blade") } });
  each(({ who }) => [{ join: { who, at: [28, 64, 0] } }]);
  each(({ who, hasField, suit }) =>
    hasField || suit ? [{ run: `${id("kit")} ${who} mk${hasField ? 4 : suit}` }] : [],
  );
  world.wait(0.1);
  each(({ who, hasField, field }) => (hasField ? [{ hurt: { who, amount: 20 - field, cause: "fall" } }] : []));
  world.wait(0.6);
  each(({ who, health }) => (health < 20 ? [{ hurt: { who, amount: 20 - health, cause: "drowning" } }] : []));
  each(({ who, totems, ...levels }) => [
    ...["offhand", "hand"].slice(0, totems).map((slot) => holdTotem(who, slot)),
    ...["absorption", "resistance"].flatMap((effect) =>
      levels[effect] > 0 ? [{ effect: { who, effect, level: levels[effect], seconds: 60 } }] : [],
    ),
  ]);
  world.wait(0.6);
  each(({ who, earlier, health }) => (earlier ? [{ hurt: { who, amount: earlier * health, cause: "fall" } }] : []));
  for (const steps of ATTACKS[attack](victims)) world.game.actTogether(steps);
  const { entities } = world.wait(0.2).view();
  return victims.map((victim) => {
    const { health, inventory, properties } = entities[victim.who];
    // A blast kills one player in each tick, so most of a crowd this size are still waiting.
    const alive = entities[victim.who].alive && !String(properties.fate).includes("blast");
    return { victim, alive, health, spent: victim.totems - (inventory[TOTEM] ?? 0) };
  });
}

/** Living without a totem beats spending one, and that beats dying. */
const scoreOf = ({ alive, spent, health }) => (alive ? (spent > 0 ? 0 : health) : -1);

describe.each(bothWays("cancelledHitStartsGrace"))("with %o", (switches) => {
  test.each(Object.keys(ATTACKS))(
    "%s spends at most one totem, never kills through one, and is no worse for more protection",
    async (attack) => {
      const seed = Number(process.env.FUZZ_SEED ?? 1) + Number(switches.cancelledHitStartsGrace);
      const families = fc.sample(VICTIM, { numRuns: 24, seed }).map(withMoreProtection);
      const victims = families.flatMap((family, index) =>
        family.map((victim, member) => ({ ...victim, family: index, who: `P${index}x${member}` })),
      );
      const results = await play(victims, attack, switches);
      const firstOfFamily = ({ victim }) => results.find((other) => other.victim.family === victim.family);
      expect(results.filter(({ victim, alive, spent }) => victim.totems > 0 && (!alive || spent > 1))).toEqual([]);
      expect(results.filter((result) => scoreOf(result) < scoreOf(firstOfFamily(result)) - 1e-6)).toEqual([]);
      // The sample must reach both deaths and spent totems, or the lines above prove little.
      expect(results.map(scoreOf)).toEqual(expect.arrayContaining([-1, 0]));
    },
  );

  test("what passes a field goes to Absorption first, and a totem is spent only if that is not enough", async () => {
    const world = await suited("mk4", { switches, balance: { set: BALANCE } });
    hit(world, 16, "drowning").wait(0.6);
    world.do(holdTotem("A"), { effect: { who: "A", effect: "absorption", level: 2, seconds: 60 } });
    hit(world, 20 + 8 + 3).wait(0.6);
    expect([world.see().health, totemsOf(world)]).toEqual([1, 1]);
  });
});

test("a totem answers one blast: the next, more than half a second later, kills", async () => {
  const world = (await openWorld({ balance: { set: BALANCE } })).join("A", { at: [28, 64, 0] });
  hit(world, 10).do(holdTotem("A")).run("detonate 0 64 0");
  expect([world.wait(0.6).see().alive, totemsOf(world)]).toEqual([true, 0]);
  world.run("detonate 0 64 0");
  expect(world.wait(0.2).see().alive).toBe(false);
});
