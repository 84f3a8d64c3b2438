import { expect, test } from "vitest";
import { MILESTONES, passedMilestones } from "../../../scripts/content/milestones.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { readFixture } from "../../saves/fixtures.ts";
import { valueOf } from "../../saves/records.ts";
import { placeMachine } from "../../support/machines.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";
import { withRange } from "./range-stage.ts";

const ENGLISH = { language: "en_US" };
const reached = (world, who = "A") => valueOf(world.see(who), "milestones") ?? [];

function advice(world, who = "A") {
  world.run("guide", who);
  const [, body] = world.wait(1).see(who).form;
  world.do({ form: { who, close: true } });
  return body;
}

test("a milestone supersedes only earlier ones, and the last leaves nothing to do", () => {
  const ids = MILESTONES.map((milestone) => milestone.id);
  MILESTONES.forEach(({ supersedes }, index) =>
    expect(ids.slice(0, index)).toEqual(expect.arrayContaining(supersedes)),
  );
  expect([...passedMilestones(["mk5"])].sort()).toEqual([...ids].sort());
});

test("the advice follows what a player has had, through a restart, and skips what they no longer need", async () => {
  const world = await withPlayer(ENGLISH);
  expect(advice(world)).toContain("Step 1 of 15. Find a meteorite");
  world.give(id("teltnite_dust")).wait(0.25).clear().give(id("teltnite_part")).give(id("teltnite_ingot")).wait(0.25);
  world.clear().do({ leave: { who: "A" } }, { restart: true });
  expect(advice(world.join())).toContain("Start a generator");
  expect(reached(world)).toEqual(["teltnite", "parts"]);

  world.give(SUITS[4][1]).wait(2);
  expect(advice(world)).toContain("Make Ricenite");
  expect(advice(world.give(SUITS[5][1]))).toContain("You have Mk. V");
});

test("a plant that runs by itself counts for the players who are near it", async () => {
  const world = (await withPlayer(ENGLISH)).join("B").move([40, 64, 0], undefined, "B");
  world.run("tune machines.time_factor 0.1");
  for (const [x, type, item] of [
    [3, "generator", "minecraft:coal"],
    [4, "separator", id("empty_canister")],
  ]) {
    placeMachine(world, type, [x, 64, 0]);
    world.set([x, 65, 0], "minecraft:barrel").do({ put: { at: [x, 65, 0], item, count: 4 } });
  }
  world.wait(15);
  expect([reached(world), reached(world, "B")]).toEqual([["power", "helium"], []]);
});

test("a player from 0.1.0 does not start at the first meteorite", async () => {
  const world = (await openWorld({ ...ENGLISH, save: readFixture("0.1.0").save })).join("Ann").wait(1);
  expect(advice(world, "Ann")).toContain("You have Mk. V");
});

test("samples on the range count for nothing", async () => {
  const world = (await withRange()).wait(1).give(SUITS[5][1]).wait(1);
  expect(reached(world.move([0, 64, -30]).wait(1).give(id("teltnite_dust")).wait(30))).toEqual(["teltnite"]);
});
