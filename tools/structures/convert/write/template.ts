/** A 1.12.2 structure block's `.nbt`. It names its blocks, so it suits any world that has their mods. */
import { gzipSync } from "node:zlib";
import nbt from "prismarine-nbt";
import { positionOf } from "../../../shared/structures/cells.ts";
import { VOID, type Triple, type TypedTag } from "../../../shared/structures/mcstructure.ts";
import { formatBlock } from "../blocks/block.ts";
import { VERSIONS } from "../blocks/renames.ts";
import type { Build } from "../build.ts";
import type { RegistryName } from "../registry-names.ts";
import type { Tally } from "../report.ts";
import { classicBuild, isVanilla } from "./classic.ts";
import type { WriteOptions } from "./options.ts";
import { compound, list, strings } from "./tags.ts";

/** The most that a structure block can save. It loads any size. */
const SAVED_SIDE = 32;
/** A root's type and its empty name. */
const ROOT_HEAD_BYTES = 3;
const COMPOUND = 10;
/** An empty list's element type and count, and the end of the root. */
const TAIL_BYTES = 6;

const encode = (value: TypedTag): Buffer => nbt.writeUncompressed({ type: "compound", name: "", value }, "big");
const blockFields = (at: Triple, state: number): TypedTag => ({ pos: list("int", at), state: nbt.int(state) });

/** The library takes many seconds over a million compounds, so one is encoded and the others are patched copies. */
const PLAIN = encode(blockFields([0, 0, 0], 0)).subarray(ROOT_HEAD_BYTES);
const STATE_AT = PLAIN.indexOf("state") + "state".length;
/** After the list's element type and count. */
const POSITION_AT = PLAIN.indexOf("pos") + "pos".length + 5;

function paletteFields({ name, properties }: RegistryName): TypedTag {
  const pairs = Object.entries(properties);
  return { Name: nbt.string(name), ...(pairs.length > 0 && { Properties: compound(strings(pairs)) }) };
}

export function writeTemplate(build: Build, { table = [], world, onProgress }: WriteOptions, tally: Tally): Uint8Array {
  const { size, cells } = build;
  const { entries, tileEntities } = classicBuild(build, table, (name) => world?.has(name) ?? true, tally);
  const used = entries.flatMap((entry) => entry ?? []);
  const palette = new Map(used.map(({ written }) => [formatBlock(written), written]));
  const places = new Map([...palette.keys()].map((key, place) => [key, place]));
  const states = entries.map((entry) => entry && places.get(formatBlock(entry.written)));

  const total = used.reduce((sum, { count }) => sum + count, 0);
  const plain = Buffer.alloc((total - tileEntities.size) * PLAIN.length, PLAIN);
  const withData: Buffer[] = [];
  let offset = 0;
  cells.forEach((index, cell) => {
    if (cell % (size[1] * size[2]) === 0) onProgress?.(cell / cells.length);
    const state = index === VOID ? undefined : states[index];
    if (state === undefined) return;
    const [at, data] = [positionOf(size, cell), tileEntities.get(cell)];
    if (data)
      return void withData.push(encode({ ...blockFields(at, state), nbt: compound(data) }).subarray(ROOT_HEAD_BYTES));
    at.forEach((coordinate, axis) => plain.writeInt32BE(coordinate, offset + POSITION_AT + axis * 4));
    plain.writeInt32BE(state, offset + STATE_AT);
    offset += PLAIN.length;
  });

  onProgress?.(1);
  const mods = new Set(used.flatMap(({ written }) => (isVanilla(written) ? [] : written.name.replace(/:.*/, ""))));
  if (mods.size > 0 && !world) {
    tally.note(
      `It needs these mods, and the game loads air for a block that it lacks: ${[...mods].sort().join(", ")}. With --world such blocks get stand-ins.`,
    );
  }
  if (Math.max(...size) > SAVED_SIDE)
    tally.note(`A 1.12.2 structure block loads it, but saves at most ${SAVED_SIDE} a side.`);
  for (const { written, count } of used) {
    if (!isVanilla(written) && written.meta > 0 && Object.keys(written.properties).length === 0)
      tally.lose(`metadata of ${written.name}`, count);
  }

  const frame = encode({
    DataVersion: nbt.int(VERSIONS.classic),
    author: nbt.string("energatives"),
    size: list("int", size),
    palette: list("compound", [...palette.values()].map(paletteFields)),
    entities: list("compound", []),
    blocks: list("compound", []),
  });
  const listHead = Buffer.alloc(TAIL_BYTES - 1, COMPOUND);
  listHead.writeInt32BE(total, 1);
  // Blocks with data come last, as the game saves them.
  return gzipSync(Buffer.concat([frame.subarray(0, -TAIL_BYTES), listHead, plain, ...withData, frame.subarray(-1)]));
}
