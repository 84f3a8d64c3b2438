/**
 * The parts that machines are built from. Places are in model pixels from the left bottom front corner, as a player
 * who faces the machine sees it: x runs right, y up and z back.
 */
import type { Material } from "./materials.ts";

export type Bounds = readonly [x: number, y: number, z: number, width: number, height: number, depth: number];
export type Axis = "x" | "y" | "z";

/** The low and then the high side of each axis. */
export const SIDES = ["left", "right", "bottom", "top", "front", "back"] as const;
export type Side = (typeof SIDES)[number];

export interface Part {
  /** Each side is painted once at this size and projected onto the boxes, so a picture runs over their steps. */
  readonly bounds: Bounds;
  readonly boxes: readonly Bounds[];
  readonly sides: Readonly<Record<Side, Material>>;
  /** Of a round part. */
  readonly axis?: Axis;
  /** For a part that a block's states can hide. */
  readonly bone?: string;
  /** Degrees about the cell's upright axis, clockwise from above. */
  readonly turn?: number;
}

type Overrides = Partial<Record<Side, Material>>;

const ENDS: Readonly<Record<Axis, readonly Side[]>> = {
  x: ["left", "right"],
  y: ["bottom", "top"],
  z: ["front", "back"],
};

export function box(bounds: Bounds, all: Material, overrides: Overrides = {}): Part {
  const sides = { left: all, right: all, bottom: all, top: all, front: all, back: all, ...overrides };
  return { bounds, boxes: [bounds], sides };
}

/** To the nearest texel. */
function snap(pixels: number): number {
  return Math.round(pixels * 2) / 2;
}

function inset([x, y, z, width, height, depth]: Bounds, [dx = 0, dy = 0, dz = 0]: readonly number[]): Bounds {
  return [x + dx, y + dy, z + dz, width - 2 * dx, height - 2 * dy, depth - 2 * dz];
}

/** A list for x, y and z, from one value for the axis and two for the plane across it. */
function along(axis: Axis, own: number, first: number, second: number): [number, number, number] {
  if (axis === "x") return [own, first, second];
  return axis === "y" ? [first, own, second] : [first, second, own];
}

function diameterOf(axis: Axis, bounds: Bounds): number {
  return axis === "x" ? bounds[4] : bounds[3];
}

/** For each row of a circle, from its edge to its middle: how far the row starts from the side of a square so wide. */
function rowStarts(size: number, radius: number, step: number): number[] {
  return Array.from({ length: Math.ceil(size / 2 / step) }, (_, row) => {
    const halfChord = Math.sqrt(Math.max(0, radius ** 2 - (size / 2 - (row + 0.5) * step) ** 2));
    return halfChord === 0 ? size / 2 : Math.floor((size / 2 - halfChord) / step + 0.45) * step;
  });
}

/** A cylinder, as boxes whose corners lie near its circle. */
export function drum(axis: Axis, bounds: Bounds, side: Material, end: Material = side): Part {
  const size = diameterOf(axis, bounds);
  const step = size < 5 ? 0.5 : size < 22 ? 1 : 2;
  const boxes = rowStarts(size, size / 2, step).flatMap((start, row, starts) =>
    start === starts[row - 1] ? [] : [inset(bounds, along(axis, 0, row * step, start))],
  );
  return { ...box(bounds, side, Object.fromEntries(ENDS[axis].map((name) => [name, end]))), boxes, axis };
}

/** A drum with a hole, whose wall is so thick. */
export function ring(axis: Axis, bounds: Bounds, wall: number, side: Material, end: Material = side): Part {
  const size = diameterOf(axis, bounds);
  const [x, y, z, ...sizes] = bounds;
  const length = sizes["xyz".indexOf(axis)] ?? 0;
  const holes = rowStarts(size, size / 2 - wall, 1);
  const rows = rowStarts(size, size / 2, 1)
    .map((start, row) => ({ row, start, stop: Math.max(start + 1, holes[row] ?? 0) }))
    .filter(({ start, stop }, index, all) => start !== all[index - 1]?.start || stop !== all[index - 1]?.stop);
  const boxes = rows.flatMap(({ row, start, stop }, index) =>
    halves(row, rows[index + 1]?.row ?? size / 2, size).flatMap(([first, across]) =>
      halves(start, stop, size).map(([second, down]): Bounds => {
        const [dx, dy, dz] = along(axis, 0, first, second);
        return [x + dx, y + dy, z + dz, ...along(axis, length, across, down)];
      }),
    ),
  );
  return { ...drum(axis, bounds, side, end), boxes };
}

/** A stretch and its mirror image, each as a start and a length. They are one if they meet in the middle. */
function halves(from: number, to: number, size: number): (readonly [number, number])[] {
  if (to >= size / 2) return [[from, size - 2 * from]];
  return [from, size - to].map((start) => [start, to - from]);
}

/** How far each box of a ball is set in along each axis, as shares of the diameter. */
const BALL_STEPS = [
  [0, 0.3, 0.3],
  [0.07, 0.18, 0.32],
  [0.07, 0.32, 0.18],
  [0.13, 0.2, 0.2],
] as const;

export function ball(bounds: Bounds, all: Material, overrides: Overrides = {}): Part {
  const boxes = BALL_STEPS.flatMap(([a, b, c]) =>
    [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ].map((shares) =>
      inset(
        bounds,
        shares.map((share) => snap(share * bounds[3])),
      ),
    ),
  );
  return { ...box(bounds, all, overrides), boxes };
}

type Point = readonly [x: number, y: number, z: number];

/** A square pipe through these points. Each leg must run along one axis. */
export function pipe(material: Material, bore: number, ...points: Point[]): Part[] {
  return points.slice(1).map((to, leg) => {
    const from = points[leg] ?? to;
    const low = (axis: 0 | 1 | 2): number => Math.min(from[axis], to[axis]) - bore / 2;
    const size = (axis: 0 | 1 | 2): number => Math.abs(from[axis] - to[axis]) + bore;
    return box([low(0), low(1), low(2), size(0), size(1), size(2)], material);
  });
}

function mapped(part: Part, move: (bounds: Bounds) => Bounds): Part {
  return { ...part, bounds: move(part.bounds), boxes: part.boxes.map(move) };
}

export function moved(parts: readonly Part[], dx: number, dy: number, dz: number): Part[] {
  return parts.map((part) => mapped(part, ([x, y, z, ...size]) => [x + dx, y + dy, z + dz, ...size]));
}

/** The parts and their mirror images, in a model so wide. */
export function mirrored(parts: readonly Part[], span = 16): Part[] {
  return parts.flatMap((part) => [
    part,
    {
      ...mapped(part, ([x, y, z, width, height, depth]) => [span - x - width, y, z, width, height, depth]),
      sides: { ...part.sides, left: part.sides.right, right: part.sides.left },
    },
  ]);
}

/** A quarter turn, which brings the front to the right. */
export function turned(parts: readonly Part[], span = 16): Part[] {
  return parts.map((part) => {
    const { front, right, back, left } = part.sides;
    return {
      ...mapped(part, ([x, y, z, width, height, depth]) => [span - z - depth, y, x, depth, height, width]),
      sides: { ...part.sides, right: front, back: right, left: back, front: left },
      axis: part.axis && ({ x: "z", y: "y", z: "x" } as const)[part.axis],
    };
  });
}

/** The parts on all four sides. */
export function around(parts: readonly Part[], span = 16): Part[] {
  const half = [...parts, ...turned(parts, span)];
  return [...half, ...turned(turned(half, span), span)];
}

export function inBone(bone: string, parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, bone }));
}
