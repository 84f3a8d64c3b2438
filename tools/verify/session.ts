/** One run of the server, as commands and the lines that answer them. */
import { readConsoleLine, type ConsoleLine } from "../server/console-line.ts";
import { ServerProcess, type Exit } from "../server/server-process.ts";
import type { Results } from "./results.ts";

/** Nothing more can be tried. */
export class FatalError extends Error {
  constructor(
    message: string,
    readonly line?: ConsoleLine,
  ) {
    super(message);
  }
}

const READY = /INFO\] Server started\.\s*$/;
const REFUSAL = /^(?:Unknown command|Syntax error|Incorrect permission level)/;
/** The script starts in the first tick. */
const SCRIPT_START_MS = 30_000;

export class Session {
  private readonly server: ServerProcess;
  private onLine: ((line: ConsoleLine) => void) | undefined;
  /** A crash ends with a dump, so the last error says more than the last line. */
  private lastError: ConsoleLine | undefined;
  private lastLine: ConsoleLine | undefined;

  /** `signal` ends the server, and with it whatever is waiting. Its reason is a sentence. */
  constructor(
    folder: string,
    private readonly results: Results,
    private readonly signal: AbortSignal,
  ) {
    signal.throwIfAborted();
    this.server = new ServerProcess(folder, (text) => {
      const line = readConsoleLine(text);
      results.read(line);
      if (line.message !== "") this.lastLine = line;
      if (/ (?:ERROR|FATAL)\]/.test(text)) this.lastError = line;
      this.onLine?.(line);
    });
    signal.addEventListener("abort", () => this.server.kill());
  }

  async waitUntilReady(): Promise<void> {
    let [isServerReady, isScriptReady] = [false, false];
    let timer: NodeJS.Timeout | undefined;
    const last = await this.waitFor((line, fail) => {
      isScriptReady ||= line.isScriptStart;
      if (READY.test(line.text)) {
        isServerReady = true;
        timer ??= setTimeout(() => fail("The server started, but the add-on's script did not."), SCRIPT_START_MS);
      }
      return line.fault === "load" || (isServerReady && isScriptReady);
    }).finally(() => clearTimeout(timer));
    if (last.fault === "load") throw new FatalError("The server did not load the add-on.");
  }

  async ask(command: string, isAnswer: (line: ConsoleLine) => boolean): Promise<ConsoleLine> {
    this.send(command);
    const line = await this.waitFor((each) => REFUSAL.test(each.message) || isAnswer(each));
    if (REFUSAL.test(line.message)) throw new FatalError(`The server refused the command "${command}".`, line);
    return line;
  }

  async stop(): Promise<void> {
    this.results.write("> stop");
    this.lastError = undefined;
    const exit = await this.server.stop();
    if (!exit.isClean) throw this.errorFor(exit);
  }

  async kill(): Promise<void> {
    this.server.kill();
    await this.server.exited;
  }

  private send(command: string): void {
    this.results.write(`> ${command}`);
    this.lastError = undefined;
    this.server.send(command);
  }

  private errorFor({ description }: Exit): FatalError {
    if (this.signal.aborted) return new FatalError(String(this.signal.reason), this.lastLine);
    return new FatalError(`The server ${description}.`, this.lastError ?? this.lastLine);
  }

  private waitFor(isWanted: (line: ConsoleLine, fail: (reason: string) => void) => boolean): Promise<ConsoleLine> {
    return new Promise((resolve, reject) => {
      const fail = (reason: string): void => reject(new FatalError(reason, this.lastError ?? this.lastLine));
      this.onLine = (line) => {
        if (isWanted(line, fail)) resolve(line);
      };
      void this.server.exited.then((exit) => reject(this.errorFor(exit)));
    });
  }
}
