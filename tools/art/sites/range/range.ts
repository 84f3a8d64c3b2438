import { GALLERY, RANGE_SIZE, SAMPLE_UNITS, samplesOf, STATIONS } from "../../../../scripts/content/range.ts";
import { PATH_Z } from "../../../../scripts/content/range-station.ts";
import { STATES } from "../../../../scripts/content/ids.ts";
import type { Translated } from "../../../../scripts/content/languages.ts";
import { Plan } from "../../../shared/structures/plan.ts";
import { AIR, GLASS, GREEN_HULL, WHITE_HULL } from "../materials.ts";
import { Bay, putSign } from "./bay.ts";
import { EXHIBITS } from "./exhibits.ts";
import { paintArrow, paintNumber } from "./markings.ts";
import { buildShell, PARTITION, TURN_X } from "./shell.ts";

/** Stations this far apart leave room for an arrow between their numbers. */
const ARROW_GAP = 9;

/** Side walls, and a beam across the front that carries the title. */
function frame(bay: Bay, title: Translated): void {
  const { plan, half, station } = bay;
  const depth = station.faces === "south" ? PATH_Z - 3 : GALLERY.from.z - 2 - station.z;
  for (const across of [-half - 1, half + 1]) {
    bay.fill([across, 1], [across, depth], [1, 6], (x, y, z) => {
      if (plan.get(x, y, z)?.name !== AIR) return undefined;
      return y <= 3 ? PARTITION(x, y, z) : GLASS;
    });
    bay.fill([across, 1], [across, 1], [1, 6], GREEN_HULL);
  }
  bay.fill([-half, 1], [half, 1], [4, 4], GREEN_HULL);
  bay.put([0, 1], 3, WHITE_HULL);
  bay.sign([0, 0], 3, title);
}

export function range(): Plan {
  const plan = new Plan(RANGE_SIZE);
  buildShell(plan);
  for (const [index, station] of STATIONS.entries()) {
    const [bay, number, next] = [new Bay(plan, station), index + 1, STATIONS[index + 1]];
    const title: Translated = [`${number}. ${station.title[0]}`, `${number}. ${station.title[1]}`];
    if (station.faces === "east") {
      putSign(plan, [TURN_X, 3, GALLERY.from.z - 2], "north", title);
      paintNumber(plan, TURN_X, GALLERY.from.z - 4, "south", number);
    } else if (station.isOnWayBack) {
      frame(bay, title);
    } else {
      frame(bay, title);
      paintNumber(plan, station.x, PATH_Z, "east", number);
      if (next && next.x - station.x >= ARROW_GAP) paintArrow(plan, Math.floor((station.x + next.x) / 2), PATH_Z);
    }
    EXHIBITS[station.name]?.(bay);
    for (const stand of station.stands) bay.stand(stand);
    for (const { cell, layer } of samplesOf(station)) {
      plan.set(cell.x, cell.y, cell.z, { name: layer, states: { [STATES.depth]: SAMPLE_UNITS } });
    }
  }
  return plan;
}
