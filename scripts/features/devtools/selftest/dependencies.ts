import type { Platform } from "../../../platform/platform.ts";
import type { Subjects } from "../../core/index.ts";
import type { Dose, DustMap, Zones } from "../../radiation/index.ts";
import type { Fuses, Sites } from "../../sites/index.ts";

/** The features that the checks watch, and whose records they must not leave behind. */
export interface Dependencies {
  readonly subjects: Subjects;
  readonly dustMap: DustMap;
  readonly zones: Zones;
  readonly fuses: Fuses;
  readonly sites: Sites;
  readonly dose: Dose;
}

export type AddOn = Platform & Dependencies;
