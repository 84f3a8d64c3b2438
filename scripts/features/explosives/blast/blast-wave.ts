/** What a blast does to the living: one hit, then the pulse. Nothing here is saved, so neither can happen twice. */
import { EntityDamageCause, type Entity } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt } from "../../../platform/store.ts";
import { blastDamage, pulseSource } from "../../../rules/blast.ts";
import { distance, type Point } from "../../../rules/geometry.ts";
import { NO_COVER } from "../../../rules/shielding.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import { MOBS, withOutfit, type Subject } from "../../core/index.ts";
import type { RadiationServices } from "../../radiation/index.ts";
import type { Blast } from "./blast-records.ts";

/** With `within`, it reaches nobody outside that box. */
type Wave = Pick<Blast, "dimension" | "x" | "y" | "z" | "crater" | "reach" | "by"> & { readonly within?: Box };

/** About what a hit costs. Players are struck at once, with all that they drop; mobs wait for the budget. */
const CALLS = { player: 600, mob: 50 };

export class BlastWave {
  private readonly waiting: { entity: Entity; blast: Wave; centre: Point }[] = [];

  constructor(private readonly services: RadiationServices) {
    services.scheduler.every(1, "jobs", "a blast", () => this.strikeMobs());
  }

  /** Walls count as they stood at the blast, so no crater is dug until everyone has been struck. */
  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  strike(blast: Wave, centre: Point): void {
    const dimension = CachedDimension.byId(blast.dimension);
    for (const subject of this.services.subjects.players()) {
      if (subject.dimension === dimension)
        this.services.subjects.runIfValid(subject, "a blast", () => this.hit(subject, blast, centre));
    }
    // A tuned hit can carry farther than the pulse.
    const { margin, halving } = this.services.settings.balance.bes.damage;
    const maxDistance = Math.max(blast.reach, blast.crater + margin + 16 * halving) + 2;
    for (const entity of dimension.native.getEntities({ ...MOBS, location: centre, maxDistance }))
      this.waiting.push({ entity, blast, centre });
    this.strikeMobs();
  }

  private strikeMobs(): void {
    while (this.services.budget.hasCalls) {
      const next = this.waiting.shift();
      if (!next) return;
      const { entity, blast, centre } = next;
      this.services.budget.spend(0, CALLS.mob);
      const subject = entity.isValid ? this.services.subjects.watchMob(entity) : undefined;
      if (subject) this.services.subjects.runIfValid(subject, "a blast", () => this.hit(subject, blast, centre));
    }
  }

  private hit(subject: Subject, blast: Wave, centre: Point): void {
    const { balance } = this.services.settings;
    subject.locate();
    if (blast.within && !encloses(blast.within, subject.chest)) return;
    const range = distance(centre, subject.chest);
    const isInReach = range <= blast.reach || blastDamage(range, blast.crater, NO_COVER, balance.bes) > 0;
    if (!isInReach || !subject.isAlive() || subject.isCreativeOrSpectator()) return;

    if (subject.player) this.services.budget.spend(0, CALLS.player);
    const cover = this.services.walls.coverBetween(subject.dimension, centre, subject.chest);
    const walls = cover.teltnite + cover.tIridium;
    const origin = {
      ...placeAt(blast.dimension, blast),
      kind: "blast",
      efClass: 4,
      by: blast.by,
      range: Math.round(range),
      walls,
    } as const;
    const { damage } = this.services.events.emit({
      kind: "blast_hit",
      subject,
      origin: withOutfit(origin, this.services.dose.outfits.of(subject)),
      damage: blastDamage(range, blast.crater, cover, balance.bes),
    });
    const outcome = this.services.damage.pierce(subject, damage, EntityDamageCause.blockExplosion);
    if (outcome === "killed") return;
    const pulse = range <= blast.reach && pulseSource(cover, balance);
    if (pulse) this.services.dose.expose(subject, { ...pulse, origin });
    if (outcome === "survived") this.services.events.emit({ kind: "withstood_blast", subject, range });
  }
}
