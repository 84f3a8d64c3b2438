/** Draws a whole recipe as one picture, since a form can only put its pictures one under another. */
import { PNG } from "pngjs";
import { GRID_PICTURE_WIDTH } from "../../scripts/content/pictures.ts";

export interface RecipeSlot {
  /** Without one, the slot shows a question mark. */
  readonly icon: PNG | undefined;
  readonly count: number;
  readonly isTool: boolean;
}

/** Sizes are in an icon's pixels. The file is larger, because a client may smooth a picture as it stretches it. */
const SCALE = 3;
const [ICON, SLOT, GAP, ARROW] = [16, 20, 1, 6];
/** A form gives every picture its own width, so short recipes are padded to keep their icons the same size. */
const MIN_WIDTH = 210;
const COLORS = { shadow: 0x373737, slot: 0x8b8b8b, tool: 0x6f8f9c, light: 0xe4e4e4, arrow: 0x2ad4cc, bolt: 0xffd84a };

/** Rows of pixels, from the top. */
const DIGITS = [
  "### #.# #.# #.# ###",
  ".#. ##. .#. .#. ###",
  "### ..# ### #.. ###",
  "### ..# .## ..# ###",
  "#.# #.# ### ..# ..#",
  "### #.. ### ..# ###",
  "### #.. ### #.# ###",
  "### ..# ..# .#. .#.",
  "### #.# ### #.# ###",
  "### #.# ### ..# ###",
];
const CHEVRON = "##.... .##... ..##.. ...##. ...##. ..##.. .##... ##....";
const QUESTION = ".####. ##..## ....## ...##. ..##.. ..##.. ...... ..##..";
const BOLT = "....###. ...###.. ..###... .###.... ######## ...####. ...###.. ..###... ..##.... .#......";

function fill(image: PNG, left: number, top: number, width: number, height: number, color: number): void {
  const start = (top * image.width + left) * SCALE * 4;
  const end = start + width * SCALE * 4;
  for (let at = start; at < end; at += 4) image.data.writeUInt32BE(color * 256 + 255, at);
  for (let y = 1; y < height * SCALE; y++) image.data.copyWithin(start + y * image.width * 4, start, end);
}

function stamp(image: PNG, shape: string, left: number, top: number, color: number): void {
  const rows = shape.split(" ");
  for (const [shift, ink] of [[1, 0x202020] as const, [0, color] as const]) {
    rows.forEach((row, y) => {
      for (const { index: x } of row.matchAll(/#/g)) fill(image, left + x + shift, top + y + shift, 1, 1, ink);
    });
  }
}

/** An icon may have any size. */
function drawIcon(image: PNG, icon: PNG, left: number, top: number): void {
  const size = ICON * SCALE;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const from = (Math.floor((y * icon.height) / size) * icon.width + Math.floor((x * icon.width) / size)) * 4;
      if ((icon.data[from + 3] ?? 0) < 128) continue;
      const to = ((top * SCALE + y) * image.width + left * SCALE + x) * 4;
      image.data.writeUIntBE(icon.data.readUIntBE(from, 3), to, 3);
    }
  }
}

function drawSlot(image: PNG, slot: RecipeSlot | undefined, left: number, top = 0): void {
  fill(image, left, top, SLOT, SLOT, COLORS.light);
  fill(image, left, top, SLOT - 1, SLOT - 1, COLORS.shadow);
  fill(image, left + 1, top + 1, SLOT - 2, SLOT - 2, slot?.isTool ? COLORS.tool : COLORS.slot);
  if (!slot) return;
  const { icon, count } = slot;
  if (icon) drawIcon(image, icon, left + 2, top + 2);
  else stamp(image, QUESTION, left + 7, top + 5, COLORS.light);
  const digits = count > 1 ? Array.from(String(count).slice(-4), Number) : [];
  digits.forEach((digit, place) => {
    stamp(image, DIGITS[digit] ?? "", left + SLOT - 1 - (digits.length - place) * 4, top + SLOT - 7, 0xffffff);
  });
}

/** Trying every filter would take most of the build's time. */
function encode(image: PNG): Buffer {
  return PNG.sync.write(image, { filterType: 0, deflateLevel: 3, deflateStrategy: 0 });
}

/** There is one arrow for each step. A recipe with no output makes power. */
export function drawRecipe(inputs: readonly RecipeSlot[], steps: number, outputs: readonly RecipeSlot[]): Buffer {
  const arrows = steps * ARROW + 8;
  const used = (inputs.length + Math.max(1, outputs.length)) * (SLOT + GAP) + arrows;
  const width = Math.max(MIN_WIDTH, used);
  const image = new PNG({ width: width * SCALE, height: SLOT * SCALE });
  const left = Math.floor((width - used) / 2);
  const middle = left + inputs.length * (SLOT + GAP);
  inputs.forEach((slot, index) => drawSlot(image, slot, left + index * (SLOT + GAP)));
  for (let step = 0; step < steps; step++) stamp(image, CHEVRON, middle + 4 + step * ARROW, 6, COLORS.arrow);
  outputs.forEach((slot, index) => drawSlot(image, slot, middle + arrows + index * (SLOT + GAP)));
  if (outputs.length === 0) stamp(image, BOLT, middle + arrows + 5, 5, COLORS.bolt);
  return encode(image);
}

/** A crafting grid with its result, or a layer of a multiblock without one. */
export function drawGrid(rows: readonly (readonly (RecipeSlot | undefined)[])[], result?: RecipeSlot): Buffer {
  const gridWidth = Math.max(...rows.map((row) => row.length)) * SLOT;
  const arrow = ARROW + 8;
  const used = gridWidth + (result ? arrow + SLOT : 0);
  const width = Math.max(Math.round(MIN_WIDTH * GRID_PICTURE_WIDTH), used);
  const image = new PNG({ width: width * SCALE, height: rows.length * SLOT * SCALE });
  const left = Math.floor((width - used) / 2);
  rows.forEach((row, y) => {
    row.forEach((slot, x) => drawSlot(image, slot, left + x * SLOT, y * SLOT));
  });
  if (result) {
    const top = ((rows.length - 1) * SLOT) / 2;
    stamp(image, CHEVRON, left + gridWidth + 4, top + 6, COLORS.arrow);
    drawSlot(image, result, left + gridWidth + arrow, top);
  }
  return encode(image);
}
