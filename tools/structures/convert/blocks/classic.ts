/** Between today's Java states and 1.12.2's, which the code calls classic. */
import { group } from "d3-array";
import { HBM_BLOCKS, type RegistryName } from "../registry-names.ts";
import { fromTable } from "../tables/index.ts";
import {
  closest,
  formatProperties,
  fullId,
  LIQUID,
  parseBlock,
  VANILLA,
  withDropped,
  withProperties,
} from "./block.ts";
import type { Block, Properties } from "./block.ts";
import { COLOURS } from "./colours.ts";
import { checked } from "./java.ts";
import { isOwn, ownMeta, ownProperties, propertiesOfMeta } from "./own.ts";

/** In the order of a skull's type. 1.12.2 lacks the last. */
export const SKULLS = ["skeleton", "wither_skeleton", "zombie", "player", "creeper", "dragon", "piglin"];
export const SKULL = /^minecraft:(\w+?)_(wall_)?(?:skull|head)$/;
export const DYED = new RegExp(`^minecraft:(${COLOURS.join("|")})_(bed|banner|wall_banner)$`);
const POTTED =
  /^minecraft:potted_((oak|spruce|birch|jungle|acacia|dark_oak)_sapling|\w+_(tulip|mushroom)|poppy|dandelion|blue_orchid|allium|azure_bluet|oxeye_daisy|fern|dead_bush|cactus)$/;

/** A 1.12.2 file may give these, but the metadata of some blocks does not hold them, so they tell nothing. */
const UNSAVED =
  /^(north|south|west|east|up|shape|snowy|hinge|open|facing|powered|locked|in_wall|nodrop|contents|legacy_data|short|occupied)$/;

function withForeignProperties(block: Block, { name, properties }: Block): Block {
  if (LIQUID.test(name)) return withProperties(block, { flowing: String(name !== block.name) });
  if (block.name === fullId("mushroom_stem")) return withProperties(block, { cap: name });
  return properties.check_decay ? withProperties(block, { check_decay: properties.check_decay }) : block;
}

const rows = fromTable("classic", ({ blocks }) => {
  const all = blocks.map(([id, meta, classic, current]) => ({
    id,
    classic: { ...parseBlock(classic), meta },
    current: withForeignProperties(parseBlock(current), parseBlock(classic)),
  }));
  return {
    byCurrent: group(all, ({ current }) => current.name),
    byClassic: group(all, ({ classic }) => classic.name),
    names: new Map(all.map(({ id, classic }) => [id, classic.name])),
  };
});

/** Vanilla ids are the same in every world. */
export const vanillaNames = (): ReadonlyMap<number, string> => rows().names;
export const vanillaId = (name: string): number | undefined => rows().byClassic.get(name)?.[0]?.id;

/** 1.12.2 has one block for each of these families, and keeps the rest in its block entity. */
function familyOf(name: string): string {
  const [, , dyed] = DYED.exec(name) ?? [];
  if (dyed) return fullId(dyed === "bed" ? "red_bed" : `white_${dyed}`);
  const [, mob = "", wall = ""] = SKULL.exec(name) ?? [];
  if (SKULLS.slice(0, -1).includes(mob)) return fullId(`skeleton_${wall}skull`);
  return POTTED.test(name) ? fullId("flower_pot") : name;
}

/** Nothing if 1.12.2 lacks the block. */
export function toClassic(block: Block): RegistryName | undefined {
  const { name, properties, meta } = block;
  if (meta !== undefined) return { name, properties, meta };
  if (HBM_BLOCKS.has(name)) return HBM_BLOCKS.get(name);
  if (isOwn(block)) return { name, properties: propertiesOfMeta(name, ownMeta(block)), meta: ownMeta(block) };
  return closest(rows().byCurrent.get(familyOf(name)) ?? [], ({ current }) => current.properties, properties)?.classic;
}

/** A few blocks can be written in two ways, which are one today. */
function comesBack({ classic, current }: { readonly classic: RegistryName; readonly current: Block }): boolean {
  return toClassic(current) === classic;
}

function vanillaBlock(name: string, variant: number | Properties): Block | undefined {
  const known = rows().byClassic.get(name) ?? [];
  if (typeof variant === "number") {
    // Of unused metadata, the top bit may still tell an upper half.
    const [row] = [variant, variant & 8]
      .flatMap((meta) => known.filter(({ classic }) => classic.meta === meta))
      .concat(known);
    return row && withDropped(row.current, row.classic.meta === variant && comesBack(row) ? [] : ["metadata"]);
  }
  const row = closest(known, ({ classic }) => classic.properties, variant);
  if (!row) return undefined;
  const held = row.classic.properties;
  const dropped = Object.keys(variant).filter((key) => (key in held ? held[key] !== variant[key] : !UNSAVED.test(key)));
  return withDropped(row.current, comesBack(row) ? dropped : [...dropped, "metadata"]);
}

function ownBlock(name: string, variant: number | Properties): Block {
  if (typeof variant !== "number") return checked({ name, properties: ownProperties(name, variant) });
  const block = { name, properties: propertiesOfMeta(name, variant) };
  return withDropped(block, ownMeta(block) === variant ? [] : ["metadata"]);
}

/** A `.schematic` gives the metadata, and an `.nbt` the properties. HBM's own `.nbt` files give the metadata as `meta`. */
export function fromClassic(name: string, given: number | Properties): Block {
  const properties = typeof given === "number" ? {} : given;
  const variant = /^meta=\d+$/.test(formatProperties(properties)) ? Number(properties.meta) : given;
  if (isOwn({ name, properties })) return ownBlock(name, variant);
  if (name.startsWith(VANILLA)) return vanillaBlock(name, variant) ?? checked({ name, properties });
  const isMeta = typeof variant === "number";
  const isTwin = (twin: RegistryName): boolean =>
    twin.name === name &&
    (isMeta ? twin.meta === variant : formatProperties(twin.properties) === formatProperties(variant));
  const [own] = [...HBM_BLOCKS].find(([, twin]) => isTwin(twin)) ?? [];
  return own
    ? { name: own, properties: {}, label: name }
    : modBlock(name, properties, isMeta ? variant & 15 : undefined);
}

/** Our block for another state of HBM's twin of it, such as a scaffold on its side. */
export function ownTwin({ name }: Block): Block | undefined {
  const [own] = [...HBM_BLOCKS].find(([, twin]) => twin.name === name && twin.meta === 0) ?? [];
  return own === undefined ? undefined : { name: own, properties: {} };
}

/** Many of HBM's blocks have their metadata as the property `meta`. */
export function modBlock(name: string, properties: Properties, meta = Number(properties.meta) & 15): Block {
  return { name, properties, meta };
}
