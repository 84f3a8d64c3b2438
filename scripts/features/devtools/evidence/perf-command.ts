import { world } from "@minecraft/server";
import { command } from "../../../platform/commands.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Subjects } from "../../core/index.ts";
import type { Machines } from "../../industry/index.ts";
import type { Fallout, Zones } from "../../radiation/index.ts";

const HEAVIEST = 5;

export const PERF_COMMAND = command({
  name: "energatives:perf",
  about: ["Сколько времени и памяти тратит аддон", "The time and storage that the add-on takes"],
  parameters: [],
  run({
    scheduler,
    subjects,
    zones,
    fallout,
    machines,
  }: Platform & { subjects: Subjects; zones: Zones; fallout: Fallout; machines: Machines }) {
    const { ticks, startedAt, endedAt, worstTick, byTask } = scheduler.stopwatch.latest;
    const perTick = (milliseconds: number): number => milliseconds / Math.max(1, ticks);
    const tasks = [...byTask].sort(([, a], [, b]) => b - a);
    const total = tasks.reduce((sum, [, milliseconds]) => sum + milliseconds, 0);
    const rate = Math.round((10_000 * ticks) / Math.max(1, endedAt - startedAt)) / 10;
    const zoneCount = zones.timed().length + zones.permanent().length;
    return [
      say("energatives.perf.time", ticks, perTick(total), worstTick, rate),
      ...tasks
        .slice(0, HEAVIEST)
        .map(([name, milliseconds]) => [`§7- ${name}: `, say("energatives.perf.task", perTick(milliseconds))]),
      say(
        "energatives.perf.load",
        subjects.players().length,
        subjects.countMobs(),
        zoneCount,
        fallout.all().length,
        machines.count,
        machines.grid.recomputations,
        world.getDynamicPropertyTotalByteCount(),
      ),
    ];
  },
});
