import type { Study } from "../study.ts";
import { BLAST } from "./blast.ts";
import { CANON } from "./canon.ts";
import { ECONOMY } from "./economy.ts";
import { EXPOSURE } from "./exposure.ts";
import { MARGINS } from "./margins.ts";
import { MILK } from "./milk.ts";
import { MINING } from "./mining.ts";
import { PROGRESSION } from "./progression.ts";
import { REACTOR } from "./reactor.ts";
import { RECOVERY } from "./recovery.ts";
import { ROUTES } from "./routes.ts";
import { SOUNDNESS } from "./soundness.ts";
import { SUBJECT_17 } from "./subject-17.ts";
import { SUIT_STUDY } from "./suits.ts";
import { WEAPONS } from "./weapons.ts";
import { ZONES } from "./zones.ts";

/** A study listed here appears in the terminal, the page, the JSON, the comparison and the docs. */
export const STUDIES: readonly Study[] = [
  CANON,
  SOUNDNESS,
  EXPOSURE,
  RECOVERY,
  MILK,
  ZONES,
  SUIT_STUDY,
  WEAPONS,
  BLAST,
  SUBJECT_17,
  MINING,
  ECONOMY,
  REACTOR,
  PROGRESSION,
  ROUTES,
  MARGINS,
];
