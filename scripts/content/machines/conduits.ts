/** What cables and ducts have in common, and the duct's own names. */
export const DUCT = "energatives:duct";
export const DUCT_COMPONENT = "energatives:item_duct";

/** Whether a duct touches a container, and whether that container has a filter. */
export const VALVE = "energatives:valve";
export const VALVES = ["none", "open", "filtered"] as const;

/** The bones of a model, in the order of `SIDES`. */
export const ARMS = ["down", "up", "north", "south", "west", "east"] as const;

/** The states hide arms, so an item, or a cable from an older world, has all six by default. */
export function hiddenState(arm: (typeof ARMS)[number]): string {
  return `energatives:hide_${arm}`;
}

export const ARM_STATES: readonly string[] = ARMS.map(hiddenState);
