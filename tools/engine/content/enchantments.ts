/** Which enchantments an item takes. One that is in no table here fits anything, up to level 5. */
import { gameError } from "../runtime/errors.ts";
import { shorten } from "./ids.ts";

const MAX_LEVELS: Partial<Record<string, number>> = {
  silk_touch: 1,
  mending: 1,
  fortune: 3,
  looting: 3,
  unbreaking: 3,
};
const DEFAULT_MAX_LEVEL = 5;
const FOR_DIGGING = ["efficiency", "fortune", "silk_touch"];
const EXCLUSIVE_GROUPS = [
  ["sharpness", "smite", "bane_of_arthropods"],
  ["fortune", "silk_touch"],
];

/** Throws what the game throws when the item cannot take it. */
export function checkEnchantment(itemId: string, present: string[], id: string, level: number): void {
  const name = shorten(id);
  if (FOR_DIGGING.includes(name) && itemId.endsWith("_sword")) {
    throw gameError("EnchantmentTypeNotCompatibleError", `${name} does not fit ${itemId}.`);
  }
  const rivals = EXCLUSIVE_GROUPS.find((group) => group.includes(name))?.filter((other) => other !== name) ?? [];
  // The game reports a conflict as a wrong level.
  if (level > (MAX_LEVELS[name] ?? DEFAULT_MAX_LEVEL) || present.some((other) => rivals.includes(shorten(other)))) {
    throw gameError("EnchantmentLevelOutOfBoundsError", `${itemId} cannot take ${name} at level ${level}.`);
  }
}
