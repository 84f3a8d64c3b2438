/** The designer's server through a day of reloads and restarts. */
import { deployPacks } from "../deploy/apply.ts";
import { describeSummary } from "../deploy/summary.ts";
import { readConsoleLine, type ConsoleLine } from "../server/console-line.ts";
import { ServerProcess, type Exit } from "../server/server-process.ts";
import { messageOf } from "../shared/io/input-error.ts";
import type { Packs } from "../shared/packs.ts";
import type { Build } from "./build-child.ts";
import { planReload } from "./plan-reload.ts";

const START_MS = 60_000;
const RELOAD_MS = 15_000;
const MAX_NAMED = 3;
const TYPE_RESTART = 'Type "restart" to restart the server with the new build.';

/** Our own lines, among the server's. */
export function announce(text: string): void {
  console.log(`[serve] ${text}`);
}

export class LiveServer {
  private server: ServerProcess | undefined;
  /** What the server has loaded. It is behind `latest` while a change waits for a restart. */
  private running: Packs;
  private state: "running" | "restarting" | "stopping" = "running";
  private onLine: ((line: ConsoleLine) => void) | undefined;
  /** Resolves when the server can take a `reload`, or has exited. */
  private ready: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private latest: Build,
    private readonly log: (line: string) => void,
  ) {
    this.running = latest.packs;
  }

  /** Resolves when the server has stopped for good. */
  async run(): Promise<Exit> {
    for (;;) {
      const exit = await this.start();
      this.server = undefined;
      if (this.state !== "restarting") return exit;
      this.state = "running";
    }
  }

  type(line: string): void {
    const command = line.trim().toLowerCase();
    if (command === "stop") this.stop();
    else if (command === "restart") this.stop("restarting");
    else this.server?.send(line);
  }

  stop(next: "restarting" | "stopping" = "stopping"): void {
    if (this.state === "running") void this.server?.stop();
    if (this.state !== "stopping") this.state = next;
  }

  async update(build: Build): Promise<void> {
    this.latest = build;
    await this.ready;
    if (this.state !== "running" || !this.server) return;
    const { packs, needRestart } = planReload(this.running, build.packs);
    if (packs) await this.reload(this.server, packs);
    if (needRestart.length > 0) {
      const more = needRestart.length > MAX_NAMED ? ` and ${needRestart.length - MAX_NAMED} more` : "";
      announce(`A restart is needed for ${needRestart.slice(0, MAX_NAMED).join(", ")}${more}. ${TYPE_RESTART}`);
    } else if (!packs) announce("The server already runs this build.");
  }

  private start(): Promise<Exit> {
    const { packs, changes } = this.latest;
    const summary = deployPacks(packs, { server: this.folder, enableLogs: true }, changes);
    // The last note asks for a restart.
    console.log(describeSummary({ ...summary, notes: summary.notes.slice(0, -1) }).join("\n"));
    this.running = packs;
    const server = new ServerProcess(this.folder, (text) => {
      this.log(text);
      this.onLine?.(readConsoleLine(text));
    });
    this.server = server;
    this.ready = this.waitForScript(server, START_MS);
    return server.exited;
  }

  /** Returns whether it started with no fault. The server confirms even a reload that ran nothing. */
  private waitForScript(server: ServerProcess, ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      this.onLine = ({ isScriptStart, fault }) => {
        if (isScriptStart || fault === "ours" || fault === "load") resolve(isScriptStart);
      };
      setTimeout(() => resolve(false), ms).unref();
      void server.exited.then(() => resolve(false));
    });
  }

  private async reload(server: ServerProcess, packs: Packs): Promise<void> {
    try {
      deployPacks(packs, { server: this.folder });
    } catch (error) {
      announce(`The new script could not be deployed, so the running packs were left alone.\n${messageOf(error)}`);
      return;
    }
    this.running = packs;
    server.send("reload");
    const hasStarted = await this.waitForScript(server, RELOAD_MS);
    if (this.state !== "running") return;
    announce(hasStarted ? "Reloaded the script." : `The script did not reload cleanly. ${TYPE_RESTART}`);
  }
}
