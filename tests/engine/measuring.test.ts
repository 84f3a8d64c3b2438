import { expect, test } from "vitest";
import { stage } from "./stage.ts";

test("counts the bytes of every property that the script sets, even one that it overwrites", async () => {
  const calls = {
    save: `p.setDynamicProperty("ab", "яz"); world.setDynamicProperty("n", 1); world.setDynamicProperty("n")`,
  };
  const game = await stage({ calls });
  game.call("save");
  expect(game.cost().bytesWritten).toBe(2 + 3 + (1 + 8) + 1);
});

test("QuickJS reports what the script keeps", async () => {
  const game = await stage({ vm: "quickjs", calls: { keep: "kept.all = Array.from({ length: 2e4 }, () => ({}))" } });
  const before = game.heapBytes();
  game.call("keep");
  expect(game.heapBytes() - before).toBeGreaterThan(500_000);
});

test("steps taken together last as long as the longest", async () => {
  const game = await stage();
  game.act({ join: { who: "Bob" } });
  game.resetCost();
  game.actTogether([
    { move: { who: "Ann", to: [4, 64, 0], speed: 4 } },
    { move: { who: "Bob", to: [0, 64, 8], speed: 4 } },
  ]);
  const { Ann, Bob } = game.view().entities;
  expect([game.cost().ticks, Ann.position, Bob.position]).toEqual([40, [4.5, 64, 0.5], [0.5, 64, 8.5]]);
});

test("the transcript can be emptied", async () => {
  const game = await stage({ calls: { greet: `p.sendMessage("hello")` } });
  game.call("greet");
  expect(game.ann().chat).toEqual(["hello"]);
  game.clearTranscript();
  expect([game.ann().chat, game.view().console]).toEqual([[], []]);
});
