/** Turns the options of `subscribe` into event filters. */
import type * as mc from "@minecraft/server";
import { BLOCK_IDS, ENTITY_IDS, ITEM_IDS } from "../content/ids.ts";
import { itemType } from "../content/item-types.ts";
import { fault } from "../runtime/problems.ts";
import { HOTBAR_SIZE } from "../world/entities.ts";
import type { Item } from "../world/items.ts";
import type { BlockEvent, Events, BlockInteraction } from "../world/events.ts";
import { only } from "./arguments.ts";
import { blockFilter } from "./block-search.ts";
import { entityQuery } from "./entity-query.ts";
import { member } from "./enums.ts";
import type { Accepts } from "./signals.ts";

export function inventoryType(slot: number): mc.PlayerInventoryType {
  return member("PlayerInventoryType", slot < HOTBAR_SIZE ? "Hotbar" : "Inventory");
}

export function byBlock(options: mc.BlockEventOptions): Accepts<BlockEvent> {
  const ids = only(options, "BlockEventOptions", ["blockTypes"]).blockTypes?.map((id) => BLOCK_IDS.check(id, fault));
  return ({ block }) => ids?.includes(block.id) ?? true;
}

export function byContainer(options: mc.BlockContainerAccessEventOptions): Accepts<BlockEvent> {
  const accepts = blockFilter(only(options, "BlockContainerAccessEventOptions", ["blockFilter"]).blockFilter ?? {});
  return ({ block }) => accepts(block);
}

export function byEntity(options: mc.EntityEventOptions): Accepts<Events["entityDie"]> {
  const ids = only(options, "EntityEventOptions", ["entityTypes"]).entityTypes?.map((id) =>
    ENTITY_IDS.check(id, fault),
  );
  return ({ entity }) => ids?.includes(entity.typeId) ?? true;
}

export function byEntityFilter(options: {
  entityFilter?: mc.EntityFilter;
}): Accepts<Pick<Events["entityDie"], "entity">> {
  const matches = entityQuery(only(options, "the subscribe option", ["entityFilter"]).entityFilter ?? {});
  return ({ entity }) => matches(entity);
}

export function byBreaking(options: mc.PlayerBreakingBlockEventOptions): Accepts<BlockInteraction> {
  only(options, "PlayerBreakingBlockEventOptions", ["blockFilter", "playerFilter"]);
  const [accepts, matches] = [blockFilter(options.blockFilter ?? {}), entityQuery(options.playerFilter ?? {})];
  return ({ block, player }) => accepts(block) && matches(player);
}

export function byHeal({ allowedHealCauses, ...rest }: mc.EntityHealEventOptions): Accepts<Events["entityHeal"]> {
  const causes = allowedHealCauses?.map((cause): string => member("EntityHealCause", cause));
  const matches = byEntityFilter(rest);
  return (event) => (causes?.includes(event.cause) ?? true) && matches(event);
}

export function byHurt(options: mc.EntityHurtAfterEventOptions): Accepts<Events["entityHurt"]> {
  const { allowedDamageCauses, entityFilter, ...rest } = options;
  const causes = allowedDamageCauses?.map((cause): string => member("EntityDamageCause", cause));
  const [typed, matches] = [byEntity(rest), byEntityFilter({ entityFilter })];
  return (event) => (causes?.includes(event.cause) ?? true) && typed(event) && matches(event);
}

/** A change passes the filter if either the old stack or the new one does. */
export function byInventoryChange(options: mc.InventoryItemEventOptions): Accepts<Events["playerInventoryItemChange"]> {
  only(options, "InventoryItemEventOptions", ["includeItems", "includeTags", "allowedSlots", "inventoryType"]);
  const { includeItems, includeTags, allowedSlots, inventoryType: type } = options;
  const ids = includeItems?.map((id) => ITEM_IDS.check(id, fault));
  const wanted = (item: Item | undefined): boolean =>
    item !== undefined &&
    (ids?.includes(item.id) ?? true) &&
    (includeTags?.some((tag) => itemType(item.id).tags.includes(tag)) ?? true);
  return ({ slot, before, after }) =>
    (allowedSlots?.includes(slot) ?? true) &&
    (!type || type === inventoryType(slot)) &&
    (wanted(before) || wanted(after));
}
