/** `energatives structure render` */
import path from "node:path";
import { InputError } from "../../shared/io/input-error.ts";
import { assertWritableFile, writeWhole } from "../../shared/io/write-file.ts";
import { plus } from "../../shared/structures/cells.ts";
import { readAsBedrock as read } from "../convert/inspect.ts";
import { keepOnly, type Filter } from "../../shared/structures/edit.ts";
import type { Structure, Triple } from "../../shared/structures/mcstructure.ts";
import { isLethal, type Step } from "../../shared/structures/route/find-route.ts";
import { rocketBeside, routeOf } from "../route/site-files.ts";
import type { Leg } from "../../shared/structures/route/site-route.ts";
import { finishedMine, rocketAccess } from "../../shared/structures/access/rocket-access.ts";
import { anchorsIn } from "../../shared/structures/sites.ts";
import type { View } from "./camera.ts";
import { cropFilter, cutFilter } from "./cut-away.ts";
import { renderStructure, type Stroke } from "./render.ts";
import { sampleTextures } from "./sample-textures.ts";
import { rgbOf } from "./texture.ts";

export interface RenderOptions {
  readonly out: string;
  readonly side: View;
  readonly cut?: readonly string[];
  readonly crop?: string;
  readonly scale?: string;
  /** `true` means the file beside the Mine's. */
  readonly rocket?: string | true;
  readonly route?: boolean;
  readonly dark?: boolean;
  readonly samples?: string;
}

const MAX_SCALE = 256;

/** The way back is drawn only if it is the broken leg: it would hide the way in. */
function strokesOf(legs: readonly Leg[]): Stroke[] {
  const isWhole = legs.every(({ found }) => found);
  const steps = (isWhole ? legs.slice(0, -1) : legs).flatMap((leg) => leg.steps);
  const middle = ({ at }: Step): Triple => plus(at, [0.5, 0.3, 0.5]);
  const strokes = steps.map((step, index) => ({
    from: middle(steps[index - 1] ?? step),
    to: middle(step),
    colour: rgbOf(isLethal(step) ? "ff3b30" : step.kind === "jump" ? "ffcc00" : "4cff7a"),
  }));
  const end = strokes.at(-1)?.to;
  return isWhole || !end ? strokes : [...strokes, { from: end, to: plus(end, [0, 3, 0]), colour: rgbOf("ff2bff") }];
}

function only(structure: Structure, filters: readonly Filter[]): Structure {
  return filters.length === 0 ? structure : keepOnly(structure, (...cell) => filters.every((keeps) => keeps(...cell)));
}

export function runRender(file: string, options: RenderOptions): void {
  const { out, side: view, cut: cuts = [] } = options;
  if (path.extname(out).toLowerCase() !== ".png") throw new InputError(`--out ${out}: the name must end in .png`);
  assertWritableFile(out);
  const scale = options.scale === undefined ? undefined : Number(options.scale);
  if (scale !== undefined && !(scale >= 1 && scale <= MAX_SCALE)) {
    throw new InputError(`--scale ${String(options.scale)}: give a number from 1 to ${MAX_SCALE}`);
  }
  const samples = options.samples === undefined ? undefined : sampleTextures(options.samples);
  const whole = read(file);
  const [floor] = anchorsIn(whole, "mine");
  const centre = floor ?? [Math.floor(whole.size[0] / 2), 0, Math.floor(whole.size[2] / 2)];
  const cutsOf = (isLevel: boolean): Filter[] =>
    cuts.filter((cut) => /^\d+$/.test(cut) === isLevel).map((cut) => cutFilter(cut, view, centre));
  const crops = options.crop === undefined ? [] : [cropFilter(options.crop, whole.size)];

  // The rocket goes in after the silo is opened, so it stands there whole.
  let shown = only(whole, cutsOf(false));
  const rocket = options.rocket === true ? rocketBeside(file) : options.rocket;
  if (rocket !== undefined) {
    if (!floor) throw new InputError(`${file}: it has no mine anchor for --rocket to stand on`);
    const hull = read(rocket);
    shown = finishedMine(shown, hull, floor, rocketAccess(whole, hull, floor));
  }
  shown = only(shown, [...cutsOf(true), ...crops]);
  const strokes = options.route ? strokesOf(routeOf(file, whole, true, rocket)) : [];
  writeWhole(out, renderStructure(shown, { view, scale, samples, strokes, isDark: options.dark }));
  console.log(`Wrote ${out}.`);
}
