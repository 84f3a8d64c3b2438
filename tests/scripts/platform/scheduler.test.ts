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

function started() {
  const clock = { played: 0, tick: () => clock.played++ };
  const scheduler = new Scheduler(clock);
  const tick = ticks.at(-1);
  return { clock, scheduler, play: (count) => Array.from({ length: count }, tick) };
}

test.each([1, 3, 5, 7, 20, 30, 600])("a task with a period of %i runs exactly that far apart", (period) => {
  const { clock, scheduler, play } = started();
  const ran = [];
  play(20);
  scheduler.every(period, "work", "late", () => ran.push(clock.played));
  play(period * 40);
  expect(ran).toEqual(Array.from({ length: 40 }, (_, index) => ran[0] + index * period));
});

test("a task runs only while it has work, and in the tick in which an earlier phase gives it some", () => {
  const { clock, scheduler, play } = started();
  const [work, ran] = [new Set(), []];
  scheduler.whileAny(work, "work", "worker", () => {
    ran.push(clock.played);
    work.delete([...work][0]);
  });
  scheduler.after(3, "giver", () => work.add("a").add("b"));
  play(10);
  expect(ran).toEqual([3, 4]);
});
