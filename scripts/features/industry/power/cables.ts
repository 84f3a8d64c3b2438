/** Where the cables are, in the store `cables`. A cable joins other cables and machines. */
import { CABLE, CABLE_COMPONENT } from "../../../content/machines/rows.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Subjects } from "../../core/index.ts";
import { conduitHooks, Conduits } from "./conduits.ts";
import type { PowerGrid } from "./power-grid.ts";

export function installCables(platform: Platform, subjects: Subjects, grid: PowerGrid): Conduits {
  const cables = new Conduits(platform, subjects, {
    id: CABLE,
    store: "cables",
    updatesPerTick: 8,
    joins: (neighbour) => grid.has(neighbour),
    onChange(place, isPresent) {
      if (isPresent) grid.connect(place, "cable");
      else grid.disconnect(place, "cable");
    },
  });
  grid.watchMachines((place) => cables.updateAround(place));
  grid.waitFor(cables.cells);
  return cables;
}

interface Context {
  readonly cables: Conduits;
}

export const CABLE_HOOKS: BlockHooks<Context> = {
  ...conduitHooks(CABLE_COMPONENT, CABLE, ({ cables }: Context) => cables),
  onRandomTick: ({ cables }, block) => void cables.reconcile(block),
};
