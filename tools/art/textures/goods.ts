/** The solid goods of the production chain. */
import { litTexture, type Asset } from "../asset.ts";
import {
  AIGERITE,
  ALLENITE,
  ARMOUR,
  COPPER,
  IRIDIUM,
  lettered,
  OCHRE_PAINT,
  STEEL,
  TELTNITE,
  VIERCITE,
  WARNING_YELLOW,
} from "../palette.ts";
import { ink, Sprite, TILE, type Legend } from "../toolkit/sprite.ts";

const POWDER = `
  ...........6....
  ..........656...
  ...6.......6....
  .......00.......
  ......0650......
  .....065540.....
  ....06564430....
  ...0655453320...
  ..056545434220..
  .05545434332210.
  .04434332322110.
  ..003222211100..
  ....00000000....`;

const FILINGS = `
  .....000........
  ....05640....4..
  ...056F430......
  ..05454320000...
  .054E4332056400.
  0543434E2544F320
  0434332322332210
  .00322D21112100.
  .4.0000000000.E.`;

const WEAVE = `
  ..000000000000..
  .06565656565640.
  .05353535353530.
  .06454545454420.
  .05353535353520.
  .06454545454420.
  .05353535353520.
  .06454545400000.
  .0535353506650..
  .064545450650...
  .03222222050....
  ..000000000.....`;

const CLOTH = `
  ....0000000000..
  ...066565656540.
  ..0654v454v45430
  .0654v454v454320
  0654v454v4543210
  0666666666632100
  0433333333320310
  0111111111103210
  055v55v55v532100
  04333333333210..
  .000000000000...`;

const MOULD = `
  .00000000000000.
  0666666666666650
  0655555555555430
  0650000000000430
  0650111111112630
  0650122222223630
  0650122222223630
  0654666666666430
  0544444444444330
  0322F222222F2210
  0211111111111110
  .00000000000000.`;

const FOIL = `
  ..000000000000..
  .06YYYYY6YYYy00.
  .0YyyyyYyyyy0210
  .0oooooooooo010.
  ..011111111100..
  ..04456Y44430...
  ..0456Y444330...
  ..056Y4444530...
  ...0Y444456Y30..
  ...0444456Y430..
  ...033233y3220..
  ....000000000...`;

const GEAR = `
  ......0000......
  ..000.0650.000..
  ..065006540540..
  ..056665555430..
  ...0655444430...
  0006542002443000
  0665540..0543320
  0544440..0533210
  0004432555332000
  ...0443333220...
  ..054332222210..
  ..043003210110..
  ..000.0210.000..
  ......0000......`;

const CASTING = `
  .......000......
  .....0066500....
  ...00665455500..
  .006654455544550
  0665545554455660
  0466554455566320
  0544665556633220
  0541446663321220
  0541b41432212b20
  054b414a432b2120
  0431414143212110
  .003a3133321100.
  ...0033222100...
  .....000000.....`;

const PELLET = `
  .............c..
  ....00000000cbc.
  ..006666665500..
  .06655444455540.
  0665546cc6455430
  0466554444554320
  0446666666543210
  0454433333222110
  0454433333222110
  .03443333222110.
  ..002222211100..
  .b..00000000....`;

const DRUM = `
  ....00000000....
  ..00YYYYYYyy00..
  .0YYDFGFEEDCyo0.
  .0yYYYYYYyyFEo0.
  .01222211111E00.
  .0yYYYyyyyyyDo0.
  .0yYYrrrrryyoo0.
  .0yYYr111ryyoo0.
  .0yYYyr1ryyyoo0.
  .0yYYYyryyyyoo0.
  .01222211111000.
  .0yYYYyyyyyyoo0.
  ..00oyyyooooEFD.
  ....0000000DEDC.`;

const COIL = `
  .....000000.....
  ...0055544400...
  ..054400003320..
  .0540.0000.0320.
  .050.055440.020.
  0540050..0300320
  054004....200320
  054004....200320
  0440030..0200220
  .040.0yYYo0.020.
  .0330.yYyo.0210.
  ..0332yyyo22100.
  ...002oyoo10430.
  .....000000.0FE0
  .............ED.`;

const TUBE = `
  .......YY.......
  .....yYYyyo.....
  .000...yo...000.
  0FEE00000000FED0
  0FED66666665FED0
  0FED55555554FED0
  0EDC44444443EDC0
  0EDC33333332EDC0
  0DCB22222221DCB0
  0DCB00000000DCB0
  .000........000.`;

/** Sets a map that is lower than a tile in the middle of one. */
export function icon(name: string, legend: Legend, map: string): Asset {
  return litTexture("items", name, () => {
    const { height } = Sprite.of(legend, map).color;
    return new Sprite(legend).stamp(map, [0, Math.ceil((TILE - height) / 2)]);
  });
}

export const GOOD_ICONS: readonly Asset[] = [
  icon("iridium_powder", IRIDIUM, POWDER),
  icon("metal_dust", { ...STEEL, ...lettered(COPPER) }, FILINGS),
  icon("kevlar", OCHRE_PAINT, WEAVE),
  icon("energative_cloth", { ...TELTNITE, v: ink(0x3fae6a) }, CLOTH),
  icon("tungsten_mould", { ...ARMOUR, ...lettered(STEEL) }, MOULD),
  // These two blocks show their models in the inventory, but a screen can show only a flat picture.
  icon("cable", { ...TELTNITE, ...WARNING_YELLOW, ...lettered(COPPER) }, COIL),
  icon("duct", { ...TELTNITE, ...WARNING_YELLOW, ...lettered(STEEL) }, TUBE),
  icon("foil", { ...COPPER, ...WARNING_YELLOW }, FOIL),
  icon("teltnite_part", TELTNITE, GEAR),
  icon("viercite_casting", VIERCITE, CASTING),
  icon("pressed_allenite", ALLENITE, PELLET),
  icon("active_waste", { r: ink(0xcf2a24), ...STEEL, ...WARNING_YELLOW, ...lettered(AIGERITE) }, DRUM),
];
