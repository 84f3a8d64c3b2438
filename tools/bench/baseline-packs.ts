import type { Design } from "../../scripts/content/design.ts";
import { bundleScript } from "../build/bundle.ts";
import { openGame } from "../engine/host/game.ts";
import type { Packs } from "../shared/packs.ts";

/** The same blocks and items, with the baseline for their script. */
export async function baselinePacks(packs: Packs, { balance, items: goods, effects }: Design): Promise<Packs> {
  const game = await openGame({ packs });
  const { blockComponents: blocks, itemComponents: items } = game.registered();
  game.close();
  const script = await bundleScript("tools/bench/baseline.ts", {
    DESIGN: { balance, items: goods, effects },
    COMPONENT_NAMES: { blocks, items },
  });
  return { ...packs, behavior: new Map([...packs.behavior, ...script]) };
}
