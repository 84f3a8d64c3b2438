/** A build's or a deployment's writing, as a process that may be killed at its nth change to the disk. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { writePacks } from "../../tools/build/write-packs.ts";
import { deployPacks } from "../../tools/deploy/apply.ts";

const CHANGES = ["writeFileSync", "renameSync", "mkdirSync", "rmSync", "rmdirSync", "unlinkSync", "lchownSync"];

const { command, folder, files, killAt, uid } = JSON.parse(process.argv[2]);
const packOf = (entries) => new Map(entries.map(([name, text]) => [name, Buffer.from(text)]));
const packs = { behavior: packOf(files.behavior), resource: packOf(files.resource) };

let count = 0;
for (const name of CHANGES) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (++count === killAt) {
      // The worst moment for a file is after it has been emptied.
      if (name === "writeFileSync") real(args[0], "", args[2]);
      process.kill(process.pid, "SIGKILL");
    }
    return real(...args);
  };
}
syncBuiltinESMExports();

if (uid) {
  process.setgid(uid);
  process.setuid(uid);
}
if (command === "build") writePacks(packs, folder);
else deployPacks(packs, { server: folder, enableLogs: true });
console.log("done");
