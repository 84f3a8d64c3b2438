/** The pack's structures, their slices, and the script's data about them. The source files are only read. */
import path from "node:path";
import { ANCHOR_ROLES, SITE_BLOCKS, SITE_STATES, STRUCTURES } from "../../scripts/content/sites.ts";
import type { Layout, Layouts } from "../../scripts/content/sites.ts";
import { projectPath } from "../shared/io/project.ts";
import { readFolder } from "../shared/packs.ts";
import { finishedMine, rocketAccess } from "../shared/structures/access/rocket-access.ts";
import { AIR } from "../shared/structures/cells.ts";
import { keepOnly } from "../shared/structures/edit.ts";
import type { PaletteEntry, Structure } from "../shared/structures/mcstructure.ts";
import { readStructureFile } from "../shared/structures/read-file.ts";
import { anchorsIn } from "../shared/structures/sites.ts";
import { slice } from "../shared/structures/slices.ts";
import { writeMcstructure } from "../shared/structures/write-mcstructure.ts";
import type { PackFile } from "./files.ts";

interface BuiltStructures {
  readonly files: readonly PackFile[];
  readonly layouts: Layouts;
}

/** Play switches these states on, and an exported structure keeps them on. */
const SWITCHES: Readonly<Record<string, string>> = {
  [SITE_BLOCKS.anchor]: SITE_STATES.done,
  [SITE_BLOCKS.gate]: SITE_STATES.open,
  [SITE_BLOCKS.turret]: SITE_STATES.awake,
};

function switchedOff(entry: PaletteEntry): PaletteEntry {
  const state = SWITCHES[entry.name];
  return state && entry.states[state] ? { ...entry, states: { ...entry.states, [state]: false } } : entry;
}

function readSite(file: string): { readonly bytes: Uint8Array; readonly structure: Structure } {
  const source = readStructureFile(file);
  const palette = source.structure.palette.map(switchedOff);
  if (palette.every((entry, index) => entry === source.structure.palette[index])) return source;
  const structure = { ...source.structure, palette };
  return { bytes: writeMcstructure(structure), structure };
}

/** The script places the rocket's slices in a finished silo, where air would erase the scaffolds. */
const withoutAir = (rocket: Structure): Structure => keepOnly(rocket, ({ name }) => name !== AIR);

/** The Mine's slices leave the rocket out, so that either can be placed and edited alone. */
export function buildStructures(folder = projectPath("structures")): BuiltStructures {
  const fileOf = (name: string): string => `energatives/${name}.mcstructure`;
  const sites = new Map(STRUCTURES.map((name) => [name, readSite(path.join(folder, fileOf(name)))]));
  const files = new Map([...readFolder(folder)].filter(([file]) => file.endsWith(".mcstructure")));
  const layouts: Record<string, Layout> = {};

  const addSlices = (name: string, structure: Structure): Layout["slices"] =>
    slice(structure).map(({ at, structure: piece }, index) => {
      files.set(fileOf(`slices/${name}_${index}`), writeMcstructure(piece));
      return { id: `energatives:slices/${name}_${index}`, at, size: piece.size };
    });

  for (const [name, { bytes, structure }] of sites) {
    files.set(fileOf(name), bytes);
    const slices = addSlices(name, name === "n1_rocket" ? withoutAir(structure) : structure);
    const anchors = ANCHOR_ROLES.flatMap((role) => anchorsIn(structure, role).map((at) => ({ role, at })));
    layouts[name] = { size: structure.size, slices, anchors };
  }

  const [mine, rocket] = [sites.get("mine_zero"), sites.get("n1_rocket")];
  const layout = layouts.mine_zero;
  const anchor = layout?.anchors.find(({ role }) => role === "mine");
  // Without the anchor the silo stays empty, and `check` says why.
  if (mine && rocket && layout && anchor) {
    const access = rocketAccess(mine.structure, rocket.structure, anchor.at);
    if (access.palette.length > 0) layouts.mine_zero = { ...layout, access: addSlices("rocket_access", access) };
    files.set(fileOf("mine_zero"), writeMcstructure(finishedMine(mine.structure, rocket.structure, anchor.at, access)));
  }
  return { files: [...files].map(([file, bytes]) => [`structures/${file}`, bytes]), layouts: layouts as Layouts };
}
