/**
 * What a blast does to the living: one hit, then the pulse. Where everyone stands, and the walls, are read at the
 * instant. Whoever has to wait keeps their hits in the property `blast_hits`, with the place where they stood.
 */
import { EntityDamageCause, world, type Entity } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { Quota } from "../../../platform/quota.ts";
import { Saved } from "../../../platform/saved.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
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

/** What the budget is charged for a hit, a pulse, finding a mob, and saving a hit or taking it back. Time counts too. */
const CALLS = { hit: 50, pulse: 50, locate: 1, save: 5 };
/** Players do not wait for the budget, but have this quota in each tick. A hit takes 1, and its pulse takes 2 more. */
const PLAYER_QUOTA = 16;
const PULSE_SHARE = 2;
const SAVES_PER_TICK = 120;
/** No mob's chest is higher above its feet. */
const MAX_CHEST_HEIGHT = 8;

interface Victim {
  readonly entity: Entity;
  readonly wave: Omit<Hit, "feet">;
  readonly feet: Point;
  /** Absent for a hit that a restart, a logout or an unloaded chunk has held up. */
  walls?: CoverMeter;
}

function hitOn({ wave, feet }: Victim): Hit {
  return { ...wave, feet };
}

function owedBy(entity: Entity): Victim[] {
  return hitsOf(entity).value.map(({ feet, ...wave }) => ({ entity, wave, feet }));
}

function save(victim: Victim): void {
  const saved = hitsOf(victim.entity);
  saved.set([...saved.value, hitOn(victim)]);
}

export class BlastWave {
  private readonly players = new Set<Victim>();
  /** Mobs whose hits have yet to be saved, and then those whose hits have been. */
  private readonly unsaved: Victim[] = [];
  private readonly mobs: Victim[] = [];
  private readonly playerQuota: Quota;
  /** Finding a large herd is enough for one tick. */
  private hasFoundHerd = false;

  constructor(private readonly services: RadiationServices) {
    const { scheduler, newEntities, subjects } = services;
    this.playerQuota = new Quota(services.clock, PLAYER_QUOTA);
    scheduler.whileAny(this.players, "sense", "players in a blast", () => this.strikePlayers());
    scheduler.whileAny(this, "jobs", "a blast", () => this.strikeMobs());
    newEntities.onLoad((entity, typeId) => {
      if (mayBeMob(typeId)) this.mobs.push(...owedBy(entity));
    });
    for (const { player } of subjects.players()) this.resume(player);
    world.afterEvents.playerSpawn.subscribe(({ player, initialSpawn }) => {
      if (!isSimulated(player) && initialSpawn && player.isValid) this.resume(player);
    });
  }

  /** How many have yet to be struck. No crater is dug until then. */
  get size(): number {
    return this.players.size + this.unsaved.length + this.mobs.length;
  }

  /** With `within`, it reaches nobody outside that box. */
  strike({ dimension: id, x, y, z, crater, reach, by }: Wave, centre: Point, within?: Box): void {
    const { subjects, settings, budget, walls } = this.services;
    const [dimension, wave] = [CachedDimension.byId(id), { dimension: id, x, y, z, crater, reach, by, centre }];
    const waiting: Victim[] = [];
    for (const player of this.playersIn(wave, within)) {
      const victim = { entity: player.entity, wave, feet: player.position };
      if (this.playerQuota.take()) {
        subjects.runIfValid(player, "a blast", () => this.land(player, hitOn(victim)));
        continue;
      }
      save(victim);
      waiting.push(victim);
      this.players.add(victim);
    }
    // A tuned hit can carry farther than the pulse.
    const { margin, halving } = settings.balance.bes.damage;
    const maxDistance = Math.max(reach, crater + margin + 16 * halving) + 2;
    for (const entity of dimension.native.getEntities({ ...MOBS, location: centre, maxDistance })) {
      const victim = { entity, wave, feet: entity.location };
      if (within && !encloses(within, offset(victim.feet, 0, 0.5, 0))) continue;
      waiting.push(victim);
      this.unsaved.push(victim);
    }
    if (waiting.length === 0) return;
    budget.spend(0, CALLS.locate * waiting.length);
    this.hasFoundHerd = waiting.length > SAVES_PER_TICK;
    const { from, to } = boxAround([centre, ...waiting.map(({ feet }) => feet)]);
    const frozen = walls.freeze(dimension, { from: cellOf(from), to: offset(cellOf(to), 0, MAX_CHEST_HEIGHT, 0) });
    for (const victim of waiting) victim.walls = frozen;
  }

