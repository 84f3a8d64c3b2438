/** What a blast does to the living: one hit, then the pulse. Nothing here is saved, so neither can happen twice. */
import { EntityDamageCause } from "@minecraft/server";
import type { Entity } from "@minecraft/server";
import type { Platform } from "../../platform/platform.ts";
import { Realm } from "../../platform/realm.ts";
import { placeAt } from "../../platform/store.ts";
import { blastDamage, pulseSource } from "../../rules/blast.ts";
import { distance } from "../../rules/geometry.ts";
import type { Point } from "../../rules/geometry.ts";
import { NO_COVER } from "../../rules/shielding.ts";
import { encloses } from "../../rules/site-boxes.ts";
import type { Box } from "../../rules/site-boxes.ts";
import type { Damage } from "../damage/damage.ts";
import type { Dose } from "../dose/dose.ts";
import type { Blast } from "../fallout/fallout.ts";
import type { News } from "../news/news.ts";
import { meeting } from "../news/origin.ts";
import { MOBS } from "../subjects/hot-spots.ts";
import type { Subject } from "../subjects/subject.ts";
import type { Subjects } from "../subjects/subjects.ts";
import type { Walls } from "../zones/walls.ts";

/** With `within`, it reaches nobody outside that box. */
type Wave = Pick<Blast, "dimension" | "x" | "y" | "z" | "crater" | "reach" | "by"> & { readonly within?: Box };

/** A force field, which a feature above provides. */
export interface Absorber {
  /** Returns the damage that is left. */
  absorbBlast(subject: Subject, damage: number): number;
}

/** About what a hit costs. Players are struck at once, with all that they drop; mobs wait for the budget. */
const CALLS = { player: 600, mob: 50 };

export class Shock {
  private readonly waiting: { entity: Entity; blast: Wave; centre: Point }[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly news: News,
    private readonly dose: Dose,
    private readonly fields: Absorber,
    private readonly damage: Damage,
    private readonly walls: Walls,
  ) {
    platform.scheduler.every(1, "a blast", () => this.strikeMobs());
  }

  /** Walls count as they stood at the blast, so no crater is dug until everyone has been struck. */
  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  strike(blast: Wave, centre: Point): void {
    const realm = Realm.named(blast.dimension);
    for (const subject of this.subjects.players()) {
      if (subject.realm === realm) this.subjects.attempt(subject, "a blast", () => this.hit(subject, blast, centre));
    }
    // A tuned hit can carry farther than the pulse.
    const { margin, halving } = this.platform.settings.balance.bes.damage;
    const maxDistance = Math.max(blast.reach, blast.crater + margin + 16 * halving) + 2;
    for (const entity of realm.dimension.getEntities({ ...MOBS, location: centre, maxDistance }))
      this.waiting.push({ entity, blast, centre });
    this.strikeMobs();
  }

  private strikeMobs(): void {
    while (this.platform.budget.hasCalls) {
      const next = this.waiting.shift();
      if (!next) return;
      const { entity, blast, centre } = next;
      this.platform.budget.spend(0, CALLS.mob);
      const subject = entity.isValid ? this.subjects.watchMob(entity) : undefined;
      if (subject) this.subjects.attempt(subject, "a blast", () => this.hit(subject, blast, centre));
    }
  }

  private hit(subject: Subject, blast: Wave, centre: Point): void {
    const { balance } = this.platform.settings;
    subject.locate();
    if (blast.within && !encloses(blast.within, subject.chest)) return;
    const range = distance(centre, subject.chest);
    const isInReach = range <= blast.reach || blastDamage(range, blast.crater, NO_COVER, balance.bes) > 0;
    if (!isInReach || !subject.isAlive() || subject.isAboveTheRules()) return;

    if (subject.player) this.platform.budget.spend(0, CALLS.player);
    const cover = this.walls.coverBetween(subject.realm, centre, subject.chest);
    const walls = cover.teltnite + cover.tIridium;
    const origin = {
      ...placeAt(blast.dimension, blast),
      kind: "blast",
      efClass: 4,
      by: blast.by,
      range: Math.round(range),
      walls,
    } as const;
    this.news.tell({ kind: "blast_hit", subject, origin: meeting(origin, this.dose.outfits.of(subject)) });
    const damage = this.fields.absorbBlast(subject, blastDamage(range, blast.crater, cover, balance.bes));
    const outcome = this.damage.pierce(subject, damage, EntityDamageCause.blockExplosion);
    if (outcome === "killed") return;
    const pulse = range <= blast.reach && pulseSource(cover, balance);
    if (pulse) this.dose.expose(subject, { ...pulse, origin });
    if (outcome === "survived") this.news.tell({ kind: "withstood_blast", subject, range });
  }
}
