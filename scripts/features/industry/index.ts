/** Power, the machines with their screens, the reactor, and the heat of stored matter. */
import type { Group } from "../../platform/groups.ts";
import { sweepOrphans } from "../core/index.ts";
import type { ExplosiveServices } from "../explosives/index.ts";
import { DuctMenu } from "./ducts/duct-menu.ts";
import { DUCT_HOOKS, Ducts } from "./ducts/ducts.ts";
import { installStorageHeat } from "./heat/install.ts";
import { arcFurnaceBehaviour } from "./machines/arc-furnace.ts";
import { cryostatBehaviour } from "./machines/cryostat.ts";
import { MACHINE_HOOKS } from "./machines/hooks.ts";
import { Machines } from "./machines/machines.ts";
import { MULTIBLOCK_PART_HOOKS, MultiblockModels } from "./machines/multiblock-models.ts";
import { pressBehaviours } from "./machines/press.ts";
import { CABLE_HOOKS, installCables } from "./power/cables.ts";
import type { Conduits } from "./power/conduits.ts";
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
  readonly cables: Conduits;
  readonly ducts: Ducts;
  readonly machines: Machines;
  readonly multiblockModels: MultiblockModels;
}

function install(below: ExplosiveServices): IndustryServices {
  const { subjects, events, riceniteStacks } = below;
  const grid = new PowerGrid();
  const machines = new Machines(below, grid, events, riceniteStacks);
  const cables = installCables(below, subjects, machines);
  sweepOrphans(below, subjects, { cables, machines });

  new MachineScreens(below, subjects, machines, new MachineActions(below, { ...below, machines }));
  const multiblockModels = new MultiblockModels(below);
  for (const behaviour of pressBehaviours(below, grid, multiblockModels)) machines.define("press", behaviour);
  machines.define("cryostat", cryostatBehaviour(below, grid));
  machines.define("arcFurnace", arcFurnaceBehaviour(subjects, events));
  installReactors(below, { ...below, machines }, multiblockModels);
  installStorageHeat(below, below);
  const ducts = new Ducts(below, below, machines);
  new DuctMenu(below, ducts);
  return { ...below, cables, ducts, machines, multiblockModels };
}

export const INDUSTRY: Group<ExplosiveServices, IndustryServices> = {
  install,
  blockHooks: [CABLE_HOOKS, DUCT_HOOKS, MACHINE_HOOKS, MULTIBLOCK_PART_HOOKS],
};
