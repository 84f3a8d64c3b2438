/** Our blocks' states in Java, with the properties and the metadata that converted structures use. */
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import type { BlockPiece } from "../../../scripts/content/piece.ts";
import { OWN_IDS, ownShape, propertiesOfMeta } from "../../structures/convert/blocks/own.ts";
import type { Properties } from "../../structures/convert/blocks/block.ts";

interface Variant {
  /** As a blockstate file names it: the properties in alphabetical order. */
  readonly name: string;
  readonly properties: Properties;
}

/** By metadata, from 0. */
export function variantsOf(id: string): Variant[] {
  const length = Object.values(ownShape(id)).reduce((count, values) => count * values.length, 1);
  return Array.from({ length }, (_, meta) => {
    const properties = propertiesOfMeta(id, meta);
    const pairs = Object.entries(properties).map(([property, value]) => `${property}=${value}`);
    return { name: pairs.sort().join(",") || "normal", properties };
  });
}

/** The id under which conversion knows a block's states. A machine that a preset adds has those of any plain machine. */
export function statesIdOf({ id }: BlockPiece): string {
  return OWN_IDS.includes(id) ? id : MACHINES.foundry.id;
}
