import { fullId, VANILLA, type Block } from "../blocks/block.ts";
import { fromClassic, vanillaId } from "../blocks/classic.ts";
import { checked, javaShapes } from "../blocks/java.ts";
import { isOwn, ownProperties } from "../blocks/own.ts";
import { currentBlock, VERSIONS } from "../blocks/renames.ts";
import type { Tally } from "../report.ts";

/** The edition and version whose names a file uses. */
export interface Dialect {
  readonly edition: "bedrock" | "classic" | "java";
  /** Java's data version. */
  readonly version: number;
}

export const BEDROCK: Dialect = { edition: "bedrock", version: VERSIONS.newest };
export const CLASSIC: Dialect = { edition: "classic", version: VERSIONS.classic };
/** From 1.14 on, names mean what they mean today. */
const MODERN: Dialect = { edition: "java", version: VERSIONS.stoneSlab };
/** These came with today's meaning of `stone_slab`. */
const SINCE_STONE_SLAB = /^minecraft:(smooth_stone_slab|stone_stairs|\w+(?<!:wall)_sign)$/;

export function readJavaBlock({ name, properties }: Block, { edition, version }: Dialect): Block {
  const label = fullId(name);
  if (edition === "classic") return fromClassic(label, properties);
  const block = { name: label, properties };
  const current = isOwn(block)
    ? { ...block, properties: ownProperties(label, properties) }
    : currentBlock(block, version);
  return checked({ ...current, label });
}

function fitsClassic({ name, properties }: Block): boolean {
  return (
    vanillaId(name) !== undefined &&
    (fromClassic(name, properties).dropped ?? []).every((state) => state === "metadata")
  );
}

function fitsModern(block: Block): boolean {
  const { name, dropped } = readJavaBlock(block, MODERN);
  return javaShapes().has(name) && !dropped;
}

/**
 * Some programs write any data version, so the palette's names decide. Where they suit both sides of 1.13, `usual` does:
 * the edition that the format is made for, or else the version's.
 */
export function javaDialect(palette: readonly Block[], version: number, tally: Tally, usual?: "java"): Dialect {
  const stated: Dialect = { edition: version < VERSIONS.flattened ? "classic" : "java", version };
  if (version >= VERSIONS.stoneSlab) return stated;
  const vanilla = palette
    .map((block) => ({ ...block, name: fullId(block.name) }))
    .filter(({ name }) => name.startsWith(VANILLA));
  const lead = vanilla.filter(fitsModern).length - vanilla.filter(fitsClassic).length;
  const edition = lead === 0 ? (usual ?? stated.edition) : lead > 0 ? "java" : "classic";
  const isLater = edition === "java" && vanilla.some(({ name }) => SINCE_STONE_SLAB.test(name));
  if (edition === stated.edition && !isLater) return stated;
  const names = edition === "java" ? "a later version's" : "those of 1.12.2";
  tally.note(`The file's data version is ${version}, but its block names are ${names}. It was read by its names.`);
  return edition === "java" ? MODERN : CLASSIC;
}
