import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { InputError } from "../shared/io/input-error.ts";
import { warnOfMoves, writeOutput } from "../shared/io/write-output.ts";
import { PACK_FOLDERS, type Packs } from "../shared/packs.ts";
import { readyWorldFiles } from "./ready-world.ts";

/** Any fixed local date gives the same bytes in every time zone. */
const ZIP_DATE = new Date(2020, 0, 1);

/** Only a built pack has these, so they tell our output from sources and from other people's packs. */
const BUILD_MARKER_FILE = "texts/en_US.lang";
const BUILD_MARKER_LINE = "pack.name=Energatives";

const ADDON = "energatives.mcaddon";
export const READY_WORLD = "energatives-range.mcworld";
/** A zip file starts with the name of its first entry. */
const SIGNATURE = /^PK.{28}(energatives_behavior\.mcpack|behavior_packs\/energatives_bp\/)/s;

function zip(files: Iterable<readonly [string, Uint8Array]>): Uint8Array {
  return zipSync(Object.fromEntries(files), { mtime: ZIP_DATE });
}

function assertNoOtherPack(folder: string): void {
  if (!existsSync(path.join(folder, "manifest.json"))) return;
  const marker = path.join(folder, BUILD_MARKER_FILE);
  if (existsSync(marker) && readFileSync(marker, "utf8").includes(BUILD_MARKER_LINE)) return;
  throw new InputError(
    `${folder} holds a pack that is not an earlier build, so it was left alone. Choose another --out.`,
  );
}

/** Returns the path of the `.mcaddon`. */
export function writePacks(packs: Packs, out: string): string {
  const sides = ["behavior", "resource"] as const;
  for (const side of sides) assertNoOtherPack(path.join(out, PACK_FOLDERS[side]));
  const { setAside } = writeOutput({
    root: out,
    command: "build",
    packs: new Map(sides.toReversed().map((side) => [PACK_FOLDERS[side], packs[side]])),
    files: new Map([
      [ADDON, zip(sides.map((side) => [`energatives_${side}.mcpack`, zip(packs[side])]))],
      [READY_WORLD, zip(readyWorldFiles(packs))],
    ]),
    signature: SIGNATURE,
  });
  warnOfMoves(setAside);
  return path.join(out, ADDON);
}
