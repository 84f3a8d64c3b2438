import { FACING, WORKING } from "../../../content/machines/rows.ts";
import { permutationOf } from "../../../platform/cached-dimension.ts";
import { centerOf } from "../../../rules/geometry.ts";
import type { Machine } from "./machine.ts";
import { looksWorking } from "./reservoir.ts";

/** A working sound is this many seconds long. */
const SOUND_SECONDS = 2;

/** Lights the block and plays its sound. Returns whether the block's state changed. */
export function updateAppearance(machine: Machine, isPresent: () => boolean): boolean {
  const { status, row, record, dimension, place } = machine;
  if (status.isWorking && row.sound && machine.updates % SOUND_SECONDS === 0)
    dimension.native.playSound(row.sound, centerOf(place));
  const isLit = looksWorking(machine);
  if (isLit === machine.shownAsWorking || !isPresent()) return false;
  machine.block?.setPermutation(permutationOf(row.id, { [FACING]: record.facing, [WORKING]: isLit }));
  machine.shownAsWorking = isLit;
  return true;
}
