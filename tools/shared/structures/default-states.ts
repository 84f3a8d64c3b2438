import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { readVanillaStates } from "../declarations.ts";
import { BLOCKS } from "../design/default-pieces.ts";
import type { PaletteEntry } from "./mcstructure.ts";

type States = PaletteEntry["states"];

/** Mojang's package gives types and no values. A text state that is not here is left for the game to fill in. */
const VANILLA_DEFAULTS: States = {
  "minecraft:cardinal_direction": "south",
  "minecraft:facing_direction": "down",
  "minecraft:block_face": "down",
  "minecraft:vertical_half": "bottom",
  "minecraft:corner": "none",
  pillar_axis: "y",
  torch_facing_direction: "top",
  lever_direction: "up_north_south",
  cauldron_liquid: "water",
  attachment: "standing",
  dripstone_thickness: "tip",
  wall_connection_type_north: "none",
  wall_connection_type_south: "none",
  wall_connection_type_east: "none",
  wall_connection_type_west: "none",
};

const VANILLA = readVanillaStates(Object.values(MinecraftBlockTypes));

/** Every state of a block with its default, which may be unknown; nothing for an unknown block. */
export function defaultStates(id: string): ReadonlyMap<string, States[string] | undefined> | undefined {
  const ours = BLOCKS.find((block) => block.id === id);
  if (ours) {
    const traits = Object.values(ours.traits ?? {}) as { enabled_states?: string[] }[];
    return new Map([
      ...Object.entries(ours.states ?? {}).map(([state, [first]]) => [state, first] as const),
      ...traits
        .flatMap((trait) => trait.enabled_states ?? [])
        .map((state) => [state, VANILLA_DEFAULTS[state]] as const),
    ]);
  }
  const states = VANILLA.get(id);
  if (!states) return undefined;
  return new Map(
    [...states].map(([state, type]) => [state, type === "string" ? VANILLA_DEFAULTS[state] : type === "number" && 0]),
  );
}
