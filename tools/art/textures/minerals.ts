import { litTexture, type Asset } from "../asset.ts";
import { IRIDIUM, lettered, METEORITE, PALE_STONE, RUST, TELTNITE } from "../palette.ts";
import { banded, mottle } from "../toolkit/mottle.ts";
import { Sprite } from "../toolkit/sprite.ts";

/** The pits are the thumbprints that the air melts into a falling stone. */
function rock(): Sprite {
  return new Sprite(METEORITE)
    .paint(banded(mottle(41, 4, 5, 0.4), "12233445"))
    .stamp(".111. 10124 11235 .455.", [1, 2])
    .stamp(".11. 1024 .55.", [10, 6])
    .stamp(".111. 10125 .455.", [4, 11])
    .stamp("11 56", [13, 14]);
}

/** Black on dark rock would be lost, so the nodules lie in the pale inside of the stone, where its crust has come off. */
function teltniteOre(): Sprite {
  return new Sprite({ ...PALE_STONE, ...lettered(TELTNITE) })
    .paint(banded(mottle(43, 4, 4, 0.45), "23445566"))
    .stamp("..111.. .1AAAA. 1AGFCAA 1AFCBBA .ACBBA6 ..AAA66 ...66..", [0, 0])
    .stamp(".111.. 1AAAA. AGECBA AECBBA .ABBA6 ..AA66", [9, 4])
    .stamp(".1111. 1AAAAA AGFCBA ACBBA6 .AAA66", [3, 10])
    .stamp("FA A6", [12, 13])
    .stamp("A", [10, 1]);
}

/** Bright crystals in a rusty stain. */
function iridiumOre(): Sprite {
  return new Sprite({ ...RUST, ...lettered(IRIDIUM) })
    .paint(banded(mottle(47, 4, 4, 0.4), "23445566"))
    .stamp("...GG.. ..GGFE. .GGFED0 GFFEDC0 FEDDC0. .DCB0.. ..00...", [1, 0])
    .stamp("GGF... GFGF.. EFFGE. 0DEFDC .0CDCB ..0000", [9, 4])
    .stamp("..GGGF. GGGFFED FEEDCC0 DCC000. 000....", [2, 10])
    .stamp("GF. FDC .00", [12, 12])
    .stamp("G 0", [12, 1]);
}

export const MINERALS: readonly Asset[] = [
  litTexture("blocks", "meteorite_rock", rock),
  litTexture("blocks", "teltnite_ore", teltniteOre),
  litTexture("blocks", "iridium_ore", iridiumOre),
];
