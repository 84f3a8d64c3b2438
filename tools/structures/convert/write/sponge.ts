/** Sponge `.schem` for today's Java. It is version 2, which every WorldEdit 7 reads. */
import { gzipSync } from "node:zlib";
import nbt from "prismarine-nbt";
import { cellAt, positionOf } from "../../../shared/structures/cells.ts";
import { VOID, type TypedTag } from "../../../shared/structures/mcstructure.ts";
import { formatBlock, fullId, isMods, labelOf, parseBlock, VANILLA, type Block } from "../blocks/block.ts";
import { ALWAYS_WET, completed, isWaterlogged, javaShapes, shapeOf } from "../blocks/java.ts";
import { VERSIONS, writtenName } from "../blocks/renames.ts";
import { NO_CONTENTS, visitInJavaOrder, type Build, type Item } from "../build.ts";
import { readJavaBlock } from "../contents/dialect.ts";
import type { NamedItem } from "../contents/items.ts";
import type { Tally } from "../report.ts";
import type { Table } from "../substitutions.ts";
import { chooseAndReport, chooseContents } from "./choose.ts";
import { javaEntity } from "./java-entities.ts";
import { reportLostStates } from "./lost-states.ts";
import type { WriteOptions } from "./options.ts";
import { array, compound, list, sides } from "./tags.ts";

const STRUCTURE_VOID = "minecraft:structure_void";
const ID = /^[\w.-]+:[\w./-]+$/;

interface Entry {
  readonly source: Block;
  readonly block: Block;
  /** As the palette spells it. */
  readonly state: string;
  readonly hasEntity: boolean;
}

/** A mod's block is kept, unless it is of 1.12.2. */
export function inJava({ name, meta }: Block): boolean {
  return isMods(name) ? meta === undefined && ID.test(name) : shapeOf(name) !== undefined;
}

function toJavaItem({ name, damage, isClassicMod }: Item): NamedItem | undefined {
  return isClassicMod === true || !ID.test(name) ? undefined : { name: writtenName(name), damage };
}

/** WorldEdit refuses a vanilla block with a property that it lacks. */
function stateOf(block: Block): string {
  const shape = javaShapes().get(block.name);
  const properties = Object.entries(completed(block).properties).filter(([key]) => !shape || key in shape);
  const text = formatBlock({ name: writtenName(block.name), properties: Object.fromEntries(properties) });
  return block.name.startsWith(VANILLA) ? VANILLA + text : text;
}

function chooseEntries(build: Build, table: Table, tally: Tally): (Entry | undefined)[] {
  const counts = build.counts();
  return build.palette.map((source, index) => {
    const count = counts[index] ?? 0;
    if (count === 0) return undefined;
    const block = chooseAndReport(source, count, table, inJava, tally);
    const state = stateOf(block);
    const isWet = state.includes("waterlogged=true") || ALWAYS_WET.test(block.name) || block.name === fullId("water");
    if (isWaterlogged(source) && !isWet) tally.lose(`water in ${labelOf(source)}`, count);
    return { source, block, state, hasEntity: javaEntity(block, NO_CONTENTS, []) !== undefined };
  });
}

function blockEntitiesOf(build: Build, entries: readonly (Entry | undefined)[], tally: Tally): TypedTag[] {
  const tags: TypedTag[] = [];
  build.cells.forEach((index, cell) => {
    const entry = index === VOID ? undefined : entries[index];
    if (!entry || (!entry.hasEntity && !build.contents.has(cell))) return;
    const contents = build.contents.get(cell) ?? NO_CONTENTS;
    const stacks = chooseContents(entry.source, entry.block, contents, toJavaItem, tally);
    const [id, fields] = javaEntity(entry.block, contents, stacks) ?? [];
    if (id)
      tags.push({ ...fields, Id: nbt.string(VANILLA + id), Pos: array("intArray", positionOf(build.size, cell)) });
    if (contents.lootTable !== undefined)
      tally.note("Containers name the add-on's loot tables. Do not open them in Java, which would clear the name.");
    if (stacks.some(({ name }) => !name.startsWith(VANILLA)))
      tally.note("Containers hold mods' items, which a game without those mods removes.");
  });
  return tags;
}

/** Seven bits to a signed byte, the lowest first. */
function varint(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) - 0x80, ...varint(value >> 7)];
}

export function writeSponge(build: Build, { table = [], onProgress }: WriteOptions, tally: Tally): Uint8Array {
  const { size, cells } = build;
  const sideTags = sides(size);
  const entries = chooseEntries(build, table, tally);
  const states = new Set([
    ...(cells.includes(VOID) ? [STRUCTURE_VOID] : []),
    ...entries.flatMap((entry) => entry?.state ?? []),
  ]);
  const palette = new Map([...states].map((state, place) => [state, place]));
  const codes = entries.map((entry) => varint(palette.get(entry?.state ?? "") ?? 0));
  const data: number[] = [];
  visitInJavaOrder(size, (x, y, z) => {
    if (x === 0 && z === 0) onProgress?.(y / size[1]);
    const index = cells[cellAt(size, x, y, z)] ?? VOID;
    if (index === VOID) data.push(0);
    else data.push(...(codes[index] ?? []));
  });
  onProgress?.(1);

  const dialect = { edition: "java", version: VERSIONS.written } as const;
  const back = build.translated(entries.map((entry) => entry && readJavaBlock(parseBlock(entry.state), dialect)));
  reportLostStates(
    build,
    entries.map((entry) => entry?.block),
    back,
    tally,
  );
  if ([...states].some((state) => !state.startsWith(VANILLA))) {
    tally.note(
      "WorldEdit loads air for a block that the game lacks. To edit the add-on's blocks in a game without them, convert with --stand-ins.",
    );
  }

  const value = {
    Version: nbt.int(2),
    DataVersion: nbt.int(VERSIONS.written),
    ...sideTags,
    Offset: array("intArray", [0, 0, 0]),
    PaletteMax: nbt.int(palette.size),
    Palette: compound(Object.fromEntries([...palette].map(([state, place]) => [state, nbt.int(place)]))),
    BlockData: array("byteArray", data),
    BlockEntities: list("compound", blockEntitiesOf(build, entries, tally)),
  };
  return gzipSync(nbt.writeUncompressed({ type: "compound", name: "Schematic", value }, "big"));
}
