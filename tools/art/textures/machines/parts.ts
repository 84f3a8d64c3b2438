/** The cable, the duct and the blocks of the press. */
import { litTexture, type Asset } from "../../asset.ts";
import type { Patch } from "../../models/geometry.ts";
import { lettered, RED_PAINT, TELTNITE } from "../../palette.ts";
import { ink, Sprite, type Legend } from "../../toolkit/sprite.ts";
import { FITTINGS } from "./inks.ts";

const INKS: Legend = { ...FITTINGS, ...lettered(RED_PAINT) };

export const CABLE_SHEET = {
  node: [0, 0, 6, 6],
  end: [6, 0, 4, 4],
  lying: [0, 6, 5, 4],
  standing: [10, 0, 4, 5],
} as const satisfies Record<string, Patch>;

const CABLE = `
  YYYYyo0110121000
  Yyyyyo1Uu1121000
  Yy65yo1uc1uUuc00
  Yy53yo0110121000
  yyyyyo0000121000
  oooooo0000000000
  11u1100000000000
  22U2200000000000
  11u1100000000000
  00c0000000000000
  ${"0000000000000000 ".repeat(6)}`;

export const DUCT_SHEET = {
  node: [0, 0, 8, 8],
  end: [8, 0, 6, 6],
  lying: [0, 8, 4, 6],
  standing: [8, 8, 6, 4],
} as const satisfies Record<string, Patch>;

/** A Teltnite tube with a glass strip, between steel nodes. `face` is the middle of a node, six texels square. */
function duct(face: string): string {
  const ends = ["EEEEEE", "EkkkkC", "EkkkkC", "EkkkkC", "EkkkkC", "CCCCCC", "000000"];
  const node = ["65555553", ...face.split(" ").map((row) => `5${row}2`)];
  return `
  ${node.map((row, index) => `${row}${ends[index] ?? ""}00`).join(" ")}
  3222222100000000
  GGGG0000GEIiDC00
  EEEE0000GEiiDC00
  IiiI0000GEiiDC00
  iiii0000GEIiDC00
  DDDD000000000000
  CCCC000000000000
  ${"0000000000000000 ".repeat(2)}`;
}

const DUCT_INKS: Legend = { ...FITTINGS, ...lettered(TELTNITE), g: ink(0x27b896), h: ink(0xa4f5d8) };

const DUCTS = {
  duct: duct("CCCCCD CEFFED CFEEDD CFEEDD CEDDDD DDDDDE"),
  duct_open: duct("CYYYyD YCCyCy Yyy6Cy YC6yyy yCyCCo DyyooE"),
  duct_filtered: duct("CCCCCD hhhhgg ChgggD CChgDD CChgDD DDDDDE"),
};

const FRAME = `
  GFFFFFFFFFFFFFFD
  F6EEEE6EE6EEEE6B
  FEBBBBBBBBBBBBDB
  FEBFEAAAAAAFEFDB
  FEBCFEAAAAFECFDB
  FEBACFEAAFECAFDB
  F6BAACFEFECAAF5B
  FEBAAACFECAAAFDB
  FEBAAAFEFEAAAFDB
  F6BAAFECCFEAAF5B
  FEBAFECAACFEAFDB
  FEBFECAAAACFEFDB
  FEBECAAAAAACFFDB
  FEFFFFFFFFFFFFDB
  F5DDDD5DD5DDDD5B
  DBBBBBBBBBBBBBBA`;

const COIL = `
  6555555555555553
  4252222222222521
  1000000000000000
  ${"0uUww5UUuu5uuuc0 0cuuu3uucc3ccck0 kkkkk1kkkk1kkkkk ".repeat(3)}
  0uUww5UUuu5uuuc0
  6555555555555553
  4252222222222521
  2111111111111110`;

const RAM = `
  6555555555555553
  4252222222222521
  1000000000000000
  ${"2104566554332012 ".repeat(7)}
  2103455443221012
  6666666666666664
  4yykkyykkyykkyy1
  4ykkyykkyykkyyk1
  4333333333333331
  2111111111111110`;

export const MACHINE_PARTS: readonly Asset[] = [
  ...Object.entries({
    cable: CABLE,
    press_frame: FRAME,
    induction_coil: COIL,
    press_ram: RAM,
  }).map(([name, map]) => litTexture("blocks", name, () => Sprite.of(INKS, map))),
  ...Object.entries(DUCTS).map(([name, map]) => litTexture("blocks", name, () => Sprite.of(DUCT_INKS, map))),
];
