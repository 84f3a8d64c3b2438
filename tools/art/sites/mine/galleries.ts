/** What is left of the ring galleries. */
import { bearing, onRim, within, type Frame, type Span } from "../rocket/frame.ts";
import { AIR, BARS, LAMP, RUST, SCAFFOLD, TRUSS } from "../materials.ts";
import { speckle } from "../wear.ts";
import { BAY_HEIGHT } from "../rocket/fairing.ts";
import { PASSAGE } from "../rocket/passage.ts";
import { INNER_RADIUS } from "./silo.ts";

interface Gallery {
  /** Where one stands on it. */
  readonly height: number;
  /** Bearings, clockwise; they may pass 360. */
  readonly arcs: readonly Span[];
}

const EDGE_RADIUS = 13.4;

const GALLERIES: readonly Gallery[] = [
  {
    height: 23,
    arcs: [
      [116, 236],
      [285, 335],
    ],
  },
  {
    height: PASSAGE.exit,
    arcs: [
      [213, 320],
      [20, 100],
    ],
  },
  {
    height: 64,
    arcs: [
      [298, 408],
      [150, 200],
    ],
  },
  { height: BAY_HEIGHT, arcs: [[110, 186]] },
  { height: 87, arcs: [[250, 460]] },
];

function drawGallery(frame: Frame, { height, arcs }: Gallery): void {
  frame.cylinder(INNER_RADIUS, [height - 2, height], (x, y, z) => {
    const degrees = bearing(x, z);
    if (Math.hypot(x, z) <= EDGE_RADIUS - 1 || frame.nameAt(x, y, z) !== AIR) return undefined;
    if (!arcs.some((arc) => within(degrees, arc) || within(degrees + 360, arc))) return undefined;
    const isEdge = onRim(x, z, EDGE_RADIUS);
    if (!isEdge && Math.hypot(x, z) <= EDGE_RADIUS) return undefined;
    if (y === height) return isEdge && speckle(Math.floor(degrees / 9), y, 0) > 0.25 ? BARS : undefined;
    if (y < height - 1) return onRim(x, z, INNER_RADIUS) ? TRUSS : undefined;
    if (isEdge) return degrees % 30 < 4 ? LAMP : RUST;
    return SCAFFOLD;
  });
}

export function drawGalleries(frame: Frame): void {
  for (const gallery of GALLERIES) drawGallery(frame, gallery);
}
