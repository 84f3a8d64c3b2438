/** The README's picture: a workshop with the press and the reactor, all at work. */
import { ARMS, DUCT, hiddenState } from "../../../scripts/content/machines/conduits.ts";
import type { Look, Multiblock } from "../../../scripts/content/machines/formed.ts";
import { FORMED_PRESS } from "../../../scripts/content/machines/press.ts";
import { CABLE, FACING, MACHINES, WORKING } from "../../../scripts/content/machines/rows.ts";
import { FORMED_REACTOR } from "../../../scripts/content/reactor/shape.ts";
import { Plan } from "../../shared/structures/plan.ts";
import { renderStructure } from "../../structures/render/render.ts";
import { CONCRETE } from "../sites/materials.ts";
import { formedBlocks } from "../sites/multiblocks.ts";

const [WIDTH, HEIGHT, DEPTH] = [10, 5, 8];
type BuiltIn = keyof typeof MACHINES;

// prettier-ignore
const STANDS: readonly (readonly [BuiltIn, x: number, y: number, z: number])[] = [
  ["generator", 0, 1, 7], ["foundry", 2, 1, 7], ["mill", 4, 1, 7], ["extractor", 6, 1, 7], ["centrifuge", 8, 1, 7],
  ["battery", 4, 1, 4], ["accelerator", 6, 1, 5], ["transmitter", 9, 1, 5], ["cryostat", 9, 1, 2],
];

/** Each with the sides that it joins. */
// prettier-ignore
const CONDUITS: readonly (readonly [id: string, x: number, z: number, arms: string])[] = [
  [CABLE, 1, 7, "west east"], [DUCT, 3, 7, "west east"], [CABLE, 5, 7, "west east"], [DUCT, 7, 7, "west east"],
  [CABLE, 4, 6, "north south"], [CABLE, 4, 5, "north south east"], [CABLE, 9, 3, "north south"], [CABLE, 9, 4, "north south"],
  ...[5, 7, 8].map((x) => [CABLE, x, 5, "west east"] as const),
];

function build(plan: Plan, multiblock: Multiblock, x: number, z: number, look: Look): void {
  for (const { offset, id, states } of formedBlocks(multiblock, look))
    plan.set(x + offset.x, 2 + offset.y, z + offset.z, { name: id, states });
}

export function drawFactory(): Buffer {
  const plan = new Plan([WIDTH, HEIGHT, DEPTH]);
  plan.fill([0, 0, 0], [WIDTH - 1, 0, DEPTH - 1], CONCRETE);
  build(plan, FORMED_PRESS, 1, 3, { glow: 4, isRunning: true, isLowered: false });
  build(plan, FORMED_REACTOR, 6, 3, { glow: 7, isRunning: true, isLowered: false });
  for (const x of [1, 6]) plan.set(x, 1, 3, { name: "minecraft:chest", states: { [FACING]: "south" } });
  for (const [type, x, y, z] of STANDS)
    plan.set(x, y, z, { name: MACHINES[type].id, states: { [FACING]: "south", [WORKING]: true } });
  for (const [name, x, z, arms] of CONDUITS) {
    const states = Object.fromEntries(ARMS.map((arm) => [hiddenState(arm), !arms.includes(arm)]));
    plan.set(x, 1, z, { name, states });
  }
  return renderStructure(plan.toStructure(), { view: "se", scale: 80 });
}
