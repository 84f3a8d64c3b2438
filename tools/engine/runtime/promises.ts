/**
 * Node reports an unhandled rejection too late and QuickJS not at all, so the script gets a `Promise` that keeps track.
 * The host rewrites `async` functions to use it.
 */
import { bridge } from "./host.ts";
import { reportThrown } from "./problems.ts";
import { runAsScript } from "./script-time.ts";

const handled = new WeakSet<object>();
const rejected = new Map<object, unknown>();
let jobsPending = false;
let attachingWatcher = false;

type Executor<T> = (resolve: (value: T | PromiseLike<T>) => void, reject: (reason?: unknown) => void) => void;

function markingJobsPending<Value>(callback: (value: Value) => void): (value: Value) => void {
  return (value) => {
    jobsPending = true;
    callback(value);
  };
}

export class TrackedPromise<T> extends Promise<T> {
  constructor(executor: Executor<T>) {
    super((resolve, reject) => executor(markingJobsPending(resolve), markingJobsPending(reject)));
    jobsPending = true;
    if (attachingWatcher) return;
    attachingWatcher = true;
    void super.then(undefined, (reason: unknown) => rejected.set(this, reason));
    attachingWatcher = false;
  }

  override then<Fulfilled = T, Rejected = never>(
    onFulfilled?: ((value: T) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    handled.add(this);
    return super.then(onFulfilled, onRejected);
  }
}

export function runPromiseJobs(): void {
  if (!jobsPending) return;
  runAsScript(bridge.drainJobs);
  jobsPending = false;
  for (const [promise, reason] of rejected) if (!handled.has(promise)) reportThrown("Unhandled rejection", reason);
  rejected.clear();
}
