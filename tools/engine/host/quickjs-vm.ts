import { newQuickJSWASMModule } from "quickjs-emscripten";
import { BRIDGE } from "../setup.ts";
import { cpuNs, HangError, type BridgeInputs, type Vm } from "./vm.ts";

interface MemoryUsage {
  readonly memory_used_size: number;
}

/** Small enough that QuickJS notices an overflow before Node's own stack runs out. */
const STACK_BYTES = 256 * 1024;

/**
 * A host function is too slow to call at every crossing. QuickJS's built-in `Date.now` is quick, asks the host's
 * `Date.now`, and has no other use, since the script gets the engine's. So it serves as the processor clock.
 */
function withCpuClock<Result>(work: () => Result): Result {
  const wallClock = Date.now;
  Date.now = cpuNs;
  try {
    return work();
  } finally {
    Date.now = wallClock;
  }
}

export async function openQuickJsVm(hangMs: number, { setup, readStructure }: BridgeInputs): Promise<Vm> {
  // A module for each game, so that its memory is collected with it and nothing has to be freed by hand.
  const runtime = (await newQuickJSWASMModule()).newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  let deadline = Infinity;
  runtime.setInterruptHandler(() => performance.now() > deadline);
  const bridge = context.newObject();
  context.newString(setup).consume((text) => context.setProp(bridge, "setup", text));
  const drainJobs = context.newFunction("drainJobs", () => runtime.executePendingJobs().dispose());
  context.setProp(bridge, "drainJobs", drainJobs);
  const read = context.newFunction("readStructure", (id) => context.newString(readStructure(context.getString(id))));
  context.setProp(bridge, "readStructure", read);
  context.setProp(bridge, "cpuNs", context.unwrapResult(context.evalCode("Date.now")));
  context.setProp(context.global, BRIDGE, bridge);
  return {
    load: (code, filename) => context.unwrapResult(context.evalCode(code, filename, { type: "global" })).dispose(),
    serve(request, mayHang) {
      deadline = mayHang ? performance.now() + hangMs : Infinity;
      const result = withCpuClock(() =>
        context.newString(request).consume((text) => context.callMethod(bridge, "serve", [text])),
      );
      if (performance.now() > deadline) throw new HangError();
      return context.unwrapResult(result).consume((reply) => context.getString(reply));
    },
    heapBytes: () =>
      runtime.computeMemoryUsage().consume((usage) => (context.dump(usage) as MemoryUsage).memory_used_size),
    close: () => runtime.removeInterruptHandler(),
  };
}
