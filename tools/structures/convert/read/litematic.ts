/** Litematica's `.litematic`. Its regions are joined in their common box, with void between them. */
import { z } from "zod";
import { InputError } from "../../../shared/io/input-error.ts";
import { AIR, cellAt, plus } from "../../../shared/structures/cells.ts";
import { VOID, type PlainTag, type Triple } from "../../../shared/structures/mcstructure.ts";
import { labelOf } from "../blocks/block.ts";
import { completeClassic } from "../blocks/neighbours.ts";
import { VERSIONS } from "../blocks/renames.ts";
import { Build, visitInJavaOrder } from "../build.ts";
import { javaDialect, readJavaBlock, type Dialect } from "../contents/dialect.ts";
import { listOf, textOf } from "../contents/plain.ts";
import { readBlockEntity } from "../contents/read-block-entity.ts";
import { laidOutAs, LONG_LIST, notInPalette, STATE, TAGS } from "./java-file.ts";

const VECTOR = z.object({ x: z.int(), y: z.int(), z: z.int() }).transform((at): Triple => [at.x, at.y, at.z]);
const REGION = z.object({
  Position: VECTOR,
  Size: VECTOR.refine((size) => !size.includes(0), "a side is 0"),
  BlockStatePalette: z.array(STATE).min(1),
  BlockStates: LONG_LIST,
  TileEntities: TAGS,
  Entities: TAGS,
  PendingBlockTicks: TAGS,
  PendingFluidTicks: TAGS,
});
const FILE = z.object({
  MinecraftDataVersion: z.int().default(VERSIONS.classic),
  Regions: z.record(z.string(), REGION).refine((regions) => Object.keys(regions).length > 0, "there are none"),
});

type Region = z.output<typeof REGION>;

const byAxis = (side: (axis: 0 | 1 | 2) => number): Triple => [side(0), side(1), side(2)];
/** A negative size reaches back from the position. The cells still run from the lowest corner. */
const cornerOf = ({ Position, Size }: Region): Triple => byAxis((axis) => Position[axis] + Math.min(0, Size[axis] + 1));
const sizeOf = ({ Size }: Region): Triple => byAxis((axis) => Math.abs(Size[axis]));

/** Entries are packed from each long's low bit, and run on into the next long. */
function unpacker(region: Region): (index: number) => number {
  const bits = Math.max(2, Math.ceil(Math.log2(region.BlockStatePalette.length)));
  const [width, height, length] = sizeOf(region);
  const needed = Math.ceil((width * height * length * bits) / 64);
  const longs = region.BlockStates;
  if (longs.length < needed)
    throw new InputError(`BlockStates has ${longs.length} longs, but the size needs ${needed}`);
  // The library gives a long as its high half and its low half.
  const words = Uint32Array.from({ length: needed * 2 }, (_, word) => Number(listOf(longs[word >> 1])[1 - (word & 1)]));
  return (index) => {
    const [word, shift] = [(index * bits) >>> 5, (index * bits) & 31];
    const spill = shift + bits > 32 ? (words[word + 1] ?? 0) << (32 - shift) : 0;
    return (((words[word] ?? 0) >>> shift) | spill) & (2 ** bits - 1);
  };
}

function readRegion(build: Build, region: Region, at: Triple, dialect: Dialect): void {
  const palette = region.BlockStatePalette.map((state) => build.indexOf(readJavaBlock(state, dialect)));
  const air = build.indexOf({ name: AIR, properties: {} });
  const entryAt = unpacker(region);
  visitInJavaOrder(sizeOf(region), (x, y, z, index) => {
    const cell = cellAt(build.size, x + at[0], y + at[1], z + at[2]);
    const [earlier, later] = [build.cells[cell], palette[entryAt(index)] ?? notInPalette(entryAt(index))];
    const covered = earlier === VOID || earlier === air || earlier === later ? undefined : build.get(cell);
    if (covered && (later === air || later === VOID)) return;
    if (covered) {
      build.tally.lose(`${labelOf(covered)} under another region's block`);
      build.contents.delete(cell);
    }
    build.cells[cell] = later;
  });
  for (const tag of region.TileEntities) {
    readBlockEntity(build, build.cellAt(plus(at, [Number(tag.x), Number(tag.y), Number(tag.z)])), tag, dialect);
  }
  build.loseEntities(region.Entities.map(({ id }) => textOf(id)));
  build.tally.lose("pending block update", region.PendingBlockTicks.length + region.PendingFluidTicks.length);
}

export function readLitematic(root: PlainTag): Build {
  const file = laidOutAs("a .litematic", FILE, root);
  const regions = Object.values(file.Regions);
  const low = byAxis((axis) => regions.reduce((least, each) => Math.min(least, cornerOf(each)[axis]), Infinity));
  const high = byAxis((axis) =>
    regions.reduce((most, each) => Math.max(most, cornerOf(each)[axis] + sizeOf(each)[axis]), -Infinity),
  );
  const build = new Build(plus(high, low, -1));
  const dialect = javaDialect(
    regions.flatMap((region) => region.BlockStatePalette),
    file.MinecraftDataVersion,
    build.tally,
  );
  for (const region of regions) readRegion(build, region, plus(cornerOf(region), low, -1), dialect);
  if (dialect.edition === "classic") completeClassic(build);
  return build;
}
