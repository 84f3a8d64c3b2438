/** What a player may do to the range: an operator anything, and the rest only what a station invites. */
import {
  GameMode,
  ListBlockVolume,
  world,
  type Block,
  type Direction,
  type Player,
  type PlayerInteractWithBlockBeforeEvent,
} from "@minecraft/server";
import { CHESTS_AND_BARRELS } from "../../../content/containers.ts";
import { DETONATOR } from "../../../content/devices.ts";
import { EQUIPMENT } from "../../../content/equipment.ts";
import { DOSIMETER, GUIDE_BOOK } from "../../../content/ids.ts";
import { RANGE_BLOCKS } from "../../../content/range.ts";
import { REACTOR_PARTS } from "../../../content/reactor/index.ts";
import { RAY_GUN } from "../../../content/weapons.ts";
import { MACHINE_IDS } from "../../../platform/design.ts";
import { isSpectator } from "../../../platform/game-modes.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { placeAt, placeOf, type Place } from "../../../platform/store.ts";
import { offset } from "../../../rules/geometry.ts";
import type { Events } from "../../core/index.ts";
import { DUST_BLOCKS } from "../../gear/index.ts";
import { DEVICE_TYPES } from "../../sites/index.ts";
import type { Gallery } from "./gallery.ts";
import type { Plot, RangeLocation } from "./location.ts";
import { isOperator } from "./replies.ts";
import { refillIfNeeded, standAt } from "./supplies.ts";

/** Their own features resolve the break, outside creative mode. */
const DIGGABLE = [...DUST_BLOCKS, ...DEVICE_TYPES];
const USABLE: readonly string[] = [
  ...CHESTS_AND_BARRELS,
  RANGE_BLOCKS.button,
  RANGE_BLOCKS.gate,
  ...MACHINE_IDS,
  REACTOR_PARTS.vent,
  REACTOR_PARTS.feedSwitch,
];
/** They change no block, and cancelling the click might cancel their own use too. */
const HARMLESS: readonly string[] = [
  "minecraft:milk_bucket",
  "minecraft:bread",
  DOSIMETER,
  DETONATOR,
  GUIDE_BOOK,
  RAY_GUN,
  ...Object.values(EQUIPMENT),
];
const FAR_REACHING = ["minecraft:piston", "minecraft:sticky_piston", "minecraft:water_bucket", "minecraft:lava_bucket"];
/** A piston's head, and the twelve blocks that it can push. */
const PISTON_REACH = 13;

const STEPS: Readonly<Record<Direction, readonly [number, number, number]>> = {
  Down: [0, -1, 0],
  Up: [0, 1, 0],
  North: [0, 0, -1],
  South: [0, 0, 1],
  West: [-1, 0, 0],
  East: [1, 0, 0],
};

function isAllowed(
  plot: Plot,
  place: Place,
  held: string | undefined,
  event: PlayerInteractWithBlockBeforeEvent,
): boolean {
  const isHarmless = held !== undefined && HARMLESS.includes(held);
  if (!plot.contains(place)) {
    const ahead = placeAt(place.dimension, offset(place, ...STEPS[event.blockFace]));
    return held === undefined || isHarmless || !plot.contains(ahead);
  }
  const typeId = event.block.typeId;
  // A sneaking player builds on a chest instead of opening it.
  if (USABLE.includes(typeId)) return held === undefined || isHarmless || !event.player.isSneaking;
  return isHarmless && !typeId.endsWith("sign");
}

export class RangeProtection {
  constructor(
    private readonly platform: Platform,
    rangeLocation: RangeLocation,
    private readonly gallery: Gallery,
    events: Events,
  ) {
    events.on("building", (event) => {
      if (rangeLocation.plot?.contains(event.place) && !isOperator(event.player)) event.isAllowed = false;
    });
    world.beforeEvents.playerBreakBlock.subscribe((event) => {
      if (!rangeLocation.plot?.contains(placeOf(event.block))) return;
      const { player, block } = event;
      if (
        isSimulated(player) ||
        isOperator(player) ||
        (DIGGABLE.includes(block.typeId) && player.getGameMode() !== GameMode.Creative)
      )
        return;
      event.cancel = true;
      platform.hints.show(player, say("energatives.range.protected"));
    });
    world.beforeEvents.playerInteractWithBlock.subscribe((event) => {
      if (rangeLocation.plot && !isSimulated(event.player)) this.click(rangeLocation.plot, event);
    });
    world.afterEvents.playerPlaceBlock.subscribe(({ block, player }) => {
      if (isSimulated(player)) return;
      const { plot } = rangeLocation;
      if (plot?.contains(placeOf(block)) && player.isValid && !isOperator(player))
        this.undoPlacement(plot, block, player);
    });
  }

  private click(plot: Plot, event: PlayerInteractWithBlockBeforeEvent): void {
    const place = placeOf(event.block);
    if (!plot.contains(place, PISTON_REACH)) return;
    const [player, held] = [event.player, event.itemStack?.typeId];
    const isFarReaching = FAR_REACHING.includes(held ?? "");
    if (isOperator(player) || (!isFarReaching && isAllowed(plot, place, held, event))) {
      if (event.isFirstEvent) this.operate(plot, place, event.block.typeId, player);
      return;
    }
    event.cancel = true;
    if (held)
      this.platform.hints.show(
        player,
        say(isFarReaching ? "energatives.range.too_near" : "energatives.range.protected"),
      );
  }

  private operate(plot: Plot, place: Place, typeId: string, player: Player): void {
    const stand = USABLE.includes(typeId) ? standAt(plot, place) : undefined;
    if (!stand || isSpectator(player)) return;
    this.platform.scheduler.defer("a stand of the range", () => {
      if (stand.is !== "button") refillIfNeeded(plot, place, stand);
      else if (player.isValid) this.gallery.fire(plot, player);
    });
  }

  /** There is no event before a block is placed, and one placed in mid-air may come with no click on another. */
  private undoPlacement({ dimension }: Plot, block: Block, player: Player): void {
    const stack = block.isAir || player.getGameMode() === GameMode.Creative ? undefined : block.getItemStack(1, true);
    // `setType` would spill what a container holds, which the stack already has.
    dimension.native.fillBlocks(new ListBlockVolume([block.location]), "minecraft:air");
    const rest = stack && player.getComponent("minecraft:inventory")?.container.addItem(stack);
    if (rest) this.platform.itemEntities.drop(dimension, rest, player.location);
    this.platform.hints.show(player, say("energatives.range.protected"));
  }
}
