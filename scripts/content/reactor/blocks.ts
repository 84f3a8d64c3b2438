import { casing } from "../blocks/machines.ts";
import { formable } from "../blocks/models.ts";
import { surface, whenState } from "../blocks/parts.ts";
import { CLICKABLE_COMPONENT } from "../machines/rows.ts";
import type { BlockPiece } from "../piece.ts";
import { FEED_CUT, FORMED_REACTOR, REACTOR_PARTS } from "./shape.ts";

const CLICKABLE = { [CLICKABLE_COMPONENT]: {} };

const LOOSE_BLOCKS: readonly BlockPiece[] = [
  casing(REACTOR_PARTS.casing, ["Корпус РЭС", "RES Casing"]),
  casing(REACTOR_PARTS.stencil, ["Корпус РЭС с трафаретом", "Stencilled RES Casing"]),
  casing(REACTOR_PARTS.core, ["Активная зона РЭС", "RES Core"]),
  casing(REACTOR_PARTS.injector, ["Инжектор РЭС", "RES Injector"]),
  casing(REACTOR_PARTS.pipe, ["Тельтнитовая труба", "Teltnite Pipe"]),
  casing(REACTOR_PARTS.waterLoop, ["Водяной контур", "Water Loop"]),
  casing(REACTOR_PARTS.coolantLoop, ["Контур с хладагентом", "Coolant Loop"]),
  casing(REACTOR_PARTS.turbine, ["Паровая турбина", "Steam Turbine"]),
  casing(REACTOR_PARTS.vent, ["Клапан сброса давления", "Pressure Vent"], CLICKABLE),
  {
    ...casing(REACTOR_PARTS.feedSwitch, ["Рубильник подачи", "Feed Switch"], CLICKABLE),
    states: { [FEED_CUT]: [false, true] },
    permutations: [
      {
        condition: whenState(FEED_CUT, true),
        components: { "minecraft:material_instances": { "*": surface("reactor_feed_switch_off") } },
      },
    ],
  },
];

export const REACTOR_BLOCKS = LOOSE_BLOCKS.map((block) => formable(FORMED_REACTOR, block));
