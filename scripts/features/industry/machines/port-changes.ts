/** A stack swapped for another, or a chest moved to another side, leaves the counts that a machine watches unchanged. */
import { world } from "@minecraft/server";
import { placeOf, type Place } from "../../../platform/store.ts";
import { neighboursOf, type Events } from "../../core/index.ts";
import type { Automation } from "./automation.ts";
import type { Machine } from "./machine.ts";

export function watchPorts(events: Events, automation: Automation, adjacentTo: (place: Place) => Machine[]): void {
  const invalidateInlet = (container: Place): void => {
    for (const machine of adjacentTo(container)) automation.invalidateInlet(machine, container);
  };
  events.on("container_used", ({ place }) => invalidateInlet(place));
  world.afterEvents.blockContainerClosed.subscribe(({ block }) => {
    const place = placeOf(block);
    invalidateInlet(place);
    // A machine may know a double chest by its other half.
    for (const cell of neighboursOf(place)) if (cell.y === place.y) invalidateInlet(cell);
  });
  world.afterEvents.playerPlaceBlock.subscribe(({ block }) => {
    for (const machine of adjacentTo(placeOf(block))) automation.invalidatePorts(machine);
  });
}
