/** A structure's cells as looks, with the light that falls on them. */
import { cellAt, isInside, plus, positionOf } from "../../shared/structures/cells.ts";
import type { Structure, Triple } from "../../shared/structures/mcstructure.ts";
import { componentsOf } from "../../shared/structures/our-blocks.ts";
import { formOf, SIDES, STEP } from "../../shared/structures/vanilla-forms.ts";
import type { Look } from "./look.ts";
import { createOurLooks } from "./our-looks.ts";
import type { TextureSource } from "./sample-textures.ts";
import { JOINING, vanillaLook } from "./vanilla-looks.ts";

export const FULL_LEVEL = 15;

export class Scene {
  readonly size: Triple;
  /** Nothing where there is nothing to draw. */
  readonly looks: (Look | undefined)[];
  /** Red, green and blue lamp light in each cell, 0 to 15. */
  readonly light: Float32Array;

  constructor(structure: Structure, samples?: TextureSource) {
    const { size, palette, layers } = structure;
    const ourLook = createOurLooks();
    const plain = palette.map((block) => {
      const components = componentsOf(block);
      const look = components ? ourLook(components) : vanillaLook(block, [], samples);
      return look.quads.length > 0 ? look : undefined;
    });
    this.size = size;
    this.looks = Array.from(layers[0], (index) => (index < 0 ? undefined : plain[index]));
    this.light = new Float32Array(layers[0].length * 3);
    this.join(structure, samples);
    for (const channel of [0, 1, 2] as const) this.shine(channel);
  }

  lookAt(x: number, y: number, z: number): Look | undefined {
    return isInside(this.size, x, y, z) ? this.looks[cellAt(this.size, x, y, z)] : undefined;
  }

  private join({ size, palette, layers: [blocks] }: Structure, samples?: TextureSource): void {
    const isJoining = palette.map((block) => JOINING.includes(formOf(block)));
    const variants = new Map<string, Look>();
    blocks.forEach((index, cell) => {
      const block = index >= 0 && isJoining[index] ? palette[index] : undefined;
      if (!block) return;
      const joins = SIDES.filter((side) => {
        const next = plus(positionOf(size, cell), [STEP[side][0], 0, STEP[side][1]]);
        const look = this.lookAt(...next);
        return look && (look.isOpaque || isJoining[blocks[cellAt(size, ...next)] ?? -1]);
      });
      const key = `${index} ${joins.join()}`;
      const look = variants.get(key) ?? vanillaLook(block, joins, samples);
      variants.set(key, look);
      this.looks[cell] = look;
    });
  }

  /** Spreads as the game's light does, a level a cell. The brightest cells go first, so few are visited twice. */
  private shine(channel: 0 | 1 | 2): void {
    const { size, looks, light } = this;
    const fronts = Array.from({ length: FULL_LEVEL + 1 }, (): number[] => []);
    const raise = (cell: number, level: number): void => {
      if (level <= (light[cell * 3 + channel] ?? 0)) return;
      light[cell * 3 + channel] = level;
      fronts[Math.floor(level)]?.push(cell);
    };
    looks.forEach((look, cell) => {
      if (look?.light) raise(cell, Math.fround(look.light.level * Math.sqrt(look.light.colour[channel])));
    });
    const strides = [size[1] * size[2], size[2], 1] as const;
    for (const front of fronts.slice(1).reverse()) {
      for (const cell of front) {
        const level = (light[cell * 3 + channel] ?? 0) - 1;
        for (const axis of [0, 1, 2] as const) {
          const stride = strides[axis];
          const place = Math.floor(cell / stride) % size[axis];
          if (place > 0 && !looks[cell - stride]?.isOpaque) raise(cell - stride, level);
          if (place < size[axis] - 1 && !looks[cell + stride]?.isOpaque) raise(cell + stride, level);
        }
      }
    }
  }
}
