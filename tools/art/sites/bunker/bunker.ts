import { Plan } from "../../../shared/structures/plan.ts";
import { joinUp } from "../joints.ts";
import { buildCorridor } from "./corridor.ts";
import { buildLobby, buildLock } from "./entrance.ts";
import { buildFilters, buildGenerators } from "./generators.ts";
import { buildHall } from "./hall.ts";
import { buildBunks, buildStore } from "./quarters.ts";
import { buildControlRoom, buildLaboratory } from "./science.ts";

/** A shared wall takes the finish of the earlier room, and the control room juts into the finished hall. */
const ROOMS = [
  buildHall,
  buildCorridor,
  buildLobby,
  buildLock,
  buildBunks,
  buildStore,
  buildLaboratory,
  buildControlRoom,
  buildGenerators,
  buildFilters,
];

export function bunker(): Plan {
  const plan = new Plan([42, 16, 40]);
  for (const build of ROOMS) build(plan);
  return joinUp(plan);
}
