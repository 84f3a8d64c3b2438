/** A site as it stands in the world: its body, a length of shaft, and its head on flat ground. */
import { AIR, plus } from "../cells.ts";
import { paste, voidStructure } from "../edit.ts";
import type { Structure, Triple } from "../mcstructure.ts";
import { BLOCK_VERSION } from "../palette.ts";
import { centredOn } from "../sites.ts";

/** More than a safe fall or a jump, so the shaft's ladder must work. */
const SHAFT_LAYERS = 5;
const APRON = 2;

export interface Access {
  readonly shaft: Structure;
  readonly head: Structure;
}

interface Assembly {
  readonly structure: Structure;
  /** Where the body's corner lies in it. */
  readonly offset: Triple;
  /** On the ground beside the head, in the body's coordinates. */
  readonly outside: Triple;
}

function filled(size: Triple, name: string): Structure {
  const empty = voidStructure(size);
  empty.layers[0].fill(0);
  return { ...empty, palette: [{ name, states: {}, version: BLOCK_VERSION }] };
}

export function assemble(body: Structure, entrance: Triple, { shaft, head }: Access, layers = SHAFT_LAYERS): Assembly {
  const ground = plus(entrance, [0, layers + 1, 0]);
  const yard = filled(plus(head.size, [2 * APRON, 0, 2 * APRON]), AIR);
  const corner = centredOn(ground, yard);
  const offset: Triple = [Math.max(0, -corner[0]), 0, Math.max(0, -corner[2])];
  const side = (axis: 0 | 1 | 2): number => offset[axis] + Math.max(body.size[axis], corner[axis] + yard.size[axis]);

  const well = Array.from({ length: layers }).reduce<Structure>(
    (stack, _, y) => paste(stack, shaft, [0, y, 0]),
    voidStructure([shaft.size[0], layers, shaft.size[2]]),
  );
  const lawn = paste(yard, filled([yard.size[0], 1, yard.size[2]], "minecraft:grass_block"), [0, 0, 0]);
  const pieces: readonly (readonly [Structure, Triple])[] = [
    [well, centredOn(plus(entrance, [0, 1, 0]), shaft)],
    [paste(lawn, head, [APRON, 0, APRON]), corner],
    [body, [0, 0, 0]],
  ];
  const structure = pieces.reduce(
    (whole, [piece, at]) => paste(whole, piece, plus(at, offset)),
    voidStructure([side(0), side(1), side(2)]),
  );
  return { structure, offset, outside: plus(corner, [0, 1, 0]) };
}
