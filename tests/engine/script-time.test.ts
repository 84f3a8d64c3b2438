import { max, sum } from "d3-array";
import { expect, test } from "vitest";
import { cpuNs } from "../../tools/engine/host/vm.ts";
import { stage } from "./stage.ts";

const BURN = "const burn = () => { let total = 0; for (let n = 0; n < 1e6; n++) total += n % 7; return total; };";
const SEARCH = `d.getBlocks(new mc.BlockVolume(at(0, 40, 0), at(31, 63, 31)), { includeTypes: ["minecraft:stone"] })`;
const CALLS = {
  inScript: "burn()",
  inPromise: "Promise.resolve().then(burn)",
  inCallback: "p.applyDamage(1)",
  inEngine: `kept.found = ${SEARCH}`,
  afterError: `attempt(() => d.getBlock(at(0, 9999, 0))); burn()`,
  crossing: "for (let n = 0; n < 2e4; n++) system.currentTick",
};
const LISTEN = "world.beforeEvents.entityHurt.subscribe(burn);";

test("time burnt in the script counts, and time burnt in the engine or in measuring does not", async () => {
  const game = await stage({ vm: "quickjs", isTimed: true, top: BURN + LISTEN, calls: CALLS });
  const ownShare = (name) => {
    game.resetCost();
    game.act({ wait: 1 });
    const before = cpuNs();
    game.act({ run: `call ${name}` });
    return sum(game.scriptTime().tickMs) / ((cpuNs() - before) / 1e6);
  };
  // The first calls also compile QuickJS itself.
  ownShare("inScript");
  for (const name of ["inScript", "inPromise", "inCallback", "afterError"]) {
    expect(ownShare(name), name).toSatisfy((share) => share > 0.7 && share < 1.1);
  }
  expect(ownShare("inEngine")).toBeLessThan(0.05);
  expect(ownShare("crossing")).toBeLessThan(0.2);
  expect(game.scriptTime().stopwatchMs).toBeGreaterThan(0);
  expect(game.problems()).toEqual([]);
});

test("the start and each tick are timed apart", async () => {
  const top = `${BURN} burn(); system.runTimeout(burn, 10);`;
  const game = await stage({ vm: "quickjs", isTimed: true, empty: true, top });
  game.act({ wait: 1 });
  const { tickMs, startUpMs } = game.scriptTime();
  expect([tickMs.length, tickMs.indexOf(max(tickMs))]).toEqual([20, 9]);
  expect(Math.min(startUpMs, tickMs[9])).toBeGreaterThan(5 * (sum(tickMs) - tickMs[9]));
});

test("a game that is not timed has no times", async () => {
  const game = await stage();
  game.act({ wait: 1 });
  expect(game.scriptTime()).toEqual({ tickMs: [], startUpMs: 0, stopwatchMs: 0 });
});
