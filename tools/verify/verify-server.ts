/** The steps of a verification, in order. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { VERIFY_DONE } from "../../scripts/rules/log-line.ts";
import { SITES } from "../build/worldgen.ts";
import { readProperties } from "../deploy/properties.ts";
import { PROPERTIES } from "../server/executable.ts";
import type { Packs } from "../shared/packs.ts";
import { Results, type Outcome, type Verification } from "./results.ts";
import { copyServer, prepareWorld, type LevelType } from "./scratch-server.ts";
import { FatalError, Session } from "./session.ts";

export interface Plan {
  readonly server: string;
  /** Built with `console_language=en`. */
  readonly packs: Packs;
  /** For the whole run, in seconds. */
  readonly timeout: number;
  readonly interrupt?: AbortSignal;
  readonly onStep?: (step: Outcome) => void;
}

/** It resolves with what it saw, or with why it had nothing to try. */
type Step = readonly [name: string, run: () => Promise<string | { readonly skipped: string } | undefined>];

/** In the air of a flat world, wherever its ground is. */
const MARKER = "8 200 8";
const LOCATED = /^The nearest \S+ is at block (-?\d+), [^,]+, (-?\d+)/;
const NOT_LOCATED = /^(?:No valid structure found|Could not find)/;

class Verifier {
  private running: Session | undefined;
  private readonly located = new Map<string, { readonly x: string; readonly z: string }>();

  constructor(
    private readonly plan: Plan,
    private readonly scratch: string,
    private readonly results: Results,
    private readonly signal: AbortSignal,
  ) {}

  steps(): Step[] {
    return [
      ["Copy the server", () => this.copy()],
      ["Start on a flat world", () => this.start("FLAT")],
      ["Run the self-test", () => this.selftest()],
      ["Save markers", () => this.runScriptStep(`save ${MARKER}`)],
      ["Restart", () => this.stop().then(() => this.start())],
      ["Check what was saved", () => this.runScriptStep(`saved ${MARKER}`)],
      ["Start on an ordinary world", () => this.stop().then(() => this.start("DEFAULT"))],
      ...SITES.map(({ name }): Step => [`Locate energatives:${name}`, () => this.locate(name)]),
      ["Wake the bunker's anchor", () => this.wakeBunker()],
      ["Stop", () => this.stop()],
    ];
  }

  async kill(): Promise<void> {
    await this.running?.kill();
  }

  private get session(): Session {
    if (!this.running) throw new Error("The server has not been started.");
    return this.running;
  }

  private async copy(): Promise<undefined> {
    await copyServer(this.plan.server, this.scratch, this.signal);
  }

  /** Without a type, on the same world as before. */
  private async start(type?: LevelType): Promise<undefined> {
    const { server, packs } = this.plan;
    if (type) await prepareWorld(this.scratch, type, packs, readProperties(path.join(server, PROPERTIES)));
    this.running = new Session(this.scratch, this.results, this.signal);
    await this.running.waitUntilReady();
  }

  private async stop(): Promise<undefined> {
    await this.session.stop();
  }

  private async selftest(): Promise<string | undefined> {
    const before = this.results.failureCount;
    const line = await this.session.ask("energatives:selftest", ({ selftest = "" }) => selftest.startsWith("VERDICT"));
    const isPassed = line.selftest?.startsWith("VERDICT: PASSED");
    if (!isPassed && this.results.failureCount === before) this.results.fail("The self-test failed.", line);
    return line.selftest;
  }

  private async runScriptStep(words: string): Promise<undefined> {
    await this.session.ask(`energatives:verify ${words}`, ({ selftest }) => selftest === VERIFY_DONE);
  }

  private async locate(name: string): ReturnType<Step[1]> {
    if (!this.plan.packs.behavior.has(`worldgen/structure_sets/${name}.json`)) {
      return { skipped: "The balance turns this site off." };
    }
    const line = await this.session.ask(
      `locate structure energatives:${name}`,
      ({ message }) => LOCATED.test(message) || NOT_LOCATED.test(message),
    );
    const [, x, z] = LOCATED.exec(line.message) ?? [];
    if (x && z) this.located.set(name, { x, z });
    else this.results.fail(`The server found no energatives:${name}.`, line);
    return line.message;
  }

  private async wakeBunker(): ReturnType<Step[1]> {
    const [found, site] = [this.located.get("bunker"), SITES.find(({ name }) => name === "bunker")];
    if (!found || !site) return { skipped: "No bunker was located." };
    await this.runScriptStep(`anchor ${found.x} ${site.bottom[1]} ${found.z}`);
    return undefined;
  }
}

async function runSteps(steps: readonly Step[], results: Results, signal: AbortSignal, plan: Plan): Promise<void> {
  let hasEnded = false;
  for (const [name, run] of steps) {
    const before = results.failureCount;
    let seen: Awaited<ReturnType<typeof run>> = { skipped: "The run ended before this step." };
    try {
      if (!hasEnded) seen = await run();
    } catch (error) {
      if (error instanceof FatalError) results.fail((seen = error.message), error.line, true);
      else if (signal.aborted) results.fail((seen = String(signal.reason)), undefined, true);
      else throw error;
      hasEnded = true;
    }
    const step: Outcome =
      typeof seen === "object"
        ? { name, status: "skipped", detail: seen.skipped }
        : { name, status: results.failureCount > before ? "failed" : "passed", detail: seen ?? "" };
    results.steps.push(step);
    plan.onStep?.(step);
  }
}

/** Only reads the server's folder. However it ends, the server has exited and the copy is gone. */
export async function verifyServer(plan: Plan): Promise<Verification> {
  const { timeout, interrupt } = plan;
  const results = new Results();
  const scratch = await mkdtemp(path.join(tmpdir(), "energatives-verify-"));
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(`The timeout of ${timeout} s ran out.`), timeout * 1000);
  const onInterrupt = (): void => controller.abort("The run was interrupted.");
  if (interrupt?.aborted) onInterrupt();
  interrupt?.addEventListener("abort", onInterrupt);

  const verifier = new Verifier(plan, scratch, results, controller.signal);
  try {
    await runSteps(verifier.steps(), results, controller.signal, plan);
  } finally {
    clearTimeout(timer);
    await verifier.kill();
    // Windows releases a dead process's files a little later.
    await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
  return results.conclude();
}
