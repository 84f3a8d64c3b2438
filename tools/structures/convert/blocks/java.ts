import { fromTable } from "../tables/index.ts";
import { fullId, LIQUID, withDropped, type Block, type Shape } from "./block.ts";
import { OWN_SHAPES } from "./own.ts";

/** Each vanilla block's properties and their values, the default first. */
export const javaShapes = fromTable(
  "blocks",
  ({ blocks, shapes }) => new Map(blocks.map(([name, shape]) => [fullId(name), shapes[shape] ?? {}])),
);

/** Of a vanilla block or one of ours. */
export const shapeOf = (name: string): Shape | undefined => javaShapes().get(name) ?? OWN_SHAPES.get(name);

export const allows = (shape: Shape, key: string, value: string): boolean =>
  Object.hasOwn(shape, key) && (shape[key]?.includes(value) ?? false);

/** Marks the properties that the block cannot have. */
export function checked(block: Block): Block {
  const shape = shapeOf(block.name);
  const unknown = Object.entries(block.properties).filter(
    ([key, value]) => shape && key !== "waterlogged" && !allows(shape, key, value),
  );
  return withDropped(
    block,
    unknown.map(([key]) => key),
  );
}

/** Gives a known block all its properties and no others but the foreign ones. */
export function completed(block: Block): Block {
  const shape = shapeOf(block.name);
  if (!shape) return block;
  const properties = Object.entries(shape).map(([key, values]) => {
    const given = block.properties[key];
    return [key, given !== undefined && values.includes(given) ? given : (values[0] ?? "")] as const;
  });
  return { ...block, properties: { ...Object.fromEntries(properties), ...foreignProperties(block) } };
}

export const isWaterlogged = ({ properties }: Block): boolean => properties.waterlogged === "true";

/** Java has no dry form of these. */
export const ALWAYS_WET = /^minecraft:(kelp(_plant)?|(tall_)?seagrass|bubble_column)$/;

/**
 * What other editions know and today's Java does not: water in any block, whether a liquid is its still or its flowing
 * block, whether leaves are due to be checked for decay, and which mushroom a stem is of.
 */
function foreignProperties(block: Block): Block["properties"] {
  const { flowing, check_decay: checkDecay, cap } = block.properties;
  return {
    ...(isWaterlogged(block) && { waterlogged: "true" }),
    ...(flowing !== undefined && LIQUID.test(block.name) && { flowing }),
    ...(checkDecay === "true" && block.name.endsWith("_leaves") && { check_decay: checkDecay }),
    ...(cap !== undefined && block.name === fullId("mushroom_stem") && { cap }),
  };
}
