/** Every way that a layer becomes loose dust again. Layers have no loot, so this is the only place that makes it. */
import { world, type Block, type Entity, type ItemStack, type Player } from "@minecraft/server";
import { LAYERS, POWDER_OF_LAYER } from "../../../content/matter.ts";
import { SOUNDS } from "../../../content/media.ts";
import { interceptBreaking } from "../../../platform/breaking.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { stacksOf } from "../../../platform/item-entities.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeOf, type Place } from "../../../platform/store.ts";
import { isShovel, wearHeldTool } from "../../../platform/tools.ts";
import { centerOf, offset, type Point } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import { riceniteUntil } from "../ricenite/stacks.ts";
import type { DustSettling } from "./dust-settling.ts";
import { canBearDust, layerIn, layerOfPermutation, type Layer } from "./layer.ts";
import type { LayerOwners } from "./owners.ts";

export class LayerRemover {
  constructor(
    private readonly platform: Platform,
    private readonly ricenite: RicenitePiles,
    private readonly dustSettling: DustSettling,
    private readonly owners: LayerOwners,
  ) {
    const { scheduler, explodedBlocks } = platform;
    interceptBreaking(scheduler, LAYERS, (block, player, tool) => this.gather(block, player, tool));
    world.afterEvents.playerBreakBlock.subscribe(({ block }) =>
      this.checkSupport(CachedDimension.of(block), offset(block.location, 0, 1, 0)),
    );
    explodedBlocks.on(LAYERS, (place, permutation) => {
      const layer = layerOfPermutation(permutation);
      return layer ? this.scatter(place, layer) : 0;
    });
  }

  /** A layer with nothing under it falls, and settles where it lands. */
  checkSupport(dimension: CachedDimension, cell: Point, block = dimension.blockAt(cell)): void {
    if (!block || !POWDER_OF_LAYER.has(block.typeId)) return;
    const below = dimension.blockAt(offset(cell, 0, -1, 0));
    const layer = below && !canBearDust(below) ? layerIn(block) : undefined;
    if (!layer) return;
    block.setType("minecraft:air");
    this.scatter(placeOf(block), layer);
  }

  /** Dust that is knocked loose settles again, and is still its owner's. Returns the number of stacks. */
  private scatter(place: Place, layer: Layer): number {
    const [stacks, by] = [this.dustOf(place, layer), this.owners.of(place, layer.layer)];
    const release = (): void => {
      // A large explosion is reported over some ticks, and its chunk may unload meanwhile.
      if (CachedDimension.byId(place.dimension).isLoaded(place))
        for (const entity of this.drop(place, stacks)) this.dustSettling.follow(entity, by);
      else this.platform.scheduler.after(TICKS_PER_SECOND, "scattering dust", release);
    };
    release();
    return stacks.length;
  }

  /** Reads the block again, so two players who dig one layer get its dust once. */
  private gather(block: Block, player: Player, tool: ItemStack | undefined): void {
    const layer = layerIn(block);
    if (!layer) return;
    if (!isShovel(tool)) {
      this.platform.hints.show(player, say("energatives.layer.needs_shovel"));
      return;
    }
    block.setType("minecraft:air");
    const place = placeOf(block);
    this.drop(place, this.dustOf(place, layer));
    block.dimension.playSound(SOUNDS.dustSettle, block.location);
    wearHeldTool(player);
  }

  private dustOf(place: Place, { dust, efClass, units }: Layer): ItemStack[] {
    return efClass === 5
      ? Array.from({ length: units }, () => riceniteUntil(this.ricenite.deadlineAt(place)))
      : stacksOf(dust, units);
  }

  private drop(place: Place, stacks: readonly ItemStack[]): Entity[] {
    return stacks.map((stack) =>
      this.platform.itemEntities.drop(CachedDimension.byId(place.dimension), stack, centerOf(place)),
    );
  }
}
