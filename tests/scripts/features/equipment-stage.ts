import { id, withPlayer } from "../../support/world.ts";

export const [RC, MIXTURE, CRYOSTAT, SAFE] = [
  "ricenite_dust",
  "cooled_mixture",
  "portable_cryostat",
  "transport_safe",
].map(id);
export const BATTERY_AT = [0, 64, 2];

/** A, an English speaker at the origin, with the tool in the hand. */
const CONSENT = "Yes, I accept the risk";

export async function holding(tool, tuning = [], options = {}) {
  const world = await withPlayer({ language: "en_US", ...options });
  for (const change of tuning) world.run(`tune ${change}`);
  return world.give(id(tool));
}

export const use = (world, at = undefined, who = "A") => world.do({ use: { who, at, sneaking: true } }).wait(0.5);
export const press = (world, button, who = "A") => world.do({ form: { who, press: button } }).wait(0.15);
export const formOf = (world, who = "A") => world.see(who).form?.join("\n").replace(/§./g, "");
export const lastLine = (world) => world.see().chat.at(-1);
export const layer = (world, at, name, depth = 1) => world.set(at, id(`${name}_layer`), { [id("depth")]: depth });

/** Opens the menu of what is in the hand, presses one button, and closes it. Returns what it then showed. */
export function choose(world, button, at = undefined) {
  if (formOf(press(use(world, at), button)).includes(CONSENT)) press(world, CONSENT);
  const shown = formOf(world);
  press(world, "Close");
  return shown;
}

export function read(world) {
  const shown = formOf(use(world));
  press(world, "Close");
  return shown;
}

export function charge(world) {
  return choose(world.set(BATTERY_AT, id("creative_battery")), "Charge", BATTERY_AT);
}
