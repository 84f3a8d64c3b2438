/** Builds the footholds of the route, with what holds them up, and clears the air for each jump. */
import { STEP, within, type Frame, type Span, type Spot } from "../rocket/frame.ts";
import { AIR, ARMOUR, BARS, CHAIN, ladder, LAMP, PIPE, RUST, SCAFFOLD, STRIPES, TRUSS } from "../materials.ts";
import { LEGS, type Foothold, type Support } from "./route.ts";
import { isInSilo } from "./silo.ts";

const HEADROOM = 3;
const CHAIN_LENGTH = 6;

const middle = ([from, to]: Span): number => Math.round((from + to) / 2);

/** The cells in a line from the edge of a foothold to the nearest wall. */
function lineToWall({ xs, zs }: Foothold): Spot[] {
  const [x, z] = [middle(xs), middle(zs)];
  const [dx, dz] = Math.abs(x) > Math.abs(z) ? [Math.sign(x), 0] : [0, Math.sign(z)];
  const line: Spot[] = [];
  for (let step = 0; isInSilo(x + dx * step, z + dz * step); step++) line.push([x + dx * step, z + dz * step]);
  return line;
}

function drawTower(frame: Frame, { xs, zs, height }: Foothold): void {
  frame.fill([xs[0], 0, zs[0]], [xs[1], height - 1, zs[1]], (x, y, z) => {
    if (y === height - 1) return RUST;
    return (xs.includes(x) && zs.includes(z)) || y % 4 === 3 ? SCAFFOLD : undefined;
  });
}

function drawBracket(frame: Frame, foothold: Foothold): void {
  const { xs, zs, height } = foothold;
  frame.fill([xs[0], height - 1, zs[0]], [xs[1], height - 1, zs[1]], RUST);
  lineToWall(foothold)
    .reverse()
    .forEach(([x, z], fromWall) =>
      frame.fill([x, height - 2 - Math.max(0, 2 - fromWall), z], [x, height - 2, z], TRUSS),
    );
}

/** The chain holds an outrigger beside the stage, out of the way of a landing. */
function drawHangingStage(frame: Frame, foothold: Foothold): void {
  const { xs, zs, height } = foothold;
  frame.fill([xs[0], height - 1, zs[0]], [xs[1], height - 1, zs[1]], RUST);
  const jib = lineToWall(foothold).filter(([x, z]) => !within(x, xs) || !within(z, zs));
  jib.forEach(([x, z], index) => {
    frame.set(x, height + CHAIN_LENGTH, z, TRUSS);
    if (index > 0) return;
    frame.set(x, height - 1, z, TRUSS);
    frame.fill([x, height, z], [x, height + CHAIN_LENGTH - 1, z], CHAIN);
  });
}

function drawPipe(frame: Frame, { xs, zs, height }: Foothold): void {
  frame.fill([xs[0], height - 1, zs[0]], [xs[1], height - 1, zs[1]], (x, _, z) =>
    Math.max(Math.abs(x), Math.abs(z)) % 5 === 0 ? ARMOUR : PIPE,
  );
}

/** A service arm, striped at the end where it broke. */
function drawArm(frame: Frame, { xs, zs, height }: Foothold): void {
  const runsNorth = within(0, xs);
  const [near, far] = (runsNorth ? zs : xs).map(Math.abs).sort((a, b) => a - b);
  const brokenEnd = (far ?? 0) > 12 ? near : far;
  frame.fill([xs[0], height - 2, zs[0]], [xs[1], height - 1, zs[1]], (x, y, z) => {
    const [along, across] = runsNorth ? [Math.abs(z), x] : [Math.abs(x), z];
    if (y < height - 1) return across === 0 ? TRUSS : undefined;
    return along === brokenEnd ? STRIPES : RUST;
  });
}

const BUILDERS: Readonly<Record<Exclude<Support, "deck">, (frame: Frame, foothold: Foothold) => void>> = {
  tower: drawTower,
  bracket: drawBracket,
  chains: drawHangingStage,
  pipe: drawPipe,
  arm: drawArm,
};

/** The cells between two spans, or those that they share. */
function between(a: Span, b: Span): Span {
  const [start, end] = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
  return start <= end ? [start, end] : [end + 1, start - 1];
}

function clearJump(frame: Frame, from: Foothold, to: Foothold): void {
  const [xs, zs] = [between(from.xs, to.xs), between(from.zs, to.zs)];
  frame.fill([xs[0], from.height, zs[0]], [xs[1], to.height + HEADROOM - 1, zs[1]], AIR);
}

/** Breaks a gallery right across, wall to railing, and marks the two edges. */
function breakGallery(frame: Frame, from: Foothold, to: Foothold): void {
  const [first, last] = between(from.xs, to.xs);
  const side = Math.sign(from.zs[0]);
  frame.fill([first - 1, from.height - 2, side * 11], [last + 1, from.height, side * 16], (x, y, z) => {
    if (!isInSilo(x, z) || frame.nameAt(x, y, z) === ARMOUR) return undefined;
    if (within(x, [first, last])) return AIR;
    return y === from.height - 1 && frame.nameAt(x, y, z) !== AIR ? STRIPES : undefined;
  });
  for (const x of [first - 1, last + 1]) frame.set(x, from.height - 1, side * 14, LAMP);
}

function drawLadder(frame: Frame, from: Foothold, to: Foothold): void {
  if (!from.ladder) return;
  const { at, facing } = from.ladder;
  const [x, z] = at;
  const [mastX, mastZ] = [x - STEP[facing][0], z - STEP[facing][1]];
  frame.fill([mastX, from.height - 1, mastZ], [mastX, to.height - 1, mastZ], RUST);
  frame.set(mastX, to.height - 2, mastZ, LAMP);
  frame.fill([x, from.height, z], [x, to.height - 1, z], ladder(facing));
  frame.fill([x, to.height, z], [mastX, to.height + HEADROOM - 1, mastZ], AIR);
}

function openRailing(frame: Frame, { xs, zs, height }: Foothold): void {
  frame.fill([xs[0], height, zs[0]], [xs[1], height, zs[1]], (x, y, z) =>
    frame.nameAt(x, y, z) === BARS ? AIR : undefined,
  );
}

/** The lamp is on the side that faces the last foothold: it is the block to aim for. */
function drawLamp(frame: Frame, foothold: Foothold, last: Foothold | undefined): void {
  const { support, xs, zs, height } = foothold;
  const seenFrom = last && !last.ladder && support !== "arm" ? last : foothold;
  const nearest = (value: number, [from, to]: Span): number => Math.min(to, Math.max(from, value));
  frame.set(nearest(middle(seenFrom.xs), xs), height - 1, nearest(middle(seenFrom.zs), zs), LAMP);
}

export function drawParkour(frame: Frame): void {
  LEGS.flat().forEach((foothold, index, route) => {
    if (foothold.support === "deck") {
      openRailing(frame, foothold);
      return;
    }
    BUILDERS[foothold.support](frame, foothold);
    drawLamp(frame, foothold, route[index - 1]);
  });
  for (const leg of LEGS) {
    leg.forEach((from, index) => {
      const to = leg[index + 1];
      if (!to) return;
      if (from.ladder) drawLadder(frame, from, to);
      else if (from.support === "deck" && to.support === "deck") breakGallery(frame, from, to);
      else clearJump(frame, from, to);
    });
  }
}
