import { loadDesign } from "../../tools/shared/balance/load-balance.ts";

export const DESIGN = loadDesign({});
export const {
  recipes: RECIPES,
  processes: PROCESSES,
  kits: KITS,
  effects: PHASE_EFFECTS,
  suits: SUIT_TRAITS,
} = DESIGN;
export const MACHINE_IDS = Object.values(DESIGN.machines).map(({ id }) => id);
