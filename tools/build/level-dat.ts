/** The settings of the ready world. Names and tag types are those in the file that Mojang's `mct exportworld` writes. */
import nbt from "prismarine-nbt";
import type { NBT } from "prismarine-nbt";

export const WORLD_NAME = "Energatives: полигон / test range";

const STORAGE_VERSION = 10;
/** The packs' `min_engine_version`, and its protocol. */
const GAME_VERSION = [1, 26, 50, 0, 0];
const NETWORK_VERSION = 2192;
/** In seconds. It is fixed so that every build gives the same bytes. */
const LAST_PLAYED = Date.UTC(2026, 0, 1) / 1000;
const [SURVIVAL, EASY, FLAT, NOON] = [0, 1, 2, 6000];

/** They start at y = -64, so a player stands at -60. */
const LAYERS = {
  biome_id: 1,
  block_layers: [
    { block_name: "minecraft:bedrock", count: 1 },
    { block_name: "minecraft:dirt", count: 2 },
    { block_name: "minecraft:grass_block", count: 1 },
  ],
  encoding_version: 6,
  structure_options: null,
  world_version: "version.post_1_18",
};

const INTS = {
  StorageVersion: STORAGE_VERSION,
  NetworkVersion: NETWORK_VERSION,
  WorldVersion: 1,
  Generator: FLAT,
  // A player in creative mode takes no dose.
  GameType: SURVIVAL,
  Difficulty: EASY,
  SpawnX: 0,
  SpawnY: -60,
  SpawnZ: 0,
  // The range stands three blocks from the spawn point.
  spawnradius: 0,
  NetherScale: 8,
  Platform: 2,
  PlatformBroadcastIntent: 2,
  XBLBroadcastIntent: 2,
  permissionsLevel: 0,
  playerPermissionsLevel: 1,
  serverChunkTickRange: 4,
  randomtickspeed: 1,
  functioncommandlimit: 10_000,
  maxcommandchainlength: 65_535,
};

const ON = `cheatsEnabled commandsEnabled hasBeenLoadedInCreative texturePacksRequired showcoordinates spawnMobs
  MultiplayerGame MultiplayerGameIntent LANBroadcast LANBroadcastIntent commandblockoutput commandblocksenabled
  doentitydrops dofiretick doinsomnia domobloot dotiledrops drowningdamage falldamage firedamage freezedamage mobgriefing
  naturalregeneration pvp respawnblocksexplode sendcommandfeedback showbordereffect showdeathmessages showtags tntexplodes`;
/** Night, rain and a flat world's slimes would only be in a tester's way. */
const OFF = "dodaylightcycle doweathercycle domobspawning ForceGameType educationFeaturesEnabled";

function flags(names: string, value: 0 | 1): Record<string, object> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, nbt.byte(value)]));
}

const long = (value: number): object => ({ type: "long", value: [0, value] });
const compound = (value: object): object => ({ type: "compound", value });

export function levelDat(): Uint8Array {
  const version = { type: "list", value: { type: "int", value: GAME_VERSION } };
  const root = compound({
    LevelName: nbt.string(WORLD_NAME),
    FlatWorldLayers: nbt.string(JSON.stringify(LAYERS)),
    InventoryVersion: nbt.string(GAME_VERSION.slice(0, 3).join(".")),
    baseGameVersion: nbt.string("*"),
    lastOpenedWithVersion: version,
    MinimumCompatibleClientVersion: version,
    LastPlayed: long(LAST_PLAYED),
    RandomSeed: long(1),
    Time: long(NOON),
    currentTick: long(1),
    ...Object.fromEntries(Object.entries(INTS).map(([name, value]) => [name, nbt.int(value)])),
    ...flags(ON, 1),
    ...flags(OFF, 0),
    abilities: compound({
      ...flags("attackmobs attackplayers build doorsandswitches mine opencontainers teleport", 1),
      ...flags("flying instabuild invulnerable lightning mayfly op", 0),
      flySpeed: nbt.float(0.05),
      walkSpeed: nbt.float(0.1),
    }),
    experiments: compound(flags("experiments_ever_used saved_with_toggled_experiments", 0)),
  });
  const body = nbt.writeUncompressed({ ...root, name: "" } as NBT, "little");
  const header = Buffer.alloc(8);
  header.writeInt32LE(STORAGE_VERSION, 0);
  header.writeInt32LE(body.length, 4);
  return Buffer.concat([header, body]);
}
