/** The way down: the ladder well, then stairs round a dead lift. */
import { SITE_BLOCKS, SITE_STATES } from "../../../../scripts/content/sites.ts";
import type { Triple } from "../../../shared/structures/mcstructure.ts";
import type { Facing } from "../../../shared/structures/plan.ts";
import { fourTurns, type Frame, type Spot } from "../rocket/frame.ts";
import { AIR, ARMOUR, BARS, CHAIN, CONCRETE, LAMP, RUST, SCAFFOLD, stairs, STRIPES, TRUSS } from "../materials.ts";
import { drawRoom } from "./concrete.ts";
import { ROOF } from "./silo.ts";
import { drawLadderPillar, drawWell } from "./well.ts";

export const WELL: Spot = [0, 40];
const FLIGHT_RISE = 5;
const FLIGHTS = 8;
const STAIR_HEAD = FLIGHT_RISE * FLIGHTS;
const RISING: readonly Facing[] = ["south", "west", "north", "east"];

const nearWell = (x: number, y: number, z: number): Triple => [WELL[0] + x, y, WELL[1] + z];

/** Drawn as the east flight, and turned into place. */
function drawFlight(frame: Frame, flight: number): void {
  const base = flight * FLIGHT_RISE;
  const at = (across: number, y: number, along: number): Triple => {
    const [x, z] = fourTurns([across, along])[flight % 4] ?? [0, 0];
    return nearWell(x, base + y, z);
  };
  for (let step = 0; step < FLIGHT_RISE; step++) {
    const along = step - 2;
    frame.fill(at(3, step, along), at(4, step, along), stairs(RISING[flight % 4] ?? "south"));
    frame.fill(at(3, step - 1, along), at(4, step - 1, along), CONCRETE);
    frame.set(...at(2, step, along), RUST);
    frame.fill(at(2, step + 1, along), at(2, step + 2, along), BARS);
  }
  frame.fill(at(3, FLIGHT_RISE - 1, 3), at(4, FLIGHT_RISE - 1, 4), CONCRETE);
  frame.set(...at(5, FLIGHT_RISE + 2, 3), LAMP);
}

function drawLift(frame: Frame): void {
  for (const [x, z] of fourTurns([2, 2])) frame.fill(nearWell(x, 0, z), nearWell(x, STAIR_HEAD - 2, z), TRUSS);
  frame.fill(nearWell(-1, -1, -1), nearWell(1, 3, 1), RUST);
  frame.fill(nearWell(-1, 0, -1), nearWell(1, 2, 1), SCAFFOLD);
  frame.fill(nearWell(0, 0, -1), nearWell(0, 1, 0), AIR);
  frame.set(...nearWell(0, 2, 0), LAMP);
  frame.fill(nearWell(0, 4, 0), nearWell(0, 9, 0), CHAIN);
  frame.fill(nearWell(0, 21, 0), nearWell(0, STAIR_HEAD - 2, 0), CHAIN);
}

function drawStairHead(frame: Frame): void {
  frame.fill(nearWell(-4, STAIR_HEAD - 1, -2), nearWell(4, STAIR_HEAD - 1, 4), CONCRETE);
  frame.fill(nearWell(-2, STAIR_HEAD - 1, -2), nearWell(2, STAIR_HEAD - 1, 2), STRIPES);
  frame.fill(nearWell(-1, STAIR_HEAD - 1, -1), nearWell(1, STAIR_HEAD - 1, 1), ARMOUR);
  frame.fill(nearWell(-4, STAIR_HEAD, -2), nearWell(2, STAIR_HEAD, -2), BARS);
  frame.set(...nearWell(-3, STAIR_HEAD + 2, 5), LAMP);
}

function drawBuriedWell(frame: Frame): void {
  drawWell(frame, WELL, [STAIR_HEAD + 4, ROOF]);
  drawLadderPillar(frame, WELL, [STAIR_HEAD, STAIR_HEAD + 3]);
  // Gratings in the corners catch whoever steps off a ladder.
  for (let y = STAIR_HEAD + 7; y < ROOF; y += 8) {
    for (const [x, z] of fourTurns([1, 1])) frame.set(...nearWell(x, y, z), SCAFFOLD);
    for (const [x, z] of fourTurns([2, 0])) frame.set(...nearWell(x, y + 2, z), LAMP);
  }
  frame.set(...nearWell(0, ROOF, 0), { name: SITE_BLOCKS.anchor, states: { [SITE_STATES.role]: "mine_entrance" } });
}

export function drawDescent(frame: Frame): void {
  drawRoom(frame, nearWell(-4, 0, -4), nearWell(4, STAIR_HEAD + 3, 4));
  for (let flight = 0; flight < FLIGHTS; flight++) drawFlight(frame, flight);
  drawLift(frame);
  drawStairHead(frame);
  drawBuriedWell(frame);
  frame.fill(nearWell(-1, 0, -5), nearWell(1, 2, -5), AIR);
}
