import { expect, test } from "vitest";
import { range, SMALL } from "../../support/blast.ts";
import { bothWays, id } from "../../support/world.ts";
import { records, setAnchor, waitFor } from "./site-stage.ts";

const SPARED = ["end_gateway", "invisible_bedrock", "moving_block", "bedrock", "command_block", "end_portal"];
const IDS = SPARED.map((name) => `minecraft:${name}`);

function setRow(world, cellOf) {
  IDS.forEach((block, index) => world.set(cellOf(index), block));
  return () => IDS.map((_, index) => world.game.blockAt(cellOf(index)).id);
}

test.each(bothWays("unlistedBlocksHaveTypes"))("a crater spares what survival cannot break: %o", async (switches) => {
  const world = await range(SMALL, { switches });
  const row = setRow(world, (index) => [index - 3, 62, 0]);
  world.run("detonate 0 64 0");
  world.wait(2);
  expect(row()).toEqual(IDS);
  expect(world.game.blockAt([0, 63, 0]).id).toBe("minecraft:air");
});

test.each(bothWays("unlistedBlocksHaveTypes"))("a site is built round them: %o", async (switches) => {
  const world = await range([], { switches });
  const build = () => {
    world.run("site bunker 5 20 5");
    waitFor(world, () => records(world, "site_jobs").length === 0);
  };
  build();
  const layer = Array.from({ length: 900 }, (_, index) => [5 + (index % 30), 22, 5 + Math.floor(index / 30)]);
  const built = layer.filter((at) => world.game.blockAt(at).id !== "minecraft:stone");
  const row = setRow(world, (index) => built[index]);
  world.set(built.at(-1), "minecraft:obsidian");
  build();
  expect(row()).toEqual(IDS);
  expect(world.game.blockAt(built.at(-1)).id).not.toBe("minecraft:obsidian");
});

test("an entrance's shaft is sunk round them", async () => {
  const world = await range();
  const row = setRow(world, (index) => [8, 50 + index, 8]);
  setAnchor(world, [8, 45, 8], "bunker_entrance");
  waitFor(world, () => world.game.blockAt([8, 45, 8]).states[id("done")]);
  expect(row()).toEqual(IDS);
  expect(world.game.blockAt([8, 58, 8]).id).not.toBe("minecraft:stone");
});
