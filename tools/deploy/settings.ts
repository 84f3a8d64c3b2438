/** The settings in `server.properties` that matter to the add-on. */
import { settingOf, type Properties } from "./properties.ts";

export interface Advice {
  readonly key: string;
  readonly wanted: string;
  /** Null when the file does not have the key. */
  readonly found: string | null;
  readonly ok: boolean;
  readonly reason: string;
}

/** The first value is the one to set; any other will do as well. */
type Need = readonly [key: string, values: readonly [string, ...string[]], reason: string];

const LOGS: readonly Need[] = [
  ["content-log-console-output-enabled", ["true"], "shows the add-on's lines on the console"],
  ["content-log-file-enabled", ["true"], "writes them to a file"],
  ["content-log-level", ["info", "verbose"], "lets them through"],
];

const CLIENTS: readonly Need[] = [
  ["texturepack-required", ["true"], "otherwise a player may decline the textures and texts"],
  ["disable-client-vibrant-visuals", ["false"], "allows Vibrant Visuals, where the textures glow"],
];

function advise(properties: Properties, needs: readonly Need[]): Advice[] {
  return needs.map(([key, values, reason]) => {
    const copies = properties.settings.filter((setting) => setting.key === key);
    // A repeated key is right only if all its values are, since the server may use any of them.
    const wrong = copies.findLast(({ value }) => !values.includes(value.toLowerCase()));
    const found = (wrong ?? settingOf(properties, key))?.value ?? null;
    return { key, wanted: values[0], found, ok: found !== null && !wrong, reason };
  });
}

export function logAdvice(properties: Properties): Advice[] {
  return advise(properties, LOGS);
}

export function clientAdvice(properties: Properties): Advice[] {
  return advise(properties, CLIENTS);
}
