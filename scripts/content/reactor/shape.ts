import type { Point } from "../../rules/geometry.ts";
import { localToWorld, partsOf, type Layout } from "../../rules/multiblock.ts";
import type { Multiblock } from "../machines/formed.ts";
import { FACING, MACHINES } from "../machines/rows.ts";

export const REACTOR_PARTS = {
  casing: "energatives:reactor_casing",
  stencil: "energatives:reactor_stencil",
  core: "energatives:reactor_core",
  injector: "energatives:reactor_injector",
  pipe: "energatives:teltnite_pipe",
  waterLoop: "energatives:water_loop",
  coolantLoop: "energatives:coolant_loop",
  turbine: "energatives:turbine",
  vent: "energatives:reactor_vent",
  feedSwitch: "energatives:reactor_feed_switch",
} as const;

/** The feed switch's state. It only shows what the controller's record says. */
export const FEED_CUT = "energatives:cut";

/** The reactor still runs without a pipe, a loop or a turbine, but it leaks, cools less or makes less power. */
const LEFT_OUT = [REACTOR_PARTS.casing, "minecraft:air"];

/** A cube of 3, with the controller before its middle, so that chests, hoppers and cables can reach it. */
export const REACTOR_SHAPE: Layout = {
  legend: {
    "@": MACHINES.reactor.id,
    C: [REACTOR_PARTS.casing, REACTOR_PARTS.stencil],
    S: REACTOR_PARTS.stencil,
    O: REACTOR_PARTS.core,
    I: REACTOR_PARTS.injector,
    V: REACTOR_PARTS.vent,
    F: REACTOR_PARTS.feedSwitch,
    P: [REACTOR_PARTS.pipe, ...LEFT_OUT],
    L: [REACTOR_PARTS.coolantLoop, REACTOR_PARTS.waterLoop, ...LEFT_OUT],
    T: [REACTOR_PARTS.turbine, ...LEFT_OUT],
  },
  layers: [
    ["   ", "SCS", "LCL", "CCC"],
    [" @ ", "IPI", "POP", "CPC"],
    ["   ", "VCF", "LCL", "TCT"],
  ],
  fillers: LEFT_OUT,
};

export const FORMED_REACTOR: Multiblock = {
  name: "formed_reactor",
  layout: REACTOR_SHAPE,
  blocks: Object.values(REACTOR_PARTS).filter((id) => id !== REACTOR_PARTS.core),
  lightLevels: [0, 6, 9, 12, 14, 9, 11, 12, 13, 15],
  glowing: [REACTOR_PARTS.pipe, REACTOR_PARTS.vent, REACTOR_PARTS.feedSwitch],
  hotSpots: [{ layer: 3, column: 8 }],
  running: [REACTOR_PARTS.turbine, REACTOR_PARTS.injector, REACTOR_PARTS.waterLoop, REACTOR_PARTS.coolantLoop],
  moving: { id: REACTOR_PARTS.feedSwitch, layer: 3, state: FEED_CUT },
};

export interface ExampleBlock {
  /** From the controller. The lowest layer is at -1. */
  readonly offset: Point;
  readonly id: string;
  readonly states?: Readonly<Record<string, number | string | boolean>>;
}

const ORIGIN: Point = { x: 0, y: 0, z: 0 };

function beside(id: string, right: number, up: number, back: number, facing = "south"): ExampleBlock {
  return { offset: localToWorld(ORIGIN, "south", right, up, back), id, states: { [FACING]: facing } };
}

/** A working reactor that faces south. Fuel goes into the chest on the controller, and Allenite into the one under it. */
export const REACTOR_EXAMPLE: readonly ExampleBlock[] = [
  ...partsOf(REACTOR_SHAPE, ORIGIN, "south")
    .filter(({ letter }) => letter !== "@")
    .map(({ cell, blocks: [id = REACTOR_PARTS.casing] }) => ({ offset: cell, id })),
  beside(MACHINES.reactor.id, 0, 0, 0),
  beside("minecraft:chest", 0, 1, 0),
  beside("minecraft:chest", 0, -1, 0),
  beside(MACHINES.disperser.id, -1, 0, 0),
  beside(MACHINES.cryostat.id, 1, 0, 0),
  beside(MACHINES.battery.id, 2, 0, 0),
  beside(MACHINES.settlingBin.id, -2, 0, 2, "west"),
  beside("minecraft:chest", -2, -1, 2, "west"),
];
