/** Mk. IV and Mk. V are plate over a frame, so their outline differs from the sewn suits'. */
import { litTexture, type Asset } from "../asset.ts";
import { ALLENITE, lettered, RICENITE, T_IRIDIUM, TELTNITE, WHITE_HULL } from "../palette.ts";
import { ink, Sprite, type Legend } from "../toolkit/sprite.ts";

/** Plate is 0 to 6 and the frame A to G; l, m and n glow. */
function powered(plate: Legend, frame: Legend, glow: Legend): Legend {
  const lights = Object.entries({ l: "3", m: "4", n: "6" }).flatMap(([key, shade]) => {
    const chosen = glow[shade];
    return chosen ? [[key, ink(chosen.color, { emissive: 230 })] as const] : [];
  });
  return { ...plate, ...lettered(frame), ...Object.fromEntries(lights) };
}

const MK4: Legend = powered(WHITE_HULL, T_IRIDIUM, ALLENITE);
const MK5: Legend = { ...powered(TELTNITE, T_IRIDIUM, RICENITE), g: ink(0xe8b83c, { metalness: 255 }) };

const PLATES: Readonly<Record<string, readonly [map: string, crest: string]>> = {
  helmet: [
    `................
     ....AAAAAAAA....
     ...A666DC554A...
     ..A6655DC4432A..
     ..A6555DC4432A..
     .AA5AAAAAAAA2AA.
     AED5AnnmmmlA2CBA
     AEm5AmmmmllA2lBA
     ADC54AAmlAA32BBA
     .AA544AmlA332AA.
     ..A443ACBA221A..
     ..A43AEDCBA21A..
     ...A2ADACABA1...
     ....AAAAAAAA....
     ................
     ................`,
    `.g.....gg.....g.
     .g.....gg.....g.
     .gg....gg....gg.
     ..g....gg....g..`,
  ],
  chestplate: [
    `................
     .AAAA......AAAA.
     A6665AAAAAA5443A
     A6554AEDDCA4432A
     A4432A6554A3221A
     AAAAA65AA43AAAAA
     AEDA65AnmA32ACBA
     AmlA55AmlA32AmlA
     ADCA544AA332ACBA
     A54AA443322AA32A
     A32AADCDCCBAA21A
     .AA.A554432A.AA.
     ....ADCmlCBA....
     ....A43AA21A....
     .....AA..AA.....
     ................`,
    `g..............g
     ggggg......ggggg
     ................
     ......g..g......
     .......gg.......`,
  ],
  leggings: [
    `................
     ...AAAAAAAAAA...
     ..AEEDDnmCCBBA..
     ..A6655ml4432A..
     .AE655ADCA432CA.
     .AD654AAAA432BA.
     .AD543A..A321BA.
     .AAEDCA..ADCBAA.
     .AEnmCA..ADmlBA.
     .AADCBA..ACBBAA.
     .AD654A..A432BA.
     .AD554A..A432BA.
     .AC432A..A321BA.
     ..ADCBA..ACBBA..
     ..AAAAA..AAAAA..
     ................`,
    `................
     ................
     ...gggg..gggg...
     ................
     ...g........g...
     ...g........g...`,
  ],
  boots: [
    `................
     ................
     ..AAAAA..AAAAA..
     ..AEDCA..ADCBA..
     ..A654A..A543A..
     ..A6n4A..A5m3A..
     ..A5m3A..A4l2A..
     ..A543A..A432A..
     ..AEDCA..ADCBA..
     .AA543A..A443AA.
     A66542A..A44332A
     A54321A..A33221A
     ADmlCBA..ACmlBBA
     AAAAAAA..AAAAAAA
     ................
     ................`,
    `................
     ..g..........g..
     ..gg........gg..
     ...ggg....ggg...`,
  ],
};

export const POWERED_SUITS: readonly Asset[] = Object.entries(PLATES).flatMap(([piece, [map, crest]]) => [
  litTexture("items", `mk4_${piece}`, () => Sprite.of(MK4, map)),
  // Its plate is black, so it is drawn a shade lighter to show against a slot.
  litTexture("items", `mk5_${piece}`, () =>
    Sprite.of(
      MK5,
      map.replace(/[1-5]/g, (shade) => String(Number(shade) + 1)),
    ).stamp(crest),
  ),
]);
