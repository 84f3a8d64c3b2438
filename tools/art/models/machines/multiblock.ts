/** A multiblock is drawn as one model, and cut into a model for each block in each place that it may take. */
import { formedModelName, slotsOf, type Multiblock } from "../../../../scripts/content/machines/formed.ts";
import type { Asset } from "../../asset.ts";
import { baked } from "../kit/bake.ts";
import { cubesOf } from "../kit/cubes.ts";
import type { Activity } from "../kit/materials.ts";
import type { Part } from "../kit/shapes.ts";

/** The side of both multiblocks, in pixels. */
export const SPAN = 48;

/** Any block shows its piece of the `body`, and adds its own `fittings`. */
export function multiblockModel(
  multiblock: Multiblock,
  levels: readonly [Activity, ...Activity[]],
  body: readonly Part[],
  fittings: Readonly<Record<string, readonly Part[]>> = {},
): Asset {
  const pieces = slotsOf(multiblock).flatMap((slot) => slot.blocks.map((id) => ({ slot, id })));
  return baked(
    multiblock.name,
    levels,
    () =>
      new Map(
        pieces.map(({ slot, id }) => {
          const corner = [(slot.column - 1) % 3, slot.layer - 1, Math.floor((slot.column - 1) / 3)];
          const parts = [...body, ...(fittings[id] ?? [])];
          return [
            formedModelName(id, slot),
            cubesOf(
              parts,
              corner.map((cells) => cells * 16),
            ),
          ];
        }),
      ),
  );
}
