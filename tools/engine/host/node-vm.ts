import vm from "node:vm";
import { BRIDGE, type Bridge } from "../setup.ts";
import { lruCache } from "../../shared/lru-cache.ts";
import { cpuNs, HangError, type BridgeInputs, type Vm } from "./vm.ts";

const NOTHING = new vm.Script("");
const SERVE = new vm.Script(`${BRIDGE}.serve(${BRIDGE}.request)`);
const compiled = lruCache<vm.Script>();

export function openNodeVm(hangMs: number, inputs: BridgeInputs): Vm {
  // Without DONT_CONTEXTIFY every read of a global goes through an interceptor, which is six times slower.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    microtaskMode: "afterEvaluate",
    codeGeneration: { strings: false, wasm: false },
  });
  const drainJobs = (): unknown => NOTHING.runInContext(context);
  const bridge: Bridge & { request?: string } = { ...inputs, drainJobs, cpuNs };
  context[BRIDGE] = bridge;
  return {
    load(code, filename) {
      compiled(code, () => new vm.Script(code, { filename })).runInContext(context);
    },
    serve(request, mayHang) {
      bridge.request = request;
      try {
        return SERVE.runInContext(context, { timeout: mayHang ? hangMs : undefined }) as string;
      } catch (error) {
        throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new HangError() : error;
      }
    },
    // The garbage collector takes the context.
    close: () => undefined,
  };
}
