/** Places a structure in the world. */
import { behaviourOf } from "../content/block-behaviour.ts";
import { qualify } from "../content/ids.ts";
import { rotatedBlock } from "../content/rotation.ts";
import type { Template } from "../content/structures.ts";
import type { Position, Rotation } from "../protocol.ts";
import { report } from "../runtime/problems.ts";
import type { StoredItems } from "../setup.ts";
import { setBlock, type SetBlockOptions } from "./blocks.ts";
import { containerAt } from "./containers.ts";
import { add, type Vec } from "./geometry.ts";
import { newItem } from "./items.ts";
import { rollTable } from "./loot.ts";
import type { Place } from "./dimensions.ts";
import { announceLoaded } from "./redstone.ts";

export function fitsHeight({ size }: Template, { dimension, cell }: Place): boolean {
  return dimension.hasHeight(cell.y) && dimension.hasHeight(cell.y + size[1] - 1);
}

/** The rotated box keeps its lowest north-west corner. */
function offsetOf(index: number, [sizeX, sizeY, sizeZ]: Position, rotation: Rotation): Vec {
  const x = Math.floor(index / (sizeY * sizeZ));
  const y = Math.floor(index / sizeZ) % sizeY;
  const z = index % sizeZ;
  if (rotation === 90) return { x: sizeZ - 1 - z, y, z: x };
  if (rotation === 180) return { x: sizeX - 1 - x, y, z: sizeZ - 1 - z };
  return rotation === 270 ? { x: z, y, z: sizeX - 1 - x } : { x, y, z };
}

/** The game rolls a loot table when the container is first opened; here a view can show it at once. */
function fillContainer(place: Place, { items, lootTable }: StoredItems = { items: [] }): void {
  const slots = containerAt(place);
  if (!slots) return;
  slots.takeAll();
  for (const { name, count, slot = 0 } of items) {
    const fits = count > 0 && slot in slots.items && !slots.items[slot];
    if (fits) slots.set(slot, newItem(qualify(name), count));
    else report(`A structure's container cannot hold ${count} of ${name} in slot ${slot}.`);
  }
  for (const item of lootTable ? rollTable(lootTable) : []) slots.add(item);
}

/** Returns the number of cells that changed. Only world generation reaches unloaded chunks. */
export function placeStructure(template: Template, corner: Place, rotation: Rotation, how: SetBlockOptions): number {
  const { dimension } = corner;
  const palette = template.palette.map((block) => rotatedBlock(block, rotation));
  const consumers: Place[] = [];
  let changed = 0;
  let end = 0;
  for (const [entry, cells] of template.runs) {
    end += cells;
    const block = palette[entry];
    if (!block) continue;
    const { containerSize, minPower } = behaviourOf(block);
    for (let index = end - cells; index < end; index++) {
      const place = { dimension, cell: add(corner.cell, offsetOf(index, template.size, rotation)) };
      if (!how.isWorldgen && !dimension.isLoaded(place.cell)) continue;
      if (setBlock(place, block, how)) changed++;
      if (containerSize) fillContainer(place, template.containers[index]);
      if (minPower !== undefined && how.isWorldgen) consumers.push(place);
    }
  }
  consumers.forEach(announceLoaded);
  return changed;
}
