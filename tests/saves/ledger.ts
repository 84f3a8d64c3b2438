/** Counts everything in a save that must be neither made nor lost, in whatever form it is. */
import { DEVICES, HALF } from "../../scripts/content/devices.ts";
import { COOLED, RICENITE } from "../../scripts/content/elements.ts";
import { EQUIPMENT } from "../../scripts/content/equipment.ts";
import { STATES } from "../../scripts/content/ids.ts";
import { DUCT } from "../../scripts/content/machines/conduits.ts";
import { CABLE } from "../../scripts/content/machines/rows.ts";
import { MOD_IDS } from "../../scripts/content/suits.ts";
import { BLADE } from "../../scripts/content/weapons.ts";
import { allSteps } from "../../tools/shared/economy/index.ts";
import { massesOf } from "../../tools/shared/economy/mass.ts";
import { MACHINE_IDS, DESIGN } from "../support/design.ts";
import { blocksIn, itemsIn, perSave } from "./contents.ts";
import { recordsOf, valueOf } from "./records.ts";

const MASSES = new Map(massesOf(allSteps(DESIGN), DESIGN));
// An explosion takes a blade out of the world for a few ticks, by design.
MASSES.delete(BLADE);

/** No process makes or uses these, so each has an account of its own. */
const HARDWARE = new Set([CABLE, DUCT, ...MACHINE_IDS, ...Object.values(MOD_IDS), ...Object.values(EQUIPMENT)]);

function stockInItem(item) {
  const { lives = [], mixture = 0 } = valueOf(item, "cryostat") ?? {};
  return [
    [item.id, item.amount],
    ...Object.entries(valueOf(item, "contents") ?? {}),
    [RICENITE.dust.id, lives.length + mixture],
    ...(valueOf(item, "projector")?.mods ?? []).map((mod) => [MOD_IDS[mod], 1]),
  ];
}

function stockInMachine({ inputs, outputs, hot }) {
  return [...Object.entries(inputs), ...Object.entries(outputs), [RICENITE.dust.id, hot.length]];
}

/** As pairs of an id and a count. */
export function stockIn(save) {
  const blocks = blocksIn(save, (id) => id.startsWith("energatives:") && (MASSES.get(id) > 0 || HARDWARE.has(id)));
  return [
    ...itemsIn(save).flatMap(stockInItem),
    ...blocks.filter(({ states }) => states[HALF] !== "upper").map(({ id, states }) => [id, states[STATES.depth] ?? 1]),
    ...recordsOf(save, "machines").flatMap(stockInMachine),
    ...recordsOf(save, "fuses").flatMap(({ charge }) => (charge ? [[DEVICES[charge], 1]] : [])),
    ...recordsOf(save, "blasts").map(({ units }) => [COOLED.dust.id, units]),
  ];
}

/** `matter` in units, and each piece of hardware by its id. */
export function accountsOf(stock) {
  const accounts = { matter: 0 };
  for (const [id, count] of stock) {
    accounts.matter += count * (MASSES.get(id) ?? 0);
    if (HARDWARE.has(id)) accounts[id] = (accounts[id] ?? 0) + count;
  }
  // A block may hold thirds of a unit.
  return { ...accounts, matter: Math.round(accounts.matter * 1000) / 1000 };
}

export const ledgerOf = perSave((save) => accountsOf(stockIn(save)));
