/** The files of a flat world that holds both packs. It has no chunks: the game makes them, and the script the range. */
import { READY_WORLD_FLAG } from "../../scripts/content/range.ts";
import { decodeText } from "../shared/io/read-text.ts";
import type { Pack, Packs } from "../shared/packs.ts";
import { jsonFile, textFile, type PackFile } from "./files.ts";
import { levelDat, WORLD_NAME } from "./level-dat.ts";

const SCRIPT = "scripts/main.js";

/** The line comes last, so the source map still fits. It runs before the world loads. */
function withFlag(behavior: Pack): Pack {
  const script = decodeText(behavior.get(SCRIPT) ?? new Uint8Array());
  return new Map([...behavior, textFile(SCRIPT, `${script}globalThis.${READY_WORLD_FLAG} = true;\n`)]);
}

function activePack(side: keyof Packs, folder: string, pack: Pack): PackFile[] {
  const manifest = decodeText(pack.get("manifest.json") ?? new Uint8Array());
  const { header } = JSON.parse(manifest) as { header: { uuid: string; version: unknown } };
  return [
    ...[...pack].map(([name, bytes]): PackFile => [`${side}_packs/${folder}/${name}`, bytes]),
    jsonFile(`world_${side}_packs.json`, [{ pack_id: header.uuid, version: header.version }]),
  ];
}

export function readyWorldFiles({ behavior, resource }: Packs): PackFile[] {
  return [
    ...activePack("behavior", "energatives_bp", withFlag(behavior)),
    ...activePack("resource", "energatives_rp", resource),
    ["level.dat", levelDat()],
    textFile("levelname.txt", WORLD_NAME),
  ];
}
