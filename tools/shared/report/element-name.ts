import { ELEMENT_OF_CLASS, type EfClass } from "../../../scripts/rules/source.ts";

export function elementName(efClass: EfClass): string {
  return ELEMENT_OF_CLASS[efClass].replace(/^./, (initial) => initial.toUpperCase());
}
