import type { Balance } from "../../../rules/balance/schema.ts";
import type { Subject } from "../../core/index.ts";

/** Scripts cannot add a family, so the same word also works as a tag. */
const IMMUNE = "ef_immune";
const IMMUNE_FAMILY = { families: [IMMUNE] };

export function isImmune(subject: Subject, balance: Balance): boolean {
  if (balance.ef_radiation_whitelist.includes(subject.typeId) || subject.entity.hasTag(IMMUNE)) return true;
  return !subject.player && subject.entity.matches(IMMUNE_FAMILY);
}
