import { litTexture, type Asset } from "../asset.ts";
import { AIGERITE, ALLENITE, COOLED, ENERGITE, RICENITE, TELTNITE, VIERCITE } from "../palette.ts";
import { banded, mottle } from "../toolkit/mottle.ts";
import { seededRandom } from "../../shared/seeded-random.ts";
import { animate, Sprite, type Legend, type Point } from "../toolkit/sprite.ts";

const FRAMES = 12;

/** Spread evenly even across the seam, and ordered so that neighbours never flash together. */
const GLINT_SPOTS: readonly Point[] = [
  [2, 1],
  [10, 9],
  [5, 13],
  [13, 3],
  [1, 8],
  [8, 0],
  [14, 12],
  [6, 6],
];

const RELIEF_SPOTS: readonly Point[] = [
  [0, 2],
  [8, 4],
  [3, 8],
  [11, 11],
  [4, 14],
];

/** The stages of an effect, one a frame, each centred on its spot in a 5 by 5 map. */
const TWINKLE = [
  "..... ..... ..a.. ..... .....",
  "..... ..... ..b.. ..... .....",
  "..... ..a.. .aca. ..a.. .....",
  "..... ..... ..b.. ..... .....",
  "..... ..... ..a.. ..... .....",
];

const BUBBLE = [
  "..... ..... ..4.. ..... .....",
  "..... .54.. .43.. ..... .....",
  "..... .654. .543. .431. .....",
  ".454. 46541 55431 44321 .111.",
  ".565. 5c541 65431 44321 .111.",
  ".5b5. 54c45 bcccb 54c45 .5b5.",
  "a.4.a .212. 41b14 .212. a.4.a",
  "..... ..1.. .111. ..3.. .....",
];

interface Powder {
  readonly legend: Legend;
  /** Shades to pick each grain from; repeat one to make it commoner. */
  readonly grains: string;
  /** A small shape strewn over the grains, different for each class. */
  readonly relief: string;
}

function powder({ legend, grains, relief }: Powder): Sprite {
  const random = seededRandom(17);
  const sprite = new Sprite(legend).paint(() => grains.charAt(Math.floor(random() * grains.length)));
  for (const spot of RELIEF_SPOTS) sprite.stamp(relief, spot);
  return sprite;
}

function shimmering(style: Powder, stages: readonly string[], spots: number): Sprite[] {
  return glinting(() => powder(style), stages, spots);
}

function glinting(ground: () => Sprite, stages: readonly string[], spots: number): Sprite[] {
  return animate(FRAMES, (frame) => {
    const sprite = ground();
    GLINT_SPOTS.slice(0, spots).forEach(([x, y], index) => {
      const stage = stages[(frame + Math.floor((index * FRAMES) / spots)) % FRAMES];
      sprite.stamp(stage ?? ".", [x - 2, y - 2]);
    });
    return sprite;
  });
}

const CRACKED_ASH = `
  4444344445444344
  4544444444434444
  4443445444444454
  3224444444344444
  4552244434444443
  4444524444454422
  4344442244444255
  4444425522442444
  4454244455224434
  4444344444554444
  3444444344444444
  4444454444444544
  4434444442444444
  4444444425244434
  5444344454532444
  4444444444444444`;

function layer(material: string, draw: () => Sprite | Sprite[]): Asset {
  return litTexture("blocks", `${material}_layer`, draw);
}

/** Both films have the same patches, so that one turns into the other where it lies. */
function film(legend: Legend, keys: string): Sprite {
  return new Sprite(legend).paint(banded(mottle(9, 5, 5, 0.35), keys));
}

export const LAYERS: readonly Asset[] = [
  layer("teltnite", () => powder({ legend: TELTNITE, grains: "2333334", relief: ".54. 4432 .211" })),
  layer("energite", () => shimmering({ legend: ENERGITE, grains: "2233334", relief: "uv.4. .1vu1 ..1.." }, TWINKLE, 4)),
  layer("aigerite", () => shimmering({ legend: AIGERITE, grains: "2333334", relief: ".54.. 44324 .22.2" }, TWINKLE, 5)),
  layer("viercite", () =>
    shimmering({ legend: VIERCITE, grains: "2333333", relief: "..454.. 4422244 22...22" }, TWINKLE, 6),
  ),
  layer("allenite", () =>
    shimmering({ legend: ALLENITE, grains: "2333334", relief: "..5. .542 5421 .21." }, TWINKLE, 8),
  ),
  layer("ricenite", () => shimmering({ legend: RICENITE, grains: "1222233", relief: ".33. 3..1 .11." }, BUBBLE, 8)),
  layer("cooled", () => Sprite.of(COOLED, CRACKED_ASH)),
  litTexture("blocks", "fallout_film", () => glinting(() => film(RICENITE, ".....2334455"), TWINKLE, 8)),
  litTexture("blocks", "cooled_film", () => film(COOLED, ".....3445566")),
];
