/** Makes the VM's globals those of the game, with a repeatable `Math.random` and `Date.now`. */
import { setup } from "./host.ts";
import { readElapsedMs } from "./meter.ts";
import { report } from "./problems.ts";
import { TrackedPromise } from "./promises.ts";
import { seededRandom } from "./random.ts";
import { notify } from "./transcript.ts";

const MISSING_GLOBALS = ["eval", "Intl", "WebAssembly", "Iterator", "queueMicrotask", "performance", "atob", "btoa"];
const MISSING_ON_ITERATORS = "map filter take drop flatMap reduce toArray forEach some every find".split(" ");
const MISSING_ON_SETS =
  "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom".split(" ");
const START_MS = Date.UTC(2026, 0, 1);

let gameGlobals = new Set<PropertyKey>();

function now(): number {
  return START_MS + setup.startOffsetMs + readElapsedMs();
}

function print(...values: unknown[]): void {
  notify("console", values.map(String).join(" "));
}

function printError(...values: unknown[]): void {
  print(...values);
  report(`console.error: ${values.map(String).join(" ")}`);
}

function remove(owner: object, names: string[]): void {
  for (const name of names) Reflect.deleteProperty(owner, name);
}

export function installGlobals(): void {
  remove(globalThis, MISSING_GLOBALS);
  remove(Object.getPrototypeOf(Object.getPrototypeOf([].values())) as object, MISSING_ON_ITERATORS);
  remove(Set.prototype, MISSING_ON_SETS);
  Number.prototype.toLocaleString = function (this: number): string {
    return String(this);
  };
  Math.random = seededRandom(setup.seed);
  Date.now = now;
  Object.assign(globalThis, {
    console: { log: print, info: print, warn: print, error: printError },
    Promise: TrackedPromise,
    Date: new Proxy(Date, {
      construct: (target, values) => Reflect.construct(target, values.length > 0 ? values : [now()]) as Date,
    }),
  });
  gameGlobals = new Set(Reflect.ownKeys(globalThis));
}

export function forgetScriptGlobals(): void {
  for (const key of Reflect.ownKeys(globalThis)) if (!gameGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
}
