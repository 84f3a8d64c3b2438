import { litTexture, type Asset } from "../../asset.ts";
import { CASING, EMBLEM, lettered, matt, TELTNITE } from "../../palette.ts";
import { animate, ink, Sprite, type Legend } from "../../toolkit/sprite.ts";
import { SMALL_EMBLEM } from "../emblem.ts";
import { FITTINGS, LIGHTS, machineInks, WORKING_FRAMES, type Light } from "./inks.ts";

const LID = `
  GFFFFFFFFFFFFFFD
  FBEEEEEEEEEEEEBB
  ${"FEEEEEEEEEEEEEDB ".repeat(12)}
  FBDDDDDDDDDDDDBB
  DBBBBBBBBBBBBBBA`;

const PLATE = `
  ............
  .G........G.
  ..B........B
  ....BBBB....
  ...BDDDDF...
  ...BDDDDF...
  ...BDDDDF...
  ...BDDDDF...
  ....FFFF....
  ............
  .G........G.
  ..B........B`;

const CORE = `
  655555555553
  5kkllllllkk1
  5klpmqqmplk1
  5lpmmnnmmpl1
  5lmmnssnmml1
  5lqnsnnsnql1
  5lqnsnnsnql1
  5lmmnssnmml1
  5lpmmnnmmpl1
  5klpmqqmplk1
  5kkllllllkk1
  311111111111`;

const INJECTOR = `
  yykkyykkyykk
  ..65555542..
  ..50pppp01..
  ..50qqqq01..
  Uu50ssss01uc
  cc50tttt01cc
  ..54333321..
  ...543321...
  ....5421....
  .....nm.....
  ....l..l....
  ykkyykkyykky`;

const TURBINE = `
  ....0000....
  ..00654k00..
  .0kk654kk60.
  .04kk54k650.
  0554kk4k5440
  06654Uu444k0
  0k444uc45660
  0445k4kk4550
  .056k45kk40.
  .06kk456kk0.
  ..00k45600..
  ....0000....`;

const VALVE = `
  ....RRRr....
  ..RRrrrrrr..
  .RrdABrdBrd.
  .RdAAArdAAd.
  RrAAAArdAArd
  RrRRR65rrrrd
  Rrddd53dddrd
  rrAAArdAAArd
  .rdAArdAArd.
  .rrdBrdBrdd.
  ..ddrrrrdd..
  ....dddd....`;

const SWITCH_PLATE = `
  655555555553
  5kkkkkkkkkk1
  5klmmnnmmlk1
  5kkkkkkkkkk1
  54444kk44431
  54444kk44431
  54444kk44431
  54444kk44431
  54444kk44431
  54444kk44431
  533333333331
  311111111111`;

const HANDLE = "YYYYYYYy yyyyyyyo";

/** It runs both ways and reaches every edge, since the block has no facing. */
function pipe(legend: Legend, bore: string, joint: string): Sprite {
  const across = (place: number): string => bore.charAt(place - 5) || ".";
  return Sprite.of(legend, LID)
    .paint((_, y) => across(y))
    .paint((x) => across(x))
    .stamp(joint, [4, 4]);
}

const FLANGE = "66666664 65333352 63....22 63....22 63....22 63....22 65222252 42222221";

function loop(dark: number, body: number, light: number): Sprite {
  const legend = { ...FITTINGS, ...lettered(CASING), l: ink(dark), m: ink(body), n: ink(light) };
  return pipe(legend, "lnmmlA", FLANGE).stamp("nnmm nwml mmml mlll", [6, 6]);
}

function teltnitePipe(): Sprite {
  const joint = "66666664 65444452 64000032 64011032 64011032 64000032 65333352 42222221";
  return pipe({ ...TELTNITE, ...lettered(CASING) }, "154320", joint);
}

function cased(panel: string, light: Light = LIGHTS.turquoise, frame?: number): Sprite {
  return Sprite.of(machineInks(CASING, light, frame), LID).stamp(panel, [2, 2]);
}

/** This is only paint, so unlike the sign it does not glow. */
function stencil(): Sprite {
  return Sprite.of({ ...lettered(CASING), ...matt(EMBLEM) }, LID).stamp(SMALL_EMBLEM, [1, 1]);
}

export const REACTOR_TEXTURES: readonly Asset[] = Object.entries<() => Sprite | Sprite[]>({
  reactor_casing: () => cased(PLATE),
  reactor_stencil: stencil,
  reactor_core: () => animate(WORKING_FRAMES, (frame) => cased(CORE, LIGHTS.turquoise, frame)),
  reactor_injector: () => cased(INJECTOR, LIGHTS.sea, 1),
  teltnite_pipe: teltnitePipe,
  water_loop: () => loop(0x1a3a80, 0x2c62c4, 0x74a4f0),
  coolant_loop: () => loop(0x4f9aa8, 0xa4e4ea, 0xf0ffff).stamp("w..............w", [0, 7]),
  turbine: () => cased(TURBINE),
  reactor_vent: () => cased(VALVE),
  reactor_feed_switch: () => cased(SWITCH_PLATE, LIGHTS.green, 0).stamp(HANDLE, [4, 6]),
  reactor_feed_switch_off: () => cased(SWITCH_PLATE, LIGHTS.red).stamp(HANDLE, [4, 11]),
}).map(([name, draw]) => litTexture("blocks", name, draw));
