/** Where the cables are, in the store `cables`. A cable joins other cables and machines. */
import { CABLE, CABLE_COMPONENT } from "../../../content/machines/rows.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Subjects } from "../../core/index.ts";
import type { Machines } from "../machines/machines.ts";
import { conduitHooks, Conduits } from "./conduits.ts";

export function installCables(platform: Platform, subjects: Subjects, machines: Machines): Conduits {
  const { grid } = machines;
  const cables = new Conduits(platform, subjects, {
    id: CABLE,
    store: "cables",
    updatesPerTick: 8,
    joins: (neighbour) => grid.has(neighbour),
    onChange: (place) => grid.noticeChange(place),
  });
  grid.conductThrough(cables.cells);
  machines.watch((place) => cables.updateAround(place));
  return cables;
}

interface Context {
  readonly cables: Conduits;
}

export const CABLE_HOOKS: BlockHooks<Context> = {
  ...conduitHooks(CABLE_COMPONENT, CABLE, ({ cables }: Context) => cables),
  onRandomTick: ({ cables }, block) => void cables.reconcile(block),
};
