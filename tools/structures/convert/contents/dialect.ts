import { fullId } from "../blocks/block.ts";
import type { Block } from "../blocks/block.ts";
import { fromClassic } from "../blocks/classic.ts";
import { currentBlock, VERSIONS } from "../blocks/renames.ts";

/** The edition and version whose names a file uses. */
export interface Dialect {
  readonly edition: "bedrock" | "classic" | "java";
  /** Java's data version. */
  readonly version: number;
}

export const BEDROCK: Dialect = { edition: "bedrock", version: VERSIONS.newest };

export function javaDialect(version: number = VERSIONS.classic): Dialect {
  return { edition: version < VERSIONS.flattened ? "classic" : "java", version };
}

export function readJavaBlock({ name, properties }: Block, { edition, version }: Dialect): Block {
  const label = fullId(name);
  if (edition === "classic") return fromClassic(label, properties);
  return { ...currentBlock({ name: label, properties }, version), label };
}
