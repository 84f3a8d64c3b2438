/* eslint-disable @typescript-eslint/no-extraneous-class -- the game declares these as classes */
import type * as mc from "@minecraft/server";
import { BLOCK_TYPE_IDS, ENTITY_IDS, ITEM_IDS, qualify } from "../content/ids.ts";
import { DIMENSIONS } from "../world/dimensions.ts";
import { text } from "./arguments.ts";
import { record } from "./guard.ts";

export class BlockTypes {
  static get(typed: string): mc.BlockType | undefined {
    const id = qualify(text(typed, "A block type"));
    return BLOCK_TYPE_IDS.all.has(id) ? record("BlockType", { id }) : undefined;
  }

  static getAll(): mc.BlockType[] {
    return [...BLOCK_TYPE_IDS.all].map((id) => record("BlockType", { id }));
  }
}

export class DimensionTypes {
  static get(typed: string): mc.DimensionType | undefined {
    const typeId = qualify(text(typed, "A dimension id"));
    return DIMENSIONS.some(({ id }) => id === typeId) ? record("DimensionType", { typeId }) : undefined;
  }
}

export class ItemTypes {
  static get(typed: string): mc.ItemType | undefined {
    const id = qualify(text(typed, "An item type"));
    return ITEM_IDS.all.has(id) ? record("ItemType", { id }) : undefined;
  }
}

export class EntityTypes {
  static get(typed: string): mc.EntityType | undefined {
    const id = qualify(text(typed, "An entity type"));
    return ENTITY_IDS.all.has(id) ? record("EntityType", { id }) : undefined;
  }

  static getAll(): mc.EntityType[] {
    return [...ENTITY_IDS.all].map((id) => record("EntityType", { id }));
  }
}
