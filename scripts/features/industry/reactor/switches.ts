/** The vent and the feed switch: one click each, with no screen between. Redstone reaches neither. */
import { world } from "@minecraft/server";
import { REACTOR_PARTS } from "../../../content/reactor/shape.ts";
import { isSpectator } from "../../../platform/game-modes.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { placeOf } from "../../../platform/store.ts";
import { showFeedSwitch, type Controls } from "./controls.ts";
import type { ReactorStructures } from "./structures.ts";

const { vent, feedSwitch } = REACTOR_PARTS;

export function watchSwitches({ scheduler, hints }: Platform, structures: ReactorStructures, controls: Controls): void {
  // As at a machine, sneaking places a block against it instead.
  world.beforeEvents.playerInteractWithBlock.subscribe((event) => {
    const { block, player } = event;
    const typeId = block.typeId;
    if ((typeId !== vent && typeId !== feedSwitch) || event.cancel || isSimulated(player) || player.isSneaking) return;
    event.cancel = true;
    if (!event.isFirstEvent) return;
    const place = placeOf(block);
    scheduler.defer("a reactor's switch", () => {
      if (!player.isValid || isSpectator(player)) return;
      const reactor = structures.ownerOf(place, typeId);
      if (!reactor) hints.show(player, say("energatives.reactor.no_controller"));
      else if (typeId === vent) controls.vent(reactor, player);
      else controls.switchFeed(reactor, player);
    });
  });
  world.afterEvents.playerPlaceBlock.subscribe(({ block }) => {
    const reactor = block.typeId === feedSwitch ? structures.ownerOf(placeOf(block), feedSwitch) : undefined;
    if (reactor) showFeedSwitch(reactor);
  });
}
