import type { Block } from "@minecraft/server";
import { COMPONENTS } from "../../../content/ids.ts";
import { ACTIVE_LAYERS } from "../../../content/matter.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import { placeOf } from "../../../platform/store.ts";
import { sourceQueue, type SourceHooks } from "../source-hooks.ts";
import type { DustMap } from "./dust-map.ts";
import type { LayerRemover } from "./layer-remover.ts";
import type { LayerOwners } from "./owners.ts";

interface Context {
  readonly dustMap: DustMap;
  readonly layerRemover: LayerRemover;
  readonly layerOwners: LayerOwners;
  readonly sourceHooks: SourceHooks;
}

function add({ dustMap }: Context, block: Block): void {
  if (ACTIVE_LAYERS.includes(block.typeId)) dustMap.add(placeOf(block));
}

export const LAYER_HOOKS: BlockHooks<Context> = {
  name: COMPONENTS.layer,
  queue: sourceQueue,
  onPlace(context, block) {
    context.dustMap.noteChange();
    add(context, block);
  },
  onTick: add,
  onBreak({ dustMap, layerOwners }, block) {
    const place = placeOf(block);
    dustMap.noteChange();
    dustMap.queueCheck(place);
    // Its dust may have settled there again by now.
    if (layerOwners.of(place, block.typeId) === undefined) layerOwners.forgetSoon(place);
  },
  // Commands, falling sand and decaying leaves take a support away with no event.
  onRandomTick({ dustMap, layerRemover }, block) {
    const place = placeOf(block);
    if (!dustMap.has(place) && ACTIVE_LAYERS.includes(block.typeId)) dustMap.add(place);
    layerRemover.checkSupport(CachedDimension.byId(place.dimension), place, block);
  },
};
