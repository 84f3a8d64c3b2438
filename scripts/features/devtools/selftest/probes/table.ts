import type { Workbench } from "../workbench.ts";
import { BLOCK_PROBES } from "./blocks.ts";
import { ENTITY_PROBES } from "./entities.ts";
import { ITEM_PROBES } from "./items.ts";
import { checksOf, type ProbeCheck } from "./probe.ts";
import { RAY_PROBES } from "./rays.ts";
import { VOLUME_PROBES } from "./volumes.ts";
import { WORLD_PROBES } from "./world.ts";

/** The part of the table that is safe on any server with nobody online. */
export function selftestProbes(): ProbeCheck<Workbench>[] {
  return checksOf(WORLD_PROBES, BLOCK_PROBES, RAY_PROBES, VOLUME_PROBES, ITEM_PROBES, ENTITY_PROBES);
}
