/** A player makes things by the pack's own recipe files. No crafting table, furnace, fuel or time is needed. */
import type { Actions } from "../protocol.ts";
import { refuse } from "../runtime/errors.ts";
import { setup } from "../runtime/host.ts";
import type { PackRecipe } from "../setup.ts";
import type { Slots } from "../world/slots.ts";
import { giveOrDrop } from "./inventory.ts";
import { createItem, itemId, livingPlayer } from "./resolve.ts";

function missingInputs(inputs: readonly string[], { items }: Slots): string[] {
  const held = (id: string): number => items.reduce((sum, item) => sum + (item?.id === id ? item.amount : 0), 0);
  return [...new Set(inputs)].filter((id) => held(id) < inputs.filter((input) => input === id).length);
}

/** Each batch is made by the first recipe that the inventory can pay for. */
export function craft({ who, item, count = 1, supplied = false }: Actions["craft"]): void {
  const [player, id] = [livingPlayer(who), itemId(item)];
  const { inventory } = player;
  const recipes = setup.content.recipes.filter(({ result }) => result === id);
  if (recipes.length === 0) refuse(`The pack has no recipe for ${id}.`);
  const priceOf = ({ inputs }: PackRecipe): string[] =>
    inputs.filter((input) => !(supplied && input.startsWith("minecraft:")));
  const missingFor = (recipe: PackRecipe): string[] => missingInputs(priceOf(recipe), inventory);

  for (let made = 0; made < count;) {
    const recipe =
      recipes.find((each) => missingFor(each).length === 0) ??
      refuse(
        `${who} has made ${made} of ${id}, and is short of ${recipes.map((each) => missingFor(each).join(" and ")).join(", or ")}.`,
      );
    for (const input of priceOf(recipe)) inventory.takeOne(inventory.items.findIndex((held) => held?.id === input));
    giveOrDrop(player, createItem({ item: id, count: recipe.count }));
    // What was supplied came from outside the inventory, and its container goes back there.
    if (!supplied) for (const stack of recipe.returned) giveOrDrop(player, createItem(stack));
    made += recipe.count;
  }
}
