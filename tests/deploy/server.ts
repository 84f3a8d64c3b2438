import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { expect } from "vitest";
import { manifestFile } from "../../tools/build/manifest.ts";
import { deployPacks } from "../../tools/deploy/apply.ts";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { readFolder } from "../../tools/shared/packs.ts";
import { scratchFolder } from "../support/files.ts";

export const BP_MANIFEST = Buffer.from(manifestFile("behavior_pack")[1]);
export const RP_MANIFEST = Buffer.from(manifestFile("resource_pack")[1]);
export const BP = JSON.parse(BP_MANIFEST).header;
export const RP = JSON.parse(RP_MANIFEST).header;
export const FOREIGN = "11111111-2222-4333-8444-555555555555";

/** The real manifests with two more files each, which is all that writing a build or a deployment looks at. */
export function smallPacks({ script = "one", texture = "one" } = {}) {
  return {
    behavior: new Map([
      ["manifest.json", BP_MANIFEST],
      ["scripts/main.js", Buffer.from(script)],
      ["texts/en_US.lang", Buffer.from("pack.name=Energatives")],
    ]),
    resource: new Map([
      ["manifest.json", RP_MANIFEST],
      ["texts/en_US.lang", Buffer.from("pack.name=Energatives")],
      ["textures/a.png", Buffer.from(texture)],
    ]),
  };
}

export function digests(files) {
  return Object.fromEntries([...files].map(([name, bytes]) => [name, createHash("sha1").update(bytes).digest("hex")]));
}

/** Every entry with the time of its last change, to show that nothing was written. */
export function stateOf(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => [name, statSync(path.join(folder, name)).ctimeMs]);
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

/** A server's folder whose active world is `W`. */
export function makeServer(files = {}) {
  const folder = scratchFolder();
  writeFiles(folder, { "server.properties": "level-name=W\n", "worlds/W/level.dat": "level", ...files });
  const server = {
    folder,
    path: (name) => path.join(folder, name),
    text: (name) => readFileSync(server.path(name), "utf8"),
    json: (name) => parse(server.text(name)),
    deploy(options = {}, packs = smallPacks()) {
      return deployPacks(packs, { server: folder, ...options });
    },
    /** The message of a deployment that must fail and change nothing. */
    refusal(options = {}) {
      const before = stateOf(folder);
      let failure;
      try {
        server.deploy({ enableLogs: true, ...options });
      } catch (error) {
        failure = error;
      }
      expect(failure).toBeInstanceOf(InputError);
      expect(stateOf(folder)).toEqual(before);
      return failure.message.replaceAll(folder, "").replaceAll(path.sep, "/");
    },
  };
  return server;
}

/** A deployed pack is the built one, but for the resource pack's version in both manifests. */
export function expectDeployed(world, packs) {
  const list = parse(readFileSync(path.join(world, "world_resource_packs.json"), "utf8"));
  const { version } = list.find(({ pack_id }) => pack_id === RP.uuid);
  const folders = { behavior: "behavior_packs/energatives_bp", resource: "resource_packs/energatives_rp" };
  for (const [side, folder] of Object.entries(folders)) {
    const [found, built] = [readFolder(path.join(world, folder)), new Map(packs[side])];
    const manifest = JSON.parse(Buffer.from(built.get("manifest.json")));
    [manifest.header, ...manifest.dependencies].find(({ uuid }) => uuid === RP.uuid).version = version;
    expect(JSON.parse(found.get("manifest.json"))).toEqual(manifest);
    for (const pack of [found, built]) pack.delete("manifest.json");
    expect(digests(found)).toEqual(digests(built));
  }
  return version;
}
