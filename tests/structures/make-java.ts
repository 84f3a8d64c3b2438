/** Java's files, made without the converter's code. */
import { gunzipSync, gzipSync } from "node:zlib";
import nbt from "prismarine-nbt";

const typeOf = (value) => (typeof value === "string" ? "string" : typeof value === "number" ? "int" : "compound");

/** Plain values as tags. One that is a tag already stays as it is. */
export function tag(value) {
  if (value.type && "value" in value) return value;
  if (Array.isArray(value)) {
    const type = value.length > 0 ? typeOf(value[0]) : "end";
    return { type: "list", value: { type, value: value.map((item) => tag(item).value) } };
  }
  if (typeof value !== "object") return { type: typeOf(value), value };
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return nbt.comp(Object.fromEntries(fields.map(([key, field]) => [key, tag(field)])));
}

export const pack = (root, name = "") => gzipSync(nbt.writeUncompressed({ ...tag(root), name }, "big"));
export const unpackTyped = (bytes) => nbt.parseUncompressed(gunzipSync(bytes), "big");
export const unpack = (bytes) => nbt.simplify(unpackTyped(bytes));

const bytesOf = (values) => ({ type: "byteArray", value: values.map((value) => (value << 24) >> 24) });
const sides = ([Width, Height, Length]) => ({
  Width: nbt.short(Width),
  Height: nbt.short(Height),
  Length: nbt.short(Length),
});

/** `states` run x fastest, then z, then y. By default they are a row along x. */
export function sponge(
  states,
  { size = [states.length, 1, 1], version = 2, dataVersion = 3700, data = [], ...rest } = {},
) {
  const Palette = Object.fromEntries([...new Set(states)].map((state, index) => [state, index]));
  const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
  const cells = bytesOf(states.flatMap((state) => varint(Palette[state])));
  const BlockEntities = data.map(([at, fields]) => ({
    Pos: { type: "intArray", value: at },
    ...(version === 3 ? { Data: fields } : fields),
  }));
  const head = { Version: version, DataVersion: dataVersion, ...sides(size) };
  return version === 3
    ? pack({ Schematic: { ...head, Blocks: { Palette, Data: cells, BlockEntities }, ...rest } })
    : pack({ ...head, Palette, BlockData: cells, BlockEntities, ...rest }, "Schematic");
}

/** A structure block's file with a row of cells along x. Each is `[name, properties]`. */
export function template(blocks, rest = {}) {
  return pack({
    size: [blocks.length, 1, 1],
    blocks: blocks.map((_, state) => ({ pos: [state, 0, 0], state })),
    palette: blocks.map(([Name, Properties]) => ({ Name, Properties })),
    ...rest,
  });
}

export function region(names, [x, y, z], [width, height, length], rest = {}) {
  const palette = [...new Set(["air", ...names])];
  const bits = BigInt(Math.max(2, (palette.length - 1).toString(2).length));
  const all = names.reduceRight((packed, name) => (packed << bits) | BigInt(palette.indexOf(name)), 0n);
  const half = (index) => Number(BigInt.asIntN(32, all >> BigInt(32 * index)));
  const longs = Array.from({ length: Math.ceil((names.length * Number(bits)) / 64) }, (_, at) => [
    half(2 * at + 1),
    half(2 * at),
  ]);
  return {
    Position: { x, y, z },
    Size: { x: width, y: height, z: length },
    BlockStatePalette: palette.map((name) => ({ Name: `minecraft:${name}` })),
    BlockStates: { type: "longArray", value: longs },
    ...rest,
  };
}

export const litematic = (Regions) => pack({ Version: 6, MinecraftDataVersion: 2975, Regions });

/** `cells` are `[id, metadata]`. `highFirst` is Schematica's order for `AddBlocks`. */
export function schematic(cells, { size = [cells.length, 1, 1], highFirst = false, ...rest } = {}) {
  const high = (index) => (cells[index]?.[0] ?? 0) >> 8;
  const pairs = Array.from({ length: Math.ceil(cells.length / 2) }, (_, pair) => [high(2 * pair), high(2 * pair + 1)]);
  const root = {
    Materials: "Alpha",
    ...sides(size),
    Blocks: bytesOf(cells.map(([id]) => id)),
    Data: bytesOf(cells.map(([, meta = 0]) => meta)),
    AddBlocks: bytesOf(pairs.map(([even, odd]) => (highFirst ? even * 16 + odd : odd * 16 + even))),
    ...rest,
  };
  return pack(root, "Schematic");
}

export function levelDat(ids) {
  const registry = { ids: Object.entries(ids).map(([K, V]) => ({ K, V })) };
  return pack({ Data: { LevelName: "Test" }, FML: { Registries: { "minecraft:blocks": registry } } });
}
