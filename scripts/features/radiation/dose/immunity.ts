import type { Balance } from "../../../rules/balance/schema.ts";
import { PerSubject, type Subject } from "../../core/index.ts";

/** Scripts cannot add a family, so the same word also works as a tag. */
const IMMUNE = "ef_immune";

/** Only an entity's own events change its families, so they are seldom checked. */
const FAMILY_CHECK_UPDATES = 20;
const families = new PerSubject(() => ({ checkedAt: -Infinity, isImmune: false }));

function isOfImmuneFamily(subject: Subject): boolean {
  if (subject.player) return false;
  const known = families.of(subject);
  if (subject.updates - known.checkedAt >= FAMILY_CHECK_UPDATES) {
    known.checkedAt = subject.updates;
    known.isImmune = subject.entity.matches({ families: [IMMUNE] });
  }
  return known.isImmune;
}

export function isImmune(subject: Subject, balance: Balance): boolean {
  const { entity, typeId } = subject;
  return balance.ef_radiation_whitelist.includes(typeId) || isOfImmuneFamily(subject) || entity.hasTag(IMMUNE);
}
