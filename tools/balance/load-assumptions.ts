import { z } from "zod";
import type { Stock } from "../../scripts/rules/production.ts";
import { Entry } from "../shared/design/entries.ts";
import { ItemNames } from "../shared/design/names.ts";
import { fields, title, whole } from "../shared/design/shapes.ts";
import { projectPath } from "../shared/io/project.ts";
import { readJson } from "../shared/io/read-json.ts";
import type { Assumptions } from "./progression/assumptions.ts";

function between(min: number, max: number): z.ZodNumber {
  const error = `a number from ${min} to ${max}`;
  return z.number(error).min(min, error).max(max, error);
}

function byName<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> {
  return z.record(z.string(), value, "an object, in { }");
}

const minutes = between(0, 6000);
const rate = between(0.01, 100_000);

const SHAPE = fields({
  start_minutes: minutes,
  machine_minutes: minutes,
  waiting_share: between(0, 1),
  generators: whole(1, 64),
  batteries: whole(0, 64),
  cables: whole(1, 1024),
  search: fields({
    blocks_per_second: between(0.1, 100),
    strip_chunks: between(1, 64),
    noticed_share: between(0.01, 1),
  }),
  meteorite_minutes: minutes,
  raid_minutes: minutes,
  activities: byName(fields({ title, first_minutes: minutes, per_hour: byName(rate) })),
  other_per_hour: rate,
  made_of: byName(byName(whole(1, 64))),
});

export function loadAssumptions(file = projectPath("data", "assumptions.jsonc")): Assumptions {
  const { root, placeOf } = readJson(file);
  const entry: Entry<string> = new Entry("progression", "assumptions", root, root, placeOf);
  const typed = entry.parse(SHAPE);
  const vanilla = new ItemNames([]);
  const withIds = <Value>(byItem: Readonly<Record<string, Value>>, ...at: string[]): Record<string, Value> =>
    Object.fromEntries(Object.entries(byItem).map(([name, value]) => [vanilla.id(entry, [...at, name], name), value]));

  const gathered = new Set<string>();
  const activities = Object.entries(typed.activities).map(([name, activity]) => {
    const rates = withIds(activity.per_hour, "activities", name, "per_hour");
    for (const id of Object.keys(rates)) {
      if (gathered.has(id)) entry.refuse(["activities", name, "per_hour"], `${id} is in two activities.`);
      gathered.add(id);
    }
    return { ...activity, title: [activity.title.ru, activity.title.en] as const, per_hour: rates };
  });
  const madeOf = Object.entries(typed.made_of).map(([name, parts]): [string, Stock] => [
    name,
    withIds(parts, "made_of", name),
  ]);
  return { ...typed, activities, made_of: withIds(Object.fromEntries(madeOf), "made_of") };
}
