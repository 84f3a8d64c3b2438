/** Every way that a layer becomes loose dust again. Layers have no loot, so this is the only place that makes it. */
import { world, type Block, type Entity, type ItemStack, type Player } from "@minecraft/server";
import { POWDER_OF_LAYER } from "../../../content/matter.ts";
import { SOUNDS } from "../../../content/media.ts";
import { interceptBreaking } from "../../../platform/breaking.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { stacksOf } from "../../../platform/item-entities.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeOf, type Place } from "../../../platform/store.ts";
import { isShovel, wearHeldTool } from "../../../platform/tools.ts";
import { centerOf, offset, type Point } from "../../../rules/geometry.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import { riceniteUntil } from "../ricenite/stacks.ts";
import type { DustSettling } from "./dust-settling.ts";
import { canBearDust, layerIn, layerOfPermutation, type Layer } from "./layer.ts";
import type { LayerOwners } from "./owners.ts";

/** A piston's blocks have stopped moving by then. */
const PISTON_TICKS = 6;
const AROUND_PISTON = [
  [0, 1, 0],
  [1, 1, 0],
  [-1, 1, 0],
  [0, 1, 1],
  [0, 1, -1],
  [0, 2, 0],
] as const;

export class LayerRemover {
  constructor(
    private readonly platform: Platform,
    private readonly ricenite: RicenitePiles,
    private readonly dustSettling: DustSettling,
    private readonly owners: LayerOwners,
  ) {
    const { playerBreakBlock, blockExplode, pistonActivate } = world.afterEvents;
    interceptBreaking(platform.scheduler, [...POWDER_OF_LAYER.keys()], (block, player, tool) =>
      this.gather(block, player, tool),
    );
    playerBreakBlock.subscribe(({ block }) =>
      this.checkSupport(CachedDimension.of(block), offset(block.location, 0, 1, 0)),
    );
    blockExplode.subscribe(({ block, explodedBlockPermutation }) => {
      const layer = layerOfPermutation(explodedBlockPermutation);
      if (layer) this.scatter(placeOf(block), layer);
      else this.checkSupport(CachedDimension.of(block), offset(block.location, 0, 1, 0));
    });
    pistonActivate.subscribe(({ block, piston }) => {
      const moved = [block.location, ...(piston.isValid ? piston.getAttachedBlocksLocations() : [])];
      const dimension = CachedDimension.of(block);
      platform.scheduler.after(PISTON_TICKS, "dust over a piston", () => {
        for (const cell of moved)
          for (const [x, y, z] of AROUND_PISTON) this.checkSupport(dimension, offset(cell, x, y, z));
      });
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

  /** Dust that is knocked loose settles again, and is still its owner's. */
  private scatter(place: Place, layer: Layer): void {
    for (const entity of this.release(place, layer))
      this.dustSettling.follow(entity, this.owners.of(place, layer.layer));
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
    this.release(placeOf(block), layer);
    block.dimension.playSound(SOUNDS.dustSettle, block.location);
    wearHeldTool(player);
  }

  private release(place: Place, { dust, efClass, units }: Layer): Entity[] {
    const stacks =
      efClass === 5
        ? Array.from({ length: units }, () => riceniteUntil(this.ricenite.deadlineAt(place)))
        : stacksOf(dust, units);
    return stacks.map((stack) =>
      this.platform.itemEntities.drop(CachedDimension.byId(place.dimension), stack, centerOf(place)),
    );
  }
}
