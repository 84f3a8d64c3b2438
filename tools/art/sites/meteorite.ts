/**
 * A stone that stands in a scorched crater, with burnt streaks all round. The bottom layer replaces the turf and nothing
 * lies deeper, because the game levels a slope to a piece's bottom layer.
 */
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { Plan, type Block, type Painter } from "../../shared/structures/plan.ts";
import { AIR } from "./materials.ts";
import { mix, speckle } from "./wear.ts";

const ROCK = "energatives:meteorite_rock";
const EARTH = "minecraft:coarse_dirt";
const MAGMA = "minecraft:magma";
const SOOT = "minecraft:black_concrete";
const BAKED = "minecraft:black_terracotta";
const TELTNITE_ORES = 20;
const IRIDIUM_ORES = 6;

const CENTRE = 9;
const HEIGHT = 10;
const RIM_RADIUS = 6.8;
const STREAKS = 7;

const MELT = mix(MAGMA, MAGMA, SOOT);
const CHAR = mix(SOOT, SOOT, SOOT, BAKED);
const ASH = mix(BAKED, BAKED, "minecraft:gray_terracotta");
const SINGED = mix(EARTH, EARTH, "minecraft:podzol");

/** Their smoke shows the place from afar, and their light shows the ore at night. They set nothing alight. */
const EMBERS: readonly Triple[] = [
  [CENTRE + 3, 1, CENTRE + 3],
  [CENTRE - 4, 1, CENTRE + 1],
  [CENTRE + 1, 1, CENTRE - 4],
];

function groundAt(out: number, streak: number): Block | Painter | undefined {
  if (out < 2.8 + 2.4 * streak ** 4) return MELT;
  if (out < RIM_RADIUS - 0.7) return SOOT;
  if (out < RIM_RADIUS + 1.3) return ASH;
  if (out < RIM_RADIUS + 1 + 4 * streak ** 2) return CHAR;
  return out < RIM_RADIUS + 2.3 + 3 * streak ? SINGED : undefined;
}

function drawColumn(plan: Plan, x: number, z: number): void {
  const bearing = Math.atan2(z - CENTRE, x - CENTRE);
  const out = Math.hypot(x - CENTRE, z - CENTRE) + 0.3 * (speckle(x, 0, z) - 0.5);
  const streak = 0.5 + 0.5 * Math.cos(STREAKS * bearing + Math.sin(2 * bearing));
  const ground = groundAt(out, streak);
  if (!ground) return;
  // The stone came in from the west, so the rim is highest in the east and can be walked over in the west.
  const crest = 2.1 + 0.8 * Math.cos(bearing) + 0.4 * streak;
  const top = Math.max(0, Math.round(crest - 1.25 * Math.abs(out - RIM_RADIUS)));
  plan.fill([x, 0, z], [x, top, z], ground);
  if (out < RIM_RADIUS + 1.5) plan.fill([x, top + 1, z], [x, HEIGHT - 1, z], AIR);
}

function placeStone(plan: Plan): void {
  const cells: { at: Triple; lot: number }[] = [];
  plan.fill([CENTRE - 4, 0, CENTRE - 4], [CENTRE + 4, HEIGHT - 1, CENTRE + 4], (x, y, z) => {
    const up = y - 3.2;
    const out = Math.hypot(x - CENTRE + 0.35 * up, 0.72 * up, z - CENTRE + 0.1 * up);
    if (out > 2.75 + 0.25 * speckle(x, y, z)) return undefined;
    // Most of the ore lies in a band that shows above the rim.
    cells.push({ at: [x, y, z], lot: speckle(z, x, y) - 0.25 * out + 0.14 * Math.abs(y - 4.5) });
    return ROCK;
  });
  const ores = cells.sort((a, b) => a.lot - b.lot).slice(0, TELTNITE_ORES + IRIDIUM_ORES);
  for (const [rank, { at }] of ores.entries()) {
    const isIridium = rank % 4 === 1 && rank < 4 * IRIDIUM_ORES;
    plan.set(...at, isIridium ? "energatives:iridium_ore" : "energatives:teltnite_ore");
  }
}

export function meteorite(): Plan {
  const width = 2 * CENTRE + 1;
  const plan = new Plan([width, HEIGHT, width]);
  for (let x = 0; x < width; x++) for (let z = 0; z < width; z++) drawColumn(plan, x, z);
  placeStone(plan);
  for (const at of EMBERS) plan.set(...at, "minecraft:campfire");
  return plan;
}
