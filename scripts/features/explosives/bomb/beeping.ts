import { world, type Player } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { cellKey, centerOf } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { deviceOf, isDevicePresent, type Device } from "../../sites/index.ts";
import { toolClassOf } from "./mining.ts";

interface Attempt {
  readonly player: Player;
  readonly dimension: CachedDimension;
  readonly device: Device;
  /** The half being hit. */
  readonly cell: string;
  readonly startedAt: number;
}

/** The game reports no progress, so the beeps climb over about the time that a diamond pickaxe takes. */
const CLIMB_TICKS = 4 * TICKS_PER_SECOND;
/** Longer than mining by hand, in case the game never reports that the player stopped. */
const LONGEST_TICKS = 120 * TICKS_PER_SECOND;
const GAP_TICKS = { first: 12, last: 2 };
const PITCH = { first: 0.8, last: 2 };

/** The roll comes at the break, so the beeps cannot give it away. */
export function beepWhileMined({ clock, scheduler }: Platform): void {
  const attempts = new Map<string, Attempt>();

  const beep = (id: string, attempt: Attempt): void => {
    if (attempts.get(id) !== attempt) return;
    const { player, dimension, device, startedAt } = attempt;
    const ticks = clock.played - startedAt;
    if (ticks > LONGEST_TICKS || !player.isValid || !isDevicePresent(dimension, device)) {
      attempts.delete(id);
      return;
    }
    const between = ({ first, last }: typeof PITCH): number =>
      first + (last - first) * Math.min(1, ticks / CLIMB_TICKS);
    dimension.native.playSound(SOUNDS.deviceBeep, centerOf(device), { pitch: between(PITCH) });
    scheduler.after(Math.round(between(GAP_TICKS)), "a device's beep", () => beep(id, attempt));
  };

  world.afterEvents.playerCancelBreakingBlock.subscribe(({ player, block }) => {
    if (isSimulated(player)) return;
    // Events come grouped by type, so this may be for the block that the player left for this one.
    if (attempts.get(player.id)?.cell === cellKey(block.location)) attempts.delete(player.id);
  });
  world.afterEvents.playerStartBreakingBlock.subscribe(({ player, block, blockPermutation, heldItemStack }) => {
    if (isSimulated(player)) return;
    const id = player.id;
    attempts.delete(id);
    const device = deviceOf(blockPermutation, block.location);
    if (!device || toolClassOf(heldItemStack) === "silk") return;
    const attempt = {
      player,
      dimension: CachedDimension.of(block),
      device,
      cell: cellKey(block.location),
      startedAt: clock.played,
    };
    attempts.set(id, attempt);
    beep(id, attempt);
  });
}
