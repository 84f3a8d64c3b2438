/** A copy of a server to run tests in. Nothing is linked, since a server writes through any kind of link. */
import { constants, existsSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { deployPacks } from "../deploy/apply.ts";
import type { Properties } from "../deploy/properties.ts";
import { EXECUTABLE, PROPERTIES } from "../server/executable.ts";
import type { Packs } from "../shared/packs.ts";
import { freePort } from "./free-port.ts";

export type LevelType = "FLAT" | "DEFAULT";

/** In the server's own folder: what is the owner's, what we write ourselves, and what is only large. */
const LEFT_OUT =
  /^(?:worlds|backups?|development_\w+|energatives_set_aside|(?:allowlist|whitelist|permissions)\.json|server\.properties|ContentLog.*|\..*|.*\.(?:log|pdb|debug|dmp|zip|gz|7z|rar|tar|mcworld))$/i;

/** The owner's settings that change what a script may do, and the transport, which differs between versions. */
const INHERITED = /^script-watchdog-|-ticking-area-|^transport$/;

/** The documented thresholds. Unless they are set, the server gives neither warning. */
const WATCHDOG = { "script-watchdog-spike-threshold": 100, "script-watchdog-slow-threshold": 10 };

/** The allow list, which is empty, is the lock. It works only in online mode. */
const CLOSED = {
  "online-mode": true,
  "allow-list": true,
  "server-ip": "127.0.0.1",
  // Otherwise the server also takes ports 19132 and 19133.
  "enable-lan-visibility": false,
};

/** Any would do, but the same one lets two reports be compared. */
const SEED = 170417;

async function copyEntry(from: string, to: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  // A link may lead nowhere, and a folder with a level.dat is somebody's world.
  if (!existsSync(from) || existsSync(path.join(from, "level.dat"))) return;
  const stats = await fs.stat(from);
  if (stats.isFile()) await fs.copyFile(from, to, constants.COPYFILE_FICLONE);
  if (!stats.isDirectory()) return;
  await fs.mkdir(to);
  for (const name of await fs.readdir(from)) await copyEntry(path.join(from, name), path.join(to, name), signal);
}

export async function copyServer(server: string, scratch: string, signal: AbortSignal): Promise<void> {
  for (const name of await fs.readdir(server)) {
    if (!LEFT_OUT.test(name)) await copyEntry(path.join(server, name), path.join(scratch, name), signal);
  }
  // Unzipping can lose the right to execute.
  await fs.chmod(path.join(scratch, EXECUTABLE), 0o755);
  await fs.writeFile(path.join(scratch, "allowlist.json"), "[]\n");
}

/** Makes the next start create a world with the packs. */
export async function prepareWorld(scratch: string, type: LevelType, packs: Packs, owners: Properties): Promise<void> {
  const inherited = owners.settings.filter(({ key }) => INHERITED.test(key));
  const port = await freePort();
  const settings = {
    ...WATCHDOG,
    ...Object.fromEntries(inherited.map(({ key, value }) => [key, value])),
    ...CLOSED,
    "server-port": port,
    "server-portv6": await freePort(port),
    "level-name": `verify_${type.toLowerCase()}`,
    "level-type": type,
    "level-seed": SEED,
    // The game counts `locate` as a cheat.
    "allow-cheats": true,
  };
  const lines = Object.entries(settings).map(([key, value]) => `${key}=${String(value)}\n`);
  await fs.writeFile(path.join(scratch, PROPERTIES), lines.join(""));
  deployPacks(packs, { server: scratch, enableLogs: true });
}
