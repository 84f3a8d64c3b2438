/** Reads the server and decides what to change. Nothing here writes. */
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "../shared/io/input-error.ts";
import { holdsFiles, leftoversOf } from "../shared/io/pack-folder.ts";
import { namesIn, type Owner } from "../shared/io/write-file.ts";
import { outdatedPacks, type Output } from "../shared/io/write-output.ts";
import type { Packs } from "../shared/packs.ts";
import { findCopies, identifyPack, type Copy } from "./copies.ts";
import { encodeEdit, encodeEditAlike } from "./encode-edit.ts";
import { isFolder, PLACES, SIDES, type Side } from "./folders.ts";
import { identityOf, MANIFEST, type Identity, type Version } from "./manifest.ts";
import { listedVersions, readPackList, withPack, type PackList } from "./pack-list.ts";
import { permissionNotes } from "./permissions.ts";
import { readProperties, withSettings } from "./properties.ts";
import { clientAdvice, logAdvice, type Advice } from "./settings.ts";
import { isVersionOf, nextVersion, withResourceVersion } from "./version.ts";
import { chooseWorld, type World } from "./world.ts";

export interface Target {
  readonly server: string;
  readonly world?: string;
  readonly enableLogs?: boolean;
}

export interface PlannedPack extends Identity {
  readonly side: Side;
  readonly folder: string;
  readonly changed: boolean;
}

export interface Plan {
  readonly world: World;
  readonly packs: readonly PlannedPack[];
  readonly copies: readonly Copy[];
  readonly output: Output;
  /** The new content of each of the server's own files that changes. */
  readonly texts: ReadonlyMap<string, Uint8Array>;
  readonly notes: readonly string[];
  /** As they stood before the deployment. */
  readonly logSettings: readonly Advice[];
  readonly clientSettings: readonly Advice[];
}

/** What a world has now, for one of our packs. */
interface Slot {
  readonly uuid: string;
  readonly folder: string;
  readonly version?: Version;
  readonly listFile: string;
  readonly list: PackList;
}

const nameOf = (side: Side): string => `${PLACES[side].folder}/${PLACES[side].name}`;

function readSlot(world: World, packs: Packs, side: Side): Slot {
  const { uuid } = identityOf(packs[side]);
  const folder = path.join(world.folder, nameOf(side));
  const listFile = path.join(world.folder, PLACES[side].list);
  const installed = identifyPack(folder);
  const vacant = !existsSync(folder) || (isFolder(folder) && namesIn(folder).length === 0);
  // Release 0.1.0 left a pack without its manifest when it was cut short.
  const isRemnant = (): boolean =>
    !existsSync(path.join(folder, MANIFEST)) &&
    [...packs[side].keys()].some((name) => existsSync(path.join(folder, name)));
  if (!vacant && !isRemnant() && installed?.uuid !== uuid) {
    throw new InputError(`${folder} is not this add-on's ${side} pack, so it was left alone. Move it elsewhere.`);
  }
  return { uuid, folder, version: installed?.version, listFile, list: readPackList(listFile) };
}

/** Root on a Docker volume would otherwise make a world that the server's account cannot write. */
function ownerFor(server: string): Owner | undefined {
  const { uid, gid } = statSync(server);
  return process.getuid?.() === 0 && (uid !== 0 || gid !== 0) ? { uid, gid } : undefined;
}

function ownerNotes({ folder }: World, owner: Owner | undefined): string[] {
  if (!owner?.uid || statSync(folder, { throwIfNoEntry: false })?.uid !== 0) return [];
  return [
    `${folder} belongs to root, so the server may be unable to save it. Run chown -R ${owner.uid}:${owner.gid} on it.`,
  ];
}

function resourceVersion(packs: Packs, { uuid, folder, version, list }: Slot, copies: readonly Copy[]): Version {
  if (
    version &&
    isVersionOf(packs.resource, version) &&
    holdsFiles(folder, withResourceVersion(packs, version).resource)
  ) {
    return version;
  }
  const elsewhere = copies.filter((copy) => copy.uuid === uuid).map((copy) => copy.version);
  return nextVersion(packs.resource, [...(version ? [version] : []), ...listedVersions(list, uuid), ...elsewhere]);
}

export function planDeployment(built: Packs, { server, world: name, enableLogs }: Target): Plan {
  const propertiesFile = path.join(server, "server.properties");
  if (!existsSync(propertiesFile)) {
    throw new InputError(`${propertiesFile}: no such file. --server is the folder that holds the server's program.`);
  }
  const properties = readProperties(propertiesFile);
  const world = chooseWorld(server, properties, name);
  const slots = { behavior: readSlot(world, built, "behavior"), resource: readSlot(world, built, "resource") };
  const copies = findCopies(server, world.folder, Object.values(slots));
  const stamped = withResourceVersion(built, resourceVersion(built, slots.resource, copies));

  const owner = ownerFor(server);
  // The behaviour pack depends on the resource pack, so it comes second.
  const folders = new Map(SIDES.toReversed().map((side) => [nameOf(side), stamped[side]]));
  const output = { root: world.folder, command: "deploy", packs: folders, owner };
  const outdated = outdatedPacks(output);

  const texts = new Map<string, Uint8Array>();
  const packs = SIDES.map((side) => {
    const [slot, identity] = [slots[side], identityOf(stamped[side])];
    const text = withPack(slot.list, identity);
    if (text !== slot.list.text) texts.set(slot.listFile, encodeEdit(slot.listFile, text));
    const changed = outdated.includes(nameOf(side)) || leftoversOf(slot.folder).length > 0;
    return { ...identity, side, folder: slot.folder, changed };
  });

  const logSettings = logAdvice(properties);
  const wanted = new Map(logSettings.filter(({ ok }) => !ok).map(({ key, wanted }) => [key, wanted]));
  if (enableLogs && wanted.size > 0) {
    texts.set(propertiesFile, encodeEditAlike(propertiesFile, withSettings(properties, wanted)));
  }
  const notes = [...world.notes, ...ownerNotes(world, owner), ...permissionNotes(server, built.behavior)];
  return { world, packs, copies, output, texts, notes, logSettings, clientSettings: clientAdvice(properties) };
}
