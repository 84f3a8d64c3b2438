import type { Study } from "../study.ts";
import { BLAST } from "./blast.ts";
import { CANON } from "./canon.ts";
import { ECONOMY } from "./economy.ts";
import { EXPOSURE } from "./exposure.ts";
import { MILK } from "./milk.ts";
import { MINING } from "./mining.ts";
import { REACTOR } from "./reactor.ts";
import { RECOVERY } from "./recovery.ts";
import { SOUNDNESS } from "./soundness.ts";
import { ZONES } from "./zones.ts";

/** A study listed here appears in the terminal, the page, the JSON, the comparison and the docs. */
export const STUDIES: readonly Study[] = [
  CANON,
  SOUNDNESS,
  EXPOSURE,
  RECOVERY,
  MILK,
  ZONES,
  BLAST,
  MINING,
  ECONOMY,
  REACTOR,
];
