/** Fallout avoids online players. A player's property `last_blast` shows whether they were offline for a blast. */
import { world } from "@minecraft/server";
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { bareProperty } from "../../../platform/saved.ts";
import type { Settings } from "../../../platform/settings.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { isCount } from "../../../platform/validators.ts";
import { cellOf, offset } from "../../../rules/geometry.ts";
import type { Subjects } from "../../core/index.ts";
import type { Fallout } from "../../radiation/index.ts";

const lastBlast = bareProperty("last_blast", isCount);
/** They may have logged out in the air, or stood where there is now a pit. */
const DROP = 4;

export class Arrivals {
  constructor(
    settings: Settings,
    private readonly subjects: Subjects,
    fallout: Fallout,
  ) {
    world.afterEvents.playerSpawn.subscribe(({ player, initialSpawn }) => {
      if (isSimulated(player) || !initialSpawn || !player.isValid) return;
      const { dimension, place } = subjects.ofPlayer(player);
      const seen = lastBlast(player).value;
      lastBlast(player).set(Math.max(seen ?? 0, ...fallout.all().map(({ number }) => number)));
      if (seen === undefined || !fallout.hotOver(place).some(({ number }) => number > seen)) return;

      const [feet, { clearance }] = [cellOf(place), settings.balance.bes.fallout];
      const box = dimension.box(offset(feet, -clearance, -DROP, -clearance), offset(feet, clearance, 1, clearance));
      const options = { blockFilter: { includeTypes: [FALLOUT_FILM] }, ignoreChunkBoundErrors: true };
      if (box) dimension.native.fillBlocks(box, "minecraft:air", options);
    });
  }

  markOnlinePlayers(number: number): void {
    for (const subject of this.subjects.players()) {
      this.subjects.runIfValid(subject, "a blast", ({ entity }) => lastBlast(entity).set(number));
    }
  }
}
