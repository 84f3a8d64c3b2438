/**
 * Machines and a reactor's switches take their clicks in the before-event, which tells a press from a held button.
 * Their hook is there so that the game reports an empty hand at all. It may then take a sneaking player's click too,
 * which was meant for the item in the hand, and so passes that on.
 */
import { Direction, GameMode, type Block, type Player } from "@minecraft/server";
import { CLICKABLE_COMPONENT } from "../../content/machines/rows.ts";
import { RAY_GUN } from "../../content/weapons.ts";
import { CachedDimension, permutationOf } from "../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../platform/components.ts";
import { mayBuild } from "../../platform/game-modes.ts";
import { playerSlots } from "../../platform/slots.ts";
import { offset, SIDES } from "../../rules/geometry.ts";
import { inHand, type Subjects } from "../core/index.ts";
import { HOPPER } from "../industry/index.ts";
import type { Equipment } from "./equipment/equipment.ts";
import type { Weapons } from "./weapons/weapons.ts";

interface Context {
  readonly subjects: Subjects;
  readonly equipment: Equipment;
  readonly weapons: Weapons;
}

/** By the face that was clicked: the side that points back at it, as in `SIDES` and the state `facing_direction`. */
const OPPOSITE_SIDE: Readonly<Record<Direction, number>> = { Up: 0, Down: 1, South: 2, North: 3, East: 4, West: 5 };

/** Any other block can be set against a neighbour instead, but a hopper points at what it was set against. */
function setHopper(player: Player, against: Block, face: Direction): void {
  const [x, y, z] = SIDES[OPPOSITE_SIDE[face]] ?? SIDES[0];
  const block = CachedDimension.of(against).blockAt(offset(against.location, -x, -y, -z));
  const held = inHand(player, HOPPER);
  if (!held || !block?.isAir || !mayBuild(player)) return;
  // No hopper points up.
  block.setPermutation(permutationOf(HOPPER, { facing_direction: face === Direction.Down ? 0 : OPPOSITE_SIDE[face] }));
  if (player.getGameMode() === GameMode.Creative) return;
  const left = held.stack.amount - 1;
  if (left > 0) held.stack.amount = left;
  held.slot.write(left > 0 ? held.stack : undefined);
}

export const CLICKABLE_HOOKS: BlockHooks<Context> = {
  name: CLICKABLE_COMPONENT,
  onPlayerInteract({ subjects, equipment, weapons }, block, { player, face }) {
    if (!player?.isValid || !player.isSneaking) return;
    const typeId = playerSlots(player).inventory[player.selectedSlotIndex]?.read()?.typeId;
    if (typeId === HOPPER) setHopper(player, block, face);
    else if (typeId === RAY_GUN) weapons.rayGun.click(subjects.ofPlayer(player), block);
    else equipment.click(player, typeId, block);
  },
};
