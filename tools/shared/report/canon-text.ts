import { CANON_TEXT } from "../../../scripts/content/text/canon.ts";
import type { CanonRule } from "../../../scripts/rules/canon.ts";

export function describeCanon(rule: CanonRule): string {
  return CANON_TEXT[`energatives.canon.${rule}`][1];
}
