/** Vanilla movement, on the safe side: whatever is allowed here, an ordinary player can do unhurt. */
import { SIDES, STEP } from "../vanilla-forms.ts";
import { PLAYER_HEIGHT, type Stance, type Terrain } from "./terrain.ts";

const STEP_HEIGHT = 0.6;
const JUMP_HEIGHT = 1.25;
const SAFE_FALL = 3;
/** A jump's fall counts from the top of its arc. */
const SAFE_JUMP_DOWN = 2;
/** The ceiling that leaves a jump its full length. */
const JUMP_HEADROOM = 3;
const LONGEST_GAP = 3;
const HALF_WIDTH = 0.3;

/** `hop` is a jump onto the next block, `jump` one across a gap. */
export type MoveKind = "walk" | "step" | "hop" | "jump" | "fall" | "climb" | "swim";

export interface Move {
  readonly kind: MoveKind;
  readonly to: Stance;
  /** Of a jump: the blocks between its edges, and the shortest fall for one who misses. */
  readonly gap?: number;
  readonly drop?: number;
}

type Offset = readonly [x: number, z: number];

/** The columns between two others that a body of this half-width passes through. */
function swept([dx, dz]: Offset, halfWidth: number): Offset[] {
  const columns = new Map<string, Offset>();
  for (let part = 0.005; part < 1; part += 0.01) {
    for (const sideX of [-halfWidth, halfWidth]) {
      for (const sideZ of [-halfWidth, halfWidth]) {
        const [x, z] = [Math.round(dx * part + sideX), Math.round(dz * part + sideZ)];
        if ((x !== 0 || z !== 0) && (x !== dx || z !== dz)) columns.set(`${x} ${z}`, [x, z]);
      }
    }
  }
  return [...columns.values()];
}

const RANGE = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
const LINES = RANGE.flatMap((dx) => RANGE.map((dz): Offset => [dx, dz]))
  .filter(([dx, dz]) => dx !== 0 || dz !== 0)
  .map((offset) => ({
    offset,
    gap: Math.hypot(...offset.map((part) => Math.max(0, Math.abs(part) - 1))),
    passed: swept(offset, HALF_WIDTH),
    beneath: swept(offset, 0),
  }));
const NEIGHBOURS = LINES.filter(({ gap }) => gap === 0);
const LEAPS = LINES.filter(({ gap }) => gap > 0 && gap <= LONGEST_GAP);

function kindOfStride(from: Stance, to: Stance, [dx, dz]: Offset): MoveKind | undefined {
  const rise = to.feet - from.feet;
  if (rise < -STEP_HEIGHT) return -rise <= SAFE_FALL || to.isWet ? "fall" : undefined;
  if (from.on === "swim") return rise <= 1 ? "swim" : undefined;
  if (rise === 0) return from.on === "floor" || to.on === "floor" ? "walk" : "climb";
  const isUpStairs = SIDES.some((side) => side === to.support.risesTo && STEP[side][0] === dx && STEP[side][1] === dz);
  if (rise <= STEP_HEIGHT + (isUpStairs ? 0.5 : 0)) return "step";
  return rise <= JUMP_HEIGHT && from.on !== "climb" ? "hop" : undefined;
}

function* strides(terrain: Terrain, from: Stance): Iterable<Move> {
  for (const { offset, passed } of NEIGHBOURS) {
    for (const to of terrain.stancesIn(from.x + offset[0], from.z + offset[1])) {
      if (to.feet > from.feet + JUMP_HEIGHT) continue;
      const level = Math.max(from.feet, to.feet);
      const head = level + PLAYER_HEIGHT;
      if (!terrain.isClear(to.x, to.z, to.feet, head)) break;
      const kind = kindOfStride(from, to, offset);
      const fits =
        terrain.isClear(from.x, from.z, from.feet, head) &&
        passed.every(([x, z]) => terrain.isClear(from.x + x, from.z + z, level, head));
      if (kind && fits) yield { kind, to };
      if (to.feet <= from.feet) break;
    }
  }
}

/** Up and down a ladder or water, and through a hatch. */
function* verticals(terrain: Terrain, from: Stance): Iterable<Move> {
  const column = terrain.stancesIn(from.x, from.z);
  const index = column.indexOf(from);
  for (const to of [column[index - 1], column[index + 1]]) {
    if (!to) continue;
    const [low, high] = [Math.min(from.feet, to.feet), Math.max(from.feet, to.feet)];
    if (!terrain.isClear(from.x, from.z, low, high + PLAYER_HEIGHT)) continue;
    const { holds } = terrain.collisionAt(from.x, Math.floor(low), from.z);
    if (holds && high - low <= 1) yield { kind: holds, to };
    else if (to.feet > from.feet) {
      if (high - low <= JUMP_HEIGHT && (from.on === "floor" || from.on === "rim")) yield { kind: "hop", to };
    } else if (high - low <= SAFE_FALL || to.isWet) yield { kind: "fall", to };
  }
}

function longestGap(from: Stance, to: Stance): number {
  const rise = to.feet - from.feet;
  if (rise > JUMP_HEIGHT || rise < -SAFE_JUMP_DOWN) return 0;
  const usual = rise > 1 ? 1 : rise > 0 ? 2 : LONGEST_GAP;
  return (
    usual -
    Number(from.support.isNarrow ?? false) / 2 -
    (to.on === "floor" ? Number(to.support.isNarrow ?? false) / 2 : 1)
  );
}

function* jumps(terrain: Terrain, from: Stance): Iterable<Move> {
  if (from.on !== "floor" || terrain.collisionAt(from.x, Math.floor(from.feet), from.z).holds) return;
  const dropAt = ([x, z]: Offset): number => terrain.dropFrom(from.x + x, from.z + z, from.feet);
  const isOpen = ([x, z]: Offset): boolean => {
    const column = terrain.stancesIn(from.x + x, from.z + z);
    return (
      !column.some(({ feet, on }) => on === "floor" && Math.abs(feet - from.feet) <= STEP_HEIGHT) &&
      terrain.isClear(from.x + x, from.z + z, from.feet, from.feet + PLAYER_HEIGHT)
    );
  };
  if (!NEIGHBOURS.some(({ offset }) => isOpen(offset))) return;
  for (const { offset, gap, passed, beneath } of LEAPS) {
    for (const to of terrain.stancesIn(from.x + offset[0], from.z + offset[1])) {
      if (gap > longestGap(from, to) || !beneath.every(isOpen)) continue;
      const [low, head] = [Math.min(from.feet, to.feet), Math.max(from.feet, to.feet) + PLAYER_HEIGHT];
      const ceiling = Math.max(head, from.feet + (gap <= 1 ? 2 : JUMP_HEADROOM));
      const fits =
        terrain.isClear(from.x, from.z, from.feet, ceiling) &&
        terrain.isClear(to.x, to.z, to.feet, head) &&
        passed.every(([x, z]) => terrain.isClear(from.x + x, from.z + z, low, ceiling));
      if (fits) yield { kind: "jump", to, gap, drop: Math.min(...beneath.map(dropAt)) };
    }
  }
}

export function movesFrom(terrain: Terrain, from: Stance, allowGapJumps: boolean): Move[] {
  return [...strides(terrain, from), ...verticals(terrain, from), ...(allowGapJumps ? jumps(terrain, from) : [])];
}
