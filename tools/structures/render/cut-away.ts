import { InputError } from "../../shared/io/input-error.ts";
import { isInside, plus } from "../../shared/structures/cells.ts";
import type { Filter } from "../../shared/structures/edit.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { VIEWS, type View } from "./camera.ts";

/** `half` and `quarter` open the side that faces the viewer, about `centre`; a number removes the layers above it. */
export function cutFilter(cut: string, view: View, centre: Triple): Filter {
  const [east, south] = VIEWS[view];
  const isNearX = (x: number): boolean => (x - centre[0]) * east > 0;
  const isNearZ = (z: number): boolean => (z - centre[2]) * south > 0;
  if (/^\d+$/.test(cut)) return (_, _x, y) => y <= Number(cut);
  if (cut === "half") return (_, x, _y, z) => !(south === 0 ? isNearX(x) : isNearZ(z));
  if (cut !== "quarter") throw new InputError(`--cut ${cut}: give half, quarter, or the highest layer to keep`);
  if (east === 0 || south === 0) throw new InputError("--cut quarter needs a corner as its --side");
  return (_, x, _y, z) => !(isNearX(x) && isNearZ(z));
}

/** `x,y,z,x,y,z`: two opposite corners, both kept. */
export function cropFilter(text: string, size: Triple): Filter {
  if (!/^\d+(,\d+){5}$/.test(text)) throw new InputError(`--crop ${text}: give two corners as x,y,z,x,y,z`);
  const [ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0] = text.split(",").map(Number);
  const low: Triple = [Math.min(ax, bx), Math.min(ay, by), Math.min(az, bz)];
  if (!isInside(size, ...low)) throw new InputError(`--crop ${text} lies outside the size ${size.join("×")}`);
  const box = plus([Math.max(ax, bx) + 1, Math.max(ay, by) + 1, Math.max(az, bz) + 1], low, -1);
  return (_, x, y, z) => isInside(box, x - low[0], y - low[1], z - low[2]);
}
