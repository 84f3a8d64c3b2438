/** What a blast in the fairing does to the silo below its crater. `floor` is the cell on the axis, just above the floor. */
import { seededChance } from "./chance.ts";
import { squaredHorizontalDistance } from "./crater.ts";
import { cellOf, offset, type Point } from "./geometry.ts";

const TEAR = { radius: 7, depth: 22 };
const HEAP = { radius: 5, height: 4 };
/** The gap between the heap and the wall, so that rubble cannot seal a door. */
const AISLE = 2;

function disc(centre: Point, radius: number): Point[] {
  const cells: Point[] = [];
  for (let x = -radius; x <= radius; x++) {
    for (let z = -radius; z <= radius; z++) if (x * x + z * z <= radius * radius) cells.push(offset(centre, x, 0, z));
  }
  return cells;
}

function cellOnCollapseSide(floor: Point, seed: number, range: number): Point {
  const angle = (Math.floor(seededChance(seed) * 8) * Math.PI) / 4;
  return cellOf(offset(floor, Math.cos(angle) * range + 0.5, 0, Math.sin(angle) * range + 0.5));
}

/** The galleries and lining that fall, on one side of the silo. The outer wall stays, to keep water out. */
export function tornCells(floor: Point, siloRadius: number, craterBottom: number, seed: number): Point[] {
  return disc(cellOnCollapseSide(floor, seed, siloRadius - 1), TEAR.radius)
    .filter((cell) => squaredHorizontalDistance(cell, floor) <= siloRadius * siloRadius)
    .flatMap(({ x, z }) => {
      const depth = Math.floor(TEAR.depth * (0.6 + 0.4 * seededChance(seed, x, z)));
      // The crater is a bowl, so at the wall its floor is higher than on the axis.
      return Array.from({ length: depth + TEAR.radius }, (_, step) => ({ x, y: craterBottom + TEAR.radius - step, z }));
    })
    .filter(({ y }) => y > floor.y + HEAP.height);
}

/** The heap of rubble on the floor, below the torn cells. */
export function rubbleCells(floor: Point, siloRadius: number, seed: number): Point[] {
  const peak = cellOnCollapseSide(floor, seed, siloRadius - AISLE - HEAP.radius);
  return disc(peak, HEAP.radius).flatMap((cell) => {
    const slope = 1 - Math.sqrt(squaredHorizontalDistance(cell, peak)) / HEAP.radius;
    const height = Math.floor(HEAP.height * slope + seededChance(seed, cell.x, cell.z));
    return Array.from({ length: height }, (_, step) => offset(cell, 0, step, 0));
  });
}

/** Every cell of the floor, shuffled by the seed. Dust is placed in this order. */
export function shuffledFloorCells(floor: Point, siloRadius: number, seed: number): Point[] {
  const drawn = disc(floor, siloRadius).map((cell) => ({ cell, sortKey: seededChance(seed, cell.z, cell.x, 1) }));
  return drawn.sort((a, b) => a.sortKey - b.sortKey).map(({ cell }) => cell);
}
