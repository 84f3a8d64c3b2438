import type * as mc from "@minecraft/server";
import { clock } from "../runtime/clock.ts";
import { gameError } from "../runtime/errors.ts";
import { switches } from "../runtime/host.ts";
import { TrackedPromise } from "../runtime/promises.ts";
import { boxBetween } from "../world/geometry.ts";
import { reloadChunks } from "../world/presence.ts";
import { tickingAreas, type TickingArea } from "../world/ticking-areas.ts";
import { text, vector } from "./arguments.ts";
import { record } from "./guard.ts";
import { dimensionStateOf } from "./handles.ts";

const MAX_CHUNKS = 300;
const LOADING_TICKS = 10;

function areaOf({ dimension, from, to }: mc.TickingAreaOptions): TickingArea {
  const { min, max } = boxBetween(vector(from), vector(to));
  const chunks: [number, number][] = [];
  for (let x = Math.floor(min.x / 16); x <= Math.floor(max.x / 16); x++) {
    for (let z = Math.floor(min.z / 16); z <= Math.floor(max.z / 16); z++) chunks.push([x, z]);
  }
  return { dimension: dimensionStateOf(dimension), chunks };
}

function fits(area: TickingArea): boolean {
  // A chunk that two areas share counts once.
  const all = [area, ...tickingAreas.values()].flatMap(({ dimension, chunks }) =>
    chunks.map((chunk) => dimension.id + chunk.join()),
  );
  return new Set(all).size <= MAX_CHUNKS && !switches.tickingAreasRefused;
}

export function tickingAreaManager(): mc.TickingAreaManager {
  return record("TickingAreaManager", {
    hasCapacity: (options) => fits(areaOf(options)),
    hasTickingArea: (name) => tickingAreas.has(name),
    createTickingArea(name, options) {
      const area = areaOf(options);
      if (tickingAreas.has(text(name, "An identifier"))) throw gameError("TickingAreaError", `"${name}" exists.`);
      if (!fits(area)) throw gameError("TickingAreaError", "Over the chunk limit.");
      return new TrackedPromise<undefined>((resolve) => {
        tickingAreas.set(name, {
          ...area,
          pending: { loadsAt: clock.tick + LOADING_TICKS, resolve: () => resolve(undefined) },
        });
      });
    },
    removeTickingArea(name) {
      if (!tickingAreas.delete(text(name, "An identifier"))) throw gameError("TickingAreaError", "No such area.");
      reloadChunks();
    },
    removeAllTickingAreas() {
      tickingAreas.clear();
      reloadChunks();
    },
  });
}
