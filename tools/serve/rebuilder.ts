import type { CheckedBuildOptions } from "../check/checked-build.ts";
import { buildInChild } from "./build-child.ts";
import { announce, type LiveServer } from "./live-server.ts";

/** Takes saved changes to the server, one at a time. A new change cancels the build that it has outdated. */
export class Rebuilder {
  private queue = Promise.resolve();
  private current = new AbortController();

  constructor(
    private readonly options: CheckedBuildOptions,
    private readonly server: Promise<LiveServer>,
  ) {}

  request(): void {
    this.cancel();
    const { signal } = (this.current = new AbortController());
    this.queue = this.queue.then(() => this.rebuild(signal));
  }

  cancel(): void {
    this.current.abort();
  }

  private async rebuild(signal: AbortSignal): Promise<void> {
    const isCancelled = (): boolean => signal.aborted;
    const server = await this.server;
    if (isCancelled()) return;
    announce("A source has changed. Building and checking.");
    const result = await buildInChild(this.options, signal);
    if (isCancelled()) return;
    if ("error" in result) announce(`The build failed, so the running packs were left alone.\n${result.error}`);
    else await server.update(result);
  }
}
