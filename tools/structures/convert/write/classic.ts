/** A build in 1.12.2's terms, from which both of its files are written. */
import nbt from "prismarine-nbt";
import { VOID, type PlainTag, type TypedTag } from "../../../shared/structures/mcstructure.ts";
import { labelOf, VANILLA, type Block } from "../blocks/block.ts";
import { fromClassic, toClassic } from "../blocks/classic.ts";
import { isWaterlogged } from "../blocks/java.ts";
import { completeClassic } from "../blocks/neighbours.ts";
import { NO_CONTENTS, type Build } from "../build.ts";
import { CLASSIC } from "../contents/dialect.ts";
import { toClassicItem } from "../contents/items.ts";
import { readBlockEntity } from "../contents/read-block-entity.ts";
import type { RegistryName } from "../registry-names.ts";
import type { Tally } from "../report.ts";
import type { Table } from "../substitutions.ts";
import { chooseBlock, chooseContents } from "./choose.ts";
import { classicEntity } from "./classic-entities.ts";
import { reportLostStates } from "./lost-states.ts";
import { compound } from "./tags.ts";

const WORLD_HEIGHT = 256;

interface ClassicEntry {
  readonly source: Block;
  readonly count: number;
  readonly written: RegistryName;
  /** The mod's block that `written` stands in for. */
  readonly meant?: RegistryName;
}

interface ClassicBuild {
  /** By the build's palette index. Nothing for void, and for an entry that no cell has. */
  readonly entries: readonly (ClassicEntry | undefined)[];
  /** By cell, without their coordinates. */
  readonly tileEntities: ReadonlyMap<number, TypedTag>;
}

export const isVanilla = ({ name }: { readonly name: string }): boolean => name.startsWith(VANILLA);

function readBack(build: Build, { entries, tileEntities }: ClassicBuild): Build {
  const classics = entries.map((entry) => entry?.meant ?? entry?.written);
  const back = build.translated(classics.map((classic) => classic && fromClassic(classic.name, classic.meta)));
  for (const [cell, tag] of tileEntities) readBlockEntity(back, cell, nbt.simplify(compound(tag)) as PlainTag, CLASSIC);
  completeClassic(back);
  return back;
}

/** `hasMod` tells whether a mod's block can be written. One that cannot gets a vanilla stand-in. */
export function classicBuild(
  build: Build,
  table: Table,
  hasMod: (name: string) => boolean,
  tally: Tally,
): ClassicBuild {
  const canWrite = (block: Block): boolean => {
    const classic = toClassic(block);
    return classic !== undefined && (isVanilla(classic) || hasMod(classic.name));
  };
  const counts = build.counts();
  const entries = build.palette.map((source, index) => {
    const count = counts[index] ?? 0;
    if (count === 0) return undefined;
    const { block, kind } = chooseBlock(source, table, canWrite);
    const withAllMods = chooseBlock(source, table, (other) => toClassic(other) !== undefined);
    const [written, ideal] = [toClassic(block), toClassic(withAllMods.block)];
    if (withAllMods.note) tally.note(withAllMods.note);
    const meant = ideal?.name === written?.name ? undefined : ideal;
    const to = written && !isVanilla(written) ? written.name : block.name;
    const renamed = !isVanilla(block) && to !== labelOf(source) ? "renamed" : undefined;
    const change = meant && kind !== "placeholder" ? "stand-in" : (kind ?? renamed);
    if (change) tally.substitute(change, labelOf(source), to, count);
    if (isWaterlogged(source) && block.name !== "minecraft:water") tally.lose(`water in ${labelOf(source)}`, count);
    if (!written || block.name === "minecraft:structure_void") return undefined;
    const hasEntity = classicEntity(block, NO_CONTENTS, []) !== undefined;
    return { source, block, count, written, meant, hasEntity, kept: meant ? withAllMods.block : block };
  });

  const tileEntities = new Map<number, TypedTag>();
  build.cells.forEach((index, cell) => {
    const entry = index === VOID ? undefined : entries[index];
    if (!entry || (!entry.hasEntity && !build.contents.has(cell))) return;
    const contents = build.contents.get(cell) ?? NO_CONTENTS;
    const stacks = chooseContents(entry.source, entry.block, contents, toClassicItem, tally);
    const [id, fields] = classicEntity(entry.block, contents, stacks) ?? [];
    if (id) tileEntities.set(cell, { ...fields, id: nbt.string(VANILLA + id) });
    if (id === "sign" && contents.front.length > 0 && contents.back.length > 0)
      tally.lose("text on the back of a sign");
    if (contents.lootTable !== undefined || !stacks.every(isVanilla)) {
      tally.note("Containers name mods' items or loot tables, and lack them in a world without those mods.");
    }
  });
  if (build.size[1] > WORLD_HEIGHT) {
    tally.note(
      `It is ${build.size[1]} high. The file holds all of it, but a 1.12.2 world only ${WORLD_HEIGHT} layers.`,
    );
  }
  reportLostStates(
    build,
    entries.map((entry) => entry?.kept),
    readBack(build, { entries, tileEntities }),
    tally,
  );
  return { entries, tileEntities };
}
