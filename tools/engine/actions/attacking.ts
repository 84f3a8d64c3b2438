/** A player attacks with the held item. Reach, enchantments, effects and critical hits are not modelled. */
import { itemType } from "../content/item-types.ts";
import type { Actions } from "../protocol.ts";
import { PlayerState } from "../world/entities.ts";
import { gameRules } from "../world/game-rules.ts";
import { hurt } from "../world/health.ts";
import { queueEvent } from "../world/events.ts";
import { livingPlayer, loadedEntity } from "./resolve.ts";

const BARE_HAND = 1;

export function attack({ who, target }: Actions["attack"]): void {
  const [player, entity] = [livingPlayer(who), loadedEntity(target)];
  const item = player.itemIn("hand");
  const damage = BARE_HAND + ((item && itemType(item.id).damage) ?? 0);
  const isAllowed = gameRules.pvp || !(entity instanceof PlayerState);
  const hadEffect = isAllowed && hurt(entity, damage, "entityAttack");
  if (item) queueEvent("onHitEntity", { player, item, entity, hadEffect });
}
