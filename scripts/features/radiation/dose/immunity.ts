import type { Balance } from "../../../rules/balance/schema.ts";
import { PerSubject, type Subject } from "../../core/index.ts";

/** Scripts cannot add a family, so the same word also works as a tag. */
const IMMUNE = "ef_immune";

/** Only an entity's own events change its families, so a mob is asked seldom. */
const FAMILY_TURNS = 20;
const families = new PerSubject(() => ({ askedAt: -Infinity, isImmune: false }));

function isOfImmuneFamily(subject: Subject): boolean {
  if (subject.player) return false;
  const known = families.of(subject);
  if (subject.updates - known.askedAt >= FAMILY_TURNS) {
    known.askedAt = subject.updates;
    known.isImmune = subject.entity.matches({ families: [IMMUNE] });
  }
  return known.isImmune;
}

export function isImmune(subject: Subject, balance: Balance): boolean {
  const { entity, typeId } = subject;
  return balance.ef_radiation_whitelist.includes(typeId) || isOfImmuneFamily(subject) || entity.hasTag(IMMUNE);
}
