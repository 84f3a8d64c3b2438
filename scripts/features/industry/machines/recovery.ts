/** Release 0.1.0 set a machine's whole record aside for one unknown name. This brings such records back. */
import { world } from "@minecraft/server";
import { decode, formatOf, upgrade, versionOf } from "../../../platform/format.ts";
import { warn } from "../../../platform/guard.ts";
import { SET_ASIDE_PREFIX } from "../../../platform/saved.ts";
import { isCell } from "../../../platform/store.ts";
import { addStock } from "../../../rules/production.ts";
import { MACHINE_RECORD, type StoredMachine } from "./machine.ts";

/** The store's name, the dimension, the column and the page. A number for the copy may follow. */
const PAGE_KEY_PARTS = 4;

/** The record with the items and charge of another added. */
export function withContentsOf<Kept extends StoredMachine>(record: Kept, other: StoredMachine, now: number): Kept {
  const deadlines = ({ hot, frozenAt = now }: StoredMachine): number[] => hot.map((tick) => tick + now - frozenAt);
  const marked = [...(record.marked ?? []), ...(other.marked ?? [])];
  return {
    ...record,
    inputs: addStock(record.inputs, other.inputs),
    marked: marked.length > 0 ? marked : undefined,
    outputs: addStock(record.outputs, other.outputs),
    hot: [...deadlines(record), ...deadlines(other)].sort((a, b) => a - b),
    frozenAt: (record.frozenAt ?? other.frozenAt) === undefined ? undefined : now,
    energy: record.energy + other.energy,
  };
}

/**
 * `restore` returns whether it took the record. A whole page was set aside, and its readable records stayed in play. So
 * only a page of one record is safe to restore: on a longer one, nothing tells which record was refused.
 */
export function recoverMachines(restore: (record: StoredMachine) => boolean): void {
  const format = formatOf(MACHINE_RECORD);
  for (const key of world.getDynamicPropertyIds()) {
    if (!key.startsWith(`${SET_ASIDE_PREFIX}machines/`)) continue;
    const stored = world.getDynamicProperty(key);
    const { version, value: page } = decode(format, stored);
    if (version > versionOf(format) || !Array.isArray(page) || page.length !== 1) continue;
    const record = upgrade(format, { version, value: page[0] });
    if (!format.validator(record) || !isCell(record)) continue;

    // The server may have stopped after the page was copied and before it was removed.
    const pageKey = key.slice(SET_ASIDE_PREFIX.length).split("/", PAGE_KEY_PARTS).join("/");
    if (world.getDynamicProperty(pageKey) !== stored && !restore(record)) continue;
    world.setDynamicProperty(key);
    warn(`the saved record "${key}" can be read again, and is restored`);
  }
}
