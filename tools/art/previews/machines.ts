import { nameOf } from "../../../scripts/content/piece.ts";
import type { Model } from "../../structures/render/geometry.ts";
import { loadTables } from "../../shared/design/load-tables.ts";
import { MACHINE_FACES } from "../textures/machines/index.ts";
import { MACHINE_PARTS } from "../textures/machines/parts.ts";
import { REACTOR_TEXTURES } from "../textures/machines/reactor.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { WHITE } from "../toolkit/color.ts";
import { readTexture } from "./files.ts";
import { isometric } from "./isometric.ts";
import { lettering } from "./lettering.ts";
import { drawModel, readStack } from "./model.ts";
import { CARD, grid, heading, page } from "./theme.ts";

const GAP = 8;
const WIDTH = 1192;
const LONGEST_LABEL = 22;
const PARTS = [...MACHINE_PARTS, ...REACTOR_TEXTURES];

export function isOnMachineSheet(texture: string): boolean {
  return [...MACHINE_FACES, ...PARTS].some(({ name }) => name === `blocks/${texture}`);
}

function card(columns: number, height: number, lines: readonly string[]): Canvas {
  const result = Canvas.from((WIDTH + GAP) / columns - GAP, height + 18 * lines.length + 6, () => CARD);
  lines.forEach((line, row) => result.drawCentred(lettering(line, WHITE).scale(2), undefined, height + 9 + 18 * row));
  return result;
}

/** A cable or a duct that joins only east and west, so that its node shows. */
function straightRun(model: Model): Model {
  return { ...model, bones: model.bones.filter(({ name }) => !["up", "down", "north", "south"].includes(name)) };
}

export function drawMachineSheet(root: string): Canvas {
  const face = (name: string): Canvas => readTexture(root, "blocks", name).color;
  const flat = (name: string): Canvas => face(name).scale(64 / face(name).width);
  const machines = Object.values(loadTables().design.machines).map(({ id, title: [, english] }) => {
    const name = nameOf(id);
    const label = english.length > LONGEST_LABEL ? name.replaceAll("_", " ") : english;
    return card(5, 156, [label])
      .draw(isometric(name, face(`${name}_front_on`), 4, face(`${name}_top`), face(`${name}_side`)), 14, 8)
      .draw(flat(`${name}_front`), 156, 11)
      .draw(flat(`${name}_front_on`), 156, 81);
  });
  const parts = ["machine_outlet", ...PARTS.map(({ name }) => name.replace("blocks/", ""))].map((name) => {
    const words = name.split("_");
    const lines = [words.splice(0, Math.floor(words.length / 2) || 1).join(" "), words.join(" ")];
    const shape = /^(cable|duct)/.exec(name)?.[0];
    const picture = shape
      ? drawModel(readStack(root, [shape]).map(straightRun), face(name), { yaw: 35, pitch: 25, scale: 6 })
      : isometric(name, face(name), 3);
    return card(8, 120, lines).drawCentred(picture, undefined, 61);
  });
  return page([
    heading("Machines, at rest and at work", WIDTH),
    grid(machines, WIDTH, GAP),
    heading("Outlet, cable, duct, press and reactor", WIDTH),
    grid(parts, WIDTH, GAP),
  ]);
}
