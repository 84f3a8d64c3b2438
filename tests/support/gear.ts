import { SUITS } from "../../scripts/content/suits.ts";
import { openWorld } from "./world.ts";

export const SLOTS = ["head", "chest", "legs", "feet"];

/** New pieces of these tiers, head first; `null` is an iron one. */
export function wear(world, tiers, who = "A") {
  const iron = ["helmet", "chestplate", "leggings", "boots"];
  tiers.forEach((tier, part) => {
    const item = tier === null ? `minecraft:iron_${iron[part]}` : SUITS[tier][part];
    world.do({ equip: { who, slot: SLOTS[part], item } });
  });
  return world;
}

export const whole = (tier) => [tier, tier, tier, tier];

/** An English-speaking world in which A wears that kit. */
export async function suited(kit, options = {}) {
  const world = (await openWorld({ language: "en_US", ...options })).join();
  world.run(`kit A ${kit}`);
  return world.wait(2);
}

/** The charge and the capacity on the HUD, once it has caught up. */
export function gaugeOf(world, who = "A") {
  const [, charge, capacity] = /(\d+) \/ (\d+) HE/.exec(world.wait(1.25).see(who).actionBar.replaceAll(",", "")) ?? [];
  return [Number(charge), Number(capacity)];
}

export const chargeOf = (world, who = "A") => gaugeOf(world, who)[0];

export function hit(world, amount, cause = "entityAttack", who = "A") {
  return world.do({ hurt: { who, amount, cause } });
}
