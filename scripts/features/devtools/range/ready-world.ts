/**
 * In `energatives-range.mcworld`, builds the range beside the first player, and takes each player to its entrance once.
 * The player's property `range_welcomed` records that.
 */
import type { Player } from "@minecraft/server";
import { APPROACH, ENTRANCE, READY_WORLD_FLAG } from "../../../content/range.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt } from "../../../platform/store.ts";
import { isBoolean } from "../../../platform/validators.ts";
import { bottomCenterOf, cellOf } from "../../../rules/geometry.ts";
import type { Subjects } from "../../core/index.ts";
import type { RangeBuilder } from "./builder.ts";
import type { Plot, RangeLocation } from "./location.ts";
import type { Planner } from "./planner.ts";
import { isOperator } from "./replies.ts";

function welcome(player: Player, { entrance, dimension }: Plot): void {
  const isWelcomed = new Saved(player, "range_welcomed", isBoolean, false);
  if (isWelcomed.value) return;
  player.teleport(bottomCenterOf(entrance), { dimension: dimension.native });
  isWelcomed.set(true);
  player.sendMessage(toRaw(say("energatives.range.welcome")));
  if (isOperator(player)) player.sendMessage(toRaw(say("energatives.range.welcome_operator")));
}

export function prepareReadyWorld(
  subjects: Subjects,
  rangeLocation: RangeLocation,
  planner: Planner,
  builder: RangeBuilder,
): void {
  if (!(READY_WORLD_FLAG in globalThis)) return;
  const welcomed = new Set<string>();
  let isRequested = false;
  subjects.onPlayerUpdate("work", "the ready world", ({ id, player, position, dimension }) => {
    const { plot } = rangeLocation;
    if (!plot && !isRequested) {
      isRequested = true;
      const { x, z } = cellOf(position);
      // The spawn point stays in the open before the steps, so that nobody respawns on the roof.
      const corner = placeAt(dimension.id, { x: x + APPROACH, y: dimension.bottom, z: z - ENTRANCE.z });
      // It is not confirmed, so even a copy of this pack in another world overwrites nothing unasked.
      planner.enqueue({ ...corner, seeksGround: true, isConfirmed: false, client: id });
    } else if (plot && !builder.isBusy && !welcomed.has(id)) {
      welcome(player, plot);
      welcomed.add(id);
    }
  });
}
