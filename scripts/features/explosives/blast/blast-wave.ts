/**
 * What a blast does to the living: one hit, then the pulse. Players are hit at once, and only their deaths may wait.
 * Mobs wait for the budget, so each keeps its hits in the property `blast_hits`, with the place where it stood.
 */
import { EntityDamageCause, type Entity } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { Saved } from "../../../platform/saved.ts";
import { PLACE_FIELDS, placeAt, POINT_FIELDS } from "../../../platform/store.ts";
import { isReach, isString, listOf, maybe, objectOf } from "../../../platform/validators.ts";
import { blastDamage, pulseSource } from "../../../rules/blast.ts";
import { cellOf, distance, isSamePoint, offset, type Point } from "../../../rules/geometry.ts";
import { NO_COVER, type Cover } from "../../../rules/shielding.ts";
import { boxAround, encloses, type Box } from "../../../rules/site-boxes.ts";
import { mayBeMob, MOBS, withOutfit, type Subject } from "../../core/index.ts";
import type { RadiationServices } from "../../radiation/index.ts";
import type { Blast } from "./blast-records.ts";

type Wave = Pick<Blast, "dimension" | "x" | "y" | "z" | "crater" | "reach" | "by">;

interface Hit extends Wave {
  readonly centre: Point;
  readonly feet: Point;
}

type CoverMeter = (centre: Point, chest: Point) => Cover;

const POINT = objectOf<Point>(POINT_FIELDS);
const HITS = listOf(
  objectOf<Hit>({ ...PLACE_FIELDS, crater: isReach, reach: isReach, by: maybe(isString), centre: POINT, feet: POINT }),
);
const hitsOf = (entity: Entity): Saved<readonly Hit[]> => new Saved(entity, "blast_hits", HITS, []);

/** About what it costs to hit someone, and to save a hit for later. */
const CALLS = { hit: 50, save: 3 };
/** No mob's chest is higher above its feet. */
const MAX_CHEST_HEIGHT = 8;

export class BlastWave {
  /** `walls` is absent for a hit that a restart or an unloaded chunk has held up. */
  private readonly waiting: { entity: Entity; hit: Hit; walls?: CoverMeter }[] = [];

  constructor(private readonly services: RadiationServices) {
    services.scheduler.every(1, "jobs", "a blast", () => this.strikeMobs());
    services.newEntities.onLoad((entity, typeId) => {
      if (mayBeMob(typeId)) for (const hit of hitsOf(entity).value) this.waiting.push({ entity, hit });
    });
  }

  /** No crater is dug until every mob has been struck. */
  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  /** With `within`, it reaches nobody outside that box. */
  strike({ dimension: id, x, y, z, crater, reach, by }: Wave, centre: Point, within?: Box): void {
    const { subjects, settings, budget, walls } = this.services;
    const [dimension, wave] = [CachedDimension.byId(id), { dimension: id, x, y, z, crater, reach, by, centre }];
    for (const player of subjects.players()) {
      if (player.dimension !== dimension) continue;
      subjects.runIfValid(player, "a blast", () => {
        player.locate();
        if (!within || encloses(within, player.chest)) this.land(player, { ...wave, feet: player.position });
      });
    }
    // A tuned hit can carry farther than the pulse.
    const { margin, halving } = settings.balance.bes.damage;
    const maxDistance = Math.max(reach, crater + margin + 16 * halving) + 2;
    const victims = dimension.native
      .getEntities({ ...MOBS, location: centre, maxDistance })
      .map((entity) => ({ entity, hit: { ...wave, feet: entity.location } }))
      .filter(({ hit }) => !within || encloses(within, offset(hit.feet, 0, 0.5, 0)));
    if (victims.length === 0) return;
    budget.spend(0, CALLS.save * victims.length);
    const { from, to } = boxAround([centre, ...victims.map(({ hit }) => hit.feet)].map(cellOf));
    const frozen = walls.freeze(dimension, { from, to: offset(to, 0, MAX_CHEST_HEIGHT, 0) });
    for (const { entity, hit } of victims) {
      const saved = hitsOf(entity);
      saved.set([...saved.value, hit]);
      this.waiting.push({ entity, hit, walls: frozen });
    }
  }

  private strikeMobs(): void {
    const { budget, subjects } = this.services;
    while (budget.hasCalls) {
      const next = this.waiting.shift();
      if (!next) return;
      const { entity, hit, walls } = next;
      budget.spend(0, CALLS.save);
      const subject = entity.isValid && takeHit(entity, hit) ? subjects.watchMob(entity) : undefined;
      if (subject) subjects.runIfValid(subject, "a blast", () => this.land(subject, hit, walls));
    }
  }

  private land(subject: Subject, hit: Hit, frozen?: CoverMeter): void {
    const { settings, dose, events, budget } = this.services;
    const [{ balance }, chest] = [settings, subject.chestAt(hit.feet)];
    const range = distance(hit.centre, chest);
    const isInReach = range <= hit.reach || blastDamage(range, hit.crater, NO_COVER, balance.bes) > 0;
    if (!isInReach) return;
    budget.spend(0, CALLS.hit);
    if (!subject.isAlive() || subject.isCreativeOrSpectator()) return;
    if (subject.player && dose.states.of(subject).pendingDeath?.cause === "blast") return;

    const cover =
      frozen?.(hit.centre, chest) ??
      this.services.walls.coverBetween(CachedDimension.byId(hit.dimension), hit.centre, chest);
    const walls = cover.teltnite + cover.tIridium;
    const origin = {
      ...placeAt(hit.dimension, hit),
      kind: "blast",
      efClass: 4,
      by: hit.by,
      range: Math.round(range),
      walls,
    } as const;
    const { damage } = events.emit({
      kind: "blast_hit",
      subject,
      origin: withOutfit(origin, dose.outfits.of(subject)),
      damage: blastDamage(range, hit.crater, cover, balance.bes),
    });
    const postponeDeath = subject.player && ((): void => dose.killByBlast(subject));
    const outcome = this.services.damage.pierce(subject, damage, EntityDamageCause.blockExplosion, postponeDeath);
    if (outcome === "killed") return;
    const pulse = range <= hit.reach && pulseSource(cover, balance);
    if (!subject.player) subject.locate();
    if (pulse) dose.expose(subject, { ...pulse, origin });
    if (outcome === "survived") events.emit({ kind: "withstood_blast", subject, range });
  }
}

/** Returns whether the mob still owed this hit. A mob that unloads and loads again is queued twice. */
function takeHit(entity: Entity, hit: Hit): boolean {
  const saved = hitsOf(entity);
  const index = saved.value.findIndex(
    (owed) => isSamePoint(owed.centre, hit.centre) && isSamePoint(owed.feet, hit.feet),
  );
  saved.set(saved.value.filter((_, other) => other !== index));
  return index >= 0;
}
