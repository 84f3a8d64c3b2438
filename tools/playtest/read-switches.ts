/** The engine's switches as `energatives verify` found them on a server. */
import { z } from "zod";
import { DEFAULT_SWITCHES, SETTLED_SWITCHES, type Switches } from "../engine/switches.ts";
import { InputError } from "../shared/io/input-error.ts";
import { readText } from "../shared/io/read-text.ts";

/** Above the longest log that a report can hold. */
const MAX_MEGABYTES = 128;
const EMBEDDED = /<script type="application\/json">([^<]*)</;
const reportShape = z.object({ switches: z.record(z.string(), z.boolean()) });

/** `file` is the report, or what `--json` printed. A switch that this version no longer has is left out. */
export function readSwitches(file: string): Partial<Switches> {
  const text = readText(file, MAX_MEGABYTES).trim();
  let found: Record<string, boolean>;
  try {
    found = reportShape.parse(JSON.parse(text.startsWith("{") ? text : (EMBEDDED.exec(text)?.[1] ?? ""))).switches;
  } catch {
    throw new InputError(`${file}: not a report of \`energatives verify\`, nor the output of its --json.`);
  }
  const known = Object.entries(found).filter(([name]) =>
    Object.hasOwn({ ...DEFAULT_SWITCHES, ...SETTLED_SWITCHES }, name),
  );
  if (known.length === 0) throw new InputError(`${file}: that run found none of the engine's switches.`);
  return Object.fromEntries(known);
}
