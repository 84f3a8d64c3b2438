import { TIER_NAMES } from "../../../content/suits.ts";
import { say, type Phrase } from "../../../platform/messages.ts";
import { tierOf, weakestPart, type Outfit } from "../../../rules/suits.ts";

const PART_NAMES = [
  "energatives.gear.part.helmet",
  "energatives.gear.part.chestplate",
  "energatives.gear.part.leggings",
  "energatives.gear.part.boots",
] as const;

/** Names the missing or the weakest piece. Nothing is said of someone who wears no piece at all. */
export function suitNote(outfit: Outfit): Phrase | undefined {
  if (outfit.every((piece) => piece === undefined)) return undefined;
  const tier = tierOf(outfit);
  const part = say(PART_NAMES[weakestPart(outfit)] ?? PART_NAMES[0]);
  if (tier === undefined) return say("energatives.gear.suit.missing", part);
  const name = TIER_NAMES[tier] ?? "";
  return outfit.every((piece) => piece === tier)
    ? say("energatives.gear.suit.whole", name)
    : say("energatives.gear.suit.mixed", name, part);
}
