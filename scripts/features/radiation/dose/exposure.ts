import type { Platform } from "../../../platform/platform.ts";
import { cellOf } from "../../../rules/geometry.ts";
import { contactSource } from "../../../rules/source.ts";
import type { Subject, TracedSource } from "../../core/index.ts";
import { EMPTY_INVENTORY, type Carried } from "../carried/carried.ts";
import type { Inventory } from "../carried/inventory-tracker.ts";
import type { Footsteps } from "../layers/footsteps.ts";
import type { ZoneSurvey } from "../zones/survey.ts";

/** What a subject meets at one moment. The dose, the suits and the HUD all work from this, and read no inventory. */
export interface Exposure {
  /** The three kinds of source, as one list, before any suit. */
  readonly sources: readonly TracedSource[];
  readonly inventory: Inventory;
}

export const NO_EXPOSURE: Exposure = { sources: [], inventory: EMPTY_INVENTORY };

export class ExposureMeter {
  constructor(
    private readonly platform: Platform,
    private readonly carried: Carried,
    private readonly footsteps: Footsteps,
    private readonly survey: ZoneSurvey,
  ) {}

  /** Also consumes the dose jumps of the layers that the subject has entered. */
  measure(subject: Subject): Exposure {
    const inventory = this.carried.of(subject);
    const sources: TracedSource[] = [];
    for (const { efClass, units } of inventory.active) {
      const { x, y, z } = cellOf(subject.position);
      const origin = { dimension: subject.dimension.id, x, y, z, kind: "carried", efClass } as const;
      sources.push({ ...contactSource("carried", efClass, units, this.platform.settings.balance.dose), origin });
    }
    for (const source of this.footsteps.takeSources(subject)) sources.push(source);
    for (const { source } of this.survey.strongest(subject)) sources.push(source);
    return { sources, inventory };
  }
}
