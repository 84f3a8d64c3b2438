/** Other copies of our packs that the server would find, and might load in place of the deployed ones. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { InputError } from "../shared/io/input-error.ts";
import { leftoversOf } from "../shared/io/pack-folder.ts";
import { freeName, namesIn } from "../shared/io/write-file.ts";
import { SET_ASIDE } from "../shared/io/write-output.ts";
import { isFolder, PLACES, SIDES } from "./folders.ts";
import { identify, MANIFEST, type Identity } from "./manifest.ts";
import { listedVersions, readPackList } from "./pack-list.ts";
import { worldsOf } from "./world.ts";

export interface Copy extends Identity {
  readonly from: string;
  /** A free name that the server does not search. */
  readonly to: string;
}

/** Where the deployment itself puts a pack. */
interface Home {
  readonly uuid: string;
  readonly folder: string;
}

const PACK_PARENTS = SIDES.flatMap((side) => [PLACES[side].folder, `development_${PLACES[side].folder}`]);

function identifyArchive(file: string): Identity | undefined {
  const bytes = readFileSync(file);
  try {
    const manifests = unzipSync(bytes, { filter: ({ name }) => /^([^/]+\/)?manifest\.json$/.test(name) });
    return identify(Object.values(manifests)[0]);
  } catch {
    // The server cannot load a broken archive either.
    return undefined;
  }
}

export function identifyPack(pack: string): Identity | undefined {
  if (!isFolder(pack)) return /\.(mcpack|zip)$/i.test(pack) && existsSync(pack) ? identifyArchive(pack) : undefined;
  const manifest = path.join(pack, MANIFEST);
  return existsSync(manifest) ? identify(readFileSync(manifest)) : undefined;
}

/** Unzipping often leaves a pack one folder deeper. */
function candidatesIn(parent: string): string[] {
  const inside = (folder: string): string[] => namesIn(folder).map((name) => path.join(folder, name));
  return inside(parent).flatMap((pack) =>
    isFolder(pack) && !existsSync(path.join(pack, MANIFEST)) ? inside(pack) : [pack],
  );
}

/** `owner` is the server's folder or a world's. */
function copiesIn(owner: string, uuids: readonly string[]): Copy[] {
  return PACK_PARENTS.flatMap((folder) => candidatesIn(path.join(owner, folder))).flatMap((from) => {
    const identity = identifyPack(from);
    if (!identity || !uuids.includes(identity.uuid)) return [];
    return [{ ...identity, from, to: freeName(path.join(owner, SET_ASIDE, path.relative(owner, from))) }];
  });
}

/** A world that opens without its packs loses the add-on's blocks and items. */
function assertUnused(copy: Copy, world: string): void {
  const side = SIDES.find(
    (side) => listedVersions(readPackList(path.join(world, PLACES[side].list)), copy.uuid).length > 0,
  );
  if (!side || copiesIn(world, [copy.uuid]).length > 0) return;
  throw new InputError(
    `${copy.from} is another copy of this add-on, which the server might load instead, and ${world} depends on it. ` +
      `Copy it into ${path.join(world, PLACES[side].folder)}, then deploy again.`,
  );
}

/** Resolves links, because hosting services link pack folders to each other. */
function canonicalPath(file: string): string {
  return path.join(realpathSync.native(path.dirname(file)), path.basename(file));
}

export function findCopies(server: string, world: string, homes: readonly Home[]): Copy[] {
  const uuids = homes.map(({ uuid }) => uuid);
  const own = homes.flatMap(({ folder }) => [folder, ...leftoversOf(folder)]);
  const known = new Set(own.filter((folder) => existsSync(folder)).map(canonicalPath));
  const isNew = ({ from }: Copy): boolean => !known.has(canonicalPath(from)) && Boolean(known.add(canonicalPath(from)));
  const shared = copiesIn(server, uuids).filter(isNew);
  for (const other of worldsOf(server).map((name) => path.join(server, "worlds", name))) {
    if (other !== world) for (const copy of shared) assertUnused(copy, other);
  }
  return [...shared, ...copiesIn(world, uuids).filter(isNew)];
}
