/** A texture sheet that gives each material one patch for each size at which it is used. */
import { STEEL } from "../../palette.ts";
import { Sprite } from "../../toolkit/sprite.ts";
import { shade, type Activity, type Material } from "./materials.ts";

/** A patch's edge is repeated round it, so that a face never picks up its neighbour's colour. */
const GUTTER = 1;
const SMALLEST = 16;

export interface Patch {
  readonly material: Material;
  readonly width: number;
  readonly height: number;
  /** The material is painted lying on its side. */
  readonly isLying: boolean;
}

function isSame(one: Patch, other: Patch): boolean {
  const { material, width, height, isLying } = one;
  return material === other.material && width === other.width && height === other.height && isLying === other.isLying;
}

interface Placed extends Patch {
  readonly left: number;
  readonly top: number;
}

/** Each patch goes to the highest place that is free; nothing if the sheet is too small. */
function pack(patches: readonly Patch[], size: number): Placed[] | undefined {
  const filled = new Array<number>(size).fill(0);
  const placed: Placed[] = [];
  for (const patch of patches) {
    const [width, height] = [patch.width + 2 * GUTTER, patch.height + 2 * GUTTER];
    const tops = filled.slice(width - 1).map((_, left) => Math.max(...filled.slice(left, left + width)));
    const top = Math.min(...tops);
    if (top + height > size) return undefined;
    const left = tops.indexOf(top);
    filled.fill(top + height, left, left + width);
    placed.push({ ...patch, left: left + GUTTER, top: top + GUTTER });
  }
  return placed;
}

export class Sheet {
  readonly size: number;
  private readonly placed: readonly Placed[];

  constructor(wanted: readonly Patch[]) {
    const patches = wanted
      .filter((patch, index) => wanted.findIndex((other) => isSame(patch, other)) === index)
      .sort((one, other) => other.height - one.height || other.width - one.width);
    let [size, placed] = [SMALLEST, pack(patches, SMALLEST)];
    while (!placed) placed = pack(patches, (size *= 2));
    [this.size, this.placed] = [size, placed];
  }

  cornerOf(patch: Patch): readonly [left: number, top: number] {
    const { left = 0, top = 0 } = this.placed.find((other) => isSame(patch, other)) ?? {};
    return [left, top];
  }

  /** The unused part is steel, because the game takes the crumbs of a broken block from anywhere on the sheet. */
  draw({ light, power, meter }: Activity, frame = 0): Sprite {
    const [sprite, steel] = [new Sprite({}, this.size), shade(STEEL, 2)];
    sprite.color.bytes.fill(Buffer.from(steel.color));
    for (const { material, width, height, isLying, left, top } of this.placed) {
      for (let row = -GUTTER; row < height + GUTTER; row++) {
        for (let column = -GUTTER; column < width + GUTTER; column++) {
          const [x, y] = [Math.max(0, Math.min(width - 1, column)), Math.max(0, Math.min(height - 1, row))];
          // A spread here would take most of the tool's time.
          const texel = isLying
            ? { x: y, y: x, width: height, height: width, light, power, meter, frame }
            : { x, y, width, height, light, power, meter, frame };
          sprite.set(left + column, top + row, material.paint(texel));
        }
      }
    }
    return sprite;
  }
}
