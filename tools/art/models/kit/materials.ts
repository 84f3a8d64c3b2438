/** Surfaces that are painted to fit a face of any size. These never change; `lights.ts` has those that do. */
import { grain } from "../../../structures/render/texture.ts";
import { ARMOUR, COPPER, EMBLEM, matt, OCHRE_PAINT, RUST, STEEL, WHITE_HULL } from "../../palette.ts";
import { LARGE_EMBLEM, SMALL_EMBLEM } from "../../textures/emblem.ts";
import { FITTINGS, type Light } from "../../textures/machines/inks.ts";
import { ink, rowsOf, type Ink, type Legend } from "../../toolkit/sprite.ts";

/** How hard a machine works. `power` is 0 at rest and 1 at the most, and `meter` is the share of a meter that is lit. */
export interface Activity {
  readonly light: Light;
  readonly power: number;
  readonly meter?: number;
}

/** A place on a face. On the side of a round part, `y` runs along its axis. */
export interface Texel extends Activity {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly frame: number;
}

export interface Material {
  readonly paint: (texel: Texel) => Ink;
  /** It goes on the sheet that moves and glows. */
  readonly isLit?: boolean;
  /** One block's worth of it serves every face, which saves room on a multiblock's sheet. */
  readonly isTiled?: boolean;
}

export const CAVITY = ink(0x0e1013);

export function shade(ramp: Legend, level: number): Ink {
  return ramp[Math.max(0, Math.min(6, Math.round(level)))] ?? CAVITY;
}

/** From the face's middle: `radius` is 1 at the edge of the largest ellipse, and `turn` is 1 for a whole circle. */
export function polar({ x, y, width, height }: Texel): { readonly radius: number; readonly turn: number } {
  const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
  return { radius: Math.hypot(across, down), turn: Math.atan2(down, across) / (2 * Math.PI) + 1 };
}

/** In texels, from the nearest edge. */
export function margin({ x, y, width, height }: Texel): number {
  return Math.min(x, y, width - 1 - x, height - 1 - y);
}

/** The shade of a cylinder that is lit from the left. */
export function roundness({ x, width }: Texel): number {
  return 5.4 - 5.2 * Math.abs((x + 0.5) / width - 0.33);
}

/** Sheet metal with a bevel, and with rivets and chipped edges if it is large. */
export function plate(ramp: Legend): Material {
  return {
    paint(texel) {
      const { x, y, width, height } = texel;
      if (Math.min(width, height) <= 2) return shade(ramp, (width > height ? y : x) === 0 ? 5 : 3);
      if (y === 0 || x === 0) return shade(ramp, y === 0 ? 6 : 5);
      if (margin(texel) === 0) return shade(ramp, y === height - 1 ? 1 : 2);
      const isRivet = (column: number, row: number): boolean =>
        (column === 2 || column === width - 4) && (row === 2 || row === height - 4);
      if (Math.min(width, height) >= 10) {
        if (isRivet(x, y)) return shade(ramp, 6);
        if (isRivet(x - 1, y - 1) || isRivet(x, y - 1)) return shade(ramp, 1);
        if (margin(texel) < 3 && grain(x + width, y + height) > 0.93) return shade(RUST, 2);
      }
      return shade(ramp, 4.2 - (1.5 * y) / height + 0.45 * grain(x >> 1, y));
    },
  };
}

/** The side of a cylinder. With a `pitch`, it has a riveted seam every so many texels. */
export function tube(ramp: Legend, pitch = Infinity): Material {
  return {
    paint(texel) {
      const { x, y, height } = texel;
      const row = y % pitch;
      const seam = row === pitch - 1 ? -2 : row === pitch - 3 && x % 4 === 1 ? -1.5 : 0;
      const rim = height < 4 ? 0 : row === 0 ? 1 : y === height - 1 ? -1.5 : 0;
      return shade(ramp, roundness(texel) + (seam || rim) + 0.3 * grain(x, y >> 1));
    },
  };
}

/** The end of a cylinder. */
export function lid(ramp: Legend): Material {
  return {
    paint(texel) {
      const { radius, turn } = polar(texel);
      const depth = ((1 - radius) * texel.width) / 2;
      if (texel.width >= 14 && depth > 1.6 && depth < 3 && (turn * 12) % 1 < 0.25) return shade(ramp, 1);
      return shade(ramp, depth < 1.2 ? 5 : 3.6 + 0.5 * grain(texel.x, texel.y));
    },
  };
}

/** Wire on a coil, or cooling fins. */
export function ribbed(ramp: Legend): Material {
  return { paint: (texel) => shade(ramp, roundness(texel) - (texel.y % 2) * 2.4) };
}

export function louvred(ramp: Legend): Material {
  const base = plate(ramp);
  return { paint: (texel) => (margin(texel) >= 2 && texel.y % 2 === 0 ? shade(ramp, 0) : base.paint(texel)) };
}

export function bricks(ramp: Legend): Material {
  return {
    paint({ x, y }) {
      const [course, along] = [Math.floor(y / 3), x + 3 * Math.floor(y / 3)];
      if (y % 3 === 2 || along % 6 === 5) return shade(ramp, 1);
      return shade(ramp, 4.4 - (y % 3) + 1.2 * grain(Math.floor(along / 6), course));
    },
  };
}

/** The key of a pixel map that lies in the middle of the face; a dot outside it. */
export function centredMap(map: string): (texel: Texel) => string {
  const rows = rowsOf(map);
  const [across, down] = [rows[0]?.length ?? 0, rows.length];
  return ({ x, y, width, height }) => rows[y - ((height - down) >> 1)]?.[x - ((width - across) >> 1)] ?? ".";
}

export function decal(base: Material, map: string, legend: Legend = FITTINGS): Material {
  const keyAt = centredMap(map);
  return { ...base, paint: (texel) => legend[keyAt(texel)] ?? base.paint(texel) };
}

/** Only paint, so unlike the sign it does not glow. */
export function stencilled(base: Material, size: "small" | "large"): Material {
  return decal(base, size === "small" ? SMALL_EMBLEM : LARGE_EMBLEM, matt(EMBLEM));
}

export const HAZARD: Material = {
  paint({ x, y, height }) {
    if (y === 0 && height > 3) return shade(STEEL, 4);
    if ((x + y) % 8 >= 4) return shade(ARMOUR, 0.4 + 0.4 * grain(x, y));
    return (grain(x, y) > 0.6 ? FITTINGS.o : FITTINGS.y) ?? CAVITY;
  },
};

export const IRON = plate(ARMOUR);
export const DECK: Material = { isTiled: true, paint: ({ x, y }) => shade(ARMOUR, 3.4 + 0.6 * grain(x >> 1, y)) };
export const BRIGHT = plate(STEEL);
export const BRASS = plate(OCHRE_PAINT);
export const BUSBAR = plate(COPPER);
export const ENAMEL = plate(WHITE_HULL);
export const CHROME = tube(STEEL);
export const WINDING = ribbed(COPPER);
export const FINS = ribbed(STEEL);
export const GRILLE = louvred(STEEL);
