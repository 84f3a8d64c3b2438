import { shortId, type Block } from "../blocks/block.ts";

export interface Container {
  /** The block entity's id in each edition. 1.12.2 lacks some. */
  readonly bedrock: string;
  readonly classic?: string;
  readonly slots: number;
}

const CONTAINERS: readonly (readonly [RegExp, Container])[] = [
  [/^(trapped_|\w*copper_)?chest$/, { bedrock: "Chest", classic: "chest", slots: 27 }],
  [/^barrel$/, { bedrock: "Barrel", slots: 27 }],
  [/^\w*shulker_box$/, { bedrock: "ShulkerBox", classic: "shulker_box", slots: 27 }],
  [/^hopper$/, { bedrock: "Hopper", classic: "hopper", slots: 5 }],
  [/^dispenser$/, { bedrock: "Dispenser", classic: "dispenser", slots: 9 }],
  [/^dropper$/, { bedrock: "Dropper", classic: "dropper", slots: 9 }],
  [/^crafter$/, { bedrock: "Crafter", slots: 9 }],
  [/^furnace$/, { bedrock: "Furnace", classic: "furnace", slots: 3 }],
  [/^blast_furnace$/, { bedrock: "BlastFurnace", slots: 3 }],
  [/^smoker$/, { bedrock: "Smoker", slots: 3 }],
  [/^brewing_stand$/, { bedrock: "BrewingStand", classic: "brewing_stand", slots: 5 }],
];

export function containerOf({ name }: Block): Container | undefined {
  return CONTAINERS.find(([pattern]) => pattern.test(shortId(name)))?.[1];
}

export const isSign = ({ name }: Block): boolean => /^minecraft:\w+_sign$/.test(name);

/** By Java's slot. Bedrock puts a brewing stand's ingredient before the bottles, and Java after them. */
const BREWING_SLOTS = [1, 2, 3, 0, 4];

export function bedrockSlot({ bedrock }: Container, slot: number): number {
  return bedrock === "BrewingStand" ? (BREWING_SLOTS[slot] ?? slot) : slot;
}

export function javaSlot({ bedrock }: Container, slot: number): number {
  return bedrock === "BrewingStand" ? BREWING_SLOTS.indexOf(slot) : slot;
}

/** Of a Bedrock shulker box. */
export const FACES = ["down", "up", "north", "south", "west", "east"];
