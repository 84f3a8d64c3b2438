import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { writePacks } from "../../tools/build/write-packs.ts";
import { contentsOf } from "../support/files.ts";
import { makeServer, smallPacks, writeFiles } from "./server.ts";

const OTHER_UID = 4321;
const isRoot = process.getuid?.() === 0;
const NEW = smallPacks({ script: "two", texture: "two" });

let writer;
// Bundled, because it is started a hundred times.
beforeAll(() => {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "energatives-"));
  writer = path.join(folder, "writer.cjs");
  const entryPoints = [path.join(import.meta.dirname, "writer-process.ts")];
  buildSync({
    entryPoints,
    outfile: writer,
    bundle: true,
    minify: true,
    platform: "node",
    mainFields: ["module", "main"],
  });
  return () => fs.rmSync(folder, { recursive: true });
});

function runWriter(command, folder, options) {
  const texts = (pack) => [...pack].map(([name, bytes]) => [name, String(bytes)]);
  const files = { behavior: texts(NEW.behavior), resource: texts(NEW.resource) };
  return spawnSync(process.execPath, [writer, JSON.stringify({ command, folder, files, ...options })], {
    encoding: "utf8",
  });
}

const entriesIn = (folder) => [
  folder,
  ...fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
];
const handOver = (folder) => entriesIn(folder).forEach((entry) => fs.chownSync(entry, OTHER_UID, OTHER_UID));
const notHandedOver = (folder) =>
  entriesIn(folder).filter((entry) => fs.statSync(entry).uid !== OTHER_UID || fs.statSync(entry).gid !== OTHER_UID);

describe.each([
  ["build", ["behavior_pack", "resource_pack"], (server, packs) => writePacks(packs, server.folder)],
  [
    "deploy",
    ["worlds/W/behavior_packs/energatives_bp", "worlds/W/resource_packs/energatives_rp"],
    (server, packs) => server.deploy({ enableLogs: packs === NEW }, packs),
  ],
])("%s", (command, homes, write) => {
  function prepared() {
    const server = makeServer();
    write(server, smallPacks());
    writeFiles(server.path(homes[1]), { ".git/HEAD": "mine" });
    return server;
  }

  /** The folders beside a pack's own that a server would take for a pack, without the user's files. */
  function packsAt(server, home) {
    const parent = path.dirname(server.path(home));
    return fs
      .readdirSync(parent)
      .filter((name) => name.startsWith(path.basename(home)))
      .map((name) => contentsOf(path.join(parent, name)))
      .filter((files) => files["manifest.json"])
      .map((files) => ({ ...files, ".git/HEAD": undefined }));
  }

  function stateOf(server) {
    return { files: contentsOf(server.folder), packs: homes.map((home) => packsAt(server, home)) };
  }

  function endStates() {
    const server = prepared();
    const before = stateOf(server);
    write(server, NEW);
    return [before, stateOf(server)];
  }

  /** Every pack is whole, both old ones or both new ones are there, and the world lists a version that is there. */
  function expectWhole(server, ends) {
    const { files, packs } = stateOf(server);
    const ages = packs.map((found, side) =>
      found.map((pack) => ends.findIndex((end) => JSON.stringify(end.packs[side][0]) === JSON.stringify(pack))),
    );
    expect(ages.flat()).not.toContain(-1);
    expect(ages[0]).not.toEqual([]);
    expect(ages[1]).toEqual(expect.arrayContaining(ages[0]));
    for (const name of ["energatives.mcaddon", "server.properties", "worlds/W/world_resource_packs.json"]) {
      const possible = name.startsWith("worlds") ? ages[1] : [0, 1];
      expect(possible.map((age) => ends[age].files[name])).toContain(files[name]);
    }
  }

  test("leaves whole packs wherever it is killed, and the next run finishes the job", { timeout: 240_000 }, () => {
    const ends = endStates();
    let killAt = 1;
    for (; ; killAt++) {
      const server = prepared();
      const { stdout, stderr } = runWriter(command, server.folder, { killAt });
      expect(stderr).toBe("");
      if (stdout) break;
      expectWhole(server, ends);
      write(server, NEW);
      expect(stateOf(server), `killed at change ${killAt}`).toEqual(ends[1]);
    }
    expect(killAt).toBeGreaterThan(30);
  });

  test("leaves whole packs whichever rename fails, as a locked file makes it on Windows", () => {
    const [ends, real] = [endStates(), fs.renameSync];
    let undone = 0;
    for (let failAt = 1; ; failAt++) {
      const server = prepared();
      let [count, failure] = [0];
      const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
        if (++count === failAt || fs.statSync(to, { throwIfNoEntry: false })?.isDirectory()) throw new Error("locked");
        real(from, to);
      });
      try {
        write(server, NEW);
      } catch (error) {
        failure = error;
      }
      spy.mockRestore();
      expect(failure?.message).toBe(count < failAt ? undefined : "locked");
      if (!failure) break;
      expectWhole(server, ends);
      for (const home of homes) expect(fs.existsSync(server.path(`${home}/manifest.json`))).toBe(true);
      if (contentsOf(server.path(homes[0]))["scripts/main.js"] === "one") undone++;
      write(server, NEW);
      expect(stateOf(server)).toEqual(ends[1]);
    }
    expect(undone).toBeGreaterThan(4);
  });

  test.skipIf(process.platform === "win32").each([path.dirname(homes[0]), homes[1], `${homes[1]}/textures`])(
    "changes nothing while %s cannot be written",
    (folder) => {
      const [ends, server] = [endStates(), prepared()];
      if (isRoot) handOver(server.folder);
      const run = () => runWriter(command, server.folder, { uid: isRoot ? OTHER_UID : undefined });
      fs.chmodSync(server.path(folder), 0o555);
      const { stderr } = run();
      fs.chmodSync(server.path(folder), 0o755);
      expect(stderr).toContain(`${server.path(folder)}: you may not write here`);
      expect(stateOf(server)).toEqual(ends[0]);
      expect(run().stdout).toBe("done\n");
      expect(stateOf(server)).toEqual(ends[1]);
    },
  );
});

describe.skipIf(!isRoot)("a deployment by root", () => {
  function newServer() {
    const server = makeServer({ "behavior_packs/old/manifest.json": smallPacks().behavior.get("manifest.json") });
    fs.rmSync(server.path("worlds"), { recursive: true });
    handOver(server.folder);
    return server;
  }

  test.each([undefined, 2, 3, 5, 6, 8])(
    "gives all that it creates to the server's account, after a kill at %s",
    (killAt) => {
      const server = newServer();
      fs.chmodSync(server.path("server.properties"), 0o660);
      runWriter("deploy", server.folder, { killAt });
      server.deploy({ enableLogs: true });
      expect(notHandedOver(server.folder)).toEqual([]);
      expect(fs.statSync(server.path("server.properties")).mode & 0o777).toBe(0o660);
    },
  );

  test("names a world that already belongs to root", () => {
    const server = newServer();
    writeFiles(server.folder, { "worlds/W/level.dat": "level" });
    expect(server.deploy().notes[0]).toContain(`chown -R ${OTHER_UID}:${OTHER_UID}`);
  });
});
