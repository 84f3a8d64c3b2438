/** Other releases of the add-on, made by editing the built script. */
import { expect } from "vitest";
import { builtPacks } from "../support/world.ts";

const SCRIPT = "scripts/main.js";

/** Each edit is a text or pattern that must be in the script, and its replacement. */
export async function packsWith(...edits) {
  const packs = await builtPacks({ set: ["give_guide=false"] });
  let script = new TextDecoder().decode(packs.behavior.get(SCRIPT));
  for (const [from, to] of edits) {
    const edited = script.replaceAll(from, to);
    expect(edited === script, `${from} is not in the script`).toBe(false);
    script = edited;
  }
  return { ...packs, behavior: new Map(packs.behavior).set(SCRIPT, new TextEncoder().encode(script)) };
}

/** Every kind of record is one version higher. */
export const newerPacks = () => packsWith([/function versioned\(.*\{/g, "$& migrations.push((old) => old);"]);
