/** The pixel maps of Mk. 0 and Mk. I as they are worn, in the colours of their icons. */
import { OCHRE_PAINT } from "../palette.ts";
import { ink, type Legend } from "../toolkit/sprite.ts";
import { MK0 } from "./suits.ts";

/** The faces of one box. A map that is too narrow is repeated. */
export interface Cut {
  readonly front: string;
  readonly side?: string;
  readonly back?: string;
}

export type WornSuit = { readonly legend: Legend } & Readonly<
  Record<"head" | "body" | "arm" | "boot" | "belt" | "leg", Cut>
>;

const bare = (rows: number, width = 4): string => `${".".repeat(width)} `.repeat(rows);

const HOOD_SIDE = "45555554 44444443 44344431 43444431 11111111 4344343s 33433322 22322221";
const HOOD_BACK = "45555554 44434443 44434443 43434433 111SS111 43434433 33323332 22222222";

/** `stripes` go round the sleeves and the legs, one for each tier. */
function sewn(legend: Legend, face: string, chest: string, stripes: string): WornSuit {
  const side = "4554 4443 4433 3433 4443 4433 3432 3332 1111 4433 3432 2221";
  return {
    legend,
    head: { front: face, side: HOOD_SIDE, back: HOOD_BACK },
    body: { front: `${chest} 111SS111 44413433 34313332 23212221`, side },
    arm: { front: `5554 4443 ${stripes} 3432 4433 1111 2221 1211` },
    boot: { front: `${bare(7)} 3332 1S11 2221 2321 0000`, side: `${bare(7)} 3332 1111 2221 2221 0000` },
    belt: { front: `${bare(8, 8)} 111SS111 44413433 44313333 33322332`, side: `${bare(8)} 1111 4433 4333 3332` },
    leg: { front: `4443 4432 ${stripes} 3432 4332 3322 ${bare(2)}` },
  };
}

export const WORN_SUITS: readonly WornSuit[] = [
  sewn(
    MK0,
    "455555Pp 41111113 1Gg11Gg1 1gg22gg1 41222212 41sSSs12 31S00S11 22ssss21",
    "45511443 44451333 444S1333 4Pp41333 4pp41332 444S1Pp2 43441pp2 34331322",
    "4443 4Pp3 4pp2 4433 4332",
  ),
  sewn(
    { ...MK0, ...OCHRE_PAINT, t: ink(0xffffff) },
    "455tt554 41111113 1GGgggg1 1Gggggg1 41111112 44sSSs32 33s00s22 22322221",
    "45511443 44451333 444S1333 tttttttt 44441332 444S1332 43441332 34331322",
    "4443 tttt 4433 4443 4332",
  ),
];
