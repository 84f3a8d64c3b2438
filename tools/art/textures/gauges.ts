/** A form cannot draw a bar, so each level of a gauge is a picture of its own. */
import { GAUGE_SEGMENTS, GAUGE_STYLES, gaugeFrames, type GaugeStyle } from "../../../scripts/content/pictures.ts";
import { pngFile, type Asset } from "../asset.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { dim, gradient, mix, rgb, WHITE, type Color } from "../toolkit/color.ts";

const SEGMENT_WIDTH = 13;
const [WIDTH, HEIGHT] = [GAUGE_SEGMENTS * SEGMENT_WIDTH + 5, 9];
/** A client may smooth a picture as it stretches it. */
const SCALE = 4;
const GREEN_TO_RED = [rgb(0x35c94a), rgb(0x6fd23a), rgb(0xf0c824), rgb(0xf2801e), rgb(0xee2f28)] as const;

const COLORS = {
  progress: rgb(0x2ad4cc),
  safe: GREEN_TO_RED[0],
  caution: GREEN_TO_RED[2],
  danger: GREEN_TO_RED[4],
  shaken: GREEN_TO_RED[4],
} as const;

function colorOf(style: GaugeStyle, lit: number): Color {
  return style === "reserve" ? gradient(GREEN_TO_RED, 1 - (lit - 1) / (GAUGE_SEGMENTS - 3)) : COLORS[style];
}

function drawGauge(style: GaugeStyle, lit: number): Canvas {
  const gauge = new Canvas(WIDTH, HEIGHT)
    .fill(0, 1, WIDTH, HEIGHT - 2, rgb(0x667473))
    .fill(1, 0, WIDTH - 2, HEIGHT, rgb(0x667473))
    .fill(1, 1, WIDTH - 2, HEIGHT - 2, rgb(0x0b0e10));
  const color = colorOf(style, lit);
  const [start, top] = style === "shaken" ? [1, 1] : [3, 2];
  for (let segment = 0; segment < GAUGE_SEGMENTS; segment++) {
    const [left, width] = [start + segment * SEGMENT_WIDTH, SEGMENT_WIDTH - 1];
    if (segment >= lit) gauge.fill(left, top, width, HEIGHT - 4, mix(rgb(0x181d20), color, 0.1));
    else {
      gauge
        .fill(left, top, width, HEIGHT - 4, color)
        .fill(left, top, width, 1, mix(color, WHITE, 0.5))
        .fill(left, top + HEIGHT - 5, width, 1, dim(color, 0.7));
    }
  }
  return gauge.scale(SCALE);
}

export const GAUGES: readonly Asset[] = GAUGE_STYLES.map((style) => ({
  name: `ui/gauges/${style}`,
  files: gaugeFrames(style).map((path, lit) => pngFile(`resource_pack/${path}.png`, () => drawGauge(style, lit))),
}));
