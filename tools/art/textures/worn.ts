/** Mk. 0 and Mk. I as they are worn, on vanilla's 64×32 armour sheet. Layer 2 is the leggings, and layer 1 the rest. */
import { suitTexture } from "../../../scripts/content/suits.ts";
import { pngFile, type Asset } from "../asset.ts";
import type { Canvas } from "../toolkit/canvas.ts";
import { rowsOf, Sprite, type Point } from "../toolkit/sprite.ts";
import { WORN_SUITS, type Cut, type WornSuit } from "./worn-cuts.ts";

interface Box {
  readonly uv: Point;
  readonly width: number;
  readonly depth: number;
}

export const BOXES = {
  head: { uv: [0, 0], width: 8, depth: 8 },
  body: { uv: [16, 16], width: 8, depth: 4 },
  arm: { uv: [40, 16], width: 4, depth: 4 },
  leg: { uv: [0, 16], width: 4, depth: 4 },
} as const satisfies Record<string, Box>;

export function wornPath(tier: number, layer: 1 | 2): string {
  return `resource_pack/${suitTexture(tier)}_${layer}.png`;
}

/** A cut's front goes on the front and its side on both sides; the back is the side again, unless it has its own. */
function wrap(sheet: Sprite, { uv: [u, v], width, depth }: Box, { front, side = front, back = side }: Cut): void {
  const fitted = (map: string, columns: number): string[] =>
    rowsOf(map).map((row) => row.repeat(columns).slice(0, columns));
  const mirrored = (rows: string[]): string[] => rows.map((row) => Array.from(row).reverse().join(""));
  const faces: readonly (readonly [string[], number])[] = [
    [fitted(side, depth), 0],
    [fitted(front, width), depth],
    [mirrored(fitted(side, depth)), depth + width],
    [fitted(back, width), 2 * depth + width],
  ];
  for (const [rows, left] of faces) sheet.stamp(rows.join(" "), [u + left, v + depth]);

  // The top and the bottom carry on the first and the last row of the front, so a boot has a sole and no lid.
  const rows = fitted(front, width);
  [rows[0] ?? "", rows.at(-1) ?? ""].forEach((row, place) => {
    sheet.stamp(`${row} `.repeat(depth), [u + depth + place * width, v]);
  });
}

function drawLayer({ legend, ...cuts }: WornSuit, layer: 1 | 2): Canvas {
  const sheet = new Sprite(legend, 64, 32);
  if (layer === 2) {
    wrap(sheet, BOXES.body, cuts.belt);
    wrap(sheet, BOXES.leg, cuts.leg);
  } else {
    wrap(sheet, BOXES.head, cuts.head);
    wrap(sheet, BOXES.body, cuts.body);
    wrap(sheet, BOXES.arm, cuts.arm);
    wrap(sheet, BOXES.leg, cuts.boot);
  }
  return sheet.color;
}

export const WORN_TEXTURES: readonly Asset[] = WORN_SUITS.map((suit, tier) => ({
  name: `worn/mk${tier}`,
  files: ([1, 2] as const).map((layer) => pngFile(wornPath(tier, layer), () => drawLayer(suit, layer))),
}));
