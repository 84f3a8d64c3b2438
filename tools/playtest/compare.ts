import type { Counts } from "../engine/protocol.ts";
import { plainText } from "../shared/report/game-text.ts";
import { ENDLESS, placeName } from "./saved-readings.ts";
import { MACHINE_READINGS, type Amount, type Expectation } from "./scenario/readings.ts";
import type { EntitySnapshot, Snapshot } from "./snapshot.ts";

const TOLERANCE = 1e-6;
/** Of a long chat, a failure quotes only the end. */
const QUOTED_LINES = 5;

function show(value: unknown): string {
  return JSON.stringify(value);
}

function miss(field: string, expected: string, seen: string): string {
  return `${field}: expected ${expected}, saw ${seen}`;
}

function amount(field: string, expected: Amount | undefined, seen: number): string[] {
  if (expected === undefined) return [];
  const [min, max] = typeof expected === "number" ? [expected, expected] : expected;
  if (seen >= min - TOLERANCE && seen <= max + TOLERANCE) return [];
  return [miss(field, min === max ? `${min}` : `${min} to ${max}`, `${Number(seen.toFixed(6))}`)];
}

/** For what may not be there at all. `lack` says so. */
function reading(
  field: string,
  expected: Amount | typeof ENDLESS | undefined,
  seen: number | typeof ENDLESS | undefined,
  lack: string,
): string[] {
  if (expected === undefined || expected === seen) return [];
  if (expected !== ENDLESS && typeof seen === "number") return amount(field, expected, seen);
  return [miss(field, [expected].flat().join(" to "), String(seen ?? lack))];
}

function counts(field: string, expected: Record<string, Amount> | undefined, seen: Counts): string[] {
  if (expected === undefined) return [];
  const wanted = Object.entries(expected);
  if (wanted.length === 0 && Object.keys(seen).length > 0) return [miss(field, "none", show(seen))];
  return wanted.flatMap(([id, count]) => amount(`${field}.${id}`, count, seen[id] ?? 0));
}

/** Lets a scenario write 40000 and 0.75 where a Russian client shows 40 000 and 0,75. */
function withPlainNumbers(line: string): string {
  return line
    .replace(/(?<!\d)\d{1,3}( \d{3})+(?!\d)/g, (digits) => digits.replaceAll(" ", ""))
    .replace(/(\d),(?=\d)/g, "$1.");
}

function texts(field: string, expected: readonly string[] | undefined, seen: readonly string[]): string[] {
  if (expected === undefined) return [];
  const lines = seen.filter((line) => line.trim() !== "");
  const last = lines.slice(-QUOTED_LINES).map(show).join(", ");
  const quoted = lines.length > QUOTED_LINES ? `${lines.length} lines, ending in ${last}` : last || "nothing";
  if (expected.length === 0 && lines.length > 0) return [miss(field, "nothing", quoted)];
  const isShown = (part: string): boolean =>
    lines.findLastIndex((line) => line.includes(part) || withPlainNumbers(line).includes(part)) >= 0;
  return expected
    .filter((part) => !isShown(plainText(part)))
    .map((part) => miss(field, `text containing ${show(part)}`, quoted));
}

function ids(field: string, expected: readonly string[] | undefined, seen: readonly string[]): string[] {
  if (expected === undefined) return [];
  const holds = expected.length === 0 ? seen.length === 0 : expected.every((id) => seen.includes(id));
  return holds ? [] : [miss(field, expected.join(", ") || "none", seen.join(", ") || "none")];
}

function compareEntity(expected: Expectation, seen: EntitySnapshot): string[] {
  const { alive = seen.alive } = expected;
  return [
    ...(alive === seen.alive ? [] : [miss("alive", show(alive), show(seen.alive))]),
    ...amount("health", expected.health, seen.health),
    ...amount("dose", expected.dose, seen.dose),
    ...reading("suitCharge", expected.suitCharge, seen.suitCharge, "no Mk. IV or Mk. V chestplate worn"),
    ...reading("rayGunCharge", expected.rayGunCharge, seen.rayGunCharge, "no ray gun"),
    ...seen.position.flatMap((value, axis) => amount(`position[${axis}]`, expected.position?.[axis], value)),
    ...counts("effects", expected.effects, seen.effects),
    ...counts("inventory", expected.inventory, seen.inventory),
    ...texts("actionBar", expected.actionBar, [seen.actionBar]),
    ...texts("chat", expected.chat, seen.chat),
    ...texts("titles", expected.titles, seen.titles),
    ...texts("form", expected.form, seen.form ?? []),
    ...ids("achievements", expected.achievements, seen.achievements),
  ];
}

function compareMachine(expected: Expectation, { machines }: Snapshot): string[] {
  if (!expected.at) return [];
  const [x, y, z] = expected.at;
  const place = placeName({ dimension: expected.dimension ?? "overworld", x, y, z });
  const machine = machines[place];
  const lack = machine ? "a machine that is not a reactor" : "no machine";
  return MACHINE_READINGS.flatMap((field) => reading(`${field} at ${place}`, expected[field], machine?.[field], lack));
}

function compareWorld(expected: Expectation, seen: Snapshot): string[] {
  return [
    ...compareMachine(expected, seen),
    ...counts("blocks", expected.blocks, seen.blocks),
    ...counts("containers", expected.containers, seen.containers),
    ...counts("droppedItems", expected.droppedItems, seen.droppedItems),
    ...texts("console", expected.console, seen.console),
    ...amount("savedBytes", expected.savedBytes, seen.savedBytes),
  ];
}

/** One sentence for each part of the expectation that does not hold. */
export function compare(expected: Expectation, seen: Snapshot): string[] {
  const { who } = expected;
  if (who === undefined) return compareWorld(expected, seen);
  const entity = Object.hasOwn(seen.entities, who) ? seen.entities[who] : undefined;
  const failures = entity ? compareEntity(expected, entity) : ["is not in the world"];
  return [...failures.map((failure) => `${who} ${failure}`), ...compareWorld(expected, seen)];
}
