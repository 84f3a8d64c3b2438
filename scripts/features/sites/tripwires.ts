/** Follows each player near a beam on every tick, since a jump over one lasts only a few. Nothing is saved. */
import { SOUNDS } from "../../content/media.ts";
import { isSpectator } from "../../platform/game-modes.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Realm } from "../../platform/realm.ts";
import { placeKey } from "../../platform/store.ts";
import { cellKey, middleOf, offset } from "../../rules/geometry.ts";
import type { Point } from "../../rules/geometry.ts";
import { isOneStride, touchesBeam } from "../../rules/site-beams.ts";
import { encloses } from "../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../rules/units.ts";
import type { Subject } from "../subjects/subject.ts";
import type { Subjects } from "../subjects/subjects.ts";
import { APPROACH } from "./beams.ts";
import type { Beam, Beams } from "./beams.ts";
import type { Turrets } from "./turrets.ts";

/** Someone who stays in a beam sets the alarm off again this often. */
const ALARM_TICKS = 2 * TICKS_PER_SECOND;
const ALARM_VOLUME = 2;

interface Trail {
  beams: readonly Beam[];
  realm: Realm;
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
    subjects.onPlayerTurn("nearing a beam", (subject) => this.takeTurn(subject));
    platform.scheduler.every(1, "crossing beams", () => {
      for (const [subject, trail] of this.trails) {
        if (!subjects.attempt(subject, "crossing beams", () => this.follow(subject, trail)))
          this.trails.delete(subject);
      }
    });
  }

  private takeTurn(subject: Subject): void {
    const { realm, position: feet } = subject;
    const beams = this.beams.near(subject.place).filter((beam) => isApproached(beam, feet));
    if (beams.length === 0) this.trails.delete(subject);
    else this.trails.set(subject, { realm, feet, ...this.trails.get(subject), beams });
  }

  private follow(subject: Subject, trail: Trail): void {
    subject.locate();
    const { realm, position: end } = subject;
    const start = trail.realm === realm && isOneStride(trail.feet, end) ? trail.feet : end;
    trail.realm = realm;
    trail.feet = end;
    for (const beam of trail.beams) {
      if (beam.from.dimension !== realm.id || !touchesBeam(beam, start, end, subject.height)) continue;
      const key = `${placeKey(beam.from)} ${cellKey(beam.to)}`;
      if (this.sounding.has(key) || !this.reallyBreaks(subject, beam, start)) continue;
      this.sounding.add(key);
      this.platform.scheduler.after(ALARM_TICKS, "ending an alarm", () => this.sounding.delete(key));
      realm.dimension.playSound(SOUNDS.alarm, middleOf(beam.from), { volume: ALARM_VOLUME });
      this.turrets.wakeAround([beam.from, beam.to]);
    }
  }

  /** What costs engine calls is asked last. Someone who sneaks or crawls is lower than `subject.height`. */
  private reallyBreaks(subject: Subject, beam: Beam, start: Point): boolean {
    if (!subject.isAlive() || isSpectator(subject.player)) return false;
    const height = subject.entity.getAABB().extent.y * 2;
    return touchesBeam(beam, start, subject.position, height) && this.beams.isWhole(beam);
  }
}
