/** The way that a raid takes through a site, leg by leg. */
import { DEVICES, HALF } from "../../../../scripts/content/devices.ts";
import { SILO } from "../../../../scripts/content/sites.ts";
import { findBlocks, plus } from "../cells.ts";
import type { Structure, Triple } from "../mcstructure.ts";
import { anchorsIn } from "../sites.ts";
import { assemble, type Access } from "./assemble.ts";
import { findRoute, type Route } from "./find-route.ts";
import { Terrain } from "./terrain.ts";

export interface Leg extends Route {
  /** Completes "the way …". */
  readonly name: string;
}

interface Goal {
  readonly name: string;
  readonly toward: Triple;
  readonly isGoal: (at: Triple) => boolean;
}

export function entranceOf(site: Structure): Triple | undefined {
  return [...anchorsIn(site, "bunker_entrance"), ...anchorsIn(site, "mine_entrance")][0];
}

/** Height counts most, since a broken climb loses height. A place outside the silo is far from a goal in it. */
function distanceToGoal(at: Triple, goal: Triple, silo?: Triple): number {
  const isInSilo = ([x, , z]: Triple): boolean =>
    silo !== undefined && Math.hypot(x - silo[0], z - silo[2]) <= SILO.radius + 1;
  const [x, y, z] = plus(at, goal, -1);
  return Math.hypot(x, y * 4, z) + (isInSilo(goal) && !isInSilo(at) ? 4 * SILO.height : 0);
}

/** Their lower halves. */
export function devicesIn(structure: Structure): Triple[] {
  const ids = Object.values(DEVICES);
  return findBlocks(structure, ({ name, states }) => ids.includes(name) && states[HALF] !== "upper");
}

/**
 * From outside to each device and back, up to the first leg that fails. Places are in the site's own coordinates.
 * Without `access`, outside is the top of the entrance anchor.
 */
export function siteRoute(site: Structure, entrance: Triple, access?: Access, allowGapJumps = true): Leg[] {
  const { structure, offset, outside } = access
    ? assemble(site, entrance, access)
    : { structure: site, offset: [0, 0, 0] as const, outside: plus(entrance, [0, 1, 0]) };
  const terrain = new Terrain(structure);
  const around = (name: string, centre: Triple, radius: number, height: number): Goal => ({
    name,
    toward: centre,
    isGoal: ([x, y, z]) => Math.hypot(x - centre[0], z - centre[2]) <= radius && Math.abs(y - centre[1]) <= height,
  });
  const [silo] = anchorsIn(site, "mine");
  const goals: Goal[] = [
    around("down to the entrance anchor", entrance, 1.5, 0),
    ...anchorsIn(site, "mine").map((anchor) =>
      around("to the silo's floor", plus(anchor, [0, 1, 0]), SILO.radius, 0.6),
    ),
    ...devicesIn(site).map((device) => ({
      name: `to the device at ${device.join(" ")}`,
      toward: device,
      isGoal: (at: Triple) =>
        [0, 1].some((up) => terrain.canReach(plus(at, offset), plus(plus(device, [0, up, 0]), offset))),
    })),
    around("back out", outside, 0, 0),
  ];

  const legs: Leg[] = [];
  for (const { name, toward, isGoal } of goals) {
    const from = plus(legs.at(-1)?.steps.at(-1)?.at ?? outside, offset);
    const options = {
      allowGapJumps,
      distanceToGoal: (at: Triple) => distanceToGoal(plus(at, offset, -1), toward, silo),
    };
    const { found, steps } = findRoute(terrain, from, (at) => isGoal(plus(at, offset, -1)), options);
    legs.push({ name, found, steps: steps.map((step) => ({ ...step, at: plus(step.at, offset, -1) })) });
    if (!found) break;
  }
  return legs;
}

/** Says where a failed leg ends. */
export function describeBreak({ name, steps }: Leg): string {
  const [start, end] = [steps[0]?.at, steps.at(-1)?.at];
  if (!start || !end) return `The way ${name} is broken: there is no room to stand at its start.`;
  const rise = end[1] - start[1];
  const height = rise === 0 ? "level with" : `${Math.abs(rise)} ${rise > 0 ? "above" : "below"}`;
  return `The way ${name} is broken: it gets as far as ${end.join(" ")}, ${height} its start at ${start.join(" ")}.`;
}
