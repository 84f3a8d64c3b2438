import { newQuickJSWASMModule } from "quickjs-emscripten";
import { BRIDGE } from "../setup.ts";
import { cpuMs, HangError, type BridgeInputs, type Vm } from "./vm.ts";

interface MemoryUsage {
  readonly memory_used_size: number;
}

/** Small enough that QuickJS notices an overflow before Node's own stack runs out. */
const STACK_BYTES = 256 * 1024;

export async function openQuickJsVm(hangMs: number, { setup, readStructure }: BridgeInputs): Promise<Vm> {
  // A module for each game, so that its memory is collected with it and nothing has to be freed by hand.
  const runtime = (await newQuickJSWASMModule()).newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  let deadline = Infinity;
  runtime.setInterruptHandler(() => Date.now() > deadline);
  const bridge = context.newObject();
  context.newString(setup).consume((text) => context.setProp(bridge, "setup", text));
  const drainJobs = context.newFunction("drainJobs", () => runtime.executePendingJobs().dispose());
  context.setProp(bridge, "drainJobs", drainJobs);
  const read = context.newFunction("readStructure", (id) => context.newString(readStructure(context.getString(id))));
  context.setProp(bridge, "readStructure", read);
  const readTime = context.newFunction("cpuMs", () => context.newNumber(cpuMs()));
  context.setProp(bridge, "cpuMs", readTime);
  context.setProp(context.global, BRIDGE, bridge);
  return {
    load: (code, filename) => context.unwrapResult(context.evalCode(code, filename, { type: "global" })).dispose(),
    serve(request, mayHang) {
      deadline = mayHang ? Date.now() + hangMs : Infinity;
      const result = context.newString(request).consume((text) => context.callMethod(bridge, "serve", [text]));
      if (Date.now() > deadline) throw new HangError();
      return context.unwrapResult(result).consume((reply) => context.getString(reply));
    },
    heapBytes: () =>
      runtime.computeMemoryUsage().consume((usage) => (context.dump(usage) as MemoryUsage).memory_used_size),
    close: () => runtime.removeInterruptHandler(),
  };
}
