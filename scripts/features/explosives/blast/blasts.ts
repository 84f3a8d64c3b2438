import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { craterRadius, pulseRadius } from "../../../rules/blast.ts";
import { unitsIn } from "../../../rules/devices.ts";
import { cellOf, centerOf, meanOf, offset } from "../../../rules/geometry.ts";
import { COOLED_CLASS } from "../../../rules/source.ts";
import { toTicks } from "../../../rules/units.ts";
import type { Device, SiteServices } from "../../sites/index.ts";
import { Arrivals } from "./arrivals.ts";
import { BlastEffects } from "./blast-effects.ts";
import { BlastJobs } from "./blast-jobs.ts";
import type { Blast, BlastRecords } from "./blast-records.ts";
import { BlastWave } from "./blast-wave.ts";
import { ChainReaction } from "./chain-reaction.ts";
import { Debris } from "./debris.ts";
import { isIn, type Shelter } from "./shelter.ts";
import { firstStages } from "./stages.ts";

interface BlastServices extends SiteServices {
  readonly blastRecords: BlastRecords;
  readonly shelter: Shelter;
}

/** Handles the instant of a blast. Longer work is saved first, and `BlastJobs` then does it. */
export class Blasts {
  private readonly chain: ChainReaction;
  private readonly jobs: BlastJobs;
  private readonly wave: BlastWave;
  private readonly arrivals: Arrivals;
  private readonly effects: BlastEffects;

  constructor(private readonly services: BlastServices) {
    this.chain = new ChainReaction(services.fuses, services.shelter);
    this.wave = new BlastWave(services);
    const debris = new Debris(services, services.subjects);
    this.jobs = new BlastJobs({ ...services, chain: this.chain, wave: this.wave, debris });
    this.arrivals = new Arrivals(services.settings, services.subjects, services.fallout);
    this.effects = new BlastEffects(services, services.subjects);
  }

  /** The devices' blocks are already gone. A misassembled one adds nothing to the others' crater. */
  detonate(dimension: CachedDimension, cluster: readonly Device[], by: string | undefined): void {
    const duds = cluster.filter(({ kind }) => kind === "misfire");
    const working = cluster.filter(({ kind }) => kind !== "misfire");
    const sheltered = working.filter((device) => isIn(this.services.shelter.boxIn(dimension.id), device));
    const free = working.filter((device) => !sheltered.includes(device));
    if (sheltered.length > 0) this.explodeInShelter(dimension, sheltered, by);
    if (free.length > 0) this.explode(dimension, free, by);
    if (duds.length > 0) this.misfire(dimension, duds, by);
  }

  private explode(dimension: CachedDimension, devices: readonly Device[], by: string | undefined): void {
    const rules = this.services.settings.balance.bes;
    const centre = meanOf(devices.map(centerOf));
    const place = placeAt(dimension.id, cellOf(centre));
    const crater = craterRadius(devices.length, rules);
    const reach = pulseRadius(crater, rules);
    const anchor = this.services.sites.silos.around(place);
    // With the floor inside the crater, there is none to dust.
    const isCatastrophe = anchor && place.y - anchor.y > crater + 1 && this.services.sites.silos.spend(anchor);
    const silo = isCatastrophe ? placeAt(dimension.id, offset(anchor, 0, 1, 0)) : undefined;
    const stages = firstStages(place, rules.block_damage ? crater : 0, reach);
    const blast = this.record(place, devices, rules.epicentre, { crater, reach, stages, silo, by });

    this.chain.setOff(blast, crater + rules.damage.margin);
    this.effects.show(dimension, centre, crater);
    this.wave.strike(blast, centre);
  }

  private explodeInShelter(dimension: CachedDimension, devices: readonly Device[], by: string | undefined): void {
    const rules = this.services.settings.balance.bes;
    const centre = meanOf(devices.map(centerOf));
    const place = placeAt(dimension.id, cellOf(centre));
    const crater = craterRadius(devices.length, rules);
    const event = { kind: "sheltered_blast", place, by, within: this.services.shelter.boxIn(dimension.id) } as const;
    const { within } = this.services.events.emit(event);
    this.effects.show(dimension, centre, crater);
    this.wave.strike({ ...place, crater, reach: pulseRadius(crater, rules), by }, centre, within);
  }

  private misfire(dimension: CachedDimension, devices: readonly Device[], by: string | undefined): void {
    const { misfire, crater, block_damage: breaksBlocks } = this.services.settings.balance.bes;
    const centre = meanOf(devices.map(centerOf));
    const place = placeAt(dimension.id, cellOf(centre));
    this.record(place, devices, misfire, {
      by,
      crater: 0,
      reach: crater.radius,
      stages: firstStages(place, 0, crater.radius),
    });
    if (dimension.isLoaded(centre)) dimension.native.createExplosion(centre, misfire.power, { breaksBlocks });
  }

  private record(
    place: Place,
    devices: readonly Device[],
    zone: { readonly core: number; readonly radius: number },
    shape: Pick<Blast, "crater" | "reach" | "stages" | "silo" | "by">,
  ): Blast {
    const { clock, settings } = this.services;
    const coolsAt = clock.now + toTicks(settings.balance.dose.ricenite.lifetime);
    const { timer } = this.services.zones.addTimed(place, COOLED_CLASS, {
      core: zone.core,
      radius: zone.radius,
      hotUntil: coolsAt,
      by: shape.by,
    });
    const units = devices.reduce((sum, { kind }) => sum + unitsIn(kind, settings.balance.bes), 0);
    const seed = Math.floor(Math.random() * 2 ** 31);
    const blast = { ...place, ...shape, number: timer.number, seed, coolsAt, units, isOver: false };
    this.services.blastRecords.put(blast);
    this.arrivals.markOnlinePlayers(blast.number);
    this.jobs.prioritize(blast);
    return blast;
  }
}
