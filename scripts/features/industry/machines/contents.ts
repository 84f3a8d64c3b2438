/** Moving items into and out of a record. Ricenite keeps its deadline all the way. */
import type { ItemStack } from "@minecraft/server";
import { COOLED, RICENITE } from "../../../content/elements.ts";
import { canKeep, isPlain, stacksOfStock, withDataOf } from "../../../platform/item-data.ts";
import type { Slot } from "../../../platform/slots.ts";
import { addStock, type Stock } from "../../../rules/production.ts";
import { deadlineOf, hasNewerDeadline, riceniteUntil, type RiceniteStacks } from "../../radiation/index.ts";
import type { Machine } from "./machine.ts";

/** The current deadlines, extended by any time spent frozen. */
export function deadlinesIn({ record: { hot, frozenAt } }: Machine, now: number): number[] {
  return hot.map((deadline) => deadline + now - (frozenAt ?? now));
}

/** `frozen` says whether they stand still from now on; by default, as before. */
export function setDeadlines(
  machine: Machine,
  hot: readonly number[],
  now: number,
  frozen = machine.record.frozenAt !== undefined,
): void {
  machine.patch({ hot: [...hot].sort((a, b) => a - b), frozenAt: frozen && hot.length > 0 ? now : undefined });
}

export function coolExpired(machine: Machine, now: number): void {
  if (machine.record.hot.length === 0) return;
  const deadlines = deadlinesIn(machine, now);
  const live = deadlines.filter((deadline) => deadline > now);
  if (live.length === deadlines.length) return;
  setDeadlines(machine, live, now);
  machine.patch({ outputs: addStock(machine.record.outputs, { [COOLED.dust.id]: deadlines.length - live.length }) });
}

export function everythingIn(machine: Machine, now: number): ItemStack[] {
  const { inputs, marked, outputs } = machine.record;
  return [...stacksOfStock(addStock(inputs, outputs), marked), ...deadlinesIn(machine, now).map(riceniteUntil)];
}

/** Takes from one slot what the limits leave room for. Returns the id of what was in the slot, and how many went in. */
export function loadFrom(
  machine: Machine,
  slot: Slot,
  limits: Stock,
  ricenite: RiceniteStacks,
  now: number,
): { id: string; taken: number } | undefined {
  const found = slot.read();
  if (!found) return undefined;
  const typeId = found.typeId;
  // Expiry is applied first, so that expired Ricenite goes in as mixture or not at all.
  const expired = ricenite.applyExpiry(found, typeId);
  const [stack, id] = expired ? [expired, expired.typeId] : [found, typeId];
  const room = machine.roomFor(id, limits);
  const { marked = [] } = machine.record;
  const mayBeMarked = room > 0 && !isPlain(stack, id);
  if (
    room === 0 ||
    hasNewerDeadline(stack, id) ||
    (mayBeMarked && !canKeep(marked, stack)) ||
    !machine.receive(stack, id)
  ) {
    if (expired) slot.write(expired);
    return { id, taken: 0 };
  }

  const amount = stack.amount;
  const taken = Math.min(room, amount);
  if (taken < amount) stack.amount = amount - taken;
  slot.write(taken < amount ? stack : undefined);
  if (id === RICENITE.dust.id) setDeadlines(machine, [...deadlinesIn(machine, now), deadlineOf(stack) ?? now], now);
  else
    machine.patch({
      inputs: addStock(machine.record.inputs, { [id]: taken }),
      marked: mayBeMarked ? withDataOf(marked, stack, taken) : machine.record.marked,
    });
  return { id, taken };
}
