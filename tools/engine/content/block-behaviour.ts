/** A block's physical behaviour. It comes from the components of a custom block, and is estimated for a vanilla one. */
import type { Components } from "../setup.ts";
import { AIR, type Permutation } from "./block-types.ts";
import { qualify, shorten } from "./ids.ts";

interface PlacementCondition {
  allowed_faces?: string[];
  block_filter?: (string | { name?: string })[];
}

interface Behaviour {
  /** Height of the collision box in blocks; 0 for none. */
  top: number;
  liquid: boolean;
  replaceable: boolean;
  onWater: "blocking" | "broken" | "popped" | "no_reaction";
  onPiston: "push_pull" | "push" | "popped" | "immovable";
  minable: boolean;
  /** Known only for the pack's blocks, as are tags. */
  hardness?: number;
  tags: string[];
  /** The least redstone level that it reacts to; absent if it is no consumer. */
  minPower?: number;
  blastProof: boolean;
  containerSize?: number;
  placement?: PlacementCondition[];
  tick?: { interval_range: [number, number]; looping?: boolean };
  /** Custom components with their parameters. */
  scripted: [string, unknown][];
}

interface Box {
  origin?: number[];
  size?: number[];
}

interface BlockComponents {
  "minecraft:collision_box"?: boolean | Box | Box[];
  "minecraft:replaceable"?: object;
  "minecraft:liquid_detection"?: { detection_rules?: { on_liquid_touches?: Behaviour["onWater"] }[] };
  "minecraft:movable"?: { movement_type?: Behaviour["onPiston"] };
  "minecraft:destructible_by_mining"?: boolean | { seconds_to_destroy?: number };
  "minecraft:tags"?: string[];
  "minecraft:redstone_consumer"?: { min_power?: number };
  "minecraft:destructible_by_explosion"?: boolean | { explosion_resistance?: number };
  "minecraft:placement_filter"?: { conditions?: PlacementCondition[] };
  "minecraft:tick"?: Behaviour["tick"];
}

const LIQUID = /^(flowing_)?(water|lava)$/;
const REPLACEABLE = /^(air|short_grass|tall_grass|fern|large_fern|deadbush|vine|fire|soul_fire|snow_layer)$/;
const FRAGILE =
  /(torch|_sapling|_tulip|_button|rail)$|^(dandelion|poppy|allium|cornflower|oxeye_daisy|wheat|carrots|potatoes|reeds|web|lever|redstone_wire|(red|brown)_mushroom)$/;
const UNBREAKABLE =
  /^(bedrock|barrier|end_portal_frame|command_block|structure_block|end_gateway|invisible_bedrock|moving_block)$/;
const HARD = /^(obsidian|crying_obsidian|ender_chest|enchanting_table|respawn_anchor|reinforced_deepslate)$/;
const CONTAINERS: [RegExp, number][] = [
  [/^(chest|trapped_chest|barrel)$|(copper_chest|shulker_box)$/, 27],
  [/^(dropper|dispenser)$/, 9],
  [/^hopper$/, 5],
];
const BLAST_PROOF_RESISTANCE = 100;

const cache: (Behaviour | undefined)[] = [];

export function scriptedComponents(components: Components = {}): [string, unknown][] {
  return Object.entries(components).filter(([name]) => name.includes(":") && !/^(minecraft|tag):/.test(name));
}

function vanillaBehaviour(name: string): Behaviour {
  const liquid = LIQUID.test(name);
  const replaceable = liquid || REPLACEABLE.test(name);
  const solid = !replaceable && !FRAGILE.test(name);
  const fixed = UNBREAKABLE.test(name) || HARD.test(name);
  return {
    top: solid ? 1 : 0,
    liquid,
    replaceable,
    onWater: solid ? "blocking" : "popped",
    onPiston: fixed ? "immovable" : solid && !name.endsWith("shulker_box") ? "push_pull" : "popped",
    minable: !liquid && name !== "air" && !UNBREAKABLE.test(name),
    tags: [],
    blastProof: liquid || fixed,
    containerSize: CONTAINERS.find(([pattern]) => pattern.test(name))?.[1],
    scripted: [],
  };
}

function collisionTop(box: BlockComponents["minecraft:collision_box"] = true): number {
  if (typeof box === "boolean") return Number(box);
  return Math.max(0, ...[box].flat().map(({ origin, size }) => ((origin?.[1] ?? 0) + (size?.[1] ?? 16)) / 16));
}

function packBehaviour(all: Components): Behaviour {
  const components: BlockComponents = all;
  const blast = components["minecraft:destructible_by_explosion"] ?? true;
  const mining = components["minecraft:destructible_by_mining"] ?? true;
  const consumer = components["minecraft:redstone_consumer"];
  return {
    top: collisionTop(components["minecraft:collision_box"]),
    liquid: false,
    replaceable: components["minecraft:replaceable"] !== undefined,
    onWater: components["minecraft:liquid_detection"]?.detection_rules?.[0]?.on_liquid_touches ?? "blocking",
    onPiston: components["minecraft:movable"]?.movement_type ?? "push_pull",
    minable: mining !== false,
    hardness: typeof mining === "object" ? mining.seconds_to_destroy : undefined,
    tags: components["minecraft:tags"] ?? [],
    minPower: consumer && (consumer.min_power ?? 0),
    blastProof: typeof blast === "boolean" ? !blast : (blast.explosion_resistance ?? 0) >= BLAST_PROOF_RESISTANCE,
    placement: components["minecraft:placement_filter"]?.conditions,
    tick: components["minecraft:tick"],
    scripted: scriptedComponents(all),
  };
}

export function behaviourOf(block: Permutation): Behaviour {
  return (cache[block.index] ??= block.json ? packBehaviour(block.components) : vanillaBehaviour(shorten(block.id)));
}

/** Whether `block` can rest on the given face of `support`. A filter by tags lets any block through. */
export function restsOn(block: Permutation, face: string, support: Permutation): boolean {
  if (support === AIR || behaviourOf(support).liquid) return false;
  const group = face === "up" || face === "down" ? face : "side";
  return (behaviourOf(block).placement ?? [{}]).some(({ allowed_faces: faces = ["all"], block_filter: filter }) => {
    const names = filter?.map((entry) => (typeof entry === "string" ? entry : (entry.name ?? support.id)));
    const listed = names?.some((name) => qualify(name) === support.id) ?? true;
    return listed && faces.some((allowed) => allowed === "all" || allowed === face || allowed === group);
  });
}
