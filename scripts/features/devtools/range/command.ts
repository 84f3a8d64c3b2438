import { world } from "@minecraft/server";
import { APPROACH, ENTRANCE } from "../../../content/range.ts";
import {
  blockPosition,
  CommandError,
  enumeration,
  optional,
  type Caller,
} from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { say } from "../../../platform/messages.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { cellOf, offset } from "../../../rules/geometry.ts";
import { isBoxLoaded } from "../../core/index.ts";
import type { Plot } from "./location.ts";
import type { Range } from "./range.ts";
import { levelBelow } from "./survey.ts";

/** Players spawn scattered round the spawn point, and must not land on the roof. */
const SPAWN_CLEARANCE = 12;

function besideSpawn({ dimension }: Caller): Place {
  const { x, z } = cellOf(world.getDefaultSpawnLocation());
  return placeAt(dimension.id, { x, y: dimension.bottom, z: z + SPAWN_CLEARANCE });
}

/** On the range or at its steps, the caller means that range. */
function besidePlayer({ dimension, player }: Caller, existing: Plot | undefined): Place | undefined {
  if (!player) return undefined;
  // Half a block up, since paths and slabs are lower than a whole one.
  const feet = cellOf(offset(player.location, 0, 0.5, 0));
  if (existing?.contains(placeAt(dimension.id, feet), APPROACH)) return existing.corner;
  const y = levelBelow(dimension, offset(feet, 0, -1, 0), { excludeTypes: ["minecraft:air"] });
  if (y === undefined) throw new CommandError(say("energatives.range.no_ground"));
  return placeAt(dimension.id, { x: feet.x + APPROACH, y, z: feet.z - ENTRANCE.z });
}

export const RANGE_COMMAND = command({
  name: "energatives:range",
  about: ["Построить или восстановить полигон", "Build or reset the test range"],
  parameters: [
    enumeration("energatives:range_action", ["build", "reset"]),
    optional(enumeration("energatives:range_consent", ["ask", "confirm"])),
    optional(blockPosition("corner")),
  ],
  run({ range: { rangeLocation, planner, builder } }: { readonly range: Range }, [action, consent, pos], caller) {
    const client = caller.player?.id;
    if (action === "reset") {
      if (!rangeLocation.plot) throw new CommandError(say("energatives.range.none"));
      if (pos) throw new CommandError(say("energatives.range.reset_alone"));
      const isLoaded = isBoxLoaded(rangeLocation.plot.dimension, rangeLocation.plot.box);
      return [builder.reset(rangeLocation.plot, client), ...(isLoaded ? [] : [say("energatives.range.unloaded")])];
    }
    const corner = pos ? placeAt(caller.dimension.id, pos) : besidePlayer(caller, rangeLocation.plot);
    return planner.submit({
      ...(corner ?? besideSpawn(caller)),
      seeksGround: !corner,
      isConfirmed: consent === "confirm",
      client,
    });
  },
});
