/** The player's property `milestones` lists the ids of those that they have reached, in that order. */
import { RICENITE } from "../../../content/elements.ts";
import { MILESTONES, passedMilestones, type Milestone } from "../../../content/milestones.ts";
import { MACHINE_TYPES } from "../../../platform/design.ts";
import { Saved } from "../../../platform/saved.ts";
import type { Place } from "../../../platform/store.ts";
import { isString, listOf } from "../../../platform/validators.ts";
import { distance } from "../../../rules/geometry.ts";
import { isPlayer, PerSubject, type Events, type PlayerSubject, type Subjects } from "../../core/index.ts";
import type { Machine, Machines } from "../../industry/index.ts";
import { earnedBy } from "../achievements/awards.ts";

/** A plant that runs by itself puts nothing in anyone's hands, so its work counts for those who stand in it. */
const WITNESS_DISTANCE = 16;

const MILESTONE_OF_ITEM = new Map(MILESTONES.flatMap((milestone) => milestone.items.map((id) => [id, milestone])));

/** Follows each player along `MILESTONES`. It only listens, and so makes no call to the game between milestones. */
export class Progress {
  private readonly reached = new PerSubject(
    ({ player }: PlayerSubject) => new Saved<readonly string[]>(player, "milestones", listOf(isString), []),
  );
  private readonly exclusions: ((place: Place) => boolean)[] = [];

  constructor(
    private readonly subjects: Subjects,
    private readonly events: Events,
    machines: Machines,
  ) {
    events.on("item_carried", ({ subject, typeId }) => {
      if (isPlayer(subject)) this.reach(subject, MILESTONE_OF_ITEM.get(typeId));
    });
    events.on("vented_ricenite", ({ subject }) => {
      if (isPlayer(subject)) this.reach(subject, MILESTONE_OF_ITEM.get(RICENITE.dust.id));
    });
    for (const type of MACHINE_TYPES) {
      machines.define(type, {
        onFinished: (machine, { gives }) => {
          for (const id of Object.keys(gives)) this.witness(machine, MILESTONE_OF_ITEM.get(id));
        },
      });
    }
    for (const milestone of MILESTONES) {
      if (!milestone.machine) continue;
      machines.define(milestone.machine, {
        afterUpdate: (machine) => {
          if (machine.status.isWorking) this.witness(machine, milestone);
        },
      });
    }
  }

  /** For a place that hands out samples, which say nothing of a player's own progress. */
  exclude(isExcluded: (place: Place) => boolean): void {
    this.exclusions.push(isExcluded);
  }

  /** The ids of the milestones that are behind the player, whether reached or skipped. */
  passedBy(subject: PlayerSubject): ReadonlySet<string> {
    const earned = earnedBy(subject.player);
    const proven = MILESTONES.filter(({ achievement }) => achievement && earned.includes(achievement));
    return passedMilestones([...this.reached.of(subject).value, ...proven.map(({ id }) => id)]);
  }

  private witness({ place, record }: Machine, milestone: Milestone | undefined): void {
    if (!milestone || this.isExcluded(place)) return;
    for (const subject of this.subjects.players()) {
      const isNear = subject.place.dimension === place.dimension && distance(subject.place, place) <= WITNESS_DISTANCE;
      if (isNear || subject.id === record.starter)
        this.subjects.runIfValid(subject, "a milestone", () => this.reach(subject, milestone));
    }
  }

  private isExcluded(place: Place): boolean {
    return this.exclusions.some((excludes) => excludes(place));
  }

  private reach(subject: PlayerSubject, milestone: Milestone | undefined): void {
    const reached = this.reached.of(subject);
    if (!milestone || this.isExcluded(subject.place)) return;
    // One that cannot be saved would be emitted again after every logout.
    if (reached.value.includes(milestone.id) || reached.isNewer) return;
    reached.set([...reached.value, milestone.id]);
    this.events.emit({ kind: "milestone", subject, id: milestone.id });
  }
}
