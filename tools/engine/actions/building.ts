/** A player places a block. Reach is not checked. */
import { scriptEditsPlacement } from "../api/custom-components.ts";
import { behaviourOf } from "../content/block-behaviour.ts";
import { resolvePermutation, type Permutation } from "../content/block-types.ts";
import { itemType } from "../content/item-types.ts";
import type { Actions, States } from "../protocol.ts";
import { refuse } from "../runtime/errors.ts";
import { setBlock, supportingFace } from "../world/blocks.ts";
import { containerAt } from "../world/containers.ts";
import type { PlayerState } from "../world/entities.ts";
import { add, centreOf, label, type Face, type Vec } from "../world/geometry.ts";
import { queueEvent } from "../world/events.ts";
import { itemId, livingPlayer, loadedPlace, positionsIn } from "./resolve.ts";
import type { Steps } from "./time.ts";

/** In the order of growing yaw. */
const HEADINGS = ["south", "west", "north", "east"];

export function builder(who: string): PlayerState {
  const player = livingPlayer(who);
  const barred = player.mode === "adventure" || player.mode === "spectator";
  return barred ? refuse(`${who} cannot build in ${player.mode} mode.`) : player;
}

function traitStates({ json }: Permutation, viewDirection: Vec, face: Face): States {
  const traits = Object.values(json?.description.traits ?? {});
  const offset = traits.find((trait) => trait.y_rotation_offset)?.y_rotation_offset ?? 0;
  const yaw = (Math.atan2(-viewDirection.x, viewDirection.z) * 180) / Math.PI + offset;
  const heading = HEADINGS.at(Math.round(yaw / 90) % HEADINGS.length) ?? "south";
  const states: States = {
    "minecraft:cardinal_direction": heading,
    "minecraft:facing_direction": heading,
    "minecraft:block_face": face,
    "minecraft:vertical_half": face === "down" ? "top" : "bottom",
  };
  return Object.fromEntries(
    Object.entries(states).filter(([name]) => traits.some((t) => t.enabled_states?.includes(name))),
  );
}

export function place({ who, at, item }: Actions["place"]): void {
  const player = builder(who);
  const [target, id] = [loadedPlace(at, player.dimension), itemId(item)];
  const slots = [player.inventory, player.worn].find(({ items }) => items.some((held) => held?.id === id));
  if (!slots) refuse(`${who} has no ${id} to place.`);
  const plain = resolvePermutation(itemType(id).block ?? refuse(`${id} does not place a block.`), {}, refuse);
  const there = target.dimension.blockAt(target.cell);
  if (!behaviourOf(there).replaceable) refuse(`${label(target.cell)} is taken by ${there.id}.`);
  const face = supportingFace(target, plain);
  if (!face && behaviourOf(plain).placement) refuse(`Nothing at ${label(target.cell)} can support ${plain.id}.`);
  const viewDirection = add(centreOf(target.cell), player.position, -1);
  const meant = resolvePermutation(plain.id, traitStates(plain, viewDirection, face ?? "up"), refuse);
  const block = scriptEditsPlacement({ ...target, block: meant, player, face: face ?? "up" });
  if (!block) return;
  const index = slots.items.findIndex((held) => held?.id === id);
  const used = player.mode === "creative" ? slots.items[index] : slots.takeOne(index);
  setBlock(target, block);
  used?.contents?.forEach((inner, slot) => containerAt(target)?.set(slot, inner));
  queueEvent("playerPlaceBlock", { ...target, block, player });
}

export function* build({ who, from, to, item }: Actions["build"]): Steps {
  for (const at of positionsIn(from, to, builder(who).dimension)) {
    place({ who, at, item });
    yield;
  }
}
