/** Writes format 1, which every version of the game loads. */
import { endianness } from "node:os";
import nbt from "prismarine-nbt";
import type { NBT } from "prismarine-nbt";
import type { PaletteEntry, Structure, TypedTag } from "./mcstructure.ts";

/** The library's types cannot describe a list of lists. */
interface Tag {
  readonly type: string;
  readonly value: unknown;
}

const compound = (value: Readonly<Record<string, Tag | undefined>>): Tag => ({ type: "compound", value });
const list = (type: string, value: readonly unknown[]): Tag => ({
  type: "list",
  value: { type: value.length > 0 ? type : "end", value },
});

function stateTag(value: PaletteEntry["states"][string]): Tag {
  if (typeof value === "boolean") return { type: "byte", value: Number(value) };
  return { type: typeof value === "number" ? "int" : "string", value };
}

export function paletteFields({ name, states, version }: PaletteEntry): Record<string, Tag> {
  const tags = Object.entries(states).map(([state, value]) => [state, stateTag(value)] as const);
  return { name: nbt.string(name), states: compound(Object.fromEntries(tags)), version: nbt.int(version) };
}

const LAYERS_FIELD = "block_indices";
const NO_CELLS = { type: "int", value: [] };
const INT = 3;
/** The element type and the count. */
const LIST_HEAD_BYTES = 5;

/** The library takes ten times as long over a layer, and every build writes a million cells. */
function intList(layer: Int32Array): Uint8Array[] {
  const head = Buffer.alloc(LIST_HEAD_BYTES, INT);
  head.writeInt32LE(layer.length, 1);
  const cells = Buffer.from(layer.slice().buffer);
  return [head, endianness() === "LE" ? cells : cells.swap32()];
}

export function writeMcstructure({ size, origin, palette, layers, typed }: Structure): Uint8Array {
  const records = [...typed.cells].map(([cell, record]: [number, TypedTag]) => [cell, compound(record)] as const);
  const root = compound({
    format_version: nbt.int(1),
    size: list("int", size),
    structure: compound({
      block_indices: list("list", [NO_CELLS, NO_CELLS]),
      entities: list("compound", typed.entities),
      palette: compound({
        default: compound({
          block_palette: list("compound", palette.map(paletteFields)),
          block_position_data: compound(Object.fromEntries(records)),
        }),
      }),
    }),
    structure_world_origin: list("int", origin),
  });
  const frame = nbt.writeUncompressed({ ...root, name: "" } as NBT, "little");
  const start = frame.indexOf(LAYERS_FIELD) + LAYERS_FIELD.length + LIST_HEAD_BYTES;
  return Buffer.concat([
    frame.subarray(0, start),
    ...layers.flatMap(intList),
    frame.subarray(start + 2 * LIST_HEAD_BYTES),
  ]);
}
