import { FACING, MACHINES, WORKING } from "../../../scripts/content/machines/rows.ts";
import { FORMED_PRESS } from "../../../scripts/content/machines/press.ts";
import type { Look, Multiblock } from "../../../scripts/content/machines/formed.ts";
import { nameOf } from "../../../scripts/content/piece.ts";
import { FORMED_REACTOR } from "../../../scripts/content/reactor/shape.ts";
import { BLOCKS } from "../../shared/design/default-pieces.ts";
import { plus } from "../../shared/structures/cells.ts";
import { defaultStates } from "../../shared/structures/default-states.ts";
import type { PaletteEntry } from "../../shared/structures/mcstructure.ts";
import { componentsOf } from "../../shared/structures/our-blocks.ts";
import { BLOCK_VERSION } from "../../shared/structures/palette.ts";
import type { Quad } from "../../structures/render/mesh.ts";
import { createOurMeshes } from "../../structures/render/our-meshes.ts";
import { MACHINE_MODELS } from "../models/machines/index.ts";
import { formedBlocks } from "../sites/multiblocks.ts";
import { MACHINE_PARTS } from "../textures/machines/parts.ts";
import { REACTOR_TEXTURES } from "../textures/machines/reactor.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { WHITE, type Color } from "../toolkit/color.ts";
import { lettering } from "./lettering.ts";
import { drawQuads } from "./model.ts";
import { STARLIGHT } from "./night.ts";
import { CARD, grid, heading, NIGHT, page } from "./theme.ts";

const GAP = 8;
const WIDTH = 1192;
const LONGEST_LABEL = 23;
const FILES = [...MACHINE_MODELS, ...MACHINE_PARTS, ...REACTOR_TEXTURES].flatMap(({ files }) => files);

export function isOnMachineSheet(texture: string): boolean {
  return FILES.some(({ path }) => path.endsWith(`/${texture}.png`));
}

function card(columns: number, height: number, lines: readonly string[], ground: Color = CARD): Canvas {
  const result = Canvas.from((WIDTH + GAP) / columns - GAP, height + 18 * lines.length + 6, () => ground);
  lines.forEach((line, row) => result.drawCentred(lettering(line, WHITE).scale(2), undefined, height + 9 + 18 * row));
  return result;
}

type QuadsOf = (id: string, states?: PaletteEntry["states"]) => readonly Quad[];

/** Blocks as the game would draw them: by their components, from the files under `root`. */
export function blockQuads(root: string): QuadsOf {
  const meshOf = createOurMeshes(root);
  return (name, states) => {
    const defaults = [...(defaultStates(name) ?? [])].map(([state, value = 0]) => [state, value] as const);
    const entry = { name, states: { ...Object.fromEntries(defaults), ...states }, version: BLOCK_VERSION };
    return meshOf(componentsOf(entry) ?? {}).quads;
  };
}

/** It faces south. */
export function multiblockQuads(quadsOf: QuadsOf, multiblock: Multiblock, look?: Look): Quad[] {
  return formedBlocks(multiblock, look).flatMap(({ offset: { x, y, z }, id, states }) =>
    quadsOf(id, states).map((quad) => ({ ...quad, corner: plus(quad.corner, [x, y, z]) })),
  );
}

function machineCard(quadsOf: QuadsOf, id: string, title: string): Canvas {
  const [resting, working] = [false, true].map((isOn) => quadsOf(id, { [FACING]: "north", [WORKING]: isOn }));
  return card(4, 184, [title.length > LONGEST_LABEL ? nameOf(id).replaceAll("_", " ") : title])
    .fill(200, 92, 92, 90, NIGHT)
    .drawCentred(drawQuads(working ?? [], { yaw: 24, pitch: 20, scale: 8 }), 100, 94)
    .drawCentred(drawQuads(resting ?? [], { yaw: 215, pitch: 25, scale: 3.5 }), 246, 46)
    .drawCentred(drawQuads(working ?? [], { yaw: -20, pitch: 20, scale: 3.8 }, STARLIGHT), 246, 137);
}

const RUNNING = { isRunning: true, isLowered: false };

const MULTIBLOCKS: readonly (readonly [label: string, Multiblock, Look | undefined, yaw: number, isNight?: boolean])[] =
  [
    ["Press, not whole", FORMED_PRESS, undefined, 205],
    ["Cold", FORMED_PRESS, { ...RUNNING, glow: 0 }, 205],
    ["Heating, from behind", FORMED_PRESS, { ...RUNNING, glow: 2 }, 30],
    ["The blow", FORMED_PRESS, { ...RUNNING, glow: 4, isLowered: true }, 160, true],
    ["Reactor, cold", FORMED_REACTOR, { glow: 0, isRunning: false, isLowered: true }, 205],
    ["Running, from behind", FORMED_REACTOR, { ...RUNNING, glow: 2 }, 35],
    ["Overdrive", FORMED_REACTOR, { ...RUNNING, glow: 7 }, 150],
    ["The peak", FORMED_REACTOR, { ...RUNNING, glow: 9 }, 215, true],
  ];

export function drawMachineSheet(root: string): Canvas {
  const quadsOf = blockQuads(root);
  const ids: readonly string[] = Object.values(MACHINES).map(({ id }) => id);
  const blocks = BLOCKS.filter(({ group }) => group === "machines");
  const machines = blocks
    .filter(({ id }) => ids.includes(id))
    .map(({ id, title }) => machineCard(quadsOf, id, title[1]));
  const multiblocks = MULTIBLOCKS.map(([label, multiblock, look, yaw, isNight = false]) => {
    const view = { yaw, pitch: 16, scale: 3.8 };
    const picture = drawQuads(multiblockQuads(quadsOf, multiblock, look), view, isNight ? STARLIGHT : 1);
    return card(4, 310, [label], isNight ? NIGHT : CARD).drawCentred(picture, undefined, 156);
  });
  const parts = blocks
    .filter(({ states = {} }) => !(WORKING in states))
    .map(({ id }) => {
      const words = nameOf(id).split("_");
      const lines = [words.splice(0, Math.ceil(words.length / 2)).join(" "), words.join(" ")];
      return card(8, 104, lines).drawCentred(drawQuads(quadsOf(id), { yaw: 35, pitch: 25, scale: 4 }), undefined, 54);
    });
  return page([
    heading("Machines at work, from behind at rest, and in the dark", WIDTH),
    grid(machines, WIDTH, GAP),
    heading("The press and the reactor", WIDTH),
    grid(multiblocks, WIDTH, GAP),
    heading("Their blocks, and what joins machines", WIDTH),
    grid(parts, WIDTH, GAP),
  ]);
}
