import { FOGS } from "../../../scripts/content/media.ts";
import { nameOf } from "../../../scripts/content/piece.ts";
import { EF_CLASSES } from "../../../scripts/rules/source.ts";
import { jsonFile, type Asset } from "../asset.ts";
import { mix, rgb } from "../toolkit/color.ts";

const COLOURS = { 1: 0x24482e, 2: 0x58c23a, 3: 0x16947c, 4: 0x2fd8dc, 5: 0x7a34d0 } as const;
/** Thin fog is paler, so that the first step does not change the horizon at a stroke. */
const HAZE = rgb(0xa8bcd0);

/** In blocks. Even the thickest leaves enough in sight to find the way out. */
const STEPS = [
  { start: 12, end: 160, paleness: 0.45 },
  { start: 4, end: 80, paleness: 0.2 },
  { start: 0, end: 40, paleness: 0 },
] as const;

function fog(identifier: string, colour: number, { start, end, paleness }: (typeof STEPS)[number]): Asset {
  const hex = Buffer.from(mix(rgb(colour), HAZE, paleness).slice(0, 3)).toString("hex");
  const air = { fog_start: start, fog_end: end, fog_color: `#${hex}`, render_distance_type: "fixed" };
  // Rain would otherwise replace the colour with its own grey.
  const settings = { description: { identifier }, distance: { air, weather: air } };
  const content = { format_version: "1.16.100", "minecraft:fog_settings": settings };
  const name = `fogs/${nameOf(identifier)}`;
  return { name, files: [jsonFile(`resource_pack/${name}.json`, content)] };
}

export const FOG_FILES: readonly Asset[] = EF_CLASSES.flatMap((efClass) =>
  ([0, 1, 2] as const).map((step) => fog(FOGS[efClass][step], COLOURS[efClass], STEPS[step])),
);
