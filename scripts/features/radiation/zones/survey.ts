import { DEVICES } from "../../../content/devices.ts";
import { isFresh } from "../../../platform/cache.ts";
import type { Platform } from "../../../platform/platform.ts";
import { byStrength, fieldSource, type Field } from "../../../rules/field.ts";
import { centerOf, distanceToBody, type Point } from "../../../rules/geometry.ts";
import { NO_COVER, type Cover } from "../../../rules/shielding.ts";
import type { EfClass, Source } from "../../../rules/source.ts";
import { PerSubject, type Subject, type TracedSource } from "../../core/index.ts";
import { CoverCache } from "./cover-cache.ts";
import type { Walls } from "./walls.ts";
import { fieldOf, type Zone } from "./zone.ts";
import type { Zones } from "./zones.ts";

/** A zone that a subject stands in. */
export interface Reach {
  readonly zone: Zone;
  readonly field: Field;
  readonly range: number;
  readonly unshielded: Source;
}

export interface Measured extends Reach {
  readonly cover: Cover;
  /** Absent when the cover stops it. */
  readonly source: Source | undefined;
}

interface Strongest {
  readonly zone: Zone;
  readonly source: TracedSource;
}

/** A subject's last survey. It is given again while they stand still, so that a mob's dose can skip its update. */
interface LastSurvey {
  readonly position: Point;
  readonly zones: readonly Zone[];
  readonly readAt: number;
  readonly strongest: readonly Strongest[];
}

/** The first zones usually decide a survey. After this many, the lines to all the others are searched together. */
const MEASURED_SINGLY = 4;
const NONE: readonly Strongest[] = [];

function traced({ zone, field, range, cover }: Measured, source: Source): TracedSource {
  const kind = zone.timer ? "zone" : zone.block === DEVICES.old ? "old_device" : "block";
  const { dimension, x, y, z, by } = zone;
  const path = { range: Math.round(range), walls: cover.teltnite };
  return { ...source, origin: { dimension, x, y, z, kind, efClass: field.efClass, by, ...path } };
}

/** What the zones do to one subject. */
export class ZoneSurvey {
  private readonly states = new PerSubject<{ cache?: CoverCache; last?: LastSurvey }>(() => ({}));

  constructor(
    private readonly platform: Platform,
    private readonly zones: Zones,
    private readonly walls: Walls,
  ) {}

  /** Strongest first. Makes no engine call. */
  reaching(subject: Subject): Reach[] {
    const { clock, settings } = this.platform;
    const found: Reach[] = [];
    for (const zone of this.zones.around(subject.place)) {
      const range = distanceToBody(centerOf(zone), subject.position, subject.height);
      if (zone.timer && range > zone.timer.radius) continue;
      const field = fieldOf(zone, clock.now, settings.balance);
      const unshielded = fieldSource(field, range, NO_COVER, settings.balance);
      if (unshielded) found.push({ zone, field, range, unshielded });
    }
    return found.sort((a, b) => byStrength(a.unshielded, b.unshielded));
  }

  /** `undefined` if the zone's block turns out to be gone. */
  measure(subject: Subject, { zone, field, range, unshielded }: Reach, known?: Cover): Measured | undefined {
    if (!this.zones.isPresent(zone)) return undefined;
    const cover = known ?? this.walls.coverBetween(subject.dimension, centerOf(zone), subject.chest);
    const source = cover === NO_COVER ? unshielded : fieldSource(field, range, cover, this.platform.settings.balance);
    return { zone, field, range, unshielded, cover, source };
  }

  /** The strongest zone of each element, after shielding. */
  strongest(subject: Subject): readonly Strongest[] {
    const zones = this.zones.around(subject.place);
    if (zones.length === 0) return NONE;
    const [state, { position }, { now }] = [this.states.of(subject), subject, this.platform.clock];
    if (!state.cache?.isValidFor(subject, now, this.walls.version)) {
      state.cache = new CoverCache(position, now, this.walls.version);
      state.last = undefined;
    }
    const { cache, last } = state;
    const name = subject.player ? "playerSurvey" : "mobSurvey";
    if (last?.position === position && last.zones === zones && isFresh(name, last.readAt, now)) return last.strongest;
    const reaching = this.reaching(subject);
    // Class 5 kills at once, so it never uses cached measurements.
    const isDeadly = reaching.some(({ field }) => field.efClass === 5);
    const strongest = this.survey(subject, reaching, isDeadly ? new Map<Zone, Cover>() : cache.covers);
    state.last = isDeadly ? undefined : { position, zones, readAt: now, strongest };
    return strongest;
  }

  private survey(subject: Subject, reaching: readonly Reach[], covers: Map<Zone, Cover>): Strongest[] {
    const best = new Map<EfClass, Strongest>();
    // Cover only weakens a zone, so one that is weaker even without cover need not be measured.
    const mayWin = ({ field, unshielded }: Reach): boolean => {
      const rival = best.get(field.efClass)?.source;
      return !rival || byStrength(rival, unshielded) > 0;
    };
    let searches = 0;
    let batch: Map<Zone, Cover | undefined> | undefined;
    for (const reach of reaching) {
      if (!mayWin(reach)) continue;
      if (!covers.has(reach.zone) && searches++ === MEASURED_SINGLY) {
        const rest = reaching
          .slice(reaching.indexOf(reach))
          .filter((other) => mayWin(other) && !covers.has(other.zone));
        batch = this.coversOf(subject, rest);
      }
      const current = best.get(reach.field.efClass)?.source;
      const measured = this.measure(subject, reach, covers.get(reach.zone) ?? batch?.get(reach.zone));
      if (measured && !measured.cover.isUnknown) covers.set(reach.zone, measured.cover);
      if (!measured?.source || (current && byStrength(measured.source, current) >= 0)) continue;
      best.set(reach.field.efClass, { zone: reach.zone, source: traced(measured, measured.source) });
    }
    return [...best.values()];
  }

  private coversOf({ dimension, chest }: Subject, reaching: readonly Reach[]): Map<Zone, Cover | undefined> {
    const centres = reaching.map(({ zone }) => centerOf(zone));
    const covers = this.walls.coversBetween(dimension, centres, chest);
    return new Map(reaching.map(({ zone }, index) => [zone, covers[index]]));
  }
}
