/** Processes that a machine can run, and the balance keys that they bring. */
import type { Tables } from "../../../scripts/content/design.ts";
import { RICENITE } from "../../../scripts/content/elements.ts";
import { machineTypeFor, type MachineType } from "../../../scripts/content/machines/rows.ts";
import { nameOf } from "../../../scripts/content/piece.ts";
import type { Values } from "../../../scripts/rules/balance/keys.ts";
import { PROCESSES_SCHEMA } from "../../../scripts/rules/balance/production-schema.ts";
import { isEmpty, type Process } from "../../../scripts/rules/production.ts";
import { suggest } from "../io/suggest.ts";
import type { Entry } from "./entries.ts";
import { knownName, OURS, type ItemNames } from "./names.ts";
import { SHAPES } from "./shapes.ts";

/** The script runs these itself, in place of any process. */
const SCRIPTED: readonly MachineType[] = ["reactor", "cryostat", "emitter", "transmitter"];

interface Row {
  readonly entry: Entry;
  readonly type: MachineType;
  readonly process: Process;
  /** The balance keys that it brings, with their values. */
  readonly costs: readonly (readonly [string, number])[];
}

function readRow(entry: Entry, names: ItemNames, machines: Tables["machines"]): Row {
  const fields = entry.parse(SHAPES.processes);
  const { cost, seconds, energy = 0 } = fields;
  const id = entry.name;
  const machineNames = Object.values(machines).map((row) => nameOf(row.id));
  const machine = knownName(entry, ["machine"], "machine", fields.machine, machineNames);
  const type = machineTypeFor(OURS + machine);
  const item = (field: "tool" | "from_cryostat"): string | undefined =>
    fields[field] === undefined ? undefined : names.id(entry, [field], fields[field]);
  const process: Process = {
    id,
    cost: cost ?? id,
    takes: names.stock(entry, "takes", fields.takes),
    gives: names.stock(entry, "gives", fields.gives),
    tool: item("tool"),
    fromCryostat: item("from_cryostat"),
    makesPower: fields.makes_power,
    isManual: fields.manual,
    variantOf: fields.variant_of,
  };

  if (SCRIPTED.includes(type)) entry.refuse(["machine"], `${machine} has rules of its own, and runs no processes.`);
  if (process.makesPower && !machines[type]?.store) {
    entry.refuse(["makes_power"], `${machine} needs a "store" for the HE that it makes.`);
  }
  if (cost === undefined ? seconds === undefined : (seconds ?? fields.energy) !== undefined) {
    entry.refuse([], 'a process has either its own "seconds" and "energy", or the "cost" of another.');
  }
  if (seconds === undefined) return { entry, type, process, costs: [] };
  if (id in PROCESSES_SCHEMA) {
    entry.refuse(["seconds"], `processes.${id} is in data/balance.json. Write "cost": "${id}", and set its keys.`);
  }
  const costs = Object.entries({ seconds, energy }).map(([key, value]) => [`processes.${id}.${key}`, value] as const);
  return { entry, type, process, costs };
}

function assertInputs({ entry, type, process: { takes, tool, fromCryostat } }: Row): void {
  const hot = RICENITE.dust.id;
  if (Object.keys(takes).every((id) => id === fromCryostat) || isEmpty(takes)) {
    entry.refuse(["takes"], "a process must take something from the machine's input.");
  }
  if (tool !== undefined && tool in takes) entry.refuse(["tool"], "a tool is not used up, so it cannot also be taken.");
  const isFed = type === "modificationTable" && fromCryostat === hot && hot in takes;
  if (!isFed && (fromCryostat !== undefined || hot in takes || tool === hot)) {
    const way = `Only the modification table can take it, with "from_cryostat": "${nameOf(hot)}".`;
    entry.refuse(["takes"], `Ricenite cannot lie in a machine's input. ${way}`);
  }
}

function assertReferences({ entry, type, process: { cost, variantOf } }: Row, rows: readonly Row[]): void {
  const own = rows.filter(({ costs }) => costs.length > 0).map(({ process }) => process.id);
  const costs = [...Object.keys(PROCESSES_SCHEMA), ...own];
  if (!costs.includes(cost)) {
    const hint = suggest(cost, costs) || ' Give the process its own "seconds" and "energy" instead.';
    entry.refuse(["cost"], `unknown cost key "${cost}".${hint}`);
  }
  if (variantOf === undefined) return;
  const listed = rows.filter((row) => row.type === type && row.process.variantOf === undefined);
  const ids = listed.map(({ process }) => process.id);
  knownName(entry, ["variant_of"], "process of this machine", variantOf, ids);
}

export function readProcesses(
  entries: readonly Entry[],
  names: ItemNames,
  machines: Tables["machines"],
): { readonly processes: Tables["processes"]; readonly costs: Values } {
  const rows = entries.map((entry) => readRow(entry, names, machines));
  const processes: Partial<Record<MachineType, Process[]>> = {};
  for (const row of rows) {
    assertInputs(row);
    assertReferences(row, rows);
    (processes[row.type] ??= []).push(row.process);
  }
  return { processes, costs: new Map(rows.flatMap(({ costs }) => costs)) };
}
