import type { Platform } from "../../../platform/platform.ts";
import { byStrength, fieldSource, type Field } from "../../../rules/field.ts";
import { distanceToBody, type Point } from "../../../rules/geometry.ts";
import { classBehind, NO_COVER, type Cover } from "../../../rules/shielding.ts";
import type { Source } from "../../../rules/source.ts";
import { PerSubject, traced, type Subject, type TracedSource } from "../../core/index.ts";
import { CoverCache } from "./cover-cache.ts";
import type { LiveZone } from "./live-zone.ts";
import type { Walls } from "./walls.ts";
import type { Zones } from "./zones.ts";

/** A zone that a subject stands in. */
export interface Reach {
  readonly live: LiveZone;
  readonly field: Field;
  readonly range: number;
  /** Absent until it has been measured. */
  cover: Cover | undefined;
  /** What passes the cover. While that is absent, this is the most that can. */
  source: Source | undefined;
}

/** The strongest zone of each element, after shielding. */
export interface Survey {
  readonly strongest: readonly Reach[];
  readonly sources: readonly TracedSource[];
  /** A class 5 zone is in reach. It kills at once, so such a survey is never used twice. */
  readonly isDeadly: boolean;
}

/** A subject's last survey. It is given again while they stand still, so that the dose sees that nothing has changed. */
export interface SurveyState {
  survey: Survey;
  position: Point | undefined;
  nearby: readonly LiveZone[] | undefined;
  cache: CoverCache | undefined;
}

/** The first zones usually decide a survey. After this many, the lines to all the others are searched together. */
const MEASURED_SINGLY = 4;
const NOTHING: Survey = { strongest: [], sources: [], isDeadly: false };

function strongestFirst(a: Reach, b: Reach): number {
  return a.source && b.source ? byStrength(a.source, b.source) : 0;
}

function indexOfClass(strongest: readonly Reach[], field: Field): number {
  let index = 0;
  while (index < strongest.length && strongest[index]?.field.efClass !== field.efClass) index++;
  return index;
}

/** Cover only weakens a zone, so one that is weaker even without cover need not be measured. */
function beats(reach: Reach, rival: Reach | undefined): boolean {
  return reach.source !== undefined && (!rival || strongestFirst(rival, reach) > 0);
}

function sourceOf(reach: Reach, source: Source): TracedSource {
  const live = reach.live;
  return traced(source, {
    dimension: live.dimension,
    x: live.x,
    y: live.y,
    z: live.z,
    kind: live.kind,
    efClass: reach.field.efClass,
    by: live.zone.by,
    range: Math.round(reach.range),
    walls: reach.cover?.teltnite,
  });
}

/** What the zones do to one subject. */
export class ZoneSurvey {
  readonly states = new PerSubject<SurveyState>(() => ({
    survey: NOTHING,
    position: undefined,
    nearby: undefined,
    cache: undefined,
  }));

  constructor(
    private readonly platform: Platform,
    private readonly zones: Zones,
    private readonly walls: Walls,
  ) {}

  /** Strongest first, as if there were no walls. Makes no engine call. */
  reaching(subject: Subject): Reach[] {
    return this.reachesOf(subject, this.zones.around(subject.place), undefined);
  }

  /** Fills in the cover and what passes it. Returns false if the zone's block turns out to be gone. */
  measure(subject: Subject, reach: Reach): boolean {
    this.measureSingly(subject, reach);
    return this.zones.isPresent(reach.live);
  }

  of(subject: Subject, state = this.states.of(subject)): Survey {
    if (subject.isUnchanged && !state.survey.isDeadly) return state.survey;
    const nearby = this.zones.around(subject.place);
    if (nearby.length === 0) {
      state.cache = undefined;
      return (state.survey = NOTHING);
    }
    const now = this.platform.clock.now;
    if (!state.cache?.isValid(now, this.walls.version)) {
      state.cache = new CoverCache(subject, now, this.walls.version);
      state.position = undefined;
    }
    const isUnmoved = state.position === subject.position && state.nearby === nearby && !state.survey.isDeadly;
    if (isUnmoved && this.holdsStill(state, now)) return state.survey;
    state.position = subject.position;
    state.nearby = nearby;
    return (state.survey = this.survey(subject, this.reachesOf(subject, nearby, state.cache), state.cache));
  }

  /** The other zones can only have grown weaker, unless their walls were unknown. */
  private holdsStill(state: SurveyState, now: number): boolean {
    if (state.cache?.hasUnknown) return false;
    for (const reach of state.survey.strongest)
      if (reach.field !== reach.live.fieldAt(now) || !this.zones.isPresent(reach.live)) return false;
    return true;
  }

  private reachesOf(subject: Subject, nearby: readonly LiveZone[], cache: CoverCache | undefined): Reach[] {
    const now = this.platform.clock.now;
    const balance = this.platform.settings.balance;
    const found: Reach[] = [];
    for (const live of nearby) {
      const cover = cache?.covers.get(live);
      if (cover && cover !== NO_COVER && !classBehind(live.zone.efClass, cover, balance.shielding)) continue;
      const range = distanceToBody(live.centre, subject.position, subject.height);
      if (range > live.reach) continue;
      const field = live.fieldAt(now);
      const source = fieldSource(field, range, cover ?? NO_COVER, balance);
      if (source) found.push({ live, field, range, cover, source });
    }
    return found.length > 1 ? found.sort(strongestFirst) : found;
  }

  private survey(subject: Subject, reaching: readonly Reach[], cache: CoverCache): Survey {
    if (reaching.length === 0) return NOTHING;
    const strongest: Reach[] = [];
    let isDeadly = false;
    let searches = 0;
    for (const reach of reaching) {
      const isCacheable = reach.field.efClass !== 5;
      isDeadly ||= !isCacheable;
      const index = indexOfClass(strongest, reach.field);
      const rival = index < strongest.length ? strongest[index] : undefined;
      if (!reach.cover && beats(reach, rival)) {
        if (searches++ < MEASURED_SINGLY) this.measureSingly(subject, reach);
        else this.measureTogether(subject, reaching.slice(reaching.indexOf(reach)), strongest);
      }
      if (reach.cover && isCacheable) cache.keep(reach.live, reach.cover);
      if (beats(reach, rival) && this.zones.isPresent(reach.live)) strongest[index] = reach;
    }
    const sources: TracedSource[] = [];
    for (const reach of strongest) if (reach.source) sources.push(sourceOf(reach, reach.source));
    return { strongest, sources, isDeadly };
  }

  private measureSingly(subject: Subject, reach: Reach): void {
    this.applyCover(reach, this.walls.coverBetween(subject.dimension, reach.live.centre, subject.chest));
  }

  private measureTogether(subject: Subject, reaching: readonly Reach[], strongest: readonly Reach[]): void {
    const wanted = reaching.filter(
      (reach) =>
        !reach.cover && (strongest.length === 0 || beats(reach, strongest[indexOfClass(strongest, reach.field)])),
    );
    const centres = wanted.map((reach) => reach.live.centre);
    const covers = this.walls.coversBetween(subject.dimension, centres, subject.chest);
    wanted.forEach((reach, index) => this.applyCover(reach, covers[index] ?? NO_COVER));
  }

  private applyCover(reach: Reach, cover: Cover): void {
    reach.cover = cover;
    if (cover !== NO_COVER) reach.source = fieldSource(reach.field, reach.range, cover, this.platform.settings.balance);
  }
}
