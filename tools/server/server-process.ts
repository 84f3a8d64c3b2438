/** A running server: its console, and its end. It never outlives this process. */
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { EXECUTABLE } from "./executable.ts";

export interface Exit {
  readonly isClean: boolean;
  /** Completes "The server …". */
  readonly description: string;
}

const IS_WINDOWS = process.platform === "win32";
/** A world is saved in seconds, so a server that takes longer has hung. */
const STOP_MS = 60_000;

export class ServerProcess {
  /** Resolves after the last line. */
  readonly exited: Promise<Exit>;
  private readonly child: ChildProcessWithoutNullStreams;
  private isRunning = true;
  private hasHung = false;

  constructor(folder: string, onLine: (line: string) => void) {
    this.child = spawn(path.resolve(folder, EXECUTABLE), {
      cwd: folder,
      env: { ...process.env, LD_LIBRARY_PATH: "." },
      // Its own process group, or on Windows its own console, keeps Ctrl-C from it, so that it can be told to stop.
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    const { child } = this;
    for (const input of [child.stdout, child.stderr])
      createInterface({ input, crlfDelay: Infinity }).on("line", onLine);
    // A command can be on its way when the server exits, which `exited` reports.
    child.stdin.on("error", () => undefined);
    this.tieToThisProcess();
    child.once("exit", () => {
      // A launcher script may have left children, which would also hold the pipes open.
      this.kill();
      this.isRunning = false;
    });
    this.exited = new Promise((resolve) => {
      child.once("error", ({ message }) => resolve({ isClean: false, description: `could not start: ${message}` }));
      child.once("close", (code, signal) => {
        const ending = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
        const description = this.hasHung ? `did not stop within ${STOP_MS / 1000} s and was killed` : ending;
        resolve({ isClean: code === 0, description });
      });
    });
  }

  send(command: string): void {
    this.child.stdin.write(`${command}\n`);
  }

  /** Lets the server save its world. */
  stop(): Promise<Exit> {
    this.send("stop");
    const timer = setTimeout(() => {
      this.hasHung = true;
      this.kill();
    }, STOP_MS);
    return this.exited.finally(() => clearTimeout(timer));
  }

  kill(): void {
    const { pid } = this.child;
    if (!this.isRunning || pid === undefined) return;
    try {
      process.kill(IS_WINDOWS ? pid : -pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }

  /** No handler runs when this process is killed, but its pipes close. Windows ends the children by itself. */
  private tieToThisProcess(): void {
    const { pid } = this.child;
    if (IS_WINDOWS || pid === undefined) return;
    const waiter = spawn("/bin/sh", ["-c", `read line; kill -9 -${pid}`], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.child.once("exit", () => waiter.kill());
  }
}
