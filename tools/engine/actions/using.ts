/** A player presses the use button. Reach is not checked. */
import { scriptAllowsInteraction } from "../api/before-events.ts";
import { hasHook } from "../api/custom-components.ts";
import { AIR } from "../content/block-types.ts";
import type { Actions } from "../protocol.ts";
import { refuse } from "../runtime/errors.ts";
import { switches } from "../runtime/host.ts";
import { containerAt } from "../world/containers.ts";
import { queueEvent, type BlockInteraction } from "../world/events.ts";
import { openAndClose } from "./containers.ts";
import { stowHand } from "./inventory.ts";
import { livingPlayer, loadedPlace, interactionOf } from "./resolve.ts";
import type { Steps } from "./time.ts";

/** Returns whether the click goes on to the item in the hand, as a click on the air does. */
function clickBlock(touch: BlockInteraction): boolean {
  const { player, block, held: item } = touch;
  const isHooked = hasHook({ block }, "onPlayerInteract");
  if (!item && block.json && !isHooked && switches.emptyHandNeedsInteractHook) return false;
  if (!scriptAllowsInteraction(touch)) return switches.useOnAlsoRaisesUse;
  const prefersItem = player.isSneaking && item !== undefined;
  if (containerAt(touch) && !prefersItem) {
    openAndClose(player, touch);
    return false;
  }
  if (isHooked && !(prefersItem && switches.sneakingSkipsInteractHook)) queueEvent("onPlayerInteract", touch);
  else if (item && hasHook({ item }, "onUseOn")) queueEvent("onUseOn", { ...touch, item });
  else return true;
  return switches.useOnAlsoRaisesUse;
}

export function* use({ who, at, sneaking = false, emptyHand = false }: Actions["use"]): Steps {
  const player = livingPlayer(who);
  const takeBack = emptyHand ? stowHand(player) : undefined;
  const touch = at && interactionOf(player, loadedPlace(at, player.dimension));
  const item = player.itemIn("hand");
  if (!touch && !item) refuse(`${who} has nothing in the hand to use.`);
  player.isSneaking = sneaking;
  const reachesItem = !touch || touch.block === AIR || clickBlock(touch);
  if (item && reachesItem) queueEvent("onUse", { player, item });
  yield;
  takeBack?.();
  player.isSneaking = false;
}
