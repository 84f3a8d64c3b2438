/** What happens outside machines. Drops are read from the blocks; the rest restates what the features do. */
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import type { Design } from "../../../scripts/content/design.ts";
import { COOLED_FILM, DETONATOR, DEVICES, FALLOUT_FILM } from "../../../scripts/content/devices.ts";
import { COOLED, RICENITE } from "../../../scripts/content/elements.ts";
import { POWDER_OF_LAYER } from "../../../scripts/content/matter.ts";
import { nameOf, type BlockPiece } from "../../../scripts/content/piece.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { DEVICE_KINDS, unitsIn, type DeviceKind } from "../../../scripts/rules/devices.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { mostFrom } from "./finds.ts";
import { standing, worldStep, type Step } from "./step.ts";

/** The script hands out devices and layers itself, so their loot tables are empty. */
export function dropsOf({ id, components }: BlockPiece, design: Design): Stock {
  const dust = POWDER_OF_LAYER.get(id)?.dust;
  if (dust) return { [dust]: 1 };
  const table = components["minecraft:loot"];
  if (typeof table !== "string") return { [id]: 1 };
  return { ...mostFrom(table, design), ...(Object.values(DEVICES).includes(id) ? { [id]: 1 } : {}) };
}

function blockSteps(block: BlockPiece, design: Design): Step[] {
  const [name, inHand, inWorld] = [nameOf(block.id), { [block.id]: 1 }, { [standing(block.id)]: 1 }];
  const isBreakable = block.components["minecraft:destructible_by_mining"] !== false;
  const isMineral = String(block.components["minecraft:loot"]).includes("/blocks/");
  const pool = design.loot[`blocks/${name}`]?.at(-1);
  return [
    worldStep(`place_${name}`, inHand, inWorld),
    ...(isBreakable
      ? [{ ...worldStep(`mine_${name}`, inWorld, dropsOf(block, design)), entry: pool && `loot.${pool.name}` }]
      : []),
    ...(isMineral ? [worldStep(`silk_touch_${name}`, inWorld, inHand)] : []),
  ];
}

function deviceSteps(kind: DeviceKind, { bes }: Balance): Step[] {
  const device = { [standing(DEVICES[kind])]: 1 };
  const film = { [standing(FALLOUT_FILM)]: 1, [COOLED.dust.id]: unitsIn(kind, bes) };
  return [worldStep(`blast_${kind}`, device, film, [DETONATOR]), worldStep(`wreck_${kind}`, device, {})];
}

export function worldSteps(design: Design): Step[] {
  const { balance } = design;
  const cooling = (hot: string, cold: string): Step => ({
    ...worldStep(`cool_${nameOf(hot)}`, { [hot]: 1 }, { [cold]: 1 }),
    seconds: balance.dose.ricenite.lifetime,
  });
  return [
    ...blocksOf(design).flatMap((block) => blockSteps(block, design)),
    ...[...POWDER_OF_LAYER.values()].map(({ dust, layer }) =>
      worldStep(`lay_${nameOf(dust)}`, { [dust]: 1 }, { [standing(layer)]: 1 }),
    ),
    cooling(RICENITE.dust.id, COOLED.dust.id),
    cooling(standing(RICENITE.layer.id), standing(COOLED.layer.id)),
    cooling(standing(FALLOUT_FILM), standing(COOLED_FILM)),
    ...DEVICE_KINDS.flatMap((kind) => deviceSteps(kind, balance)),
  ];
}
