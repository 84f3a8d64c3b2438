/** Follows each player near a beam on every tick, since a jump over one lasts only a few. Nothing is saved. */
import { SOUNDS } from "../../../content/media.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { isSpectator } from "../../../platform/game-modes.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeKey } from "../../../platform/store.ts";
import { cellKey, centerOf, offset, type Point } from "../../../rules/geometry.ts";
import { isOneStride, touchesBeam } from "../../../rules/site-beams.ts";
import { encloses } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subject, Subjects } from "../../core/index.ts";
import { APPROACH, type Beam, type Beams } from "./beams.ts";
import type { Turrets } from "./turrets.ts";

/** Someone who stays in a beam sets the alarm off again this often. */
const ALARM_TICKS = 2 * TICKS_PER_SECOND;
const ALARM_VOLUME = 2;

interface Trail {
  beams: readonly Beam[];
  dimension: CachedDimension;
  feet: Point;
}

function isApproached({ from, to }: Beam, feet: Point): boolean {
  const around = { from: offset(from, -APPROACH, -APPROACH, -APPROACH), to: offset(to, APPROACH, APPROACH, APPROACH) };
  return encloses(around, feet);
}

export class Tripwires {
  private readonly trails = new Map<Subject, Trail>();
  private readonly sounding = new Set<string>();

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    private readonly beams: Beams,
    private readonly turrets: Turrets,
  ) {
    subjects.onPlayerUpdate("sense", "nearing a beam", (subject) => {
      if (!beams.isEmpty || this.trails.size > 0) this.update(subject);
    });
    platform.scheduler.whileAny(this.trails, "sense", "crossing beams", () => {
      for (const [subject, trail] of this.trails) {
        if (!subjects.runIfValid(subject, "crossing beams", () => this.follow(subject, trail)))
          this.trails.delete(subject);
      }
    });
  }

  private update(subject: Subject): void {
    const { dimension, position: feet } = subject;
    const beams = this.beams.near(subject.place).filter((beam) => isApproached(beam, feet));
    if (beams.length === 0) this.trails.delete(subject);
    else this.trails.set(subject, { dimension, feet, ...this.trails.get(subject), beams });
  }

  private follow(subject: Subject, trail: Trail): void {
    subject.locate();
    const { dimension, position: end } = subject;
    const start = trail.dimension === dimension && isOneStride(trail.feet, end) ? trail.feet : end;
    trail.dimension = dimension;
    trail.feet = end;
    for (const beam of trail.beams) {
      if (beam.from.dimension !== dimension.id || !touchesBeam(beam, start, end, subject.height)) continue;
      const key = `${placeKey(beam.from)} ${cellKey(beam.to)}`;
      if (this.sounding.has(key) || !this.interruptsBeam(subject, beam, start)) continue;
      this.sounding.add(key);
      this.platform.scheduler.after(ALARM_TICKS, "ending an alarm", () => this.sounding.delete(key));
      dimension.native.playSound(SOUNDS.alarm, centerOf(beam.from), { volume: ALARM_VOLUME });
      this.turrets.wakeAround([beam.from, beam.to]);
    }
  }

  /** The checks that cost engine calls come last. A player who sneaks or crawls is lower than `subject.height`. */
  private interruptsBeam(subject: Subject, beam: Beam, start: Point): boolean {
    if (!subject.isAlive() || isSpectator(subject.player)) return false;
    const height = subject.entity.getAABB().extent.y * 2;
    return touchesBeam(beam, start, subject.position, height) && this.beams.isWhole(beam);
  }
}
