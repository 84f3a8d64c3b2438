import type { Balance } from "../../../rules/balance/schema.ts";
import type { Subject } from "../../core/index.ts";

/** Scripts cannot add a family, so the same word also works as a tag. */
const IMMUNE = "ef_immune";

export function isImmune({ entity, typeId, player }: Subject, balance: Balance): boolean {
  if (balance.ef_radiation_whitelist.includes(typeId) || entity.hasTag(IMMUNE)) return true;
  return !player && entity.matches({ families: [IMMUNE] });
}
