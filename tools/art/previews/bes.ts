import { SITE_BLOCKS, SITE_STATES } from "../../../scripts/content/sites.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { readTexture } from "./files.ts";
import { blockQuads } from "./machines.ts";
import { drawModel, drawQuads, readStack, type View } from "./model.ts";
import { lightsOff, STARLIGHT } from "./night.ts";
import { CARD, grid, heading, NIGHT, page } from "./theme.ts";

const GAP = 8;
const [CARD_WIDTH, CARD_HEIGHT] = [296, 456];
const WIDTH = 4 * (CARD_WIDTH + GAP) - GAP;
const SCALE = 12;

const PASSING: View = { yaw: 20, pitch: 10, scale: SCALE };
const VIEWS: readonly View[] = [{ yaw: 0, pitch: 0, scale: SCALE }, PASSING, { yaw: 128, pitch: 30, scale: SCALE }];

function turretRow(root: string): Canvas[] {
  const quadsOf = blockQuads(root);
  const cards = [undefined, 0, 3, 1].map((aim, column) => {
    const quads = quadsOf(SITE_BLOCKS.turret, {
      [SITE_STATES.awake]: aim !== undefined,
      [SITE_STATES.heading]: aim ?? 0,
    });
    const isDark = column === 3;
    const picture = drawQuads(quads, { yaw: 24, pitch: 18, scale: SCALE }, isDark ? STARLIGHT : 1);
    return Canvas.from(CARD_WIDTH, 264, () => (isDark ? NIGHT : CARD)).drawCentred(picture);
  });
  return [heading("A turret of the Mine, asleep and at three headings", WIDTH), grid(cards, WIDTH, GAP)];
}

export function drawBesViews(root: string): Canvas {
  const stack = readStack(root, ["bes_lower", "bes_upper"]);
  const row = (title: string, name: string): Canvas[] => {
    const texture = readTexture(root, "blocks", name);
    const lit = VIEWS.map((view) =>
      Canvas.from(CARD_WIDTH, CARD_HEIGHT, () => CARD).drawCentred(drawModel(stack, texture.color, view)),
    );
    const dark = lightsOff(texture, (image) => drawModel(stack, image, PASSING), CARD_WIDTH, CARD_HEIGHT);
    return [heading(title, WIDTH), grid([...lit, dark], WIDTH, GAP)];
  };
  return page([
    ...row("The BES, drawn from its model files", "bes"),
    ...row("The old BES of the bunker", "bes_old"),
    ...turretRow(root),
  ]);
}
