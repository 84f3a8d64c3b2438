/** NBT from a file that may be damaged or huge. */
import nbt from "prismarine-nbt";
import type { NBT } from "prismarine-nbt";
import { InputError, messageOf } from "../io/input-error.ts";

type ByteOrder = "little" | "big";

const [END, STRING, LIST, COMPOUND, LONG_ARRAY] = [0, 8, 9, 10, 12];
const NUMBER_BYTES: Readonly<Record<number, number>> = { 1: 1, 2: 2, 3: 4, 4: 8, 5: 4, 6: 8 };
const ARRAY_ITEM_BYTES: Readonly<Record<number, number>> = { 7: 1, 11: 4, [LONG_ARRAY]: 8 };
const MAX_DEPTH = 128;
/** Both leave room for the largest structure in its wordiest format, and bound the memory that parsing takes. */
const MAX_TAGS = 10_000_000;
const MAX_NUMBERS = 16_000_000;

export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * Walks the tags without building them. The library trusts every length that it reads, so one wrong byte can make it
 * exhaust memory, and it closes open compounds when the bytes run out, so it accepts some truncated files.
 */
function assertLengthsFit(bytes: Buffer, order: ByteOrder): void {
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
        skipString();
        skip(field, depth + 1);
      }
    } else throw damaged();
    if (++tags > MAX_TAGS) throw tooMany(MAX_TAGS, "tags");
  };
  takeType();
  skipString();
  skip(COMPOUND, 0);
}

export function parseNbt(bytes: Uint8Array, order: ByteOrder): NBT {
  if (bytes[0] !== COMPOUND) throw new InputError(bytes.length === 0 ? "the file is empty" : "not an NBT file");
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  assertLengthsFit(buffer, order);
  try {
    return nbt.parseUncompressed(buffer, order);
  } catch (error) {
    throw new InputError(`damaged: ${messageOf(error)}`);
  }
}
