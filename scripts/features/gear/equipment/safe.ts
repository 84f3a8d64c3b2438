/** The transport safe. What it holds is in its own properties, counts in `contents` and names in `marked`, so nothing there can dose. */
import type { Player } from "@minecraft/server";
import { RICENITE } from "../../../content/elements.ts";
import { ACTIVE_ITEMS } from "../../../platform/design.ts";
import {
  canKeep,
  CUSTOM_STACKS,
  customStacksWithin,
  knownItems,
  stacksOfStock,
  STOCK,
  withDataOf,
  type CustomStack,
} from "../../../platform/item-data.ts";
import { stackSize } from "../../../platform/item-entities.ts";
import { itemName, stockList } from "../../../platform/item-names.ts";
import { say, toRaw, type Phrase } from "../../../platform/messages.ts";
import { Saved } from "../../../platform/saved.ts";
import type { Settings } from "../../../platform/settings.ts";
import { addStock, subtractStock, type Stock } from "../../../rules/production.ts";
import { movableStacks, type Held } from "../../core/index.ts";
import type { Choice, Page } from "./menu.ts";

function savedIn({ stack }: Held): Saved<Stock> {
  return new Saved<Stock>(stack, "contents", STOCK, {}).restore();
}

function markedIn({ stack }: Held): Saved<readonly CustomStack[]> {
  return new Saved(stack, "marked", CUSTOM_STACKS, []).restore();
}

function rewrite(safe: Held, stock: Stock, marked: readonly CustomStack[]): void {
  markedIn(safe).set(customStacksWithin(stock, marked));
  savedIn(safe).set(stock);
  safe.stack.setLore(Object.entries(knownItems(stock)).map(([id, count]) => toRaw(stockList({ [id]: count }))));
  safe.slot.write(safe.stack);
}

function stacksIn(stock: Stock): number {
  return Object.entries(knownItems(stock)).reduce((sum, [id, count]) => sum + Math.ceil(count / stackSize(id)), 0);
}

function roomFor(stock: Stock, id: string, stacks: number): number {
  const [size, count] = [stackSize(id), stock[id] ?? 0];
  return Math.max(0, (stacks - stacksIn(stock) + Math.ceil(count / size)) * size - count);
}

function store(player: Player, safe: Held, stacks: number): Phrase | undefined {
  const active = movableStacks(player).filter(({ stack }) => ACTIVE_ITEMS.has(stack.typeId));
  let [stock, marked] = [savedIn(safe).value, markedIn(safe).value];
  let refusal = active.length === 0 ? say("energatives.safe.nothing") : undefined;
  for (const { slot, stack } of active) {
    const { typeId, amount } = stack;
    const isRicenite = typeId === RICENITE.dust.id;
    const taken = isRicenite || !canKeep(marked, stack) ? 0 : Math.min(amount, roomFor(stock, typeId, stacks));
    if (isRicenite) refusal = say("energatives.safe.refuses");
    else if (taken < amount) refusal ??= say("energatives.safe.full");
    if (taken === 0) continue;
    if (taken < amount) stack.amount = amount - taken;
    slot.write(taken < amount ? stack : undefined);
    stock = addStock(stock, { [typeId]: taken });
    marked = withDataOf(marked, stack, taken);
  }
  rewrite(safe, stock, marked);
  return refusal;
}

/** One stack at a press. */
function takeOut(player: Player, safe: Held, id: string): Phrase | undefined {
  const [stock, marked] = [savedIn(safe).value, markedIn(safe).value];
  const container = player.getComponent("minecraft:inventory")?.container;
  const wanted = Math.min(stock[id] ?? 0, stackSize(id));
  let given = 0;
  for (const stack of stacksOfStock({ [id]: stock[id] ?? 0 }, marked)) {
    if (!container || given === wanted) break;
    const offered = Math.min(stack.amount, wanted - given);
    stack.amount = offered;
    const refused = container.addItem(stack)?.amount ?? 0;
    given += offered - refused;
    // Continuing would give the player one kind of stack and deduct another.
    if (refused > 0) break;
  }
  if (given > 0) rewrite(safe, subtractStock(stock, { [id]: given }), marked);
  return given < wanted ? say("energatives.equipment.no_room") : undefined;
}

export function safePage(player: Player, shown: Held, { balance }: Settings): Page | undefined {
  if (savedIn(shown).isNewer || markedIn(shown).isNewer) return undefined;
  const stacks = balance.equipment.safe_stacks;
  const stock = knownItems(savedIn(shown).value);
  const withdrawals = Object.entries(stock).map(([id, count]): Choice => ({
    label: say("energatives.safe.do_take", Math.min(count, stackSize(id)), itemName(id)),
    takes: { [id]: count },
    run: (safe) => takeOut(player, safe, id),
  }));
  return {
    lines: [say("energatives.safe.help", stacksIn(stock), stacks), stockList(stock, "\n")],
    choices: [{ label: say("energatives.safe.do_store"), run: (safe) => store(player, safe, stacks) }, ...withdrawals],
  };
}
