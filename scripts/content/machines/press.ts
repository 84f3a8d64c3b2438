import type { Layout } from "../../rules/multiblock.ts";
import { LOWERED, type Multiblock } from "./formed.ts";
import { MACHINES } from "./rows.ts";

export const PRESS_BLOCKS = {
  frame: "energatives:press_frame",
  coil: "energatives:induction_coil",
  ram: "energatives:press_ram",
} as const;

/** The cells beside, above and under the controller stay free for chests, hoppers and cables. */
export const PRESS_LAYOUT: Layout = {
  legend: { "@": MACHINES.press.id, F: PRESS_BLOCKS.frame, C: PRESS_BLOCKS.coil, R: PRESS_BLOCKS.ram },
  layers: [
    ["F F", "FFF", "FFF"],
    [" @ ", "CFC", "FCF"],
    ["   ", "FRF", "F F"],
    ["FFF", "FRF", "FFF"],
  ],
};

export const FORMED_PRESS: Multiblock = {
  name: "formed_press",
  layout: PRESS_LAYOUT,
  blocks: Object.values(PRESS_BLOCKS),
  lightLevels: [0, 3, 6, 9, 13],
  glowing: [PRESS_BLOCKS.coil],
  hotSpots: [2, 3].map((layer) => ({ layer, column: 5 })),
  running: [],
  moving: { id: PRESS_BLOCKS.ram, layer: 3, state: LOWERED },
};
