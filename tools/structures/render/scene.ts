/** A structure's cells as meshes, with the light that falls on them. */
import { cellAt, isInside, plus, positionOf } from "../../shared/structures/cells.ts";
import type { Structure, Triple } from "../../shared/structures/mcstructure.ts";
import { componentsOf } from "../../shared/structures/our-blocks.ts";
import { formOf, SIDES, STEP } from "../../shared/structures/vanilla-forms.ts";
import type { Mesh } from "./mesh.ts";
import { createOurMeshes } from "./our-meshes.ts";
import type { TextureSource } from "./sample-textures.ts";
import { JOINING, vanillaMesh } from "./vanilla-meshes.ts";

export const FULL_LEVEL = 15;

export class Scene {
  readonly size: Triple;
  /** Nothing where there is nothing to draw. */
  readonly meshes: (Mesh | undefined)[];
  /** Red, green and blue lamp light in each cell, 0 to 15. */
  readonly light: Float32Array;
  /** There is no sun, and only lamps light it. */
  readonly isDark: boolean;

  constructor(structure: Structure, samples?: TextureSource, isDark = false) {
    const { size, palette, layers } = structure;
    const ourMesh = createOurMeshes();
    const plain = palette.map((block) => {
      const components = componentsOf(block);
      const mesh = components ? ourMesh(components) : vanillaMesh(block, [], samples);
      return mesh.quads.length > 0 ? mesh : undefined;
    });
    this.size = size;
    this.isDark = isDark;
    this.meshes = Array.from(layers[0], (index) => (index < 0 ? undefined : plain[index]));
    this.light = new Float32Array(layers[0].length * 3);
    this.join(structure, samples);
    for (const channel of [0, 1, 2] as const) this.shine(channel);
  }

  meshAt(x: number, y: number, z: number): Mesh | undefined {
    return isInside(this.size, x, y, z) ? this.meshes[cellAt(this.size, x, y, z)] : undefined;
  }

  private join({ size, palette, layers: [blocks] }: Structure, samples?: TextureSource): void {
    const isJoining = palette.map((block) => JOINING.includes(formOf(block)));
    const variants = new Map<string, Mesh>();
    blocks.forEach((index, cell) => {
      const block = index >= 0 && isJoining[index] ? palette[index] : undefined;
      if (!block) return;
      const joins = SIDES.filter((side) => {
        const next = plus(positionOf(size, cell), [STEP[side][0], 0, STEP[side][1]]);
        const mesh = this.meshAt(...next);
        return mesh && (mesh.isOpaque || isJoining[blocks[cellAt(size, ...next)] ?? -1]);
      });
      const key = `${index} ${joins.join()}`;
      const mesh = variants.get(key) ?? vanillaMesh(block, joins, samples);
      variants.set(key, mesh);
      this.meshes[cell] = mesh;
    });
  }

  /** Spreads as the game's light does, a level a cell. The brightest cells go first, so few are visited twice. */
  private shine(channel: 0 | 1 | 2): void {
    const { size, meshes, light } = this;
    const fronts = Array.from({ length: FULL_LEVEL + 1 }, (): number[] => []);
    const raise = (cell: number, level: number): void => {
      if (level <= (light[cell * 3 + channel] ?? 0)) return;
      light[cell * 3 + channel] = level;
      fronts[Math.floor(level)]?.push(cell);
    };
    meshes.forEach((mesh, cell) => {
      if (mesh?.light) raise(cell, Math.fround(mesh.light.level * Math.sqrt(mesh.light.colour[channel])));
    });
    const strides = [size[1] * size[2], size[2], 1] as const;
    for (const front of fronts.slice(1).reverse()) {
      for (const cell of front) {
        const level = (light[cell * 3 + channel] ?? 0) - 1;
        for (const axis of [0, 1, 2] as const) {
          const stride = strides[axis];
          const place = Math.floor(cell / stride) % size[axis];
          if (place > 0 && !meshes[cell - stride]?.isOpaque) raise(cell - stride, level);
          if (place < size[axis] - 1 && !meshes[cell + stride]?.isOpaque) raise(cell + stride, level);
        }
      }
    }
  }
}
