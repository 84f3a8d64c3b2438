import { MAX_LAYER_DEPTH, STATES } from "../../../content/ids.ts";
import type { Powder } from "../../../content/matter.ts";
import { permutationOf, type CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt } from "../../../platform/store.ts";
import { cellKey, offset, type Point } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import type { DustMap } from "./dust-map.ts";
import { canBearDust, cellUnderfoot, isBare, layerIn } from "./layer.ts";
import type { LayerOwners } from "./owners.ts";

interface Heap {
  readonly powder: Powder;
  readonly units: number;
  /** Only Ricenite has one. */
  readonly coolsAt: number | undefined;
  /** Who is laying it. */
  readonly by: string | undefined;
}

const SIDES = [
  [1, 0],
  [0, 1],
  [0, -1],
  [-1, 0],
] as const;

/** A cell has one deadline, so only Ricenite of nearly one age shares it. */
const SAME_AGE_TICKS = TICKS_PER_SECOND;

/** Turns loose dust into layers: it fills the cell where it lies, then spills outwards, nearest cells first. */
export class LayerPlacer {
  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly ricenite: RicenitePiles,
    private readonly dustMap: DustMap,
    private readonly owners: LayerOwners,
  ) {}

  /** Returns how many units found a place. */
  pour(dimension: CachedDimension, origin: Point, heap: Heap): number {
    const reach = this.platform.settings.balance.layers.spill_radius;
    // Dust never spills under a player, so standing beside a layer is safe.
    const players = this.subjects.players().filter((subject) => subject.dimension === dimension);
    const seen = new Set([origin, ...players.map(({ position }) => cellUnderfoot(position))].map(cellKey));
    const queue = [origin];
    let left = heap.units;

    for (const cell of queue) {
      const taken = this.lay(dimension, cell, { ...heap, units: left });
      if (taken === undefined) continue;
      left -= taken;
      if (left === 0) break;
      for (const [x, z] of SIDES) {
        const next = offset(cell, x, 0, z);
        if (seen.has(cellKey(next)) || Math.max(Math.abs(next.x - origin.x), Math.abs(next.z - origin.z)) > reach)
          continue;
        seen.add(cellKey(next));
        queue.push(next);
      }
    }
    return heap.units - left;
  }

  /** Returns the units that the cell took, or `undefined` if dust cannot even pass through it. */
  lay(dimension: CachedDimension, cell: Point, { powder, units, coolsAt, by }: Heap): number | undefined {
    const [block, below] = [dimension.blockAt(cell), dimension.blockAt(offset(cell, 0, -1, 0))];
    const layer = block && layerIn(block);
    if (!block || !(layer ?? isBare(block))) return undefined;
    if (!below || !canBearDust(below) || (layer && layer.dust !== powder.dust)) return 0;

    const place = placeAt(dimension.id, cell);
    const depth = layer?.units ?? 0;
    const taken = Math.min(units, MAX_LAYER_DEPTH - depth);
    if (taken === 0) return 0;
    if (coolsAt !== undefined) {
      const deadline = layer ? this.ricenite.deadlineAt(place) : coolsAt;
      if (Math.abs(deadline - coolsAt) > SAME_AGE_TICKS) return 0;
      this.ricenite.stamp(place, Math.min(deadline, coolsAt));
    }
    block.setPermutation(permutationOf(powder.layer, { [STATES.depth]: depth + taken }));
    if (powder.efClass) {
      this.dustMap.add(place);
      this.owners.record(place, powder.layer, by);
    }
    return taken;
  }
}
