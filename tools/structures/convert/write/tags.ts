import nbt from "prismarine-nbt";
import { InputError } from "../../../shared/io/input-error.ts";
import type { Triple, TypedTag } from "../../../shared/structures/mcstructure.ts";

export type Tag = NonNullable<TypedTag[string]>;

export const byte = (value: number): Tag => ({ type: "byte", value });
export const short = (value: number): Tag => ({ type: "short", value });
export const compound = (value: TypedTag): Tag => ({ type: "compound", value });
export const list = (type: "int" | "string" | "compound", value: readonly unknown[]): Tag =>
  ({ type: "list", value: { type: value.length > 0 ? type : "end", value } }) as Tag;
export const array = (type: "byteArray" | "intArray", values: Iterable<number>): Tag => ({ type, value: [...values] });
export const strings = (fields: Iterable<readonly [string, string]>): TypedTag =>
  Object.fromEntries([...fields].map(([key, value]) => [key, nbt.string(value)]));

const MAX_SIDE = 32_767;

/** A schematic's size, old or new. */
export function sides(size: Triple): TypedTag {
  if (Math.max(...size) > MAX_SIDE)
    throw new InputError(`a schematic's side is at most ${MAX_SIDE}, and this is ${size.join("×")}`);
  return { Width: short(size[0]), Height: short(size[1]), Length: short(size[2]) };
}

/** Within what a byte or a short holds. */
export const stackSize = (count: number): Tag => byte(Math.min(Math.ceil(count), 127));
export const damageTag = (damage: number): Tag => short(Math.max(0, Math.min(Math.round(damage), 32_767)));
