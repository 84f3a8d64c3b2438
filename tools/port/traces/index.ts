import type { Design } from "../../../scripts/content/design.ts";
import type { PackFile } from "../../build/files.ts";
import { pageFile } from "../page.ts";
import { blastCases } from "./blast.ts";
import { doseCases } from "./dose.ts";
import { forceFieldCases } from "./force-field.ts";
import { reactorCases } from "./reactor.ts";
import { TOLERANCE, traceFile } from "./trace.ts";
import { zoneCases } from "./zone.ts";

const RULES = {
  zone: zoneCases,
  blast: blastCases,
  force_field: forceFieldCases,
  reactor: reactorCases,
};

export function traceFiles(design: Design): PackFile[] {
  const { balance } = design;
  return [
    pageFile("traces.md", { tolerance: TOLERANCE }),
    traceFile("dose", doseCases(design), balance),
    ...Object.entries(RULES).map(([rule, casesOf]) => traceFile(rule, casesOf(balance), balance)),
  ];
}
