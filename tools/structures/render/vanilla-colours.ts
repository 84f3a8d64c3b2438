/** Stand-ins for Mojang's textures, which cannot be shipped: a colour and a pattern, both chosen by the block's name. */
import type { Face } from "./mesh.ts";
import { grain, paint, rgbOf, type Rgb, type Texture } from "./texture.ts";

// prettier-ignore
const DYES: Readonly<Record<string, string>> = {
  white: "dfe3e4", light_gray: "8e8e86", gray: "3e4447", black: "17181c", brown: "6b4326", red: "9a2622",
  orange: "e66a0c", yellow: "f2b820", lime: "66b018", green: "4e6420", cyan: "15808c", light_blue: "2f9cd0",
  blue: "30349a", purple: "6e25a4", magenta: "b23aa8", pink: "e07a9c",
};

/** The first match counts. */
// prettier-ignore
const COLOURS: readonly (readonly [RegExp, string])[] = [
  [/water|bubble/, "3a66d0"], [/lava|magma|fire$/, "e2681a"], [/soul_(torch|lantern)/, "6fe0e8"],
  [/redstone_(torch|wire|block)|^tnt/, "c42214"], [/sea_lantern|end_rod/, "d5ebe4"],
  [/torch|lantern|glowstone|^lit_|shroomlight|froglight/, "ffc866"], [/redstone_lamp/, "6b4226"],
  [/tinted/, "35293d"], [/glass|ice$/, "bfdde6"], [/web|snow|quartz|calcite|diorite|bone/, "e4e4e0"],
  [/oxidized/, "52a084"], [/weathered/, "6c9a6e"], [/exposed/, "a17d68"], [/copper|lightning/, "c06c50"],
  [/chain|anvil|cauldron|hopper|netherite/, "41454e"], [/iron_bars|rail|heavy_weighted/, "85888a"],
  [/_ore$/, "84807a"], [/raw_iron/, "a6876b"], [/iron/, "cfd0d0"], [/gold|hay|sponge|bell/, "dcb838"],
  [/leaves|vine|fern|sapling|bush|cactus|^moss_|grass$|kelp/, "4b7a30"], [/lichen/, "709080"], [/mossy/, "6b785c"],
  [/obsidian|coal|sculk/, "17141f"], [/blackstone/, "322d35"], [/deepslate|basalt|bedrock/, "4b4b50"],
  [/tuff/, "6a6c64"], [/nether_brick/, "35191d"], [/netherrack|crimson|mangrove/, "722f32"],
  [/warped|prismarine/, "3f8a80"], [/red_sand/, "b5621f"], [/sand|end_|birch|bamboo|scaffolding/, "d3c58f"],
  [/dark_oak|soul_s/, "45301b"], [/spruce|barrel|podzol/, "70522f"], [/acacia|granite|jungle/, "a06a4c"],
  [/cherry/, "e0b0aa"], [/dirt|grass_|farmland|mud|roots|mushroom|dripstone/, "826045"], [/gravel/, "847e7c"],
  [/^brick|flower_pot|hardened_clay/, "965c4a"], [/smooth_stone|clay/, "a0a1a4"], [/stone|andesite/, "7e7e7e"],
  [/chest/, "a2722c"], [/oak|wood|plank|log|ladder|sign|^trapdoor|fence|shelf|table|lectern|frame/, "a5844f"],
  [/poppy|rose|tulip|^bed$/, "b52a24"], [/dandelion|wheat/, "d9c23a"],
];

// prettier-ignore
const LIGHTS: readonly (readonly [RegExp, number])[] = [
  [/^unlit_/, 0], [/redstone_torch|lichen/, 7], [/^soul_(torch|lantern|fire|campfire)/, 10], [/magma/, 3],
  [/torch$|end_rod/, 14], [/lantern$|lava$|fire$|glowstone|^lit_|shroomlight|froglight|beacon/, 15],
];

export function vanillaLight(name: string): number {
  return LIGHTS.find(([pattern]) => pattern.test(name))?.[1] ?? 0;
}

