import type { Balance, DoseBalance } from "../../../rules/balance/schema.ts";
import type { Point } from "../../../rules/geometry.ts";
import { contactSource, highestClass } from "../../../rules/source.ts";
import { traced, type Subject, type TracedSource } from "../../core/index.ts";
import { EMPTY_INVENTORY, type Carried } from "../carried/carried.ts";
import type { Inventory } from "../carried/inventory-tracker.ts";
import type { Footing } from "../layers/footing.ts";
import type { Footsteps, Trail } from "../layers/footsteps.ts";
import type { Survey, SurveyState, ZoneSurvey } from "../zones/survey.ts";

/** What a subject meets at one moment. The dose, the suits and the HUD all work from this, and read no inventory. */
export interface Exposure {
  /** The three kinds of source, as one list, before any suit. */
  readonly sources: readonly TracedSource[];
  readonly inventory: Inventory;
  readonly isOnLayer: boolean;
  /** False only if no source is of class 5. */
  readonly mayKill: boolean;
  /** Whether it can change only when the subject moves, the world reports a change, or at a poll. */
  readonly isLasting: boolean;
}

export const NO_EXPOSURE: Exposure = {
  sources: [],
  inventory: EMPTY_INVENTORY,
  isOnLayer: false,
  mayKill: false,
  isLasting: false,
};

function carriedSources(subject: Subject, inventory: Inventory, rules: DoseBalance): TracedSource[] {
  const feet = subject.position;
  const sources: TracedSource[] = [];
  for (const activity of inventory.active) {
    const efClass = activity.efClass;
    const origin = {
      dimension: subject.dimension.id,
      x: Math.floor(feet.x),
      y: Math.floor(feet.y),
      z: Math.floor(feet.z),
      kind: "carried",
      efClass,
    } as const;
    sources.push(traced(contactSource("carried", efClass, activity.units, rules), origin));
  }
  return sources;
}

export interface Senses {
  readonly carried: Carried;
  readonly footsteps: Footsteps;
  readonly survey: ZoneSurvey;
}

/** Measures one subject's exposure. */
export class ExposureMeter {
  private readonly inventory: Inventory;
  private readonly trail: Trail;
  private readonly footing: Footing;
  private readonly surveyState: SurveyState;
  /** The last exposure and its parts. Each stays the same object until it changes. */
  private exposure = NO_EXPOSURE;
  private active: Inventory["active"] | undefined = undefined;
  private layers: readonly TracedSource[] | undefined = undefined;
  private survey: Survey | undefined = undefined;
  private position: Point | undefined = undefined;
  private rules: DoseBalance | undefined = undefined;

  constructor(
    private readonly subject: Subject,
    private readonly senses: Senses,
  ) {
    this.inventory = senses.carried.of(subject);
    this.trail = senses.footsteps.trails.of(subject);
    this.footing = this.trail.footing;
    this.surveyState = senses.survey.states.of(subject);
  }

  /** Also consumes the dose jumps of the layers that the subject has entered. The same object while nothing changes. */
  measure(balance: Balance, now: number): Exposure {
    const rules = balance.dose;
    const subject = this.subject;
    const inventory = this.inventory;
    const hasJumps = this.footing.entered !== undefined;
    const layers = this.footing.takeSources(balance, now);
    const survey = this.senses.survey.of(subject, this.surveyState);
    if (this.survey === survey && this.layers === layers && this.active === inventory.active)
      if (this.position === subject.position && this.rules === rules) return this.exposure;
    this.active = inventory.active;
    this.layers = layers;
    this.survey = survey;
    this.position = subject.position;
    this.rules = rules;

    const isOnLayer = layers.length > 0;
    let sources = isOnLayer ? layers.concat(survey.sources) : survey.sources;
    if (inventory.active.length > 0) sources = carriedSources(subject, inventory, rules).concat(sources);
    const mayKill = survey.isDeadly || inventory.isHot || (isOnLayer && highestClass(layers) === 5);
    const isLasting = !survey.isDeadly && !hasJumps;
    return (this.exposure = { sources, inventory, isOnLayer, mayKill, isLasting });
  }

  get isInFallout(): boolean {
    return this.trail.isInFallout;
  }
}
