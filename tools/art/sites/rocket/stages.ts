/** Blocks A, B and V: the three conical stages, their tanks and the open lattice between them. */
import { eightWays, fourTurns, onRim, type Frame, type Span } from "./frame.ts";
import { ARMOUR, GLOW, GREEN_HULL, TRUSS, WHITE_HULL } from "../materials.ts";

interface Band {
  readonly heights: Span;
  readonly radius: number;
  readonly skin: string;
}

const band = (bottom: number, top: number, radius: number, skin: string = GREEN_HULL): Band => ({
  heights: [bottom, top],
  radius,
  skin,
});

/** The hull narrows in bands too tall to jump: a smooth cone would be a staircase. */
const BLOCK_A = [
  band(6, 7, 9.9),
  band(8, 9, 9.3),
  band(10, 12, 8.6),
  band(13, 17, 8.1),
  band(18, 22, 7.5),
  band(23, 27, 7.1),
  band(28, 31, 6.5),
];
const BLOCK_B = [band(36, 40, 6.4), band(41, 46, 5.7), band(47, 51, 5.1)];
const BLOCK_V = [band(55, 57, 4.9), band(58, 60, 4.5), band(61, 64, 4.2, WHITE_HULL)];

function drawStage(frame: Frame, bands: readonly Band[]): void {
  bands.forEach(({ heights, radius, skin }, index) => {
    const above = bands[index + 1]?.radius ?? radius;
    frame.cylinder(radius, [heights[1], heights[1]], (x, _, z) => (Math.hypot(x, z) > above ? skin : undefined));
    frame.tube(radius, heights, skin);
  });
}

function drawTank(frame: Frame, centre: number, radius: number): void {
  frame.cylinder(radius, [Math.ceil(centre - radius), Math.floor(centre + radius)], (x, y, z) =>
    Math.hypot(x, y - centre, z) <= radius ? WHITE_HULL : undefined,
  );
}

/** Just enough to show the rocket's outline in the dark, and to keep monsters from spawning on it or in it. */
function drawMarkerLights(frame: Frame): void {
  const lights = [
    [7, 5, 5],
    [17, 8, 0],
    [21, 3, 3],
    [27, 5, 5],
    [40, 6, 0],
    [51, 5, 0],
    [60, 3, 3],
  ] as const;
  for (const [y, ...spot] of lights) for (const [x, z] of fourTurns(spot)) frame.set(x, y, z, GLOW);
}

/** The fuel lines run outside, from the upper tank round the lower one, under long fairings. */
function drawFuelLines(frame: Frame, bands: readonly Band[], [bottom, top]: Span, bearings: readonly number[]): void {
  for (const degrees of bearings) {
    const [east, south] = [Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180)];
    for (const { heights, radius } of bands) {
      const [from, to] = [Math.max(bottom, heights[0] - 1), Math.min(top, heights[1])];
      if (from > to) continue;
      let [reach, x, z] = [0, 0, 0];
      for (; Math.hypot(x, z) <= radius; reach += 0.1) [x, z] = [Math.round(east * reach), Math.round(south * reach)];
      frame.fill([x, from, z], [x, to, z], WHITE_HULL);
    }
  }
}

function drawUpperEngines(frame: Frame): void {
  for (const [x, z] of eightWays([4, 2])) frame.set(x, 35, z, "minecraft:hopper");
  for (const [x, z] of fourTurns([2, 2])) frame.set(x, 54, z, "minecraft:hopper");
}

export function drawStages(frame: Frame): void {
  for (const stage of [BLOCK_A, BLOCK_B, BLOCK_V]) drawStage(frame, stage);
  frame.cylinder(6.5, [31, 31], (x, _, z) => (onRim(x, z, 6.5) ? ARMOUR : GREEN_HULL));
  frame.cylinder(6.4, [36, 36], (x, _, z) => (onRim(x, z, 6.4) ? ARMOUR : GREEN_HULL));
  frame.tube(5.1, [51, 51], ARMOUR);
  frame.cylinder(4.9, [55, 55], (x, _, z) => (onRim(x, z, 4.9) ? ARMOUR : GREEN_HULL));
  frame.cylinder(4.2, [64, 64], WHITE_HULL);

  drawTank(frame, 15, 6.6);
  drawTank(frame, 29, 4.9);
  drawTank(frame, 38, 3.4);
  drawTank(frame, 50.5, 3.3);
  drawTank(frame, 59, 3.2);
  frame.fill([0, 22, 0], [0, 24, 0], ARMOUR);

  frame.tube(6.4, [32, 35], TRUSS);
  frame.tube(4.9, [52, 54], TRUSS);
  drawUpperEngines(frame);
  drawFuelLines(frame, BLOCK_A, [9, 25], [22, 68, 112, 158, 202, 248, 292, 338]);
  drawFuelLines(frame, BLOCK_B, [38, 48], [35, 145, 215, 325]);
  drawMarkerLights(frame);
}