function colourOf(name: string): Rgb {
  const dyed = /^(.+?)_(wool|carpet|concrete|stained|terracotta|glazed|shulker|candle)/.exec(name);
  const dye = DYES[dyed?.[1] ?? ""];
  if (!dye) return rgbOf(COLOURS.find(([pattern]) => pattern.test(name))?.[1] ?? "8a8a8a");
  const [red, green, blue] = rgbOf(dye);
  return dyed?.[2] === "terracotta" ? [red * 0.5 + 64, green * 0.5 + 40, blue * 0.5 + 30] : [red, green, blue];
}

type Pattern = (u: number, v: number) => readonly [brightness: number, opacity: number];

const isRim = (u: number, v: number): boolean => u % 15 === 0 || v % 15 === 0;
const rough = (u: number, v: number): number => 1 + grain(u >> 1, v) * 0.08 + grain(v, u) * 0.04;
const courses =
  (length: number, height: number): Pattern =>
  (u, v) => {
    const isJoint = v % height === height - 1 || (u + (Math.floor(v / height) * length) / 2) % length === 0;
    return [rough(u, v) * (isJoint ? 0.74 : 1.03), 1];
  };

const PATTERNS: readonly (readonly [RegExp, Pattern])[] = [
  [/water|bubble/, (u, v) => [1 + grain(u >> 2, v) * 0.08, 0.62]],
  [/glass|^ice/, (u, v) => [1, isRim(u, v) ? 0.85 : 0.3]],
  [/_bars/, (u, v) => [rough(u, v), Number(u % 4 === 2 || u === 7 || u === 8 || v % 8 === 4)]],
  [/ladder/, (u, v) => [v % 4 === 2 ? 0.8 : 1, Number([2, 3, 12, 13].includes(u) || (v % 4 > 0 && v % 4 < 3))]],
  [/grate|spawner|scaffolding/, (u, v) => [rough(u, v), Number(isRim(u, v) || u % 4 === 0 || v % 4 === 0)]],
  [/^web/, (u, v) => [1, Number(u === v || u + v === 15 || (Math.abs(u - 8) + Math.abs(v - 8)) % 5 === 0)]],
  [/rail$/, (u, v) => [u % 11 === 2 ? 1.2 : 0.6, Number(u % 11 === 2 || v % 4 === 1)]],
  [/vine|lichen|leaves|redstone_wire/, (u, v) => [rough(u, v), Number(grain(u, v >> 1) > -0.3)]],
  [
    /grass$|fern|bush|sapling|roots|mushroom$|fire$/,
    (u, v) => [rough(u, v), Number(u % 2 === 0 && v > 7 + grain(u, 0) * 6)],
  ],
  [/chest/, (u, v) => [u % 13 === 1 || [2, 6, 15].includes(v) ? 0.5 : rough(u, v), 1]],
  [
    /door|_block$|lamp|smooth_stone|polished_[a-z]+$|cut_|barrel/,
    (u, v) => [isRim(u, v) ? 0.8 : 1 + grain(u, v) * 0.04, 1],
  ],
  [/^brick|nether_brick|tile/, courses(8, 4)],
  [/brick/, courses(16, 8)],
  [/log$|stem$|_wood$/, (u, v) => [0.72 + grain(u, v >> 3) * 0.12, 1]],
  [/plank|oak|spruce|birch|acacia|jungle|sign|shelf/, courses(16, 4)],
  [/cobble|gravel|_ore|magma|bedrock/, (u, v) => [1 + grain(u >> 1, v >> 1) * 0.2, 1]],
  [/concrete$|terracotta|quartz|snow/, (u, v) => [1 + grain(u, v) * 0.02, 1]],
];

export function standInTexture(name: string, face: Face): Texture {
  const colour = name === "grass_block" && face === "up" ? rgbOf("6a9a44") : colourOf(name);
  return paint(colour, PATTERNS.find(([pattern]) => pattern.test(name))?.[1] ?? ((u, v) => [rough(u, v), 1]));
}
