/** A strong layer makes a player let go of what they hold. The player's property `fumbles_at` is the cooldown. */
import { EquipmentSlot, ItemLockMode } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { bareProperty } from "../../../platform/saved.ts";
import { isTick } from "../../../platform/validators.ts";
import { hasDirect, highestClass } from "../../../rules/source.ts";
import { toTicks } from "../../../rules/units.ts";
import { type Events, type PlayerSubject } from "../../core/index.ts";

const fumblesAt = bareProperty("fumbles_at", isTick);
/** Enough to carry it out of reach, or it would be picked up again at once. */
const TOSS = { forward: 0.3, up: 0.15 };

function fumble(subject: PlayerSubject, { clock, settings, itemEntities }: Platform): void {
  const { player } = subject;
  if ((fumblesAt(player).value ?? 0) > clock.now) return;
  const equipment = player.getComponent("minecraft:equippable");
  const held = equipment?.getEquipment(EquipmentSlot.Mainhand);
  // Milk must stay drinkable.
  if (!equipment || !held || held.typeId === "minecraft:milk_bucket" || held.lockMode !== ItemLockMode.none) return;

  const dropped = itemEntities.drop(subject.dimension, held, subject.chest);
  equipment.setEquipment(EquipmentSlot.Mainhand);
  // Only the horizontal direction is used, since a player who steps in dust is often looking down at it.
  const view = player.getViewDirection();
  const heading = Math.atan2(view.z, view.x);
  dropped.applyImpulse({ x: Math.cos(heading) * TOSS.forward, y: TOSS.up, z: Math.sin(heading) * TOSS.forward });
  fumblesAt(player).set(clock.now + toTicks(settings.balance.layers.fumble_cooldown));
  player.sendMessage(toRaw(["§7§o", say("energatives.layer.fumble")]));
}

/** What a layer does to a player besides the dose. */
export function reactToLayers(platform: Platform, events: Events): void {
  events.on("on_layer", ({ subject, sources }) => {
    if (hasDirect(sources)) return;
    const layers = sources.filter((source) => source.kind === "layer");
    if (layers.some((layer) => layer.jump)) subject.player.playSound(SOUNDS.layerStep);
    if (highestClass(layers) >= platform.settings.balance.layers.fumble_class) fumble(subject, platform);
  });
}
