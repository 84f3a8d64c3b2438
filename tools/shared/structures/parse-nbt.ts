/** NBT from a file that may be damaged or huge. */
import nbt from "prismarine-nbt";
import type { NBT } from "prismarine-nbt";
import { InputError, messageOf } from "../io/input-error.ts";

type ByteOrder = "little" | "big";

const [END, STRING, LIST, COMPOUND, LONG_ARRAY] = [0, 8, 9, 10, 12];
const NUMBER_BYTES: Readonly<Record<number, number>> = { 1: 1, 2: 2, 3: 4, 4: 8, 5: 4, 6: 8 };
const ARRAY_ITEM_BYTES: Readonly<Record<number, number>> = { 7: 1, 11: 4, [LONG_ARRAY]: 8 };
const COUNT_BYTES = 4;
const MAX_DEPTH = 128;
/** Both leave room for the largest structure in its wordiest format, and bound the memory that parsing takes. */
const MAX_TAGS = 10_000_000;
const MAX_NUMBERS = 16_000_000;

/** Where a list's count begins, and where its last item ends. */
type Span = readonly [start: number, end: number];

export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * Walks the tags without building them. The library trusts every length that it reads, so one wrong byte can make it
 * exhaust memory, and it closes open compounds when the bytes run out, so it accepts some truncated files.
 * Returns where the root's lists of compounds are.
 */
function checkLengths(bytes: Buffer, order: ByteOrder): ReadonlyMap<string, Span> {
  if (bytes[0] !== COMPOUND) throw new InputError(bytes.length === 0 ? "the file is empty" : "not an NBT file");
  const lists = new Map<string, Span>();
  const damaged = (): InputError => new InputError("cut short or damaged: its NBT cannot be read to the end");
  const tooMany = (limit: number, what: string): InputError =>
    new InputError(`its NBT is over the limit of ${limit / 1e6} million ${what}`);
  const isLittle = order === "little";
  let [offset, tags, numbers] = [0, 0, 0];
  const take = (count: number): number => {
    if (count < 0 || offset + count > bytes.length) throw damaged();
    return (offset += count) - count;
  };
  const takeType = (): number => bytes.readUInt8(take(1));
  const takeCount = (): number => (isLittle ? bytes.readUInt32LE(take(4)) : bytes.readUInt32BE(take(4)));
  const skipString = (): number => take(isLittle ? bytes.readInt16LE(take(2)) : bytes.readInt16BE(take(2)));
  const skipNumbers = (bytesEach: number): void => {
    const count = takeCount();
    take(count * bytesEach);
    // The library makes an object of each long.
    if (bytesEach === ARRAY_ITEM_BYTES[LONG_ARRAY]) tags += count;
    if ((numbers += count) > MAX_NUMBERS) throw tooMany(MAX_NUMBERS, "numbers");
  };
  const skip = (type: number, depth: number): void => {
    if (depth > MAX_DEPTH) throw new InputError(`its NBT is nested more than ${MAX_DEPTH} deep`);
    const [numberBytes, itemBytes] = [NUMBER_BYTES[type], ARRAY_ITEM_BYTES[type]];
    if (numberBytes) take(numberBytes);
    else if (itemBytes) skipNumbers(itemBytes);
    else if (type === STRING) skipString();
    else if (type === LIST) {
      const itemType = takeType();
      const bytesEach = NUMBER_BYTES[itemType];
      if (bytesEach) skipNumbers(bytesEach);
      else for (let left = takeCount(); left > 0; left--) skip(itemType, depth + 1);
    } else if (type === COMPOUND) {
      for (let field = takeType(); field !== END; field = takeType()) {
        const nameAt = skipString();
        const valueAt = offset;
        skip(field, depth + 1);
        if (depth === 0 && field === LIST && bytes[valueAt] === COMPOUND)
          lists.set(bytes.toString("utf8", nameAt, valueAt), [valueAt + 1, offset]);
      }
    } else throw damaged();
    if (++tags > MAX_TAGS) throw tooMany(MAX_TAGS, "tags");
  };
  takeType();
  skipString();
  skip(COMPOUND, 0);
  return lists;
}

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function orDamaged<Result>(parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    throw new InputError(`damaged: ${messageOf(error)}`);
  }
}

export function parseNbt(bytes: Uint8Array, order: ByteOrder): NBT {
  checkLengths(bufferOf(bytes), order);
  return orDamaged(() => nbt.parseUncompressed(bufferOf(bytes), order));
}

interface CompoundReader {
  read(buffer: Buffer, offset: number, type: "compound"): { value: NBT["value"]; size: number };
}

function* compoundsIn(buffer: Buffer, [start, end]: Span): Generator {
  const reader = nbt.protos.big as CompoundReader;
  for (let offset = start + COUNT_BYTES; offset < end;) {
    const { value, size } = orDamaged(() => reader.read(buffer, offset, "compound"));
    offset += size;
    yield nbt.simplify({ type: "compound", value });
  }
}

/**
 * Big-endian NBT as plain values. The root's list of compounds called `longList` becomes an iterator that parses one at a
 * time, because millions of them at once take gigabytes.
 */
export function parseJavaNbt(bytes: Uint8Array, longList: string): Readonly<Record<string, unknown>> {
  const buffer = bufferOf(bytes);
  const span = checkLengths(buffer, "big").get(longList);
  const rest = span
    ? Buffer.concat([buffer.subarray(0, span[0]), Buffer.alloc(COUNT_BYTES), buffer.subarray(span[1])])
    : buffer;
  const root = nbt.simplify(orDamaged(() => nbt.parseUncompressed(rest, "big"))) as Record<string, unknown>;
  return span ? { ...root, [longList]: compoundsIn(buffer, span) } : root;
}
