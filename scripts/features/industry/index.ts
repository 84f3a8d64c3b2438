/** Power, the machines with their screens, the reactor, and the heat of stored matter. */
import type { Group } from "../../platform/groups.ts";
import { sweepOrphans } from "../core/index.ts";
import type { ExplosiveServices } from "../explosives/index.ts";
import { installStorageHeat } from "./heat/install.ts";
import { arcFurnaceBehaviour } from "./machines/arc-furnace.ts";
import { cryostatBehaviour } from "./machines/cryostat.ts";
import { MACHINE_HOOKS } from "./machines/hooks.ts";
import { Machines } from "./machines/machines.ts";
import { pressBehaviour } from "./machines/press.ts";
import { CABLE_HOOKS, Cables } from "./power/cables.ts";
import { PowerGrid } from "./power/power-grid.ts";
import { installReactors } from "./reactor/install.ts";
import { MachineActions } from "./screens/machine-actions.ts";
import { MachineScreens } from "./screens/machine-screens.ts";

export type { Behaviour } from "./machines/behaviour.ts";
export { coolExpired, deadlinesIn, setDeadlines } from "./machines/contents.ts";
export { containerOf, HOPPER, isLocked } from "./machines/hoppers.ts";
export { stalled, WORKING_STATUS, type Machine, type Status } from "./machines/machine.ts";
export type { Machines } from "./machines/machines.ts";
export { nextProcess } from "./machines/processing.ts";
export type { Network, PowerGrid } from "./power/power-grid.ts";
export { PLAYER_REACH } from "./screens/machine-screens.ts";
export { recipeLine } from "./screens/recipe-lines.ts";
export { glanceLine } from "./screens/status.ts";

export interface IndustryServices extends ExplosiveServices {
  readonly cables: Cables;
  readonly machines: Machines;
}

function install(below: ExplosiveServices): IndustryServices {
  const { subjects, events, riceniteStacks } = below;
  const grid = new PowerGrid();
  const cables = new Cables(below, grid);
  const machines = new Machines(below, grid, events, riceniteStacks);
  sweepOrphans(below, subjects, { cables, machines });

  new MachineScreens(below, subjects, machines, new MachineActions(below, { ...below, machines }));
  machines.define("press", pressBehaviour(below, grid));
  machines.define("cryostat", cryostatBehaviour(below, grid));
  machines.define("arcFurnace", arcFurnaceBehaviour(subjects, events));
  installReactors(below, { ...below, machines });
  installStorageHeat(below, below);
  return { ...below, cables, machines };
}

export const INDUSTRY: Group<ExplosiveServices, IndustryServices> = {
  install,
  blockHooks: [CABLE_HOOKS, MACHINE_HOOKS],
};
