/**
 * The legacy `.schematic` as WorldEdit 6.1 reads it. It pastes by number and reads no names, so a mod's block gets an id
 * only from the world that the file is for. Without one the cell holds a vanilla stand-in, and `StandIns` the real block.
 */
import { gzipSync } from "node:zlib";
import nbt from "prismarine-nbt";
import { cellAt, positionOf } from "../../../shared/structures/cells.ts";
import { VOID } from "../../../shared/structures/mcstructure.ts";
import { isMods } from "../blocks/block.ts";
import { vanillaId } from "../blocks/classic.ts";
import { visitInJavaOrder, type Build } from "../build.ts";
import type { Tally } from "../report.ts";
import { classicBuild } from "./classic.ts";
import type { WriteOptions } from "./options.ts";
import { array, compound, list, short, sides } from "./tags.ts";

const ORIGIN = ["WEOriginX", "WEOriginY", "WEOriginZ", "WEOffsetX", "WEOffsetY", "WEOffsetZ"];

export function writeSchematic(
  build: Build,
  { table = [], world, onProgress }: WriteOptions,
  tally: Tally,
): Uint8Array {
  const { size, cells } = build;
  const sideTags = sides(size);
  const { entries, tileEntities } = classicBuild(build, table, (name) => world?.has(name) ?? false, tally);
  const ids = entries.map((entry) =>
    entry ? (vanillaId(entry.written.name) ?? world?.get(entry.written.name) ?? 0) : 0,
  );
  const meant = entries.flatMap((entry) => entry?.meant ?? []);
  const standIns = entries.map((entry) => (entry?.meant ? meant.indexOf(entry.meant) + 1 : 0));

  const [blocks, data] = [new Int8Array(cells.length), new Int8Array(cells.length)];
  const [highBits, standInCells] = [new Int8Array((cells.length >> 1) + 1), new Int32Array(cells.length)];
  let voids = 0;
  visitInJavaOrder(size, (x, y, z, place) => {
    if (x === 0 && z === 0) onProgress?.(y / size[1]);
    const index = cells[cellAt(size, x, y, z)] ?? VOID;
    const entry = index === VOID ? undefined : entries[index];
    if (!entry) {
      voids++;
      return;
    }
    const id = ids[index] ?? 0;
    blocks[place] = id;
    data[place] = entry.written.meta;
    highBits[place >> 1] = (highBits[place >> 1] ?? 0) | ((id >> 8) << ((place & 1) * 4));
    standInCells[place] = standIns[index] ?? 0;
  });

  onProgress?.(1);
  tally.lose("structure void, written as air", voids);
  if (voids > 0)
    tally.note("A .schematic has no void. //paste -a leaves the world as it is there, but also where there is air.");
  if (meant.length > 0) {
    const cause = world
      ? "The world lacks some mods' blocks"
      : "Mods' ids differ between worlds, and --world names none";
    tally.note(
      `${cause}, so vanilla blocks stand in. Converting this file again with --world brings the real ones back.`,
    );
  }
  for (const { written, count } of entries.flatMap((entry) => entry ?? [])) {
    const hasProperties = Object.keys(written.properties).some((key) => key !== "meta");
    if (hasProperties && isMods(written.name)) tally.lose(`properties of ${written.name}`, count);
  }

  const mapping = entries.flatMap((entry, index) =>
    entry ? [[entry.written.name, short(ids[index] ?? 0)] as const] : [],
  );
  const placed = [...tileEntities].map(([cell, fields]) => {
    const [x, y, z] = positionOf(size, cell);
    return { ...fields, x: nbt.int(x), y: nbt.int(y), z: nbt.int(z) };
  });
  const names = meant.map(({ name, meta }) => ({ Name: nbt.string(name), Meta: short(meta) }));
  const value = {
    Materials: nbt.string("Alpha"),
    ...sideTags,
    ...Object.fromEntries(ORIGIN.map((field) => [field, nbt.int(0)])),
    Blocks: array("byteArray", blocks),
    Data: array("byteArray", data),
    ...(ids.some((id) => id > 255) && { AddBlocks: array("byteArray", highBits) }),
    TileEntities: list("compound", placed),
    Entities: list("compound", []),
    SchematicaMapping: compound(Object.fromEntries(mapping)),
    ...(meant.length > 0 && {
      StandIns: compound({ Blocks: list("compound", names), Cells: array("intArray", standInCells) }),
    }),
  };
  return gzipSync(nbt.writeUncompressed({ type: "compound", name: "Schematic", value }, "big"));
}
