import { TURRET_MODELS } from "../../../scripts/content/sites.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { grey, rgb, WHITE } from "../toolkit/color.ts";
import { readTextures, type Texture } from "./files.ts";
import { isometric } from "./isometric.ts";
import { lettering } from "./lettering.ts";
import { isOnMachineSheet } from "./machines.ts";
import { drawModel, readStack } from "./model.ts";
import { lightsOff } from "./night.ts";
import { ACCENT, CARD, grid, heading, LABEL, page } from "./theme.ts";

const GAP = 8;
const CARD_WIDTH = 144;
const WIDTH = 11 * (CARD_WIDTH + GAP) - GAP;
const CHIP = (CARD_WIDTH - GAP) / 2;
const LABEL_HEIGHT = 44;
const SLOT_GREY = rgb(0x8b8b8b);

/** The textures that are a model's sheet, and the cells of that model. */
const MODELS: Readonly<Record<string, readonly string[]>> = {
  bes: ["bes_lower", "bes_upper"],
  bes_old: ["bes_lower", "bes_upper"],
  laser_sensor: ["laser_sensor"],
};

/** The textures of dusts, metals and signs. The rest belong to the sites. */
const MATERIAL = /(?<!metal)_(dust|ingot|mixture|layer|film|block)$|^(hazard_sign|zone_marker)/;

function fit(image: Canvas, size: number): Canvas {
  return image.scale(size / image.width);
}

function slot(icon: Canvas, size: number, iconSize: number): Canvas {
  const edge = Math.round(size / 32);
  return Canvas.from(size, size, (x, y) => {
    if (Math.min(x, y) < edge && Math.max(x, y) < size - edge) return rgb(0x373737);
    return Math.max(x, y) >= size - edge ? rgb(0xd8d8d8) : SLOT_GREY;
  }).drawCentred(fit(icon, iconSize));
}

/** The name's last word goes on a second line. */
function card(name: string, pictureHeight: number): Canvas {
  const words = name.replace(/^t_/, "t-").split("_");
  const lines = words.length > 1 ? [words.slice(0, -1).join(" "), words.slice(-1).join("")] : words;
  const result = Canvas.from(CARD_WIDTH, pictureHeight + LABEL_HEIGHT, () => CARD);
  lines.forEach((line, index) => {
    const text = lettering(line, index === 0 ? WHITE : LABEL).scale(2);
    result.drawCentred(text, CARD_WIDTH / 2, pictureHeight + 10 + index * 18);
  });
  return result;
}

function itemCard({ name, color }: Texture): Canvas {
  return card(name, 132).drawCentred(slot(color, 112, 96), CARD_WIDTH / 2, 68);
}

/** Under the block is a strip of its texture, repeated to show the seams. */
function blockCard({ name, color }: Texture): Canvas {
  const tile = fit(color, color.width > 16 ? 64 : 32);
  const strip = Canvas.from(128, 64, (x, y) => tile.get(x % tile.width, y % tile.height));
  return card(name, 210)
    .drawCentred(isometric(name, color, 3.5), CARD_WIDTH / 2, 68)
    .draw(strip, 8, 136);
}

/** A model is fitted to about the height that a cube has at that scale. */
function solid(root: string, name: string, image: Canvas, scale: number): Canvas {
  const cells = MODELS[name];
  if (cells === undefined) return isometric(name, image, scale);
  return drawModel(readStack(root, cells), image, { yaw: 30, pitch: 20, scale: (2.1 * scale) / cells.length });
}

function glows({ mer }: Texture): boolean {
  let brightest = 0;
  mer.forEach(([, glow]) => (brightest = Math.max(brightest, glow)));
  return brightest > 0;
}

function banner(emblem: Canvas | undefined, icons: readonly Texture[]): Canvas {
  const result = new Canvas(WIDTH, 96)
    .draw(lettering("Energatives", WHITE).scale(7), 120, 8)
    .draw(lettering("Colour tells the class. Only what is active glows.", ACCENT).scale(2), 120, 72);
  icons.slice(0, 10).forEach(({ color }, index) => result.draw(slot(color, 80, 64), WIDTH - 80 - index * 88, 8));
  return emblem === undefined ? result : result.draw(fit(emblem, 96), 0, 0);
}

export function drawContactSheet(root: string): Canvas {
  const items = readTextures(root, "items").filter(({ name }) => !isOnMachineSheet(name));
  const blocks = readTextures(root, "blocks").filter(
    ({ name }) => !isOnMachineSheet(name) && !name.startsWith(TURRET_MODELS.asleep),
  );
  const icons = readTextures(root, "ui");
  const section = (title: string, cells: Canvas[]): Canvas[] => [heading(title, WIDTH), grid(cells, WIDTH, GAP)];
  const materials = ({ name }: Texture): boolean => MATERIAL.test(name);
  const others = (texture: Texture): boolean => !materials(texture);
  const modelCard = ({ name, color }: Texture): Canvas =>
    card(name, 210).drawCentred(solid(root, name, color, name.startsWith("bes") ? 5 : 3.4), CARD_WIDTH / 2, 106);
  const siteCard = (block: Texture): Canvas => (block.name in MODELS ? modelCard(block) : blockCard(block));
  const dark = [
    ...items.filter(glows).map((item) => lightsOff(item, (image) => fit(image, 48), CHIP)),
    ...blocks.filter(glows).map((block) => lightsOff(block, (image) => solid(root, block.name, image, 1.5), CHIP)),
  ];
  return page([
    banner(blocks.find(({ name }) => name === "hazard_sign")?.color, icons),
    ...section("Items", [...items.filter(materials), ...items.filter(others)].map(itemCard)),
    ...section("Materials and signs", blocks.filter(materials).map(blockCard)),
    ...section("Sites and devices", blocks.filter(others).map(siteCard)),
    ...section("Lights off: all that glows", dark),
    ...section(
      "Without colour",
      items.filter(materials).map(({ color }) => slot(color, CHIP, 48).map(grey)),
    ),
  ]);
}
