import { MATERIALS, type Material } from "../elements.ts";
import { COMPONENTS, MAX_LAYER_DEPTH, STATES } from "../ids.ts";
import { nameOf, type BlockPiece, type Components } from "../piece.ts";
import {
  IMMOVABLE,
  minedWith,
  NO_LOOT,
  NO_SNOW,
  surface,
  ticking,
  TICKS_ONCE,
  WALK_THROUGH,
  whenState,
} from "./parts.ts";

const ACTIVE_BLOCK: Components = { ...IMMOVABLE, ...ticking(50, 70), [COMPONENTS.elementZone]: {} };

function solidBlock({ efClass, colour, mapColour, block }: Material): BlockPiece[] {
  if (!block) return [];
  const components = {
    "minecraft:geometry": "minecraft:geometry.full_block",
    "minecraft:material_instances": { "*": surface(nameOf(block.id), { glows: block.light > 0 }) },
    "minecraft:light_emission": block.light,
    "minecraft:map_color": mapColour,
    ...minedWith("pickaxe", 5, 1200),
    ...(efClass ? ACTIVE_BLOCK : { [COMPONENTS.shield]: {} }),
    ...(efClass === 3 || efClass === 4 ? { [COMPONENTS.aura]: {} } : {}),
  };
  return [{ ...block, colour, tooltip: efClass ?? "shield", group: "blocks", sound: "metal", components }];
}

function layerShape(depth: number): Components {
  return {
    "minecraft:geometry": `geometry.energatives.layer_${depth}`,
    "minecraft:selection_box": { origin: [-8, 0, -8], size: [16, depth, 16] },
  };
}

/** The script hands a layer's dust back itself, and water and pistons cannot take it, so none is lost or copied. */
function layerBlock({ efClass, colour, mapColour, layer }: Material): BlockPiece[] {
  if (!layer) return [];
  const depths = Array.from({ length: MAX_LAYER_DEPTH }, (_, index) => index + 1);
  const components = {
    ...layerShape(1),
    "minecraft:material_instances": { "*": surface(nameOf(layer.id), { glows: layer.light > 0 }) },
    "minecraft:light_emission": layer.light,
    "minecraft:map_color": mapColour,
    "minecraft:liquid_detection": { detection_rules: [{ liquid_type: "water", on_liquid_touches: "blocking" }] },
    ...minedWith("shovel", 0.2, 0.5),
    ...WALK_THROUGH,
    ...NO_SNOW,
    ...IMMOVABLE,
    ...NO_LOOT,
    [COMPONENTS.layer]: {},
    ...(efClass === 5 ? { ...ticking(20, 20), [COMPONENTS.cooling]: {} } : TICKS_ONCE),
  };
  const permutations = depths
    .slice(1)
    .map((depth) => ({ condition: whenState(STATES.depth, depth), components: layerShape(depth) }));
  const states = { [STATES.depth]: depths };
  return [{ ...layer, colour, tooltip: efClass ?? "inert", sound: "sand", states, components, permutations }];
}

export const ELEMENT_BLOCKS: readonly BlockPiece[] = [
  ...MATERIALS.flatMap(solidBlock),
  ...MATERIALS.flatMap(layerBlock),
];
