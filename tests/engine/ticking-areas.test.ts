import { expect, it } from "vitest";
import { stage } from "./stage.ts";

const top = `const area = (d, blocks) => ({ dimension: d, from: at(1000, 0, 1008), to: at(1000 + blocks, 0, 1008) });
  const open = (d, name, blocks) =>
    { try { world.tickingAreaManager.createTickingArea(name, area(d, blocks)).then(() => log("ready")); } catch (e) { log(e.name); } };`;
const calls = {
  open: `open(d, "a", 8)`,
  openHuge: `open(d, "b", 16 * 300)`,
  room: "return [16 * 299, 16 * 300].map((blocks) => world.tickingAreaManager.hasCapacity(area(d, blocks)))",
  look: `return [world.tickingAreaManager.hasTickingArea("a"), ...[991, 992, 1023, 1024].map((x) => d.isChunkLoaded(at(x, 0, 1008)))]`,
  close: `return attempt(() => world.tickingAreaManager.removeTickingArea("a"))`,
  closeAll: "world.tickingAreaManager.removeAllTickingAreas()",
};
const OPEN = [true, false, true, true, false];
const CLOSED = [false, false, false, false, false];

async function opened(switches = {}) {
  const game = await stage({ top, calls, switches, empty: true });
  game.call("open");
  return game;
}

it("loads the whole chunks of an area after a while, with nobody online", async () => {
  const game = await opened();
  expect([game.call("look"), game.logs()]).toEqual([[true, false, false, false, false], []]);
  game.act({ wait: 0.5 });
  expect([game.call("look"), game.logs(), game.problems()]).toEqual([OPEN, ["ready"], []]);
});

it("refuses a name that is taken, and more than 300 chunks in all", async () => {
  const game = await opened();
  expect(game.call("room")).toEqual([true, false]);
  game.call("open");
  game.call("openHuge");
  expect(game.logs()).toEqual(["TickingAreaError", "TickingAreaError"]);
});

it.each(["close", "closeAll"])("%s unloads the chunks, and leaves nothing to remove", async (call) => {
  const game = await opened();
  game.act({ wait: 0.5 });
  game.call(call);
  expect([game.call("look"), game.call("close")]).toEqual([CLOSED, "TickingAreaError"]);
});

it("keeps an area over a reload but not over a restart", async () => {
  const game = await opened();
  game.do({ wait: 0.5 }, { reload: true });
  expect(game.call("look")).toEqual(OPEN);
  game.act({ restart: true });
  expect(game.call("look")).toEqual(CLOSED);
});

it("gives no area when tickingAreasRefused is on", async () => {
  const game = await opened({ tickingAreasRefused: true });
  game.act({ wait: 1 });
  expect([game.call("room"), game.call("look"), game.logs()]).toEqual([[false, false], CLOSED, ["TickingAreaError"]]);
});
