/**
 * The blast gallery. Its blast has the real flash, hit and pulse, but carves nothing and reaches nobody outside.
 * The world property `range_clears_at` is the tick at which its fallout goes.
 */
import { ListBlockVolume, world, type Player } from "@minecraft/server";
import { FALLOUT_FILM, FILMS } from "../../../content/devices.ts";
import { GALLERY, GALLERY_DEVICE } from "../../../content/range.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { isTick } from "../../../platform/validators.ts";
import { isInSphere } from "../../../rules/crater.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import { toSeconds, toTicks } from "../../../rules/units.ts";
import { isBoxLoaded, type Events, type Subjects } from "../../core/index.ts";
import type { DustMap, Zones } from "../../radiation/index.ts";
import { setDevice, type Fuses } from "../../sites/index.ts";
import type { Plot, RangeLocation } from "./location.ts";
import { isClearOf } from "./samples.ts";

export interface GalleryDependencies {
  readonly subjects: Subjects;
  readonly events: Events;
  readonly dustMap: DustMap;
  readonly zones: Zones;
  readonly fuses: Fuses;
}

/** Sized to the building, not to the balance: it must stop short of the walls and the roof. */
const FALLOUT = { core: 2, radius: 5, seconds: 20 };

function filmedFloor(device: Point): Box {
  const { radius } = FALLOUT;
  return { from: offset(device, -radius, 0, -radius), to: offset(device, radius, 0, radius) };
}

export class Gallery {
  private readonly clearsAt = new Saved(world, "range_clears_at", isTick, 0);

  constructor(
    private readonly platform: Platform,
    private readonly rangeLocation: RangeLocation,
    private readonly deps: GalleryDependencies,
  ) {
    deps.events.on("sheltered_blast", (blast) => {
      const { plot } = rangeLocation;
      if (!plot) return;
      if (placeKey(blast.place) === placeKey(plot.at(GALLERY_DEVICE))) this.spreadFallout(plot, blast.place, blast.by);
      if (encloses(plot.part(GALLERY), blast.place)) blast.within = plot.part(GALLERY);
    });
  }

  get hasFallout(): boolean {
    return !this.clearsAt.isBlank;
  }

  /** Lights the device's own fuse, and warns everyone on the range. */
  fire(plot: Plot, player: Player): void {
    const { clock, settings, hints } = this.platform;
    const { fuses, subjects } = this.deps;
    this.maintain(plot, []);
    if (this.hasFallout) {
      hints.show(
        player,
        say("energatives.range.rearming", Math.max(1, Math.ceil(toSeconds(this.clearsAt.value - clock.now)))),
      );
      return;
    }
    const ticks = fuses.light(plot.at(GALLERY_DEVICE), toTicks(settings.balance.bes.fuse), { by: player.name });
    const warning = say("energatives.range.countdown", player.name, Math.ceil(toSeconds(ticks)));
    for (const subject of subjects.players()) {
      if (plot.contains(subject.place)) subject.player.sendMessage(toRaw(["§c", warning]));
    }
  }

  /** Clears the fallout when it is due, and stands a new device where one was fired or mined. */
  maintain(plot: Plot, playerPositions: readonly Point[]): void {
    const { dimension } = plot;
    const device = plot.at(GALLERY_DEVICE);
    const floor = filmedFloor(device);
    if (this.clearsAt.value > this.platform.clock.now || !isBoxLoaded(dimension, floor)) return;
    if (this.hasFallout) {
      const film = dimension.find(floor.from, floor.to, { includeTypes: FILMS });
      if (film.length > 0) dimension.native.fillBlocks(new ListBlockVolume(film), "minecraft:air");
      this.clearsAt.set(0);
    }
    const isVacant = [device, offset(device, 0, 1, 0)].every((cell) => dimension.blockAt(cell)?.isAir);
    if (isVacant && isClearOf(device, playerPositions)) setDevice(dimension, { ...device, kind: "sound" });
  }

  /** For a part of the range that has just been placed afresh. */
  onPlaced(plot: Plot, part: Box): void {
    if (encloses(part, plot.at(GALLERY_DEVICE))) this.clearsAt.set(0);
  }

  private spreadFallout({ dimension }: Plot, device: Place, by: string | undefined): void {
    const { core, radius, seconds } = FALLOUT;
    this.clearsAt.set(this.platform.clock.now + toTicks(seconds));
    this.deps.zones.addTimed(device, 5, { core, radius, minutes: seconds / 60, by });
    const { from, to } = filmedFloor(device);
    const cells = dimension
      .find(from, to, { includeTypes: ["minecraft:air"] })
      .filter((cell) => isInSphere(cell, device, radius));
    if (cells.length > 0) dimension.native.fillBlocks(new ListBlockVolume(cells), FALLOUT_FILM);
    for (const cell of cells) this.deps.dustMap.add(placeAt(dimension.id, cell));
  }
}
