import { flatTexture, type Asset } from "../asset.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { CLEAR, dim, withAlpha, WHITE } from "../toolkit/color.ts";
import { rowsOf } from "../toolkit/sprite.ts";

/** Particles are white, for their effect to tint. Digits are opacity from 0 to 9; frames of 8 by 8 run left to right. */
function particle(name: string, map: string): Asset {
  return flatTexture("particle", name, () => {
    const rows = rowsOf(map).map((row) => row.replaceAll("|", "").replaceAll(".", "0"));
    return Canvas.from(rows[0]?.length ?? 0, rows.length, (x, y) => withAlpha(WHITE, (Number(rows[y]?.[x]) / 9) * 255));
  });
}

/** A white heart with rays, fading to nothing inside the square's edge. */
function flare(): Canvas {
  return Canvas.from(64, 64, (x, y) => {
    const [across, down] = [(x - 31.5) / 32, (y - 31.5) / 32];
    const left = Math.max(0, 1 - Math.hypot(across, down));
    const ray = Math.abs(Math.cos(3 * Math.atan2(down, across))) ** 24;
    return withAlpha(WHITE, 255 * Math.min(1, 1.7 * left ** 2.2 + 0.35 * ray * left));
  });
}

/** The balls of a billow, the hindmost first. */
const LOBES = [
  [15, 9, 8],
  [23, 13, 7.5],
  [8, 14, 7.5],
  [21, 22, 8],
  [10, 22, 7],
  [15, 16, 7.5],
] as const;

/** Particles are unlit, so the shading is in the picture. */
function billow(): Canvas {
  return Canvas.from(32, 32, (x, y) => {
    const lobe = LOBES.findLast(([across, down, radius]) => Math.hypot(x - across, y - down) < radius);
    if (lobe === undefined) return CLEAR;
    const shadow = Math.hypot(x - lobe[0] + 2, y - lobe[1] + 3) / lobe[2];
    const rim = Math.hypot(x - 15.5, y - 15.5) / 16;
    return withAlpha(dim(WHITE, 1 - 0.07 * Math.floor(shadow * 3)), rim > 0.8 ? 130 : 255);
  });
}

/** A cell of a force field. It is nearly clear inside, so that the wearer can see through it. */
function hexagon(): Canvas {
  return Canvas.from(32, 32, (x, y) => {
    const [across, down] = [Math.abs(x - 15.5), Math.abs(y - 15.5)];
    const out = Math.max(across, 0.5 * across + 0.866 * down) / 13.8;
    return out > 1 ? CLEAR : withAlpha(WHITE, out > 0.87 ? 255 : 20 + 110 * out ** 4);
  });
}

export const PARTICLE_TEXTURES: readonly Asset[] = [
  flatTexture("particle", "hexagon", hexagon),
  flatTexture("particle", "flare", flare),
  flatTexture("particle", "billow", billow),
  particle("dash", Array.from("02699620", (opacity) => opacity.repeat(8)).join(" ")),
  particle(
    "spark",
    `........|...4....|........|........
     ........|...8....|.5...5..|........
     ...6....|..494...|..848...|...3....
     ..696...|4899984.|..494...|..393...
     ...6....|..494...|..848...|...3....
     ........|...8....|.5...5..|........
     ........|...4....|........|........
     ........|........|........|........`,
  ),
  particle(
    "mote",
    `..1111..
     .123321.
     12466421
     13699631
     13699631
     12466421
     .123321.
     ..1111..`,
  ),
  particle(
    "wisp",
    `...2....|....2...|....2...|...2....
     ..35....|...53...|....53..|...35...
     ..72....|..37....|....27..|....73..
     ..39....|..92....|....93..|....29..
     ...93...|..39....|...39...|....93..
     ....72..|...73...|..27....|...37...
     ....52..|....52..|..25....|..25....
     ...2....|....2...|...2....|...2....`,
  ),
  particle(
    "puff",
    `........|..575...|.35..3..|.2....2.
     ...66...|.79986..|3775.53.|....3...
     ..6996..|5999985.|.574.35.|.3......
     .699996.|7999997.|..3..4..|......3.
     .699986.|.8998875|.4..575.|...3....
     ..6886..|.688775.|353.4773|.2...4..
     ...55...|..5665..|.3...53.|........
     ........|........|........|...2...2`,
  ),
];
