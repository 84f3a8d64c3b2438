/** Stands in for `bedrock_server`. It follows other people's records of the real console, and binds only loopback. */
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { print, printContent, properties, variant, worldFolder } from "./console.ts";

/** A second of the game takes this long, so that a minute's self-test takes about a second. */
const SECOND_MS = 15;

function misbehave(moment) {
  if (variant.crashAt === moment) {
    print("ERROR", "Out of memory");
    process.stderr.write("at bedrock_server (0x7f3a)\n");
    process.exit(134);
  }
  if (variant.hangAt === moment) {
    print("INFO", "Hanging");
    process.on("SIGTERM", () => undefined);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
}

const allowList = existsSync("allowlist.json") ? readFileSync("allowlist.json", "utf8") : undefined;
appendFileSync(variant.trace, `${JSON.stringify({ pid: process.pid, cwd: process.cwd(), properties, allowList })}\n`);
// A real server writes beside its program. These show through any link to the original.
mkdirSync("development_behavior_packs", { recursive: true });
for (const file of ["ContentLog.txt", "behavior_packs/vanilla/contents.json"]) appendFileSync(file, " ");
writeFileSync("allowlist.json", allowList ?? "[]");

process.stdout.write("NO LOG FILE! - setting up server logging...\r\n");
print("INFO", "Starting Server");
print("INFO", "Version: 1.26.51.1");
print("INFO", `Opening level '${worldFolder}/db'`);
await once(createServer().listen(Number(properties["server-port"]), "127.0.0.1"), "listening");
misbehave("start");
printContent(
  "WARN",
  "[Scripting] Custom Command alias [hud] already in use. Required to use full name [energatives:hud].",
);
for (const [level, text] of variant.lines ?? []) printContent(level, text);

const world = variant.hasNoScript ? undefined : await (await import("./world.ts")).openWorld();
print("INFO", "Server started.");
print("ERROR", "================ TRANSPORT TYPE ERROR ================");

let work = Promise.resolve();
const enqueue = (task) => (work = work.then(task));
const tick = () => enqueue(() => world?.play({ wait: 1 })).then(() => setTimeout(tick, variant.secondMs ?? SECOND_MS));
void tick();

async function obey(command) {
  misbehave(command);
  const site = /^locate structure energatives:(\w+)$/.exec(command)?.[1];
  if (command === "stop") {
    print("INFO", "Server stop requested.");
    world?.save();
    process.stdout.write("Quit correctly\r\n", () => process.exit(0));
  } else if (command === "reload") await world.reload();
  else if (site) world.locate(site);
  else world.play({ run: command });
}

createInterface({ input: process.stdin }).on("line", (command) => enqueue(() => obey(command)));
