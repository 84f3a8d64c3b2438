import { lettered, STEEL, WARNING_YELLOW } from "../../palette.ts";
import { mix, rgb } from "../../toolkit/color.ts";
import { ink, type Ink, type Legend } from "../../toolkit/sprite.ts";

/** What a machine shines with: dim, bright and hottest. */
export type Light = readonly [number, number, number];

export const LIGHTS = {
  fire: [0xb8340f, 0xff8a1e, 0xffe890],
  lamp: [0xb8862c, 0xffd25a, 0xfff8d8],
  green: [0x1f8a2c, 0x5de03f, 0xd8ffa8],
  sea: [0x0d7166, 0x27b896, 0xa4f5d8],
  turquoise: [0x0a8fb0, 0x3fe6e8, 0xe4fffc],
  ice: [0x3f74d8, 0x8fc4ff, 0xf4faff],
  violet: [0x6c2ac4, 0xb66cff, 0xf6e2ff],
  red: [0xa3161a, 0xff3d2e, 0xffd0b8],
} as const satisfies Record<string, Light>;

export const WORKING_FRAMES = 4;

const CAVITY = ink(0x0e1013);
const CHASE = "pqst";

/** Steel is 0 to 6. Then the dark inside, copper, red, a dial's white, glass, and the yellow of warnings. */
export const FITTINGS: Legend = {
  ...STEEL,
  ...WARNING_YELLOW,
  k: CAVITY,
  c: ink(0x66301a, { metalness: 255, roughness: 90 }),
  u: ink(0xb86434, { metalness: 255, roughness: 90 }),
  U: ink(0xf0ad72, { metalness: 255, roughness: 90 }),
  d: ink(0x7e141b),
  r: ink(0xcf2a24),
  R: ink(0xff6a50),
  w: ink(0xece6d2),
  i: ink(0x2c4650, { roughness: 30 }),
  I: ink(0x9cc4cc, { roughness: 30 }),
};

/**
 * One pixel map gives a block at rest, with no `frame`, and every frame of its work. Its paint is A to G, and its
 * light l, m and n. The light runs along p, q, s and t.
 */
export function machineInks(paint: Legend, light: Light, frame?: number): Legend {
  const isWorking = frame !== undefined;
  const shine = (level: 0 | 1 | 2): Ink =>
    isWorking
      ? ink(light[level], { emissive: 155 + 50 * level })
      : ink(mix(rgb(0x1a1d22), rgb(light[level]), 0.38), { roughness: 80 });
  const chase = Array.from(CHASE, (key, place): [string, Ink] => {
    const age = ((frame ?? place) - place + WORKING_FRAMES) % WORKING_FRAMES;
    return [key, shine(([2, 1] as const)[age] ?? 0)];
  });
  return {
    ...FITTINGS,
    ...lettered(paint),
    ...Object.fromEntries(chase),
    l: shine(0),
    m: shine(1),
    n: shine(2),
  };
}
