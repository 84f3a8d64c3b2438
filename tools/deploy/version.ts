/** Clients cache a resource pack by UUID and version, so one version must never stand for two contents. */
import { createHash } from "node:crypto";
import { jsonFile } from "../build/files.ts";
import type { Pack, Packs } from "../shared/packs.ts";
import { identityOf, MANIFEST, parseManifest, type Version } from "./manifest.ts";

interface Versioned {
  uuid?: string;
  version: Version | string;
}

interface Manifest {
  header: Versioned;
  dependencies?: Versioned[];
}

/** The game keeps each part of a version in 16 bits. */
const LARGEST_PART = 0xffff;

function fingerprint(pack: Pack): number {
  const hash = createHash("sha256");
  for (const [name, content] of pack) hash.update(`${name}\0${content.length}\0`).update(content);
  return hash.digest().readUInt16BE();
}

/**
 * The minor part rises above every version that the server shows a trace of. The patch is a hash of the content,
 * which tells packs apart where no trace is left: in a new world, or on another server that the same client visits.
 */
export function nextVersion(resource: Pack, seen: readonly Version[]): Version {
  const [major, minor] = seen.reduce(
    (best, other) => ((other[0] - best[0] || other[1] - best[1]) > 0 ? other : best),
    identityOf(resource).version,
  );
  const patch = fingerprint(resource);
  return minor < LARGEST_PART ? [major, minor + 1, patch] : [major + 1, 0, patch];
}

/** False for a copy installed by hand, because other builds have the same version. */
export function isVersionOf(resource: Pack, version: Version): boolean {
  return version[2] === fingerprint(resource);
}

/** Both packs, with the resource pack at this version wherever a manifest names it. */
export function withResourceVersion({ behavior, resource }: Packs, version: Version): Packs {
  const { uuid } = identityOf(resource);
  const stamp = (pack: Pack): Pack => {
    const manifest = parseManifest(pack.get(MANIFEST)) as Manifest;
    for (const entry of [manifest.header, ...(manifest.dependencies ?? [])]) {
      if (entry.uuid?.toLowerCase() === uuid) entry.version = version;
    }
    return new Map([...pack, jsonFile(MANIFEST, manifest)]);
  };
  return { behavior: stamp(behavior), resource: stamp(resource) };
}
