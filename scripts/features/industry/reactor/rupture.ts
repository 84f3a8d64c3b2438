/** A rupture takes the controller and the core, and makes no crater. Every unit that they held ends up on the ground. */
import { ALLENITE } from "../../../content/elements.ts";
import { GOODS } from "../../../content/goods.ts";
import { POWDER_OF_DUST } from "../../../content/matter.ts";
import { REACTOR_PARTS } from "../../../content/reactor/shape.ts";
import { countIn } from "../../../content/recipe.ts";
import { ACTIVE_ITEMS, RECIPES } from "../../../platform/design.ts";
import { stacksOf } from "../../../platform/item-entities.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt } from "../../../platform/store.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { centerOf, offset } from "../../../rules/geometry.ts";
import { localToWorld } from "../../../rules/multiblock.ts";
import { addStock } from "../../../rules/production.ts";
import type { Rupture } from "../../../rules/reactor.ts";
import { COOLED_CLASS } from "../../../rules/source.ts";
import { toTicks } from "../../../rules/units.ts";
import type { Events } from "../../core/index.ts";
import { firstStages, type BlastRecords } from "../../explosives/index.ts";
import type { LayerPlacer, Zones } from "../../radiation/index.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import type { ReactorEffects } from "./effects.ts";
import { cellOfPart } from "./structures.ts";

export interface RuptureDependencies {
  readonly events: Events;
  readonly machines: Machines;
  readonly blastRecords: BlastRecords;
  readonly layerPlacer: LayerPlacer;
  readonly zones: Zones;
}

/** From a chunk's middle to its corners. */
const FILM_REACH = Math.ceil(CHUNK * Math.SQRT1_2);

export class Ruptures {
  constructor(
    private readonly platform: Platform,
    private readonly deps: RuptureDependencies,
    private readonly effects: ReactorEffects,
  ) {}

  burst(reactor: Machine, cause: Rupture, isOverdriven: boolean): void {
    const { inputs, outputs, starter } = reactor.record;
    const held = Object.entries(addStock(inputs, outputs));
    const units = held.reduce((sum, [id, count]) => sum + count * (ACTIVE_ITEMS.get(id)?.units ?? 0), 0);
    reactor.patch({ inputs: Object.fromEntries(held.filter(([id]) => !ACTIVE_ITEMS.has(id))), outputs: {} });
    this.wreck(reactor);
    if (isOverdriven) this.coverChunk(reactor, units);
    else this.spill(reactor, units);
    this.effects.rupture(reactor, say(isOverdriven ? "energatives.reactor.burst" : "energatives.reactor.melted"));
    this.deps.events.emit({ kind: "rupture", place: reactor.place, starter, cause, isOverdriven });
  }

  private wreck(reactor: Machine): void {
    const { dimension, place } = reactor;
    this.deps.machines.remove(reactor);
    dimension.blockAt(place)?.setType("minecraft:air");
    const core = dimension.blockAt(cellOfPart(reactor, REACTOR_PARTS.core));
    if (core?.typeId !== REACTOR_PARTS.core) return;
    core.setType("minecraft:air");
    this.drop(reactor, GOODS.part, countIn(RECIPES, REACTOR_PARTS.core, GOODS.part));
  }

  /** Pours dust on the floor in front, then on the roof. Dust that finds no surface drops as items. */
  private spill(reactor: Machine, units: number): void {
    const { dimension, place, record } = reactor;
    const powder = POWDER_OF_DUST.get(ALLENITE.dust.id);
    const roof = offset(cellOfPart(reactor, REACTOR_PARTS.core), 0, 2, 0);
    let left = units;
    for (const cell of [localToWorld(place, record.facing, 0, -1, -1), roof]) {
      if (powder && left > 0)
        left -= this.deps.layerPlacer.pour(dimension, cell, { powder, units: left, coolsAt: undefined, by: undefined });
    }
    this.drop(reactor, ALLENITE.dust.id, left);
  }

  /** Saves a blast record, so that the blast code lays the film, cools it and clears it. */
  private coverChunk({ place }: Machine, units: number): void {
    const { clock, settings } = this.platform;
    const coolsAt = clock.now + toTicks(settings.balance.dose.ricenite.lifetime);
    const zone = { ...settings.balance.bes.epicentre, hotUntil: coolsAt };
    const { number } = this.deps.zones.addTimed(place, COOLED_CLASS, zone).timer;
    const middle = (axis: number): number => Math.floor(axis / CHUNK) * CHUNK + CHUNK / 2;
    const centre = placeAt(place.dimension, { x: middle(place.x), y: place.y, z: middle(place.z) });
    this.deps.blastRecords.put({
      ...centre,
      number,
      // Film is unbroken within a crater's radius. The stages say that there is nothing to carve.
      crater: FILM_REACH,
      stages: firstStages(centre, 0, FILM_REACH),
      reach: FILM_REACH,
      seed: number,
      coolsAt,
      units,
      isOver: false,
    });
  }

  private drop({ dimension, place }: Machine, itemId: string, count: number): void {
    for (const stack of stacksOf(itemId, count)) this.platform.itemEntities.drop(dimension, stack, centerOf(place));
  }
}
