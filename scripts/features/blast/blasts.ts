import type { Platform } from "../../platform/platform.ts";
import type { Realm } from "../../platform/realm.ts";
import { placeAt } from "../../platform/store.ts";
import type { Place } from "../../platform/store.ts";
import { craterRadius, pulseRadius } from "../../rules/blast.ts";
import { unitsIn } from "../../rules/devices.ts";
import { cellOf, meanOf, middleOf, offset } from "../../rules/geometry.ts";
import { COOLED_CLASS } from "../../rules/source.ts";
import { toTicks } from "../../rules/units.ts";
import type { Damage } from "../damage/damage.ts";
import type { Dose } from "../dose/dose.ts";
import type { Fuses } from "../devices/fuses.ts";
import type { Device } from "../devices/halves.ts";
import type { Blast, Fallout } from "../fallout/fallout.ts";
import type { Piling } from "../layers/piling.ts";
import type { News } from "../news/news.ts";
import type { Sites } from "../sites/index.ts";
import type { Subjects } from "../subjects/subjects.ts";
import type { Walls } from "../zones/walls.ts";
import type { Zones } from "../zones/zones.ts";
import { Aftermath } from "./aftermath.ts";
import { Arrivals } from "./arrivals.ts";
import { ChainReaction } from "./chain-reaction.ts";
import { Debris } from "./debris.ts";
import { isIn } from "./shelter.ts";
import type { Shelter, Spared } from "./shelter.ts";
import { Shock } from "./shock.ts";
import type { Absorber } from "./shock.ts";
import { showBlast } from "./spectacle.ts";
import { firstStages } from "./stages.ts";

interface BlastNeighbours {
  readonly subjects: Subjects;
  readonly news: News;
  readonly fallout: Fallout;
  readonly piling: Piling;
  readonly zones: Zones;
  readonly fuses: Fuses;
  readonly sites: Sites;
  readonly dose: Dose;
  readonly fields: Absorber;
  readonly damage: Damage;
  readonly walls: Walls;
}

/** The instant of a blast. All that takes longer is saved first, and left to the aftermath. */
export class Blasts {
  shelter: Shelter | undefined;
  private readonly chain: ChainReaction;
  private readonly aftermath: Aftermath;
  private readonly shock: Shock;
  private readonly arrivals: Arrivals;

  constructor(
    private readonly platform: Platform,
    private readonly neighbours: BlastNeighbours,
  ) {
    const spared: Spared = (dimension) => this.shelter?.boxIn(dimension);
    this.chain = new ChainReaction(neighbours.fuses, spared);
    const { subjects, news, dose, fields, damage, walls } = neighbours;
    this.shock = new Shock(platform, subjects, news, dose, fields, damage, walls);
    this.aftermath = new Aftermath(platform, {
      ...neighbours,
      spared,
      chain: this.chain,
      shock: this.shock,
      debris: new Debris(platform, neighbours.subjects),
    });
    this.arrivals = new Arrivals(platform.settings, neighbours.subjects, neighbours.fallout);
  }

  /** The devices' blocks are already gone. A misassembled one adds nothing to the others' crater. */
  detonate(realm: Realm, cluster: readonly Device[], by: string | undefined): void {
    const duds = cluster.filter(({ kind }) => kind === "misfire");
    const working = cluster.filter(({ kind }) => kind !== "misfire");
    const sheltered = working.filter((device) => isIn(this.shelter?.boxIn(realm.id), device));
    const free = working.filter((device) => !sheltered.includes(device));
    if (sheltered.length > 0) this.explodeInShelter(realm, sheltered, by);
    if (free.length > 0) this.explode(realm, free, by);
    if (duds.length > 0) this.misfire(realm, duds, by);
  }

  private explode(realm: Realm, devices: readonly Device[], by: string | undefined): void {
    const rules = this.platform.settings.balance.bes;
    const centre = meanOf(devices.map(middleOf));
    const place = placeAt(realm.id, cellOf(centre));
    const crater = craterRadius(devices.length, rules);
    const reach = pulseRadius(crater, rules);
    const anchor = this.neighbours.sites.siloAround(place);
    // With the floor inside the crater, there is none to dust.
    const isCatastrophe = anchor && place.y - anchor.y > crater + 1 && this.neighbours.sites.silos.spend(anchor);
    const silo = isCatastrophe ? placeAt(realm.id, offset(anchor, 0, 1, 0)) : undefined;
    const stages = firstStages(place, rules.block_damage ? crater : 0, reach);
    const blast = this.record(place, devices, rules.epicentre, { crater, reach, stages, silo, by });

    this.chain.setOff(blast, crater + rules.damage.margin);
    showBlast(realm, centre, crater, this.neighbours.subjects);
    this.shock.strike(blast, centre);
  }

  private explodeInShelter(realm: Realm, devices: readonly Device[], by: string | undefined): void {
    const rules = this.platform.settings.balance.bes;
    const centre = meanOf(devices.map(middleOf));
    const place = placeAt(realm.id, cellOf(centre));
    const crater = craterRadius(devices.length, rules);
    const within = this.shelter?.contain(place, by);
    showBlast(realm, centre, crater, this.neighbours.subjects);
    this.shock.strike({ ...place, crater, reach: pulseRadius(crater, rules), by, within }, centre);
  }

  private misfire(realm: Realm, devices: readonly Device[], by: string | undefined): void {
    const { misfire, crater, block_damage: breaksBlocks } = this.platform.settings.balance.bes;
    const centre = meanOf(devices.map(middleOf));
    const place = placeAt(realm.id, cellOf(centre));
    this.record(place, devices, misfire, {
      by,
      crater: 0,
      reach: crater.radius,
      stages: firstStages(place, 0, crater.radius),
    });
    if (realm.isLoaded(centre)) realm.dimension.createExplosion(centre, misfire.power, { breaksBlocks });
  }

  private record(
    place: Place,
    devices: readonly Device[],
    zone: { readonly core: number; readonly radius: number },
    shape: Pick<Blast, "crater" | "reach" | "stages" | "silo" | "by">,
  ): Blast {
    const { clock, settings } = this.platform;
    const coolsAt = clock.now + toTicks(settings.balance.dose.ricenite.lifetime);
    const { timer } = this.neighbours.zones.addTimed(place, COOLED_CLASS, {
      core: zone.core,
      radius: zone.radius,
      hotUntil: coolsAt,
      by: shape.by,
    });
    const units = devices.reduce((sum, { kind }) => sum + unitsIn(kind, settings.balance.bes), 0);
    const seed = Math.floor(Math.random() * 2 ** 31);
    const blast = { ...place, ...shape, number: timer.number, seed, coolsAt, units, isOver: false };
    this.neighbours.fallout.add(blast);
    this.arrivals.noteWitnesses(blast.number);
    this.aftermath.hurry(blast);
    return blast;
  }
}
