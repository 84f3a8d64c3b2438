import { shorten } from "./ids.ts";

export interface EntityTypeInfo {
  /** 0 when it has no health component. */
  health: number;
  width: number;
  height: number;
  families: string[];
}

type Row = [health: number, width: number, height: number, families: string];

const BOAT: Row = [40, 1.4, 0.455, "boat inanimate"];
const MINECART: Row = [6, 0.98, 0.7, "minecart inanimate"];
/** Projectiles and similar entities. Mojang's samples give them no health, and not the family `mob`. */
const NON_LIVING =
  /(_projectile|fireball|_potion)$|^(area_effect_cloud|egg|ender_pearl|eye_of_ender_signal|fireworks_rocket|fishing_hook|lightning_bolt|llama_spit|ominous_item_spawner|shulker_bullet|thrown_trident|wither_skull(_dangerous)?|xp_bottle)$/;

const ROWS: Record<string, Row> = {
  player: [20, 0.6, 1.8, "player"],
  item: [5, 0.25, 0.25, ""],
  xp_orb: [5, 0.25, 0.25, "inanimate"],
  arrow: [0, 0.25, 0.25, "projectile arrow"],
  snowball: [0, 0.25, 0.25, "projectile snowball"],
  tnt: [0, 0.98, 0.98, "tnt inanimate"],
  boat: BOAT,
  chest_boat: BOAT,
  minecart: MINECART,
  chest_minecart: MINECART,
  command_block_minecart: MINECART,
  hopper_minecart: MINECART,
  tnt_minecart: MINECART,
  ender_crystal: [1, 2, 2, ""],
  tripod_camera: [4, 0.75, 1.8, "tripodcamera inanimate mob"],
  armor_stand: [6, 0.5, 1.975, "armor_stand inanimate mob"],
  chicken: [4, 0.6, 0.8, "chicken mob"],
  cow: [10, 0.9, 1.3, "cow mob"],
  pig: [10, 0.9, 0.9, "pig mob"],
  sheep: [8, 0.9, 1.3, "sheep mob"],
  villager_v2: [20, 0.6, 1.9, "villager mob"],
  iron_golem: [100, 1.4, 2.9, "irongolem mob"],
  snow_golem: [4, 0.4, 1.8, "snowgolem mob"],
  creeper: [20, 0.6, 1.8, "creeper monster mob"],
  enderman: [40, 0.6, 2.9, "enderman monster mob"],
  skeleton: [20, 0.6, 1.9, "skeleton undead monster mob"],
  zombie: [20, 0.6, 1.9, "zombie undead monster mob"],
  wither: [600, 1, 3, "wither skeleton monster undead mob"],
};

export function entityTypeInfo(typeId: string): EntityTypeInfo {
  const name = shorten(typeId);
  const guess: Row = NON_LIVING.test(name) ? [0, 0.25, 0.25, ""] : [20, 0.6, 1.8, `${name} mob`];
  const [health, width, height, families] = ROWS[name] ?? guess;
  return { health, width, height, families: families ? families.split(" ") : [] };
}
