import { chmodSync, cpSync, existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { BP, BP_MANIFEST, expectDeployed, FOREIGN, makeServer, RP, RP_MANIFEST } from "./server.ts";
import { smallPacks, stateOf, writeFiles } from "./server.ts";

const RP_FOLDER = "worlds/W/resource_packs/energatives_rp";
const foreignManifest = JSON.stringify({ header: { uuid: FOREIGN, version: [1, 0, 0] }, dependencies: [RP] });

function deployTexture(server, texture) {
  server.deploy({}, smallPacks({ texture }));
  return expectDeployed(server.path("worlds/W"), smallPacks({ texture }));
}

describe("a deployment", () => {
  test("installs and lists both packs, and asks for a restart", () => {
    const server = makeServer();
    const { notes } = server.deploy();
    const version = expectDeployed(server.path("worlds/W"), smallPacks());
    expect(server.json("worlds/W/world_behavior_packs.json")).toEqual([{ pack_id: BP.uuid, version: BP.version }]);
    expect(server.json("worlds/W/world_resource_packs.json")).toEqual([{ pack_id: RP.uuid, version }]);
    expect(notes).toEqual([expect.stringContaining("Restart the server")]);
  });

  test("writes nothing when it is repeated", () => {
    const server = makeServer();
    expect(server.deploy({ enableLogs: true }).changed).toBe(true);
    const before = stateOf(server.folder);
    expect(server.deploy({ enableLogs: true }).changed).toBe(false);
    expect(stateOf(server.folder)).toEqual(before);
  });

  test("removes our stale files and leaves other packs alone, even broken ones", () => {
    const others = {
      "worlds/W/resource_packs/addition/manifest.json": foreignManifest,
      "behavior_packs/broken/manifest.json": "{ not JSON",
      "behavior_packs/broken.mcpack": "not a zip",
    };
    const server = makeServer(others);
    const earlier = smallPacks();
    earlier.behavior.set("items/old.json", Buffer.from("{}"));
    server.deploy({}, earlier);
    expect(server.deploy().setAside).toEqual([]);
    expectDeployed(server.path("worlds/W"), smallPacks());
    for (const [name, text] of Object.entries(others)) expect(server.text(name)).toBe(text);
  });

  test.each([
    [`${RP_FOLDER}/manifest.json`, foreignManifest],
    [`${RP_FOLDER}/notes.txt`, "mine"],
    [RP_FOLDER, "a file"],
  ])("does not overwrite %s, which is not ours", (name, content) => {
    expect(makeServer({ [name]: content }).refusal()).toContain(`${RP_FOLDER} is not this add-on's`);
  });

  test("replaces a link to a working copy without writing through it", () => {
    const server = makeServer({ "work/manifest.json": RP_MANIFEST, "worlds/W/resource_packs/.keep": "" });
    symlinkSync(server.path("work"), server.path(RP_FOLDER), "junction");
    deployTexture(server, "one");
    expect(readdirSync(server.path("work"))).toEqual(["manifest.json"]);
  });

  test.skipIf(process.getuid?.() === 0)("stops before writing when one file is read-only", () => {
    const server = makeServer();
    chmodSync(server.path("server.properties"), 0o444);
    expect(server.refusal()).toContain("server.properties: you may not write here");
  });
});

describe("the resource pack's version", () => {
  test("rises with every change, going back included", () => {
    const server = makeServer();
    const minors = ["a", "b", "b", "a"].map((texture) => deployTexture(server, texture)[1] - RP.version[1]);
    expect(minors).toEqual([1, 2, 2, 3]);
  });

  test("rises above the one that release 0.1.0 deployed, and each list keeps one entry", () => {
    const server = makeServer();
    const at = (pack) => {
      const manifest = JSON.parse(pack.get("manifest.json"));
      manifest.header.version = [0, 1, 0];
      return new Map(pack).set("manifest.json", Buffer.from(JSON.stringify(manifest)));
    };
    server.deploy({}, { behavior: at(smallPacks().behavior), resource: at(smallPacks().resource) });
    expect(server.json("worlds/W/world_resource_packs.json")[0].version.slice(0, 2)).toEqual([0, 2]);
    const version = deployTexture(server, "one");
    expect(version[0] || version[1] - 2).toBeGreaterThan(0);
    expect(server.json("worlds/W/world_behavior_packs.json")).toEqual([{ pack_id: BP.uuid, version: BP.version }]);
    expect(server.json("worlds/W/world_resource_packs.json")).toEqual([{ pack_id: RP.uuid, version }]);
  });

  test("stays when only the behaviour pack changes", () => {
    const server = makeServer();
    const version = deployTexture(server, "one");
    server.deploy({}, smallPacks({ script: "two" }));
    expect(expectDeployed(server.path("worlds/W"), smallPacks({ script: "two" }))).toEqual(version);
  });

  test("keeps rising after the folder or the list is deleted, or a file is edited on the server", () => {
    const server = makeServer();
    const [, first] = deployTexture(server, "a");
    rmSync(server.path(RP_FOLDER), { recursive: true });
    expect(deployTexture(server, "b")[1]).toBe(first + 1);
    rmSync(server.path("worlds/W/world_resource_packs.json"));
    expect(deployTexture(server, "c")[1]).toBe(first + 2);
    writeFiles(server.path(RP_FOLDER), { "textures/a.png": "edited" });
    expect(deployTexture(server, "c")[1]).toBe(first + 3);
  });

  test("tells contents apart where there is no history", () => {
    const [a, b, again] = ["a", "b", "a"].map((texture) => deployTexture(makeServer(), texture));
    expect(b).not.toEqual(a);
    expect(again).toEqual(a);
  });

  test.each([["3.65535.7"], [["3", "65535", "7"]]])("never outgrows 16 bits, after %j", (version) => {
    const list = JSON.stringify([{ pack_id: RP.uuid, version }]);
    expect(deployTexture(makeServer({ "worlds/W/world_resource_packs.json": list }), "a").slice(0, 2)).toEqual([4, 0]);
  });
});

describe("another copy of our packs", () => {
  test.each([
    ["", "behavior_packs/old"],
    ["", "development_behavior_packs/energatives_bp"],
    ["", "resource_packs/wrong folder"],
    ["worlds/W/", "behavior_packs/Energatives (1)"],
    ["worlds/W/", "behavior_packs/unzipped/behavior_pack"],
  ])("in %s%s is moved aside whole", (owner, place) => {
    const manifest = `\uFEFF// old\r\n${String(BP_MANIFEST).replace(BP.uuid, BP.uuid.toUpperCase())}`;
    const server = makeServer({ [`${owner}${place}/manifest.json`]: manifest, [`${owner}${place}/edit.txt`]: "mine" });
    const [from, to] = [server.path(owner + place), server.path(`${owner}energatives_set_aside/${place}`)];
    expect(server.deploy().setAside).toEqual([{ from, to }]);
    expect([existsSync(from), readdirSync(to).sort()]).toEqual([false, ["edit.txt", "manifest.json"]]);
    expect(server.deploy().changed).toBe(false);
  });

  test("is found in an archive, outranked, and not put over an earlier one", () => {
    const manifest = Buffer.from(JSON.stringify({ header: { uuid: RP.uuid, version: [2, 5, 0] } }));
    const earlier = "energatives_set_aside/resource_packs/e.mcpack";
    const server = makeServer({ "resource_packs/e.mcpack": zipSync({ "manifest.json": manifest }), [earlier]: "old" });
    expect(deployTexture(server, "a").slice(0, 2)).toEqual([2, 6]);
    expect([server.text(earlier), existsSync(server.path(`${earlier}.2`))]).toEqual(["old", true]);
  });

  test("stays while another world depends on it", () => {
    const server = makeServer({
      "behavior_packs/shared/manifest.json": BP_MANIFEST,
      "worlds/Old/world_behavior_packs.json": JSON.stringify([{ pack_id: BP.uuid, version: BP.version }]),
    });
    expect(server.refusal()).toContain("Copy it into /worlds/Old/behavior_packs");
    cpSync(server.path("behavior_packs"), server.path("worlds/Old/behavior_packs"), { recursive: true });
    expect(server.deploy().setAside.map(({ from }) => from)).toEqual([server.path("behavior_packs/shared")]);
  });

  test("is not our own folder seen through a link", () => {
    const server = makeServer({ "behavior_packs/.keep": "" });
    symlinkSync(server.path("behavior_packs"), server.path("worlds/W/behavior_packs"), "junction");
    server.deploy();
    expect(server.deploy()).toMatchObject({ changed: false, setAside: [] });
  });
});
