import type { PackContent } from "../setup.ts";
import type { PackReader } from "./pack-reader.ts";

/** A variable with its members, and the `=`, `??` or curve definition that gives it a value. */
const VARIABLE = /\b(?:variable|v)\.(\w+(?:\.\w+)*)(\s*(?:=(?!=)|\?\?|":))?/g;
const BUILT_IN = /^((particle|emitter)_(age|lifetime|random_[1-4])|entity_scale)$/;

function inputsOf(effect: unknown): string[] {
  const uses = [...JSON.stringify(effect).toLowerCase().matchAll(VARIABLE)];
  const assigned = uses.filter(([, , assigns]) => assigns).map(([, name]) => name);
  const isAssigned = (name: string): boolean => assigned.some((known) => `${name}.`.startsWith(`${known}.`));
  return [...new Set(uses.map(([, name = ""]) => name))].filter((name) => !BUILT_IN.test(name) && !isAssigned(name));
}

export function readParticles(resource: PackReader): PackContent["particles"] {
  const entries = resource.paths(/^particles\/.*\.json$/).flatMap((path): [string, string[]][] => {
    const effect = resource.json(path, "particle_effect") as { description?: { identifier?: unknown } } | undefined;
    const id = effect?.description?.identifier;
    return typeof id === "string" ? [[id, inputsOf(effect)]] : [];
  });
  return Object.fromEntries(entries);
}
