/** The reactor has no rows among the processes, so its steps are put together here from its rules. */
import { range, sum } from "d3-array";
import type { Design } from "../../../scripts/content/design.ts";
import { ALLENITE, COOLED, RICENITE, TELTNITE, VIERCITE } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { activeItemsOf } from "../../../scripts/content/matter.ts";
import { REACTOR_PARTS, REACTOR_SHAPE } from "../../../scripts/content/reactor/index.ts";
import { countIn } from "../../../scripts/content/recipe.ts";
import { partsOf, type Layout } from "../../../scripts/rules/multiblock.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { COLD, isWasteNext, powerOf, type Drive } from "../../../scripts/rules/reactor.ts";
import { POWER, stockOf, worldStep, type Step } from "./step.ts";

export const NORMAL: Drive = { feed: 1, cooling: 1, overdrive: false };

/** With the usual block in every cell. */
export function blocksOf(layout: Layout): Stock {
  return stockOf(partsOf(layout, { x: 0, y: 0, z: 0 }, "north").flatMap(({ blocks }) => blocks.slice(0, 1)));
}

export const WHOLE_REACTOR = blocksOf(REACTOR_SHAPE);

/** With one of everything that it can hold. In normal mode it spills Allenite; in overdrive its film yields mixture. */
function ruptureSteps({ machines, items, recipes }: Design): Step[] {
  const held = [...Object.keys(machines.reactor?.holds ?? {}), ALLENITE.ingot.id, GOODS.waste];
  const active = activeItemsOf(items);
  const units = sum(held, (id) => active.get(id)?.units);
  const takes = stockOf([...held, MACHINES.reactor.id, REACTOR_PARTS.core]);
  const parts = { [GOODS.part]: countIn(recipes, REACTOR_PARTS.core, GOODS.part) };
  return [
    worldStep("rupture", takes, { ...parts, [ALLENITE.dust.id]: units }),
    worldStep("rupture_in_overdrive", takes, { ...parts, [COOLED.dust.id]: units }),
  ];
}

export function reactorSteps(design: Design): Step[] {
  const { reactor } = design.balance;
  const step = (id: string, takes: Stock, gives: Stock, needs: readonly string[] = []): Step => ({
    ...worldStep(id, takes, gives, [MACHINES.reactor.id, ...Object.keys(WHOLE_REACTOR), ...needs]),
    kind: "machine",
  });
  // One batch runs from one waste to the next.
  const fuel = reactor.waste_every;
  const spent = stockOf(range(fuel).map((burnt) => (isWasteNext(burnt, reactor) ? GOODS.waste : ALLENITE.ingot.id)));
  const seconds = fuel * reactor.fuel_seconds;
  const vented = (id: string): Stock => (reactor.vent_yield > 0 ? { [id]: reactor.vent_yield } : {});
  return [
    {
      ...step("burn_viercite", { [VIERCITE.dust.id]: fuel, [GOODS.metalDust]: fuel }, spent),
      seconds,
      energy: -seconds * powerOf(COLD, NORMAL, reactor),
    },
    step("vent", vented(GOODS.pressedAllenite), vented(RICENITE.dust.id), [MACHINES.cryostat.id, POWER]),
    step("repair", { [TELTNITE.dust.id]: 1 }, { [GOODS.waste]: 1 }),
    ...ruptureSteps(design),
  ];
}
