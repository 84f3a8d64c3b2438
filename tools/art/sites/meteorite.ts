/** A scorched bowl with a low rim, and the stone half sunk in its middle. */
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { Plan } from "../../shared/structures/plan.ts";
import { METEORITE_DEPTH } from "../../build/worldgen.ts";
import { AIR } from "./materials.ts";
import { mix, speckle } from "./wear.ts";

const METEORITE_ROCK = "energatives:meteorite_rock";
const EARTH = "minecraft:coarse_dirt";
const TELTNITE_ORES = 20;
const IRIDIUM_ORES = 6;

const CENTRE = 8;
const BOWL_RADIUS = 5.8;
const BOWL_DEPTH = 3;
/** The layer that replaces the turf. */
const GROUND = METEORITE_DEPTH - 1;
const HEIGHT = GROUND + 5;

const MELT = mix("minecraft:black_terracotta", "minecraft:obsidian", "minecraft:magma");
const ASH = mix("minecraft:black_terracotta", "minecraft:black_terracotta", "minecraft:gray_terracotta");
const RIM = mix(EARTH, EARTH, "minecraft:podzol", "minecraft:gray_terracotta");

function digColumn(plan: Plan, x: number, z: number): void {
  const out = Math.hypot(x - CENTRE, z - CENTRE) + 0.8 * (speckle(x, 0, z) - 0.5);
  if (out > BOWL_RADIUS + 2.6) return;
  const isRim = out > BOWL_RADIUS && out < BOWL_RADIUS + 1.3 && speckle(x >> 1, 1, z >> 1) < 0.6;
  const top = GROUND + (isRim ? 1 : -Math.round(BOWL_DEPTH * Math.max(0, 1 - (out / BOWL_RADIUS) ** 2)));
  // On a slope the footing keeps the downhill side from hanging in the air.
  plan.fill([x, Math.max(0, top - 3), z], [x, top - 1, z], out < BOWL_RADIUS ? ASH : "minecraft:dirt");
  plan.fill([x, top, z], [x, top, z], out < 3.6 ? MELT : out < BOWL_RADIUS ? ASH : RIM);
  if (out < BOWL_RADIUS + 1.3) plan.fill([x, top + 1, z], [x, HEIGHT - 1, z], AIR);
  if (out > BOWL_RADIUS && speckle(x, 2, z) < 0.1) {
    plan.set(x, top, z, EARTH);
    plan.set(x, top + 1, z, "minecraft:deadbush");
  }
}

function placeStone(plan: Plan): void {
  const cells: { at: Triple; lot: number }[] = [];
  plan.fill([CENTRE - 3, 0, CENTRE - 3], [CENTRE + 3, GROUND + 2, CENTRE + 3], (x, y, z) => {
    const up = y - (GROUND - 1.4);
    const out = Math.hypot(x - CENTRE - 0.3 * up, up * 0.9, z - CENTRE + 0.15 * up);
    if (out > 2.3 + 0.4 * speckle(x, y, z)) return undefined;
    // The ore is richer under the crust.
    cells.push({ at: [x, y, z], lot: speckle(z, x, y) + 0.12 * out });
    return METEORITE_ROCK;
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
  for (let x = 0; x < width; x++) for (let z = 0; z < width; z++) digColumn(plan, x, z);
  placeStone(plan);
  return plan;
}
