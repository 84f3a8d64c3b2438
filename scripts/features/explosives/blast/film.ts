/** Film under a shovel, and film that no blast accounts for. */
import { ItemStack, type Block, type Player } from "@minecraft/server";
import { COOLED_FILM, FALLOUT_FILM, FILM_COMPONENT, FILMS } from "../../../content/devices.ts";
import { COOLED } from "../../../content/elements.ts";
import { SOUNDS } from "../../../content/media.ts";
import { interceptBreaking } from "../../../platform/breaking.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import type { Throttle } from "../../../platform/throttle.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeOf } from "../../../platform/store.ts";
import { isShovel, wearHeldTool } from "../../../platform/tools.ts";
import { centerOf } from "../../../rules/geometry.ts";
import type { Fallout } from "../../radiation/index.ts";
import type { BlastRecords } from "./blast-records.ts";

export function watchFilmGathering({ scheduler, itemEntities, hints }: Platform, records: BlastRecords): void {
  const gather = (block: Block, player: Player, tool: ItemStack | undefined): void => {
    if (!FILMS.includes(block.typeId)) return;
    if (!isShovel(tool)) {
      hints.show(player, say("energatives.layer.needs_shovel"));
      return;
    }
    const hint = records.liftFilm(block, () => {
      itemEntities.drop(CachedDimension.of(block), new ItemStack(COOLED.dust.id), centerOf(block.location));
      return true;
    });
    block.dimension.playSound(SOUNDS.dustSettle, block.location);
    wearHeldTool(player);
    if (hint) hints.show(player, hint);
  };

  interceptBreaking(scheduler, FILMS, gather);
}

/** No contamination is permanent, not even film whose blast a crash has lost. */
export const FILM_HOOKS: BlockHooks<{ fallout: Fallout; filmHooks: Throttle }> = {
  name: FILM_COMPONENT,
  queue: ({ filmHooks }) => filmHooks,
  onRandomTick({ fallout }, block) {
    if (fallout.over(placeOf(block)).length === 0)
      block.setType(block.typeId === FALLOUT_FILM ? COOLED_FILM : "minecraft:air");
  },
};
