import { grain } from "../../../structures/render/texture.ts";
import type { Legend } from "../../toolkit/sprite.ts";
import { GLOW } from "../kit/lights.ts";
import { CAVITY, centredMap, margin, roundness, shade, type Material } from "../kit/materials.ts";

/** Rubberised cloth, with slanting folds and a hem. */
export function cloth(ramp: Legend): Material {
  return {
    paint(texel) {
      const { x, y, height } = texel;
      const fold = Math.sin(1.15 * y + 0.45 * x + 2.5 * grain(x >> 2, y >> 2));
      const hem = y === 0 ? 1 : y === height - 1 || x === texel.width - 1 ? -1.5 : 0;
      return shade(ramp, 1.5 + 0.6 * roundness(texel) + hem + (fold > 0.9 ? -1.2 : fold < -0.9 ? 0.7 : 0));
    },
  };
}

/** New plate, with a bright edge and no rust. `level` is the shade of its top, and `trim` runs along that edge. */
export function polished(ramp: Legend, level: number, trim?: Legend): Material {
  return {
    paint(texel) {
      const { x, y, width, height } = texel;
      if (trim && y === 0) return shade(trim, x === 0 ? 6 : 4);
      if (margin(texel) === 0 && Math.min(width, height) > 2) return shade(ramp, y === 0 || x === 0 ? 6 : 1);
      const isGleam = width > 5 && (x + y === 5 || x + y === 7);
      return shade(ramp, level - (2.2 * y) / height + (isGleam ? 1 : 0));
    },
  };
}

/** So many stripes round the middle, each two texels high. They count the tier. */
export function striped(base: Material, count: number, stripe: Material): Material {
  return {
    paint(texel) {
      const row = texel.y - ((texel.height - 3 * count + 1) >> 1);
      const isStripe = row >= 0 && row < 3 * count && row % 3 < 2;
      return isStripe ? stripe.paint({ ...texel, y: row % 3, height: 2 }) : base.paint(texel);
    },
  };
}

/** A picture in the middle of a face: `#` shines, and `k` is dark. */
export function inlaid(base: Material, map: string): Material {
  const keyAt = centredMap(map);
  return { paint: (texel) => (keyAt(texel) === "k" ? CAVITY : (keyAt(texel) === "#" ? GLOW : base).paint(texel)) };
}

/** A window in a dark seal, with two streaks of light on it. */
export function glass(ramp: Legend): Material {
  return {
    paint(texel) {
      const { x, y, height } = texel;
      if (margin(texel) === 0) return CAVITY;
      return shade(ramp, [5, 6, 8].includes(x + y) ? 6 : 4.4 - (3 * y) / height);
    },
  };
}

export function flat(ramp: Legend, level: number): Material {
  return { paint: ({ y }) => shade(ramp, y === 0 ? level + 1 : level) };
}
