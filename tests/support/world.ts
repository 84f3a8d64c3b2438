import { expect, onTestFinished } from "vitest";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { buildPacks } from "../../tools/build/build-packs.ts";
import { buildStructures } from "../../tools/build/structures.ts";
import { openGame } from "../../tools/engine/host/game.ts";
import { withoutCaches } from "./caches.ts";

const builds = new Map();
let structures;

export function builtPacks(options = {}) {
  const key = JSON.stringify(options);
  if (!builds.has(key))
    builds.set(key, buildPacks(loadDesign(options), options.preset, (structures ??= buildStructures())));
  return builds.get(key);
}

export const id = (name) => `energatives:${name}`;

const plain = (text) => text.replace(/§./g, "");

/** The built packs on the headless engine. Call `finish` when done; `openWorld` does that for you. */
export async function startWorld({ balance = {}, uncached = undefined, ...options } = {}) {
  // The book would be one more thing in every inventory, so only its own tests ask for it.
  const set = ["give_guide=false", ...(balance.set ?? [])];
  const packs = options.packs ?? (await builtPacks({ ...balance, set }));
  const game = await openGame({ ...options, packs: uncached ? withoutCaches(packs, uncached) : packs });
  const world = {
    game,
    do(...actions) {
      for (const action of actions) game.act(action);
      return world;
    },
    join: (who = "A", details = {}) => world.do({ join: { who, ...details } }),
    give: (item, count = 1, who = "A") => world.do({ give: { who, item, count } }),
    clear: (who = "A") => world.do({ clear: { who } }),
    move: (to, speed = undefined, who = "A") => world.do({ move: { who, to, speed } }),
    set: (at, block, states = undefined) => world.do({ setblock: { at, block, states } }),
    fill: (from, to, block, states = undefined) => world.do({ fill: { from, to, block, states } }),
    wait: (seconds) => world.do({ wait: seconds }),
    drinkMilk: (who = "A") => world.do({ give: { who, item: "minecraft:milk_bucket" } }, { drink: { who } }),
    view: (region = undefined) => game.view(region),
    /** An entity as a client and the save file show it. */
    see(who = "A") {
      const view = game.view().entities[who];
      return {
        ...view,
        dose: view.properties.energative_dose ?? 0,
        achievements: JSON.parse(view.properties.energative_achievements ?? "[]"),
        chat: view.chat.map(plain),
        actionBar: plain(view.actionBar),
      };
    },
    /** Runs a command from the console or a player's chat, and returns the reply. */
    run(command, who = undefined) {
      const lines = () =>
        who ? world.see(who).chat : game.view().console.filter((line) => !line.includes('{"event"'));
      const before = lines().length;
      game.act({ run: who ? { who, command: id(command) } : id(command) });
      return lines().slice(before).join("\n");
    },
    /** The add-on's log lines of one kind, as the server would write them. */
    logged(event) {
      const lines = game.view().console.flatMap((line) => /\[Energatives\] (\{.*)/.exec(line)?.[1] ?? []);
      return lines.map((line) => JSON.parse(line)).filter((line) => line.event === event);
    },
    /** Seconds until the condition holds, tick by tick. */
    until(condition, limit = 60) {
      for (let ticks = 0; ticks <= limit * 20; ticks++) {
        if (condition()) return ticks / 20;
        game.act({ wait: 0.05 });
      }
      throw new Error(`not within ${limit} s: ${condition}`);
    },
    finish() {
      const problems = game.problems();
      game.close();
      expect(problems).toEqual([]);
    },
  };
  return world;
}

/** A world whose test fails on any script error or misuse of the engine. */
export async function openWorld(options = {}) {
  const world = await startWorld(options);
  onTestFinished(() => world.finish());
  return world;
}

/** A world with the player A at the origin. */
export async function withPlayer(options = {}) {
  return (await openWorld(options)).join();
}

export function bothWays(name) {
  return [{ [name]: false }, { [name]: true }];
}
