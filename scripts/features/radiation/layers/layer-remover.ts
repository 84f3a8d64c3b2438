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
import { cellKey, centerOf, offset, type Point } from "../../../rules/geometry.ts";
import { boxAround } from "../../../rules/site-boxes.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import { riceniteUntil } from "../ricenite/stacks.ts";
import type { DustSettling } from "./dust-settling.ts";
import { canBearDust, layerIn, layerOfPermutation, type Layer } from "./layer.ts";
import type { LayerOwners } from "./owners.ts";

const LAYERS = [...POWDER_OF_LAYER.keys()];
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
    const { scheduler, explosions, pistons } = platform;
    interceptBreaking(scheduler, LAYERS, (block, player, tool) => this.gather(block, player, tool));
    world.afterEvents.playerBreakBlock.subscribe(({ block }) =>
      this.checkSupport(CachedDimension.of(block), offset(block.location, 0, 1, 0)),
    );
    explosions.onBroken(LAYERS, (place, permutation) => {
      const layer = layerOfPermutation(permutation);
      if (layer) this.scatter(place, layer);
    });
    explosions.beforeNear(LAYERS, (explosion) => {
      const above = explosion.cells().map((cell) => offset(cell, 0, 1, 0));
      scheduler.defer("dust over an explosion", () => this.checkSupports(explosion.dimension, above));
    });
    pistons.onStopped((dimension, cells) => {
      const around = cells.flatMap((cell) => AROUND_PISTON.map(([x, y, z]) => offset(cell, x, y, z)));
      this.checkSupports(dimension, around);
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

  /** Two calls, unless a layer lies among the cells. */
  private checkSupports(dimension: CachedDimension, cells: readonly Point[]): void {
    if (cells.length === 0) return;
    const { from, to } = boxAround(cells);
    if (!dimension.contains(from, to, LAYERS)) return;
    const keys = new Set(cells.map(cellKey));
    for (const cell of dimension.find(from, to, { includeTypes: LAYERS }))
      if (keys.has(cellKey(cell))) this.checkSupport(dimension, cell);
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