  /** The nearest come first, since they have the most to gain from a wait. */
  private playersIn(wave: Victim["wave"], within: Box | undefined): Subject[] {
    const { subjects } = this.services;
    const found: { player: Subject; range: number }[] = [];
    for (const player of subjects.players()) {
      if (player.dimension.id !== wave.dimension) continue;
      subjects.runIfValid(player, "a blast", () => {
        player.locate();
        const range = distance(wave.centre, player.chest);
        if (this.reaches(wave, range) && (!within || encloses(within, player.chest))) found.push({ player, range });
      });
    }
    return found.sort((a, b) => a.range - b.range).map(({ player }) => player);
  }

  private resume(player: Entity): void {
    for (const victim of owedBy(player)) this.players.add(victim);
  }

  private strikePlayers(): void {
    for (const victim of this.players) {
      if (!this.playerQuota.take()) return;
      this.players.delete(victim);
      this.strikeLate(victim, ({ id }) => this.services.subjects.find(id));
    }
  }

  private strikeMobs(): void {
    const { budget, subjects } = this.services;
    const saves = this.hasFoundHerd ? 0 : SAVES_PER_TICK;
    this.hasFoundHerd = false;
    // Saving does not wait for the budget, since a restart would lose these hits.
    for (const victim of this.unsaved.splice(0, saves)) {
      budget.spend(0, CALLS.save);
      if (victim.entity.isValid) save(victim);
      this.mobs.push(victim);
    }
    while (budget.hasCalls) {
      const victim = this.mobs.shift();
      if (!victim) return;
      this.strikeLate(victim, (entity) => subjects.watchMob(entity));
    }
  }

  private strikeLate(victim: Victim, subjectOf: (entity: Entity) => Subject | undefined): void {
    const [{ entity, walls }, hit] = [victim, hitOn(victim)];
    this.services.budget.spend(0, CALLS.save);
    const subject = entity.isValid && takeHit(entity, hit) ? subjectOf(entity) : undefined;
    if (subject) this.services.subjects.runIfValid(subject, "a blast", () => this.land(subject, hit, walls));
  }

  private reaches({ reach, crater }: Wave, range: number): boolean {
    return range <= reach || blastDamage(range, crater, NO_COVER, this.services.settings.balance.bes) > 0;
  }

  private land(subject: Subject, hit: Hit, frozen?: CoverMeter): void {
    const { settings, dose, events, budget } = this.services;
    const [{ balance }, chest] = [settings, subject.chestAt(hit.feet)];
    const range = distance(hit.centre, chest);
    if (!this.reaches(hit, range)) return;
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
    if (subject.player) this.playerQuota.take(PULSE_SHARE);
    else subject.locate();
    if (pulse) {
      budget.spend(0, CALLS.pulse);
      dose.expose(subject, { ...pulse, origin });
    }
    if (outcome === "survived") events.emit({ kind: "withstood_blast", subject, range });
  }
}

/** Returns whether the entity still owed this hit. One that goes away and comes back is queued twice. */
function takeHit(entity: Entity, hit: Hit): boolean {
  const saved = hitsOf(entity);
  const index = saved.value.findIndex(
    (owed) => isSamePoint(owed.centre, hit.centre) && isSamePoint(owed.feet, hit.feet),
  );
  saved.set(saved.value.filter((_, other) => other !== index));
  return index >= 0;
}
