/** What Java's files share: gzipped big-endian NBT. */
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { InputError, messageOf } from "../../../shared/io/input-error.ts";
import type { PlainTag } from "../../../shared/structures/mcstructure.ts";
import { isGzipped, parseJavaNbt } from "../../../shared/structures/parse-nbt.ts";
import type { Block } from "../blocks/block.ts";

/** The largest structure as an `.nbt`, which spends 36 bytes on a cell. */
const MAX_UNPACKED_BYTES = 128 * 1024 * 1024;

function unpack(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES, chunkSize: 1024 * 1024 });
  } catch (error) {
    if (error instanceof RangeError) {
      throw new InputError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 1024 / 1024} MB`);
    }
    throw new InputError(`cut short or damaged: it cannot be unpacked (${messageOf(error)})`);
  }
}

export function parseJavaFile(bytes: Uint8Array): PlainTag {
  return parseJavaNbt(isGzipped(bytes) ? unpack(bytes) : bytes, "blocks");
}

export function laidOutAs<Schema extends z.ZodType>(format: string, schema: Schema, tag: unknown): z.output<Schema> {
  const parsed = schema.safeParse(tag);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.slice(0, 1).map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new InputError(`not laid out as ${format}: ${causes.join("")}`);
}

/** Its items are checked as they are used: a schema for each of millions is slow. */
export const LONG_LIST = z.custom<readonly unknown[]>(Array.isArray, "expected an array");
export const NUMBERS = z.custom<readonly number[]>(
  (value) => Array.isArray(value) && typeof (value[0] ?? 0) === "number",
  "expected an array of numbers",
);
export const TAGS = z.array(z.record(z.string(), z.unknown())).default([]);
/** A side is an unsigned short. */
export const SIDE = z.int().transform((side) => (side < 0 && side >= -0x8000 ? side + 0x10000 : side));
export const STATE = z
  .object({ Name: z.string(), Properties: z.record(z.string(), z.string()).default({}) })
  .transform(({ Name: name, Properties: properties }): Block => ({ name, properties }));

export function assertLength(field: string, length: number, needed: number): void {
  if (length !== needed) throw new InputError(`${field} has ${length} cells, but the size needs ${needed}`);
}

export function notInPalette(entry: unknown): never {
  throw new InputError(`a cell points to entry ${String(entry)}, which the palette lacks`);
}
