import { writeMcstructure } from "../../shared/structures/write-mcstructure.ts";
import type { Plan } from "../../shared/structures/plan.ts";
import type { Asset } from "../asset.ts";
import { bunker } from "./bunker/bunker.ts";
import { bunkerHead } from "./bunker/head.ts";
import { bunkerShaft } from "./bunker/shaft.ts";
import { meteorite } from "./meteorite.ts";
import { MINE_PLANS } from "./mine/index.ts";
import { MULTIBLOCK_PLANS } from "./multiblocks.ts";
import { range } from "./range/range.ts";

const PLANS: Readonly<Record<string, () => Plan>> = {
  bunker,
  bunker_shaft: bunkerShaft,
  bunker_head: bunkerHead,
  meteorite,
  ...MINE_PLANS,
  range,
  ...MULTIBLOCK_PLANS,
};

export const SITES: readonly Asset[] = Object.entries(PLANS).map(([name, draw]) => ({
  name: `structures/${name}`,
  files: [
    {
      path: `structures/energatives/${name}.mcstructure`,
      render: () => Buffer.from(writeMcstructure(draw().toStructure())),
    },
  ],
}));
