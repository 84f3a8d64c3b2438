import { expect, test, vi } from "vitest";

const ticks = vi.hoisted(() => []);
vi.mock("@minecraft/server", () => ({ system: { runInterval: (tick) => ticks.push(tick) } }));
const { Scheduler } = await import("../../../scripts/platform/scheduler.ts");

const TASKS = [
  ["prepare", "budget"],
  ["sense", "armour"],
  ["sense", "feet"],
  ["dose", "dose"],
  ["work", "machines"],
  ["jobs", "craters"],
  ["display", "HUD"],
];

test.each([
  ["in that order", TASKS],
  ["backwards", TASKS.toReversed()],
])("a tick runs its phases in order when the tasks are added %s", (_, tasks) => {
  const clock = { played: 0, tick: () => clock.played++ };
  const [scheduler, ran] = [new Scheduler(clock), []];
  scheduler.defer("deferred", () => {
    ran.push("deferred");
    scheduler.queueSave({ name: "save", run: () => ran.push("save") });
  });
  for (const [phase, name] of tasks) scheduler.every(1, phase, name, () => ran.push(name));
  ticks.at(-1)();
  expect(ran).toEqual(["budget", "deferred", "armour", "feet", "dose", "machines", "craters", "HUD", "save"]);
});
