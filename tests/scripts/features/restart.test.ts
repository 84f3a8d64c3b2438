import { describe, expect, test } from "vitest";
import { bothWays, id, openWorld, withPlayer } from "../../support/world.ts";

const dead = (world) => !world.see().alive;
const gone = (block) => (world) => !world.view().blocks[id(block)];

/** How to start each timer, when to interrupt it, and what marks its end. */
const TIMERS = {
  rise: [(world) => world.give(id("viercite_ingot")), 10, (world) => world.see().dose === 800],
  "decay delay": [(world) => world.run("dose A 800"), 7, (world) => world.see().dose < 800],
  decay: [(world) => world.run("dose A 800"), 20, (world) => !world.see().effects.nausea],
  hold: [(world) => world.give(id("aigerite_ingot")).wait(30).clear(), 40, (world) => !world.see().effects.nausea],
  "Ricenite death": [(world) => world.give(id("ricenite_dust")).clear(), 0.3, dead],
  "lethal phase": [(world) => world.run("zone_add 20 64 0 5"), 7, dead],
  grace: [
    (world) => world.do({ hurt: { who: "A", amount: 99 } }, { respawn: { who: "A" } }).give(id("energite_ingot")),
    15,
    (world) => world.see().dose > 0,
  ],
  "layer underfoot": [(world) => world.set([0, 64, 0], id("energite_layer")), 5, (world) => world.see().dose === 300],
  fumble: [
    (world) => world.give("minecraft:stick").set([0, 64, 0], id("viercite_layer")).wait(1).give("minecraft:bone"),
    15,
    (world) => !world.see().inventory["minecraft:bone"],
  ],
  settling: [
    (world) => world.give(id("teltnite_dust")).do({ drop: { who: "A", item: id("teltnite_dust") } }),
    0.5,
    (world) => world.view().blocks[id("teltnite_layer")],
  ],
  "Ricenite layer": [(world) => world.set([5, 64, 0], id("ricenite_layer")), 140, gone("ricenite_layer")],
  "Ricenite item": [
    (world) => world.do({ mode: { who: "A", mode: "creative" } }).give(id("ricenite_dust")),
    140,
    (world) => world.see().inventory[id("cooled_mixture")],
  ],
  zone: [(world) => world.set([40, 64, 0], id("zone_marker")).run("skip 1780"), 10, gone("zone_marker")],
};

describe.each([
  ...bothWays("currentTickSurvivesRestart").map((switches) => [{ restart: true }, switches]),
  [{ reload: true }, {}],
])("%o with %o changes nothing", (interruption, switches) => {
  test.each(Object.keys(TIMERS))("in the middle of the %s", async (name) => {
    const [start, seconds, isOver] = TIMERS[name];
    const play = async (middle) => {
      const world = (await withPlayer({ switches })).wait(1);
      start(world);
      expect(isOver(world.wait(seconds))).toBeFalsy();
      const left = world.do(middle).until(() => isOver(world));
      const { dose, health, effects, chat, inventory } = world.see();
      return { left, state: { dose, health, effects, chat, inventory } };
    };
    const [plain, interrupted] = [await play({ wait: 0.05 }), await play(interruption)];
    expect(interrupted.state).toEqual(plain.state);
    // A player who is still loading on the tick of their update misses that update, as when offline.
    expect(Math.abs(interrupted.left - plain.left)).toBeLessThanOrEqual(0.2501);
  });
});

test("the jump's cooldown outlives a restart", async () => {
  const world = (await withPlayer()).set([1, 64, 0], id("energite_layer")).wait(1).move([1, 64, 0]).move([0, 64, 0]);
  expect(world.do({ restart: true }).wait(0.5).move([1, 64, 0]).wait(0.5).see().dose).toBeLessThan(120);
});

test("a damaged or newer record is set aside and reported, and the rest works", async () => {
  const good = { dimension: "minecraft:overworld", x: 0, y: 64, z: 0, efClass: 2 };
  const timer = { number: 1, core: 5, radius: 9, startedAt: 0, fadesAt: 9e5, endsAt: 9e5 };
  const properties = {
    "zones/minecraft:overworld/0,0/0": JSON.stringify([
      1,
      [
        { ...good, timer },
        { ...good, efClass: "nine" },
      ],
    ]),
    "zones/minecraft:overworld/5,5/0": '[1,[{"dimension":',
    "ricenite/minecraft:overworld/0,0/0": "[1,7]",
    balance: "not json",
  };
  const world = (await openWorld({ save: { properties } })).join().wait(30).do({ restart: true }).wait(1);
  expect(world.see().dose).toBe(550);
  for (const [key, text] of Object.entries(properties)) expect(world.view().properties[`unreadable/${key}`]).toBe(text);
  expect(world.view().console.filter((line) => line.includes("is damaged;"))).toHaveLength(4);
});
