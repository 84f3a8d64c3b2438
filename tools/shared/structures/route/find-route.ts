import type { Structure, Triple } from "../mcstructure.ts";
import { movesFrom, type Move, type MoveKind } from "./moves.ts";
import { Terrain, type Stance } from "./terrain.ts";

/** A fall from this height takes all 20 health. */
export const LETHAL_DROP = 23;

export const isLethal = ({ drop = 0 }: Step): boolean => drop >= LETHAL_DROP;

export interface Step {
  readonly kind: MoveKind | "start";
  /** The column, and the height of the feet, which on a slab is not whole. */
  readonly at: Triple;
  /** A door, hatch or gate stands here. */
  readonly opens: boolean;
  readonly gap?: number;
  readonly drop?: number;
}

export interface Route {
  readonly found: boolean;
  /** To the goal; or, when there is no way, to the place where the search came closest. */
  readonly steps: readonly Step[];
}

interface RouteOptions {
  readonly allowGapJumps?: boolean;
  /** Scores a place for a search that fails: the lowest is the closest. Without it, the highest place is. */
  readonly distanceToGoal?: (at: Triple) => number;
}

/** A jump costs so much that a route has one only where walking round is far longer, or impossible. */
function costOf({ kind, gap = 0, to }: Move, from: Stance): number {
  if (kind === "jump") return 60 + Math.round(gap * 20);
  return (kind === "hop" || kind === "fall" ? 5 : 2) + Number(to.x !== from.x && to.z !== from.z);
}

const placeOf = ({ x, feet, z }: Stance): Triple => [x, feet, z];

/** The easiest way for a player who breaks nothing and takes no damage. `from` is the cell of the feet. */
export function findRoute(
  place: Structure | Terrain,
  from: Triple,
  isGoal: (at: Triple) => boolean,
  { allowGapJumps = true, distanceToGoal = ([, feet]) => -feet }: RouteOptions = {},
): Route {
  const terrain = place instanceof Terrain ? place : new Terrain(place);
  const start = terrain.stancesIn(from[0], from[2]).findLast(({ feet }) => feet >= from[1] && feet < from[1] + 1);
  if (!start) return { found: false, steps: [] };
  const best = new Map<Stance, { cost: number; move?: Move; from?: Stance }>([[start, { cost: 0 }]]);
  const stepsTo = (end: Stance): Step[] => {
    const steps: Step[] = [];
    for (let here: Stance | undefined = end; here; here = best.get(here)?.from) {
      const { kind = "start", gap, drop } = best.get(here)?.move ?? {};
      const { x, feet, z } = here;
      const opens = [0, 1].some((up) => terrain.collisionAt(x, Math.floor(feet) + up, z).opens);
      steps.push({ kind, at: placeOf(here), opens, ...(kind === "jump" ? { gap, drop } : {}) });
    }
    return steps.reverse();
  };

  // Costs are small whole numbers, so the queue is a list for each cost.
  const queue: (Stance[] | undefined)[] = [[start]];
  let closest = start;
  for (let cost = 0; cost < queue.length; cost++) {
    for (const here of queue[cost] ?? []) {
      if (best.get(here)?.cost !== cost) continue;
      if (isGoal(placeOf(here))) return { found: true, steps: stepsTo(here) };
      if (distanceToGoal(placeOf(here)) < distanceToGoal(placeOf(closest))) closest = here;
      for (const move of movesFrom(terrain, here, allowGapJumps)) {
        const total = cost + costOf(move, here);
        if (total >= (best.get(move.to)?.cost ?? Infinity)) continue;
        best.set(move.to, { cost: total, move, from: here });
        (queue[total] ??= []).push(move.to);
      }
    }
  }
  return { found: false, steps: stepsTo(closest) };
}
