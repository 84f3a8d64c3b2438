import { BAR_CELLS, GLYPH_PAGE, GLYPHS } from "../../../scripts/content/glyphs.ts";
import { DOSE_TEXT } from "../../../scripts/content/text/dose.ts";
import { MAX_DOSE } from "../../../scripts/rules/units.ts";
import { cellOf, GLYPH_SHEET, GLYPHS_PER_ROW } from "../textures/glyphs.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { CLEAR, dim, gradient, grey, rgb, WHITE, type Color } from "../toolkit/color.ts";
import { seededRandom } from "../../shared/seeded-random.ts";
import { TILE } from "../toolkit/sprite.ts";
import { readImage } from "./files.ts";
import { lettering } from "./lettering.ts";
import { grid, heading, page } from "./theme.ts";

const ZOOM = 2;
const SCENE_WIDTH = 310;
const LINE_HEIGHT = 20;
const GAP = 8;
const WIDTH = 2 * SCENE_WIDTH * ZOOM + GAP;
/** The game puts a translucent panel behind the action bar; its opacity here is a guess. */
const BACKING = rgb(0x000000, 140);

/** The game's text colours, by the character after a section sign. */
const TEXT_COLOURS: Readonly<Record<string, number>> = {
  3: 0x00aaaa,
  7: 0xaaaaaa,
  8: 0x555555,
  a: 0x55ff55,
  b: 0x55ffff,
  c: 0xff5555,
  d: 0xff55ff,
  e: 0xffff55,
};

function english(key: keyof typeof DOSE_TEXT): string {
  return DOSE_TEXT[key][1];
}

function bar(pulse: number, dose: number, cap: number, trend: string): string {
  const cellsOf = (value: number): number => Math.ceil((value * BAR_CELLS) / MAX_DOSE);
  const cells = GLYPHS.filledCell.map((cell, place) => (place < cellsOf(dose) ? cell : GLYPHS.emptyCell));
  if (cap === 0) cells.push(GLYPHS.blankMark);
  else cells.splice(cellsOf(cap), 0, cap === Infinity ? GLYPHS.noCapMark : GLYPHS.capMark);
  return `${GLYPHS.tesseract[pulse] ?? ""} ${cells.join("")} ${trend}`;
}

/** Laid out as `scripts/features/ui/hud` does, whose imports need the game. */
const LINES: readonly string[] = [
  `${bar(0, 300, 300, GLYPHS.steady)} §a${english("energatives.phase.mild")} §7(${english("energatives.hud.at_cap")})`,
  `${bar(1, 420, 600, GLYPHS.rising)} §3${english("energatives.phase.moderate")} §8| §f420§7, ${english("energatives.hud.class").replace("%s", "2")}`,
  `${bar(2, 930, Infinity, GLYPHS.rising)} §d${english("energatives.phase.coma")}`,
  `${bar(0, 700, 0, GLYPHS.falling)} §b${english("energatives.phase.severe")} §f${GLYPHS.hourglass} 2:30`,
  `${GLYPHS.shield} §e${english("energatives.hud.grace")} §f0:08`,
  `${GLYPHS.tesseract[0] ?? ""} §7${english("energatives.hud.exempt")}`,
];

/** Cut to its visible columns, as the game does. */
function glyphImage(sheet: Canvas, character: string): Canvas {
  const size = sheet.width / GLYPHS_PER_ROW;
  const [column, row] = cellOf(character);
  const cell = sheet.crop(column * size, row * size, size, size).scale(TILE / size);
  let [left, right] = [TILE, 0];
  cell.forEach((color, x) => {
    if (color[3] > 0) [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
  });
  return cell.crop(left, 0, Math.max(0, right - left), TILE);
}

function letterImage(character: string, color: Color): Canvas {
  const letter = lettering(character, color);
  return new Canvas(letter.width, TILE).draw(letter, 0, 4);
}

function typeset(sheet: Canvas, text: string): Canvas {
  const line = new Canvas(SCENE_WIDTH, TILE);
  let left = 0;
  let textColour = WHITE;
  for (const [character, code] of text.matchAll(/§(.)|./g)) {
    if (code !== undefined) {
      textColour = rgb(TEXT_COLOURS[code] ?? 0xffffff);
      continue;
    }
    const isGlyph = character.charCodeAt(0) >> 8 === GLYPH_PAGE;
    const image = isGlyph ? glyphImage(sheet, character) : letterImage(character, textColour);
    const shadow = image.map((color) => dim(color, 0.2));
    if (!isGlyph) line.draw(shadow, left + 1, 1);
    line.draw(image, left, 0);
    left += image.width + 1;
  }
  return line.crop(0, 0, left, TILE);
}

/** Sky over blocky hills. */
function scenery(sky: readonly [Color, Color], ground: readonly [Color, Color]): Canvas {
  const block = 10;
  const height = LINES.length * LINE_HEIGHT + GAP;
  const random = seededRandom(5);
  const grain = Canvas.from(SCENE_WIDTH / 2, height / 2, () => gradient(ground, random())).scale(2);
  return grain.map((soil, x, y) => {
    const horizon = block * Math.round(6.5 + 1.6 * Math.sin(Math.floor(x / block) / 3.5));
    return y < horizon ? gradient(sky, y / horizon) : soil;
  });
}

export function drawHudMockUp(root: string): Canvas {
  const sheet = readImage(root, GLYPH_SHEET);
  const withLines = (scene: Canvas, backing: Color): Canvas => {
    const result = new Canvas(scene.width, scene.height).draw(scene, 0, 0);
    LINES.forEach((text, index) => {
      const line = typeset(sheet, text);
      const top = 6 + index * LINE_HEIGHT;
      result.fill(14, top + 1, line.width + 12, TILE - 2, backing).draw(line, 20, top);
    });
    return result.scale(ZOOM);
  };
  const scenes = [
    scenery([rgb(0x78a9ff), rgb(0xc4dcff)], [rgb(0xe8f0f6), rgb(0xffffff)]),
    scenery([rgb(0x04050c), rgb(0x111830)], [rgb(0x0c130c), rgb(0x141e13)]),
  ];
  const colourScenes = scenes.map((scene) => withLines(scene, BACKING));
  const greyScenes = scenes.map((scene) => withLines(scene, CLEAR).map(grey));
  return page([
    heading("The action bar on snow and at night: a mock-up from the glyph sheet", WIDTH),
    grid(colourScenes, WIDTH, GAP),
    heading("The worst case: no colour and no backing", WIDTH),
    grid(greyScenes, WIDTH, GAP),
  ]);
}
