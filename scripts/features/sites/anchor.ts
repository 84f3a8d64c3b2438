/** An anchor's one-off work is recorded in its own state `done`, which is saved with its chunk. */
import type { Block } from "@minecraft/server";
import { ANCHOR_ROLES, SITE_BLOCKS, SITE_STATES, type AnchorRole } from "../../content/sites.ts";
import { CachedDimension, permutationOf } from "../../platform/cached-dimension.ts";
import type { Place } from "../../platform/store.ts";

interface Anchor {
  readonly role: AnchorRole;
  readonly isDone: boolean;
}

export function anchorIn(block: Block | undefined): Anchor | undefined {
  if (block?.typeId !== SITE_BLOCKS.anchor) return undefined;
  const states = block.permutation.getAllStates();
  const role = ANCHOR_ROLES.find((option) => option === states[SITE_STATES.role]);
  return role && { role, isDone: states[SITE_STATES.done] === true };
}

export function markDone(place: Place, role: AnchorRole): void {
  const done = permutationOf(SITE_BLOCKS.anchor, { [SITE_STATES.role]: role, [SITE_STATES.done]: true });
  CachedDimension.byId(place.dimension).blockAt(place)?.setPermutation(done);
}
