import path from "node:path";
import { nameOf } from "../../../scripts/content/piece.ts";
import {
  FIRST_SHAPED_TIER,
  PIECES,
  suitModelName,
  SUITS,
  suitTexture,
  TIER_NAMES,
} from "../../../scripts/content/suits.ts";
import { modelQuads, readModels, type Cube } from "../../structures/render/geometry.ts";
import type { Quad } from "../../structures/render/mesh.ts";
import type { Texture } from "../../structures/render/texture.ts";
import { SUIT_FOLDER } from "../models/suits/suit.ts";
import { BOXES, wornPath } from "../textures/worn.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { rgb, WHITE } from "../toolkit/color.ts";
import { readImage, readTexture } from "./files.ts";
import { lettering } from "./lettering.ts";
import { drawQuads } from "./model.ts";
import { STARLIGHT } from "./night.ts";
import { grid, heading, NIGHT, page } from "./theme.ts";

const WIDTH = 1192;
const GAP = 8;
const BACKDROP = rgb(0x4a5a52);

/** The box of the sheet that each part of the body shows, and where the part starts. */
const BODY = [
  [BOXES.head, -4, 24],
  [BOXES.body, -4, 12],
  [BOXES.arm, -8, 12],
  [BOXES.arm, 4, 12],
  [BOXES.leg, -3.9, 0],
  [BOXES.leg, -0.1, 0],
] as const;

function textureAt(root: string, file: string): Texture {
  const { width, height, bytes } = readImage(root, file);
  return { width, height, data: bytes };
}

/** Vanilla's armour is the body's boxes, a little larger. */
function paintedQuads(root: string, tier: number): Quad[] {
  return ([1, 2] as const).flatMap((layer) => {
    const cubes = BODY.map(([{ uv, width, depth }, x, y], index): Cube => ({
      origin: [x, y, -depth / 2],
      size: [width, y === 24 ? 8 : 12, depth],
      // No two share a plane, or they would speckle.
      inflate: 1 / layer - index / 100,
      uv: [...uv],
    }));
    const description = { identifier: "", texture_width: 64, texture_height: 32 };
    const texture = textureAt(root, wornPath(tier, layer));
    return modelQuads({ description, bones: [{ name: "body", cubes }] }, () => texture);
  });
}

function shapedQuads(root: string, tier: number): Quad[] {
  const [models, stem] = [readModels(path.join(root, SUIT_FOLDER)), `resource_pack/${suitTexture(tier)}`];
  const glow = textureAt(root, `${stem}_mer.png`).data.filter((_, byte) => byte % 4 === 1);
  const texture = { ...textureAt(root, `${stem}.png`), glow };
  return PIECES.flatMap((piece) => models.get(suitModelName(tier, piece)) ?? []).flatMap((model) =>
    modelQuads(model, () => texture),
  );
}

export function drawSuitSheet(root: string): Canvas {
  const cards = SUITS.map((pieces, tier) => {
    const quads = (tier < FIRST_SHAPED_TIER ? paintedQuads : shapedQuads)(root, tier);
    const card = Canvas.from((WIDTH + GAP) / 3 - GAP, 470, () => BACKDROP)
      .fill(252, 214, 140, 200, NIGHT)
      .drawCentred(drawQuads(quads, { yaw: 22, pitch: 8, scale: 10 }), 128, 208)
      .drawCentred(drawQuads(quads, { yaw: 148, pitch: 14, scale: 5.2 }), 322, 108)
      .drawCentred(drawQuads(quads, { yaw: -30, pitch: 8, scale: 5 }, STARLIGHT), 322, 314)
      .drawCentred(lettering(TIER_NAMES[tier] ?? "", WHITE).scale(3), 80, 442);
    pieces.forEach((id, part) => {
      const icon = readTexture(root, "items", nameOf(id)).color;
      card.draw(icon.scale(48 / icon.width), 186 + 50 * part, 418);
    });
    return card;
  });
  return page([heading("The suits: from the front, from behind and in the dark", WIDTH), grid(cards, WIDTH, GAP)]);
}
