/** Structures cross into the VM only when they are placed, so a pack with hundreds opens as fast as one with none. */
import { hash } from "node:crypto";
import type { StoredItems, StructureData } from "../setup.ts";
import { messageOf } from "../../shared/io/input-error.ts";
import type { Pack } from "../../shared/packs.ts";
import { readMcstructure, type PlainTag } from "../../shared/structures/mcstructure.ts";
import { lruCache } from "../../shared/lru-cache.ts";

const FILE = /^structures\/(?:([^/]+)\/)?(.+)\.mcstructure$/;
const CACHED_FILES = 512;

const parsed = lruCache<string>(CACHED_FILES);

/** By id: the first folder is the namespace, and deeper ones stay in the name. */
export function structureFiles(pack: Pack): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const [path, bytes] of pack) {
    const [, namespace = "mystructure", name] = FILE.exec(path) ?? [];
    if (name) files.set(`${namespace}:${name}`, bytes);
  }
  return files;
}

function runsOf(cells: Int32Array): StructureData["runs"] {
  const runs: StructureData["runs"] = [];
  for (const entry of cells) {
    const last = runs.at(-1);
    if (last?.[0] === entry) last[1]++;
    else runs.push([entry, 1]);
  }
  return runs;
}

function storedItems(data: PlainTag): StoredItems {
  const tags = data as { Items?: { Name?: string; Count?: number; Slot?: number }[]; LootTable?: string };
  const items = (tags.Items ?? []).map(({ Name: name = "", Count: count = 0, Slot: slot }) => ({ name, count, slot }));
  return { items, lootTable: tags.LootTable };
}

function convert(bytes: Uint8Array): StructureData | string {
  try {
    const { size, palette, layers, blockEntities, entities } = readMcstructure(bytes);
    const containers = Object.fromEntries([...blockEntities].map(([cell, data]) => [cell, storedItems(data)]));
    return { size, palette, runs: runsOf(layers[0]), containers, entities: entities.length };
  } catch (error) {
    return messageOf(error);
  }
}

export function structureJson(pack: Pack, id: string): string {
  const bytes = structureFiles(pack).get(id) ?? new Uint8Array();
  return parsed(hash("sha1", bytes), () => JSON.stringify(convert(bytes)));
}
