import nbt from "prismarine-nbt";
import type { TypedTag } from "../../../shared/structures/mcstructure.ts";

export type Tag = NonNullable<TypedTag[string]>;

export const byte = (value: number): Tag => ({ type: "byte", value });
export const short = (value: number): Tag => ({ type: "short", value });
export const compound = (value: TypedTag): Tag => ({ type: "compound", value });
export const list = (type: "int" | "compound", value: readonly unknown[]): Tag =>
  ({ type: "list", value: { type: value.length > 0 ? type : "end", value } }) as Tag;
export const strings = (fields: Iterable<readonly [string, string]>): TypedTag =>
  Object.fromEntries([...fields].map(([key, value]) => [key, nbt.string(value)]));

/** Within what a byte or a short holds. */
export const stackSize = (count: number): Tag => byte(Math.min(Math.ceil(count), 127));
export const damageTag = (damage: number): Tag => short(Math.max(0, Math.min(Math.round(damage), 32_767)));
